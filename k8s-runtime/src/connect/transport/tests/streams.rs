//! The fate of single requests and of connections, seen from a server that speaks bare HTTP/2 frames.

use std::io::{self, Read, Write};
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use http::Request;
use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};
use tokio::time::timeout;

use super::peers::{Accepted, accept, config_for, trusted_server};
use super::{PATIENCE, assert_refused, send};
use crate::client::Client;
use crate::connect::config::Config;
use crate::error::ErrorKind;
use crate::testing::fixtures::{get, post, read_head, serve};

const HEADERS: u8 = 1;
const RST_STREAM: u8 = 3;
const SETTINGS: u8 = 4;
const GOAWAY: u8 = 7;
const END_STREAM: u8 = 1;
const END_HEADERS: u8 = 4;
const NO_ERROR: u32 = 0;
const INTERNAL_ERROR: u32 = 2;
const REFUSED_STREAM: u32 = 7;
const CANCEL: u32 = 8;

/// What the server does with a request.
#[derive(Clone, Copy, Debug)]
enum Reply {
    Whole,
    HeadOnly,
    Nothing,
    Reset(u32),
    /// Names the last stream that it may process and a reason, and then ends the connection.
    GoAway(u32, u32),
    /// Says that this request is the last one, and starts to answer it.
    Drain,
}

#[derive(Debug, PartialEq)]
enum Event {
    Request(u32),
    Cancelled(u32),
    Closed,
}

struct Events(UnboundedReceiver<Event>);

impl Events {
    async fn expect(&mut self, event: Event) {
        assert_eq!(timeout(PATIENCE, self.0.recv()).await.unwrap(), Some(event));
    }
}

fn write_frame(
    stream: &mut Accepted,
    kind: u8,
    flags: u8,
    id: u32,
    payload: &[u8],
) -> io::Result<()> {
    let head = [0, 0, payload.len() as u8, kind, flags];
    stream.write_all(&[&head[..], &id.to_be_bytes(), payload].concat())
}

impl Reply {
    fn write(self, stream: &mut Accepted, id: u32) -> io::Result<()> {
        let go_away = |stream: &mut Accepted, last: u32, reason: u32| {
            write_frame(
                stream,
                GOAWAY,
                0,
                0,
                [last, reason].map(u32::to_be_bytes).as_flattened(),
            )
        };
        // `:status: 200` in HPACK's static table.
        let ok = [0x88];
        match self {
            Self::Whole => write_frame(stream, HEADERS, END_HEADERS | END_STREAM, id, &ok),
            Self::HeadOnly => write_frame(stream, HEADERS, END_HEADERS, id, &ok),
            Self::Nothing => Ok(()),
            Self::Reset(reason) => write_frame(stream, RST_STREAM, 0, id, &reason.to_be_bytes()),
            Self::GoAway(last, reason) => {
                go_away(stream, last, reason)?;
                stream.conn.send_close_notify();
                stream.flush()
            }
            Self::Drain => {
                go_away(stream, id, NO_ERROR).and_then(|()| Self::HeadOnly.write(stream, id))
            }
        }
    }
}

/// Gives the replies in order, whichever connections the requests come on.
fn scripted(replies: &[Reply]) -> (Config, Events) {
    let (ca, mut server) = trusted_server();
    server.offers_http2 = true;
    let (settings, replies, served) = (server.settings(), replies.to_vec(), AtomicUsize::new(0));
    let (report, events) = unbounded_channel();
    let address = serve(move |stream| {
        let mut stream = accept(&settings, stream);
        let mut converse = || -> io::Result<()> {
            stream.read_exact(&mut [0; 24])?;
            write_frame(&mut stream, SETTINGS, 0, 0, &[])?;
            loop {
                let mut head = [0; 9];
                stream.read_exact(&mut head)?;
                let mut payload =
                    vec![0; u32::from_be_bytes([0, head[0], head[1], head[2]]) as usize];
                stream.read_exact(&mut payload)?;
                let id = u32::from_be_bytes(head[5..].try_into().unwrap());
                if head[3] == HEADERS {
                    let _ = report.send(Event::Request(id));
                    replies[served.fetch_add(1, SeqCst)].write(&mut stream, id)?;
                } else if head[3] == RST_STREAM && payload == CANCEL.to_be_bytes() {
                    let _ = report.send(Event::Cancelled(id));
                }
            }
        };
        let _ = converse();
        let _ = report.send(Event::Closed);
    });
    (config_for(address).with_ca_pem(ca.pem()), Events(events))
}

