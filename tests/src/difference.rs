//! Says where two large values differ, which printing both would not.

use k8s_api::json::Value;

/// The innermost place where two trees first differ.
pub fn difference(original: &Value, other: &Value) -> Option<String> {
    below("", Some(original), Some(other))
}

fn below(path: &str, original: Option<&Value>, other: Option<&Value>) -> Option<String> {
    match (original, other) {
        _ if original == other => None,
        (Some(Value::Object(original)), Some(Value::Object(other))) => original
            .keys()
            .chain(other.keys())
            .find_map(|key| below(&format!("{path}.{key}"), original.get(key), other.get(key))),
        (Some(Value::Array(original)), Some(Value::Array(other))) => {
            (0..original.len().max(other.len())).find_map(|position| {
                below(
                    &format!("{path}[{position}]"),
                    original.get(position),
                    other.get(position),
                )
            })
        }
        _ => Some(format!("{path} was {original:?} and became {other:?}")),
    }
}
