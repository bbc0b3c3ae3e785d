//! One real API server for all the tests of a binary.

use k8s_api::client::Config;
use k8s_api::core::v1::Namespace;
use k8s_api::prelude::*;
use k8s_api::testing::LocalCluster;
use tokio::sync::OnceCell;

/// A new server with every API and feature gate switched on, for a test that would disturb others.
pub async fn start(api_server_args: &[&str]) -> LocalCluster {
    let everything = [
        "--runtime-config=api/all=true",
        "--feature-gates=AllAlpha=true,AllBeta=true",
    ];
    let args = everything.iter().chain(api_server_args);
    LocalCluster::builder()
        .api_server_args(args)
        .start()
        .await
        .unwrap()
}

/// The server that tests share.
pub async fn shared() -> &'static LocalCluster {
    static CLUSTER: OnceCell<LocalCluster> = OnceCell::const_new();
    CLUSTER.get_or_init(|| start(&[])).await
}

/// A client for another user or another cluster.
pub fn client(config: Config) -> Client {
    Client::new(config).unwrap()
}

/// An administrator's client, and a new namespace for one test.
pub async fn client_and_namespace() -> (Client, String) {
    let client = shared().await.client();
    let request =
        Namespace::default().with_metadata(ObjectMeta::default().with_generate_name("test-"));
    let namespace = client.api::<Namespace>().create(&request).await.unwrap();
    (client, namespace.name().to_owned())
}
