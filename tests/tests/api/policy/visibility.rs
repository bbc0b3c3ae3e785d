//! Warnings and spans.

use crate::faults::{busy, found, maps};
use k8s_api::client::Warning;
use k8s_api::core::v1::ConfigMap;
use k8s_api::json::{from_value, json};
use k8s_api::prelude::*;
use k8s_tests::cluster;
use k8s_tests::logs::Logs;
use k8s_tests::mock::{Mock, Reply};
use std::sync::mpsc::{self, Receiver};

fn handler() -> (impl Fn(&Warning) + Send + Sync, Receiver<String>) {
    let (send, texts) = mpsc::channel();
    (
        move |warning: &Warning| send.send(warning.text().to_owned()).unwrap(),
        texts,
    )
}

#[tokio::test]
async fn a_warning_goes_to_the_calls_handler_the_clients_or_the_log() {
    let (client, namespace) = cluster::client_and_namespace().await;
    let map: ConfigMap =
        from_value(json!({"metadata": {"name": "a"}, "bo,gus": 1, "other": 2})).unwrap();
    let create = |client: &Client| {
        client
            .api::<ConfigMap>()
            .namespace(&namespace)
            .create(&map)
            .dry_run()
    };
    let expected = [r#"unknown field "bo,gus""#, r#"unknown field "other""#];
    let logs = Logs::capture();

    let ((of_client, for_client), (of_call, for_call)) = (handler(), handler());
    let handled = cluster::client(client.config().clone().with_warning_handler(of_client));
    create(&handled).on_warning(of_call).await.unwrap();
    create(&handled).await.unwrap();
    assert_eq!(Vec::from_iter(for_call.try_iter()), expected);
    assert_eq!(Vec::from_iter(for_client.try_iter()), expected);
    assert!(!logs.of_this_thread().contains("WARN k8s_api"));

    create(&client).await.unwrap();
    let line = format!(
        r#"WARN k8s_api message=create configmaps "{namespace}/a": {}"#,
        expected[0]
    );
    assert!(logs.of_this_thread().contains(&line));
}

#[tokio::test]
async fn one_header_may_hold_several_warnings_and_a_refusal_has_them_too() {
    let refusal = Reply::failure(403, "Forbidden", "no")
        .header("warning", r#"299 - "one, \"two\"", 110 cache "stale", 299 host:80 "a\\b" "Fri, 25 Dec 2026 12:00:00 GMT",299 - "é""#)
        .header("warning", r#"299 - "", 299 - "kept", 299 - "never closed"#)
        .header("warning", "299");
    let (mock, (handle, texts)) = (Mock::replying([refusal]).await, handler());
    maps(mock.config())
        .get("a")
        .on_warning(handle)
        .await
        .unwrap_err();
    assert_eq!(
        Vec::from_iter(texts.try_iter()),
        [r#"one, "two""#, r"a\b", "é", "kept"]
    );
}

#[tokio::test]
async fn a_request_has_one_span_for_all_its_attempts() {
    let mock = Mock::replying([busy(429, "0"), found(), Reply::status(403)]).await;
    let logs = Logs::capture();
    maps(mock.config())
        .get("a")
        .query("token", "hunter2")
        .await
        .unwrap();
    let text = logs.of_this_thread();
    let ours: Vec<&str> = text
        .lines()
        .filter(|line| line.starts_with("span k8s_api") || line.starts_with("field"))
        .collect();
    assert_eq!(
        ours,
        [
            r#"span k8s_api request call=get configmaps "a/a" otel.kind="client" http.request.method=GET url.path="/api/v1/namespaces/a/configmaps/a""#,
            "field http.response.status_code=429",
            "field http.request.resend_count=1",
            "field http.response.status_code=200",
        ]
    );
    assert!(
        text.contains("DEBUG k8s_api message=trying again") && !text.contains("hunter2"),
        "{text}"
    );

    maps(mock.config()).get("a").await.unwrap_err();
    assert!(logs.of_this_thread().contains("field error.type=Forbidden"));
}
