//! Shared connections, against the real server behind a relay.

use std::future::poll_fn;
use std::io::{Read, Write};
use std::net::{Shutdown, TcpStream};
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use http::header::{CONNECTION, UPGRADE};
use http::{StatusCode, Version};
use tokio::runtime::Builder;
use tokio::task::JoinSet;
use tokio::time::timeout;

use super::PATIENCE;
use crate::client::Client;
use crate::connect::config::Config;
use crate::connect::transport::{Transport, lock};
use crate::error::ErrorKind;
use crate::testing::fixtures::{call, get, read_all, serve, shared_cluster};

const QUIET_WATCH: &str = "/api/v1/namespaces/quiet/configmaps?watch=true";

/// Passes bytes between clients and the shared cluster.
#[derive(Default)]
struct Relay {
    accepted: Mutex<Vec<TcpStream>>,
    /// This many of the first connections lose whatever is sent on them.
    silenced: AtomicUsize,
}

impl Relay {
    async fn start() -> (Arc<Self>, Config) {
        let mut config = shared_cluster().await.config();
        let upstream = config.server().trim_start_matches("https://").to_owned();
        let relay = Arc::new(Self::default());
        let shared = relay.clone();
        let address = serve(move |client| {
            let server = TcpStream::connect(&upstream).unwrap();
            let index = {
                let mut accepted = lock(&shared.accepted);
                accepted.push(client.try_clone().unwrap());
                accepted.len() - 1
            };
            thread::scope(|scope| {
                scope.spawn(|| shared.copy(index, &client, &server));
                shared.copy(index, &server, &client);
            });
        });
        config.connection.server = Config::new(format!("https://{address}"))
            .unwrap()
            .connection
            .server;
        (relay, config)
    }

    fn copy(&self, index: usize, mut from: &TcpStream, mut to: &TcpStream) {
        let mut buffer = [0; 16 << 10];
        while let Ok(length @ 1..) = from.read(&mut buffer) {
            if index >= self.silenced.load(SeqCst) && to.write_all(&buffer[..length]).is_err() {
                break;
            }
        }
        let _ = to.shutdown(Shutdown::Both);
    }

    fn connections(&self) -> usize {
        lock(&self.accepted).len()
    }
}

async fn assert_works(client: &Client) {
    let (status, _) = timeout(PATIENCE, call(client, get("/version")))
        .await
        .unwrap();
    assert_eq!(status, StatusCode::OK);
}

#[tokio::test(flavor = "multi_thread")]
async fn cold_calls_share_one_connection() {
    let (relay, config) = Relay::start().await;
    let client = Client::new(config).unwrap();
    let mut calls = JoinSet::new();
    for _ in 0..64 {
        let client = client.clone();
        calls.spawn(async move { client.send_once(get("/version")).await.unwrap().version() });
    }
    assert_eq!(calls.join_all().await, [Version::HTTP_2; 64]);
    assert_eq!(relay.connections(), 1);
}

#[tokio::test]
async fn cold_calls_share_one_failure() {
    let (relay, config) = Relay::start().await;
    relay.silenced.store(usize::MAX, SeqCst);
    let client = Client::new(config.with_connect_timeout(Duration::from_secs(1))).unwrap();
    let mut calls = JoinSet::new();
    for _ in 0..64 {
        let client = client.clone();
        calls.spawn(async move { client.send_once(get("/version")).await.unwrap_err() });
    }
    for error in calls.join_all().await {
        assert_eq!(
            (error.kind(), error.may_have_taken_effect()),
            (ErrorKind::Timeout, false)
        );
    }
    assert_eq!(relay.connections(), 1);
}

#[tokio::test]
async fn many_watches_spill_into_a_second_connection_and_dropped_ones_do_not() {
    let (relay, config) = Relay::start().await;
    let client = Client::new(config).unwrap();
    for _ in 0..110 {
        client.send_once(get(QUIET_WATCH)).await.unwrap();
    }
    assert_eq!(relay.connections(), 1);
    let mut watches = Vec::new();
    for _ in 0..110 {
        watches.push(client.send_once(get(QUIET_WATCH)).await.unwrap());
    }
    assert_eq!(relay.connections(), 2);
}

