use k8s_api::core::v1::{ConfigMap, Node, ObjectFieldSelector, Pod};
use k8s_api::prelude::*;

fn namespace_of_a_cluster_scoped_kind(client: Client) {
    let _ = client.api::<Node>().namespace("prod");
}

fn get_with_no_namespace(client: Client) {
    let _ = client.api::<Pod>().get("web");
}

fn scale_of_a_config_map(client: Client) {
    let _ = client.api::<ConfigMap>().namespace("prod").scale();
}

fn literal_that_would_break_when_a_field_is_added() {
    let _ = ObjectFieldSelector { api_version: None, field_path: None };
}

#[resource(api = "acme.io/v1", plural = "databases", namespaced)]
struct Database {
    metadata: ObjectMeta,
}

impl RolloutExt<Database> for Api<Database> {
    fn wait_for_rollout(&self, _: &str, _: std::time::Duration) -> k8s_api::client::CallFuture<Result<Database, k8s_api::Error>> {
        unimplemented!()
    }
}

fn main() {}
