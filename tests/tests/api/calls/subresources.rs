//! Status, scale, eviction, tokens and logs.

use super::objects::{assert_fails, deployment, fresh, object, pod};
use super::widget::{WidgetStatus, widget, widgets};
use k8s_api::apps::v1::{Deployment, DeploymentStatus};
use k8s_api::authentication::v1::TokenRequest;
use k8s_api::core::v1::{Binding, ObjectReference, Pod};
use k8s_api::error::{CreateError, ErrorKind, GetError};
use k8s_api::json::json;
use k8s_api::policy::v1::Eviction;
use k8s_api::prelude::*;
use k8s_tests::cluster::client_and_namespace;
use std::time::Duration;

#[tokio::test]
async fn a_status_is_written_through_its_subresource_only() {
    let (widgets, _) = widgets().await;
    let status = |replicas| WidgetStatus::default().with_replicas(replicas);
    let created = widgets
        .create(&widget("a", 1).with_status(status(9)))
        .await
        .unwrap();
    assert_eq!(created.status, None);

    let mut changed = created.with_status(status(1));
    changed.spec.replicas = 9;
    let replaced = widgets.status().replace(&changed).await.unwrap();
    assert_eq!((replaced.spec.replicas, replaced.status()), (1, &status(1)));
    assert_fails(
        widgets.status().replace(&changed).await,
        ErrorKind::Conflict,
    );

    assert_eq!(
        widgets
            .status()
            .patch("a", Patch::merge(json!({"status": {"replicas": 2}})))
            .await
            .unwrap()
            .status(),
        &status(2)
    );
    assert_eq!(
        widgets
            .status()
            .modify("a", |widget| widget.status = Some(status(3)))
            .await
            .unwrap()
            .status(),
        &status(3)
    );
    assert_eq!(
        widgets
            .modify("a", |widget| widget.status = Some(status(9)))
            .await
            .unwrap()
            .status(),
        &status(3)
    );
    assert_eq!(
        widgets.status().get("a").await.unwrap().status(),
        &status(3)
    );
}

#[tokio::test]
async fn a_status_can_be_applied_by_itself() {
    let deployments = fresh::<Deployment>().await;
    let created = deployments.create(&deployment("web")).await.unwrap();
    let status = DeploymentStatus::default().with_replicas(2);
    let applied = deployments
        .status()
        .apply(&Deployment::named("web").with_status(status.clone()))
        .await
        .unwrap();
    assert_eq!(
        (applied.spec(), applied.status()),
        (created.spec(), &status)
    );
}

#[tokio::test]
async fn a_scale_goes_to_zero_and_back() {
    let deployments = fresh::<Deployment>().await;
    deployments.create(&deployment("web")).await.unwrap();
    let stale = deployments.scale().get("web").await.unwrap();
    assert_eq!(
        (stale.spec().replicas, stale.status().selector.as_deref()),
        (Some(1), Some("app=web"))
    );

    // The server leaves a zero out.
    let mut scale = deployments.scale().set("web", 0).await.unwrap();
    assert_eq!(scale.spec().replicas, None);
    assert_eq!(
        deployments.get("web").await.unwrap().spec().replicas,
        Some(0)
    );

    scale.spec_mut().replicas = Some(3);
    assert_eq!(
        deployments
            .scale()
            .replace(&scale)
            .await
            .unwrap()
            .spec()
            .replicas,
        Some(3)
    );
    assert_fails(
        deployments.scale().replace(&stale).await,
        ErrorKind::Conflict,
    );
    assert_eq!(
        deployments.get("web").await.unwrap().spec().replicas,
        Some(3)
    );
}

#[tokio::test]
async fn a_custom_resource_scales() {
    let (widgets, _) = widgets().await;
    widgets.create(&widget("a", 1)).await.unwrap();
    assert_eq!(
        widgets.scale().set("a", 5).await.unwrap().spec().replicas,
        Some(5)
    );
    assert_eq!(widgets.get("a").await.unwrap().spec.replicas, 5);
}

#[tokio::test]
async fn an_eviction_that_a_budget_blocks_says_when_to_try_again() {
    let (client, namespace) = client_and_namespace().await;
    let pods = client.api::<Pod>().namespace(&namespace);
    pods.create(&pod("a")).await.unwrap();
    // Budgets do not protect a pending pod.
    let ready = json!({"type": "Ready", "status": "True"});
    let running = json!({"status": {"phase": "Running", "conditions": [ready]}});
    pods.status()
        .patch("a", Patch::merge(running))
        .await
        .unwrap();
    let budget = object("all", json!({"spec": {"minAvailable": 1, "selector": {}}}));
    client
        .policy_v1()
        .create_namespaced_pod_disruption_budget(&namespace, &budget)
        .await
        .unwrap();

    let eviction =
        client
            .core_v1()
            .create_namespaced_pod_eviction(&namespace, "a", &Eviction::named("a"));
    let error = assert_fails(
        eviction.retry(k8s_api::client::Retry::never()).await,
        ErrorKind::TooManyRequests,
    );
    assert_eq!(error.retry_after(), Some(Duration::from_secs(10)));
    assert!(error.is_retryable() && !error.may_have_taken_effect());
    assert_eq!(
        pods.get("a").await.unwrap().metadata.deletion_timestamp,
        None
    );
}

#[tokio::test]
async fn the_subresources_of_a_missing_object_are_not_found() {
    let (client, namespace) = client_and_namespace().await;
    let core = client.core_v1();
    let binding = Binding::named("a").with_target(ObjectReference::default().with_name("node"));
    let creates = [
        core.create_namespaced_pod_eviction(&namespace, "a", &Eviction::named("a"))
            .await
            .map(drop),
        core.create_namespaced_pod_binding(&namespace, "a", &binding)
            .await
            .map(drop),
        core.create_namespaced_service_account_token(&namespace, "a", &TokenRequest::default())
            .await
            .map(drop),
    ];
    for outcome in creates {
        assert!(
            matches!(outcome, Err(CreateError::NotFound(_))),
            "{outcome:?}"
        );
    }
    let log = core.read_namespaced_pod_log(&namespace, "a").await;
    assert!(matches!(log, Err(GetError::NotFound(_))), "{log:?}");
    assert_eq!(
        client
            .api::<Deployment>()
            .namespace(&namespace)
            .scale()
            .get("a")
            .optional()
            .await
            .unwrap(),
        None
    );
}

#[tokio::test]
async fn the_log_of_a_pod_without_a_node_is_empty() {
    let (client, namespace) = client_and_namespace().await;
    client
        .core_v1()
        .create_namespaced_pod(&namespace, &pod("a"))
        .await
        .unwrap();
    let log = client
        .core_v1()
        .read_namespaced_pod_log(&namespace, "a")
        .tail_lines(5);
    assert_eq!(log.clone().await.unwrap(), "");
    assert_eq!(log.chunks().await.unwrap().try_next().await.unwrap(), None);
}
