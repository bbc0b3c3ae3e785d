//! Thousands of writes to the real server, while everything between it and its watchers breaks.
//!
//! `K8S_TEST_SEED` picks other writes and another order of faults.

use super::follower::{Asked, PATIENCE, Requests};
use super::ledger::{Ledger, replay_changes, replay_updates};
use super::servers::{FORGETFUL, compaction};
use crate::calls::objects::config_map;
use fastrand::Rng;
use k8s_api::core::v1::ConfigMap;
use k8s_api::error::ErrorKind;
use k8s_api::prelude::*;
use k8s_api::testing::LocalCluster;
use k8s_api::watch::Cache;
use k8s_tests::cluster;
use k8s_tests::relay::{Fault, Relay};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use tokio::task::JoinSet;
use tokio::time::sleep;

const WRITERS: usize = 4;
const NAMES_EACH: usize = 30;
const WRITES_EACH: usize = 60;

#[derive(Clone, Copy, Debug)]
enum Trouble {
    Resets,
    Stall,
    /// Away until etcd is compacted, and then cut off in the middle of the new list.
    Compaction,
    Restart,
    /// Away while the server restarts, which then has no history of what was missed.
    RestartWhileAway,
}

/// A cache, a subscription to it and a plain watcher, which all list in one way.
struct Observers {
    cache: Cache<ConfigMap>,
    changes: Arc<Mutex<Ledger>>,
    updates: Arc<Mutex<Ledger>>,
    requests: Requests,
    tasks: JoinSet<()>,
}

impl Observers {
    fn start(relay: &Relay, is_streaming: bool) -> Self {
        let config = (relay.config()).with_dead_connection_timeout(Duration::from_secs(2));
        let (client, requests) = Requests::of(cluster::client(config));
        let watcher = (client.api::<ConfigMap>().namespace("default").watcher())
            .streaming_list(is_streaming)
            .page_size(20)
            .backoff(Duration::from_millis(10), Duration::from_millis(200));
        let cache = watcher.clone().cache();
        let [changes, updates] = [(); 2].map(|()| Arc::<Mutex<Ledger>>::default());
        let mut tasks = JoinSet::new();
        tasks.spawn(replay_changes(watcher.changes(), changes.clone()));
        tasks.spawn(replay_updates(cache.subscribe(), updates.clone()));
        Self {
            cache,
            changes,
            updates,
            requests,
            tasks,
        }
    }

    async fn catch_up_with(&mut self, fresh: &[ConfigMap]) {
        let start = Instant::now();
        loop {
            let ended = self.tasks.try_join_next();
            assert!(ended.is_none(), "a reader ended: {ended:?}");
            let has_replayed =
                |ledger: &Mutex<Ledger>| ledger.lock().unwrap().objects.values().eq(fresh);
            let agreement = [
                self.cache.is_synced() && self.cache.list().iter().map(Arc::as_ref).eq(fresh),
                has_replayed(&self.changes),
                has_replayed(&self.updates),
            ];
            if agreement == [true; 3] {
                return;
            }
            assert!(
                start.elapsed() < PATIENCE,
                "whether the cache, changes and updates equal a fresh list: {agreement:?}"
            );
            sleep(Duration::from_millis(20)).await;
        }
    }
}

/// Each write changes an object. Names come round again, so many objects are made anew.
async fn write(maps: Api<ConfigMap>, writer: usize, mut random: Rng) {
    let (mut written, start) = (0, Instant::now());
    while written < WRITES_EACH {
        let name = format!("map-{writer}-{}", random.usize(..NAMES_EACH));
        let map = config_map(&name, &random.u64(..).to_string());
        let mut outcome = match random.bool() {
            true => maps.replace(&map).await.map(drop),
            false => maps.delete(&name).await.map(drop),
        };
        if (outcome.as_ref()).is_err_and(|error| error.kind() == ErrorKind::NotFound) {
            outcome = maps.create(&map).await.map(drop);
        }
        match outcome {
            Ok(()) => written += 1,
            // The server is restarting.
            Err(error) => {
                assert!(start.elapsed() < 2 * PATIENCE, "{error}");
                sleep(Duration::from_millis(50)).await;
            }
        }
    }
}

