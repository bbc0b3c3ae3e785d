//! What a trial says when it cannot judge, and the settings that let it.

use super::planted::SWALLOWED;
use super::{order, orders};
use crate::testing::{SOON, cluster};
use k8s_api::controller::{Action, Controller, Manager};
use k8s_api::coordination::v1::Lease;
use k8s_api::core::v1::{ConfigMap, Namespace};
use k8s_api::json::json;
use k8s_api::testing::{LocalCluster, Trial};
use k8s_api::webhook::{Review, Webhooks};
use k8s_api::{Error, ErrorKind, prelude::*};
use std::sync::{Arc, Mutex};
use std::time::Duration;

/// A trial of an operator that runs `act` for the one order.
pub fn trial_of<F>(cluster: &LocalCluster, act: fn(Client) -> F) -> Trial<'_>
where
    F: Future<Output = Result<(), Error>> + Send + 'static,
{
    let reconcile = move |_: Arc<ConfigMap>, client: Client| async move {
        act(client).await.map(|()| Action::done())
    };
    Trial::new(cluster)
        .operator(move |client| Controller::new(orders(&client), client.clone(), reconcile).run())
        .scenario(|client| async move {
            client
                .api::<ConfigMap>()
                .default_namespace()
                .create(&order("a"))
                .await
                .map(drop)
        })
        .settle_timeout(Duration::from_secs(4))
}

async fn write_a_random_number(client: Client) -> Result<(), Error> {
    let map = ConfigMap::named("dice").with_data([("number", fastrand::u64(..).to_string())]);
    client
        .api::<ConfigMap>()
        .default_namespace()
        .apply(&map)
        .await
        .map(drop)
}

async fn make_a_namespace(client: Client) -> Result<(), Error> {
    client
        .api::<Namespace>()
        .apply(&Namespace::named("made"))
        .await
        .map(drop)
}

async fn elected_in_default(client: Client) -> Result<(), Error> {
    let mut home = Lease::named("fixed");
    home.metadata.namespace = Some("default".to_owned());
    orders(&client).cache().wait_until_synced(SOON).await?;
    drop(
        client
            .api::<Lease>()
            .namespace_of(&home)
            .create(&home)
            .await,
    );
    std::future::pending().await
}

async fn assert_cannot_judge(trial: Trial<'_>, words: &str) {
    let error = trial.run().await.unwrap_err();
    assert!(
        error.kind() == ErrorKind::Config && error.to_string().contains(words),
        "{error}"
    );
}

#[tokio::test]
async fn a_trial_that_cannot_judge_says_why() {
    let cluster = cluster().await;
    let random = || trial_of(cluster, write_a_random_number);
    let with_webhooks = |client: Client| {
        let hooks = Webhooks::new().validate(async |_: Review<ConfigMap>| Ok(()));
        Manager::new(&client, "hooked")
            .webhooks(hooks.on_loopback())
            .run_until(std::future::pending())
    };
    tokio::join!(
        assert_cannot_judge(random(), "ConfigMap dice: .data.number is"),
        assert_cannot_judge(trial_of(cluster, |_| async { Ok(()) }), "writes nothing"),
        assert_cannot_judge(
            trial_of(cluster, make_a_namespace),
            "(patch namespaces), so it needs a cluster of its own"
        ),
        assert_cannot_judge(
            random().operator(with_webhooks),
            "has webhooks, so it needs a cluster of its own"
        ),
        assert_cannot_judge(
            random().operator(async |_| Err("no")),
            "with no fault at all, the operator has failed: no"
        ),
        assert_cannot_judge(
            random().scenario(async |_| -> Result<(), Error> { panic!("no") }),
            "it panicked: no"
        ),
        assert_cannot_judge(random().only("crash"), "is no fault"),
        assert_cannot_judge(Trial::new(cluster), "needs an `operator`"),
        assert_cannot_judge(
            random().operator(elected_in_default),
            "(create leases.coordination.k8s.io), so it needs"
        ),
    );
}

#[tokio::test]
async fn a_user_can_leave_more_out_or_check_more() {
    let cluster = cluster().await;
    let steady = |fault| {
        let trial = trial_of(cluster, write_a_random_number).only(fault);
        trial.leave_out(|object| object["data"] = json!(null))
    };
    let namespaces = Mutex::new(Vec::new());
    let only_the_first = |client: Client| {
        let mut seen = namespaces.lock().unwrap();
        seen.push(client.config().namespace().to_owned());
        std::future::ready(
            (seen.first() == seen.last())
                .then_some(())
                .ok_or("not the first"),
        )
    };
    let hidden = SWALLOWED
        .trial(false)
        .await
        .only(SWALLOWED.fault)
        .leave_out(|object| {
            if object["kind"] == "ServiceAccount" {
                object.take();
            }
        });
    let (passed, checked, hidden, ()) = tokio::join!(
        steady("500 on patch configmaps #1").run(),
        steady("away from create configmaps #1")
            .check(only_the_first)
            .run(),
        hidden.run(),
        assert_cannot_judge(
            steady("lose patch configmaps #9"),
            "did not come to the fault"
        ),
    );
    passed.and(hidden).unwrap();
    let message = checked.unwrap_err().to_string();
    let story = "when the operator is away from the scenario's write create configmaps #1 (\"a\"), a check has failed: not the first";
    assert!(message.starts_with(story), "{message}");
}
