//! Bugs that are easy to miss, and correct operators that are easy to blame.

use super::verdicts::trial_of;
use super::{order, orders};
use crate::testing::{SOON, cluster};
use k8s_api::controller::{Action, Controller};
use k8s_api::core::v1::{ConfigMap, Namespace, Pod, Secret};
use k8s_api::json::{from_value, json};
use k8s_api::testing::{LocalCluster, PodOutcome, Trial};
use k8s_api::watch::Change;
use k8s_api::{Error, ErrorKind, prelude::*};
use std::sync::Arc;
use std::time::Duration;

/// A trial with one fault, whose scenario places one order.
async fn trial_at(fault: &str) -> Trial<'static> {
    trial_of(cluster().await, |_| async { Ok(()) }).only(fault)
}

async fn assert_finds(trial: Trial<'_>, words: &str) {
    let error = trial.run().await.unwrap_err();
    assert!(
        error.kind() == ErrorKind::TrialFailed && error.to_string().contains(words),
        "{error}"
    );
}

async fn first_order(client: &Client) -> Result<(), Error> {
    let mut changes = orders(client).changes();
    while !matches!(changes.try_next().await?, Some(Change::Added(_))) {}
    Ok(())
}

fn key() -> Secret {
    Secret::default().with_metadata(ObjectMeta::default().with_generate_name("key-"))
}

async fn repeat_the_last_write_late(client: Client) -> Result<(), Error> {
    first_order(&client).await?;
    while client
        .api::<Secret>()
        .default_namespace()
        .create(&key())
        .await
        .is_err()
    {
        tokio::time::sleep(Duration::from_millis(1200)).await;
    }
    std::future::pending().await
}

/// After a refusal it replaces the key, and still names the old one.
async fn name_what_is_gone(client: Client) -> Result<(), Error> {
    first_order(&client).await?;
    let secrets = client.api::<Secret>().default_namespace();
    let first = secrets.create(&key()).await?;
    let note = ConfigMap::named("note").with_data([("key", first.name())]);
    while client
        .api::<ConfigMap>()
        .default_namespace()
        .apply(&note)
        .await
        .is_err()
    {
        secrets.delete(first.name()).await?;
        secrets.create(&key()).await?;
    }
    std::future::pending().await
}

fn numbered_pod(name: &str) -> Result<Pod, Error> {
    let spec = json!({"containers": [{"name": "main", "image": "db:1"}]});
    Ok(from_value(
        json!({"metadata": {"name": name, "generateName": "db-"}, "spec": spec}),
    )?)
}

async fn name_another_primary(client: Client) -> Result<(), Error> {
    first_order(&client).await?;
    for name in ["db-0", "db-1"] {
        client
            .api::<Pod>()
            .default_namespace()
            .create(&numbered_pod(name)?)
            .await?;
    }
    for primary in ["db-0", "db-1"] {
        let note = ConfigMap::named("note").with_data([("primary", primary)]);
        if client
            .api::<ConfigMap>()
            .default_namespace()
            .apply(&note)
            .await
            .is_ok()
        {
            break;
        }
    }
    std::future::pending().await
}

#[tokio::test]
async fn a_late_repeat_and_a_wrong_name_show() {
    let refused = async || trial_at("500 on patch configmaps #1").await;
    let lost = trial_at("lose create secrets #1").await;
    tokio::join!(
        assert_finds(
            lost.operator(repeat_the_last_write_late),
            "Secret key-<generated> (2) is left over"
        ),
        assert_finds(
            refused().await.operator(name_what_is_gone),
            r#"is "key-<gone>", not "key-<generated>""#
        ),
        assert_finds(
            refused().await.operator(name_another_primary),
            r#"is "db-1", not "db-0""#
        ),
    );
}

#[tokio::test]
async fn an_operator_may_leave_a_conflict_to_the_next_reconcile() -> Result<(), Error> {
    let reconcile = async |order: Arc<ConfigMap>, client: Client| {
        let done = ConfigMap::clone(&order).with_data([("done", "")]);
        match client
            .api::<ConfigMap>()
            .namespace_of(&order)
            .replace(&done)
            .await
        {
            Err(error) if error.kind() != ErrorKind::Conflict => Err(error),
            _ => Ok(Action::done()),
        }
    };
    let trial = trial_at("conflict on update configmaps #1").await;
    trial
        .operator(move |client| Controller::new(orders(&client), client, reconcile).run())
        .run()
        .await
}

/// It labels `default` once and for all, and reports on a pod in a namespace that it makes.
async fn serve_a_tenant(client: Client) -> Result<(), Error> {
    first_order(&client).await?;
    let namespaces = client.api::<Namespace>();
    if !namespaces
        .get("default")
        .await?
        .labels()
        .contains_key("seen")
    {
        namespaces
            .patch(
                "default",
                Patch::merge(json!({"metadata": {"labels": {"seen": ""}}})),
            )
            .await?;
    }
    namespaces.create(&Namespace::named("tenant")).await?;
    let mut pods = client.api::<Pod>().watcher().changes();
    while client
        .api::<Pod>()
        .namespace("tenant")
        .create(&numbered_pod("db-0")?)
        .await
        .is_err()
    {}
    while !matches!(pods.try_next().await?, Some(Change::Added(pod) | Change::Modified(pod)) if pod.status().pod_ip.is_some())
    {
    }
    client
        .api::<Secret>()
        .default_namespace()
        .create(&Secret::named("served"))
        .await?;
    std::future::pending().await
}

#[tokio::test]
async fn in_a_cluster_of_its_own_a_run_sees_the_namespaces_that_it_makes_and_not_the_last_ones()
-> Result<(), Error> {
    let cluster = LocalCluster::start().await?;
    let trial = Trial::new(&cluster)
        .operator(serve_a_tenant)
        .pods(|_| PodOutcome::Ready);
    let trial = trial.scenario(|client| async move {
        client
            .api::<ConfigMap>()
            .default_namespace()
            .create(&order("a"))
            .await?;
        client
            .api::<Secret>()
            .default_namespace()
            .wait_until("served", SOON, |_| true)
            .await
            .map(drop)
    });
    trial.only("500 on create pods #1").run().await
}
