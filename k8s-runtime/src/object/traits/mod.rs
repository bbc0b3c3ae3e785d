//! The traits that `#[resource]` implements.

pub(super) mod as_resource;
mod owners;

use self::owners::Role;
use super::{AsResource, Scope};
use crate::error::Error;
use crate::wire::codec::node::unknown;
use crate::wire::codec::{CodecError, Record, protobuf};
use crate::wire::meta_v1::ObjectMeta;
use crate::wire::value::Map;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::fmt::Debug;

/// Any struct declared with `#[resource]`.
///
/// Fields that a type does not declare are kept when it is read and written back when it is sent.
pub trait Object:
    Record + Clone + Default + PartialEq + Debug + Serialize + DeserializeOwned + Send + Sync
{
    /// Whether this holds, at any depth, a field that its type does not declare.
    fn has_unknown_fields(&self) -> bool {
        unknown::exist(self)
    }

    /// The paths of the fields that the type does not declare, such as `spec.newField`.
    /// One that was read from protobuf goes by its number: `spec.#44`.
    fn unknown_fields(&self) -> Vec<String> {
        unknown::paths(self)
    }

    /// Forgets the fields that the type does not declare.
    fn drop_unknown_fields(&mut self) {
        unknown::remove_all(self);
    }

    /// Decodes Kubernetes protobuf, in its `k8s` envelope. Only a type whose fields have tags has that form.
    fn from_protobuf(bytes: &[u8]) -> Result<Self, CodecError> {
        protobuf::from_protobuf(bytes)
    }

    /// Encodes Kubernetes protobuf, in its envelope. It fails on unknown fields that were read from JSON.
    fn to_protobuf(&self) -> Result<Vec<u8>, CodecError> {
        protobuf::write_object(self)
    }
}

impl<T: Record + Clone + PartialEq + Debug + Serialize + DeserializeOwned + Send + Sync> Object
    for T
{
}

/// A struct that has an `apiVersion` and a `kind`. Only `#[resource]` implements this trait, and those built on it.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a kind",
    note = "a kind is declared with `#[resource(api = \"..\")]`"
)]
pub trait Kind: Object {
    #[doc(hidden)]
    const __FROM_THE_MACRO: ();
    /// Such as `apps/v1`.
    const API_VERSION: &'static str;
    /// Such as `Deployment`.
    const KIND: &'static str;
    /// Such as `DeploymentList`.
    const LIST_KIND: &'static str;

    /// This object's `apiVersion`. Generic code should ask this: a dynamic object's constants are empty.
    fn api_version(&self) -> &str {
        Self::API_VERSION
    }

    /// This object's `kind`. Generic code should ask this: a dynamic object's constants are empty.
    fn kind(&self) -> &str {
        Self::KIND
    }
}

/// A kind that a server stores under a URL, which `Api` can address.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a resource that a server lists",
    note = "a resource is declared with `#[resource(api = \"..\", plural = \"..\")]`, or is a view of one that has `metadata: ObjectMeta`"
)]
pub trait Resource: Kind {
    #[doc(hidden)]
    const __FROM_THE_MACRO: ();
    /// [`Namespaced`](super::Namespaced), [`ClusterScoped`](super::ClusterScoped) or [`DynamicScope`](super::DynamicScope).
    type Scope: Scope;
    /// The name in URLs, such as `deployments`.
    const PLURAL: &'static str;

    /// The object's metadata.
    fn metadata(&self) -> &ObjectMeta;

    /// The object's metadata, to change.
    fn metadata_mut(&mut self) -> &mut ObjectMeta;

    /// The object's name, or `""` if it has none yet.
    fn name(&self) -> &str {
        self.metadata().name.as_deref().unwrap_or_default()
    }

    /// The object's namespace, if it has one.
    fn namespace(&self) -> Option<&str> {
        self.metadata()
            .namespace
            .as_deref()
            .filter(|namespace| !namespace.is_empty())
    }

    /// The object's labels, which are empty if it has none.
    ///
    /// ```
    /// use k8s_api::{core::v1::Pod, prelude::*};
    ///
    /// let mut pod = Pod::named("web");
    /// assert!(pod.labels().is_empty());
    /// pod.metadata.labels_mut().insert("app", "web");
    /// assert_eq!(pod.labels()["app"], "web");
    /// ```
    fn labels(&self) -> &Map<String> {
        self.metadata().labels()
    }

    /// The object's annotations, which are empty if it has none.
    fn annotations(&self) -> &Map<String> {
        self.metadata().annotations()
    }

    /// Makes `owner` this object's controller: the object is deleted with it, and holds up its
    /// deletion in the foreground. An object that names no namespace gets the owner's.
    ///
    /// It fails where [`owned_by`](Self::owned_by) does, and if the object has another controller.
    fn controlled_by(mut self, owner: &impl AsResource) -> Result<Self, Error> {
        self.set_controller(owner).map(|()| self)
    }

    /// Adds `owner` to this object's owners: the object is deleted with the last of them. An object
    /// that names no namespace gets the owner's.
    ///
    /// It fails if the owner has no uid or no kind, or is in a namespace that the object is not in.
    /// A dynamic object that names no namespace counts as cluster-scoped.
    fn owned_by(mut self, owner: &impl AsResource) -> Result<Self, Error> {
        self.add_owner(owner).map(|()| self)
    }

    /// [`controlled_by`](Self::controlled_by), in place.
    fn set_controller(&mut self, owner: &impl AsResource) -> Result<(), Error> {
        owners::add(self, owner.as_resource(), Role::Controller)
    }

    /// [`owned_by`](Self::owned_by), in place.
    fn add_owner(&mut self, owner: &impl AsResource) -> Result<(), Error> {
        owners::add(self, owner.as_resource(), Role::Owner)
    }
}

/// A resource with the `status` subresource.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no status subresource",
    note = "a resource that has one says `status` in `#[resource(..)]`"
)]
pub trait HasStatus: Resource {
    #[doc(hidden)]
    const __FROM_THE_MACRO: ();
}

/// A resource with the `scale` subresource.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no scale subresource",
    note = "a resource that has one says `scale` in `#[resource(..)]`"
)]
pub trait HasScale: Resource {
    #[doc(hidden)]
    const __FROM_THE_MACRO: ();
}
