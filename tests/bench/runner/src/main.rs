//! Measures k8s-api and its peers in turn. `../run` builds and starts it.

mod admit;
mod apply;
mod cache;
mod client;
mod codecs;
mod compile;
mod contenders;
mod controller;
mod custom;
mod growth;
mod measure;
#[path = "../../../src/pods.rs"]
mod pods;
mod probes;
mod reconcile;
mod replay;
mod sandbox;
mod watch;

use k8s_api::testing::LocalCluster;
use std::path::Path;
use std::process::ExitCode;

const PODS: usize = 5000;
/// Each has `PODS` pods: of 50 workloads, or of as many as have that number of replicas each.
const WORKLOADS: [(&str, Option<usize>); 2] = [("replicas-100", None), ("replicas-2", Some(2))];
const PARTS_ON_PODS: [&str; 5] = ["codecs", "client", "cache", "watch", "together"];
const OTHER_PARTS: [&str; 8] = [
    "custom",
    "controller",
    "reconcile",
    "admit",
    "sandbox",
    "apply",
    "growth",
    "compile",
];

fn workspace() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

#[tokio::main]
async fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    match arguments[..] {
        ["--probe", name, ref options @ ..] => probes::client::run(name, options).await,
        ["--cache", contender, work, ref options @ ..] => {
            probes::cache::run(contender, work, options).await
        }
        ["--reconcile", contender] => reconcile::probe(contender).await,
        ["--admit", contender, folder, address] => admit::probe(contender, folder, address).await,
        ["--apply", namespace, path] => apply::probe(namespace, path).await,
        ["--sandbox", how] => sandbox::probe(how).await,
        ["--replay", url] => probes::cache::replay(url).await,
        ["--growth", read, url] => growth::probe(read, url).await,
        _ => return measure(&arguments).await,
    }
    ExitCode::SUCCESS
}

async fn measure(arguments: &[&str]) -> ExitCode {
    let parts = [&PARTS_ON_PODS[..], &OTHER_PARTS].concat();
    let workloads = WORKLOADS.map(|(name, _)| name);
    let known = [&parts[..], &workloads].concat();
    if let Some(unknown) = arguments.iter().find(|given| !known.contains(given)) {
        eprintln!(
            "unknown argument {unknown:?}; write any of: {}",
            known.join(", ")
        );
        return ExitCode::FAILURE;
    }
    let is_picked = |name: &str, among: &[&str]| {
        arguments.contains(&name) || !among.iter().any(|it| arguments.contains(it))
    };
    let wants = |part: &str| is_picked(part, &parts);

    for (workload, replicas) in WORKLOADS {
        if !is_picked(workload, &workloads) || !PARTS_ON_PODS.into_iter().any(wants) {
            continue;
        }
        println!("# {workload}");
        let cluster = LocalCluster::start().await.unwrap();
        let pods = pods::make(&workspace().join("../make-pods"), PODS, replicas);
        pods::load(&cluster.client(), &pods).await;
        if wants("codecs") {
            codecs::run(&cluster.client()).await;
        }
        if wants("client") {
            client::run(&cluster).await;
        }
        if wants("cache") {
            cache::run(&cluster).await;
        }
        // Last, because they change the pods.
        if wants("watch") {
            watch::alone(&cluster, &pods).await;
        }
        if wants("together") {
            watch::together(&cluster, &pods).await;
        }
        cluster.stop().await;
    }
    if OTHER_PARTS.into_iter().any(wants) {
        println!("# apart from the workloads");
    }
    if wants("custom") {
        custom::run().await;
    }
    if wants("controller") {
        controller::run().await;
    }
    if wants("reconcile") {
        reconcile::run().await;
    }
    if wants("admit") {
        admit::run().await;
    }
    if wants("sandbox") {
        sandbox::run();
    }
    if wants("apply") {
        apply::run().await;
    }
    if wants("growth") {
        growth::run();
    }
    if wants("compile") {
        compile::run();
    }
    ExitCode::SUCCESS
}