#[tokio::test]
async fn a_write_that_the_server_turned_away_had_no_effect_and_is_sent_again() {
    for reply in [
        Reply::Reset(REFUSED_STREAM),
        Reply::GoAway(0, NO_ERROR),
        Reply::GoAway(0, INTERNAL_ERROR),
    ] {
        let (config, _) = scripted(&[reply, reply, Reply::Whole]);
        assert_refused(config.clone(), ErrorKind::Connect, "without processing it").await;
        let client = Client::new(config).unwrap();
        assert_eq!(
            client
                .request(post("/", "body".into()))
                .await
                .unwrap()
                .status(),
            200,
            "{reply:?}"
        );
    }
}

#[tokio::test]
async fn a_write_that_the_server_may_have_processed_is_not() {
    for reply in [
        Reply::Reset(INTERNAL_ERROR),
        Reply::Reset(CANCEL),
        Reply::GoAway(1, NO_ERROR),
        Reply::GoAway(1, INTERNAL_ERROR),
        Reply::GoAway(1, REFUSED_STREAM),
        Reply::GoAway(u32::MAX >> 1, NO_ERROR),
    ] {
        for request in [
            post("/", "body".into()),
            Request::delete("/").body("".into()).unwrap(),
        ] {
            let (config, _) = scripted(&[reply, Reply::Whole]);
            let error = Client::new(config)
                .unwrap()
                .request(request)
                .await
                .unwrap_err();
            assert_eq!(
                (error.kind(), error.may_have_taken_effect()),
                (ErrorKind::Network, true),
                "{reply:?}"
            );
        }
    }
}

#[tokio::test]
async fn a_draining_connection_keeps_its_response_and_gets_no_more_requests() {
    let (config, mut events) = scripted(&[Reply::Drain, Reply::Whole]);
    let client = Client::new(config).unwrap();
    let watch = client.send_once(get("/")).await.unwrap();
    client.send_once(post("/", "body".into())).await.unwrap();
    // Each is the first stream of its connection.
    events.expect(Event::Request(1)).await;
    events.expect(Event::Request(1)).await;
    drop(watch);
    events.expect(Event::Cancelled(1)).await;
    events.expect(Event::Closed).await;
}

#[tokio::test]
async fn dropping_a_call_or_a_body_resets_its_stream_and_dropping_the_client_hangs_up() {
    let (config, mut events) = scripted(&[Reply::Nothing, Reply::HeadOnly]);
    let client = Client::new(config).unwrap();
    tokio::select! {
        answer = client.send_once(get("/")) => panic!("{answer:?}"),
        () = events.expect(Event::Request(1)) => {}
    }
    events.expect(Event::Cancelled(1)).await;
    drop(client.send_once(get("/")).await.unwrap());
    events.expect(Event::Request(3)).await;
    events.expect(Event::Cancelled(3)).await;
    drop(client);
    events.expect(Event::Closed).await;
}

#[tokio::test]
async fn a_response_holds_the_connection_after_its_client_is_gone() {
    let (config, mut events) = scripted(&[Reply::HeadOnly]);
    let mut body = send(config, get("/")).await.unwrap().into_body();
    events.expect(Event::Request(1)).await;
    assert!(timeout(PATIENCE / 200, body.next()).await.is_err());
    drop(body);
    events.expect(Event::Cancelled(1)).await;
    events.expect(Event::Closed).await;
}

#[tokio::test]
async fn dropping_a_call_or_the_client_closes_an_http1_connection() {
    let (report, events) = unbounded_channel();
    let address = serve(move |mut stream| {
        while let Some(head) = read_head(&stream) {
            report.send(Event::Request(0)).unwrap();
            if head.starts_with("GET /answered") {
                stream
                    .write_all(b"HTTP/1.1 204 No Content\r\n\r\n")
                    .unwrap();
            }
        }
        report.send(Event::Closed).unwrap();
    });
    let mut events = Events(events);
    let client = Client::new(Config::new(format!("http://{address}")).unwrap()).unwrap();
    tokio::select! {
        answer = client.send_once(get("/")) => panic!("{answer:?}"),
        () = events.expect(Event::Request(0)) => {}
    }
    events.expect(Event::Closed).await;
    for _ in 0..2 {
        client.send_once(get("/answered")).await.unwrap();
        events.expect(Event::Request(0)).await;
    }
    drop(client);
    events.expect(Event::Closed).await;
}

#[tokio::test]
async fn dropping_the_client_ends_a_handshake() {
    let (report, events) = unbounded_channel();
    let address = serve(move |mut stream| {
        report.send(Event::Request(0)).unwrap();
        let _ = io::copy(&mut stream, &mut io::sink());
        report.send(Event::Closed).unwrap();
    });
    let mut events = Events(events);
    let config = config_for(address)
        .with_insecure_skip_tls_verify(true)
        .with_connect_timeout(PATIENCE * 2);
    tokio::select! {
        answer = send(config, get("/")) => panic!("{answer:?}"),
        () = events.expect(Event::Request(0)) => {}
    }
    events.expect(Event::Closed).await;
}
