//! One operator's types, with a CRD from kube and one from k8s-api.

use crate::server::{Installed, variations};
use k8s_api::prelude::*;
use k8s_openapi::api::core::v1::{ResourceRequirements, Toleration};
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kube::{CustomResourceExt, KubeSchema};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;
use std::collections::BTreeMap;

#[derive(kube::CustomResource, Clone, Debug, PartialEq, Serialize, Deserialize, KubeSchema)]
#[kube(
    group = "kube.acme.io",
    version = "v1",
    kind = "Cluster",
    status = "ClusterStatus"
)]
#[x_kube(validation = "self.replicas != 7")]
#[serde(rename_all = "camelCase")]
pub struct ClusterSpec {
    #[schemars(range(min = 1, max = 9))]
    replicas: u32,
    #[schemars(length(min = 1, max = 12), regex(pattern = "^[a-z]+$"))]
    name: String,
    port: Option<u16>,
    #[serde(default = "half")]
    share: f64,
    engine: Engine,
    fallback: Option<Engine>,
    tier: Option<Tier>,
    source: Source,
    backup: Option<Source>,
    #[serde(flatten)]
    login: Login,
    #[serde(default)]
    #[schemars(length(max = 2))]
    users: Vec<User>,
    limits: Option<BTreeMap<String, i64>>,
    surge: Option<IntOrString>,
    resources: Option<ResourceRequirements>,
    tolerations: Option<Vec<Toleration>>,
}

fn half() -> f64 {
    0.5
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
enum Engine {
    Postgres,
    Redis,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
enum Tier {
    /// Never stopped.
    AlwaysOn,
    /// Stopped when idle.
    BestEffort,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
enum Source {
    /// A repository.
    Git { url: String, depth: Option<u8> },
    /// An image.
    Image(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
enum Login {
    Token { token: String },
    Password { user: String, password: String },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
enum Origin {
    Host { host: String },
    Node { node: u16 },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
struct User {
    name: String,
    #[serde(default)]
    admin: bool,
    #[serde(flatten)]
    origin: Option<Origin>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct ClusterStatus {
    ready: bool,
}

#[resource(
    api = "ours.acme.io/v1",
    kind = "Cluster",
    plural = "clusters",
    status,
    crd
)]
struct Moved {
    metadata: ObjectMeta,
    #[k8s(serde, required)]
    spec: Option<ClusterSpec>,
    #[k8s(serde)]
    status: Option<ClusterStatus>,
}

#[tokio::test]
async fn its_crd_refuses_what_kubes_did_and_stores_the_same() {
    let theirs = Installed::new(Cluster::crd()).await;
    let ours = Installed::new(Moved::crd().unwrap()).await;
    let full = json!({
        "replicas": 3, "name": "db", "port": 5432, "share": 0.25, "engine": "Redis", "fallback": "Postgres",
        "tier": "always-on", "source": {"git": {"url": "a", "depth": 1}}, "backup": {"image": "a"}, "token": "a",
        "users": [{"name": "ann", "admin": true, "host": "a"}], "limits": {"rows": 1}, "surge": "25%",
        "resources": {"limits": {"cpu": "1"}}, "tolerations": [{"key": "a", "tolerationSeconds": 1}],
    });
    assert_eq!(ours.verdict(&full).await, Ok(full.clone()));
    let mut two_sources = full.clone();
    two_sources["source"]["image"] = json!("a");

    let (mut refused, mut stored, mut wrong) = (0, 0, Vec::new());
    for spec in variations(&full).into_iter().chain([two_sources]) {
        let read = |spec| serde_json::from_value::<ClusterSpec>(spec).ok();
        match (theirs.verdict(&spec).await, ours.verdict(&spec).await) {
            (Err(_), Err(_)) => refused += 1,
            (Ok(kept), Ok(same)) if kept == same && read(same.clone()).is_some() => stored += 1,
            // k8s-openapi's `IntOrString` has no bounds in its schema, and kube's CRD drops a null for it.
            (Ok(kept), Ok(same))
                if !spec["surge"].is_string() && read(kept.clone()) == read(same.clone()) => {}
            // kube's own type could not have read it.
            (Ok(kept), Err(_)) if read(kept.clone()).is_none() => {}
            // An `enum` in kube's CRD refuses the null that its own types write.
            (Err(why), Ok(kept))
                if why.to_string().contains("Unsupported value: null")
                    && read(kept.clone()).is_some() => {}
            verdicts => wrong.push(format!("{spec}: {verdicts:?}")),
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
    assert!(refused > 200 && stored > 50, "{refused} {stored}");
    println!("both refused {refused} and stored {stored}");
}
