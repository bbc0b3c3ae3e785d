//! What it costs a test's process to get a sandbox on a shared cluster, against starting a cluster.

use crate::measure::{Figure, Meter, figures_of, in_turn, median, row};
use k8s_api::testing::LocalCluster;
use std::process::Command;

pub async fn probe(how: &str) {
    let meter = Meter::start();
    let builder = LocalCluster::builder();
    let own;
    let cluster = match how {
        "shared" => builder.shared().await.unwrap(),
        _ => {
            own = builder.start().await.unwrap();
            &own
        }
    };
    let _sandbox = cluster.sandbox().await.unwrap();
    meter.print(1);
}

pub fn run() {
    let milliseconds = |how: &str| {
        let mut probe = Command::new(std::env::current_exe().unwrap());
        // They then belong to one run, which lasts as long as this process.
        probe
            .args(["--sandbox", how])
            .env("NEXTEST_RUN_ID", std::process::id().to_string());
        figures_of::<4>(probe, 1)[Figure::Wall as usize] * 1e3
    };
    milliseconds("shared");
    let results = in_turn(&[&|| milliseconds("shared"), &|| milliseconds("own")]);
    row(
        "sandbox",
        median(results[0].clone()),
        median(results[1].clone()),
    );
}
