//! Marks the objects that a watcher's transform has changed, so that no write stores the change by accident.

use super::{Kind, Resource};
use crate::wire::codec::json::{self, Spellings};
use crate::wire::codec::node::unknown::Transformed;
use crate::wire::codec::{Node, Slot, ValueRef};
use crate::wire::meta_v1::{ManagedFieldsEntry, ManagedFieldsOperationType};
use serde_json::Value;

/// Marks `after` if it differs from `before` in more than having no `managedFields`.
pub fn mark_if_changed<K: Resource>(mut before: K, after: &mut K) {
    let is_apply =
        |entry: &&ManagedFieldsEntry| entry.operation == Some(ManagedFieldsOperationType::Apply);
    let appliers = (before.metadata().managed_fields().iter().filter(is_apply))
        .map(|entry| {
            let is_status = entry.subresource.as_deref() == Some("status");
            (entry.manager.clone().unwrap_or_default(), is_status)
        })
        .collect();
    // A server keeps them if the field is absent, and clears them if it is empty.
    if after.metadata().managed_fields().is_empty() {
        after.metadata_mut().managed_fields = None;
        before.metadata_mut().managed_fields = None;
    }
    if before != *after {
        let mark = Transformed {
            in_status: status_of(before.value_ref()) != status_of(after.value_ref()),
            in_metadata: before.metadata() != after.metadata(),
            appliers,
        };
        (after.metadata_mut().__end_with_dot_dot_default).mark_transformed(mark);
    }
}

fn status_of(object: ValueRef<'_>) -> Option<Value> {
    let tree = |value: ValueRef<'_>| json::tree_of(value, None, Spellings::SetAside).ok();
    // The second way is slower, and also finds a status that the type does not declare as a field.
    (object.at(&["status"], &tree)).or_else(|| Some(tree(object)?.get_mut("status")?.take()))
}

pub fn mark_of(object: ValueRef<'_>) -> Option<Transformed> {
    object.at(&["metadata"], &|metadata| match metadata {
        ValueRef::Record(metadata) => metadata.unknown().transformed().cloned(),
        _ => None,
    })
}

/// For an object that was converted to another type.
pub fn copy_mark(from: &impl Kind, to: &mut impl Kind) {
    let Some(mark) = mark_of(from.value_ref()) else {
        return;
    };
    to.slot().each_child(&mut |child| {
        let is_metadata =
            matches!(child.value_ref(), ValueRef::Record(record) if record.table().name == "ObjectMeta");
        if is_metadata && let Slot::Record(metadata) = child.slot() {
            metadata.update_unknown(|unknown| unknown.mark_transformed(mark.clone()));
        }
    });
}
