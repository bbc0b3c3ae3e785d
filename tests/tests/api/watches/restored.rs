//! A server whose etcd was restored, and whose versions have since passed the watcher's.

use super::follower::{Asked, cached, eventually, follow};
use super::script::{
    added, closed, end_of_list, map, open, page, refused, serve, serve_checks_too, status,
    unreachable,
};
use k8s_api::client::HttpService;
use k8s_api::core::v1::{ConfigMap, Secret};
use k8s_api::json::json;
use k8s_api::prelude::*;
use k8s_tests::cluster;
use k8s_tests::lag::{Lag, Watches};
use std::sync::{Arc, Mutex};
use std::time::Duration;
use tokio::time::{Instant, sleep_until};
use tower::{ServiceExt, layer::layer_fn, service_fn};

/// What a watcher that has seen `a` at 4 and then `last` at 9 reports, once `at_nine` is what the server had then.
async fn after_an_outage(
    last: &'static str,
    at_nine: fn() -> super::script::Answer,
) -> Vec<String> {
    let (mut lists, back) = (0, Instant::now() + Duration::from_secs(90));
    let (maps, _) = serve_checks_too(move |asked| match asked {
        Asked::StreamingList if std::mem::replace(&mut lists, 1) == 0 => closed([
            added("a", 4),
            end_of_list(5),
            json!({"type": last, "object": map("a", 9)}),
        ]),
        Asked::StreamingList => open([
            added("a", 4),
            added("missed", 7),
            end_of_list(20),
            added("end", 21),
        ]),
        Asked::Watch if Instant::now() < back => unreachable(),
        Asked::Watch => open([added("end", 21)]),
        _ => at_nine(),
    });
    let mut follower = follow(maps.watcher().changes());
    follower.sync().await;
    follower.next().await;
    follower.interruption().await;
    sleep_until(back).await;
    follower.until("added end").await
}

#[tokio::test(start_paused = true)]
async fn a_history_that_differs_is_listed_and_one_that_is_the_same_is_resumed() {
    assert_eq!(
        after_an_outage("MODIFIED", || page([map("a", 9)], 9, None)).await,
        [""; 0]
    );
    assert_eq!(
        after_an_outage("DELETED", || page([], 9, None)).await,
        [""; 0]
    );
    let relisted = |a| ["syncing", a, "added missed", "synced"];
    assert_eq!(
        after_an_outage("MODIFIED", || page([map("a", 4)], 9, None)).await,
        relisted("modified a")
    );
    assert_eq!(
        after_an_outage("MODIFIED", || page([], 9, None)).await,
        relisted("modified a")
    );
    assert_eq!(
        after_an_outage("DELETED", || page([map("a", 4)], 9, None)).await,
        relisted("added a")
    );
    // Compacted, so nobody can tell.
    assert_eq!(
        after_an_outage("MODIFIED", || refused(status(410, "Expired"))).await,
        relisted("modified a")
    );
}

/// Another new cluster stands for the backup, since its versions begin where the first one's did.
#[tokio::test]
async fn a_cache_drops_what_a_real_server_no_longer_has() {
    let (lost, restored) = tokio::join!(cluster::start(&[]), cluster::start(&[]));
    let route = Arc::new(Mutex::new(None));
    let lead_to = |client: Client| {
        client.with_layer(layer_fn(|server: HttpService| {
            *route.lock().unwrap() = Some(server);
            let route = route.clone();
            service_fn(move |request| route.lock().unwrap().clone().unwrap().oneshot(request))
        }))
    };
    let (lag, client) = Lag::of("configmaps", &lead_to(lost.client()));
    let maps = client.api::<ConfigMap>().namespace("default");
    let cache = maps.watcher().cache();
    for number in 0..30 {
        maps.create(&ConfigMap::named(format!("ghost-{number}")))
            .await
            .unwrap();
    }
    eventually(|| cache.len(), 30).await;

    lag.set(Watches::Down);
    eventually(|| cache.error().is_some(), true).await;
    drop(lead_to(restored.client()));
    maps.create(&ConfigMap::named("missed")).await.unwrap();
    let secrets = client.api::<Secret>().namespace("default");
    for number in 0..100 {
        secrets
            .create(&Secret::named(format!("other-{number}")))
            .await
            .unwrap();
    }
    lag.set(Watches::Prompt);
    eventually(|| cached(&cache), ["missed"]).await;
    tokio::join!(lost.stop(), restored.stop());
}

#[tokio::test(start_paused = true)]
async fn a_malformed_shard_selector_ends_the_stream() {
    let mut refusal = status(500, "");
    refusal["message"] = "invalid shard selector: syntax error".into();
    let (maps, requests) = serve(move |_| refused(refusal.clone()));
    let mut changes = maps.watcher().shard_selector("shardRange(").changes();
    let error = loop {
        if let Err(error) = changes.try_next().await {
            break error;
        }
        assert!(requests.all().len() < 3);
    };
    assert!(
        error.to_string().contains("invalid shard selector"),
        "{error}"
    );
}
