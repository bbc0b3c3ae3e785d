use super::link::{Fault, Link};
use super::{LONG, assert_fails, eventually};
use k8s_api::batch::v1::Job;
use k8s_api::core::v1::{ConfigMap, Pod, ServiceAccount};
use k8s_api::error::ErrorKind::{Forbidden, InvalidRequest, NotServed, Timeout, WaitFailed};
use k8s_api::json::{self, Value, json};
use k8s_api::meta::HasStatus;
use k8s_api::prelude::*;
use k8s_api::rbac::v1::Role;
use k8s_api::{Error, watch::Progress};
use k8s_tests::cluster::{self, client_and_namespace};
use std::fmt::Debug;
use std::time::Duration;
use tokio::sync::mpsc::unbounded_channel;

/// Gives the wait more time until it gets to see the object, which is slow on a busy machine.
pub async fn assert_waits_for<T: Debug, F>(what: &str, wait: impl Fn(Duration) -> F)
where
    F: Future<Output = Result<T, Error>>,
{
    let mut limit = Duration::from_millis(100);
    loop {
        match wait(limit).await {
            Err(error) if error.to_string().contains("server to answer") && limit < LONG => {
                limit *= 2
            }
            outcome => return assert_fails(outcome, Timeout, &format!("still waiting for {what}")),
        }
    }
}

pub async fn set_status<K: HasStatus>(api: &Api<K>, name: &str, status: Value) {
    let patch = Patch::merge(json!({ "status": status }));
    api.status().patch(name, patch).await.unwrap();
}

#[tokio::test]
async fn a_wait_sees_the_object_come_and_change() {
    let (client, namespace) = client_and_namespace().await;
    let maps = client.api::<ConfigMap>().namespace(&namespace);
    let has_data = |map: &ConfigMap| !map.data().is_empty();
    let other = ConfigMap::named("other").with_data([("a".to_owned(), "b".to_owned())]);
    maps.create(&other).await.unwrap();
    assert_waits_for("it to exist", |limit| maps.wait_until("a", limit, has_data)).await;

    let waiting = tokio::spawn(maps.wait_until("a", Duration::MAX, has_data));
    maps.create(&ConfigMap::named("a")).await.unwrap();
    assert_waits_for("the condition", |limit| {
        maps.wait_until("a", limit, has_data)
    })
    .await;
    let filled = maps.modify("a", |map| map.data = other.data.clone());
    assert_eq!(filled.await.unwrap(), waiting.await.unwrap().unwrap());

    let failed = maps.wait_for("a", LONG, |_| Progress::<()>::Failed("no use".into()));
    let text = format!("wait for configmaps \"{namespace}/a\": no use");
    assert_fails(failed.await, WaitFailed, &text);
}

#[tokio::test]
async fn a_name_is_not_taken_for_a_selector() {
    let (client, namespace) = client_and_namespace().await;
    let roles = client.api::<Role>().namespace(namespace);
    let name = r"a,b=c\d";
    roles.create(&Role::named(name)).await.unwrap();
    let found = roles.wait_until(name, LONG, |_| true).await.unwrap();
    assert_eq!(found.name(), name);
    assert_fails(
        roles.wait_until_deleted("", LONG).await,
        InvalidRequest,
        "name",
    );
}

#[tokio::test]
async fn a_deletion_is_waited_for_through_its_finalizers() {
    let (client, namespace) = client_and_namespace().await;
    let maps = client.api::<ConfigMap>().namespace(&namespace);
    maps.wait_until_deleted("a", LONG).await.unwrap();
    let mut map = ConfigMap::named("a");
    map.metadata.finalizers = Some(vec!["acme.io/keep".into()]);
    maps.create(&map).await.unwrap();
    maps.delete("a").await.unwrap();
    let wait = |limit| maps.wait_until_deleted("a", limit);
    assert_waits_for("the finalizers acme.io/keep", wait).await;
    let waiting = tokio::spawn(wait(LONG));
    maps.modify("a", |map| map.metadata.finalizers = None)
        .await
        .unwrap();
    waiting.await.unwrap().unwrap();
}

#[tokio::test]
async fn an_object_that_is_created_again_was_deleted_in_between() {
    let (client, namespace) = client_and_namespace().await;
    let maps = client.api::<ConfigMap>().namespace(&namespace);
    let first = maps.create(&ConfigMap::named("a")).await.unwrap();
    let (sender, mut seen) = unbounded_channel();
    let mut wait = Box::pin(maps.wait_for("a", LONG, move |map| {
        sender
            .send(map.map(|map| map.metadata.uid.clone()))
            .unwrap();
        map.map_or(Progress::Done(()), |_| Progress::Waiting(String::new()))
    }));
    tokio::select! {
        _ = &mut wait => panic!("it is still there"),
        uid = seen.recv() => assert_eq!(uid, Some(Some(first.metadata.uid))),
    }
    maps.delete("a").await.unwrap();
    maps.create(&ConfigMap::named("a")).await.unwrap();
    wait.await.unwrap();
}

