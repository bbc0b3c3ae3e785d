//! Refusals that an administrator can lift while the watcher runs.

use super::follower::{PATIENCE, cached, eventually, follow};
use crate::calls::objects::{config_map, object};
use crate::manifests::crd;
use k8s_api::apiextensions::v1::CustomResourceDefinition;
use k8s_api::client::Impersonation;
use k8s_api::core::v1::ConfigMap;
use k8s_api::error::ErrorKind;
use k8s_api::json::json;
use k8s_api::prelude::*;
use k8s_api::rbac::v1::{Role, RoleBinding};
use k8s_tests::cluster::{self, client_and_namespace};
use std::time::Duration;

#[tokio::test]
async fn a_missing_permission_is_reported_until_it_is_granted() {
    let (admin, namespace) = client_and_namespace().await;
    let maps = admin.api::<ConfigMap>().namespace(&namespace);
    maps.create(&config_map("a", "1")).await.unwrap();
    let config = cluster::shared().await.config();
    let user = cluster::client(config.with_impersonation(Impersonation::user("reader")));
    let watcher = user.api::<ConfigMap>().namespace(&namespace).watcher();
    let (mut follower, cache) = (follow(watcher.clone().changes()), watcher.cache());

    assert_eq!(follower.interruption().await.kind(), ErrorKind::Forbidden);
    let failure = || cache.error().map(|error| error.kind());
    eventually(failure, Some(ErrorKind::Forbidden)).await;
    let late = cache.wait_until_synced(Duration::ZERO).await.unwrap_err();
    assert!(late.to_string().contains("forbidden"), "{late}");

    let rule = json!({"apiGroups": [""], "resources": ["configmaps"], "verbs": ["list", "watch"]});
    let role: Role = object("reader", json!({"rules": [rule]}));
    let binding: RoleBinding = object(
        "reader",
        json!({"roleRef": {"kind": "Role", "name": "reader"}, "subjects": [{"kind": "User", "name": "reader"}]}),
    );
    let roles = admin.api::<Role>().namespace(&namespace);
    roles.create(&role).await.unwrap();
    let bindings = admin.api::<RoleBinding>().namespace(&namespace);
    bindings.create(&binding).await.unwrap();

    assert_eq!(follower.until("synced").await, ["added a"]);
    cache.wait_until_synced(PATIENCE).await.unwrap();
    assert_eq!(cached(&cache), ["a"]);
}

#[resource(api = "late.test/v1", plural = "guests", namespaced)]
struct Guest {
    metadata: ObjectMeta,
}

#[tokio::test]
async fn a_definition_may_come_late_go_and_come_back() {
    let (client, namespace) = client_and_namespace().await;
    let guests = client.api::<Guest>().namespace(&namespace);
    let definition = crd("late.test", "Guest", |_| {});
    let cache = guests.watcher().cache();
    let failure = || cache.error().map(|error| error.kind());

    for name in ["a", "b"] {
        eventually(failure, Some(ErrorKind::NotServed)).await;
        assert!(cache.is_empty());
        client.install_crd(&definition).await.unwrap();
        guests.create(&Guest::named(name)).await.unwrap();
        eventually(|| cached(&cache), [name]).await;

        let definitions = client.api::<CustomResourceDefinition>();
        definitions.delete(definition.name()).await.unwrap();
    }
}
