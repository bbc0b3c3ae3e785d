//! HTTP/1.1 and its faults, which the real server cannot be made to show.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, mpsc};
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use bytes::Bytes;
use http::Request;

use super::peers::{accept, config_for, trusted_server};
use super::send;
use crate::client::Client;
use crate::connect::config::Config;
use crate::connect::transport::Transport;
use crate::error::ErrorKind;
use crate::testing::fixtures::{get, read_all, read_head, serve};

fn plain(handle: impl Fn(TcpStream) + Send + Sync + 'static) -> Config {
    Config::new(format!("http://{}", serve(handle))).unwrap()
}

/// Answers each request with its own head.
fn echo(mut stream: impl Read + Write) {
    while let Some(head) = read_head(&mut stream) {
        let response = format!(
            "HTTP/1.1 200 OK\r\ncontent-length: {}\r\n\r\n{head}",
            head.len()
        );
        stream.write_all(response.as_bytes()).unwrap();
    }
}

async fn fetch(client: &Client, path: &str) -> String {
    let response = client.send_once(get(path)).await.unwrap();
    String::from_utf8(read_all(response.into_body()).await.unwrap()).unwrap()
}

#[tokio::test]
async fn the_request_gets_prefix_host_and_token() {
    let address = serve(echo);
    let config = Config::new(format!("http://{address}/gate/way/"))
        .unwrap()
        .with_token("t");
    let head = fetch(&Client::new(config).unwrap(), "/api/a%2Fb?x=%3B").await;
    let expected = format!(
        "GET /gate/way/api/a%2Fb?x=%3B HTTP/1.1\r\nauthorization: Bearer t\r\nhost: {address}\r\n\r\n"
    );
    assert_eq!(head, expected);
}

#[tokio::test]
async fn a_tls_server_without_http2_gets_one_reused_connection() {
    let (ca, server) = trusted_server();
    let tls = server.settings();
    let connections = Arc::new(AtomicUsize::new(0));
    let counter = connections.clone();
    let address = serve(move |stream| {
        counter.fetch_add(1, SeqCst);
        echo(accept(&tls, stream));
    });
    let client = Client::new(config_for(address).with_ca_pem(ca.pem())).unwrap();
    for _ in 0..5 {
        assert!(fetch(&client, "/a").await.starts_with("GET /a HTTP/1.1"));
    }
    assert_eq!(connections.load(SeqCst), 1);
}

#[tokio::test]
async fn an_idle_connection_that_the_server_closed_is_not_used() {
    let config = plain(|mut stream| {
        read_head(&stream);
        stream
            .write_all(b"HTTP/1.1 200 OK\r\ncontent-length: 2\r\n\r\nok")
            .unwrap();
    });
    let transport = Transport::new(&config.connection).unwrap();
    for _ in 0..2 {
        let response = transport
            .send(Box::new(get("/").map(Into::into)), None)
            .await
            .unwrap();
        assert_eq!(read_all(response.into_body()).await.unwrap(), b"ok");
        while transport.pool(None).unwrap().has_open_connection() {
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
    }
}

#[tokio::test]
async fn a_refused_connection_has_sent_nothing() {
    // Bound, so that the port is ours, but not listening.
    let socket = tokio::net::TcpSocket::new_v4().unwrap();
    socket.bind("127.0.0.1:0".parse().unwrap()).unwrap();
    let url = format!("http://{}", socket.local_addr().unwrap());
    let error = send(Config::new(&url).unwrap(), get("/"))
        .await
        .unwrap_err();
    assert_eq!(
        (error.kind(), error.may_have_taken_effect()),
        (ErrorKind::Connect, false)
    );
    let text = error.to_string();
    assert!(text.contains(&url) && text.contains("refused"), "{text}");
}

#[tokio::test]
async fn an_unanswered_request_is_sent_once_and_may_have_taken_effect() {
    let (seen, requests) = mpsc::channel();
    let config = plain(move |stream| seen.send(read_head(&stream)).unwrap());
    let error = send(config, Request::post("/").body(Bytes::new()).unwrap())
        .await
        .unwrap_err();
    assert_eq!(
        (error.kind(), error.may_have_taken_effect()),
        (ErrorKind::Network, true)
    );
    assert_eq!(requests.try_iter().count(), 1);
}

#[tokio::test]
async fn a_short_body_is_an_error() {
    let config = plain(|mut stream| {
        read_head(&stream);
        stream
            .write_all(b"HTTP/1.1 200 OK\r\ncontent-length: 9\r\n\r\nshort")
            .unwrap();
    });
    let body = send(config, get("/")).await.unwrap().into_body();
    assert_eq!(read_all(body).await.unwrap_err().kind(), ErrorKind::Network);
}

#[tokio::test(flavor = "multi_thread")]
async fn dropping_a_body_hangs_up() {
    let (report, hung_up) = mpsc::channel();
    let client = Client::new(plain(move |mut stream| {
        read_head(&stream);
        stream
            .write_all(b"HTTP/1.1 200 OK\r\ntransfer-encoding: chunked\r\n\r\n")
            .unwrap();
        report.send(read_head(&stream)).unwrap();
    }))
    .unwrap();
    drop(client.send_once(get("/")).await.unwrap());
    assert_eq!(hung_up.recv_timeout(Duration::from_secs(30)), Ok(None));
}

#[test]
fn sending_outside_a_runtime_is_an_error() {
    let sending = std::pin::pin!(send(plain(echo), get("/")));
    let Poll::Ready(Err(error)) = sending.poll(&mut Context::from_waker(Waker::noop())) else {
        panic!("expected an error at once");
    };
    assert!(error.to_string().contains("tokio runtime"));
}
