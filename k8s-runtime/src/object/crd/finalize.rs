//! The last pass over a schema, so that it admits what the types write and nothing that they cannot read.

use super::cel;
use super::overlay::{BASE64, INT_OR_STRING, PRESERVE, RULES, UNCHANGED, items, remove};
use serde_json::{Value, json};

#[inline]
pub fn tree(schema: &mut Value) {
    node(schema, &[], &[], false);
}

/// `outer_rules` are the CEL rules of the enclosing objects, and `is_read_by_rule` says whether one of them may
/// read this value. If the value is an item of a list, `keys` are the keys of that list.
#[inline]
fn node(schema: &mut Value, outer_rules: &[String], keys: &[Value], is_read_by_rule: bool) {
    if !schema.is_object() {
        return;
    }
    let own_rules = items(&schema[RULES])
        .filter_map(|rule| rule["rule"].as_str())
        .filter(|rule| *rule != UNCHANGED);
    let rules: Vec<String> = own_rules.map(str::to_owned).collect();
    let is_read_by_rule = is_read_by_rule || !rules.is_empty();
    let rules = [outer_rules, &rules].concat();

    choose_bytes_format(schema, is_read_by_rule);
    if schema["nullable"] == false {
        remove(schema, "nullable");
    }
    // A server accepts any list where a string with a format is expected. These impossible sizes refuse every list.
    if schema["type"] == "string" && schema["format"].is_string() {
        (schema["minItems"], schema["maxItems"]) = (1.into(), 0.into());
    }

    let properties = schema.get_mut("properties").and_then(Value::as_object_mut);
    for (name, property) in properties.into_iter().flatten() {
        if !keys.contains(&name.as_str().into()) {
            admit_null(property);
        }
        let is_read = cel::field_name(name)
            .is_some_and(|name| rules.iter().any(|rule| cel::reads(rule, &name)));
        node(property, &rules, &[], is_read);
    }
    if let Some(value) = schema.get_mut("additionalProperties") {
        admit_null(value);
    }
    let keys = (schema["x-kubernetes-list-map-keys"].as_array().cloned()).unwrap_or_default();
    for keyword in ["items", "additionalProperties"] {
        if let Some(inner) = schema.get_mut(keyword) {
            node(inner, &rules, &keys, is_read_by_rule);
        }
    }
}

/// `format: byte` refuses the empty string, so bytes have a pattern instead, unless a CEL rule needs them decoded.
#[inline]
fn choose_bytes_format(schema: &mut Value, is_read_by_rule: bool) {
    let is_own = schema["pattern"] == BASE64;
    let is_bytes = is_own || items(&schema["allOf"]).any(|it| *it == json!({"pattern": BASE64}));
    if is_bytes && (is_read_by_rule || schema["format"] == "byte") {
        schema["format"] = "byte".into();
        if is_own {
            remove(schema, "pattern");
        }
    }
}

/// Free-form JSON may be `null`, which a server would otherwise drop from an object or a map.
#[inline]
fn admit_null(schema: &mut Value) {
    let limits = ["type", INT_OR_STRING, "default", "nullable"];
    if schema[PRESERVE] == true && limits.iter().all(|keyword| schema.get(keyword).is_none()) {
        schema["nullable"] = true.into();
    }
}
