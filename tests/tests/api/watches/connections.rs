//! Connections to the real server that break, and what changes meanwhile.

use super::follower::Asked::{StreamingList, Watch};
use super::follower::{PATIENCE, Requests, cached, eventually, follow};
use super::servers::{FORGETFUL, compaction, new_namespace, uncached};
use crate::calls::objects::{config_map, version};
use k8s_api::client::Body;
use k8s_api::core::v1::ConfigMap;
use k8s_api::deps::http::Request;
use k8s_api::prelude::*;
use k8s_api::testing::LocalCluster;
use k8s_api::watch::Change;
use k8s_tests::cluster;
use k8s_tests::relay::{Fault, Relay};
use std::time::Duration;
use tokio::time::{self, Instant};
use tower::util::MapRequestLayer;

/// One namespace, reached both directly and through a relay.
struct Scene {
    direct: Api<ConfigMap>,
    relayed: Api<ConfigMap>,
    relay: Relay,
    requests: Requests,
}

impl Scene {
    async fn new(cluster: &LocalCluster, names: &[&str]) -> Self {
        let namespace = new_namespace(&cluster.client()).await;
        let relay = Relay::start(cluster).await;
        let (client, requests) = Requests::of(cluster::client(relay.config()));
        let direct = cluster.client().api::<ConfigMap>().namespace(&namespace);
        for name in names {
            direct.create(&config_map(name, "1")).await.unwrap();
        }
        Self {
            direct,
            relayed: client.api::<ConfigMap>().namespace(&namespace),
            relay,
            requests,
        }
    }

    /// Deletes `a`, makes another `b` in place of the first, and changes `c`.
    async fn upheaval(&self) {
        self.direct.delete("a").await.unwrap();
        self.direct.delete("b").await.unwrap();
        self.direct.create(&config_map("b", "2")).await.unwrap();
        self.direct.replace(&config_map("c", "2")).await.unwrap();
    }
}

#[tokio::test]
async fn a_silent_connection_is_replaced_within_thirty_seconds() {
    let scene = Scene::new(uncached().await, &["a"]).await;
    let mut follower = follow(scene.relayed.watcher().changes());
    follower.sync().await;
    scene.relay.strike(Fault::Silence);
    scene.direct.delete("a").await.unwrap();

    // Only timers can act on a silent connection, so the clock may skip ahead.
    time::pause();
    let start = Instant::now();
    follower.interruption().await;
    // The rest is for the first backoff and a new connection.
    assert!(start.elapsed() < Duration::from_secs(28));
    time::resume();
    follower.expect("deleted a").await;
    assert_eq!(scene.relay.connections(), 2);
    assert_eq!(scene.requests.asked(), [StreamingList, Watch]);
}

#[tokio::test]
async fn what_happened_during_a_break_is_replayed_without_a_list() {
    let scene = Scene::new(uncached().await, &["a", "b", "c"]).await;
    let mut follower = follow(scene.relayed.watcher().changes());
    follower.sync().await;
    scene.relay.disconnect();
    scene.upheaval().await;
    assert!(follower.interruption().await.is_retryable());
    scene.relay.reconnect();
    assert_eq!(
        follower.until("modified c").await,
        ["deleted a", "deleted b", "added b"]
    );
    assert_eq!(scene.requests.count(StreamingList), 1);
}

#[tokio::test]
async fn a_watch_resumes_from_the_servers_bookmark() {
    let cluster = cluster::shared().await;
    let (scene, elsewhere) = (
        Scene::new(cluster, &[]).await,
        Scene::new(cluster, &[]).await,
    );
    // The server sends a bookmark 2 s before a watch's end.
    let watcher = scene
        .relayed
        .watcher()
        .watch_timeout(Duration::from_secs(4));
    let cache = watcher.cache();
    cache.wait_until_synced(PATIENCE).await.unwrap();

    // No event of this watch has so late a version.
    let unseen = elsewhere
        .direct
        .create(&config_map("a", "1"))
        .await
        .unwrap();
    let unseen: u64 = version(&unseen).parse().unwrap();
    let has_caught_up = || {
        let versions = scene.requests.all().into_iter();
        let mut versions = versions.filter_map(|request| request.parameter("resourceVersion"));
        versions.any(|version| version.parse::<u64>().unwrap() >= unseen)
    };
    eventually(has_caught_up, true).await;
    assert_eq!(scene.requests.count(StreamingList), 1);
}