#[resource(api = "absent.example.com/v1", plural = "absents")]
struct Absent {
    metadata: ObjectMeta,
}

#[tokio::test]
async fn a_refusal_ends_a_wait_and_an_outage_does_not() {
    let (client, namespace) = client_and_namespace().await;
    let stranger = cluster::client(cluster::shared().await.anonymous_config());
    let forbidden = stranger.api::<ConfigMap>().namespace(&namespace);
    assert_fails(forbidden.wait_until_deleted("a", LONG).await, Forbidden, "");
    assert_fails(
        client.api::<Absent>().wait_until_deleted("a", LONG).await,
        NotServed,
        "",
    );

    let (link, client) = Link::around(&client);
    let maps = client.api::<ConfigMap>().namespace(&namespace);
    link.set(Fault::Refused);
    let waiting = tokio::spawn(maps.wait_until_deleted("a", LONG));
    let outcome = maps.wait_until_deleted("a", Duration::from_millis(500));
    assert_fails(outcome.await, Timeout, "cut off");
    link.set(Fault::None);
    waiting.await.unwrap().unwrap();
}

#[tokio::test]
async fn a_job_completes_or_fails() {
    let (client, namespace) = client_and_namespace().await;
    let jobs = client.api::<Job>().namespace(namespace);
    let pod = json!({"restartPolicy": "Never", "containers": [{"name": "a", "image": "a"}]});
    for name in ["good", "bad"] {
        let job = json!({"metadata": {"name": name}, "spec": {"template": {"spec": pod}}});
        jobs.create(&json::from_value(job).unwrap()).await.unwrap();
    }
    let time = "2025-01-01T00:00:00Z";
    let not_failed = json!([{"type": "Failed", "status": "False"}]);
    set_status(
        &jobs,
        "good",
        json!({"active": 1, "startTime": time, "conditions": not_failed}),
    )
    .await;
    let wait = |limit| jobs.wait_for_completion("good", limit);
    assert_waits_for("it to complete (pods: 1 active", wait).await;

    let waiting = tokio::spawn(wait(LONG));
    let holding = |types: [&str; 2], reason: &str| {
        types.map(|type_| json!({"type": type_, "status": "True", "reason": reason}))
    };
    let conditions = holding(["SuccessCriteriaMet", "Complete"], "CompletionsReached");
    let done =
        json!({"active": 0, "succeeded": 1, "completionTime": time, "conditions": conditions});
    set_status(&jobs, "good", done).await;
    assert_eq!(waiting.await.unwrap().unwrap().status().succeeded, Some(1));

    let conditions = holding(["FailureTarget", "Failed"], "BackoffLimitExceeded");
    set_status(
        &jobs,
        "bad",
        json!({"startTime": time, "conditions": conditions}),
    )
    .await;
    assert_fails(
        jobs.wait_for_completion("bad", LONG).await,
        WaitFailed,
        "BackoffLimitExceeded",
    );
}

#[tokio::test]
async fn a_pod_says_what_holds_it_up() {
    let (client, namespace) = client_and_namespace().await;
    let accounts = client.api::<ServiceAccount>().namespace(&namespace);
    accounts
        .apply(&ServiceAccount::named("default"))
        .await
        .unwrap();
    let pods = client.api::<Pod>().namespace(&namespace);
    let metadata = json!({"name": "a", "finalizers": ["acme.io/keep"]});
    let pod =
        json!({"metadata": metadata, "spec": {"containers": [{"name": "web", "image": "a"}]}});
    let pod: Pod = json::from_value(pod).unwrap();
    eventually("a pod", async || pods.create(&pod).await.is_ok()).await;
    let wait = |limit| pods.wait_until_ready("a", limit);

    let unscheduled = json!({"type": "PodScheduled", "status": "False", "reason": "Unschedulable"});
    set_status(&pods, "a", json!({"conditions": [unscheduled]})).await;
    assert_waits_for("it to be scheduled (Unschedulable)", wait).await;
    let pulling = json!({"name": "web", "state": {"waiting": {"reason": "ErrImagePull", "message": "no such image"}}});
    set_status(&pods, "a", json!({"containerStatuses": [pulling]})).await;
    assert_waits_for(
        "the container \"web\", which waits (ErrImagePull: no such image)",
        wait,
    )
    .await;

    set_status(
        &pods,
        "a",
        json!({"conditions": [{"type": "Ready", "status": "True"}]}),
    )
    .await;
    wait(LONG).await.unwrap();
    pods.delete("a").await.unwrap();
    assert_fails(wait(LONG).await, WaitFailed, "being deleted");
    set_status(&pods, "a", json!({"phase": "Failed", "reason": "Evicted"})).await;
    assert_fails(wait(LONG).await, WaitFailed, "Failed (Evicted)");
}
