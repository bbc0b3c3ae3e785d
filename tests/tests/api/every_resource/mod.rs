//! Every verb of every resource and subresource that a real server has, through its Rust type.

mod component_statuses;
mod defaults;
mod discovery;
mod formats;
mod lifecycle;
mod one_offs;
mod samples;
mod senders;
mod server;

use k8s_api::client::Config;
use k8s_tests::cluster;
use server::Server;

/// Only a kubelet, or a pod that one runs, can answer these.
const NEED_A_NODE: [&str; 6] = [
    "nodes/proxy",
    "pods/attach",
    "pods/exec",
    "pods/portforward",
    "pods/proxy",
    "services/proxy",
];

#[tokio::test]
async fn every_discovered_verb_works_through_its_type() {
    // Not the shared cluster, since this deletes collections.
    let own = cluster::start(&[]).await;
    exercise_everything(own.config()).await;
}

async fn exercise_everything(config: Config) {
    let server = Server::new(config);
    let mut served = discovery::served(&server.client).await;
    assert!(
        served
            .iter()
            .any(|resource| resource.api_version.contains("alpha")),
        "not every API is switched on"
    );
    served.retain(|resource| {
        resource.api_version != "v1" || !NEED_A_NODE.contains(&resource.name.as_str())
    });

    let mocked = served.extract_if(.., |resource| resource.name == "componentstatuses");
    component_statuses::exercise(&mocked.collect::<Vec<_>>()[0]).await;

    for resource in served.iter().filter(|resource| server.has_sender(resource)) {
        lifecycle::exercise(&server, resource, &served).await;
    }
    one_offs::exercise(&server).await;

    let pairs = served
        .iter()
        .flat_map(|resource| resource.verbs.iter().map(move |verb| (resource, *verb)));
    let (done, missed): (Vec<_>, Vec<_>) =
        pairs.partition(|(resource, verb)| server.has_answered(resource, *verb));
    let missed: Vec<_> = missed
        .iter()
        .map(|(resource, verb)| format!("{verb:?} {resource}"))
        .collect();
    assert!(missed.is_empty(), "not exercised: {missed:#?}");
    println!(
        "exercised {} verbs of {} resources and subresources",
        done.len(),
        served.len()
    );
}
