//! Tower layers, and services that stand in for a server.

use crate::faults::{busy, found};
use futures_util::stream;
use http_body_util::{BodyExt, Full, Limited};
use k8s_api::Error;
use k8s_api::client::{Body, Config};
use k8s_api::core::v1::ConfigMap;
use k8s_api::deps::bytes::Bytes;
use k8s_api::deps::http::{Request, Response};
use k8s_api::error::ErrorKind;
use k8s_api::prelude::*;
use k8s_tests::mock::{Mock, Reply};
use std::convert::Infallible;
use std::sync::mpsc;
use std::time::Duration;
use tower::timeout::TimeoutLayer;
use tower::util::{MapRequestLayer, MapResponseLayer};

#[tokio::test]
async fn a_layer_sees_each_attempt_but_no_credentials() {
    let mock = Mock::replying([busy(429, "0"), found(), found()]).await;
    let (note, seen) = mpsc::channel();
    let marking = |mark: &'static str| {
        let note = note.clone();
        MapRequestLayer::new(move |mut request: Request<Body>| {
            note.send((
                request.uri().to_string(),
                request.headers().contains_key("authorization"),
            ))
            .unwrap();
            request
                .headers_mut()
                .append("x-mark", mark.parse().unwrap());
            request
        })
    };
    let plain = Client::new(mock.config().with_token("token")).unwrap();
    let layered = plain
        .with_layer(marking("inner"))
        .with_layer(marking("outer"));
    layered
        .core_v1()
        .read_namespaced_config_map("a", "a")
        .await
        .unwrap();

    let expected = ("/api/v1/namespaces/a/configmaps/a".to_owned(), false);
    assert_eq!(Vec::from_iter(seen.try_iter()), vec![expected; 4]);
    let last = mock.take_requests().pop().unwrap();
    assert_eq!(
        Vec::from_iter(last.headers.get_all("x-mark")),
        ["outer", "inner"]
    );
    assert_eq!(last.header("authorization"), Some("Bearer token"));

    plain
        .core_v1()
        .read_namespaced_config_map("a", "a")
        .await
        .unwrap();
    assert_eq!(mock.take_request().header("x-mark"), None);
}

#[tokio::test]
async fn our_errors_keep_their_kind_through_a_layer_and_its_own_get_one() {
    let mock = Mock::replying([Reply::hang_up(), found(), found().after(Duration::MAX)]).await;
    let get_within = |seconds| {
        let client = mock
            .client()
            .with_layer(TimeoutLayer::new(Duration::from_secs_f64(seconds)));
        client.api::<ConfigMap>().namespace("a").get("a")
    };
    get_within(60.0).await.unwrap();
    let error = get_within(0.1).await.unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Service);
    assert!(error.to_string().ends_with("request timed out"), "{error}");
}

#[tokio::test]
async fn a_service_can_stand_in_for_the_server() {
    let server = tower::service_fn(async |request: Request<Body>| {
        let body = match request.uri().query() {
            Some("watch=true") => {
                let pieces = [
                    r#"{"type": "ADDED", "object": {"meta"#,
                    r#"data": {"name": "b"}}}"#,
                ];
                Body::from_stream(stream::iter(
                    pieces.map(|piece| Ok::<_, Error>(piece.into())),
                ))
            }
            _ => {
                assert_eq!(request.uri(), "/api/v1/namespaces/mocked/configmaps");
                request.body().as_bytes().unwrap().clone().into()
            }
        };
        Ok::<_, Infallible>(Response::new(body))
    });
    let config = Config::new("https://cluster.invalid")
        .unwrap()
        .with_namespace("mocked");
    let client = Client::from_service(config.with_token_file("/missing"), server).unwrap();
    let maps = client.api::<ConfigMap>().default_namespace();
    assert_eq!(
        maps.create(&ConfigMap::named("a")).await.unwrap().name(),
        "a"
    );
    let events: Vec<_> = maps.watch().await.unwrap().try_collect().await.unwrap();
    assert_eq!(events[0].object().unwrap().name(), "b");
}

#[tokio::test]
async fn a_body_that_a_layer_wraps_can_be_turned_back() {
    let mock = Mock::replying([found(), found()]).await;
    let get = |client: Client| client.api::<ConfigMap>().namespace("a").get("a");
    let wrapping = MapResponseLayer::new(|response: Response<Body>| {
        response.map(|body| Body::from_http_body(BodyExt::boxed(body)))
    });
    let wrapped = get(mock.client().with_layer(wrapping)).await.unwrap();
    assert_eq!(wrapped, get(mock.client()).await.unwrap());
}

#[tokio::test]
async fn a_foreign_body_may_fail_in_its_own_way() {
    let mock = Mock::replying([found()]).await;
    let limiting = MapResponseLayer::new(|response: Response<Body>| {
        response.map(|body| Body::from_http_body(Limited::new(body, 1)))
    });
    let maps = mock.client().with_layer(limiting).api::<ConfigMap>();
    let error = maps.namespace("a").get("a").await.unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Service, "{error}");

    let mut infallible = Body::from_http_body(Full::new(Bytes::from("a")));
    assert_eq!(infallible.next().await.unwrap().unwrap(), "a");
}
