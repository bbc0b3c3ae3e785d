//! Calls that would destroy or show more than their caller meant.

use k8s_api::core::v1::Secret;
use k8s_api::error::ErrorKind;
use k8s_api::json::json;
use k8s_api::prelude::*;
use k8s_api::{Map, Selector};
use k8s_tests::cluster::client_and_namespace;

#[operation(DELETE, "/api/v1/namespaces/{namespace}/secrets/{*name}")]
fn delete_secret(namespace: &str, name: &str);

#[resource]
struct Purge {
    reason: String,
}

#[operation(DELETE, "/purge")]
fn purge(#[body] request: &Purge, #[query] dry_run: bool);

async fn one_secret() -> (Api<Secret>, String) {
    let (client, namespace) = client_and_namespace().await;
    let secrets = client.api::<Secret>().namespace(&namespace);
    secrets
        .create(&Secret::named("db").with_data([("password", "hunter2")]))
        .await
        .unwrap();
    (secrets, namespace)
}

#[tokio::test]
async fn a_refused_patch_does_not_show_the_secret_that_the_server_quotes() {
    let (secrets, _) = one_secret().await;
    let data = json!({"data": {"new": "not base64!"}});
    let operations = json!([{"op": "add", "path": "/data/new", "value": 7}]);
    for patch in [
        Patch::merge(&data),
        Patch::strategic(&data),
        Patch::json(operations),
    ] {
        let error = secrets.patch("db", patch).await.unwrap_err();
        let shown = format!("{error} {error:?} {:?}", error.status());
        assert!(
            error.code().is_some() && !shown.contains("aHVudGVyMg"),
            "{shown}"
        );
    }
}

#[tokio::test]
async fn a_blank_selector_or_path_deletes_nothing() {
    let (secrets, namespace) = one_secret().await;
    let of_no_labels = Selector::from_labels(&Map::new()).unwrap();
    let refusals = [
        secrets
            .delete_collection()
            .label_selector(of_no_labels)
            .await
            .unwrap_err(),
        secrets
            .delete_collection()
            .field_selector(" ")
            .await
            .unwrap_err(),
        secrets
            .delete_collection()
            .field_selector(",")
            .await
            .unwrap_err(),
        secrets
            .delete_collection()
            .shard_selector("")
            .await
            .unwrap_err(),
        delete_secret(secrets.client(), &namespace, "/")
            .await
            .unwrap_err(),
    ];
    assert_eq!(
        refusals.map(|error| error.kind()),
        [ErrorKind::InvalidRequest; 5]
    );
    assert_eq!(secrets.list().await.unwrap().len(), 1);
}

#[tokio::test]
async fn a_delete_body_that_is_not_delete_options_is_left_alone() {
    let (client, _) = client_and_namespace().await;
    let request = purge(&client, &Purge::default().with_reason("old"), true)
        .to_request()
        .unwrap();
    assert_eq!(request.body(), r#"{"reason":"old"}"#);
}
