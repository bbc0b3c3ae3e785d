//! Servers that stop answering, over HTTP/1.1, which has no pings.

use super::{found, maps};
use k8s_api::client::Retry;
use k8s_api::core::v1::ConfigMap;
use k8s_api::error::ErrorKind;
use k8s_api::json::json;
use k8s_api::prelude::*;
use k8s_tests::mock::{Mock, Reply};
use std::time::Duration;
use tokio::io::AsyncReadExt;
use tokio::net::TcpListener;

const SHORT: Duration = Duration::from_millis(500);

#[tokio::test]
async fn a_request_that_is_never_answered_times_out() {
    let never = || found().after(Duration::MAX);
    let mock = Mock::replying([never(), never(), found()]).await;
    let maps = maps(mock.config().with_response_timeout(SHORT));
    let error = maps.create(&ConfigMap::named("a")).await.unwrap_err();
    assert_eq!(
        (error.kind(), error.may_have_taken_effect()),
        (ErrorKind::Timeout, true)
    );
    mock.take_request();

    maps.get("a").await.unwrap();
    assert!(mock.take_requests().len() >= 2);
}

#[tokio::test]
async fn a_body_that_stops_is_given_up_on() {
    let stalled = || {
        Reply::status(200)
            .chunk(r#"{"items": [{"metadata": {"name": "stale"}},"#)
            .stall()
    };
    let whole = Reply::json(200, &json!({"items": [{"metadata": {"name": "fresh"}}]}));
    let mock = Mock::replying([stalled(), stalled(), whole]).await;
    let maps = maps(mock.config().with_dead_connection_timeout(SHORT));
    let error = maps.list().retry(Retry::never()).await.unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Timeout);
    assert_eq!(
        maps.list().await.unwrap().items,
        [ConfigMap::named("fresh")]
    );
}

#[tokio::test]
async fn a_refusal_whose_body_stops_is_still_that_refusal() {
    let mock = Mock::replying([Reply::status(403).chunk("{").stall()]).await;
    let maps = maps(mock.config().with_dead_connection_timeout(SHORT));
    assert_eq!(
        maps.get("a").await.unwrap_err().kind(),
        ErrorKind::Forbidden
    );
}

#[tokio::test]
async fn a_watch_may_not_be_silent_past_its_own_timeout() {
    let mock = Mock::replying([Reply::status(200).stall()]).await;
    let maps = maps(mock.config().with_dead_connection_timeout(SHORT));
    let mut events = maps.watch().timeout_seconds(1).await.unwrap();
    assert_eq!(
        events.try_next().await.unwrap_err().kind(),
        ErrorKind::Timeout
    );
}

#[tokio::test]
async fn dropping_a_call_closes_its_connection() {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    let maps = maps(k8s_api::client::Config::new(url).unwrap());
    let call = tokio::spawn(maps.get("a").into_future());
    let (mut socket, _) = listener.accept().await.unwrap();
    assert_eq!(socket.read_u8().await.unwrap(), b'G');

    call.abort();
    let mut rest = String::new();
    let closed = tokio::time::timeout(Duration::from_secs(30), socket.read_to_string(&mut rest));
    closed.await.unwrap().unwrap();
    assert!(
        rest.starts_with("ET /api/v1/namespaces/a/configmaps/a "),
        "{rest}"
    );
}
