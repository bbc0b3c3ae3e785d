//! Takes an object's fields over from client-side `kubectl apply`.
//!
//! That owns them through an update, so a server-side apply could neither change nor remove them.

use crate::error::{Error, ErrorKind};
use crate::json::{self, Value, json};
use crate::manifest::field_sets::{Division, tree};
use crate::manifest::keys::LAST_APPLIED;
use crate::meta::v1::{ManagedFieldsEntry, ManagedFieldsOperationType as Operation};
use crate::{DynamicObject, Patch, Resource};

/// It loses the annotation to a later `kubectl edit`, and keeps its other fields.
const DEFAULT_MANAGER: &str = "kubectl-client-side-apply";

/// The managers through which the object was applied on the client side.
#[inline]
pub(super) fn managers(object: &DynamicObject) -> Vec<String> {
    let owns_annotation = |entry: &ManagedFieldsEntry| {
        tree(entry)["f:metadata"]["f:annotations"][format!("f:{LAST_APPLIED}")].is_object()
    };
    let mut names: Vec<String> = (object.metadata().managed_fields().iter())
        .filter(|entry| is(entry, &Operation::Update))
        .filter(|entry| manager(entry) == DEFAULT_MANAGER || owns_annotation(entry))
        .map(|entry| manager(entry).to_owned())
        .collect();
    names.sort();
    names.dedup();
    names
}

/// Whether it was applied on the client side, and has lost the record of who owns what.
#[inline]
pub(super) fn is_untracked(object: &DynamicObject) -> bool {
    let metadata = object.metadata();
    metadata.managed_fields().is_empty() && metadata.annotations().contains_key(LAST_APPLIED)
}

/// Gives the fields of `old` to the applies of `new`.
#[inline]
pub(super) fn patch(object: &DynamicObject, old: &[String], new: &str) -> Patch {
    let (mut taken, mut entries): (Vec<_>, Vec<_>) =
        (object.metadata().managed_fields().iter().cloned()).partition(|entry| {
            is(entry, &Operation::Update) && old.iter().any(|name| name == manager(entry))
        });
    let own = (entries.iter()).position(|it| is(it, &Operation::Apply) && manager(it) == new);
    taken.sort_by_key(|entry| entry.time);
    if let Some(heir) = own.map(|own| entries.remove(own)).or(taken.last().cloned()) {
        let mut all = tree(&heir);
        // Paths mean nothing in another version, so those fields are left without an owner.
        for entry in taken.iter().filter(|it| it.api_version == heir.api_version) {
            add_children(&mut all, &tree(entry));
        }
        entries.push(
            heir.with_manager(new)
                .with_operation(Operation::Apply)
                .with_fields_v1(all),
        );
    }
    set_entries(object, &entries)
}

/// A dry run cannot move fields, so its answer `applied` still has those that `sent` gives up. A dry run of this
/// patch removes them, and has the server fill in its defaults again.
#[inline]
pub(super) fn rehearsal(
    sent: &DynamicObject,
    applied: &DynamicObject,
    old: &[String],
) -> Result<Patch, Error> {
    let is_old = |it: &ManagedFieldsEntry| {
        is(it, &Operation::Update) && old.iter().any(|name| name == manager(it))
    };
    let mut left = json::to_value(applied)?;
    Division::of(applied.metadata().managed_fields(), is_old).remove_chosen(&mut left);
    if let Some(Value::Object(annotations)) = left.pointer_mut("/metadata/annotations") {
        annotations.retain(|key, _| key != LAST_APPLIED || sent.annotations().contains_key(key));
    }
    // Without a version it cannot conflict.
    left["metadata"]["resourceVersion"] = Value::Null;
    if let Some(text) = sent.content().get("stringData") {
        left["stringData"] = text.clone();
    }
    Ok(Patch::json(
        json!([{"op": "replace", "path": "", "value": left}]),
    ))
}

/// It fails with a conflict if the object has changed.
#[inline]
pub(super) fn set_entries(object: &DynamicObject, entries: &[ManagedFieldsEntry]) -> Patch {
    let version = &object.metadata().resource_version;
    Patch::merge(json!({"metadata": {"resourceVersion": version, "managedFields": entries}}))
}

/// Whether an apply has failed only over fields that these managers own.
#[inline]
pub(super) fn would_settle(error: &Error, managers: &[String]) -> bool {
    let causes = (error.status()).map_or(&[][..], |status| status.details().causes());
    let is_theirs = |message: &str| {
        (managers.iter()).any(|name| message.starts_with(&format!("conflict with {name:?} using ")))
    };
    error.kind() == ErrorKind::Conflict
        && !causes.is_empty()
        && (causes.iter()).all(|cause| cause.message.as_deref().is_some_and(is_theirs))
}

#[inline]
fn is(entry: &ManagedFieldsEntry, operation: &Operation) -> bool {
    entry.operation.as_ref() == Some(operation) && entry.subresource.is_none()
}

#[inline]
fn manager(entry: &ManagedFieldsEntry) -> &str {
    entry.manager.as_deref().unwrap_or_default()
}

/// The union of two trees of fields. A node is in its set if it is empty or has the child `.`.
#[inline]
fn add_children(tree: &mut Value, other: &Value) {
    let (Value::Object(children), Value::Object(others)) = (tree, other) else {
        return;
    };
    let is_leaf = |node: &Value| node.as_object().is_some_and(|node| node.is_empty());
    for (name, other) in others {
        let child = children.entry(name).or_insert_with(|| other.clone());
        if is_leaf(child) != is_leaf(other) {
            add_children(child, &json!({".": {}}));
        }
        add_children(child, other);
    }
}
