//! A list or watch that meets an unknown field half way goes on in JSON, and loses and repeats nothing.

use super::newer_server::{OldConfigMap, new_client, old_maps, with_binary_data};
use crate::calls::objects::version;
use k8s_api::core::v1::ConfigMap;
use k8s_api::json::json;
use k8s_api::prelude::*;
use k8s_api::watch::{Change, Event};
use k8s_tests::cluster::client_and_namespace;
use k8s_tests::format::Format::{Json, Protobuf};
use k8s_tests::spy::Spy;

async fn maps() -> (Api<ConfigMap>, String) {
    let (client, namespace) = client_and_namespace().await;
    (client.api::<ConfigMap>().namespace(&namespace), namespace)
}

fn describe(change: &str, map: &OldConfigMap) -> String {
    let mark = if json!(map)["binaryData"].is_object() {
        "+"
    } else {
        ""
    };
    format!("{change} {}{mark}", map.name())
}

fn describe_event(event: Event<OldConfigMap>) -> String {
    match event {
        Event::Added(map) => describe("added", &map),
        Event::Modified(map) => describe("modified", &map),
        Event::Deleted(map) => describe("deleted", &map),
        other => panic!("{other:?}"),
    }
}

const STORY: [&str; 5] = [
    "added b",
    "added c+",
    "modified b",
    "deleted c+",
    "deleted a",
];

/// Needs the object `a`.
async fn tell_story(maps: &Api<ConfigMap>) {
    maps.create(&ConfigMap::named("b")).await.unwrap();
    maps.create(&with_binary_data("c")).await.unwrap();
    let change = Patch::merge(json!({"data": {"new": "yes"}}));
    maps.patch("b", change).await.unwrap();
    maps.delete("c").await.unwrap();
    maps.delete("a").await.unwrap();
}

#[tokio::test]
async fn a_watch_resumes_after_its_last_event() {
    let (maps, namespace) = maps().await;
    let first = maps.create(&ConfigMap::named("a")).await.unwrap();
    let spy = Spy::on(&new_client().await);
    let old = spy.client.api::<OldConfigMap>().namespace(&namespace);
    let mut events = old.watch().resource_version(version(&first)).await.unwrap();
    tell_story(&maps).await;
    for expected in STORY {
        assert_eq!(
            describe_event(events.try_next().await.unwrap().unwrap()),
            expected
        );
    }
    assert_eq!(spy.take_formats(), [Protobuf, Json]);
}

#[tokio::test]
async fn a_watch_without_a_version_gives_each_event_once() {
    let (maps, namespace) = maps().await;
    maps.create(&ConfigMap::named("a")).await.unwrap();
    let mut events = old_maps(&namespace).await.watch().await.unwrap();
    let mut next = async || describe_event(events.try_next().await.unwrap().unwrap());
    assert_eq!(next().await, "added a");
    tell_story(&maps).await;
    for expected in STORY {
        assert_eq!(next().await, expected);
    }
}

#[tokio::test]
async fn a_watcher_resumes_without_a_list_or_an_interruption() {
    let (maps, namespace) = maps().await;
    maps.create(&ConfigMap::named("a")).await.unwrap();
    let mut changes = old_maps(&namespace).await.watcher().changes();
    while !matches!(changes.try_next().await.unwrap(), Some(Change::Synced)) {}
    tell_story(&maps).await;
    for expected in STORY {
        let seen = match changes.try_next().await.unwrap().unwrap() {
            Change::Added(map) => describe("added", &map),
            Change::Modified(map) => describe("modified", &map),
            Change::Deleted { last, .. } => describe("deleted", &last.unwrap()),
            other => panic!("{other:?}"),
        };
        assert_eq!(seen, expected);
    }
}

/// Twelve objects, large enough that the first are handed out before the last, which is newer, has arrived.
async fn long_list() -> (Api<ConfigMap>, String, Vec<String>) {
    let (maps, namespace) = maps().await;
    let mut expected: Vec<String> = ('a'..='k').map(String::from).collect();
    for name in &expected {
        let map = ConfigMap::named(name).with_data([("filler", "x".repeat(100_000))]);
        maps.create(&map).await.unwrap();
    }
    maps.create(&with_binary_data("l")).await.unwrap();
    expected.push("l+".to_owned());
    (maps, namespace, expected)
}

#[tokio::test]
async fn the_items_of_a_list_all_come_once_and_from_one_version() {
    let (maps, namespace, expected) = long_list().await;
    let mut streams = Vec::new();
    for (limit, version) in [(500, ""), (7, ""), (2, "0")] {
        let list = old_maps(&namespace).await.list().limit(limit);
        let mut items = list.resource_version(version).items();
        streams.push((items.try_next().await.unwrap(), items));
    }
    maps.delete("l").await.unwrap();
    maps.create(&ConfigMap::named("later")).await.unwrap();

    for (first, rest) in streams {
        let rest: Vec<_> = rest.try_collect().await.unwrap();
        let all = first
            .iter()
            .chain(&rest)
            .map(|map| describe("", map).trim().to_owned());
        assert_eq!(all.collect::<Vec<_>>(), expected);
    }
}

#[tokio::test]
async fn a_watchers_list_gives_each_object_once() {
    let (_, namespace, expected) = long_list().await;
    for is_streamed in [true, false] {
        let watcher = old_maps(&namespace).await.watcher();
        let mut changes = watcher.streaming_list(is_streamed).changes();
        assert!(matches!(
            changes.try_next().await.unwrap(),
            Some(Change::Syncing)
        ));
        let mut added = Vec::new();
        loop {
            match changes.try_next().await.unwrap().unwrap() {
                Change::Added(map) => added.push(describe("", &map).trim().to_owned()),
                Change::Synced => break,
                other => panic!("{other:?}"),
            }
        }
        added.sort();
        assert_eq!(added, expected);
    }
}
