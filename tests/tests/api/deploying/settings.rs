//! How the requests of a call of many are sent.

use super::{BRIEFLY, assert_fails, manifest, map, object};
use crate::manifests::crd;
use k8s_api::client::{Body, HttpService, Retry};
use k8s_api::controller::Recorder;
use k8s_api::core::v1::ConfigMap;
use k8s_api::deps::http::{Method, Request};
use k8s_api::json::json;
use k8s_api::{Error, ErrorKind, prelude::*};
use k8s_tests::cluster::shared;
use k8s_tests::mock::{Mock, Reply};
use std::sync::{Arc, Mutex};
use tower::{ServiceExt, layer::layer_fn, service_fn};

fn event(client: &Client) -> k8s_api::controller::RecordCall {
    let mut about = ConfigMap::named("a");
    about.metadata.namespace = Some("default".to_owned());
    Recorder::new(client, "acme.io/test").normal(&about, "Synced", "all is well")
}

#[tokio::test]
async fn each_takes_a_timeout() {
    let server = Mock::start(|_| Reply::status(200).stall()).await;
    let (client, one, crd) = (
        server.client(),
        manifest(&[map("a", "1")]),
        crd("a.test", "A", |_| {}),
    );
    let results = tokio::join!(
        async {
            client
                .apply_manifest(&one)
                .timeout(BRIEFLY)
                .await
                .into_result()
                .map(drop)
        },
        async {
            client
                .delete_manifest(&one)
                .timeout(BRIEFLY)
                .await
                .into_result()
                .map(drop)
        },
        async { client.install_crd(&crd).timeout(BRIEFLY).await.map(drop) },
        event(&client).timeout(BRIEFLY).into_future(),
    );
    for result in <[_; 4]>::from(results) {
        assert_fails(result, ErrorKind::Timeout, &["700ms"]);
    }
}

#[tokio::test]
async fn each_takes_a_retry_policy() {
    let server =
        Mock::start(|_| Reply::failure(429, "TooManyRequests", "busy").header("retry-after", "1"))
            .await;
    let client = server.client();
    let apply = client.apply_manifest(&manifest(&[map("a", "1")]));
    assert_eq!(
        apply
            .retry(Retry::never())
            .await
            .into_result()
            .unwrap_err()
            .code(),
        Some(429)
    );
    let install = client.install_crd(&crd("a.test", "A", |_| {}));
    assert_eq!(
        install.retry(Retry::never()).await.unwrap_err().code(),
        Some(429)
    );
    assert_eq!(
        event(&client)
            .retry(Retry::never())
            .await
            .unwrap_err()
            .code(),
        Some(429)
    );
    let mut lines = Vec::from_iter(server.take_requests().iter().map(|it| it.line()));
    let sent = lines.len();
    lines.sort();
    lines.dedup();
    assert_eq!(lines.len(), sent, "{lines:?}");
}

#[tokio::test]
async fn only_neighbours_of_one_kind_are_sent_together() -> Result<(), Error> {
    let sandbox = shared().await.sandbox().await?;
    let steps = Arc::new(Mutex::new(String::new()));
    let client = sandbox.client().with_layer(layer_fn(|inner: HttpService| {
        let steps = steps.clone();
        service_fn(move |request: Request<Body>| {
            let (inner, steps) = (inner.clone(), steps.clone());
            async move {
                let is_write = request.method() != Method::GET;
                let letter = if request.uri().path().contains("secrets") {
                    's'
                } else {
                    'm'
                };
                steps
                    .lock()
                    .unwrap()
                    .extend(is_write.then_some(letter.to_ascii_uppercase()));
                let response = inner.oneshot(request).await;
                steps.lock().unwrap().extend(is_write.then_some(letter));
                response
            }
        })
    }));
    let secret = object("v1", "Secret", "c", json!({}));
    let all = manifest(&[
        map("a", "1"),
        map("b", "1"),
        secret,
        map("d", "1"),
        map("e", "1"),
        map("f", "1"),
    ]);
    client.apply_manifest(&all).await.into_result()?;
    // A capital is a request, and a small letter an answer.
    assert_eq!(*steps.lock().unwrap(), "MMmmSsMMMmmm");
    Ok(())
}

#[tokio::test]
async fn many_objects_are_read_with_one_list() -> Result<(), Error> {
    let sandbox = shared().await.sandbox().await?;
    let spy = k8s_tests::spy::Spy::on(&sandbox.client());
    let maps = |count: u8, first: &str| {
        manifest(&Vec::from_iter((0..count).map(|it| {
            map(&format!("a{it}"), if it == 0 { first } else { "1" })
        })))
    };
    spy.client
        .apply_manifest(&maps(39, "1"))
        .await
        .into_result()?;
    spy.take_requests();
    let summary = super::summary(&spy.client.apply_manifest(&maps(40, "2")).await);
    assert!(
        summary.starts_with("a0 Configured, ") && summary.ends_with("a39 Created"),
        "{summary}"
    );
    assert_eq!(summary.matches("Unchanged").count(), 38);
    let is_read = |line: &&String| line.starts_with("GET") && line.contains("configmaps");
    assert_eq!(spy.take_requests().iter().filter(is_read).count(), 1);
    Ok(())
}
