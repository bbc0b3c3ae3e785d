//! Raw watches: one connection, with its events, bookmarks and errors.

use super::objects::{assert_fails, config_map, deployment, fresh, labelled, pod, version};
use super::widget::{widget, widgets};
use k8s_api::apps::v1::Deployment;
use k8s_api::client::{Items, WatchCall};
use k8s_api::core::v1::{ConfigMap, Pod};
use k8s_api::error::ErrorKind;
use k8s_api::json::json;
use k8s_api::prelude::*;
use k8s_api::watch::Event;
use k8s_tests::cluster::client_and_namespace;
use std::time::Duration;

/// Fails where a lost event would leave the test hanging.
pub async fn next<K>(events: &mut Items<Event<K>>) -> Option<Result<Event<K>, k8s_api::Error>> {
    tokio::time::timeout(Duration::from_secs(60), events.next())
        .await
        .expect("the watch is silent")
}

pub async fn next_event<K>(events: &mut Items<Event<K>>) -> Event<K> {
    next(events).await.expect("the watch has ended").unwrap()
}

async fn from_now<K: Resource>(api: &Api<K>) -> WatchCall<K> {
    api.watch()
        .resource_version(api.list().await.unwrap().metadata.resource_version.unwrap())
}

#[tokio::test]
async fn a_watch_reports_each_change_as_it_happens() {
    let maps = fresh::<ConfigMap>().await;
    let mut events = from_now(&maps).await.await.unwrap();
    let created = maps.create(&config_map("a", "1")).await.unwrap();
    assert_eq!(next_event(&mut events).await, Event::Added(created));

    // Far more than one frame of HTTP/2 holds.
    let replaced = maps
        .replace(&config_map("a", &"line\n".repeat(100_000)))
        .await
        .unwrap();
    assert!(next_event(&mut events).await == Event::Modified(replaced.clone()));

    maps.delete("a").await.unwrap();
    assert!(
        matches!(next_event(&mut events).await, Event::Deleted(last) if last.data == replaced.data)
    );
}

#[tokio::test]
async fn a_watch_without_a_version_begins_with_what_exists_and_ends_at_its_timeout() {
    let maps = fresh::<ConfigMap>().await;
    let existing = [
        maps.create(&config_map("a", "1")).await.unwrap(),
        maps.create(&config_map("b", "2")).await.unwrap(),
    ];
    let mut events = maps.watch().timeout_seconds(3).await.unwrap();
    // In no particular order.
    let opening = [next_event(&mut events).await, next_event(&mut events).await];
    assert!(
        existing
            .into_iter()
            .all(|map| opening.contains(&Event::Added(map))),
        "{opening:?}"
    );
    assert!(next(&mut events).await.is_none());
}

#[tokio::test]
async fn an_object_that_stops_matching_is_deleted_with_its_old_labels_and_new_version() {
    let maps = fresh::<ConfigMap>().await;
    maps.create(&labelled("a", "web")).await.unwrap();
    let mut events = from_now(&maps)
        .await
        .label_selector("app=web")
        .await
        .unwrap();
    let relabelled = maps.replace(&labelled("a", "db")).await.unwrap();
    let event = next_event(&mut events).await;
    let Event::Deleted(last) = event else {
        panic!("{event:?}")
    };
    assert_eq!(
        (last.metadata.labels()["app"].as_str(), version(&last)),
        ("web", version(&relabelled))
    );
}

#[tokio::test]
async fn one_object_can_be_watched_by_selector_or_by_path() {
    let (client, namespace) = client_and_namespace().await;
    let maps = client.api::<ConfigMap>().namespace(&namespace);
    let start = maps.create(&config_map("other", "1")).await.unwrap();
    let calls = [
        maps.watch().field_selector("metadata.name=a"),
        client
            .core_v1()
            .watch_namespaced_config_map(&namespace, "a"),
    ];

    maps.replace(&config_map("other", "2")).await.unwrap();
    let created = maps.create(&config_map("a", "1")).await.unwrap();
    let replaced = maps.replace(&config_map("a", "2")).await.unwrap();
    for call in calls {
        let mut events = call.resource_version(version(&start)).await.unwrap();
        assert_eq!(next_event(&mut events).await, Event::Added(created.clone()));
        assert_eq!(
            next_event(&mut events).await,
            Event::Modified(replaced.clone())
        );
    }
}

/// A watch that passes over a change while it is open gets a bookmark just before it times out.
async fn assert_bookmark_follows<K: Resource>(api: Api<K>, mut unselected: K) {
    let start: u64 = api
        .list()
        .await
        .unwrap()
        .metadata
        .resource_version
        .unwrap()
        .parse()
        .unwrap();
    let call = api
        .watch()
        .resource_version(start.to_string())
        .label_selector("selected")
        .allow_watch_bookmarks(true)
        .timeout_seconds(4);
    // A busy server can miss the moment.
    for attempt in 0..5 {
        let mut events = call.clone().await.unwrap();
        unselected.metadata_mut().name = Some(format!("attempt-{attempt}"));
        api.create(&unselected).await.unwrap();
        let Some(event) = next(&mut events).await else {
            continue;
        };
        let Ok(Event::Bookmark(bookmark)) = event else {
            panic!("{event:?}")
        };
        assert!(bookmark.resource_version().parse::<u64>().unwrap() > start);
        return assert!(!bookmark.ends_initial_events());
    }
    panic!("no bookmark came for {}", K::KIND);
}

#[tokio::test]
async fn a_bookmark_is_read_although_its_object_is_not_valid() {
    tokio::join!(
        assert_bookmark_follows(fresh::<Pod>().await, pod("a")),
        assert_bookmark_follows(fresh::<Deployment>().await, deployment("a")),
        // This type demands a `spec`, which a bookmark lacks.
        assert_bookmark_follows(widgets().await.0, widget("a", 1)),
    );
}

#[tokio::test]
async fn a_watch_goes_on_after_an_object_that_does_not_decode() {
    let (widgets, _) = widgets().await;
    let start = widgets.create(&widget("a", 1)).await.unwrap();
    let set_finish = |finish| widgets.patch("a", Patch::merge(json!({"spec": {"finish": finish}})));
    assert_fails(set_finish(json!(7)).await, ErrorKind::Decode);
    let mended = set_finish(json!("Matte")).await.unwrap();

    let mut events = widgets
        .watch()
        .resource_version(version(&start))
        .await
        .unwrap();
    let error = assert_fails(next(&mut events).await.unwrap(), ErrorKind::Decode);
    assert_eq!(
        (error.object().unwrap().name.as_deref(), error.field_path()),
        (Some("a"), Some("spec.finish"))
    );
    assert_eq!(next_event(&mut events).await, Event::Modified(mended));
}

#[tokio::test]
async fn a_watch_from_the_future_is_silent_until_its_timeout() {
    let maps = fresh::<ConfigMap>().await;
    let mut events = maps
        .watch()
        .resource_version("999999999")
        .timeout_seconds(2)
        .await
        .unwrap();
    maps.create(&config_map("a", "1")).await.unwrap();
    assert!(next(&mut events).await.is_none());
}
