//! Splitting the objects among replicas.

use super::follower::Asked::{FirstPage, StreamingList, Watch};
use super::follower::{PATIENCE, cached, eventually, follow};
use super::script::{added, in_order, open, page, refused, status};
use super::servers::new_namespace;
use crate::calls::objects::labelled;
use k8s_api::core::v1::ConfigMap;
use k8s_api::error::ErrorKind;
use k8s_api::prelude::*;
use k8s_api::watch::Cache;
use k8s_api::watch::Watcher;
use k8s_tests::cluster;

#[tokio::test(start_paused = true)]
async fn every_request_carries_the_shard_selector() {
    type Choice = fn(Watcher<ConfigMap>) -> Watcher<ConfigMap>;
    let choices: [(Choice, &str); 3] = [
        (
            |watcher| watcher.shard_by_uid(0, 2),
            "shardRange(object.metadata.uid, '0x0000000000000000', '0x8000000000000000')",
        ),
        (
            |watcher| watcher.shard_by_namespace(3, 4),
            "shardRange(object.metadata.namespace, '0xc000000000000000', '0x10000000000000000')",
        ),
        (|watcher| watcher.shard_selector("a || b"), "a || b"),
    ];
    for (choose, selector) in choices {
        let (maps, requests) = in_order([
            (StreamingList, refused(status(422, "Invalid"))),
            (FirstPage, page([], 1, None)),
            (Watch, open([added("a", 2)])),
        ]);
        let _cache = choose(maps.watcher()).cache();
        eventually(|| requests.all().len(), 3).await;
        for request in requests.all() {
            assert_eq!(request.parameter("shardSelector").unwrap(), selector);
        }
    }
}

#[tokio::test]
async fn a_shard_that_does_not_exist_is_an_error() {
    for (index, count) in [(2, 2), (0, 0), (u32::MAX, 1)] {
        let (maps, requests) = in_order([]);
        let follower = follow(maps.watcher().shard_by_uid(index, count).changes());
        let error = follower.changes.try_collect::<Vec<_>>().await.unwrap_err();
        assert_eq!(error.kind(), ErrorKind::InvalidRequest);
        assert!(requests.all().is_empty());
    }
}

/// Sorted, and with an object twice if two shards hold it.
fn together(shards: &[Cache<ConfigMap>]) -> Vec<String> {
    let mut names = Vec::from_iter(shards.iter().flat_map(cached));
    names.sort();
    names
}

#[tokio::test]
async fn shards_are_disjoint_and_complete_on_a_server_that_ignores_them() {
    let client = cluster::client(cluster::shared().await.config());
    let mut places = Vec::new();
    for _ in 0..20 {
        let namespace = new_namespace(&client).await;
        places.push(client.api::<ConfigMap>().namespace(namespace));
    }
    let names = Vec::from_iter((0..60).map(|number| format!("map-{number:02}")));
    let objects = Vec::from_iter(names.iter().zip(places.iter().cycle()));
    for (name, maps) in &objects[..30] {
        maps.create(&labelled(name, "sharded")).await.unwrap();
    }

    let all = client.api::<ConfigMap>().watcher();
    let all = all.label_selector("app=sharded");
    let by_uid = [0, 1, 2].map(|index| all.clone().shard_by_uid(index, 3).cache());
    let by_namespace = [0, 1, 2].map(|index| all.clone().shard_by_namespace(index, 3).cache());
    for shards in [&by_uid, &by_namespace] {
        for shard in shards {
            shard.wait_until_synced(PATIENCE).await.unwrap();
        }
        assert_eq!(together(shards), names[..30]);
    }

    for (name, maps) in &objects[30..] {
        maps.create(&labelled(name, "sharded")).await.unwrap();
    }
    for (name, maps) in &objects[..20] {
        maps.delete(name).await.unwrap();
    }
    for shards in [&by_uid, &by_namespace] {
        eventually(|| together(shards), &names[20..]).await;
        assert!(shards.iter().all(|shard| shard.len() < 40));
    }
    for shard in &by_namespace {
        for map in shard.list() {
            assert_eq!(shard.in_namespace(map.namespace().unwrap()).len(), 2);
        }
    }
}
