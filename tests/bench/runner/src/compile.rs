//! CPU seconds of clean builds.

use crate::measure::{cpu_seconds_of_children, row};
use crate::{baseline, workspace};
use std::path::Path;
use std::process::Command;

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
    for profile in ["dev", "release"] {
        let ours = build(workspace(), "app-ours", "k8s_api", profile);
        let kube = build(workspace(), "app-kube", "k8s_openapi", profile);
        let earlier = baseline().map(|bench| build(&bench, "app-ours", "k8s_api", profile));
        for (suffix, peer) in [("", Some(kube)), ("-baseline", earlier)] {
            let Some(peer) = peer else { continue };
            let name = format!("compile-{profile}{suffix}");
            row(&name, ours.types_crate, peer.types_crate);
            if profile == "release" {
                row(&format!("build-app{suffix}"), ours.whole, peer.whole);
            }
        }
    }
}
