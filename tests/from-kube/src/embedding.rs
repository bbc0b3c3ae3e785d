//! Our types inside a CRD that kube makes.

use crate::server::Installed;
use k8s_api::apps::v1::DeploymentStrategy;
use k8s_api::core::v1::{PersistentVolumeClaim, PodTemplateSpec, PullPolicy};
use k8s_api::{Duration, IntOrString, Quantity};
use kube::CustomResourceExt;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

#[derive(kube::CustomResource, Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[kube(group = "embedding.acme.io", version = "v1", kind = "Runner")]
pub struct RunnerSpec {
    template: PodTemplateSpec,
    strategy: Option<DeploymentStrategy>,
    claims: Option<Vec<PersistentVolumeClaim>>,
    pull: Option<PullPolicy>,
    size: Option<Quantity>,
    surge: Option<IntOrString>,
    every: Option<Duration>,
}

#[tokio::test]
async fn kubes_crd_keeps_and_checks_them() {
    let installed = Installed::new(Runner::crd()).await;
    let container = json!({"name": "a", "resources": {"limits": {"cpu": "1"}}, "livenessProbe": {"tcpSocket": {"port": 80}}});
    let full = json!({
        "template": {"metadata": {"labels": {"app": "a"}}, "spec": {"containers": [container]}},
        "strategy": {"rollingUpdate": {"maxSurge": "25%"}},
        "claims": [{"apiVersion": "v1", "kind": "PersistentVolumeClaim", "metadata": {"name": "data"}}],
        "pull": "Always", "size": "1Gi", "surge": 1, "every": "1m0s",
    });
    assert_eq!(installed.verdict(&full).await, Ok(full.clone()));
    let typed: RunnerSpec = serde_json::from_value(full.clone()).unwrap();
    assert_eq!(serde_json::to_value(typed).unwrap(), full);

    for (field, bad) in [
        (
            "template",
            json!({"spec": {"containers": [container, container]}}),
        ),
        ("template", json!({"spec": {"containers": [{}]}})),
        ("size", json!("large")),
        ("surge", json!(true)),
        ("every", json!("daily")),
    ] {
        let mut spec = full.clone();
        spec[field] = bad;
        let why = installed.verdict(&spec).await.unwrap_err().to_string();
        assert!(why.contains(field), "{why}");
    }
}
