//! What it costs a controller to take each object through one reconcile, which applies one child.

use crate::PODS;
use crate::measure::{Meter, figures_of, in_turn, median, row};
use futures_util::{StreamExt, stream};
use k8s_api::controller::{Action, Controller};
use k8s_api::core::v1 as ours;
use k8s_api::prelude::*;
use k8s_api::testing::LocalCluster;
use k8s_openapi::api::core::v1 as peer;
use kube::runtime::controller as peer_controller;
use std::process::Command;
use std::sync::Arc;
use tokio::sync::Semaphore;

const AT_ONCE: u16 = 8;
const NAMESPACE: &str = "owners";

/// Each probe writes its own value, so that every apply is a real write.
fn data() -> [(String, String); 1] {
    [("writer".to_owned(), std::process::id().to_string())]
}

async fn with_ours(done: Arc<Semaphore>) {
    let client = Client::infer().await.unwrap();
    let reconcile = async |owner: Arc<ours::ConfigMap>,
                           (client, done): (Client, Arc<Semaphore>)| {
        let child = ours::Secret::named(owner.name())
            .with_string_data(data())
            .controlled_by(&owner)?;
        let secrets = client.api::<ours::Secret>().namespace(NAMESPACE);
        secrets.apply(&child).field_manager("bench").await?;
        done.add_permits(1);
        Ok::<_, k8s_api::Error>(Action::done())
    };
    let owners = client.api::<ours::ConfigMap>().namespace(NAMESPACE);
    let controller = Controller::new(owners, (client, done), reconcile);
    controller.concurrency(AT_ONCE.into()).run().await.unwrap();
}

async fn with_kube(done: Arc<Semaphore>) {
    let client = kube::Client::try_default().await.unwrap();
    let reconcile = async |owner: Arc<peer::ConfigMap>,
                           context: Arc<(kube::Client, Arc<Semaphore>)>| {
        let mut child = peer::Secret {
            string_data: Some(data().into()),
            ..Default::default()
        };
        child.metadata.name.clone_from(&owner.metadata.name);
        child.metadata.owner_references =
            kube::Resource::controller_owner_ref(&*owner, &()).map(|it| vec![it]);
        let secrets = kube::Api::<peer::Secret>::namespaced(context.0.clone(), NAMESPACE);
        let (name, apply) = (
            owner.metadata.name.as_ref().unwrap(),
            kube::api::PatchParams::apply("bench"),
        );
        secrets
            .patch(name, &apply, &kube::api::Patch::Apply(&child))
            .await?;
        context.1.add_permits(1);
        Ok::<_, kube::Error>(peer_controller::Action::await_change())
    };
    let owners = kube::Api::<peer::ConfigMap>::namespaced(client.clone(), NAMESPACE);
    kube::runtime::Controller::new(owners, Default::default())
        .with_config(peer_controller::Config::default().concurrency(AT_ONCE))
        .run(
            reconcile,
            |_, error, _| panic!("{error}"),
            Arc::new((client, done)),
        )
        .for_each(async |_| {})
        .await;
}

pub async fn probe(contender: &str) {
    let (done, meter) = (Arc::new(Semaphore::new(0)), Meter::start());
    match contender {
        "ours" => tokio::spawn(with_ours(done.clone())),
        _ => tokio::spawn(with_kube(done.clone())),
    };
    meter.print(done.acquire_many(PODS as u32).await.unwrap().num_permits());
}

pub async fn run() {
    let cluster = LocalCluster::start().await.unwrap();
    let client = cluster.client();
    client
        .api::<ours::Namespace>()
        .create(&ours::Namespace::named(NAMESPACE))
        .await
        .unwrap();
    let owners = client.api::<ours::ConfigMap>().namespace(NAMESPACE);
    let create = |number| {
        owners
            .create(&ours::ConfigMap::named(format!("a{number}")).with_data(data()))
            .into_future()
    };
    stream::iter(0..PODS)
        .map(create)
        .buffer_unordered(16)
        .for_each(async |made| drop(made.unwrap()))
        .await;

    let cpu_of = |contender: &str| {
        let mut probe = Command::new(std::env::current_exe().unwrap());
        probe
            .args(["--reconcile", contender])
            .env("KUBECONFIG", cluster.kubeconfig());
        figures_of::<1>(probe, PODS)[0]
    };
    let results = in_turn(&[&|| cpu_of("ours"), &|| cpu_of("kube")]);
    row(
        "reconcile-kube",
        median(results[0].clone()),
        median(results[1].clone()),
    );
    cluster.stop().await;
}
