//! Restarts and undoes.

use super::{SOON, add, assert_fails, comparable, manifest, patch, workload};
use k8s_api::apps::v1::{DaemonSet, Deployment, StatefulSet};
use k8s_api::json::{Value, json};
use k8s_api::meta::Namespaced;
use k8s_api::{DynamicObject, Error, ErrorKind, prelude::*};
use k8s_tests::cluster::{shared, with_controllers};
use k8s_tests::difference::difference;
use k8s_tests::kubectl::kubectl;

/// Rolls out the images `web:1` to `web:3`. Only the second has arguments.
async fn three_revisions(client: &Client, kind: &str) {
    for number in 1..=3 {
        let mut web = workload(kind, "web", &format!("web:{number}"));
        web["metadata"]["annotations"] =
            json!({"kubernetes.io/change-cause": format!("release {number}")});
        let pod = &mut web["spec"]["template"]["spec"];
        if number == 2 {
            pod["containers"][0]["args"] = json!(["second"]);
        }
        if kind == "DaemonSet" {
            pod["nodeSelector"] = json!({"scene": "none"});
        }
        client
            .apply_manifest(&manifest(&[web]))
            .wait(SOON)
            .await
            .into_result()
            .unwrap();
    }
}

fn image(workload: &impl Resource) -> Value {
    json!(DynamicObject::from_typed(workload).unwrap())["spec"]["template"]["spec"]["containers"][0]
        ["image"]
        .take()
}

async fn compare<K: Resource<Scope = Namespaced> + Kind>() -> Result<(), Error>
where
    Api<K>: RolloutExt<K>,
{
    let cluster = with_controllers().await;
    let sandboxes = [cluster.sandbox().await?, cluster.sandbox().await?];
    let [our_client, their_client] = sandboxes.each_ref().map(|it| it.client());
    tokio::join!(
        three_revisions(&our_client, K::KIND),
        three_revisions(&their_client, K::KIND)
    );
    let [ours, theirs] = [our_client, their_client].map(|it| it.api::<K>().default_namespace());
    for (call, line, expected) in [
        (ours.undo("web"), "undo", "web:2"),
        (ours.undo("web"), "undo", "web:3"),
        (ours.undo_to("web", 1), "undo --to-revision=1", "web:1"),
        (ours.undo_to("web", 6), "undo --to-revision=6", "web:1"),
        (ours.restart("web"), "restart", "web:1"),
        (ours.undo("web"), "undo", "web:1"),
    ] {
        assert_eq!(image(&call.await?), expected, "{} {line}", K::KIND);
        let line = format!(
            "rollout {line} {}/web -n {}",
            K::KIND,
            sandboxes[1].namespace()
        );
        kubectl(cluster.kubeconfig(), &line, "").await;
        let mut ends = Vec::new();
        for (api, sandbox) in [&ours, &theirs].into_iter().zip(&sandboxes) {
            let end = DynamicObject::from_typed(&api.wait_for_rollout("web", SOON).await?)?;
            ends.push(comparable(&end, sandbox.namespace()));
        }
        assert_eq!(difference(&ends[1], &ends[0]), None, "{line}");
    }
    Ok(())
}

#[tokio::test]
#[ignore = "needs kubectl"]
async fn kubectl_ends_as_we_do_after_each_restart_and_undo() -> Result<(), Error> {
    tokio::try_join!(
        compare::<Deployment>(),
        compare::<StatefulSet>(),
        compare::<DaemonSet>()
    )
    .map(drop)
}

#[tokio::test]
async fn an_undo_goes_back_one_revision_and_a_restart_always_makes_one() -> Result<(), Error> {
    let sandbox = with_controllers().await.sandbox().await?;
    three_revisions(&sandbox.client(), "Deployment").await;
    let deployments = sandbox.client().api::<Deployment>().default_namespace();
    assert_eq!(image(&deployments.undo("web").dry_run().await?), "web:2");
    assert_eq!(image(&deployments.get("web").await?), "web:3");
    assert_fails(
        deployments.undo_to("web", 9).await,
        ErrorKind::InvalidRequest,
        &["no revision 9", "[1, 2, 3]"],
    );
    assert_eq!(image(&deployments.undo("web").await?), "web:2");

    let first = deployments.restart("web").await?;
    assert_ne!(deployments.restart("web").await?.spec, first.spec);
    patch(
        &sandbox.client(),
        "deployments",
        "web",
        json!({"spec": {"paused": true}}),
    )
    .await;
    for call in [deployments.restart("web"), deployments.undo("web")] {
        assert_fails(call.await, ErrorKind::InvalidRequest, &["paused"]);
    }
    Ok(())
}

/// This server has no controller, so the test writes the ReplicaSets.
#[tokio::test]
async fn an_undo_right_after_a_change_goes_back_only_that_change() -> Result<(), Error> {
    let sandbox = shared().await.sandbox().await?;
    let client = sandbox.client();
    add(&client, &[workload("Deployment", "web", "web:3")]).await;
    let deployments = client.api::<Deployment>().default_namespace();
    assert_fails(
        deployments.undo("web").await,
        ErrorKind::InvalidRequest,
        &["no earlier revision"],
    );
    let uid = deployments.get("web").await?.metadata.uid;
    for number in 1..=2 {
        let mut record = workload("ReplicaSet", "web", &format!("web:{number}"));
        record["metadata"] = json!({
            "name": format!("web-{number}"), "labels": {"app": "web"},
            "annotations": {"deployment.kubernetes.io/revision": number.to_string()},
            "ownerReferences": [{"apiVersion": "apps/v1", "kind": "Deployment", "name": "web", "uid": uid, "controller": true}],
        });
        add(&client, &[record]).await;
    }
    assert_eq!(image(&deployments.undo("web").await?), "web:2");
    Ok(())
}
