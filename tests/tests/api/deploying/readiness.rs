//! Waits for a manifest.

use super::{
    BRIEFLY, SOON, add, api, assert_fails, manifest, map, object, service, stored, summary, text,
    workload,
};
use crate::manifests::crd_json;
use k8s_api::client::{Body, HttpService};
use k8s_api::deps::http::Request;
use k8s_api::json::{Value, json};
use k8s_api::testing::PodOutcome;
use k8s_api::watch::Progress;
use k8s_api::{Error, ErrorKind, prelude::*};
use k8s_tests::cluster::{shared, with_controllers};
use k8s_tests::spy::Spy;
use std::sync::mpsc;
use tower::{ServiceExt, layer::layer_fn, service_fn};

#[tokio::test]
async fn it_shows_progress_and_has_one_watch_for_each_kind() -> Result<(), Error> {
    let sandbox = with_controllers().await.sandbox().await?;
    sandbox.pods(|_| PodOutcome::Pending);
    let (spy, (sender, lines)) = (Spy::on(&sandbox.client()), mpsc::channel());
    let mut all = Vec::from(["a", "b", "c"].map(|name| workload("Deployment", name, "web:1")));
    all.extend([
        workload("StatefulSet", "db", "db:1"),
        workload("Job", "migrate", "db:1"),
        service("a"),
        map("map", "1"),
    ]);
    let call = spy.client.apply_manifest(&manifest(&all));
    let late = call.clone().wait(4 * BRIEFLY).await;
    assert_eq!(
        summary(&late),
        "a Timeout, b Timeout, c Timeout, db Timeout, migrate Timeout, a Created, map Created"
    );
    assert_fails(
        late.into_result(),
        ErrorKind::Timeout,
        &["/c\": after 2.8s, still waiting for", "/db\"", "/migrate\""],
    );
    assert_eq!(
        spy.take_requests()
            .iter()
            .filter(|line| line.contains("watch="))
            .count(),
        3
    );

    let call = call
        .wait(SOON)
        .on_progress(move |outcome| sender.send(outcome.to_string()).unwrap());
    let start = async {
        tokio::time::sleep(BRIEFLY).await;
        sandbox.pods(|pod| {
            if pod.name().starts_with("migrate") {
                PodOutcome::Succeeded
            } else {
                PodOutcome::Ready
            }
        });
    };
    tokio::join!(call.into_future(), start).0.into_result()?;
    let lines = Vec::from_iter(lines.try_iter().filter(|line| line.contains("/migrate")));
    assert!(
        lines[1].contains("unchanged, waiting for it to complete"),
        "{lines:?}"
    );
    assert!(
        lines.last().unwrap().ends_with("unchanged, and ready"),
        "{lines:?}"
    );
    Ok(())
}

#[tokio::test]
async fn a_failed_job_ends_it_at_once_and_nothing_is_pruned() -> Result<(), Error> {
    let sandbox = with_controllers().await.sandbox().await?;
    sandbox.pods(|_| PodOutcome::Failed);
    let client = sandbox.client();
    let call = |objects: &[Value]| {
        client
            .apply_manifest(&manifest(objects))
            .set("shop")
            .prune()
            .wait(SOON)
    };
    call(&[map("old", "1")]).await.into_result()?;
    let report = call(&[
        workload("Deployment", "web", "web:1"),
        workload("Job", "migrate", "db:1"),
    ])
    .await;
    assert_eq!(summary(&report), "web Created, migrate WaitFailed");
    assert_fails(
        report.into_result(),
        ErrorKind::WaitFailed,
        &["BackoffLimitExceeded"],
    );
    assert!(stored(&client, "configmaps", "old").await.is_some());
    Ok(())
}

fn crd_with_status(kind: &str, status: Value) -> Value {
    let (mut crd, spec) = (crd_json("ready.test", kind), json!({"type": "integer"}));
    let version = &mut crd["spec"]["versions"][0];
    version["schema"]["openAPIV3Schema"] =
        json!({"type": "object", "properties": {"spec": spec, "status": status}});
    version["subresources"] = json!({"status": {}});
    crd
}

fn conditions() -> Value {
    let open = json!({"type": "object", "x-kubernetes-preserve-unknown-fields": true});
    json!({"type": "object", "properties": {"conditions": {"type": "array", "items": open}, "parents": {"type": "array", "items": open}, "observedGeneration": {"type": "integer"}}})
}

