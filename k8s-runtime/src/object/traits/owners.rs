//! Owner references and finalizers.

use crate::error::{Error, ErrorKind};
use crate::object::{AsResource, Kind, Resource, Scope};
use crate::wire::meta_v1::{ObjectMeta, OwnerReference, PartialObjectMetadata};

impl ObjectMeta {
    /// The reference to the one owner that controls this object.
    pub fn controller_reference(&self) -> Option<&OwnerReference> {
        let mut owners = self.owner_references().iter();
        owners.find(|owner| owner.controller == Some(true))
    }

    /// Whether `owner` is among this object's owners. That goes by uid, so a namesake is not.
    pub fn is_owned_by(&self, owner: &impl AsResource) -> bool {
        let uid = &owner.as_resource().metadata().uid;
        uid.is_some() && self.owner_references().iter().any(|old| old.uid == *uid)
    }

    /// Whether this finalizer holds up the object's deletion.
    pub fn has_finalizer(&self, name: &str) -> bool {
        self.finalizers().iter().any(|finalizer| finalizer == name)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Owner,
    Controller,
}

/// Leaves `object` as it was if it fails.
pub(super) fn add<K: Resource>(
    object: &mut K,
    owner: &impl Resource,
    role: Role,
) -> Result<(), Error> {
    if let Some(why) = obstacle(object, owner, role) {
        let (owner_kind, owner_name) = (owner.kind(), owner.name());
        let (kind, name) = (object.kind(), object.name());
        let message = format!("{owner_kind} {owner_name:?} cannot own {kind} {name:?}: {why}");
        return Err(Error::new(ErrorKind::InvalidRequest, message));
    }
    let metadata = object.metadata_mut();
    // A server then refuses the object in any other namespace, where it would be collected as an orphan.
    if let Some(namespace) = owner.namespace() {
        metadata.namespace = Some(namespace.to_owned());
    }
    let uid = &owner.metadata().uid;
    let references = metadata.owner_references.get_or_insert_default();
    let known = references.iter().position(|old| old.uid == *uid);
    let index = known.unwrap_or_else(|| {
        references.push(OwnerReference::default());
        references.len() - 1
    });
    let reference = &mut references[index];
    reference.api_version = Some(owner.api_version().to_owned());
    reference.kind = Some(owner.kind().to_owned());
    reference.name = Some(owner.name().to_owned());
    reference.uid = uid.clone();
    if role == Role::Controller {
        reference.controller = Some(true);
        reference.block_owner_deletion = Some(true);
    }
    Ok(())
}

fn obstacle<K: Resource>(object: &K, owner: &impl Resource, role: Role) -> Option<String> {
    let uid = &owner.metadata().uid;
    if owner.kind().is_empty() || owner.api_version().is_empty() {
        return Some("the owner has no kind or no apiVersion".to_owned());
    }
    if owner.kind() == PartialObjectMetadata::KIND {
        return Some("metadata alone does not tell the owner's kind".to_owned());
    }
    if owner.name().is_empty() || uid.as_deref().is_none_or(str::is_empty) {
        return Some("the owner has no name or no uid; use it as a server gave it".to_owned());
    }
    if let Some(home) = owner.namespace() {
        let is_dynamic = K::PLURAL.is_empty();
        let is_cluster_scoped =
            !K::Scope::IS_NAMESPACED && (!is_dynamic || object.namespace().is_none());
        if is_cluster_scoped {
            return Some("the owner is in a namespace, and the object is in none".to_owned());
        }
        if let Some(other) = object.namespace().filter(|other| *other != home) {
            return Some(format!(
                "the owner is in the namespace {home:?}, and the object in {other:?}"
            ));
        }
    }
    let controller = object.metadata().controller_reference()?;
    (role == Role::Controller && controller.uid != *uid).then(|| {
        let [kind, name, uid] = [&controller.kind, &controller.name, &controller.uid]
            .map(|text| text.as_deref().unwrap_or_default());
        format!("it is already controlled by {kind} {name:?} (uid {uid})")
    })
}
