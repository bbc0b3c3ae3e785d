//! The objects that are sent, and how answers are compared with them.

use super::discovery::Served;
use k8s_api::json::{Value, json};
use std::sync::LazyLock;

pub const NAMESPACE: &str = "default";
/// Matches the samples, and none of the objects that the server needs.
pub const SELECTOR: &str = "sample=yes";

static SAMPLES: LazyLock<Value> = LazyLock::new(|| {
    k8s_runtime::object::yaml::documents(include_bytes!("samples.yaml"))
        .unwrap()
        .remove(0)
});

pub struct Sample {
    pub name: String,
    pub object: Value,
    pub status: Value,
}

impl Sample {
    pub fn of(resource: &Served) -> Self {
        let Served {
            api_version, kind, ..
        } = resource;
        let written = SAMPLES
            .get(format!("{api_version} {kind}"))
            .or(SAMPLES.get(kind));
        let mut object = written
            .unwrap_or_else(|| panic!("samples.yaml has no {kind}"))
            .clone();
        let status = object
            .as_object_mut()
            .unwrap()
            .remove("status")
            .unwrap_or_default();
        merge(
            &mut object,
            &json!({"apiVersion": api_version, "kind": kind}),
        );
        let name = object["metadata"]["name"]
            .as_str()
            .unwrap_or("sample")
            .to_owned();
        Self {
            name,
            object,
            status,
        }
    }

    /// The object with what a stored one needs. A review may have neither name nor labels.
    pub fn to_store(&self) -> Value {
        let mut object = self.object.clone();
        merge(
            &mut object,
            &json!({"metadata": {"name": self.name, "labels": {"sample": "yes"}}}),
        );
        object
    }

    /// What to write through a subresource, as a merge patch.
    pub fn change_through(&self, subresource: &str) -> Value {
        match subresource {
            "status" => json!({"status": self.status}),
            "scale" => json!({"spec": {"replicas": 4}}),
            "approval" => {
                json!({"status": {"conditions": [{"type": "Approved", "status": "True"}]}})
            }
            "ephemeralcontainers" => {
                json!({"spec": {"ephemeralContainers": [{"name": "debug", "image": "shell"}]}})
            }
            "resize" => {
                json!({"spec": {"containers": [{"name": "app", "image": "app", "resources": {"requests": {"cpu": "200m"}}}]}})
            }
            _ => panic!("no change is written for the subresource {subresource}"),
        }
    }
}

/// Writes `change` over `target`. Objects merge, and anything else is replaced.
pub fn merge(target: &mut Value, change: &Value) {
    match (target, change) {
        (target @ Value::Object(_), Value::Object(fields)) => fields
            .iter()
            .for_each(|(key, value)| merge(&mut target[key], value)),
        (target, _) => *target = change.clone(),
    }
}

/// Whether `actual` has all that `expected` has. The server adds defaults, and conditions of its own.
pub fn includes(actual: &Value, expected: &Value) -> bool {
    match (actual, expected) {
        (Value::Object(_), Value::Object(fields)) => fields
            .iter()
            .all(|(key, value)| includes(&actual[key], value)),
        (Value::Array(items), Value::Array(wanted)) => wanted
            .iter()
            .all(|wanted| items.iter().any(|item| includes(item, wanted))),
        _ => actual == expected,
    }
}
