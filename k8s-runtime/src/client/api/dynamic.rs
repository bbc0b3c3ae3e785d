//! The handle of a resource that is known only at run time.

use super::Api;
use crate::client::Client;
use crate::object::{ApiResource, AsResource, DynamicObject, Reach, Resource, Scope};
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
            within: None,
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

impl Api<DynamicObject> {
    /// The objects in one namespace. If the resource is cluster-scoped, every call then fails.
    pub fn namespace(&self, namespace: impl AsRef<str>) -> Self {
        Self {
            within: Some(namespace.as_ref().into()),
            ..self.clone()
        }
    }

    /// The objects in the namespace of `object`, or all of a cluster-scoped resource.
    pub fn namespace_of(&self, object: &impl AsResource) -> Self {
        self.namespace_if_any(object.as_resource().namespace().unwrap_or_default())
    }

    /// The objects in the namespace of the client's context, or all of a cluster-scoped resource.
    pub fn default_namespace(&self) -> Self {
        self.namespace_if_any(self.client.config().namespace())
    }

    fn namespace_if_any(&self, namespace: &str) -> Self {
        match &self.dynamic {
            Some(resource) if !resource.is_namespaced() => self.clone(),
            _ => self.namespace(namespace),
        }
    }
}
