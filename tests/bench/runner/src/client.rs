//! CPU seconds and heap of whole clients against the server, each in a process of its own.

use crate::PODS;
use crate::measure::{figures_of, in_turn, median, row};
use crate::probe::SMALL_OBJECT;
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
    let own = |name: &'static str| {
        move || {
            let mut probe = Command::new(std::env::current_exe().unwrap());
            probe.args(["--probe", name]);
            cost(probe, cluster)
        }
    };
    let rows = |prefix: &str, peers: &[&str], results: &[Vec<Cost>], figure: fn(&Cost) -> f64| {
        for (peer, costs) in peers.iter().zip(&results[1..]) {
            row(
                &format!("{prefix}-{peer}"),
                median(results[0].iter().map(figure)),
                median(costs.iter().map(figure)),
            );
        }
    };

    let (ours, kube) = (own("list-ours"), own("list-kube"));
    let lists = match std::env::var_os("BENCH_GO_PROBE") {
        Some(program) => {
            let go = || {
                let mut probe = Command::new(&program);
                probe.arg("list");
                cost(probe, cluster)
            };
            in_turn(&[&ours, &kube, &go])
        }
        None => in_turn(&[&ours, &kube]),
    };
    rows("list", &["kube", "go"], &lists, |cost| cost.cpu_seconds);
    rows("heap", &["kube", "go"], &lists, |cost| cost.kilobytes_each);
    rows(
        "get",
        &["kube"],
        &in_turn(&[&own("get-ours"), &own("get-kube")]),
        |cost| cost.cpu_seconds,
    );
}
