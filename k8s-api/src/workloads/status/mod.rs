//! What the status of a workload says. The rules read JSON, so that manifests have them without the groups' features.

pub mod job;
pub mod pod;
pub mod rollout;

use crate::json::Value;

#[inline]
pub fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

#[inline]
pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

/// The object's condition of this type, or null.
#[inline]
pub fn condition<'a>(object: &'a Value, type_: &str) -> &'a Value {
    let mut conditions = items(&object["status"]["conditions"]).iter();
    conditions
        .find(|it| it["type"] == type_)
        .unwrap_or(&Value::Null)
}

#[inline]
pub fn holds(condition: &Value) -> bool {
    condition["status"] == "True"
}

/// The `reason` and `message` of a condition or a state, such as ` (BackoffLimitExceeded: too many pods failed)`.
#[inline]
pub fn because(state: &Value) -> String {
    let parts = [text(&state["reason"]), text(&state["message"])];
    match Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join(": ") {
        nothing if nothing.is_empty() => nothing,
        cause => format!(" ({cause})"),
    }
}

#[inline]
fn count(field: &Value) -> i64 {
    field.as_i64().unwrap_or(0)
}
