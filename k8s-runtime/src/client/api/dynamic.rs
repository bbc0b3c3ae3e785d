//! The handle of a resource that is known only at run time.

use super::{Api, Target};
use crate::client::request::Patch;
use crate::client::{Client, CreateCall, GetCall, HasRequest, PatchCall, ReplaceCall};
use crate::error::Error;
use crate::object::{ApiResource, DynamicObject, Reach, Resource, Scope};
use std::marker::PhantomData;
use std::sync::Arc;

impl Client {
    /// The handle of any resource, such as one from [`resolve`](Self::resolve).
    ///
    /// It checks scope at run time. Until it is given a namespace, the handle of a namespaced
    /// resource can only list and watch, across all of them.
    pub fn dynamic(&self, resource: &ApiResource) -> Api<DynamicObject> {
        Api {
            client: self.clone(),
            namespace: None,
            dynamic: Some(Arc::new(resource.clone())),
            marker: PhantomData,
        }
    }
}

impl<K: Resource, R: Reach> Api<K, R> {
    /// The resource that this handle addresses, which for a dynamic object its type cannot tell.
    pub fn resource(&self) -> ApiResource {
        match &self.dynamic {
            Some(resource) => ApiResource::clone(resource),
            None => ApiResource::new(K::API_VERSION, K::KIND, K::PLURAL, K::Scope::IS_NAMESPACED),
        }
    }

    /// The same objects without their type, through another client. For `k8s-api`.
    #[doc(hidden)]
    pub fn __untyped(&self, client: &Client) -> Api<DynamicObject> {
        Api {
            namespace: self.namespace.clone(),
            ..client.dynamic(&self.resource())
        }
    }
}

impl Api<DynamicObject> {
    /// Any subresource whose answers are objects, such as `resize`, `token` or `eviction`.
    ///
    /// # Examples
    ///
    /// ```no_run
    /// # use k8s_api::{DynamicObject, prelude::*};
    /// # async fn example(client: Client) -> Result<(), k8s_api::Error> {
    /// let accounts = client.dynamic(&client.resolve("sa").await?).namespace("prod");
    /// let request = DynamicObject::new("authentication.k8s.io/v1", "TokenRequest", "web");
    /// let answer = accounts.subresource("token").create("web", &request).await?;
    /// # Ok(()) }
    /// ```
    #[inline]
    pub fn subresource(&self, name: &str) -> SubresourceApi {
        SubresourceApi {
            api: self.clone(),
            name: name.to_owned(),
        }
    }
}

/// One subresource of a dynamic handle. Each method takes the name of the object that it belongs to.
#[derive(Clone, Debug)]
pub struct SubresourceApi {
    api: Api<DynamicObject>,
    name: String,
}

impl SubresourceApi {
    /// Reads it.
    #[inline]
    pub fn get(&self, name: &str) -> GetCall<DynamicObject, Error> {
        self.call(|target| target.get(name))
    }

    /// Posts `body` to it.
    #[inline]
    pub fn create(&self, name: &str, body: &DynamicObject) -> CreateCall<DynamicObject, Error> {
        self.call(|target| target.create_at(name, body))
    }

    /// Replaces it with `body`.
    #[inline]
    pub fn replace(&self, name: &str, body: &DynamicObject) -> ReplaceCall<DynamicObject, Error> {
        self.call(|target| target.replace(name, body))
    }

    /// Patches it, or with `Patch::apply` applies to it.
    #[inline]
    pub fn patch(&self, name: &str, patch: Patch) -> PatchCall<DynamicObject, Error> {
        self.call(|target| target.patch(name, patch))
    }

    fn call<C: HasRequest>(&self, build: impl FnOnce(Target<'_>) -> C) -> C {
        let mut call = build(self.api.target(&self.name));
        // The path would be that of the object itself.
        if self.name.is_empty() {
            (call.__request_mut()).refuse("the subresource may not be empty");
        }
        call
    }
}
