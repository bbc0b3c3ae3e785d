//! What it costs a controller that each reconcile sees the writes of the last.

use crate::measure::{cpu_seconds, row};
use k8s_api::Error;
use k8s_api::controller::{Action, Controller};
use k8s_api::core::v1::{ConfigMap, Namespace, Secret};
use k8s_api::json::json;
use k8s_api::prelude::*;
use k8s_api::testing::LocalCluster;
use std::sync::Arc;
use std::time::{Duration, Instant};

const OBJECTS: usize = 32;
const STEPS: usize = 4;
/// Many short ones, since a server's speed drifts by more than the difference that is measured.
const ROUNDS: usize = 150;

/// Changes the object's child, and then the object, which brings the next reconcile.
async fn step(owner: Arc<ConfigMap>, client: Client) -> Result<Action, Error> {
    let next = owner
        .data()
        .get("step")
        .map_or(0, |step| step.parse().unwrap())
        + 1;
    if next <= STEPS {
        let data = [("step", next.to_string())];
        let child = Secret::named(owner.name())
            .with_string_data(data)
            .controlled_by(&owner)?;
        client
            .api::<Secret>()
            .namespace_of(&owner)
            .apply(&child)
            .await?;
        let change = Patch::merge(json!({"data": {"step": next.to_string()}}));
        client
            .api::<ConfigMap>()
            .namespace_of(&owner)
            .patch(owner.name(), change)
            .await?;
    }
    Ok(Action::done())
}

/// The seconds, by the clock and of CPU, until every object has taken every step.
async fn round(client: &Client, namespace: &str, holds_back: bool) -> [f64; 2] {
    client
        .api::<Namespace>()
        .create(&Namespace::named(namespace))
        .await
        .unwrap();
    let owners = client.api::<ConfigMap>().namespace(namespace);
    for number in 0..OBJECTS {
        owners
            .create(&ConfigMap::named(format!("a{number}")))
            .await
            .unwrap();
    }
    // A controller does not see the writes of a spawned task. Both sides pay for the spawn.
    let controller = Controller::new(owners, client.clone(), move |owner, client| async move {
        if holds_back {
            tokio::spawn(async {}).await.unwrap();
            step(owner, client).await
        } else {
            tokio::spawn(step(owner, client)).await.unwrap()
        }
    });
    let controller = controller.owns(client.api::<Secret>().namespace(namespace));
    let (cache, handle) = (controller.cache().clone(), controller.handle());
    while !handle.is_ready() {
        tokio::time::sleep(Duration::from_millis(10)).await;
    }
    let last = STEPS.to_string();
    let finished = async {
        while !(cache.list().iter()).all(|owner| owner.data().get("step") == Some(&last)) {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    };
    let (began, cpu) = (Instant::now(), cpu_seconds());
    controller.run_until(finished).await.unwrap();
    [began.elapsed().as_secs_f64(), cpu_seconds() - cpu]
}

pub async fn run() {
    let cluster = LocalCluster::start().await.unwrap();
    let (mut with, mut without) = (Vec::new(), Vec::new());
    for number in 0..2 * ROUNDS {
        // Each side goes first as often, since the server slows as it fills.
        let holds_back = matches!(number % 4, 0 | 3);
        let seconds = round(&cluster.client(), &format!("round-{number}"), holds_back).await;
        (if holds_back { &mut with } else { &mut without }).push(seconds);
    }
    for (position, name) in ["hold-back", "hold-back-cpu"].into_iter().enumerate() {
        let of = |rounds: &[[f64; 2]]| rounds.iter().map(|seconds| seconds[position]).sum::<f64>();
        row(name, of(&with), of(&without));
    }
    cluster.stop().await;
}
