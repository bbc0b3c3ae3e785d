use k8s_api::core::v1::{Container, Pod, PodSpec, PodStatus};
use k8s_api::prelude::*;

#[resource(view = PodStatus)]
struct WrongName {
    pod_i_p: Option<String>,
}

#[resource(view = PodSpec)]
struct WrongTypes {
    node_name: Option<i32>,
    hostname: String,
    containers: Option<Vec<WrongName>>,
    volumes: Option<Container>,
}

#[resource(view = Pod, plural = "pods")]
struct Arguments {
    #[k8s(without(finalizers))]
    metadata: ObjectMeta,
    #[k8s(without(containers))]
    spec: Option<PodSpec>,
    #[k8s(rename = "state")]
    status: Option<PodStatus>,
}

#[resource(view = Pod)]
enum NoStruct {
    Running,
}

#[resource(view = Pod)]
struct NoMetadata {
    spec: Option<PodSpec>,
}

#[resource(api = "acme.io/v1", plural = "things", serde)]
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
struct Thing {
    metadata: ObjectMeta,
    size: Option<i32>,
}

#[resource(view = Thing)]
struct OfSerde {
    size: Option<i32>,
}

#[resource(view = PodSpec)]
struct NotSerde {
    #[k8s(serde)]
    hostname: Option<String>,
}

fn address(client: Client) {
    let _ = client.api::<NoMetadata>();
}

fn main() {}
