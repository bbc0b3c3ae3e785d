//! Realistic running pods, from `tests/make-pods`, loaded into a server.

use k8s_api::core::v1::{Namespace, Pod};
use k8s_api::prelude::*;
use std::collections::BTreeSet;
use std::path::Path;
use std::process::Command;
use tokio::task::JoinSet;

const SEED: usize = 1;
const WRITERS: usize = 16;

/// Without a number of `replicas` for each workload, the pods belong to 50 at random.
pub fn make(make_pods: &Path, count: usize, replicas: Option<usize>) -> Vec<Pod> {
    let output = Command::new("python3")
        .arg(make_pods)
        .args(
            [count, SEED]
                .into_iter()
                .chain(replicas)
                .map(|number| number.to_string()),
        )
        .output()
        .expect("make-pods needs python3");
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    let pods: Vec<Pod> = String::from_utf8(output.stdout)
        .unwrap()
        .lines()
        .map(|line| k8s_api::json::from_str(line).unwrap())
        .collect();
    assert_eq!(pods.len(), count);
    pods
}

/// Creates the pods as a controller would, then sets their status as a kubelet would.
pub async fn load(client: &Client, pods: &[Pod]) {
    for namespace in pods
        .iter()
        .filter_map(Pod::namespace)
        .collect::<BTreeSet<_>>()
    {
        client
            .api::<Namespace>()
            .apply(&Namespace::named(namespace))
            .await
            .unwrap();
    }
    let mut writers = JoinSet::new();
    for share in pods.chunks(pods.len().div_ceil(WRITERS)) {
        let (client, share) = (client.clone(), share.to_vec());
        writers.spawn(async move {
            for pod in share {
                let api = client.api::<Pod>().namespace(pod.namespace().unwrap());
                let mut created = api
                    .create(&pod)
                    .field_manager("kube-controller-manager")
                    .await
                    .unwrap();
                created.status = pod.status;
                api.status()
                    .replace(&created)
                    .field_manager("kubelet")
                    .await
                    .unwrap();
            }
        });
    }
    writers.join_all().await;
}
