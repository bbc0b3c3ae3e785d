//! The last pass over a schema, so that it admits what the types write and nothing that they cannot read.

use super::overlay::{PRESERVE, RULES, UNCHANGED, remove};
use super::schema::{BASE64, cel_name};
use serde_json::Value;

pub fn tree(schema: &mut Value) {
    node(schema, &[], false);
}

/// `outer_rules` are those of the objects around it. `is_ruled` says whether one of them may read this value.
fn node(schema: &mut Value, outer_rules: &[String], is_ruled: bool) {
    if !schema.is_object() {
        return;
    }
    let own_rules = (schema[RULES].as_array().into_iter().flatten())
        .filter_map(|rule| rule["rule"].as_str())
        .filter(|rule| *rule != UNCHANGED && !rule.contains(") == has(oldSelf."));
    let rules: Vec<String> = own_rules.map(str::to_owned).collect();
    let is_ruled = is_ruled || !rules.is_empty();
    let rules = [outer_rules, &rules].concat();

    settle_bytes(schema, is_ruled);
    settle_null(schema);
    // A server lets any list pass for a string that has a format. No list has these sizes.
    if schema["type"] == "string" && schema["format"].is_string() {
        (schema["minItems"], schema["maxItems"]) = (1.into(), 0.into());
    }

    let properties = schema.get_mut("properties").and_then(Value::as_object_mut);
    for (name, property) in properties.into_iter().flatten() {
        let selected = cel_name(name).map(|name| format!(".{name}"));
        let is_named = |rule: &String| selected.as_ref().is_some_and(|name| rule.contains(name));
        node(property, &rules, rules.iter().any(is_named));
    }
    for keyword in ["items", "additionalProperties"] {
        if let Some(inner) = schema.get_mut(keyword) {
            node(inner, &rules, is_ruled);
        }
    }
}

/// `format: byte` refuses the empty string, so a pattern stands in. But only the format gives CEL the bytes.
fn settle_bytes(schema: &mut Value, is_ruled: bool) {
    if schema["pattern"] == BASE64 && (is_ruled || schema["format"] == "byte") {
        remove(schema, "pattern");
        schema["format"] = "byte".into();
    }
}

/// Free-form JSON may be `null`, which a server would otherwise drop.
fn settle_null(schema: &mut Value) {
    let is_free = schema[PRESERVE] == true
        && ["type", "x-kubernetes-int-or-string", "default"]
            .iter()
            .all(|keyword| schema.get(keyword).is_none());
    if schema["nullable"] == false {
        remove(schema, "nullable");
    } else if is_free {
        schema["nullable"] = true.into();
    }
}