#[tokio::test]
async fn what_compaction_hid_is_found_by_a_new_list() {
    let own = cluster::start(&FORGETFUL).await;
    for is_streaming in [true, false] {
        let scene = Scene::new(&own, &["a", "b", "c", "same"]).await;
        let watcher = scene.relayed.watcher().streaming_list(is_streaming);
        let (mut follower, cache) = (follow(watcher.clone().changes()), watcher.cache());
        follower.sync().await;
        cache.wait_until_synced(PATIENCE).await.unwrap();

        scene.relay.disconnect();
        scene.upheaval().await;
        compaction(&own.client()).await;
        assert_eq!(cached(&cache), ["a", "b", "c", "same"]);
        assert!(cache.error().is_some());
        scene.relay.reconnect();

        assert_eq!(
            follower.until("synced").await,
            ["syncing", "deleted b", "added b", "modified c", "deleted a"]
        );
        let fresh = scene.direct.list().await.unwrap().items;
        let held = || Vec::from_iter(cache.list().iter().map(|map| ConfigMap::clone(map)));
        eventually(held, fresh).await;
    }

    // A list whose reader dawdles between its pages.
    let scene = Scene::new(&own, &["a", "b", "c"]).await;
    let watcher = scene.relayed.watcher().streaming_list(false).page_size(1);
    let mut follower = follow(watcher.changes());
    follower.until("added a").await;
    scene.direct.delete("a").await.unwrap();
    scene.direct.delete("c").await.unwrap();
    compaction(&own.client()).await;
    assert_eq!(follower.until("synced").await, ["added b", "deleted a"]);
    assert!(follower.interruptions.is_empty());
}

#[tokio::test]
async fn a_cache_outlasts_a_crash_of_the_server() {
    let mut own = cluster::start(&[]).await;
    let scene = Scene::new(&own, &["a", "b", "c"]).await;
    let cache = scene.direct.watcher().cache();
    cache.wait_until_synced(PATIENCE).await.unwrap();

    own.stop_api_server().await;
    let once = k8s_api::client::Retry::never();
    let refused = scene.direct.get("a").retry(once).await.unwrap_err();
    assert!(refused.is_retryable(), "{refused}");
    eventually(|| cache.error().is_some(), true).await;
    assert_eq!(cached(&cache), ["a", "b", "c"]);

    own.start_api_server().await.unwrap();
    scene.upheaval().await;
    eventually(|| cached(&cache), ["b", "c"]).await;
    eventually(|| cache.error().is_none(), true).await;
}

#[tokio::test]
async fn a_version_from_the_future_is_noticed_although_its_watch_is_silent() {
    for cluster in [cluster::shared().await, uncached().await] {
        let scene = Scene::new(cluster, &["a", "b"]).await;
        // After etcd is restored from a backup, a client's versions are ahead of it like these.
        let ahead = MapRequestLayer::new(|mut request: Request<Body>| {
            let uri = request.uri().to_string();
            let uri = uri.replace("resourceVersion=", "resourceVersion=99999");
            *request.uri_mut() = uri.parse().unwrap();
            request
        });
        let client = cluster::client(scene.relay.config()).with_layer(ahead);
        let kept = scene.direct.get("b").await.unwrap();
        let maps = client
            .api::<ConfigMap>()
            .namespace(kept.namespace().unwrap());
        let mut follower = follow(maps.watcher().changes());
        follower.sync().await;

        scene.relay.disconnect();
        scene.direct.delete("a").await.unwrap();
        follower.interruption().await;
        scene.relay.reconnect();
        follower.expect("syncing").await;
        let change = follower.next().await;
        assert!(
            matches!(&change, Change::Deleted { key, last: None, .. } if key.name() == "a"),
            "{change:?}"
        );
    }
}
