//! One list, or many gets. With the option `warm`, all the connections that the gets need are open beforehand.

use super::older::OlderPod;
use crate::PODS;
use crate::custom::types;
use crate::measure::Meter;
use futures_util::{StreamExt, stream};
use k8s_api::core::v1 as ours;
use k8s_api::prelude::*;
use k8s_openapi::api::core::v1 as peer;

pub const SMALL_OBJECT: &str = "small";
const AT_ONCE: usize = 64;

async fn gets(count: usize, get: impl AsyncFn()) -> usize {
    let calls = stream::iter(0..count).map(|_| get());
    calls.buffer_unordered(AT_ONCE).count().await
}

async fn connect(options: &[&str], get: impl AsyncFn()) {
    let is_warm = options.contains(&"warm");
    gets(if is_warm { 8 * AT_ONCE } else { 1 }, get).await;
}

async fn with_ours(work: &str, options: &[&str]) {
    let client = Client::infer().await.unwrap();
    let maps = client.api::<ours::ConfigMap>().namespace("default");
    let get = async || drop(maps.get(SMALL_OBJECT).await.unwrap());
    connect(options, &get).await;
    let meter = Meter::start();
    let pods = client.api::<ours::Pod>().list();
    match work {
        "list" if options.contains(&"json") => meter.print(pods.json().await.unwrap().len()),
        "list" => meter.print(pods.await.unwrap().len()),
        "custom" => meter.print(
            client
                .api::<types::ours::Database>()
                .list()
                .await
                .unwrap()
                .len(),
        ),
        "newer" => {
            let pods = client.api::<OlderPod>().list().await.unwrap();
            meter.print(pods.len());
            assert!(
                pods.iter()
                    .all(|pod| pod.unknown_fields() == ["spec.schedulerName"])
            );
        }
        _ => meter.print(gets(PODS, get).await),
    }
}

async fn with_kube(work: &str, options: &[&str]) {
    let client = kube::Client::try_default().await.unwrap();
    let maps = kube::Api::<peer::ConfigMap>::namespaced(client.clone(), "default");
    let get = async || drop(maps.get(SMALL_OBJECT).await.unwrap());
    connect(options, &get).await;
    let (meter, all) = (Meter::start(), Default::default());
    match work {
        "list" => meter.print(
            kube::Api::<peer::Pod>::all(client)
                .list(&all)
                .await
                .unwrap()
                .items
                .len(),
        ),
        "custom" => meter.print(
            kube::Api::<types::peer::Database>::all(client)
                .list(&all)
                .await
                .unwrap()
                .items
                .len(),
        ),
        _ => meter.print(gets(PODS, get).await),
    }
}

pub async fn run(name: &str, options: &[&str]) {
    match name.split_once('-') {
        Some((work, "ours")) => with_ours(work, options).await,
        Some((work, "kube")) => with_kube(work, options).await,
        _ => panic!("no probe is called {name}"),
    }
}
