//! The generic handle, which builds the same calls for any resource.

mod apply;
mod dynamic;
mod modify;
mod subresources;
#[expect(missing_docs, reason = "only expansions use it")]
mod target;

pub use dynamic::SubresourceApi;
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
    ApiResource, AsResource, HasScale, HasStatus, NamesObjects, OneScope, Reach, Resource, Scope,
    SpansNamespaces, assert_declared,
};
use crate::wire::codec::view::write_guard::assert_whole;
use std::fmt;
use std::marker::PhantomData;
use std::sync::Arc;

/// The objects of one resource: in one namespace, or of a cluster-scoped resource.
///
/// For a namespaced resource [`Client::api`] gives `Api<K, AllNamespaces>`, which can list and
/// watch, and be narrowed to a [`namespace`](Api::namespace).
///
/// Each method gives a call, which has setters and is sent when it is awaited. Beside the
/// [kinds](crate::error::ErrorKind) of error that a method names, any call can fail with `Unauthorized`,
/// `Forbidden`, `NotServed` or a fault of the network, after the retries that are safe.
///
/// # Examples
///
/// ```no_run
/// use k8s_api::{apps::v1::Deployment, prelude::*};
///
/// # async fn example(client: Client) -> Result<(), k8s_api::Error> {
/// let deployments = client.api::<Deployment>().namespace("prod");
/// let web = deployments.get("web").await?;
/// deployments.modify("web", |web| web.spec_mut().replicas = Some(5)).await?;
/// deployments.delete("old").dry_run().await?;
/// # Ok(()) }
/// ```
pub struct Api<K, R = OneScope> {
    client: Client,
    namespace: Option<Arc<str>>,
    /// The resource, where `K` does not name it.
    dynamic: Option<Arc<ApiResource>>,
    marker: PhantomData<fn() -> (K, R)>,
}

impl Client {
    /// The generic handle of a declared resource. For any other there is [`dynamic`](Self::dynamic).
    ///
    /// # Examples
    ///
    /// ```no_run
    /// # use k8s_api::{core::v1::{Node, Pod}, prelude::*};
    /// # async fn example(client: Client) -> Result<(), k8s_api::Error> {
    /// let nodes = client.api::<Node>();
    /// let all_pods = client.api::<Pod>();
    /// let prod_pods = all_pods.namespace("prod");
    /// # Ok(()) }
    /// ```
    pub fn api<K: Resource>(&self) -> Api<K, <K::Scope as Scope>::Everything> {
        const { assert_declared(K::PLURAL) };
        self.unchecked_api()
    }

    /// For a type that names no resource, every call fails.
    pub(crate) fn unchecked_api<K: Resource>(&self) -> Api<K, <K::Scope as Scope>::Everything> {
        Api {
            client: self.clone(),
            namespace: None,
            dynamic: None,
            marker: PhantomData,
        }
    }
}

impl<K: Resource, R: Reach> Api<K, R> {
    fn target<'a>(&'a self, subresource: &'a str) -> Target<'a> {
        Target::of::<K>(&self.client, self.namespace.as_deref(), subresource)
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
    ///
    /// # Errors
    ///
    /// `BadRequest` for a selector that the server cannot use, and `Expired` if a page is asked for too late. An object
    /// that does not fit `K` is `Decode`, which in `items()` fails only that item.
    ///
    /// # Examples
    ///
    /// ```no_run
    /// # use k8s_api::{core::v1::Pod, prelude::*};
    /// # async fn example(pods: Api<Pod>) -> Result<(), k8s_api::Error> {
    /// let all_at_once = pods.list().label_selector("app=web").await?;
    ///
    /// let mut by_pages = pods.list().items();
    /// while let Some(pod) = by_pages.try_next().await? {
    ///     println!("{}", pod.name());
    /// }
    /// # Ok(()) }
    /// ```
    pub fn list(&self) -> ListCall<K> {
        self.target("").list()
    }

    /// Watches the objects. To watch one, add the field selector `metadata.name=NAME`.
    ///
    /// The events end with the connection. To follow objects for long, use a [`watcher`](Self::watcher).
    ///
    /// # Errors
    ///
    /// `Expired` if the server no longer has the version, which usually comes as the stream's last item.
    ///
    /// # Examples
    ///
    /// ```no_run
    /// # use k8s_api::{core::v1::Pod, prelude::*};
    /// # async fn example(pods: Api<Pod>) -> Result<(), k8s_api::Error> {
    /// let version = pods.list().await?.metadata.resource_version.unwrap_or_default();
    /// let mut events = pods.watch().resource_version(version).await?;
    /// while let Some(event) = events.try_next().await? {
    ///     println!("{event:?}");
    /// }
    /// # Ok(()) }
    /// ```
    pub fn watch(&self) -> WatchCall<K> {
        self.target("").watch()
    }
}

// The bounds are on each method, since only there does rustc show their messages.
impl<K: Resource, R: Reach> Api<K, R> {
    /// The objects in one namespace. If a dynamic resource is cluster-scoped, every call then fails.
    ///
    /// # Examples
    ///
    /// ```no_run
    /// # use k8s_api::prelude::*;
    /// fn in_prod<K: Resource<Scope = k8s_api::meta::Namespaced>>(client: &Client) -> Api<K> {
    ///     client.api::<K>().namespace("prod")
    /// }
    /// ```
    pub fn namespace(&self, namespace: impl AsRef<str>) -> Api<K>
    where
        R: SpansNamespaces<K>,
    {
        Api {
            namespace: Some(namespace.as_ref().into()),
            ..self.with_reach()
        }
    }

