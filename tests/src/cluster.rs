//! One real API server for all the tests of a run.

use crate::format::Format;
use k8s_api::client::Config;
use k8s_api::core::v1::Namespace;
use k8s_api::prelude::*;
use k8s_api::testing::{LocalCluster, LocalClusterBuilder};

fn with_everything() -> LocalClusterBuilder {
    LocalCluster::builder().api_server_args([
        "--runtime-config=api/all=true",
        "--feature-gates=AllAlpha=true,AllBeta=true",
    ])
}

/// A new server with every API and feature gate switched on, for a test that would disturb others.
pub async fn start(api_server_args: &[&str]) -> LocalCluster {
    with_everything()
        .api_server_args(api_server_args)
        .start()
        .await
        .unwrap()
}

/// The server that tests share.
pub async fn shared() -> &'static LocalCluster {
    shared_with(&[]).await
}

/// The server of the tests that give these arguments.
pub async fn shared_with(api_server_args: &[&str]) -> &'static LocalCluster {
    with_everything()
        .api_server_args(api_server_args)
        .shared()
        .await
        .unwrap()
}

/// The shared server that has its controllers.
pub async fn with_controllers() -> &'static LocalCluster {
    LocalCluster::builder()
        .controllers()
        .shared()
        .await
        .unwrap()
}

/// What this run reads built-in kinds as: protobuf, unless `K8S_TEST_FORMAT` is `json`.
pub fn format() -> Format {
    match std::env::var("K8S_TEST_FORMAT").as_deref() {
        Ok("json") => Format::Json,
        Ok("protobuf") | Err(std::env::VarError::NotPresent) => Format::Protobuf,
        other => panic!("K8S_TEST_FORMAT is neither json nor protobuf: {other:?}"),
    }
}

/// A client in this run's format, for another user or another cluster.
pub fn client(config: Config) -> Client {
    format().client(config)
}

/// An administrator's client, and a new namespace for one test.
pub async fn client_and_namespace() -> (Client, String) {
    client_and_namespace_in(shared().await).await
}

pub async fn client_and_namespace_in(cluster: &LocalCluster) -> (Client, String) {
    let client = client(cluster.config());
    let request =
        Namespace::default().with_metadata(ObjectMeta::default().with_generate_name("test-"));
    let namespace = client.api::<Namespace>().create(&request).await.unwrap();
    (client, namespace.name().to_owned())
}
