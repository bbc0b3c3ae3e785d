//! Compares a CRD made from imported types with its original.

use k8s_api::json::{Value, json};
use k8s_tests::difference::difference;

/// Asserts that they differ only as `docs/importing.md` says that they may.
pub fn assert_same(original: &Value, ours: &Value) {
    let found = difference(&essence(original), &essence(ours));
    assert_eq!(found, None, "{}", original["metadata"]["name"]);
}

fn essence(crd: &Value) -> Value {
    let mut spec = crd["spec"].clone();
    let kind = spec["names"]["kind"].as_str().unwrap().to_owned();
    default(&mut spec["names"], "listKind", format!("{kind}List").into());
    default(&mut spec["names"], "singular", kind.to_lowercase().into());
    default(&mut spec, "conversion", json!({"strategy": "None"}));
    default(&mut spec, "preserveUnknownFields", false.into());
    let versions = spec["versions"].as_array_mut().unwrap();
    versions.sort_by_key(|version| version["name"].to_string());
    for version in versions {
        default(version, "subresources", json!({}));
        default(version, "deprecated", false.into());
        let root = &mut version["schema"]["openAPIV3Schema"];
        for (field, ty) in [
            ("apiVersion", "string"),
            ("kind", "string"),
            ("metadata", "object"),
        ] {
            default(&mut root["properties"], field, json!({"type": ty}));
        }
        plain(root);
    }
    let metadata = &crd["metadata"];
    json!({"name": metadata["name"], "annotations": metadata["annotations"], "labels": metadata["labels"], "spec": spec})
}

fn default(object: &mut Value, key: &str, value: Value) {
    if object[key].is_null() {
        object[key] = value;
    }
}

fn plain(schema: &mut Value) {
    let Some(keywords) = schema.as_object_mut() else {
        return;
    };
    let is_integer = keywords.get("type").is_some_and(|ty| ty == "integer");
    let is_either = keywords.contains_key("x-kubernetes-int-or-string");
    let is_string = keywords.get("type").is_some_and(|ty| ty == "string");
    keywords.retain(|name, value| match name.as_str() {
        "description" => false,
        "minItems" | "maxItems" => !is_string,
        "maxLength" if is_either => value != 4096,
        "format" if is_integer => value != "int64",
        "minimum" if is_integer || is_either => !value
            .as_f64()
            .is_some_and(|n| n == f64::from(i32::MIN) || n <= i64::MIN as f64),
        "maximum" if is_integer || is_either => !value
            .as_f64()
            .is_some_and(|n| n == f64::from(i32::MAX) || n >= 9.2e18),
        "anyOf" if is_either => *value != json!([{"type": "integer"}, {"type": "string"}]),
        "properties" => *value != json!({}),
        _ => true,
    });
    for (name, value) in keywords {
        match (name.as_str(), value) {
            ("required", Value::Array(names)) => names.sort_by_key(Value::to_string),
            ("properties", Value::Object(properties)) => properties.values_mut().for_each(plain),
            ("items" | "additionalProperties", inner) => plain(inner),
            _ => {}
        }
    }
}
