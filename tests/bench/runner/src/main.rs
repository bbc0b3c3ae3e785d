//! Measures k8s-api and its peers in turn. `../run` builds and starts it.

mod cache_probe;
mod client;
mod codecs;
mod compile;
mod controller;
mod growth;
mod measure;
mod older;
#[path = "../../../src/pods.rs"]
mod pods;
mod probe;
mod replay;
mod watch;

use k8s_api::testing::LocalCluster;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

const PODS: usize = 5000;
const PARTS: [&str; 6] = [
    "codecs",
    "client",
    "watch",
    "controller",
    "growth",
    "compile",
];

fn workspace() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// The benchmark of another checkout, whose library is measured as one more peer.
fn baseline() -> Option<PathBuf> {
    std::env::var_os("BENCH_BASELINE").map(|root| Path::new(&root).join("tests/bench"))
}

/// Whom the rows set us against.
fn peers() -> Vec<&'static str> {
    let go = std::env::var_os("BENCH_GO_PROBE").map(|_| "go");
    let all = [Some("kube"), go, baseline().map(|_| "baseline")];
    all.into_iter().flatten().collect()
}

/// The program that has the probes of `contender`, and the name that it knows that contender by.
fn runner_of(contender: &str) -> (Command, &str) {
    match baseline().filter(|_| contender == "baseline") {
        Some(bench) => (Command::new(bench.join("target/release/runner")), "ours"),
        None => (Command::new(std::env::current_exe().unwrap()), contender),
    }
}

#[tokio::main]
async fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    if let [flag, name] = arguments.as_slice()
        && flag == "--probe"
    {
        probe::run(name).await;
        return ExitCode::SUCCESS;
    }
    if let [flag, contender, work] = arguments.as_slice()
        && flag == "--cache"
    {
        cache_probe::run(contender, work).await;
        return ExitCode::SUCCESS;
    }
    if let [flag, url] = arguments.as_slice()
        && flag == "--replay"
    {
        cache_probe::replay(url).await;
        return ExitCode::SUCCESS;
    }
    if let [flag, read, url] = arguments.as_slice()
        && flag == "--growth"
    {
        growth::probe(read, url).await;
        return ExitCode::SUCCESS;
    }
    if let Some(unknown) = arguments
        .iter()
        .find(|argument| !PARTS.contains(&argument.as_str()))
    {
        eprintln!(
            "unknown part {unknown:?}; write any of: {}",
            PARTS.join(", ")
        );
        return ExitCode::FAILURE;
    }
    let wants =
        |part: &str| arguments.is_empty() || arguments.iter().any(|argument| argument == part);

    if wants("codecs") || wants("client") || wants("watch") {
        eprintln!("loading {PODS} pods into a local API server");
        let cluster = LocalCluster::start().await.unwrap();
        pods::load(&cluster.client(), &workspace().join("../make-pods"), PODS).await;
        if wants("codecs") {
            codecs::run(&cluster.client()).await;
        }
        if wants("client") {
            client::run(&cluster).await;
        }
        // Last, because it changes the pods.
        if wants("watch") {
            watch::run(&cluster).await;
        }
        cluster.stop().await;
    }
    if wants("controller") {
        controller::run().await;
    }
    if wants("growth") {
        growth::run();
    }
    if wants("compile") {
        compile::run();
    }
    ExitCode::SUCCESS
}