    /// The objects in the namespace of `object`. If it has none, every call then fails.
    /// For a cluster-scoped dynamic resource it is all the objects.
    pub fn namespace_of(&self, object: &impl AsResource) -> Api<K>
    where
        R: SpansNamespaces<K>,
    {
        self.namespace_if_any(object.as_resource().namespace().unwrap_or_default())
    }

    /// The objects in the namespace of the client's context, or else in `default`.
    /// For a cluster-scoped dynamic resource it is all the objects.
    pub fn default_namespace(&self) -> Api<K>
    where
        R: SpansNamespaces<K>,
    {
        self.namespace_if_any(self.client.config().namespace())
    }

    fn namespace_if_any(&self, namespace: &str) -> Api<K>
    where
        R: SpansNamespaces<K>,
    {
        match &self.dynamic {
            Some(resource) if !resource.is_namespaced() => self.with_reach(),
            _ => self.namespace(namespace),
        }
    }

    /// Reads an object.
    ///
    /// # Errors
    ///
    /// `NotFound` if there is no such object, unless the call says `optional()`.
    ///
    /// # Examples
    ///
    /// ```no_run
    /// # use k8s_api::{core::v1::Pod, prelude::*};
    /// # async fn example(pods: Api<Pod>) -> Result<(), k8s_api::Error> {
    /// let web = pods.get("web").await?;
    /// let perhaps: Option<Pod> = pods.get("db").optional().await?;
    /// # Ok(()) }
    /// ```
    pub fn get(&self, name: &str) -> GetCall<K, Error>
    where
        R: NamesObjects,
    {
        self.target("").get(name)
    }

    /// Creates an object.
    ///
    /// # Errors
    ///
    /// `AlreadyExists` if the name is taken, `Invalid` if the server refuses a field, and `NotFound` if the namespace
    /// does not exist.
    ///
    /// # Examples
    ///
    /// ```no_run
    /// # use k8s_api::{core::v1::ConfigMap, prelude::*};
    /// # async fn example(config_maps: Api<ConfigMap>) -> Result<(), k8s_api::Error> {
    /// let settings = ConfigMap::named("settings").with_data([("mode", "fast")]);
    /// let stored = config_maps.create(&settings).await?;
    /// assert!(stored.metadata.uid.is_some());
    /// # Ok(()) }
    /// ```
    pub fn create(&self, object: &K) -> CreateCall<K, Error>
    where
        R: NamesObjects,
    {
        const { assert_whole::<K>() };
        self.target("").create(object)
    }

    /// Replaces the object of the same name. One that a watcher's transform has changed is refused.
    ///
    /// # Errors
    ///
    /// `Conflict` if the object has changed since it was read, which [`modify`](Self::modify) handles for you.
    /// `NotFound` if it is gone, and `Invalid` if the server refuses a field.
    ///
    /// # Examples
    ///
    /// ```no_run
    /// # use k8s_api::{core::v1::ConfigMap, prelude::*};
    /// # async fn example(config_maps: Api<ConfigMap>) -> Result<(), k8s_api::Error> {
    /// let mut settings = config_maps.get("settings").await?;
    /// settings.data_mut().insert("mode", "slow");
    /// config_maps.replace(&settings).await?;
    /// # Ok(()) }
    /// ```
    pub fn replace(&self, object: &K) -> ReplaceCall<K, Error>
    where
        R: NamesObjects,
    {
        const { assert_whole::<K>() };
        self.target("").replace(object.name(), object)
    }

