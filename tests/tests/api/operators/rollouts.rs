use super::link::Link;
use super::waits::{assert_waits_for, set_status};
use super::{LONG, assert_fails, eventually};
use k8s_api::apps::v1::{DaemonSet, Deployment, StatefulSet};
use k8s_api::error::ErrorKind::WaitFailed;
use k8s_api::json::{self, Value, json};
use k8s_api::meta::{HasStatus, Namespaced};
use k8s_api::prelude::*;
use k8s_tests::cluster::client_and_namespace;

/// A workload named `a`, which has three replicas if its kind has any.
async fn workload<K: Resource<Scope = Namespaced>>() -> Api<K> {
    let (client, namespace) = client_and_namespace().await;
    let mut spec = json!({
        "selector": {"matchLabels": {"app": "a"}},
        "template": {
            "metadata": {"labels": {"app": "a"}},
            "spec": {"containers": [{"name": "a", "image": "a"}]},
        },
    });
    if K::KIND != "DaemonSet" {
        spec["replicas"] = json!(3);
    }
    let object = json::from_value(json!({"metadata": {"name": "a"}, "spec": spec})).unwrap();
    let api = client.api::<K>().namespace(namespace);
    api.create(&object).await.unwrap();
    api
}

async fn set_spec<K: Resource>(api: &Api<K>, spec: Value) {
    api.patch("a", Patch::merge(json!({ "spec": spec })))
        .await
        .unwrap();
}

/// Lays each status over the last. The wait is then for that text, or over if there is none.
async fn assert_steps<K: HasStatus, const N: usize>(api: &Api<K>, steps: [(Value, &str); N])
where
    Api<K>: RolloutExt<K>,
{
    for (status, awaited) in steps {
        set_status(api, "a", status).await;
        match awaited {
            "" => drop(api.wait_for_rollout("a", LONG).await.unwrap()),
            _ => assert_waits_for(awaited, |limit| api.wait_for_rollout("a", limit)).await,
        }
    }
}

#[tokio::test]
async fn a_deployment_is_not_done_on_the_status_of_its_last_spec() {
    let api = workload::<Deployment>().await;
    let whole = json!({"observedGeneration": 1, "replicas": 3, "updatedReplicas": 3, "readyReplicas": 3, "availableReplicas": 3});
    assert_steps(&api, [(whole, "")]).await;
    set_spec(&api, json!({"minReadySeconds": 1})).await;
    let stuck =
        json!([{"type": "Progressing", "status": "False", "reason": "ProgressDeadlineExceeded"}]);
    let steps = [
        (
            json!({"conditions": stuck}),
            "its controller to observe generation 2",
        ),
        (
            json!({"observedGeneration": 2, "replicas": 4, "updatedReplicas": 1, "conditions": null}),
            "replicas to be updated (1 of 3)",
        ),
        (
            json!({"updatedReplicas": 3}),
            "old replicas to end (1 left)",
        ),
        (
            json!({"replicas": 3, "availableReplicas": 2}),
            "replicas to be available (2 of 3)",
        ),
        (json!({"availableReplicas": 3}), ""),
    ];
    assert_steps(&api, steps).await;
    set_status(&api, "a", json!({"conditions": stuck})).await;
    assert_fails(
        api.wait_for_rollout("a", LONG).await,
        WaitFailed,
        "progress deadline",
    );
}

#[tokio::test]
async fn a_stateful_set_goes_by_revisions_or_by_its_partition() {
    let api = workload::<StatefulSet>().await;
    set_spec(
        &api,
        json!({"updateStrategy": {"rollingUpdate": {"partition": 1}}}),
    )
    .await;
    let steps = [
        (json!({"replicas": 3}), "its controller"),
        (
            json!({"observedGeneration": 2, "readyReplicas": 2}),
            "replicas to be ready (2 of 3)",
        ),
        (
            json!({"readyReplicas": 3, "updatedReplicas": 1}),
            "replicas to be updated (1 of 2)",
        ),
        (
            json!({"updatedReplicas": 2, "currentRevision": "old", "updateRevision": "new"}),
            "",
        ),
    ];
    assert_steps(&api, steps).await;
    set_spec(&api, json!({"updateStrategy": {"rollingUpdate": null}})).await;
    let steps = [
        (
            json!({"observedGeneration": 3}),
            "every replica to be at the revision \"new\"",
        ),
        (json!({"currentRevision": "new"}), ""),
    ];
    assert_steps(&api, steps).await;
    set_spec(&api, json!({"updateStrategy": {"type": "OnDelete"}})).await;
    assert_fails(
        api.wait_for_rollout("a", LONG).await,
        WaitFailed,
        "RollingUpdate",
    );
}

#[tokio::test]
async fn a_daemon_set_goes_by_its_nodes() {
    let api = workload::<DaemonSet>().await;
    let steps = [
        (json!({"desiredNumberScheduled": 2}), "its controller"),
        (
            json!({"observedGeneration": 1, "updatedNumberScheduled": 1}),
            "replicas to be updated (1 of 2)",
        ),
        (
            json!({"updatedNumberScheduled": 2}),
            "replicas to be available (0 of 2)",
        ),
        (json!({"numberAvailable": 2}), ""),
    ];
    assert_steps(&api, steps).await;
    set_spec(
        &api,
        json!({"updateStrategy": {"type": "OnDelete", "rollingUpdate": null}}),
    )
    .await;
    assert_fails(
        api.wait_for_rollout("a", LONG).await,
        WaitFailed,
        "RollingUpdate",
    );
}

#[tokio::test]
async fn a_rollout_fails_when_its_object_is_deleted() {
    let api = workload::<Deployment>().await;
    let deployment = api.get("a").await.unwrap();
    let (link, client) = Link::around(api.client());
    let linked = client
        .api::<Deployment>()
        .namespace(deployment.namespace().unwrap());
    // A streaming list may be answered before it has read the object, so this tries until a wait has seen it.
    eventually("a wait that sees the deletion", async || {
        api.apply(&Deployment::named("a").with_spec(deployment.spec().clone()))
            .await
            .unwrap();
        let before = link.answered();
        let waiting = tokio::spawn(linked.wait_for_rollout("a", LONG / 20));
        eventually("an answer", async || link.answered() > before).await;
        tokio::time::sleep(LONG / 300).await;
        api.delete("a").await.unwrap();
        let error = waiting.await.unwrap().unwrap_err();
        error.kind() == WaitFailed && error.to_string().ends_with("it was deleted")
    })
    .await;
}
