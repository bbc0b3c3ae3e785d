//! What a cache of every pod costs to fill and to keep current.

use crate::measure::{ROUNDS, figures_in, figures_of, in_turn, median, row};
use crate::replay::{PROTOBUF_WATCH, serve};
use crate::{PODS, peers, runner_of};
use futures_util::{StreamExt, stream};
use k8s_api::core::v1::Pod;
use k8s_api::json::json;
use k8s_api::prelude::*;
use k8s_api::testing::LocalCluster;
use k8s_pb::apimachinery::pkg::apis::meta::v1::WatchEvent;
use k8s_pb::apimachinery::pkg::runtime::RawExtension;
use prost::Message;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};

const WRITERS: usize = 16;

fn contenders() -> Vec<&'static str> {
    [vec!["ours"], peers()].concat()
}

fn runner() -> Command {
    Command::new(std::env::current_exe().unwrap())
}

fn probe(contender: &str, work: &str, cluster: &LocalCluster) -> Command {
    let (mut probe, name) = runner_of(contender);
    match contender {
        "go" => probe = Command::new(std::env::var_os("BENCH_GO_PROBE").unwrap()),
        _ => drop(probe.args(["--cache", name])),
    }
    probe.arg(work).env("KUBECONFIG", cluster.kubeconfig());
    probe
}

/// Each round has a figure for each contender.
fn rows(work: &str, suffix: &str, rounds: &[Vec<f64>]) {
    let of = |position: usize| median(rounds.iter().map(|round| round[position]));
    for (position, peer) in contenders().iter().enumerate().skip(1) {
        row(&format!("{work}-{peer}{suffix}"), of(0), of(position));
    }
}

fn sync(cluster: &LocalCluster) {
    let cpu = |contender: &&str| figures_of::<1>(probe(contender, "sync", cluster), PODS)[0];
    let round = |_| contenders().iter().map(cpu).collect();
    rows("sync", "", &(0..ROUNDS).map(round).collect::<Vec<_>>());
}

fn memory(cluster: &LocalCluster) {
    let rounds: Vec<[f64; 3]> = (0..ROUNDS)
        .map(|_| figures_of(probe("ours", "sync", cluster), PODS))
        .collect();
    let megabytes = |position: usize| median(rounds.iter().map(|round| round[position])) / 1e6;
    row("sync-memory", megabytes(1), megabytes(2));
}

/// The streaming list of a cluster that has each of these pods that many times.
fn streaming_list(pods: &[Pod], copies: usize) -> Vec<u8> {
    let mut body = Vec::new();
    let mut send = |change: &str, pod: &Pod| {
        let raw = Some(pod.to_protobuf().unwrap());
        let event = WatchEvent {
            r#type: Some(change.into()),
            object: Some(RawExtension { raw }),
        };
        body.extend(u32::try_from(event.encoded_len()).unwrap().to_be_bytes());
        event.encode(&mut body).unwrap();
    };
    for copy in 0..copies {
        for pod in pods {
            let mut pod = pod.clone();
            let metadata = pod.metadata_mut();
            for text in [&mut metadata.name, &mut metadata.uid] {
                *text = text.as_ref().map(|text| format!("{text}{copy}"));
            }
            send("ADDED", &pod);
        }
    }
    let end = ObjectMeta::default()
        .with_resource_version("1")
        .with_annotations([("k8s.io/initial-events-end", "true")]);
    send("BOOKMARK", &Pod::default().with_metadata(end));
    body
}

fn growth(pods: &[Pod]) {
    let [small, large] = [1, 10].map(|copies| {
        let url = serve(PROTOBUF_WATCH, streaming_list(pods, copies));
        move || {
            let (mut probe, count) = (runner(), PODS * copies);
            probe.args(["--replay", &url]);
            figures_of::<3>(probe, count).map(|figure| figure / count as f64)
        }
    });
    let costs = in_turn(&[&small, &large]);
    for (name, position, unit) in [("cpu", 0, 1e-6), ("memory", 2, 1e3)] {
        let of = |size: usize| median(costs[size].iter().map(|cost| cost[position])) / unit;
        row(&format!("sync-growth-{name}"), of(0), of(1));
    }
}

/// What it costs each of `watchers` that every pod is patched once.
async fn events(cluster: &LocalCluster, pods: &[Pod], watchers: &[&str]) -> Vec<f64> {
    static ROUND: AtomicUsize = AtomicUsize::new(0);
    let round = ROUND.fetch_add(1, Ordering::Relaxed);
    let start = |contender: &&str| {
        let mut command = probe(contender, "watch", cluster);
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        assert_eq!(lines.next().unwrap().unwrap(), "ready");
        (child, lines)
    };
    let probes: Vec<_> = watchers.iter().map(start).collect();

    let client = cluster.client();
    let patch = json!({"metadata": {"annotations": {"round": round.to_string()}}});
    stream::iter(pods)
        .for_each_concurrent(WRITERS, async |pod| {
            let api = client.api::<Pod>().namespace(pod.namespace().unwrap());
            api.patch(pod.name(), Patch::merge(&patch)).await.unwrap();
        })
        .await;

    let mut costs = Vec::new();
    for (mut child, mut lines) in probes {
        costs.extend(figures_in::<1>(&lines.next().unwrap().unwrap(), PODS));
        assert!(child.wait().unwrap().success());
    }
    costs
}

pub async fn run(cluster: &LocalCluster) {
    let list = cluster.client().api::<Pod>().list().await.unwrap();
    let pods: Vec<Pod> = list.into_iter().collect();
    sync(cluster);
    memory(cluster);
    growth(&pods);
    let (mut alone, mut together) = (Vec::new(), Vec::new());
    for _ in 0..ROUNDS {
        let mut costs = Vec::new();
        for contender in contenders() {
            costs.extend(events(cluster, &pods, &[contender]).await);
        }
        alone.push(costs);
        together.push(events(cluster, &pods, &contenders()).await);
    }
    rows("watch", "", &alone);
    rows("watch", "-together", &together);
}