    /// Patches an object.
    ///
    /// # Errors
    ///
    /// `NotFound` if there is no such object, and `Invalid` if the server refuses the result. `UnsupportedMediaType`
    /// for a strategic patch of a custom resource.
    ///
    /// # Examples
    ///
    /// ```no_run
    /// # use k8s_api::{apps::v1::Deployment, prelude::*};
    /// # use k8s_api::json::json;
    /// # async fn example(deployments: Api<Deployment>) -> Result<(), k8s_api::Error> {
    /// deployments.patch("web", Patch::merge(json!({"spec": {"paused": true}}))).await?;
    /// # Ok(()) }
    /// ```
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
    ///
    /// # Errors
    ///
    /// `Conflict` if another manager has set one of the fields to another value, unless the call says `force()`.
    /// `Invalid` if the server refuses a field.
    ///
    /// # Examples
    ///
    /// ```no_run
    /// # use k8s_api::{core::v1::ConfigMap, prelude::*};
    /// # async fn example(config_maps: Api<ConfigMap>) -> Result<(), k8s_api::Error> {
    /// let settings = ConfigMap::named("settings").with_data([("mode", "fast")]);
    /// config_maps.apply(&settings).field_manager("deployer").await?;
    /// # Ok(()) }
    /// ```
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
    ///
    /// # Errors
    ///
    /// As [`apply`](Self::apply).
    ///
    /// # Examples
    ///
    /// ```no_run
    /// # use k8s_api::{apps::v1::Deployment, prelude::*};
    /// # async fn example(deployments: Api<Deployment>) -> Result<(), k8s_api::Error> {
    /// let mut marked = Deployment::named("web");
    /// marked.metadata.labels_mut().insert("acme.io/backed-up", "yes");
    /// deployments.apply_metadata(&marked).await?;
    /// # Ok(()) }
    /// ```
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
    ///
    /// # Errors
    ///
    /// `NotFound` if there is no such object, `Invalid` if the server refuses the change, and `Conflict` once it has
    /// started over 20 times.
    ///
    /// # Examples
    ///
    /// ```no_run
    /// # use k8s_api::{apps::v1::Deployment, prelude::*};
    /// # async fn example(deployments: Api<Deployment>) -> Result<(), k8s_api::Error> {
    /// deployments.modify("web", |web| web.spec_mut().replicas = Some(5)).await?;
    /// # Ok(()) }
    /// ```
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
    ///
    /// The object may linger for its grace period and its finalizers. `wait` returns only once it is gone.
    ///
    /// # Errors
    ///
    /// `NotFound` if there is no such object, unless the call says `optional()`. `Conflict` if `if_uid` or
    /// `if_resource_version` does not hold.
    ///
    /// # Examples
    ///
    /// ```no_run
    /// # use k8s_api::{core::v1::Pod, prelude::*};
    /// # use std::time::Duration;
    /// # async fn example(pods: Api<Pod>) -> Result<(), k8s_api::Error> {
    /// pods.delete("web").optional().await?;
    /// pods.delete("db").wait(Duration::from_secs(60)).await?;
    /// # Ok(()) }
    /// ```
    pub fn delete(&self, name: &str) -> DeleteCall<K, Error>
    where
        R: NamesObjects,
    {
        self.target("").delete(name)
    }

    /// Deletes every object, or those that the call's selectors match.
    ///
    /// # Errors
    ///
    /// `InvalidRequest` for a blank selector, which would match everything. `MethodNotAllowed` for a resource without
    /// this verb, such as namespaces.
    ///
    /// # Examples
    ///
    /// ```no_run
    /// # use k8s_api::{core::v1::Pod, prelude::*};
    /// # async fn example(pods: Api<Pod>) -> Result<(), k8s_api::Error> {
    /// pods.delete_collection().label_selector("job=import").await?;
    /// # Ok(()) }
    /// ```
    pub fn delete_collection(&self) -> DeleteCollectionCall<K>
    where
        R: NamesObjects,
    {
        self.target("").delete_collection()
    }

    /// The `status` subresource, through which alone a status can be written.
    ///
    /// # Examples
    ///
    /// ```no_run
    /// # use k8s_api::{core::v1::Pod, prelude::*};
    /// # async fn example(pods: Api<Pod>) -> Result<(), k8s_api::Error> {
    /// pods.status().modify("web", |pod| pod.status_mut().message = Some("checked".into())).await?;
    /// # Ok(()) }
    /// ```
    pub fn status(&self) -> StatusApi<K>
    where
        K: HasStatus,
        R: NamesObjects,
    {
        StatusApi(self.with_reach())
    }

    /// The `scale` subresource.
    ///
    /// # Examples
    ///
    /// ```no_run
    /// # use k8s_api::{apps::v1::Deployment, prelude::*};
    /// # async fn example(deployments: Api<Deployment>) -> Result<(), k8s_api::Error> {
    /// let scale = deployments.scale().get("web").await?;
    /// println!("{:?} replicas", scale.status().replicas);
    /// # Ok(()) }
    /// ```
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
            namespace: self.namespace.clone(),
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
            .field("namespace", &self.namespace)
            .finish_non_exhaustive()
    }
}
