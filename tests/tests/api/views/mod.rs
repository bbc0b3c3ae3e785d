//! Types that have some of another type's fields.

mod calls;
mod controllers;
mod damaged;
mod declared;
mod newer;

use k8s_api::core::v1::{Container, Pod, PodPhase, PodSpec, PodStatus};
use k8s_api::json::{self, json};
use k8s_api::prelude::*;

#[resource(view = Pod)]
pub struct Placed {
    pub metadata: ObjectMeta,
    pub spec: Option<PlacedSpec>,
    pub status: Option<PlacedStatus>,
}

#[resource(view = PodSpec)]
pub struct PlacedSpec {
    pub node_name: Option<String>,
    pub containers: Option<Vec<Image>>,
}

#[resource(view = Container)]
pub struct Image {
    pub image: Option<String>,
}

#[resource(view = PodStatus)]
pub struct PlacedStatus {
    pub phase: Option<PodPhase>,
    pub pod_ip: Option<String>,
}

fn pod(name: &str) -> Pod {
    let metadata = json!({"name": name, "labels": {"app": "web"}, "annotations": {"note": "kept"}});
    let containers = json!([
        {"name": "app", "image": "web:1", "args": ["serve"], "resources": {"limits": {"cpu": "1"}}},
        {"name": "proxy", "image": "envoy:2", "ports": [{"containerPort": 80}]},
    ]);
    let spec = json!({"nodeName": "node-1", "containers": containers, "hostname": "web"});
    json::from_value(json!({"metadata": metadata, "spec": spec})).unwrap()
}
