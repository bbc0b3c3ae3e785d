//! Evicting, cordoning and draining. The nodes have no kubelet, so a sandbox ends their pods.

use super::{BRIEFLY, SOON, add, api, assert_fails, comparable, object, patch, stored, workload};
use k8s_api::core::v1::{Node, Pod};
use k8s_api::json::{Value, json};
use k8s_api::testing::{PodOutcome, Sandbox};
use k8s_api::{DynamicObject, Error, ErrorKind, ObjectKey, prelude::*};
use k8s_tests::cluster::with_controllers;
use k8s_tests::kubectl::{self, kubectl};

/// A sandbox with a node of the same name.
struct Scene {
    sandbox: Sandbox<'static>,
    client: Client,
    nodes: Api<Node>,
}

impl Scene {
    async fn new() -> Self {
        let cluster = with_controllers().await;
        let sandbox = cluster.sandbox().await.unwrap();
        sandbox.pods(|pod| {
            if pod.name() == "finished" {
                PodOutcome::Succeeded
            } else {
                PodOutcome::Ready
            }
        });
        let (client, name) = (sandbox.client(), sandbox.namespace());
        add(
            &client,
            &[object(
                "v1",
                "Node",
                name,
                json!({"metadata": {"labels": {"scene": name}}}),
            )],
        )
        .await;
        Self {
            nodes: cluster.client().api(),
            client,
            sandbox,
        }
    }

    fn node(&self) -> &str {
        self.sandbox.namespace()
    }

    /// Adds a pod on the node, after `change`. Its controller is one that replaces nothing.
    async fn pod(&self, name: &str, change: impl FnOnce(&mut Value)) {
        add(&self.client, &[super::map("owner", "1")]).await;
        let uid =
            stored(&self.client, "configmaps", "owner").await.unwrap()["metadata"]["uid"].take();
        let owner = json!({"apiVersion": "v1", "kind": "ConfigMap", "name": "owner", "uid": uid, "controller": true});
        let spec = json!({"nodeName": self.node(), "restartPolicy": "Never", "automountServiceAccountToken": false, "containers": [{"name": "main", "image": "a:1"}]});
        let metadata = json!({"labels": {"app": name}, "ownerReferences": [owner]});
        let mut pod = object(
            "v1",
            "Pod",
            name,
            json!({"metadata": metadata, "spec": spec}),
        );
        change(&mut pod);
        add(&self.client, &[pod]).await;
        let has_run = |it: &DynamicObject| it.content()["status"]["phase"] != "Pending";
        api(&self.client, "pods")
            .await
            .wait_until(name, SOON, has_run)
            .await
            .unwrap();
    }

    /// One pod for each of kubectl's filters.
    async fn with_every_sort_of_pod() -> Self {
        let scene = Self::new().await;
        let unowned = |pod: &mut Value| pod["metadata"]["ownerReferences"] = Value::Null;
        scene.pod("plain", |_| {}).await;
        scene.pod("bare", unowned).await;
        scene.pod("finished", unowned).await;
        scene
            .pod("scratch", |pod| {
                pod["spec"]["volumes"] = json!([{"name": "a", "emptyDir": {}}])
            })
            .await;
        scene
            .pod("static", |pod| {
                pod["metadata"]["annotations"] = json!({"kubernetes.io/config.mirror": "1"})
            })
            .await;
        let mut agent = workload("DaemonSet", "agent", "a:1");
        agent["spec"]["template"]["spec"]["nodeName"] = json!(scene.node());
        // A node without a kubelet is tainted as not ready.
        agent["spec"]["template"]["spec"]["tolerations"] = json!([{"operator": "Exists"}]);
        let call = scene.client.apply_manifest(&super::manifest(&[agent]));
        call.wait(SOON).await.into_result().unwrap();
        scene
    }

    async fn pods(&self) -> String {
        let pods = api(&self.client, "pods").await.list().await.unwrap().items;
        keys(&Vec::from_iter(pods.iter().map(ObjectKey::of))).join(", ")
    }

    /// The controllers taint a node as they see fit.
    async fn end_state(&self) -> (Value, String) {
        let node = api(&self.client, "nodes")
            .await
            .get(self.node())
            .await
            .unwrap();
        (
            comparable(&node, self.node())["spec"]["unschedulable"].take(),
            self.pods().await,
        )
    }

    async fn budget(&self, app: &str, available: u8) {
        let spec = json!({"minAvailable": available, "selector": {"matchLabels": {"app": app}}});
        add(
            &self.client,
            &[object(
                "policy/v1",
                "PodDisruptionBudget",
                "keep-one",
                json!({"spec": spec}),
            )],
        )
        .await;
        let is_seen = |it: &DynamicObject| {
            it.content()["status"]["observedGeneration"] == json!(it.metadata().generation)
        };
        api(&self.client, "pdb")
            .await
            .wait_until("keep-one", SOON, is_seen)
            .await
            .unwrap();
    }
}

/// The names, without what the server adds to one.
fn keys(keys: &[ObjectKey]) -> Vec<&str> {
    keys.iter()
        .filter_map(|key| key.name().split('-').next())
        .collect()
}