#[tokio::test]
async fn a_custom_resource_is_judged_by_its_current_conditions() -> Result<(), Error> {
    let sandbox = shared().await.sandbox().await?;
    let client = sandbox.client();
    add(&client, &[crd_with_status("Site", conditions())]).await;
    let condition = |type_: &str, status: &str, seen: u8| json!({"type": type_, "status": status, "observedGeneration": seen, "reason": "Because"});
    let ready = condition("Ready", "True", 2);
    let route =
        |status, seen| json!({"parents": [{"conditions": [condition("Accepted", status, seen)]}]});
    let cases = [
        (route("False", 2), "the condition Accepted"),
        (route("True", 1), "the condition Accepted"),
        (route("True", 2), "and ready"),
        (
            json!({"conditions": [condition("Accepted", "True", 2), condition("Programmed", "False", 2)]}),
            "the condition Programmed",
        ),
        (
            json!({"conditions": [condition("Available", "True", 2)]}),
            "and ready",
        ),
        (json!({}), "waiting for a controller to write its status"),
        (json!({"conditions": [ready]}), "and ready"),
        (
            json!({"conditions": [condition("Ready", "True", 1)]}),
            "to observe generation 2",
        ),
        (
            json!({"conditions": [{"type": "Ready", "status": "True"}], "observedGeneration": 1}),
            "to observe generation 2",
        ),
        (
            json!({"conditions": [condition("Ready", "False", 2)]}),
            "the condition Ready (Because)",
        ),
        (
            json!({"conditions": [ready, condition("Reconciling", "True", 2)]}),
            "its controller to finish",
        ),
        (
            json!({"conditions": [condition("Stalled", "True", 2)]}),
            "failed: it is stalled (Because)",
        ),
        (
            json!({"conditions": [ready, condition("Stalled", "True", 1)]}),
            "and ready",
        ),
    ];
    let judged = cases
        .iter()
        .enumerate()
        .map(async |(number, (status, expected))| {
            let name = format!("site-{number}");
            let site = |spec: u8| {
                manifest(&[object(
                    "ready.test/v1",
                    "Site",
                    &name,
                    json!({"spec": spec}),
                )])
            };
            client.apply_manifest(&site(1)).await.into_result().unwrap();
            let sites = api(&client, "sites.ready.test").await;
            sites
                .subresource("status")
                .patch(&name, Patch::merge(json!({"status": status})))
                .await
                .unwrap();
            let line = client
                .apply_manifest(&site(2))
                .wait(4 * BRIEFLY)
                .await
                .outcomes()[0]
                .to_string();
            assert!(line.contains(expected), "{status}: {line}");
        });
    futures_util::future::join_all(judged).await;
    Ok(())
}

#[tokio::test]
async fn the_schema_tells_whether_a_status_is_to_come_even_to_one_who_may_not_read_crds()
-> Result<(), Error> {
    let sandbox = shared().await.sandbox().await?;
    let counter = json!({"type": "object", "properties": {"hits": {"type": "integer"}}});
    add(
        &sandbox.client(),
        &[
            crd_with_status("Counter", counter),
            crd_with_status("Volume", conditions()),
        ],
    )
    .await;
    let rules =
        json!({"rules": [{"apiGroups": ["ready.test"], "resources": ["*"], "verbs": ["*"]}]});
    let role = object("rbac.authorization.k8s.io/v1", "Role", "deployer", rules);
    let binding = json!({"roleRef": {"kind": "Role", "name": "deployer"}, "subjects": [{"kind": "ServiceAccount", "name": "deployer"}]});
    let binding = object(
        "rbac.authorization.k8s.io/v1",
        "RoleBinding",
        "deployer",
        binding,
    );
    let deployer = sandbox
        .client_with_rights(text(&[
            object("v1", "ServiceAccount", "deployer", json!({})),
            role,
            binding,
        ]))
        .await?;
    let both = manifest(
        &[("Counter", "counter"), ("Volume", "volume")]
            .map(|(kind, name)| object("ready.test/v1", kind, name, json!({}))),
    );
    sandbox.client().apply_manifest(&both).await.into_result()?;
    for client in [sandbox.client(), deployer] {
        let report = client.apply_manifest(&both).wait(4 * BRIEFLY).await;
        assert_eq!(summary(&report), "counter Unchanged, volume Timeout");
        let is_volume =
            |it: &k8s_api::DynamicObject| (it.kind() == "Volume").then_some(Progress::Done(()));
        client
            .apply_manifest(&both)
            .readiness(is_volume)
            .wait(SOON)
            .await
            .into_result()?;
    }
    Ok(())
}

#[tokio::test]
async fn an_object_that_is_deleted_meanwhile_ends_it() -> Result<(), Error> {
    let sandbox = shared().await.sandbox().await?;
    let client = sandbox.client();
    let call = client
        .apply_manifest(&manifest(&[workload("Deployment", "web", "web:1")]))
        .wait(SOON);
    let delete = async {
        let deployments = api(&client, "deployments").await;
        deployments.wait_until("web", SOON, |_| true).await?;
        deployments.delete("web").await
    };
    let (report, deleted) = tokio::join!(call.into_future(), delete);
    deleted?;
    assert_fails(report.into_result(), ErrorKind::WaitFailed, &["deleted"]);
    Ok(())
}

