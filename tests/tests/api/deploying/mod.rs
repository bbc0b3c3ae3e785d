//! Sets, diffs, waits for manifests, nodes and rollouts, against a cluster that has its controllers.

mod deleting;
mod diffs;
mod example;
mod exports;
mod kills;
mod nodes;
mod parity;
mod pruning;
mod readiness;
mod rollouts;
mod settings;

use k8s_api::json::{self, Value, json};
use k8s_api::manifest::{Manifest, Report};
use k8s_api::prelude::*;
use k8s_api::{DynamicObject, Error, ErrorKind};
use std::time::Duration;

const SOON: Duration = Duration::from_secs(40);
const BRIEFLY: Duration = Duration::from_millis(700);
const PART_OF: &str = "applyset.kubernetes.io/part-of";

fn text(objects: &[Value]) -> String {
    objects.iter().map(|object| format!("{object}\n")).collect()
}

fn manifest(objects: &[Value]) -> Manifest {
    Manifest::from_reader("in", text(objects).as_bytes()).unwrap()
}

/// An object with these members beside its type and name.
fn object(api_version: &str, kind: &str, name: &str, mut members: Value) -> Value {
    (members["apiVersion"], members["kind"]) = (json!(api_version), json!(kind));
    members["metadata"]["name"] = json!(name);
    members
}

fn map(name: &str, value: &str) -> Value {
    object("v1", "ConfigMap", name, json!({"data": {"key": value}}))
}

fn namespace(name: &str) -> Value {
    object("v1", "Namespace", name, json!({}))
}

fn inside(namespace: &str, mut object: Value) -> Value {
    object["metadata"]["namespace"] = json!(namespace);
    object
}

fn service(name: &str) -> Value {
    object(
        "v1",
        "Service",
        name,
        json!({"spec": {"selector": {"app": name}, "ports": [{"port": 80}]}}),
    )
}

/// A Deployment, StatefulSet, DaemonSet or Job.
fn workload(kind: &str, name: &str, image: &str) -> Value {
    let (labels, containers) = (
        json!({"app": name}),
        json!([{"name": "main", "image": image}]),
    );
    let mut spec =
        json!({"template": {"metadata": {"labels": labels}, "spec": {"containers": containers}}});
    if kind == "Job" {
        (
            spec["backoffLimit"],
            spec["template"]["spec"]["restartPolicy"],
        ) = (json!(0), json!("Never"));
        return object("batch/v1", kind, name, json!({"spec": spec}));
    }
    spec["selector"] = json!({"matchLabels": labels});
    object("apps/v1", kind, name, json!({"spec": spec}))
}

/// `NAME EFFECT` for each outcome, with the kind of the error for a failure.
fn summary(report: &Report) -> String {
    let lines = report.outcomes().iter().map(|outcome| {
        let name = outcome.entry().object().name();
        match outcome.result() {
            Ok(effect) => format!("{name} {effect:?}"),
            Err(error) => format!("{name} {:?}", error.kind()),
        }
    });
    Vec::from_iter(lines).join(", ")
}

#[track_caller]
fn assert_fails<T: std::fmt::Debug>(result: Result<T, Error>, kind: ErrorKind, parts: &[&str]) {
    let error = result.unwrap_err();
    assert_eq!(error.kind(), kind, "{error}");
    assert!(
        parts.iter().all(|part| error.to_string().contains(part)),
        "{error}"
    );
}

/// The handle for a resource in the client's own namespace.
async fn api(client: &Client, resource: &str) -> Api<DynamicObject> {
    let resource = client.resolve(resource).await.unwrap();
    match resource.is_namespaced() {
        true => client.dynamic(&resource).default_namespace(),
        false => client.dynamic(&resource),
    }
}

async fn stored(client: &Client, resource: &str, name: &str) -> Option<Value> {
    let object = api(client, resource)
        .await
        .get(name)
        .optional()
        .await
        .unwrap();
    object.map(|object| json::to_value(&object).unwrap())
}

async fn patch(client: &Client, resource: &str, name: &str, patch: Value) {
    let call = api(client, resource).await.patch(name, Patch::merge(patch));
    call.field_manager("someone").await.unwrap();
}

/// Applies objects as someone else, and outside any set.
async fn add(client: &Client, objects: &[Value]) {
    let call = client
        .apply_manifest(&manifest(objects))
        .field_manager("someone");
    call.await.into_result().unwrap();
}

/// A client of the same cluster that has another default namespace.
fn within(cluster: &k8s_api::testing::LocalCluster, namespace: &str) -> Client {
    k8s_tests::cluster::client(cluster.config().with_namespace(namespace))
}

/// An object without what differs between two equal runs, which have the names `run`.
fn comparable(object: &DynamicObject, run: &str) -> Value {
    let mut value = json::to_value(object).unwrap();
    value.as_object_mut().unwrap().remove("status");
    let metadata = value["metadata"].as_object_mut().unwrap();
    for key in [
        "uid",
        "resourceVersion",
        "creationTimestamp",
        "managedFields",
    ] {
        metadata.remove(key);
    }
    for pointer in [
        "/spec/clusterIP",
        "/spec/clusterIPs",
        "/spec/template/metadata/annotations/kubectl.kubernetes.io~1restartedAt",
    ] {
        value
            .pointer_mut(pointer)
            .into_iter()
            .for_each(|it| *it = json!("any"));
    }
    let mut text = value.to_string().replace(run, "RUN");
    for id in [PART_OF, "applyset.kubernetes.io/id"]
        .iter()
        .filter_map(|key| object.labels().get(key))
    {
        text = text.replace(id, "ID");
    }
    json::from_str(&text).unwrap()
}

/// The objects of these resources in the client's namespace, but for those that the cluster puts there.
async fn state(client: &Client, resources: &[&str], run: &str) -> Value {
    let mut all = json!({});
    for resource in resources {
        for object in api(client, resource).await.list().await.unwrap().items {
            let name = object.name();
            let is_of_run = object.namespace().is_some() || name.contains(run);
            if is_of_run && !["default", "kube-root-ca.crt"].contains(&name) {
                all[format!("{} {}", object.kind(), name.replace(run, "RUN"))] =
                    comparable(&object, run);
            }
        }
    }
    all
}

fn names(state: &Value) -> String {
    Vec::from_iter(state.as_object().unwrap().keys().cloned()).join(", ")
}
