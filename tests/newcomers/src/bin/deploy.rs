//! Applies a folder of manifests, and waits for its rollouts and Jobs.
//!
//! Exits with 0 once all is ready, 1 on a failure, 2 on bad usage and 3 when the time is up.

use k8s_api::apps::v1::{DaemonSet, Deployment, StatefulSet};
use k8s_api::batch::v1::Job;
use k8s_api::{DynamicObject, Error, error::ErrorKind, manifest::Manifest, prelude::*};
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;
use tokio::task::JoinSet;

async fn wait(client: Client, object: DynamicObject, limit: Duration) -> Result<(), Error> {
    let (namespace, name) = (object.namespace().unwrap_or_default(), object.name());
    match (object.api_version(), object.kind()) {
        ("apps/v1", "Deployment") => {
            let api = client.api::<Deployment>().namespace(namespace);
            api.wait_for_rollout(name, limit).await?;
        }
        ("apps/v1", "StatefulSet") => {
            let api = client.api::<StatefulSet>().namespace(namespace);
            api.wait_for_rollout(name, limit).await?;
        }
        ("apps/v1", "DaemonSet") => {
            let api = client.api::<DaemonSet>().namespace(namespace);
            api.wait_for_rollout(name, limit).await?;
        }
        ("batch/v1", "Job") => {
            let api = client.api::<Job>().namespace(namespace);
            api.wait_for_completion(name, limit).await?;
        }
        _ => {}
    }
    Ok(())
}

async fn deploy(client: &Client, folder: &Path, limit: Duration) -> Result<(), Error> {
    let manifest = Manifest::from_path_recursive(folder)?;
    let report = client
        .apply_manifest(&manifest)
        .field_manager("deploy")
        .await;
    for outcome in report.outcomes() {
        println!("{outcome}");
    }

    // All wait at once, so that a failed Job does not hide behind a slow rollout.
    let mut waits = JoinSet::new();
    for outcome in report.into_result()? {
        if let Some(object) = outcome.applied() {
            waits.spawn(wait(client.clone(), object.clone(), limit));
        }
    }
    while let Some(waited) = waits.join_next().await {
        waited.expect("a wait does not panic")?;
    }
    Ok(())
}

fn exit_code(result: Result<(), Error>) -> u8 {
    let Err(error) = result else { return 0 };
    eprintln!("{error}");
    if error.kind() == ErrorKind::Timeout {
        3
    } else {
        1
    }
}

#[tokio::main]
async fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [folder] = arguments.as_slice() else {
        eprintln!("usage: deploy FOLDER");
        return ExitCode::from(2);
    };
    let limit = Duration::from_secs(300);
    let run = async { deploy(&Client::infer().await?, folder.as_ref(), limit).await };
    exit_code(run.await).into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use k8s_api::{json::json, testing::LocalCluster};

    const LONG: Duration = Duration::from_secs(60);
    const WEB: &str = "
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: web, image: nginx}]}
---
apiVersion: v1
kind: Namespace
metadata: {name: shop}
";
    const JOB: &str = "
apiVersion: batch/v1
kind: Job
metadata: {name: NAME}
spec:
  template:
    spec: {restartPolicy: Never, containers: [{name: work, image: busybox}]}
";

    // The cluster has no controllers, so the test writes the statuses.
    async fn end_job(client: &Client, name: &str, conditions: [&str; 2]) -> Result<(), Error> {
        let jobs = client.api::<Job>().default_namespace();
        jobs.wait_until(name, LONG, |_| true).await?;
        let time = "2026-01-01T00:00:00Z";
        let status = json!({"status": {
            "startTime": time,
            "completionTime": conditions.contains(&"Complete").then_some(time),
            "conditions": conditions.map(|type_| json!({"type": type_, "status": "True"})),
        }});
        jobs.status().patch(name, Patch::merge(&status)).await?;
        Ok(())
    }

    #[tokio::test]
    async fn exits_as_the_workloads_end() -> Result<(), Box<dyn std::error::Error>> {
        let cluster = LocalCluster::start().await?;
        let client = cluster.client();
        let folder = tempfile::tempdir()?;
        let write = |name: &str, text: &str| std::fs::write(folder.path().join(name), text);
        let run = async |limit| exit_code(deploy(&client, folder.path(), limit).await);

        assert_eq!(run(LONG).await, 1, "an empty folder");

        write("web.yaml", WEB)?;
        assert_eq!(run(Duration::from_secs(1)).await, 3);

        let status = json!({"status": {
            "observedGeneration": 1,
            "replicas": 1, "updatedReplicas": 1, "readyReplicas": 1, "availableReplicas": 1,
        }});
        let deployments = client.api::<Deployment>().namespace("shop");
        deployments
            .status()
            .patch("web", Patch::merge(&status))
            .await?;
        assert_eq!(run(LONG).await, 0);

        for (name, conditions, expected) in [
            ("migrate", ["SuccessCriteriaMet", "Complete"], 0),
            ("seed", ["FailureTarget", "Failed"], 1),
        ] {
            write("job.yaml", &JOB.replace("NAME", name))?;
            let (code, ended) = tokio::join!(run(LONG), end_job(&client, name, conditions));
            ended?;
            assert_eq!(code, expected, "{name}");
        }

        write("job.yaml", &JOB.replace("NAME", "Not_A_Name"))?;
        assert_eq!(run(LONG).await, 1);
        Ok(())
    }
}
