//! Connections to the real server that break or fall silent.

use k8s_api::client::{Config, Retry};
use k8s_api::core::v1::ConfigMap;
use k8s_api::error::ErrorKind;
use k8s_api::prelude::*;
use k8s_tests::cluster;
use k8s_tests::format::Format;
use k8s_tests::relay::{Fault, Relay};
use std::time::Duration;
use tokio::sync::OnceCell;
use tokio::task::JoinSet;

const COUNT: usize = 30;
const EACH: usize = 100_000;

/// A collection that takes many batches to read, through a relay, on a connection that is open.
async fn large_collection(
    format: Format,
    adjust: impl FnOnce(Config) -> Config,
) -> (Relay, Api<ConfigMap>) {
    static NAMESPACE: OnceCell<String> = OnceCell::const_new();
    let namespace = NAMESPACE
        .get_or_init(|| async {
            let (client, namespace) = cluster::client_and_namespace().await;
            for name in names() {
                let map = ConfigMap::named(name).with_data([("filler", "x".repeat(EACH))]);
                client
                    .api::<ConfigMap>()
                    .namespace(&namespace)
                    .create(&map)
                    .await
                    .unwrap();
            }
            namespace
        })
        .await;
    let relay = Relay::start(cluster::shared().await).await;
    let client = format.client(adjust(relay.config().with_gzip(false)));
    let maps = client.api::<ConfigMap>().namespace(namespace);
    assert_eq!(maps.get("missing").optional().await.unwrap(), None);
    (relay, maps)
}

fn names() -> Vec<String> {
    (0..COUNT)
        .map(|number| format!("map-{number:02}"))
        .collect()
}

fn names_of(maps: impl IntoIterator<Item = ConfigMap>) -> Vec<String> {
    maps.into_iter().map(|map| map.name().to_owned()).collect()
}

#[tokio::test]
async fn a_list_that_is_reset_starts_over() {
    for format in Format::BOTH {
        let (relay, maps) = large_collection(format, |config| config).await;
        relay.plan(Fault::Reset, COUNT * EACH / 2);
        assert_eq!(names_of(maps.list().await.unwrap()), names());
        assert_eq!(relay.connections(), 2);

        // The second page breaks, after the first was handed over.
        relay.plan(Fault::Reset, COUNT * EACH / 2);
        let pages: Vec<_> = maps.list().limit(10).pages().try_collect().await.unwrap();
        assert_eq!(names_of(pages.into_iter().flatten()), names());
        assert_eq!(relay.connections(), 3);
    }
}

#[tokio::test]
async fn items_start_over_only_while_the_caller_has_none_of_the_page() {
    for format in Format::BOTH {
        let (relay, maps) = large_collection(format, |config| config).await;
        relay.plan(Fault::Reset, EACH / 2);
        let all: Vec<_> = maps.list().items().try_collect().await.unwrap();
        assert_eq!((names_of(all), relay.connections()), (names(), 2));

        relay.plan(Fault::Reset, COUNT * EACH / 2);
        let (mut items, mut given) = (maps.list().items(), Vec::new());
        let error = loop {
            match items.next().await.unwrap() {
                Ok(map) => given.push(map),
                Err(error) => break error,
            }
        };
        // A reset can overtake the bytes before it, but not a megabyte of them.
        assert!(!given.is_empty() && names().starts_with(&names_of(given)));
        assert_eq!((error.kind(), relay.connections()), (ErrorKind::Network, 2));
        assert!(items.next().await.is_none());
    }
}

#[tokio::test]
async fn a_list_that_falls_silent_starts_over_on_a_new_connection() {
    let impatient = |config: Config| config.with_dead_connection_timeout(Duration::from_secs(3));
    let (relay, maps) = large_collection(cluster::format(), impatient).await;
    relay.plan(Fault::Silence, COUNT * EACH / 2);
    assert_eq!(names_of(maps.list().await.unwrap()), names());
    assert!(relay.connections() >= 2);

    relay.plan(Fault::Silence, COUNT * EACH / 2);
    let error = maps.list().retry(Retry::never()).await.unwrap_err();
    assert!(error.is_retryable(), "{error}");
}

#[tokio::test]
async fn a_create_whose_answer_is_lost_happens_once() {
    let (admin, namespace) = cluster::client_and_namespace().await;
    let relay = Relay::start(cluster::shared().await).await;
    let maps = cluster::client(relay.config())
        .api::<ConfigMap>()
        .namespace(&namespace);
    assert!(maps.list().await.unwrap().is_empty());

    relay.plan(Fault::Reset, EACH / 2);
    let map = ConfigMap::default()
        .with_metadata(ObjectMeta::default().with_generate_name("once-"))
        .with_data([("filler", "x".repeat(EACH))]);
    let error = maps.create(&map).await.unwrap_err();
    assert!(
        error.may_have_taken_effect() && !error.is_retryable(),
        "{error}"
    );
    let stored = admin
        .api::<ConfigMap>()
        .namespace(&namespace)
        .list()
        .await
        .unwrap();
    assert_eq!((stored.len(), relay.connections()), (1, 1));
}

#[tokio::test]
async fn many_calls_on_a_cold_client_share_one_connection() {
    let relay = Relay::start(cluster::shared().await).await;
    let core = cluster::client(relay.config()).core_v1();
    let calls: JoinSet<_> = (0..64)
        .map(|_| core.read_namespace("default").into_future())
        .collect();
    for namespace in calls.join_all().await {
        assert_eq!(namespace.unwrap().name(), "default");
    }
    assert_eq!(relay.connections(), 1);
}
