//! A cluster with its controllers.

use super::{SOON, cluster};
use futures_util::future::try_join_all;
use k8s_api::apps::v1::{Deployment, StatefulSet};
use k8s_api::batch::v1::Job;
use k8s_api::core::v1::{ConfigMap, Namespace, Pod};
use k8s_api::json::{Value, from_value, json};
use k8s_api::testing::PodOutcome;
use k8s_api::{Error, ErrorKind, prelude::*};
use std::time::Duration;

fn workload(name: &str, restart_policy: &str) -> Value {
    let labels = json!({"app": name});
    let containers = json!([{"name": "main", "image": "app:1"}]);
    let spec = json!({"restartPolicy": restart_policy, "containers": containers, "initContainers": [{"name": "first", "image": "app:1"}]});
    let mut workload = json!({"metadata": {"name": name}, "spec": {"template": {"metadata": {"labels": labels}, "spec": spec}}});
    match restart_policy {
        "Always" => {
            (workload["spec"]["selector"], workload["spec"]["replicas"]) =
                (json!({"matchLabels": labels}), json!(2))
        }
        _ => workload["spec"]["backoffLimit"] = json!(0),
    }
    workload
}

#[tokio::test]
async fn rollouts_and_jobs_end_as_their_pods_are_told_to() -> Result<(), Error> {
    let sandbox = cluster().await.sandbox().await?;
    let client = sandbox.client();
    let (deployments, jobs) = (
        client.api::<Deployment>().default_namespace(),
        client.api::<Job>().default_namespace(),
    );
    deployments
        .create(&from_value(workload("web", "Always"))?)
        .await?;
    let sets = client.api::<StatefulSet>().default_namespace();
    sets.create(&from_value(workload("db", "Always"))?).await?;
    sets.wait_for_rollout("db", SOON).await?;
    deployments.wait_for_rollout("web", SOON).await?;

    sandbox.pods(|pod| match pod.metadata.labels()["app"].as_str() {
        "good" => PodOutcome::Succeeded,
        "bad" => PodOutcome::Failed,
        _ => PodOutcome::Pending,
    });
    let upgrade = json!({"spec": {"template": {"spec": {"containers": [{"name": "main", "image": "app:2"}]}}}});
    deployments.patch("web", Patch::strategic(upgrade)).await?;
    for name in ["good", "bad"] {
        jobs.create(&from_value(workload(name, "Never"))?).await?;
    }
    jobs.wait_for_completion("good", SOON).await?;
    assert_eq!(
        jobs.wait_for_completion("bad", SOON)
            .await
            .unwrap_err()
            .kind(),
        ErrorKind::WaitFailed
    );
    let stuck = deployments
        .wait_for_rollout("web", Duration::from_millis(500))
        .await;
    assert_eq!(stuck.unwrap_err().kind(), ErrorKind::Timeout);
    sandbox.pods(|_| PodOutcome::Ready);
    deployments.wait_for_rollout("web", SOON).await?;
    let pod = client.api::<Pod>().default_namespace().get("db-1").await?;
    assert!(
        pod.status().pod_ip.is_some() && pod.status().container_statuses()[0].ready == Some(true)
    );

    // A kubelet would restart its containers, and so it is not replaced.
    sandbox.pods(|_| PodOutcome::Failed);
    let is_unready = |it: &Deployment| it.status().ready_replicas.unwrap_or(0) == 0;
    deployments.wait_until("web", SOON, is_unready).await?;
    let pods = client.api::<Pod>().default_namespace();
    let crashes = |it: &Pod| {
        it.status().container_statuses()[0]
            .state()
            .waiting
            .is_some()
    };
    assert_eq!(
        pods.wait_until("db-1", SOON, crashes).await?.metadata.uid,
        pod.metadata.uid
    );
    sandbox.pods(|_| PodOutcome::Ready);
    deployments.wait_for_rollout("web", SOON).await?;
    Ok(())
}

#[resource(api = "collected.acme.io/v1", plural = "firsts", namespaced, crd)]
struct First {
    metadata: ObjectMeta,
}

#[resource(api = "collected.acme.io/v1", plural = "seconds", namespaced, crd)]
struct Second {
    metadata: ObjectMeta,
}

async fn is_collected_promptly<K>(owner: K) -> Result<(), Error>
where
    K: k8s_api::CustomResource + Resource<Scope = k8s_api::meta::Namespaced>,
{
    let (cluster, crd) = (cluster().await, K::crd()?);
    let install = async |number: u8| {
        let client = Client::new(
            cluster
                .config()
                .with_field_manager(format!("test-{}", number % 2)),
        )?;
        client.install_crd(&crd).await
    };
    try_join_all((0..12).map(install)).await?;
    let sandbox = cluster.sandbox().await?;
    let (owners, maps) = (
        sandbox.client().api::<K>().default_namespace(),
        sandbox.client().api::<ConfigMap>().default_namespace(),
    );
    let owner = owners.create(&owner).await?;
    maps.create(&ConfigMap::named("child").controlled_by(&owner)?)
        .await?;
    owners.delete(owner.name()).await?;
    maps.wait_until_deleted("child", Duration::from_secs(14))
        .await
}

/// Left to itself the collector looks every 30 s, so it could not have both in time.
#[tokio::test]
async fn a_crd_that_many_install_at_once_has_its_dependents_collected_promptly() -> Result<(), Error>
{
    is_collected_promptly(First::named("a")).await?;
    is_collected_promptly(Second::named("a")).await
}

#[tokio::test]
async fn a_deleted_namespace_ends() -> Result<(), Error> {
    let namespaces = cluster().await.client().api::<Namespace>();
    namespaces.create(&Namespace::named("ending")).await?;
    namespaces.delete("ending").wait(2 * SOON).await
}
