//! Leases as a server would send them, in either format.

use k8s_api::client::Config;
use k8s_api::coordination::v1::Lease;
use k8s_api::error::ErrorKind;
use k8s_api::json;
use k8s_api::prelude::*;
use k8s_api::{Error, List};
use k8s_tests::format::Format;
use k8s_tests::mock::Reply;
use std::fmt::Debug;
use std::time::Duration;

pub fn lease(name: &str, padding: usize) -> Lease {
    let mut lease = Lease::named(name);
    lease.spec_mut().holder_identity = Some("é".repeat(padding / 2));
    lease
}

pub fn leases(config: Config) -> Api<Lease> {
    Client::new(config)
        .unwrap()
        .api::<Lease>()
        .namespace("default")
}

pub fn object(format: Format, object: &impl Object) -> Vec<u8> {
    match format {
        Format::Json => json::to_vec(object).unwrap(),
        Format::Protobuf => object.to_protobuf().unwrap(),
    }
}

pub fn list<K: Kind>(format: Format, items: &[K]) -> Vec<u8> {
    let list = List {
        items: items.to_vec(),
        ..Default::default()
    };
    object(format, &list)
}

/// A watch event, without its newline or its length.
pub fn event(format: Format, change: &str, changed: &impl Object) -> Vec<u8> {
    let changed = object(format, changed);
    match format {
        Format::Json => [
            format!(r#"{{"type":"{change}","object":"#).as_bytes(),
            &changed,
            b"}",
        ]
        .concat(),
        Format::Protobuf => [field(1, change.as_bytes()), field(2, &field(1, &changed))].concat(),
    }
}

pub fn framed(format: Format, event: &[u8]) -> Vec<u8> {
    match format {
        Format::Json => [event, b"\n"].concat(),
        Format::Protobuf => [&u32::try_from(event.len()).unwrap().to_be_bytes(), event].concat(),
    }
}

pub fn added(format: Format, object: &impl Object) -> Vec<u8> {
    framed(format, &event(format, "ADDED", object))
}

fn field(number: u8, content: &[u8]) -> Vec<u8> {
    let (mut bytes, mut length) = (vec![number << 3 | 2], content.len());
    while length >= 0x80 {
        bytes.push(length as u8 | 0x80);
        length >>= 7;
    }
    bytes.push(length as u8);
    bytes.extend(content);
    bytes
}

pub fn head(format: Format, code: u16) -> Reply {
    let content_type = match format {
        Format::Json => "application/json",
        Format::Protobuf => "application/vnd.kubernetes.protobuf",
    };
    Reply::status(code).header("content-type", content_type)
}

/// A success whose body comes in pieces of that many bytes.
pub fn in_pieces(format: Format, body: &[u8], size: usize) -> Reply {
    body.chunks(size).fold(head(format, 200), |reply, piece| {
        reply.chunk(piece.to_vec())
    })
}

pub fn whole(format: Format, body: &[u8]) -> Reply {
    in_pieces(format, body, usize::MAX)
}

/// Fails where waiting for a stalled body's end would leave the test hanging.
pub async fn without_the_end<T>(call: impl IntoFuture<Output = T>) -> T {
    tokio::time::timeout(Duration::from_secs(60), call)
        .await
        .expect("the client waits for the end of the body")
}

#[track_caller]
pub fn assert_fails<T: Debug>(outcome: Result<T, Error>, kind: ErrorKind, text: &str) -> Error {
    let error = outcome.unwrap_err();
    assert!(
        error.kind() == kind && error.to_string().contains(text),
        "expected {kind:?} with {text:?}, not {error:?}"
    );
    error
}
