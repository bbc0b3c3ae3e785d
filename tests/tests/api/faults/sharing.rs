//! What some calls on a connection must not do to the others.

use k8s_api::client::Retry;
use k8s_api::core::v1::ConfigMap;
use k8s_api::error::ErrorKind;
use k8s_api::prelude::*;
use k8s_tests::cluster::{self, client_and_namespace};
use k8s_tests::relay::Relay;
use std::time::Duration;
use tokio::time::timeout;

const SOON: Duration = Duration::from_secs(30);

#[tokio::test]
async fn watches_past_the_server_s_stream_limit_get_another_connection() {
    let server = cluster::start(&["--http2-max-streams-per-connection=50"]).await;
    let relay = Relay::start(&server).await;
    let maps = cluster::client(relay.config())
        .api::<ConfigMap>()
        .namespace("default");
    let caches = Vec::from_iter((0..60).map(|_| maps.watcher().cache()));
    for cache in &caches {
        cache.wait_until_synced(SOON).await.unwrap();
    }
    maps.create(&ConfigMap::named("a"))
        .timeout(SOON)
        .await
        .unwrap();
    crate::watches::follower::eventually(
        || caches.iter().filter(|cache| cache.len() == 1).count(),
        60,
    )
    .await;
    assert_eq!(relay.connections(), 2);
    server.stop().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn late_answers_to_calls_that_were_given_up_fail_no_other() {
    let (_, namespace) = client_and_namespace().await;
    let relay = Relay::start(cluster::shared().await).await;
    let maps = cluster::client(relay.config())
        .api::<ConfigMap>()
        .namespace(namespace);
    let mut bystander = maps.watch().await.unwrap();
    for _ in 0..30 {
        // Each round puts the answers off further, so that all come at the end.
        relay.delay_answers(Duration::from_secs(2));
        let get = || maps.get("none").retry(Retry::never()).into_future();
        let calls = (0..90).map(|_| timeout(Duration::from_millis(400), get()));
        let outcomes = futures_util::future::join_all(calls).await;
        assert!(outcomes.iter().all(Result::is_err));
    }
    maps.create(&ConfigMap::named("a")).await.unwrap();
    assert!(
        timeout(SOON, bystander.try_next())
            .await
            .unwrap()
            .unwrap()
            .is_some()
    );
    assert_eq!(relay.connections(), 1);
}

#[tokio::test]
async fn headers_that_a_server_would_hang_up_on_are_not_sent() {
    let (_, namespace) = client_and_namespace().await;
    let relay = Relay::start(cluster::shared().await).await;
    let maps = cluster::client(relay.config())
        .api::<ConfigMap>()
        .namespace(namespace);
    let with_header = |bytes| maps.list().header("x-large", &"x".repeat(bytes));
    with_header(1_040_000).await.unwrap();
    let error = with_header(1_100_000).await.unwrap_err();
    assert_eq!(error.kind(), ErrorKind::InvalidRequest, "{error}");
    maps.list().await.unwrap();
    assert_eq!(relay.connections(), 1);
}