#[tokio::test]
async fn a_drain_that_would_lose_something_evicts_nothing() -> Result<(), Error> {
    let scene = Scene::with_every_sort_of_pod().await;
    let (drain, all) = (scene.nodes.drain(scene.node()), scene.pods().await);
    let rehearsed = drain
        .clone()
        .force()
        .delete_empty_dir_data()
        .dry_run()
        .await?;
    assert_eq!(
        keys(&rehearsed.evicted),
        ["bare", "finished", "plain", "scratch"]
    );
    assert_eq!(keys(&rehearsed.left), ["agent", "static"]);
    assert_eq!(scene.end_state().await, (Value::Null, all.clone()));

    assert_fails(
        drain.clone().await,
        ErrorKind::InvalidRequest,
        &[
            "/bare\"], which `force`",
            "/scratch\"], which `delete_empty_dir_data`",
        ],
    );
    assert_eq!(scene.end_state().await, (json!(true), all));
    assert_eq!(
        keys(&drain.clone().label_selector("app=plain").await?.evicted),
        ["plain"]
    );
    drain.force().delete_empty_dir_data().await?;
    assert_eq!(scene.pods().await, "agent, static");
    assert_fails(
        scene.nodes.drain("no-such-node").await,
        ErrorKind::NotFound,
        &["no-such-node"],
    );
    Ok(())
}

#[tokio::test]
#[ignore = "needs kubectl"]
async fn kubectl_ends_as_we_do_after_a_cordon_a_drain_and_an_uncordon() -> Result<(), Error> {
    let (ours, theirs) = tokio::join!(
        Scene::with_every_sort_of_pod(),
        Scene::with_every_sort_of_pod()
    );
    let (kubeconfig, node) = (with_controllers().await.kubeconfig(), theirs.node());
    let assert_same = async || assert_eq!(ours.end_state().await, theirs.end_state().await);
    ours.nodes.cordon(ours.node()).await?;
    kubectl(kubeconfig, &format!("cordon {node}"), "").await;
    assert_same().await;
    let drain = ours.nodes.drain(ours.node());
    for (call, flags) in [
        (drain.clone(), ""),
        (drain.clone().force(), " --force"),
        (
            drain.clone().delete_empty_dir_data(),
            " --delete-emptydir-data",
        ),
        (
            drain.clone().label_selector("app=finished"),
            " --pod-selector=app=finished",
        ),
        (
            drain.force().delete_empty_dir_data(),
            " --force --delete-emptydir-data",
        ),
    ] {
        let output = kubectl::run(
            kubectl::program(),
            kubeconfig,
            &format!("drain {node} --ignore-daemonsets{flags}"),
            "",
        )
        .await;
        assert_eq!(call.await.is_ok(), output.status.success(), "{flags}");
        assert_same().await;
    }
    ours.nodes.uncordon(ours.node()).await?;
    kubectl(kubeconfig, &format!("uncordon {node}"), "").await;
    assert_same().await;
    assert_eq!(
        ours.end_state().await,
        (Value::Null, "agent, static".to_owned())
    );
    Ok(())
}

#[tokio::test]
async fn a_budget_holds_up_its_pods_and_no_others() -> Result<(), Error> {
    let scene = Scene::new().await;
    scene.pod("guarded", |_| {}).await;
    scene.pod("plain", |_| {}).await;
    scene.budget("guarded", 1).await;
    let pods = scene.client.api::<Pod>().default_namespace();
    assert_eq!(pods.evict("guarded").await.unwrap_err().code(), Some(429));
    let drain = scene.nodes.drain(scene.node());
    assert_fails(
        drain.clone().timeout(4 * BRIEFLY).await,
        ErrorKind::Timeout,
        &["/guarded\"", "keep-one"],
    );
    assert_eq!(scene.pods().await, "guarded");

    let relax = async {
        tokio::time::sleep(BRIEFLY).await;
        scene.budget("guarded", 0).await;
    };
    assert_eq!(
        keys(
            &tokio::join!(drain.timeout(SOON).into_future(), relax)
                .0?
                .evicted
        ),
        ["guarded"]
    );
    assert_eq!(scene.pods().await, "");
    Ok(())
}

#[tokio::test]
async fn a_pod_that_does_not_end_is_named_and_can_be_given_up() -> Result<(), Error> {
    let scene = Scene::new().await;
    scene
        .pod("stuck", |pod| {
            pod["metadata"]["finalizers"] = json!(["acme.io/hold"])
        })
        .await;
    let drain = scene.nodes.drain(scene.node()).grace_period_seconds(0);
    assert_fails(
        drain.clone().timeout(4 * BRIEFLY).await,
        ErrorKind::Timeout,
        &["/stuck\" (it is evicted"],
    );
    let drained = drain.skip_wait_after(BRIEFLY).timeout(SOON).await?;
    assert_eq!(keys(&drained.left), ["stuck"]);
    patch(
        &scene.client,
        "pods",
        "stuck",
        json!({"metadata": {"finalizers": null}}),
    )
    .await;
    Ok(())
}

#[tokio::test]
async fn an_eviction_takes_only_the_pod_that_is_meant() -> Result<(), Error> {
    let scene = Scene::new().await;
    scene.pod("a", |_| {}).await;
    let pods = scene.client.api::<Pod>().default_namespace();
    pods.evict("a").dry_run().await?;
    assert_fails(
        pods.evict("a").if_uid("another").await,
        ErrorKind::Conflict,
        &["another"],
    );
    assert_eq!(pods.get("a").await?.metadata.deletion_timestamp, None);
    let mut events = pods
        .watch()
        .resource_version(pods.get("a").await?.metadata.resource_version.unwrap())
        .await?;
    pods.evict("a").grace_period_seconds(-1).await?;
    let mut grace = None;
    while grace.is_none()
        && let Some(k8s_api::watch::Event::Modified(pod)) = events.try_next().await?
    {
        grace = pod.metadata.deletion_grace_period_seconds;
    }
    assert_eq!(grace, Some(30));
    pods.wait_until_deleted("a", SOON).await?;
    assert_eq!(pods.evict("a").optional().await?, None);
    Ok(())
}
