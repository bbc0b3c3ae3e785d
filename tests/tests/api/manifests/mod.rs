//! Installing CRDs and applying manifests.

mod apply;
mod cases;
mod files;
mod install;
mod repeated;
mod takeover;

use k8s_api::apiextensions::v1::CustomResourceDefinition;
use k8s_api::json::{self, Value, json};

/// A namespaced CRD whose objects may hold anything, and have `status` and `scale`.
pub fn crd_json(group: &str, kind: &str) -> Value {
    let plural = format!("{}s", kind.to_lowercase());
    let open = json!({"type": "object", "x-kubernetes-preserve-unknown-fields": true});
    let scale =
        json!({"specReplicasPath": ".spec.replicas", "statusReplicasPath": ".status.replicas"});
    let version = json!({
        "name": "v1", "served": true, "storage": true,
        "schema": {"openAPIV3Schema": open},
        "subresources": {"status": {}, "scale": scale},
    });
    json!({
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": {"name": format!("{plural}.{group}")},
        "spec": {
            "group": group, "scope": "Namespaced", "versions": [version],
            "names": {"plural": plural, "kind": kind},
        },
    })
}

/// That CRD, after `change`.
pub fn crd(group: &str, kind: &str, change: impl FnOnce(&mut Value)) -> CustomResourceDefinition {
    let mut crd = crd_json(group, kind);
    change(&mut crd["spec"]);
    json::from_value(crd).unwrap()
}
