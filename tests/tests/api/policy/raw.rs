//! Requests that are sent as they are.

use crate::faults::busy;
use k8s_api::core::v1::ConfigMap;
use k8s_api::deps::http::Request;
use k8s_api::error::ErrorKind;
use k8s_api::json::{self, json};
use k8s_api::prelude::*;
use k8s_tests::cluster;
use k8s_tests::mock::{Mock, Reply};

#[tokio::test]
async fn the_status_headers_and_body_come_back_whatever_they_are() {
    let (client, namespace) = cluster::client_and_namespace().await;
    let maps = format!("/api/v1/namespaces/{namespace}/configmaps");
    let create = || {
        Request::post(&maps)
            .body(json!({"metadata": {"name": "a"}}).to_string())
            .unwrap()
    };
    let response = client.request(create()).await.unwrap();
    assert_eq!(response.status(), 201);
    assert!(response.headers().contains_key("audit-id"));
    assert_eq!(
        json::from_slice::<ConfigMap>(response.body())
            .unwrap()
            .name(),
        "a"
    );
    assert_eq!(client.request(create()).await.unwrap().status(), 409);

    let watch = Request::get(format!("{maps}?watch=true")).body("").unwrap();
    let mut response = client.request(watch).chunks().await.unwrap();
    let first = response.body_mut().try_next().await.unwrap().unwrap();
    assert!(first.starts_with(br#"{"type":"ADDED""#));
}

#[tokio::test]
async fn it_keeps_its_query_and_follows_the_retry_policy() {
    let mock = Mock::replying([
        busy(429, "0"),
        Reply::status(418).chunk("tea"),
        busy(429, "3600"),
    ])
    .await;
    let send = || {
        mock.client()
            .request(Request::put("/a%2Fb?x=%3B+&y").body("{}").unwrap())
    };
    let response = send().query("z", "1 2").await.unwrap();
    assert_eq!(
        (response.status().as_u16(), &response.body()[..]),
        (418, &b"tea"[..])
    );
    assert_eq!(
        mock.take_requests()[1].line(),
        "PUT /a%2Fb?z=1%202&x=%3B+&y"
    );
    assert_eq!(send().await.unwrap().headers()["retry-after"], "3600");
}

#[tokio::test]
async fn it_cannot_take_the_credentials_to_another_server() {
    let (mock, other) = (Mock::replying([]).await, Mock::replying([]).await);
    let request = Request::get(format!("{}/api", other.config().server()))
        .body("")
        .unwrap();
    let error = mock.client().request(request).await.unwrap_err();
    assert_eq!(error.kind(), ErrorKind::InvalidRequest);
    assert!(mock.take_requests().is_empty() && other.take_requests().is_empty());
}
