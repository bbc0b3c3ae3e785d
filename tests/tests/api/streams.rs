//! What logs, exec, port-forward and proxy do without a node, and faults that a node cannot produce.

use crate::operators::assert_fails;
use futures_util::{SinkExt, stream};
use k8s_api::Error;
use k8s_api::client::{Body, Config};
use k8s_api::core::v1::Pod;
use k8s_api::deps::bytes::Bytes;
use k8s_api::deps::http::{Method, Response};
use k8s_api::error::ErrorKind::{self, Forbidden, InvalidRequest, Network, NotFound, Protocol};
use k8s_api::prelude::*;
use k8s_tests::cluster::{self, client_and_namespace};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use tokio::net::TcpListener;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::handshake::server;

fn answering(answer: impl Fn() -> Response<Body> + Clone + Send + Sync + 'static) -> Api<Pod> {
    let service = tower::service_fn(move |_| std::future::ready(Ok::<_, Error>(answer())));
    let client = Client::from_service(Config::new("https://cluster.invalid").unwrap(), service);
    client.unwrap().api::<Pod>().namespace("ns")
}

/// Accepts one WebSocket with `protocol`, sends these messages, and closes it in good order.
pub async fn sending(protocol: &'static str, messages: Vec<Message>) -> Api<Pod> {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let config = Config::new(format!("http://{}", listener.local_addr().unwrap())).unwrap();
    tokio::spawn(async move {
        let choose = |_: &server::Request, mut response: server::Response| {
            (response.headers_mut()).insert("sec-websocket-protocol", protocol.parse().unwrap());
            Ok(response)
        };
        let (socket, _) = listener.accept().await.unwrap();
        let mut socket = tokio_tungstenite::accept_hdr_async(socket, choose).await?;
        socket
            .send_all(&mut stream::iter(messages.into_iter().map(Ok)))
            .await?;
        socket.close(None).await
    });
    Client::new(config).unwrap().api::<Pod>().namespace("ns")
}

#[tokio::test]
async fn a_missing_pod_or_right_is_an_ordinary_error() {
    let (client, namespace) = client_and_namespace().await;
    let stranger = cluster::client(cluster::shared().await.anonymous_config());
    let local = tempfile::tempdir().unwrap();
    for (client, kind) in [(client, NotFound), (stranger, Forbidden)] {
        let pods = client.api::<Pod>().namespace(&namespace);
        let name = format!("\"{namespace}/a\"");
        assert_fails(pods.logs("a").lines().await, kind, &name);
        assert_fails(pods.exec("a", ["true"]).await, kind, &name);
        assert_fails(pods.attach("a").await, kind, &name);
        assert_fails(pods.port_forward("a", 80).await, kind, &name);
        assert_fails(pods.copy_from("a", "/tmp", &local).await, kind, &name);
        assert_fails(pods.copy_to("a", &local, "/tmp").await, kind, &name);
        assert_fails(pods.proxy(Method::GET, "a", "/").await, kind, &name);
        assert_fails(
            pods.proxy(Method::GET, "a", "/").chunks().await,
            kind,
            &name,
        );
    }
}

#[tokio::test]
async fn what_cannot_work_is_not_sent() {
    let pods = answering(|| panic!("it was sent"));
    assert_fails(
        pods.exec("a", [""; 0]).await,
        InvalidRequest,
        "command is empty",
    );
    assert_fails(pods.exec("a/b", ["ls"]).await, InvalidRequest, "name");
    assert_fails(
        pods.attach("a").stdout(false).stderr(false).await,
        InvalidRequest,
        "at least one",
    );
    assert_fails(
        pods.port_forward("a", 0).listen(0).await,
        InvalidRequest,
        "65535",
    );
    assert_fails(pods.copy_from("a", "", ".").await, InvalidRequest, "empty");
    assert_fails(pods.copy_to("a", "", "/tmp").await, InvalidRequest, "empty");
    assert_fails(
        pods.proxy(Method::GET, "a", "/../exec").await,
        InvalidRequest,
        "..",
    );
    let request = pods
        .proxy(Method::GET, "https:a:8443", "/b c?d#e")
        .to_request()
        .unwrap();
    assert_eq!(
        request.uri(),
        "/api/v1/namespaces/ns/pods/https:a:8443/proxy/b%20c%3Fd%23e"
    );
}

#[tokio::test]
async fn only_a_status_ends_an_exec_well() {
    let binary = |bytes: &'static [u8]| Message::Binary(bytes.into());
    for (last, kind, text) in [
        (binary(b"\x01cut"), Network, "before the server said how"),
        (binary(b"\x03{\"stat"), Protocol, "not readable"),
        (binary(b"\x03{}"), ErrorKind::InternalError, "no message"),
        (Message::text("1b3V0"), Protocol, "sent text"),
        (Message::binary(vec![1; 5 << 20]), Network, "too long"),
    ] {
        let messages = vec![binary(b"\x03"), binary(b""), binary(b"\x09new"), last];
        let pods = sending("v5.channel.k8s.io", messages).await;
        assert_fails(pods.exec("a", ["ls"]).await, kind, text);
    }
    let pods = sending("channel.k8s.io", vec![]).await;
    assert_fails(pods.exec("a", ["ls"]).await, Protocol, "not offered");
    let pods = answering(Response::default);
    assert_fails(pods.exec("a", ["ls"]).await, Protocol, "no WebSocket");
}

#[tokio::test]
async fn lines_do_not_depend_on_how_the_bytes_arrive() {
    const MIB: usize = 1 << 20;
    let (full, over) = ("a".repeat(MIB), format!("a{}", "é".repeat(MIB / 2)));
    let log = Bytes::from(format!("é\r\n\n{full}\r\n{over}\nx\ry\nlast"));
    let expected = ["é", "", &full, &over[..MIB - 1], "é", "x\ry", "last"];
    for size in [3, MIB + 6, log.len()] {
        let log = log.clone();
        let pods = answering(move || {
            let pieces = Vec::from_iter(log.chunks(size).map(|piece| Ok(log.slice_ref(piece))));
            Response::new(Body::from_stream(stream::iter(pieces)))
        });
        let lines: Vec<String> = pods
            .logs("a")
            .lines()
            .await
            .unwrap()
            .try_collect()
            .await
            .unwrap();
        assert!(lines == expected, "{size}");
    }

    let pods = answering(|| {
        let pieces = [Ok("half".into()), Err(Error::new(Network, "cut"))];
        Response::new(Body::from_stream(stream::iter(pieces)))
    });
    let mut lines = pods.logs("a").lines().await.unwrap();
    assert_eq!(lines.try_next().await.unwrap().unwrap(), "half");
    assert_fails(lines.try_next().await, Network, "cut");
}

#[tokio::test(start_paused = true)]
async fn a_streamed_body_is_not_sent_twice() {
    let attempts = Arc::new(AtomicUsize::new(0));
    let counter = attempts.clone();
    let pods = answering(move || {
        counter.fetch_add(1, Relaxed);
        let status = r#"{"kind":"Status","apiVersion":"v1","status":"Failure","code":429}"#;
        Response::builder().status(429).body(status.into()).unwrap()
    });
    let call = pods.proxy(Method::PUT, "a", "/");
    let streamed = call.clone().body(Body::from_reader(&b"once"[..]));
    assert_fails(streamed.await, ErrorKind::TooManyRequests, "");
    assert_eq!(attempts.load(Relaxed), 1);
    assert_fails(
        call.body("again").await,
        ErrorKind::TooManyRequests,
        "attempts",
    );
}
