//! CPU seconds of clean builds.

use crate::contenders::baseline;
use crate::measure::{cpu_seconds_of_children, median, row};
use crate::workspace;
use std::path::Path;
use std::process::Command;

const BUILDS: usize = 3;

struct Build {
    whole: f64,
    types_crate: f64,
}

fn build(bench: &Path, app: &str, types_crate: &str, profile: &str) -> Build {
    eprintln!("building {app} from nothing, with the {profile} profile");
    let folder = workspace().join("target/clean-build");
    let times = folder.join("times");
    if folder.exists() {
        std::fs::remove_dir_all(&folder).unwrap();
    }
    let start = cpu_seconds_of_children();
    let status = Command::new("cargo")
        .current_dir(bench)
        .args([
            "build",
            "--quiet",
            "--locked",
            "--package",
            app,
            "--profile",
            profile,
            "--target-dir",
        ])
        .arg(&folder)
        // Cargo builds a path dependency incrementally and a published one not. Users get the latter.
        .env("CARGO_INCREMENTAL", "0")
        .env("RUSTC_WRAPPER", workspace().join("time-rustc"))
        .env("BENCH_CRATE", types_crate)
        .env("BENCH_TIMES", &times)
        .status()
        .unwrap();
    assert!(status.success(), "{app} did not build");
    let whole = cpu_seconds_of_children() - start;
    let types_crate = std::fs::read_to_string(times)
        .unwrap()
        .split_whitespace()
        .map(|seconds| seconds.parse::<f64>().unwrap())
        .sum();
    std::fs::remove_dir_all(&folder).unwrap();
    Build { whole, types_crate }
}

pub fn run() {
    let baseline = baseline();
    let mut apps = vec![
        (workspace(), "app-ours", "k8s_api"),
        (workspace(), "app-kube", "k8s_openapi"),
    ];
    apps.extend(
        baseline
            .as_deref()
            .map(|bench| (bench, "app-ours", "k8s_api")),
    );
    for (profile, whole_row) in [("dev", "build-app-dev"), ("release", "build-app")] {
        let round = |_| {
            Vec::from_iter(
                apps.iter()
                    .map(|(bench, app, types)| build(bench, app, types, profile)),
            )
        };
        let rounds = Vec::from_iter((0..BUILDS).map(round));
        let whole = |app: usize| median(rounds.iter().map(|round| round[app].whole));
        let types = |app: usize| median(rounds.iter().map(|round| round[app].types_crate));
        for (peer, suffix) in (1..apps.len()).zip(["", "-baseline"]) {
            row(&format!("{whole_row}{suffix}"), whole(0), whole(peer));
            row(&format!("compile-{profile}{suffix}"), types(0), types(peer));
        }
    }
}
