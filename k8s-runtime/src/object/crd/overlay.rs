//! Adds what a declaration says to the schema that its Rust type gives.
//!
//! The macro writes an overlay as JSON: schema keywords, and `$` keys for what takes more than copying.

use serde_json::{Value, json};

pub const RULES: &str = "x-kubernetes-validations";
pub const PRESERVE: &str = "x-kubernetes-preserve-unknown-fields";
pub const INT_OR_STRING: &str = "x-kubernetes-int-or-string";
pub const UNCHANGED: &str = "self == oldSelf";
pub const BASE64: &str = "^([A-Za-z0-9+/]{4})*([A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?$";

/// The items of an array. Any other value has none.
#[inline]
pub fn items(array: &Value) -> impl Iterator<Item = &Value> {
    array.as_array().into_iter().flatten()
}

/// The members of an object. Any other value has none.
#[inline]
pub fn members(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

#[inline]
pub fn push(schema: &mut Value, keyword: &str, item: Value) {
    match &mut schema[keyword] {
        Value::Array(items) => items.push(item),
        other => *other = json!([item]),
    }
}

#[inline]
pub fn push_all(schema: &mut Value, keyword: &str, array: &Value) {
    items(array).for_each(|item| push(schema, keyword, item.clone()));
}

/// Applies every keyword but `properties`, which a struct applies to its fields one by one.
#[inline]
pub fn apply(schema: &mut Value, overlay: &Value) {
    let patch = &overlay["$patch"];
    for (keyword, value) in members(overlay) {
        match keyword.as_str() {
            "items" | "additionalProperties" => {
                if let Some(inner) = schema.get_mut(keyword) {
                    apply(inner, value);
                }
            }
            RULES => push_all(schema, RULES, value),
            "$immutable" => {
                let rule = json!({"rule": UNCHANGED, "message": "is immutable"});
                push(schema, RULES, rule);
            }
            "$merging" => match patch["type"].as_str().or(schema["type"].as_str()) {
                Some("object") => schema["x-kubernetes-map-type"] = value.clone(),
                Some("array") if value == "atomic" => {
                    schema["x-kubernetes-list-type"] = value.clone()
                }
                _ => {}
            },
            // The type's own pattern or format has to hold too, or it could not read what is admitted.
            "pattern" | "format" if schema["type"] != "integer" => {
                let own = std::mem::replace(&mut schema[keyword], value.clone());
                if !own.is_null() && own != *value {
                    push(schema, "allOf", json!({keyword: own}));
                }
            }
            _ if is_looser(schema, overlay, keyword) => {}
            _ if keyword == "properties" || keyword.starts_with('$') => {}
            _ => schema[keyword] = value.clone(),
        }
    }
    for (keyword, value) in members(patch) {
        if matches!(keyword.as_str(), "oneOf" | "anyOf" | "allOf" | "not") && !value.is_null() {
            constrain(schema, keyword, value.clone());
        } else {
            merge_member(schema, keyword, value);
        }
    }
}

/// Whether this keyword belongs to a bound that is wider than the one which the type has.
#[inline]
fn is_looser(schema: &Value, overlay: &Value, keyword: &str) -> bool {
    let (bound, sign) = match keyword {
        "minimum" | "exclusiveMinimum" => ("minimum", -1.0),
        "maximum" | "exclusiveMaximum" => ("maximum", 1.0),
        "maxLength" => (keyword, 1.0),
        _ => return false,
    };
    (overlay[bound].as_f64().zip(schema[bound].as_f64()))
        .is_some_and(|(declared, own)| declared * sign > own * sign)
}

/// Adds a `oneOf` or the like, without displacing one that is there.
#[inline]
pub fn constrain(schema: &mut Value, keyword: &str, value: Value) {
    match (schema.get(keyword), value) {
        (None, value) => schema[keyword] = value,
        (Some(present), value) if *present == value => {}
        (_, all @ Value::Array(_)) if keyword == "allOf" => push_all(schema, keyword, &all),
        (_, value) => push(schema, "allOf", json!({keyword: value})),
    }
}

/// Applies a JSON merge patch, as RFC 7386 defines it.
#[inline]
pub fn merge_patch(target: &mut Value, patch: &Value) {
    if !patch.is_object() {
        return target.clone_from(patch);
    }
    if !target.is_object() {
        *target = json!({});
    }
    members(patch).for_each(|(key, value)| merge_member(target, key, value));
}

#[inline]
fn merge_member(target: &mut Value, key: &str, patch: &Value) {
    if patch.is_null() {
        remove(target, key);
    } else {
        merge_patch(&mut target[key], patch);
    }
}

#[inline]
pub fn remove(schema: &mut Value, keyword: &str) -> Option<Value> {
    schema.as_object_mut()?.remove(keyword)
}
