//! A scripted server without sockets, so that the default limits can run on a paused clock.

use super::follower::{Asked, Requests, received};
use futures_util::{StreamExt, stream};
use k8s_api::Error;
use k8s_api::client::{Body, Config};
use k8s_api::core::v1::ConfigMap;
use k8s_api::deps::http::Response;
use k8s_api::error::ErrorKind;
use k8s_api::json::{Value, json};
use k8s_api::prelude::*;
use std::sync::{Arc, Mutex};

pub type Answer = Result<Response<Body>, Error>;

pub fn serve(
    mut answer: impl FnMut(Asked) -> Answer + Send + 'static,
) -> (Api<ConfigMap>, Requests) {
    serve_checks_too(move |asked| match asked {
        // For no version that a test uses, so it says nothing about any.
        Asked::Check => page([], u32::MAX, None),
        asked => answer(asked),
    })
}

pub fn serve_checks_too(
    answer: impl FnMut(Asked) -> Answer + Send + 'static,
) -> (Api<ConfigMap>, Requests) {
    let answer = Arc::new(Mutex::new(answer));
    let service = tower::service_fn(move |request| {
        std::future::ready(answer.lock().unwrap()(Asked::by(&received(&request))))
    });
    let config = Config::new("https://cluster.invalid").unwrap();
    let (client, requests) = Requests::of(Client::from_service(config, service).unwrap());
    (client.api::<ConfigMap>().namespace("ns"), requests)
}

/// Expects these requests in this order. Later ones get a silent watch.
pub fn in_order<const N: usize>(script: [(Asked, Answer); N]) -> (Api<ConfigMap>, Requests) {
    let mut script = script.into_iter();
    serve(move |asked| match script.next() {
        Some((expected, answer)) => {
            assert_eq!(asked, expected);
            answer
        }
        None => open([]),
    })
}

pub fn map(name: &str, version: u32) -> Value {
    let metadata = json!({"namespace": "ns", "name": name, "uid": name, "resourceVersion": version.to_string()});
    json!({"metadata": metadata})
}

pub fn added(name: &str, version: u32) -> Value {
    json!({"type": "ADDED", "object": map(name, version)})
}

pub fn bookmark(version: u32) -> Value {
    json!({"type": "BOOKMARK", "object": {"metadata": {"resourceVersion": version.to_string()}}})
}

pub fn end_of_list(version: u32) -> Value {
    let mut event = bookmark(version);
    event["object"]["metadata"]["annotations"] = json!({"k8s.io/initial-events-end": "true"});
    event
}

pub fn status(code: u16, reason: &str) -> Value {
    json!({"apiVersion": "v1", "kind": "Status", "status": "Failure", "code": code, "reason": reason, "message": "refused"})
}

pub fn failed(status: Value) -> Value {
    json!({"type": "ERROR", "object": status})
}

fn lines(events: &[Value]) -> String {
    events.iter().map(|event| format!("{event}\n")).collect()
}

/// A watch that ends after these events.
pub fn closed<const N: usize>(events: [Value; N]) -> Answer {
    Ok(Response::new(lines(&events).into()))
}

/// A watch that is silent after these events.
pub fn open<const N: usize>(events: [Value; N]) -> Answer {
    let chunks = stream::iter([Ok(lines(&events).into())]).chain(stream::pending());
    Ok(Response::new(Body::from_stream(chunks)))
}

/// A watch that repeats an event each second.
pub fn repeating(event: Value) -> Answer {
    let chunks = stream::repeat(lines(&[event])).then(async |line| {
        tokio::time::sleep(std::time::Duration::from_secs(1)).await;
        Ok(line.into())
    });
    Ok(Response::new(Body::from_stream(chunks)))
}

pub fn page<const N: usize>(items: [Value; N], version: u32, token: Option<&str>) -> Answer {
    let metadata = json!({"resourceVersion": version.to_string(), "continue": token});
    closed([json!({"metadata": metadata, "items": items.as_slice()})])
}

pub fn refused(status: Value) -> Answer {
    let response = Response::builder().status(status["code"].as_u64().unwrap() as u16);
    Ok(response.body(status.to_string().into()).unwrap())
}

pub fn unreachable() -> Answer {
    Err(Error::new(ErrorKind::Connect, "connection refused"))
}

pub fn last_version(requests: &Requests) -> String {
    let last = requests.all().pop().unwrap();
    last.parameter("resourceVersion").unwrap_or_default()
}