#[tokio::test]
async fn one_that_is_already_being_deleted_is_made_anew() -> Result<(), Error> {
    let sandbox = shared().await.sandbox().await?;
    let (client, held) = (
        sandbox.client(),
        json!({"metadata": {"finalizers": ["acme.io/hold"]}}),
    );
    add(&client, &[object("v1", "ConfigMap", "a", held)]).await;
    api(&client, "configmaps").await.delete("a").await?;
    let call = client.apply_manifest(&manifest(&[map("a", "1")]));
    let line = call.clone().await.outcomes()[0].to_string();
    assert!(
        line.ends_with("configured, but it is being deleted"),
        "{line}"
    );
    assert_fails(
        call.clone().wait(BRIEFLY).await.into_result(),
        ErrorKind::Timeout,
        &["being deleted"],
    );
    let release = async {
        tokio::time::sleep(BRIEFLY).await;
        super::patch(
            &client,
            "configmaps",
            "a",
            json!({"metadata": {"finalizers": null}}),
        )
        .await;
    };
    assert_eq!(
        summary(&tokio::join!(call.wait(SOON).into_future(), release).0),
        "a Created"
    );
    assert_eq!(
        stored(&client, "configmaps", "a").await.unwrap()["data"]["key"],
        "1"
    );
    Ok(())
}

#[tokio::test]
async fn a_job_that_is_cleared_away_before_the_wait_begins_is_judged_by_its_end()
-> Result<(), Error> {
    for (end, expected) in [
        (PodOutcome::Succeeded, "job Created, last Created"),
        (PodOutcome::Failed, "job WaitFailed, last Created"),
    ] {
        let sandbox = with_controllers().await.sandbox().await?;
        sandbox.pods(move |_| end);
        let jobs = api(&sandbox.client(), "jobs").await;
        let slow = sandbox.client().with_layer(layer_fn(|inner: HttpService| {
            let jobs = jobs.clone();
            service_fn(move |request: Request<Body>| {
                let (inner, jobs) = (inner.clone(), jobs.clone());
                async move {
                    if request.method() == "PATCH" && request.uri().path().ends_with("last") {
                        jobs.wait_until_deleted("job", SOON).await?;
                    }
                    inner.oneshot(request).await
                }
            })
        }));
        let mut job = workload("Job", "job", "a:1");
        job["spec"]["ttlSecondsAfterFinished"] = json!(0);
        assert_eq!(
            summary(
                &slow
                    .apply_manifest(&manifest(&[job, map("last", "1")]))
                    .wait(SOON)
                    .await
            ),
            expected
        );
    }
    Ok(())
}

#[tokio::test]
async fn a_change_back_is_not_failed_by_the_rollout_before_it() -> Result<(), Error> {
    let sandbox = with_controllers().await.sandbox().await?;
    sandbox.pods(|pod| match pod.spec().containers()[0].image.as_deref() {
        Some("bad") => PodOutcome::Pending,
        _ => PodOutcome::Ready,
    });
    let deploy = async |image, seconds: u16| {
        let mut web = workload("Deployment", "web", image);
        web["spec"]["progressDeadlineSeconds"] = json!(seconds);
        sandbox
            .client()
            .apply_manifest(&manifest(&[web]))
            .wait(SOON)
            .await
            .into_result()
    };
    deploy("good", 600).await?;
    assert_fails(
        deploy("bad", 2).await,
        ErrorKind::WaitFailed,
        &["progress deadline"],
    );
    deploy("good", 600).await.map(drop)
}

#[tokio::test]
async fn a_changed_pod_is_not_ready_by_its_earlier_status() -> Result<(), Error> {
    let sandbox = shared().await.sandbox().await?;
    let client = sandbox.client();
    let call = |image| {
        let spec = workload("Job", "a", image)["spec"]["template"]["spec"].take();
        client.apply_manifest(&manifest(&[object(
            "v1",
            "Pod",
            "a",
            json!({"spec": spec}),
        )]))
    };
    call("a:1").await.into_result()?;
    let status = json!({"status": {"observedGeneration": 1, "conditions": [{"type": "Ready", "status": "True"}]}});
    api(&client, "pods")
        .await
        .subresource("status")
        .patch("a", Patch::merge(status))
        .await?;
    call("a:1").wait(SOON).await.into_result()?;
    assert_fails(
        call("a:2").wait(BRIEFLY).await.into_result(),
        ErrorKind::Timeout,
        &["generation 2"],
    );
    Ok(())
}

#[tokio::test]
async fn a_load_balancer_is_ready_once_it_has_an_address() -> Result<(), Error> {
    let sandbox = shared().await.sandbox().await?;
    let (client, mut front) = (sandbox.client(), service("front"));
    front["spec"]["type"] = json!("LoadBalancer");
    let call = client.apply_manifest(&manifest(&[front]));
    assert_fails(
        call.clone().wait(4 * BRIEFLY).await.into_result(),
        ErrorKind::Timeout,
        &["address"],
    );
    let status = json!({"status": {"loadBalancer": {"ingress": [{"hostname": "front.example"}]}}});
    api(&client, "services")
        .await
        .subresource("status")
        .patch("front", Patch::merge(status))
        .await?;
    call.wait(SOON).await.into_result().map(drop)
}
