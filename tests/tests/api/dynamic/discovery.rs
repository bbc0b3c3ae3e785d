use crate::manifests::crd;
use k8s_api::DynamicObject;
use k8s_api::client::Discovery;
use k8s_api::error::ErrorKind;
use k8s_api::json::json;
use k8s_api::prelude::*;
use k8s_api::{core::v1::Pod, meta::ApiResource};
use k8s_tests::cluster::{shared, start};
use k8s_tests::mock::{Mock, Reply};
use std::collections::HashSet;
use std::time::{Duration, Instant};

/// A server that is not offered the aggregated form answers in the older one.
async fn legacy(client: &Client) -> Discovery {
    let call = client
        .discover()
        .refresh(true)
        .header("accept", "application/json");
    call.group_timeout(Duration::from_secs(60)).await.unwrap()
}

#[tokio::test]
async fn names_resolve_as_in_kubectl() {
    let client = shared().await.client();
    let rival = crd("rival.test", "Deployment", |spec| {
        spec["names"]["shortNames"] = json!(["po", "rv"])
    });
    client.install_crd(&rival).await.unwrap();
    for discovery in [client.discover().await.unwrap(), legacy(&client).await] {
        for (name, expected) in [
            ("po", "pods"),
            ("Pod", "pods"),
            ("pods.v1.", "pods"),
            ("events", "events"),
            ("events.events.k8s.io", "events.v1.events.k8s.io"),
            ("DEPLOYMENT", "deployments.v1.apps"),
            ("deploy.v1.apps", "deployments.v1.apps"),
            ("Deployment.rival.test", "deployments.v1.rival.test"),
            ("po.rival.test", "deployments.v1.rival.test"),
            ("rv", "deployments.v1.rival.test"),
            ("hpa", "horizontalpodautoscalers.v2.autoscaling"),
            (
                "hpa.v1.autoscaling",
                "horizontalpodautoscalers.v1.autoscaling",
            ),
            ("sc.storage", "storageclasses.v1.storage.k8s.io"),
        ] {
            assert_eq!(
                discovery.resolve(name).unwrap().to_string(),
                expected,
                "{name}"
            );
        }
        for name in ["", "pods/log", "pods.apps", "deployments.v9.apps"] {
            assert_eq!(
                discovery.resolve(name).unwrap_err().kind(),
                ErrorKind::NotServed
            );
        }
        let moved = discovery
            .resolve_kind("batch/v1beta1", "CronJob")
            .unwrap_err();
        assert!(
            moved.to_string().ends_with("it has one in batch/v1"),
            "{moved}"
        );
        let autoscalers = discovery
            .preferred()
            .filter(|resource| resource.group() == "autoscaling");
        assert_eq!(autoscalers.count(), 1);
    }
    let maps = client
        .dynamic(&client.resolve("cm").await.unwrap())
        .default_namespace();
    let error = maps.scale().get("a").await.unwrap_err();
    assert!(
        error
            .to_string()
            .ends_with("ConfigMap has no scale subresource")
    );
}

