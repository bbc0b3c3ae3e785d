//! Builds the server-side applies of an object, or of one part of it.

use super::Target;
use crate::client::request::{Patch, Payload};
use crate::client::{HasRequest, PatchCall};
use crate::error::Error;
use crate::object::Resource;
use crate::object::transformed::mark_of;
use crate::wire::codec::view::write_guard::refusing_views;
use crate::wire::codec::{Wire, json};
use serde_json::Value;
use std::borrow::Cow;

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Whole,
    Metadata,
    Status,
}

pub fn call<K: Resource>(target: Target<'_>, object: &K, part: Part) -> PatchCall<K, Error> {
    let mut sent = Cow::Borrowed(object);
    // A server refuses an apply that has `managedFields`.
    if object.metadata().managed_fields.is_some() {
        sent.to_mut().metadata_mut().managed_fields = None;
    }
    // Unlike serde, the codec adds `apiVersion` and `kind` even to a kind that has its own serde impls.
    let payload = match part {
        Part::Whole => Payload::object(&*sent),
        _ => (refusing_views(|| json::to_value(&*sent)).map_err(|why| why.to_string()))
            .and_then(|whole| Payload::object(&only(part, whole))),
    };
    let mut call: PatchCall<K, Error> = target.patch(object.name(), Patch::apply_encoded(payload));

    let request = call.__request_mut();
    if part == Part::Metadata {
        // An apply removes what its manager applied before and now leaves out, which would be the spec.
        request.manager_suffix = "-metadata";
    }
    let mark = mark_of(object.__value_ref()).filter(|mark| match part {
        Part::Whole => true,
        Part::Metadata => mark.in_metadata,
        Part::Status => mark.in_status,
    });
    request.earlier_appliers = mark.map(|mark| {
        let appliers = mark.appliers.into_iter();
        (appliers.filter(|(_, to_status)| *to_status == (part == Part::Status)))
            .map(|(name, _)| name)
            .collect()
    });
    call
}

fn only(part: Part, mut object: Value) -> Value {
    let keep = |object: &mut Value, names: &[&str]| {
        if let Value::Object(members) = object {
            members.retain(|name, _| names.contains(&name.as_str()));
        }
    };
    if part == Part::Metadata {
        keep(&mut object, &["apiVersion", "kind", "metadata"]);
        return object;
    }
    keep(&mut object, &["apiVersion", "kind", "metadata", "status"]);
    if let Some(metadata) = object.get_mut("metadata") {
        keep(metadata, &["name", "namespace", "uid", "resourceVersion"]);
    }
    object
}
