//! Watches that begin with the current objects, and mark where those end.

use super::objects::{assert_fails, causes, config_map};
use super::watch::{next, next_event};
use k8s_api::core::v1::ConfigMap;
use k8s_api::error::ErrorKind;
use k8s_api::meta::v1::{CauseType, ResourceVersionMatch};
use k8s_api::watch::Event;
use k8s_tests::cluster;

#[tokio::test]
async fn a_streaming_list_marks_its_end_and_reports_its_failures() {
    // The watch cache refuses streaming lists on an old etcd, and etcd itself does not.
    let own = cluster::start(&["--watch-cache=false"]).await;
    let maps = cluster::client(own.config())
        .api::<ConfigMap>()
        .namespace("default");
    let existing = maps.create(&config_map("a", "1")).await.unwrap();
    let incomplete = maps
        .watch()
        .send_initial_events(true)
        .allow_watch_bookmarks(true);
    let streaming = incomplete
        .clone()
        .resource_version_match(ResourceVersionMatch::NotOlderThan);

    let mut events = streaming.clone().await.unwrap();
    assert_eq!(next_event(&mut events).await, Event::Added(existing));
    assert!(
        matches!(next_event(&mut events).await, Event::Bookmark(marker) if marker.ends_initial_events())
    );
    let later = maps.create(&config_map("b", "2")).await.unwrap();
    let mut event = next_event(&mut events).await;
    while matches!(event, Event::Bookmark(_)) {
        event = next_event(&mut events).await;
    }
    assert_eq!(event, Event::Added(later));

    assert_fails(incomplete.await, ErrorKind::Invalid);

    let mut from_the_future = streaming.resource_version("999999999").await.unwrap();
    let error = assert_fails(
        next(&mut from_the_future).await.unwrap(),
        ErrorKind::GatewayTimeout,
    );
    assert_eq!(causes(&error), [CauseType::ResourceVersionTooLarge]);
    assert!(next(&mut from_the_future).await.is_none());
}

#[tokio::test]
async fn a_server_without_streaming_lists_calls_them_invalid() {
    let own = cluster::start(&["--feature-gates=WatchList=false"]).await;
    let call = cluster::client(own.config())
        .api::<ConfigMap>()
        .watch()
        .send_initial_events(true)
        .allow_watch_bookmarks(true);
    let error = assert_fails(
        call.resource_version_match(ResourceVersionMatch::NotOlderThan)
            .await,
        ErrorKind::Invalid,
    );
    assert!(error.to_string().contains("WatchList"), "{error}");
}
