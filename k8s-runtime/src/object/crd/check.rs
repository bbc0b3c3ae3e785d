//! What a server would refuse in a schema that several types make up.

use super::overlay::{INT_OR_STRING, PRESERVE, RULES, UNCHANGED, items, members};
use crate::wire::codec::CodecError;
use serde_json::Value;

#[inline]
pub fn tree(schema: &Value) -> Result<(), CodecError> {
    node(schema, true)
}

/// `has_old_self` is false inside a list without keys, whose items the server cannot pair with their old values.
#[inline]
fn node(schema: &Value, has_old_self: bool) -> Result<(), CodecError> {
    if !has_old_self && items(&schema[RULES]).any(|rule| rule["rule"] == UNCHANGED) {
        return Err(CodecError::new(
            "this is `immutable`, but inside a list that has no `list_keys`; add them, or make the list `immutable`",
        ));
    }
    for (name, property) in members(&schema["properties"]) {
        node(property, has_old_self).map_err(|error| error.in_field(name))?;
    }
    if let Some(value) = schema.get("additionalProperties") {
        node(value, has_old_self)?;
    }
    if schema["type"] == "array" {
        let item = schema
            .get("items")
            .ok_or_else(|| CodecError::new("the schema of an array needs `items`"))?;
        list(schema, item)?;
        let is_keyed = schema["x-kubernetes-list-type"] == "map";
        node(item, has_old_self && is_keyed).map_err(|error| error.in_item(0))?;
    }
    Ok(())
}

#[inline]
fn list(schema: &Value, item: &Value) -> Result<(), CodecError> {
    if schema["x-kubernetes-list-type"] == "set"
        && item["type"] == "object"
        && item["x-kubernetes-map-type"] != "atomic"
    {
        let why = "the objects in a `set` must be atomic; add `items(atomic)`";
        return Err(CodecError::new(why));
    }
    for key in items(&schema["x-kubernetes-list-map-keys"]) {
        let field = &item["properties"][key.as_str().unwrap_or_default()];
        let is_required = items(&item["required"]).any(|name| name == key);
        let flaw = match field["type"].as_str() {
            _ if field.is_null() => "is not a field of its items",
            Some("array" | "object") => "must be a string, a number or a boolean",
            _ if field["nullable"] == true => "may not be nullable",
            _ if !is_required && field.get("default").is_none() => {
                "must be required or have a default"
            }
            _ => continue,
        };
        return Err(CodecError::new(format!("the list key {key} {flaw}")));
    }
    Ok(())
}

#[inline]
pub fn root_with_status(schema: &Value) -> Result<(), String> {
    let refused = [
        "oneOf",
        "anyOf",
        "allOf",
        "not",
        "minProperties",
        "maxProperties",
        "x-kubernetes-map-type",
    ];
    match refused.iter().find(|name| schema.get(name).is_some()) {
        Some(keyword) => Err(format!(
            "a resource with `status` may not have {keyword} at its top level; move that into `spec`"
        )),
        None => Ok(()),
    }
}

#[inline]
fn steps(path: &str) -> impl Iterator<Item = &str> {
    path.split(['.', '[', ']', '\''])
        .filter(|step| !step.is_empty())
}

#[inline]
fn child<'a>(schema: &'a Value, name: &str) -> Option<&'a Value> {
    schema["properties"]
        .get(name)
        .or(schema.get("additionalProperties"))
}

/// The schema at a path of plain names, such as `.spec.replicas`.
#[inline]
pub fn field_at<'a>(schema: &'a Value, path: &str) -> Option<&'a Value> {
    steps(path).try_fold(schema, child)
}

/// Whether the server would drop a value at this path.
#[inline]
pub fn is_pruned(mut schema: &Value, path: &str) -> bool {
    for step in steps(path) {
        match child(schema, step) {
            Some(inner) => schema = inner,
            None => return schema[PRESERVE] != true,
        }
    }
    false
}

/// The path of a field that only one has, or whose types differ. Validation does not count.
#[inline]
pub fn first_difference(left: &Value, right: &Value) -> Option<String> {
    if left.is_null() || right.is_null() {
        return (left != right).then(String::new);
    }
    let typing = ["type", PRESERVE, INT_OR_STRING];
    if typing.iter().any(|keyword| left[keyword] != right[keyword]) {
        return Some(String::new());
    }
    let (left_fields, right_fields) = (&left["properties"], &right["properties"]);
    for (name, _) in members(left_fields).chain(members(right_fields)) {
        if let Some(path) = first_difference(&left_fields[name], &right_fields[name]) {
            return Some(format!(".{name}{path}"));
        }
    }
    let inside = |keyword| first_difference(&left[keyword], &right[keyword]);
    let path = inside("items").or_else(|| inside("additionalProperties"))?;
    Some(format!("[*]{path}"))
}
