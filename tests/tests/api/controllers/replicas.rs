//! Two replicas make a child with a generated name for each object, while much goes wrong.

use super::{eventually, map, value};
use k8s_api::Error;
use k8s_api::controller::{Action, Controller, LeaderElection};
use k8s_api::core::v1::{ConfigMap, Secret};
use k8s_api::json::json;
use k8s_api::prelude::*;
use k8s_api::watch::Cache;
use k8s_tests::cluster::client_and_namespace;
use k8s_tests::lag::{Lag, Watches};
use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;
use tokio::task::JoinSet;
use tokio::time::sleep;

#[derive(Clone)]
struct Context {
    client: Client,
    children: Cache<Secret>,
    /// A controller does not see the writes of a spawned task, so this takes the hold-back out.
    spawns_writes: bool,
}

async fn reconcile(owner: Arc<ConfigMap>, context: Context) -> Result<Action, Error> {
    let Context {
        client,
        children,
        spawns_writes,
    } = context;
    let has_child = !children.dependents_of(&owner).is_empty();
    let writes = async move {
        if !has_child {
            let metadata = ObjectMeta::default().with_generate_name(format!("{}-", owner.name()));
            let child = Secret::default()
                .with_metadata(metadata)
                .controlled_by(&owner)?;
            client
                .api::<Secret>()
                .namespace_of(&owner)
                .create(&child)
                .await?;
        }
        let state = json!({"data": {"value": if has_child { "ready" } else { "making" }}});
        let owners = client.api::<ConfigMap>().namespace_of(&owner);
        owners.patch(owner.name(), Patch::merge(state)).await?;
        Ok(Action::done())
    };
    match spawns_writes {
        true => tokio::spawn(writes).await.unwrap(),
        false => writes.await,
    }
}

/// How many owners end with each number of children.
async fn children_of_owners(
    owners: usize,
    seed: u64,
    spawns_writes: bool,
) -> BTreeMap<usize, usize> {
    let (direct, namespace) = client_and_namespace().await;
    let mut random = fastrand::Rng::with_seed(seed);
    let mut replicas = Vec::new();
    // The standby lags by more than a lease lasts.
    for lag in [150, 5000] {
        let (faults, client) = Lag::of("secrets", &direct);
        let children = client
            .api::<Secret>()
            .namespace(&namespace)
            .watcher()
            .cache();
        children.wait_until_synced(super::SOON).await.unwrap();
        faults.set(Watches::Late(Duration::from_millis(lag)));
        let mut dice = random.fork();
        faults.lose_answers(move |_| dice.u8(..10) == 0);
        let source = client.api::<ConfigMap>().namespace(&namespace);
        let context = Context {
            client,
            children: children.clone(),
            spawns_writes,
        };
        let controller = Controller::new(source, context, reconcile).owns(children);
        let election = LeaderElection::new(&direct, &namespace, "lock")
            .lease_duration(Duration::from_secs(3))
            .renew_deadline(Duration::from_millis(2500))
            .retry_period(Duration::from_millis(100));
        let status = election.status();
        replicas.push(JoinSet::from_iter([election.run(controller.run())]));
        eventually("a leader", || status.holder().is_some()).await;
    }

    let maps = direct.api::<ConfigMap>().namespace(&namespace);
    let kill_at = random.usize(owners / 4..owners * 3 / 4);
    for number in 0..owners {
        maps.create(&map(&format!("owner-{number}"), ""))
            .await
            .unwrap();
        if number == kill_at {
            replicas[0].abort_all();
        }
    }
    let states = maps.watcher().cache();
    let ready = || {
        states
            .list()
            .iter()
            .filter(|owner| value(owner) == "ready")
            .count()
    };
    let all_ready = async {
        while ready() < owners {
            sleep(Duration::from_millis(50)).await;
        }
    };
    tokio::time::timeout(super::SOON * 4, all_ready)
        .await
        .unwrap();

    let children = direct
        .api::<Secret>()
        .namespace(&namespace)
        .watcher()
        .cache();
    children.wait_until_synced(super::SOON).await.unwrap();
    let mut tally = BTreeMap::new();
    for owner in states.list() {
        *tally
            .entry(children.dependents_of(&owner).len())
            .or_default() += 1;
    }
    tally
}

#[tokio::test(flavor = "multi_thread")]
async fn each_object_gets_one_child_through_lag_lost_answers_and_a_new_leader() {
    assert_eq!(children_of_owners(200, 15, false).await, [(1, 200)].into());
}

#[tokio::test(flavor = "multi_thread")]
async fn without_the_hold_back_objects_get_several() {
    let tally = children_of_owners(20, 15, true).await;
    assert!(tally.keys().any(|children| *children > 1), "{tally:?}");
}
