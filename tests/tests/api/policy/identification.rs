//! The User-Agent and the field manager.

use crate::faults::{found, maps};
use k8s_api::client::Config;
use k8s_api::core::v1::ConfigMap;
use k8s_api::error::ErrorKind;
use k8s_api::json::json;
use k8s_api::prelude::*;
use k8s_tests::cluster;
use k8s_tests::mock::Mock;

fn program() -> String {
    let path = std::env::current_exe().unwrap();
    path.file_stem().unwrap().to_str().unwrap().to_owned()
}

#[tokio::test]
async fn the_user_agent_names_the_program_unless_it_is_set() {
    let mock = Mock::start(|_| found()).await;
    maps(mock.config()).get("a").await.unwrap();
    let request = mock.take_request();
    let sent = request.header("user-agent").unwrap();
    assert!(
        sent.starts_with(&format!("{}/", program())) && sent.contains(" k8s-api/"),
        "{sent}"
    );

    maps(mock.config().with_user_agent("backup/1.2"))
        .get("a")
        .await
        .unwrap();
    assert_eq!(mock.take_request().header("user-agent"), Some("backup/1.2"));

    let forged = mock
        .config()
        .with_user_agent("a\r\nimpersonate-user: admin");
    assert_eq!(Client::new(forged).unwrap_err().kind(), ErrorKind::Config);
}

/// The managers after a create, a patch, a modify and an apply, each of a field of its own.
async fn managers(adjust: impl FnOnce(Config) -> Config) -> Vec<String> {
    let (_, namespace) = cluster::client_and_namespace().await;
    let client = cluster::client(adjust(cluster::shared().await.config()));
    let maps = client.api::<ConfigMap>().namespace(namespace);
    maps.create(&ConfigMap::named("a").with_data([("created", "")]))
        .await
        .unwrap();
    maps.patch("a", Patch::merge(json!({"data": {"patched": ""}})))
        .await
        .unwrap();
    maps.modify("a", |map| map.immutable = Some(false))
        .await
        .unwrap();
    maps.apply(&ConfigMap::named("a").with_data([("applied", "")]))
        .await
        .unwrap();
    let own = maps.patch("a", Patch::merge(json!({"data": {"own": ""}})));
    let stored = own.field_manager("zz-this-call").await.unwrap();
    let entries = stored.metadata.managed_fields().iter();
    let mut managers: Vec<_> = entries
        .map(|entry| entry.manager.clone().unwrap())
        .collect();
    managers.sort();
    managers.dedup();
    managers
}

#[tokio::test]
async fn every_write_has_the_same_manager() {
    let by_program = [&program(), "zz-this-call"];
    assert_eq!(managers(|config| config).await, by_program);
    assert_eq!(
        managers(|config| config.with_user_agent("other/1")).await,
        by_program
    );
    assert_eq!(
        managers(|config| config.with_field_manager("ops & co")).await,
        ["ops & co", "zz-this-call"]
    );
}
