use super::apply::{self, Part};
use super::{Api, ModifyCall};
use crate::client::request::Patch;
use crate::client::{GetCall, PatchCall, ReplaceCall};
use crate::error::Error;
use crate::object::scale::Scale;
use crate::object::{HasScale, HasStatus};
use crate::wire::codec::view::write_guard::assert_whole;

/// The `status` subresource. Calls take and give the whole object.
#[derive(Clone, Debug)]
pub struct StatusApi<K>(pub(super) Api<K>);

impl<K: HasStatus> StatusApi<K> {
    /// Reads an object.
    pub fn get(&self, name: &str) -> GetCall<K, Error> {
        self.0.target("status").get(name)
    }

    /// Replaces the status of the object of the same name.
    pub fn replace(&self, object: &K) -> ReplaceCall<K, Error> {
        const { assert_whole::<K>() };
        self.0.target("status").replace(object.name(), object)
    }

    /// Patches an object's status. The patch starts at the object: `{"status": {..}}`.
    pub fn patch(&self, name: &str, patch: Patch) -> PatchCall<K, Error> {
        self.0.target("status").patch(name, patch)
    }

    /// Applies the status fields that `object` has, on the server. Nothing else of it is sent.
    pub fn apply(&self, object: &K) -> PatchCall<K, Error> {
        const { assert_whole::<K>() };
        apply::call(self.0.target("status"), object, Part::Status)
    }

    /// Reads an object, changes it and replaces its status. On a conflict it starts over.
    pub fn modify<'a>(
        &self,
        name: &str,
        change: impl FnMut(&mut K) + Send + 'a,
    ) -> ModifyCall<'a, K> {
        const { assert_whole::<K>() };
        ModifyCall::new(self.get(name), Box::new(change))
    }
}

/// The `scale` subresource.
#[derive(Clone, Debug)]
pub struct ScaleApi<K>(pub(super) Api<K>);

impl<K: HasScale> ScaleApi<K> {
    /// Reads an object's scale. At zero replicas the server leaves `spec.replicas` out.
    pub fn get(&self, name: &str) -> GetCall<Scale, Error> {
        self.0.target("scale").get(name)
    }

    /// Sets the number of replicas.
    pub fn set(&self, name: &str, replicas: i32) -> PatchCall<Scale, Error> {
        let patch = serde_json::json!({"spec": {"replicas": replicas}});
        self.patch(name, Patch::merge(patch))
    }

    /// Replaces the scale of the object of the same name.
    pub fn replace(&self, scale: &Scale) -> ReplaceCall<Scale, Error> {
        let name = scale.metadata.name.as_deref().unwrap_or_default();
        self.0.target("scale").replace(name, scale)
    }

    /// Patches an object's scale.
    pub fn patch(&self, name: &str, patch: Patch) -> PatchCall<Scale, Error> {
        self.0.target("scale").patch(name, patch)
    }
}