#[tokio::test]
async fn an_api_that_is_down_is_named_at_once_and_spoils_nothing_else() {
    let cluster = start(&[]).await;
    let client = cluster.client();
    // There is no such Service, so the server has no address to dial.
    let mut dead = DynamicObject::new("apiregistration.k8s.io/v1", "APIService", "v1.dead.test");
    dead.content_mut()["spec"] = json!({
        "group": "dead.test", "version": "v1", "groupPriorityMinimum": 100, "versionPriority": 100,
        "service": {"namespace": "default", "name": "absent"},
    });
    let services = client.dynamic(&client.resolve("apiservices").await.unwrap());
    services.create(&dead).await.unwrap();
    let began = Instant::now();
    while client
        .discover()
        .refresh(true)
        .await
        .unwrap()
        .failures()
        .count()
        == 0
    {
        assert!(began.elapsed() < Duration::from_secs(60));
        tokio::time::sleep(Duration::from_millis(100)).await;
    }

    let forms = [client.discover().await.unwrap(), legacy(&client).await];
    for discovery in &forms {
        let failures: Vec<_> = discovery.failures().collect();
        let [("dead.test/v1", error)] = failures[..] else {
            panic!("{failures:?}");
        };
        assert_eq!(error.kind(), ErrorKind::ServiceUnavailable);
        assert!(!error.to_string().contains("attempts"), "{error}");
        let by_kind = discovery.resolve_kind("dead.test/v1", "Ghost").unwrap_err();
        assert_eq!(by_kind.kind(), ErrorKind::ServiceUnavailable);
        assert!(
            discovery
                .resolve("ghosts")
                .unwrap_err()
                .to_string()
                .contains("dead.test/v1")
        );
    }
    let [aggregated, legacy] = forms
        .each_ref()
        .map(|form| form.resources().collect::<HashSet<_>>());
    assert!(aggregated.len() > 50);
    assert_eq!(aggregated.symmetric_difference(&legacy).next(), None);
}

async fn server_with_a_silent_group() -> Mock {
    Mock::start(|request| match request.uri.path() {
        "/api" => Reply::json(200, &json!({"versions": ["v1"]})),
        "/apis" => Reply::json(
            200,
            &json!({"groups": [{"versions": [{"groupVersion": "silent.test/v1"}]}]}),
        ),
        "/api/v1" => Reply::json(
            200,
            &json!({"resources": [{"name": "pods", "kind": "Pod"}]}),
        ),
        _ => Reply::status(200).stall(),
    })
    .await
}

#[tokio::test]
async fn a_silent_group_has_a_time_limit_and_clones_share_one_reading() {
    let mock = server_with_a_silent_group().await;
    let client = mock.client();
    let discover = || {
        client
            .clone()
            .discover()
            .refresh(false)
            .group_timeout(Duration::from_secs(1))
    };
    let (first, second) = tokio::join!(discover(), discover());
    for discovery in [first.unwrap(), second.unwrap()] {
        let (failed, error) = discovery.failures().next().unwrap();
        assert_eq!(
            (failed, error.kind()),
            ("silent.test/v1", ErrorKind::Timeout)
        );
    }
    assert_eq!(client.resolve("pod").await.unwrap().plural(), "pods");
    assert_eq!(mock.take_requests().len(), 4);
}

#[tokio::test]
async fn a_miss_asks_the_server_again() {
    let cluster = shared().await;
    let [client, installer] = [(); 2].map(|()| Client::new(cluster.config()).unwrap());
    assert_eq!(
        client.resolve("latecomers").await.unwrap_err().kind(),
        ErrorKind::NotServed
    );
    installer
        .install_crd(&crd("late.test", "Latecomer", |_| {}))
        .await
        .unwrap();
    assert!(
        client
            .discover()
            .refresh(false)
            .await
            .unwrap()
            .resolve("latecomers")
            .is_err()
    );
    let resource = client
        .resolve_kind("late.test/v1", "Latecomer")
        .await
        .unwrap();
    assert_eq!(resource.plural(), "latecomers");
}

#[tokio::test]
async fn discover_lists_a_crd_that_someone_else_has_since_installed() {
    let cluster = shared().await;
    let [client, installer] = [(); 2].map(|()| Client::new(cluster.config()).unwrap());
    assert!(
        client
            .discover()
            .await
            .unwrap()
            .resolve("strangers")
            .is_err()
    );
    let crd = crd("late.test", "Stranger", |_| {});
    installer.install_crd(&crd).await.unwrap();
    assert!(
        client
            .discover()
            .await
            .unwrap()
            .resolve("strangers")
            .is_ok()
    );
}

#[tokio::test]
async fn a_discovered_resource_equals_the_declared_one() {
    let client = shared().await.client();
    let declared = HashSet::from([ApiResource::of::<Pod>()]);
    assert!(declared.contains(&client.resolve("po").await.unwrap()));
    assert!(!declared.contains(&client.resolve("svc").await.unwrap()));
}