/// Returns once the writers are done and the server can be reached again.
async fn cause(
    trouble: Trouble,
    mut writers: JoinSet<()>,
    cluster: &mut LocalCluster,
    relay: &Relay,
    random: &mut Rng,
) {
    let mut pauses = random.fork();
    let mut a_moment = || sleep(Duration::from_millis(pauses.u64(10..100)));
    a_moment().await;
    match trouble {
        Trouble::Resets => {
            while !writers.is_empty() {
                relay.strike(Fault::Reset);
                a_moment().await;
                writers.try_join_next().transpose().unwrap();
            }
        }
        Trouble::Stall => relay.strike(Fault::Silence),
        Trouble::Compaction => relay.disconnect(),
        Trouble::RestartWhileAway => {
            relay.disconnect();
            let maps = cluster.client().api::<ConfigMap>().namespace("default");
            maps.create(&ConfigMap::named("missed")).await.unwrap();
            cluster.stop_api_server().await;
            cluster.start_api_server().await.unwrap();
            relay.reconnect();
        }
        Trouble::Restart => {
            cluster.stop_api_server().await;
            cluster.start_api_server().await.unwrap();
        }
    }
    writers.join_all().await;
    if let Trouble::Compaction = trouble {
        compaction(&cluster.client()).await;
        relay.plan(Fault::Reset, random.usize(8_000..20_000));
        relay.reconnect();
    }
}

/// Gives the observers that stream, and those that page.
async fn endure(api_server_args: &[&str], troubles: &[Trouble]) -> [Observers; 2] {
    let seed = std::env::var("K8S_TEST_SEED").map_or(1, |seed| seed.parse().unwrap());
    let mut random = Rng::with_seed(seed);
    let mut troubles = troubles.to_vec();
    random.shuffle(&mut troubles);

    let builder = LocalCluster::builder().api_server_args(api_server_args);
    let mut cluster = builder.start().await.unwrap();
    let maps = cluster::client(cluster.config()).api::<ConfigMap>();
    let maps = maps.namespace("default");
    let relay = Relay::start(&cluster).await;
    let mut observers = [true, false].map(|is_streaming| Observers::start(&relay, is_streaming));

    for trouble in troubles {
        println!("seed {seed}: {trouble:?}");
        let writers = (0..WRITERS).map(|writer| write(maps.clone(), writer, random.fork()));
        let writers = writers.collect();
        cause(trouble, writers, &mut cluster, &relay, &mut random).await;
        // After every round, or a later list would mend what a resumption had missed.
        let fresh = maps.list().await.unwrap().items;
        for observers in &mut observers {
            observers.catch_up_with(&fresh).await;
        }
    }
    observers
}

#[tokio::test]
async fn nothing_is_missed_when_watching_etcd() {
    use Trouble::*;
    let troubles = [
        Resets, Resets, Resets, Resets, Resets, Resets, Stall, Stall, Compaction, Compaction,
        Compaction, Restart,
    ];
    let [streaming, paging] = endure(&FORGETFUL, &troubles).await;
    for observers in [&streaming, &paging] {
        let changes = observers.changes.lock().unwrap();
        assert!(changes.relists >= 3, "{}", changes.relists);
        assert!(changes.resumptions >= 3, "{}", changes.resumptions);
        assert!(changes.vanished >= 20, "{}", changes.vanished);
        assert!(changes.deleted.len() >= 200, "{}", changes.deleted.len());
        assert!(observers.updates.lock().unwrap().relists >= 1);
    }
    assert!(streaming.requests.count(Asked::StreamingList) >= 4);
    assert_eq!(paging.requests.count(Asked::StreamingList), 0);
    assert!(paging.requests.count(Asked::NextPage) >= 8);
}

/// The cache outlasts a compaction, but not a restart.
#[tokio::test]
async fn nothing_is_missed_when_watching_the_servers_cache() {
    use Trouble::*;
    let troubles = [
        Resets,
        Resets,
        Resets,
        Resets,
        Resets,
        Resets,
        Resets,
        Stall,
        RestartWhileAway,
    ];
    for observers in endure(&["--etcd-compaction-interval=1s"], &troubles).await {
        let changes = observers.changes.lock().unwrap();
        assert!(changes.relists >= 1);
        assert!(changes.resumptions >= 3, "{}", changes.resumptions);
        assert!(changes.deleted.len() >= 200, "{}", changes.deleted.len());
    }
}
