//! The handle of a resource that is known only at run time.

use super::Api;
use crate::client::Client;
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
}
