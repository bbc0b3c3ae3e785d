use super::*;
use k8s_api::apiextensions::v1::CustomResourceDefinition;
use k8s_api::json::{self, json};
use k8s_api::testing::LocalCluster;
use std::time::Duration;

async fn define_databases(client: &Client) {
    let definition = json!({
        "metadata": {"name": "databases.acme.io"},
        "spec": {
            "group": "acme.io",
            "scope": "Namespaced",
            "names": {"kind": "Database", "plural": "databases"},
            "versions": [{
                "name": "v1",
                "served": true,
                "storage": true,
                "subresources": {"status": {}},
                "schema": {"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": true}},
            }],
        },
    });
    let definition: CustomResourceDefinition = json::from_value(definition).unwrap();
    client
        .api::<CustomResourceDefinition>()
        .create(&definition)
        .await
        .unwrap();
    for _ in 0..300 {
        if client.api::<Database>().list().await.is_ok() {
            return;
        }
        tokio::time::sleep(Duration::from_millis(100)).await;
    }
    panic!("the server never served databases");
}

#[tokio::test]
async fn a_declared_resource_and_operation_reach_a_real_server() {
    let cluster = LocalCluster::start().await.unwrap();
    let client = cluster.client();
    define_databases(&client).await;
    let databases = client.api::<Database>().namespace("default");

    let created = databases.create(&Database::named("orders")).await.unwrap();
    assert_eq!(
        (created.spec.replicas, created.spec.engine),
        (1, Engine::Postgres)
    );

    let ready = created.with_status(DatabaseStatus::default().with_ready(true));
    let reported = report(&client, "default", "orders", &ready)
        .field_manager("operator")
        .await
        .unwrap();
    assert_eq!(reported.status().ready, Some(true));
    assert!(
        reported
            .metadata
            .managed_fields()
            .iter()
            .any(|entry| entry.manager.as_deref() == Some("operator"))
    );
    assert_eq!(databases.get("orders").await.unwrap(), reported);

    let stale = report(&client, "default", "orders", &ready).await;
    assert!(matches!(stale, Err(ReportError::Conflict(_))), "{stale:?}");
}
