//! The last pass over a schema, so that it admits what the types write and nothing that they cannot read.

use super::overlay::{PRESERVE, RULES, UNCHANGED, remove};
use super::schema::{BASE64, cel_name};
use serde_json::{Value, json};

pub fn tree(schema: &mut Value) {
    node(schema, &[], &[], false);
}

/// `outer_rules` are those of the objects around it, and `is_ruled` says whether one of them may read this
/// value. `keys` are those of the list that it is an item of.
fn node(schema: &mut Value, outer_rules: &[String], keys: &[Value], is_ruled: bool) {
    if !schema.is_object() {
        return;
    }
    let own_rules = (schema[RULES].as_array().into_iter().flatten())
        .filter_map(|rule| rule["rule"].as_str())
        .filter(|rule| *rule != UNCHANGED);
    let rules: Vec<String> = own_rules.map(str::to_owned).collect();
    let is_ruled = is_ruled || !rules.is_empty();
    let rules = [outer_rules, &rules].concat();

    settle_bytes(schema, is_ruled);
    if schema["nullable"] == false {
        remove(schema, "nullable");
    }
    // A server lets any list pass for a string that has a format. No list has these sizes.
    if schema["type"] == "string" && schema["format"].is_string() {
        (schema["minItems"], schema["maxItems"]) = (1.into(), 0.into());
    }

    let properties = schema.get_mut("properties").and_then(Value::as_object_mut);
    for (name, property) in properties.into_iter().flatten() {
        if !keys.contains(&name.as_str().into()) {
            admit_null(property);
        }
        let is_read =
            cel_name(name).is_some_and(|name| rules.iter().any(|rule| reads(rule, &name)));
        node(property, &rules, &[], is_read);
    }
    if let Some(value) = schema.get_mut("additionalProperties") {
        admit_null(value);
    }
    let keys = (schema["x-kubernetes-list-map-keys"].as_array().cloned()).unwrap_or_default();
    for keyword in ["items", "additionalProperties"] {
        if let Some(inner) = schema.get_mut(keyword) {
            node(inner, &rules, &keys, is_ruled);
        }
    }
}

/// Whether a rule takes the value of a field of this name, and does not only ask whether it is there.
fn reads(rule: &str, name: &str) -> bool {
    let is_word = |letter: char| letter.is_ascii_alphanumeric() || letter == '_';
    rule.match_indices(name).any(|(start, _)| {
        let (before, after) = (&rule[..start], &rule[start + name.len()..]);
        let call = before.trim_end_matches(|letter| is_word(letter) || letter == '.');
        let is_only_tested = call.ends_with("has(") && after.starts_with(')');
        before.ends_with(['.', '?']) && !after.starts_with(is_word) && !is_only_tested
    })
}

/// `format: byte` refuses the empty string, so a pattern stands in. But only the format gives CEL the bytes.
fn settle_bytes(schema: &mut Value, is_ruled: bool) {
    let is_beside = |all: &Vec<Value>| all.contains(&json!({"pattern": BASE64}));
    let is_own = schema["pattern"] == BASE64;
    let is_bytes = is_own || schema["allOf"].as_array().is_some_and(is_beside);
    if is_bytes && (is_ruled || schema["format"] == "byte") {
        schema["format"] = "byte".into();
        if is_own {
            remove(schema, "pattern");
        }
    }
}

/// Free-form JSON may be `null`, which a server would otherwise drop from an object or a map.
fn admit_null(schema: &mut Value) {
    let limits = ["type", "x-kubernetes-int-or-string", "default", "nullable"];
    if schema[PRESERVE] == true && limits.iter().all(|keyword| schema.get(keyword).is_none()) {
        schema["nullable"] = true.into();
    }
}
