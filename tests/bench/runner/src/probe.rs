//! One measurement in a fresh process, which prints the objects read, CPU seconds and live heap bytes.
//!
//! Each client has its default settings, and has connected before the clock starts.

use crate::PODS;
use crate::measure::{cpu_seconds, live_heap};
use crate::older::OlderPod;
use futures_util::{StreamExt, stream};
use k8s_api::core::v1 as ours;
use k8s_api::prelude::*;
use k8s_openapi::api::core::v1 as peer;

pub const SMALL_OBJECT: &str = "small";
const AT_ONCE: usize = 64;

async fn measure<T>(work: impl Future<Output = T>, count: impl Fn(&T) -> usize) {
    let (heap, cpu) = (live_heap(), cpu_seconds());
    let held = work.await;
    let cpu = cpu_seconds() - cpu;
    println!(
        "{} {cpu} {}",
        count(&held),
        live_heap().saturating_sub(heap)
    );
}

async fn many_gets(get: impl AsyncFn()) {
    measure(
        stream::iter(0..PODS)
            .map(|_| get())
            .buffer_unordered(AT_ONCE)
            .count(),
        |count| *count,
    )
    .await;
}

pub async fn run(name: &str) {
    match name.split_once('-') {
        Some((work, "ours")) => {
            let client = Client::infer().await.unwrap();
            let maps = client.api::<ours::ConfigMap>().namespace("default");
            let get = async || drop(maps.get(SMALL_OBJECT).await.unwrap());
            get().await;
            match work {
                "list" => {
                    measure(
                        async { client.api::<ours::Pod>().list().await.unwrap() },
                        |list| list.len(),
                    )
                    .await
                }
                "newer" => {
                    let pods = async { client.api::<OlderPod>().list().await.unwrap() };
                    let is_whole = |pod: &&OlderPod| pod.unknown_fields() == ["spec.schedulerName"];
                    measure(pods, |list| list.iter().filter(is_whole).count()).await
                }
                _ => many_gets(get).await,
            }
        }
        Some((work, "kube")) => {
            let client = kube::Client::try_default().await.unwrap();
            let maps = kube::Api::<peer::ConfigMap>::namespaced(client.clone(), "default");
            let get = async || drop(maps.get(SMALL_OBJECT).await.unwrap());
            get().await;
            let pods = kube::Api::<peer::Pod>::all(client);
            match work {
                "list" => {
                    measure(
                        async { pods.list(&Default::default()).await.unwrap() },
                        |list| list.items.len(),
                    )
                    .await
                }
                _ => many_gets(get).await,
            }
        }
        _ => panic!("no probe is called {name}"),
    }
}
