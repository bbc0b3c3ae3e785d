//! Records in an object's `managedFields` which selector's instance is to clean up after it.
//!
//! Instances with different selectors may share a finalizer. Each has a field manager named after its selector.

use crate::RawJson;
use crate::deps::serde_json::{Map, Value, json};
use crate::meta::v1::{ManagedFieldsEntry, ObjectMeta};
use k8s_runtime::watch::fnv1a;

const PREFIX: &str = "finalizers-";

pub(super) fn manager(label_selector: &str, field_selector: &str) -> String {
    let hash = fnv1a(&format!("{label_selector}\n{field_selector}"));
    format!("{PREFIX}{hash:016x}")
}

/// The selectors' field managers that own one of the finalizers `names`.
pub(super) fn claimants<'a>(object: &'a ObjectMeta, names: &[String]) -> Vec<&'a str> {
    let owns_one = |entry: &&ManagedFieldsEntry| {
        is_claim(entry) && (names.iter()).any(|name| owned(entry).contains_key(&member(name)))
    };
    let entries = object.managed_fields().iter().filter(owns_one);
    entries
        .filter_map(|entry| entry.manager.as_deref())
        .collect()
}

/// The `managedFields` in which `manager` is the only claimant of those of `names` that the object has.
pub(super) fn transferred(
    object: &ObjectMeta,
    names: &[String],
    manager: &str,
    api_version: &str,
) -> Vec<Value> {
    let present = names.iter().filter(|name| object.has_finalizer(name));
    let mut ours: Map<_, _> = present.map(|name| (member(name), json!({}))).collect();
    let entry_of = |manager: Option<&str>, api_version: Option<&str>, finalizers| {
        let fields = json!({"f:metadata": {"f:finalizers": finalizers}});
        json!({"manager": manager, "operation": "Update", "apiVersion": api_version, "fieldsType": "FieldsV1", "fieldsV1": fields})
    };
    let mut entries = Vec::new();
    for entry in object.managed_fields() {
        if !is_claim(entry) {
            entries.push(json!(entry));
            continue;
        }
        // Another controller with that selector may have a finalizer of its own in the same entry.
        let mut rest = owned(entry);
        rest.retain(|key, _| key != "." && names.iter().all(|name| *key != member(name)));
        if entry.manager.as_deref() == Some(manager) {
            ours.extend(rest);
        } else if !rest.is_empty() {
            entries.push(entry_of(
                entry.manager.as_deref(),
                entry.api_version.as_deref(),
                rest,
            ));
        }
    }
    entries.push(entry_of(Some(manager), Some(api_version), ours));
    entries
}

fn is_claim(entry: &ManagedFieldsEntry) -> bool {
    let hash = (entry.manager.as_deref()).and_then(|manager| manager.strip_prefix(PREFIX));
    hash.is_some_and(|hash| hash.len() == 16 && u64::from_str_radix(hash, 16).is_ok())
}

fn owned(entry: &ManagedFieldsEntry) -> Map<String, Value> {
    let fields = entry.fields_v1.as_ref().map(RawJson::to_value);
    let finalizers = &fields.unwrap_or_default()["f:metadata"]["f:finalizers"];
    finalizers.as_object().cloned().unwrap_or_default()
}

/// How a field set names one member of a list of strings.
fn member(name: &str) -> String {
    format!("v:{}", json!(name))
}
