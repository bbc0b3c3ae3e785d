//! One real API server for all the tests of a binary.

use k8s_api::core::v1::Namespace;
use k8s_api::prelude::*;
use k8s_api::testing::LocalCluster;
use tokio::sync::OnceCell;

/// A server with every API and feature gate switched on.
pub async fn shared() -> &'static LocalCluster {
    static CLUSTER: OnceCell<LocalCluster> = OnceCell::const_new();
    let everything = [
        "--runtime-config=api/all=true",
        "--feature-gates=AllAlpha=true,AllBeta=true",
    ];
    CLUSTER
        .get_or_init(|| async {
            LocalCluster::builder()
                .api_server_args(everything)
                .start()
                .await
                .unwrap()
        })
        .await
}

/// An administrator's client, and a new namespace for one test.
pub async fn client_and_namespace() -> (Client, String) {
    let client = shared().await.client();
    let request =
        Namespace::default().with_metadata(ObjectMeta::default().with_generate_name("test-"));
    let namespace = client.api::<Namespace>().create(&request).await.unwrap();
    (client, namespace.name().to_owned())
}
