//! CPU seconds and heap of whole clients against the server, each in a process of its own.

use crate::measure::{figures_of, in_turn, median, row};
use crate::probe::SMALL_OBJECT;
use crate::{PODS, peers, runner_of};
use k8s_api::core::v1::ConfigMap;
use k8s_api::testing::LocalCluster;
use std::process::Command;

struct Cost {
    cpu_seconds: f64,
    kilobytes_each: f64,
}

fn cost(mut probe: Command, cluster: &LocalCluster) -> Cost {
    probe.env("KUBECONFIG", cluster.kubeconfig());
    let [cpu_seconds, heap] = figures_of(probe, PODS);
    Cost {
        cpu_seconds,
        kilobytes_each: heap / 1000.0 / PODS as f64,
    }
}

pub async fn run(cluster: &LocalCluster) {
    let small = ConfigMap::named(SMALL_OBJECT).with_data([("mode", "fast")]);
    cluster
        .client()
        .api::<ConfigMap>()
        .namespace("default")
        .create(&small)
        .await
        .unwrap();
    let probe = |work: &str, contender: &str| {
        let (mut probe, name) = runner_of(contender);
        match contender {
            "go" => probe = Command::new(std::env::var_os("BENCH_GO_PROBE").unwrap()),
            _ => drop(probe.arg("--probe")),
        }
        probe.arg(if name == "go" {
            work.to_owned()
        } else {
            format!("{work}-{name}")
        });
        cost(probe, cluster)
    };
    // The work and the contender of each probe. Ours comes first.
    let costs = |probes: &[(&str, &str)]| {
        let runs = Vec::from_iter(probes.iter().map(|(work, who)| || probe(work, who)));
        in_turn(&Vec::from_iter(
            runs.iter().map(|run| run as &dyn Fn() -> Cost),
        ))
    };
    let cpu = |costs: &[Cost]| median(costs.iter().map(|cost| cost.cpu_seconds));
    let heap = |costs: &[Cost]| median(costs.iter().map(|cost| cost.kilobytes_each));

    let mut probes = vec![("list", "ours"), ("newer", "ours")];
    probes.extend(peers().into_iter().map(|peer| ("list", peer)));
    let lists = costs(&probes);
    for (peer, costs) in peers().iter().zip(&lists[2..]) {
        row(&format!("list-{peer}"), cpu(&lists[0]), cpu(costs));
        row(&format!("heap-{peer}"), heap(&lists[0]), heap(costs));
    }
    row("list-newer", cpu(&lists[1]), cpu(&lists[2]));

    let mut probes = vec![("get", "ours")];
    probes.extend(
        peers()
            .into_iter()
            .filter(|peer| *peer != "go")
            .map(|peer| ("get", peer)),
    );
    let gets = costs(&probes);
    for ((_, peer), costs) in probes.iter().zip(&gets).skip(1) {
        row(&format!("get-{peer}"), cpu(&gets[0]), cpu(costs));
    }
}
