//! A cache of every pod. `sync` measures filling it. `watch` fills it, prints `ready`, and measures as many
//! updates as there are pods.

use super::placed::{Placed, strip};
use crate::measure::Meter;
use futures_util::{StreamExt, TryStreamExt};
use k8s_api::client::Config;
use k8s_api::core::v1 as ours;
use k8s_api::prelude::*;
use k8s_api::watch::Watcher;
use k8s_openapi::api::core::v1 as peer;
use kube::runtime::{WatchStreamExt, reflector, watcher};
use std::time::Duration;

fn meter_when_ready() -> Meter {
    let meter = Meter::start();
    println!("ready");
    meter
}

async fn with_ours<K: Resource>(watcher: Watcher<K>, is_sync: bool) {
    let meter = Meter::start();
    let cache = watcher.cache();
    let limit = Duration::from_secs(120);
    cache.wait_until_synced(limit).await.unwrap();
    let pods = cache.len();
    if is_sync {
        return meter.print(pods);
    }
    // A subscription begins with what the cache holds.
    let mut updates = cache.subscribe();
    for _ in 0..pods {
        updates.next().await.unwrap();
    }
    let meter = meter_when_ready();
    for _ in 0..pods {
        updates.next().await.unwrap();
    }
    meter.print(pods);
}

async fn with_kube(
    client: kube::Client,
    config: watcher::Config,
    transform: fn(&mut peer::Pod),
    is_sync: bool,
) {
    let meter = Meter::start();
    let (store, writer) = reflector::store();
    let mut events = watcher(kube::Api::<peer::Pod>::all(client), config)
        .default_backoff()
        .modify(transform)
        .reflect(writer)
        .boxed();
    while !matches!(
        events.try_next().await.unwrap(),
        Some(watcher::Event::InitDone)
    ) {}
    let pods = store.len();
    if is_sync {
        return meter.print(pods);
    }
    let meter = meter_when_ready();
    for _ in 0..pods {
        let event = events.try_next().await.unwrap();
        assert!(matches!(event, Some(watcher::Event::Apply(_))));
    }
    meter.print(pods);
}

pub async fn run(contender: &str, work: &str, options: &[&str]) {
    let is_sync = work == "sync";
    // In a task, as a controller's work is, so that no event has to cross to the main thread.
    let task = if contender == "ours" {
        let client = Client::infer().await.unwrap();
        client
            .api::<ours::Namespace>()
            .get("default")
            .await
            .unwrap();
        let pods = client.api::<ours::Pod>().watcher();
        match options {
            ["placed"] => tokio::spawn(with_ours(client.api::<Placed>().watcher(), is_sync)),
            ["placed-paged"] => {
                let placed = client.api::<Placed>().watcher().streaming_list(false);
                tokio::spawn(with_ours(placed, is_sync))
            }
            ["unmanaged"] => tokio::spawn(with_ours(pods.without_managed_fields(), is_sync)),
            ["json"] => tokio::spawn(with_ours(pods.json(), is_sync)),
            _ => tokio::spawn(with_ours(pods, is_sync)),
        }
    } else {
        let client = kube::Client::try_default().await.unwrap();
        let namespaces = kube::Api::<peer::Namespace>::all(client.clone());
        namespaces.get("default").await.unwrap();
        let config = match options.contains(&"stream") {
            true => watcher::Config::default().streaming_lists(),
            false => watcher::Config::default(),
        };
        let transform: fn(&mut peer::Pod) = match options {
            ["placed", ..] => strip,
            ["unmanaged", ..] => |pod| pod.metadata.managed_fields = None,
            _ => |_| {},
        };
        tokio::spawn(with_kube(client, config, transform, is_sync))
    };
    task.await.unwrap();
}

/// Our `sync`, from the replay at `url`.
pub async fn replay(url: &str) {
    let client = Client::new(Config::new(url).unwrap()).unwrap();
    with_ours(client.api::<ours::Pod>().watcher(), true).await;
}
