//! How long it takes to apply a manifest, against `kubectl apply --server-side`.

use crate::measure::{in_turn, median, row};
use k8s_api::json::{Value, json};
use k8s_api::manifest::{Manifest, to_yaml};
use k8s_api::prelude::*;
use k8s_api::testing::LocalCluster;
use std::cell::Cell;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

const OBJECTS: usize = 1000;
const KINDS: usize = 4;

/// It prints what kubectl does: a line for each object.
pub async fn probe(namespace: &str, path: &str) {
    let (client, manifest) = (
        Client::infer().await.unwrap(),
        Manifest::from_path(path).unwrap(),
    );
    let call = client.apply_manifest(&manifest).namespace(namespace);
    call.on_progress(|outcome| println!("{outcome}"))
        .await
        .into_result()
        .unwrap();
}

/// One of an application's four objects.
fn object(application: usize, kind: usize) -> Value {
    let name = format!("app-{application}");
    let labels = json!({"app": name});
    let mut object = match kind {
        0 => json!({"apiVersion": "v1", "kind": "ServiceAccount"}),
        1 => {
            json!({"apiVersion": "v1", "kind": "ConfigMap", "data": {"level": "info", "port": "8080"}})
        }
        2 => {
            json!({"apiVersion": "v1", "kind": "Service", "spec": {"clusterIP": "None", "selector": labels, "ports": [{"port": 80}]}})
        }
        _ => {
            let container = json!({"name": "main", "image": "app:1", "envFrom": [{"configMapRef": {"name": name}}]});
            let template = json!({"metadata": {"labels": labels}, "spec": {"serviceAccountName": name, "containers": [container]}});
            json!({"apiVersion": "apps/v1", "kind": "Deployment", "spec": {"selector": {"matchLabels": labels}, "template": template}})
        }
    };
    object["metadata"] = json!({"name": name, "labels": labels});
    object
}

/// Sorted by kind, as Helm and kustomize write them, or else so that no neighbours have one kind.
fn write(path: &Path, count: usize, is_sorted: bool) {
    let mut all = Vec::from_iter((0..count).map(|number| (number % KINDS, number / KINDS)));
    if is_sorted {
        all.sort_unstable();
    }
    let documents = all
        .iter()
        .map(|&(kind, application)| to_yaml(&object(application, kind)).unwrap());
    std::fs::write(path, Vec::from_iter(documents).join("---\n")).unwrap();
}

pub async fn run() {
    let kubectl =
        PathBuf::from(std::env::var_os("KUBEBUILDER_ASSETS").unwrap_or_default()).join("kubectl");
    let cluster = LocalCluster::start().await.unwrap();
    let (path, cache) = ["manifest.yaml", "cache"]
        .map(|name| cluster.kubeconfig().with_file_name(name))
        .into();
    let output_of = |command: &mut Command| {
        let output = command
            .env("KUBECONFIG", cluster.kubeconfig())
            .env("KUBECACHEDIR", &cache)
            .output();
        let output = output.unwrap_or_else(|error| panic!("{command:?}: {error}"));
        assert!(
            output.status.success(),
            "{}",
            String::from_utf8_lossy(&output.stderr)
        );
        String::from_utf8(output.stdout).unwrap()
    };
    let runs = Cell::new(0);
    // Each run creates the objects, in a namespace of its own.
    let seconds = |is_ours: bool, count: usize, is_sorted: bool| {
        let namespace = format!("run-{}", runs.replace(runs.get() + 1));
        output_of(Command::new(&kubectl).args(["create", "namespace", &namespace]));
        write(&path, count, is_sorted);
        let (program, arguments) = match is_ours {
            true => (
                std::env::current_exe().unwrap(),
                vec!["--apply", &namespace],
            ),
            false => (
                kubectl.clone(),
                vec!["apply", "--server-side", "-n", &namespace, "-f"],
            ),
        };
        let began = Instant::now();
        let lines = output_of(Command::new(program).args(arguments).arg(&path));
        let seconds = began.elapsed().as_secs_f64();
        assert_eq!(lines.lines().count(), count);
        seconds
    };
    // It fills kubectl's caches of discovery and schemas.
    seconds(false, KINDS, true);
    for (name, is_sorted) in [("apply-kubectl", true), ("apply-kubectl-mixed", false)] {
        let results = in_turn(&[&|| seconds(true, OBJECTS, is_sorted), &|| {
            seconds(false, OBJECTS, is_sorted)
        }]);
        row(name, median(results[0].clone()), median(results[1].clone()));
    }
    let pairs = [(); 3].map(|()| [OBJECTS, 10 * OBJECTS].map(|count| seconds(true, count, true)));
    row(
        "apply-growth",
        median(pairs.map(|it| it[0])),
        median(pairs.map(|it| it[1])),
    );
    cluster.stop().await;
}
