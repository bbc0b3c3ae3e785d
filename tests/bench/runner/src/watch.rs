//! What a cache of every pod costs to keep current.

use crate::PODS;
use crate::contenders::{Probe, peers};
use crate::measure::{Figure, ROUNDS, figures_in, median, row};
use futures_util::{StreamExt, stream};
use k8s_api::core::v1::Pod;
use k8s_api::json::json;
use k8s_api::prelude::*;
use k8s_api::testing::LocalCluster;
use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::sync::atomic::{AtomicUsize, Ordering};

const WRITERS: usize = 16;

fn contenders() -> Vec<&'static str> {
    [vec!["ours"], peers()].concat()
}

/// Each round has a figure for each contender.
fn rows(suffix: &str, rounds: &[Vec<f64>]) {
    let of = |position: usize| median(rounds.iter().map(|round| round[position]));
    for (position, peer) in contenders().iter().enumerate().skip(1) {
        row(&format!("watch-{peer}{suffix}"), of(0), of(position));
    }
}

/// What it costs each of `watchers` that every pod is patched once.
async fn events(cluster: &LocalCluster, pods: &[Pod], watchers: &[&'static str]) -> Vec<f64> {
    static ROUND: AtomicUsize = AtomicUsize::new(0);
    let round = ROUND.fetch_add(1, Ordering::Relaxed);
    let start = |contender: &&'static str| {
        let mut command = Probe(contender, "watch", "").command("", cluster);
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
        costs.push(figures_in(&lines.next().unwrap().unwrap(), PODS)[Figure::Cpu as usize]);
        assert!(child.wait().unwrap().success());
    }
    costs
}

pub async fn alone(cluster: &LocalCluster, pods: &[Pod]) {
    let mut rounds = vec![Vec::new(); ROUNDS];
    for costs in &mut rounds {
        for contender in contenders() {
            costs.extend(events(cluster, pods, &[contender]).await);
        }
    }
    rows("", &rounds);
}

pub async fn together(cluster: &LocalCluster, pods: &[Pod]) {
    let mut rounds = Vec::new();
    for _ in 0..ROUNDS {
        rounds.push(events(cluster, pods, &contenders()).await);
    }
    rows("-together", &rounds);
}
