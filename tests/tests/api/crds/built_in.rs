//! Built-in types inside a custom resource.

use super::installed::{Installed, schema_of};
use k8s_api::apps::v1::StatefulSetSpec;
use k8s_api::autoscaling::v2::HorizontalPodAutoscalerSpec;
use k8s_api::batch::v1::CronJobSpec;
use k8s_api::core::v1::{
    ConfigMap, NodeStatus, PersistentVolumeClaim, PersistentVolumeSpec, PodStatus, PodTemplateSpec,
    Service,
};
use k8s_api::json::json;
use k8s_api::meta::v1::Condition;
use k8s_api::networking::v1::{Ingress, NetworkPolicySpec};
use k8s_api::prelude::*;

#[resource]
struct Borrowed {
    template: Option<PodTemplateSpec>,
    #[k8s(list_keys(type_))]
    conditions: Option<Vec<Condition>>,
    config: Option<ConfigMap>,
    stateful: Option<StatefulSetSpec>,
    service: Option<Service>,
    cron: Option<CronJobSpec>,
    scaler: Option<HorizontalPodAutoscalerSpec>,
    ingress: Option<Ingress>,
    policy: Option<NetworkPolicySpec>,
    volume: Option<PersistentVolumeSpec>,
    pod_status: Option<PodStatus>,
    node_status: Option<NodeStatus>,
}
holder!(Borrower, "borrowers", Borrowed);

#[tokio::test]
async fn they_keep_their_fields_keys_and_requirements() {
    let container =
        json!({"name": "a", "env": [{"name": "A"}], "resources": {"limits": {"cpu": "1"}}});
    let pod = |containers| json!({"metadata": {"labels": {"app": "a"}}, "spec": {"containers": containers}});
    let ready = json!({"type": "Ready", "status": "True", "reason": "Up", "message": "", "lastTransitionTime": "2026-01-02T03:04:05Z"});
    let config = json!({"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "a"}, "data": {"a": "b"}});
    let rows = json!([
        ["template", [pod(json!([container]))], [pod(json!([container, container])), pod(json!([{}])), {"spec": {}}]],
        ["conditions", [[ready]], [[ready, ready], [{"type": "Ready"}]]],
        ["config", [config], [{"apiVersion": "v1", "kind": "Secret"}, {"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "a/b"}}]],
    ]);
    let installed = Installed::<Borrower>::new().await;
    installed.judges(rows).await;

    let ports = |ports| json!({"template": pod(json!([{"name": "a", "ports": ports}]))});
    installed
        .stores(ports(
            json!([{"containerPort": 53}, {"containerPort": 53, "protocol": "UDP"}]),
        ))
        .await;
    installed
        .refuses(
            ports(json!([{"containerPort": 53}, {"containerPort": 53, "protocol": "TCP"}])),
            "Duplicate",
        )
        .await;
}

#[test]
fn they_bring_no_descriptions() {
    let mut schema = schema_of::<Borrower>().to_string();
    schema.retain(|letter| letter != ' ');
    assert!(schema.contains(r#""x-kubernetes-list-map-keys":["containerPort","protocol"]"#));
    assert!(!schema.contains(r#""description":""#));
}

#[resource]
struct Templates {
    #[k8s(partial)]
    pod: Option<PodTemplateSpec>,
    #[k8s(partial)]
    own: Option<Own>,
    whole_pod: Option<PodTemplateSpec>,
    claims: Option<Vec<PersistentVolumeClaim>>,
}

#[resource]
struct Own {
    bare: bool,
    #[k8s(required)]
    optional: Option<bool>,
}
holder!(Templated, "templateds", Templates);

#[tokio::test]
async fn a_template_needs_only_what_its_user_knows() {
    let pod = |spec| json!({"spec": spec});
    let placed = pod(json!({"nodeSelector": {"disk": "ssd"}}));
    let rows = json!([
        ["pod", [placed, pod(json!({"containers": [{"name": "a", "livenessProbe": {"httpGet": {"path": "/up"}}}]}))],
            [pod(json!({"containers": [{"image": "a"}]}))]],
        ["own", [{"bare": true}], [{"optional": true}]],
        ["wholePod", [], [placed]],
    ]);
    let installed = Installed::<Templated>::new().await;
    installed.judges(rows).await;

    let claim = json!({"metadata": {"name": "data"}, "spec": {"storageClassName": "fast"}});
    let (stored, typed) = installed.stores(json!({"claims": [claim]})).await;
    assert_eq!(stored["claims"][0]["kind"], "PersistentVolumeClaim");
    assert_eq!(typed.spec.claims()[0].name(), "data");
}
