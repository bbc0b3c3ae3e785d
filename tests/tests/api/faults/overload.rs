//! Servers and proxies that turn requests away.

use super::{busy, found, maps};
use k8s_api::client::Retry;
use k8s_api::core::v1::{ConfigMap, Pod};
use k8s_api::error::ErrorKind;
use k8s_api::json::{from_value, json};
use k8s_api::policy::v1::{Eviction, PodDisruptionBudget};
use k8s_api::prelude::*;
use k8s_tests::cluster;
use k8s_tests::mock::{Mock, Reply};
use std::time::{Duration, Instant};

#[tokio::test]
async fn a_429_or_503_is_waited_out_even_for_a_write() {
    let create_after = async |code| {
        let mock = Mock::replying([busy(code, "2"), found()]).await;
        let start = Instant::now();
        maps(mock.config())
            .create(&ConfigMap::named("a"))
            .await
            .unwrap();
        assert!(start.elapsed() >= Duration::from_secs(2));
        let requests = mock.take_requests();
        assert_eq!(requests.len(), 2);
        assert_eq!(requests[0].body, requests[1].body);
    };
    tokio::join!(create_after(429), create_after(503));
}

#[tokio::test]
async fn endless_429s_end_with_the_budget() {
    let mock = Mock::start(|_| busy(429, "1")).await;
    let config = mock
        .config()
        .with_retry(Retry::within(Duration::from_secs(3)));
    let error = maps(config).get("a").await.unwrap_err();
    let attempts = mock.take_requests().len();
    assert!((2..=3).contains(&attempts), "{attempts}");
    assert_eq!(
        error.to_string(),
        format!(r#"get configmaps "a/a": come back later (HTTP 429), after {attempts} attempts"#)
    );
}

#[tokio::test]
async fn a_delay_beyond_the_budget_is_an_error_that_carries_it() {
    let hour = Duration::from_secs(3600);
    let dated =
        busy(503, "Fri, 25 Dec 2026 13:00:00 GMT").header("date", "Fri, 25 Dec 2026 12:00:00 GMT");
    for (reply, delay) in [
        (busy(429, "3600"), hour),
        (dated, hour),
        (
            busy(429, "99999999999999999999999"),
            Duration::from_secs(u64::MAX),
        ),
    ] {
        let mock = Mock::replying([reply]).await;
        let error = maps(mock.config()).get("a").await.unwrap_err();
        assert_eq!(
            (error.retry_after(), error.is_retryable()),
            (Some(delay), true)
        );
        mock.take_request();
    }
}

#[tokio::test]
async fn an_eviction_is_repeated_until_its_budget_has_a_verdict() {
    let (client, namespace) = cluster::client_and_namespace().await;
    let pods = client.api::<Pod>().namespace(&namespace);
    let pod = json!({
        "metadata": {"name": "web", "labels": {"app": "web"}},
        "spec": {"containers": [{"name": "web", "image": "web"}]},
    });
    pods.create(&from_value(pod).unwrap()).await.unwrap();
    let running = json!({"status": {"phase": "Running", "conditions": [{"type": "Ready", "status": "True"}]}});
    pods.status()
        .patch("web", Patch::merge(running))
        .await
        .unwrap();
    let budgets = client.api::<PodDisruptionBudget>().namespace(&namespace);
    let budget = json!({"metadata": {"name": "web"}, "spec": {"minAvailable": 1, "selector": {}}});
    budgets.create(&from_value(budget).unwrap()).await.unwrap();

    // The budget has not been worked out yet, so the server asks for another try.
    let spy = k8s_tests::spy::Spy::on(&client);
    let core = spy.client.core_v1();
    let evict = core.create_namespaced_pod_eviction(&namespace, "web", &Eviction::named("web"));
    let evict = tokio::spawn(evict.into_future());
    while spy.take_requests().is_empty() {
        tokio::time::sleep(Duration::from_millis(10)).await;
    }
    let processed =
        json!({"status": {"observedGeneration": 1, "currentHealthy": 1, "desiredHealthy": 1}});
    budgets
        .status()
        .patch("web", Patch::merge(processed))
        .await
        .unwrap();
    let error = evict.await.unwrap().unwrap_err();
    assert_eq!(
        (error.kind(), error.retry_after()),
        (ErrorKind::TooManyRequests, None)
    );
    assert!(
        error
            .to_string()
            .ends_with("disruption budget. (HTTP 429), after 2 attempts"),
        "{error}"
    );
}

#[tokio::test]
async fn a_large_error_page_gives_a_short_error() {
    let page = format!(
        "<html><head><style>{}</style><title>502 Bad Gateway</title></head><body>{}</body></html>",
        "p { color: red }\n".repeat(100),
        "<p>The upstream is down.</p>\n".repeat(3400),
    );
    assert!(page.len() > 96_000);
    let reply = Reply::status(502)
        .header("content-type", "text/html")
        .chunk(page);
    let mock = Mock::replying([reply.clone(), reply, found()]).await;
    let maps = maps(mock.config());
    let text = maps
        .get("a")
        .retry(Retry::never())
        .await
        .unwrap_err()
        .to_string();
    assert!(
        text.starts_with(r#"get configmaps "a/a": <html><head><style>p { color: red } p {"#)
            && text.ends_with("(HTTP 502)"),
        "{text}"
    );
    assert!(text.len() < 400 && !text.contains('\n'), "{text}");

    maps.get("a").await.unwrap();
}
