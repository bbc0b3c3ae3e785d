//! A cache of every pod in a fresh process, with default settings and a client that has connected.
//!
//! `sync` prints the pods cached, CPU seconds, live heap bytes and the rise in peak resident bytes.
//! `watch` syncs, prints `ready`, and then the same for as many updates as there are pods.

use crate::measure::{cpu_seconds, live_heap, peak_megabytes};
use futures_util::{StreamExt, TryStreamExt};
use k8s_api::client::Config;
use k8s_api::core::v1 as ours;
use k8s_api::prelude::*;
use k8s_openapi::api::core::v1 as peer;
use kube::runtime::{WatchStreamExt, reflector, watcher};
use std::time::Duration;

struct Meter {
    peak_megabytes: f64,
    heap: usize,
    cpu_seconds: f64,
}

impl Meter {
    fn start() -> Self {
        Self {
            peak_megabytes: peak_megabytes(),
            heap: live_heap(),
            cpu_seconds: cpu_seconds(),
        }
    }

    fn when_ready() -> Self {
        let meter = Self::start();
        println!("ready");
        meter
    }

    fn print(self, count: usize) {
        println!(
            "{count} {} {} {}",
            cpu_seconds() - self.cpu_seconds,
            live_heap().saturating_sub(self.heap),
            (peak_megabytes() - self.peak_megabytes) * 1e6
        );
    }
}

async fn with_ours(client: Client, work: &str) {
    let meter = Meter::start();
    let cache = client.api::<ours::Pod>().watcher().cache();
    let limit = Duration::from_secs(120);
    cache.wait_until_synced(limit).await.unwrap();
    let pods = cache.len();
    if work == "sync" {
        return meter.print(pods);
    }
    // A subscription begins with what the cache holds.
    let mut updates = cache.subscribe();
    for _ in 0..pods {
        updates.next().await.unwrap();
    }
    let meter = Meter::when_ready();
    for _ in 0..pods {
        updates.next().await.unwrap();
    }
    meter.print(pods);
}

async fn with_kube(client: kube::Client, work: &str) {
    let meter = Meter::start();
    let (store, writer) = reflector::store();
    let mut events = watcher(kube::Api::<peer::Pod>::all(client), Default::default())
        .default_backoff()
        .reflect(writer)
        .boxed();
    while !matches!(
        events.try_next().await.unwrap(),
        Some(watcher::Event::InitDone)
    ) {}
    let pods = store.len();
    if work == "sync" {
        return meter.print(pods);
    }
    let meter = Meter::when_ready();
    for _ in 0..pods {
        let event = events.try_next().await.unwrap();
        assert!(matches!(event, Some(watcher::Event::Apply(_))));
    }
    meter.print(pods);
}

pub async fn run(contender: &str, work: &str) {
    let work = work.to_owned();
    // In a task, as a controller's work is, so that no event has to cross to the main thread.
    let task = if contender == "ours" {
        let client = Client::infer().await.unwrap();
        let namespaces = client.api::<ours::Namespace>();
        namespaces.get("default").await.unwrap();
        tokio::spawn(async move { with_ours(client, &work).await })
    } else {
        let client = kube::Client::try_default().await.unwrap();
        let namespaces = kube::Api::<peer::Namespace>::all(client.clone());
        namespaces.get("default").await.unwrap();
        tokio::spawn(async move { with_kube(client, &work).await })
    };
    task.await.unwrap();
}

/// Our `sync`, from the replay at `url`.
pub async fn replay(url: &str) {
    with_ours(Client::new(Config::new(url).unwrap()).unwrap(), "sync").await;
}
