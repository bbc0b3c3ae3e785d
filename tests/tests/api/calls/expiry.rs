//! Resource versions and continue tokens that the server has forgotten.

use super::objects::{assert_fails, config_map, names, version};
use super::watch::next;
use k8s_api::core::v1::ConfigMap;
use k8s_api::error::ErrorKind;
use k8s_api::prelude::*;
use k8s_tests::cluster;
use std::time::{Duration, Instant};

#[tokio::test]
async fn a_forgotten_version_ends_a_list_or_a_watch_as_expired() {
    let own = cluster::start(&["--watch-cache=false", "--etcd-compaction-interval=1s"]).await;
    let maps = cluster::client(own.config())
        .api::<ConfigMap>()
        .namespace("default");
    let oldest = maps.create(&config_map("a", "1")).await.unwrap();
    maps.create(&config_map("b", "2")).await.unwrap();

    let mut items = maps.list().limit(1).items();
    assert_eq!(items.try_next().await.unwrap().unwrap().name(), "a");
    let first_page = maps.list().limit(1).await.unwrap();
    let second_page = maps.list().continue_(first_page.continue_token().unwrap());
    maps.create(&config_map("c", "3")).await.unwrap();
    let deadline = Instant::now() + Duration::from_secs(60);
    while second_page.clone().await.is_ok() {
        assert!(Instant::now() < deadline, "etcd was never compacted");
        tokio::time::sleep(Duration::from_millis(200)).await;
    }

    // Going on would mix two snapshots, so the stream leaves the fresh token to the caller.
    let error = assert_fails(items.try_next().await, ErrorKind::Expired);
    assert!(items.next().await.is_none());
    let fresh_token = error
        .status()
        .unwrap()
        .metadata
        .continue_
        .as_deref()
        .unwrap();
    assert_eq!(
        names(&maps.list().continue_(fresh_token).await.unwrap()),
        ["b", "c"]
    );

    // Here the server answers 200, and the refusal is an event.
    let mut events = maps
        .watch()
        .resource_version(version(&oldest))
        .await
        .unwrap();
    let error = assert_fails(next(&mut events).await.unwrap(), ErrorKind::Expired);
    assert_eq!(error.code(), Some(410));
    assert!(
        error
            .to_string()
            .starts_with(r#"watch configmaps in "default": "#),
        "{error}"
    );
    assert!(next(&mut events).await.is_none());
}