#[tokio::test]
async fn pings_tell_a_dead_connection_from_a_quiet_one() {
    let (relay, config) = Relay::start().await;
    assert!(config.connection.dead_connection_timeout < Duration::from_secs(30));
    let limit = Duration::from_secs(4);
    let client = Client::new(config.with_dead_connection_timeout(limit)).unwrap();
    let mut watch = client
        .send_once(get(QUIET_WATCH))
        .await
        .unwrap()
        .into_body();
    assert!(
        timeout(limit * 3 / 2, poll_fn(|cx| watch.poll_chunk(cx)))
            .await
            .is_err()
    );

    relay.silenced.store(1, SeqCst);
    let error = timeout(limit * 3 / 2, read_all(watch))
        .await
        .unwrap()
        .unwrap_err();
    assert_eq!(
        (error.kind(), error.may_have_taken_effect()),
        (ErrorKind::Network, true)
    );
    assert!(
        error.to_string().contains("did not answer a ping"),
        "{error}"
    );
    assert_works(&client).await;
    assert_eq!(relay.connections(), 2);
}

#[tokio::test]
async fn a_cut_connection_fails_its_watch_and_is_replaced() {
    let (relay, config) = Relay::start().await;
    let client = Client::new(config).unwrap();
    let watch = client
        .send_once(get(QUIET_WATCH))
        .await
        .unwrap()
        .into_body();
    lock(&relay.accepted)[0].shutdown(Shutdown::Both).unwrap();
    assert_eq!(
        read_all(watch).await.unwrap_err().kind(),
        ErrorKind::Network
    );
    assert_works(&client).await;
}

#[tokio::test]
async fn an_upgrade_leaves_the_shared_connection_alone() {
    let (relay, config) = Relay::start().await;
    let client = Client::new(config).unwrap();
    assert_works(&client).await;
    let mut request = get(QUIET_WATCH);
    for (name, value) in [
        (CONNECTION, "Upgrade"),
        (UPGRADE, "websocket"),
        (http::header::ORIGIN, "https://localhost"),
        (http::header::SEC_WEBSOCKET_VERSION, "13"),
        (http::header::SEC_WEBSOCKET_KEY, "MDEyMzQ1Njc4OWFiY2RlZg=="),
    ] {
        request.headers_mut().insert(name, value.parse().unwrap());
    }
    let response = client.send_once(request).await.unwrap();
    assert_eq!(response.status(), StatusCode::SWITCHING_PROTOCOLS);
    let _socket = hyper::upgrade::on(response).await.unwrap();
    assert_works(&client).await;
    assert_eq!(relay.connections(), 2);
}

#[tokio::test]
async fn the_headers_of_an_http1_connection_are_left_out() {
    let mut request = get("/version");
    for (name, value) in [
        ("connection", "keep-alive, x-hop"),
        ("keep-alive", "5"),
        ("te", "gzip"),
        ("x-hop", ""),
    ] {
        request.headers_mut().insert(name, value.parse().unwrap());
    }
    let response = shared_cluster()
        .await
        .client()
        .send_once(request)
        .await
        .unwrap();
    assert_eq!(
        (response.status(), response.version()),
        (StatusCode::OK, Version::HTTP_2)
    );
}

#[test]
fn a_client_outlives_and_ignores_other_runtimes() {
    let runtime = || Builder::new_current_thread().enable_all().build().unwrap();
    let (first, second) = (runtime(), runtime());
    let client = Client::new(first.block_on(shared_cluster()).config()).unwrap();
    first.block_on(assert_works(&client));

    // The first runtime still exists, but nothing is driving it.
    second.block_on(assert_works(&client));
    let mut watch = second
        .block_on(client.send_once(get(QUIET_WATCH)))
        .unwrap()
        .into_body();
    drop(first);
    second.block_on(async {
        assert_works(&client).await;
        assert!(
            timeout(
                Duration::from_millis(100),
                poll_fn(|cx| watch.poll_chunk(cx))
            )
            .await
            .is_err()
        );
    });

    drop(second);
    runtime().block_on(assert_works(&client));
}

#[test]
fn the_pools_of_finished_runtimes_are_forgotten() {
    let runtime = || Builder::new_current_thread().enable_all().build().unwrap();
    let config = runtime().block_on(shared_cluster()).config();
    let transport = Transport::new(&config.connection).unwrap();
    for _ in 0..3 {
        runtime()
            .block_on(transport.send(get("/version").map(Into::into).into(), None))
            .unwrap();
    }
    assert_eq!(lock(&transport.pools).len(), 1);
}
