//! The generic handle, which builds the same calls for any resource.

mod apply;
mod dynamic;
mod modify;
mod subresources;
#[expect(missing_docs, reason = "only expansions use it")]
mod target;

pub use modify::ModifyCall;
pub use subresources::{ScaleApi, StatusApi};
pub use target::Target;

use self::apply::Part;
use crate::client::request::Patch;
use crate::client::{
    Client, CreateCall, DeleteCall, DeleteCollectionCall, GetCall, ListCall, PatchCall,
    ReplaceCall, SharedBuilder, WatchCall,
};
use crate::error::Error;
use crate::object::{
    AllNamespaces, ApiResource, AsResource, HasScale, HasStatus, NamesObjects, OneScope, Reach,
    Resource, Scope, assert_declared,
};
use crate::wire::codec::view::write_guard::assert_whole;
use std::fmt;
use std::marker::PhantomData;
use std::sync::Arc;

/// The objects of one resource: in one namespace, or of a cluster-scoped resource.
///
/// For a namespaced resource [`Client::api`] gives `Api<K, AllNamespaces>`, which can list and
/// watch, and be narrowed to a [`namespace`](Api::namespace).
pub struct Api<K, R = OneScope> {
    client: Client,
    /// Not called `namespace`, or the compiler would answer a misplaced `.namespace(..)` with "private field".
    within: Option<Arc<str>>,
    /// The resource, where `K` does not name it.
    dynamic: Option<Arc<ApiResource>>,
    marker: PhantomData<fn() -> (K, R)>,
}

impl Client {
    /// The generic handle of a declared resource. For any other there is [`dynamic`](Self::dynamic).
    pub fn api<K: Resource>(&self) -> Api<K, <K::Scope as Scope>::Everything> {
        const { assert_declared(K::PLURAL) };
        Api {
            client: self.clone(),
            within: None,
            dynamic: None,
            marker: PhantomData,
        }
    }
}

impl<K: Resource, R: Reach> Api<K, R> {
    fn target(&self, subresource: &'static str) -> Target<'_> {
        Target::of::<K>(&self.client, self.within.as_deref(), subresource)
            .or_dynamic(self.dynamic.as_deref())
    }

    /// For `k8s-api`, which knows the kinds that have these subresources.
    #[doc(hidden)]
    pub fn __connect<C: SharedBuilder>(
        &self,
        method: http::Method,
        subresource: &'static str,
        name: &str,
    ) -> C {
        self.target(subresource).connect(method, name)
    }

    /// The client that this handle sends through.
    pub fn client(&self) -> &Client {
        &self.client
    }

    /// Lists the objects.
    pub fn list(&self) -> ListCall<K> {
        self.target("").list()
    }

    /// Watches the objects. To watch one, add the field selector `metadata.name=NAME`.
    pub fn watch(&self) -> WatchCall<K> {
        self.target("").watch()
    }
}

impl<K: Resource> Api<K, AllNamespaces> {
    /// The objects in one namespace.
    pub fn namespace(&self, namespace: impl AsRef<str>) -> Api<K> {
        Api {
            within: Some(namespace.as_ref().into()),
            ..self.with_reach()
        }
    }

    /// The objects in the namespace of `object`. If it has none, every call then fails.
    pub fn namespace_of(&self, object: &impl AsResource) -> Api<K> {
        self.namespace(object.as_resource().namespace().unwrap_or_default())
    }

    /// The objects in the namespace of the client's context, or else in `default`.
    pub fn default_namespace(&self) -> Api<K> {
        self.namespace(self.client.config().namespace())
    }
}

// The bound is on each method, since only there does rustc show its message.
impl<K: Resource, R: Reach> Api<K, R> {
    /// Reads an object.
    pub fn get(&self, name: &str) -> GetCall<K, Error>
    where
        R: NamesObjects,
    {
        self.target("").get(name)
    }

    /// Creates an object.
    pub fn create(&self, object: &K) -> CreateCall<K, Error>
    where
        R: NamesObjects,
    {
        const { assert_whole::<K>() };
        self.target("").create(object)
    }

    /// Replaces the object of the same name. One that a watcher's transform has changed is refused.
    pub fn replace(&self, object: &K) -> ReplaceCall<K, Error>
    where
        R: NamesObjects,
    {
        const { assert_whole::<K>() };
        self.target("").replace(object.name(), object)
    }

    /// Patches an object.
    pub fn patch(&self, name: &str, patch: Patch) -> PatchCall<K, Error>
    where
        R: NamesObjects,
    {
        self.target("").patch(name, patch)
    }

    /// Applies the fields that `object` has, on the server, and creates it if need be.
    ///
    /// Its `managedFields` are left out, since a server refuses them here. A field that is not an
    /// `Option` is always applied; [`apply_metadata`](Self::apply_metadata) leaves those alone.
    pub fn apply(&self, object: &K) -> PatchCall<K, Error>
    where
        R: NamesObjects,
    {
        const { assert_whole::<K>() };
        apply::call(self.target(""), object, Part::Whole)
    }

    /// Applies the labels, annotations, finalizers and owners that `object` has, and nothing outside its metadata.
    ///
    /// Its default field manager is the client's with `-metadata` after it. Do not name one that also
    /// applies the spec: a server removes what a manager applied before and now leaves out.
    pub fn apply_metadata(&self, object: &K) -> PatchCall<K, Error>
    where
        R: NamesObjects,
    {
        const { assert_whole::<K>() };
        apply::call(self.target(""), object, Part::Metadata)
    }

    /// Reads an object, changes it and replaces it. On a conflict it starts over, so `change` may run again.
    ///
    /// If `change` changes nothing, nothing is written.
    pub fn modify<'a>(
        &self,
        name: &str,
        change: impl FnMut(&mut K) + Send + 'a,
    ) -> ModifyCall<'a, K>
    where
        R: NamesObjects,
    {
        const { assert_whole::<K>() };
        ModifyCall::new(self.target("").get(name), Box::new(change))
    }

    /// Deletes an object.
    pub fn delete(&self, name: &str) -> DeleteCall<K, Error>
    where
        R: NamesObjects,
    {
        self.target("").delete(name)
    }

    /// Deletes every object, or those that the call's selectors match.
    pub fn delete_collection(&self) -> DeleteCollectionCall<K>
    where
        R: NamesObjects,
    {
        self.target("").delete_collection()
    }

    /// The `status` subresource, through which alone a status can be written.
    pub fn status(&self) -> StatusApi<K>
    where
        K: HasStatus,
        R: NamesObjects,
    {
        StatusApi(self.with_reach())
    }

    /// The `scale` subresource.
    pub fn scale(&self) -> ScaleApi<K>
    where
        K: HasScale,
        R: NamesObjects,
    {
        ScaleApi(self.with_reach())
    }
}

impl<K, R> Clone for Api<K, R> {
    fn clone(&self) -> Self {
        self.with_reach()
    }
}

impl<K, R> Api<K, R> {
    fn with_reach<S>(&self) -> Api<K, S> {
        Api {
            client: self.client.clone(),
            within: self.within.clone(),
            dynamic: self.dynamic.clone(),
            marker: PhantomData,
        }
    }
}

impl<K, R> fmt::Debug for Api<K, R> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = (self.dynamic.as_deref()).map_or(std::any::type_name::<K>(), ApiResource::kind);
        formatter
            .debug_struct("Api")
            .field("kind", &kind)
            .field("namespace", &self.within)
            .finish_non_exhaustive()
    }
}
