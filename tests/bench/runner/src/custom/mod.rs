//! What it costs to list a custom resource, which every library reads as JSON.

pub mod types;

use crate::PODS;
use crate::client::create_small_object;
use crate::contenders::{Probe, Results};
use crate::measure::Figure::{Cpu, Heap, Wall};
use futures_util::{StreamExt, stream};
use k8s_api::json::{self, Value, json};
use k8s_api::prelude::*;
use k8s_api::testing::LocalCluster;
use types::ours::Database;

const WRITERS: usize = 16;

/// No two have the same labels, annotations or parameters.
fn database(number: usize) -> Database {
    let name = format!("orders-{number}");
    let time = |minute: usize| {
        format!(
            "2026-01-01T{:02}:{:02}:00Z",
            number % 24,
            (number + minute) % 60
        )
    };
    let users = ["app", "reports", "migrations", "monitoring"].map(|user| {
        json!({"name": user, "secretName": format!("{name}-{user}"), "databases": [name, "postgres"], "connectionLimit": 20 + number % 80})
    });
    let members = [0, 1, 2].map(|member| json!({
        "name": format!("{name}-{member}"), "role": if member == 0 { "primary" } else { "replica" }, "lagBytes": member * number,
        "node": format!("ip-10-0-{member}-{}.eu-west-1a.compute.internal", number % 200),
        "address": format!("{name}-{member}.{name}.default.svc.cluster.local:5432"), "since": time(member),
    }));
    let conditions = ["Ready", "Replicating", "BackedUp", "Archiving"].map(|kind| json!({
        "type": kind, "status": "True", "reason": format!("Is{kind}"), "observedGeneration": 1,
        "message": format!("all 3 members of {name} have passed the check"), "lastTransitionTime": time(kind.len()),
    }));
    let settings = [
        "max_connections",
        "shared_buffers",
        "work_mem",
        "wal_keep_size",
        "effective_cache_size",
        "statement_timeout",
    ];
    let parameters =
        Value::from_iter(settings.map(|key| (key, (number + 100 * key.len()).to_string())));
    let memory = format!("{}Mi", 513 + 2 * (number % 700));
    let tolerations = ["not-ready", "unreachable"].map(|key| {
        json!({"key": format!("node.kubernetes.io/{key}"), "operator": "Exists", "effect": "NoExecute", "tolerationSeconds": 300})
    });
    let object = json!({
        "metadata": {
            "name": name, "finalizers": ["bench.example/backups"],
            "labels": {"app.kubernetes.io/name": "postgres", "app.kubernetes.io/instance": name, "app.kubernetes.io/managed-by": "Helm", "team": format!("team-{}", number % 40)},
            "annotations": {"meta.helm.sh/release-name": name, "meta.helm.sh/release-namespace": "default", "checksum/config": format!("{:064x}", number * 0x9e37_79b9)},
        },
        "spec": {
            "replicas": 3, "users": users, "tolerations": tolerations,
            "postgres": {
                "image": format!("registry.example.com/infra/postgres:17.{}", number % 6), "parameters": parameters,
                "extensions": ["pg_stat_statements", "pgcrypto", "postgis"],
                "resources": {"requests": {"cpu": "500m", "memory": memory}, "limits": {"cpu": "2", "memory": memory}},
            },
            "storage": {"class": "fast", "size": format!("{}Gi", 10 + number % 490), "expandable": true},
            "backup": {"schedule": format!("{} 3 * * *", number % 60), "bucket": format!("s3://backups/{name}"), "retentionDays": 30, "encrypted": true},
            "env": [{"name": "TZ", "value": "UTC"}, {"name": "AWS_SECRET_ACCESS_KEY", "valueFrom": {"secretKeyRef": {"name": format!("{name}-s3"), "key": "secret"}}}],
        },
        "status": {"phase": "Healthy", "observedGeneration": 1, "members": members, "conditions": conditions},
    });
    json::from_value(object).unwrap()
}

pub async fn run() {
    let cluster = LocalCluster::start().await.unwrap();
    let client = cluster.client();
    create_small_object(&cluster).await;
    client.install_crd(&Database::crd().unwrap()).await.unwrap();
    let databases = client.api::<Database>().namespace("default");
    let create = async |number| drop(databases.create(&database(number)).await.unwrap());
    stream::iter(0..PODS)
        .for_each_concurrent(WRITERS, create)
        .await;
    let stored = databases.get("orders-2500").await.unwrap();
    eprintln!(
        "a custom resource is {} bytes of JSON",
        json::to_vec(&stored).unwrap().len()
    );

    let [ours, kube] = ["ours", "kube"].map(|contender| Probe(contender, "custom", ""));
    let results = Results::of(&[ours, kube], &cluster);
    for (name, figure) in [
        ("list-custom", Cpu),
        ("heap-custom", Heap),
        ("list-wall-custom", Wall),
    ] {
        results.row(name, figure, ours, &[kube]);
    }
    cluster.stop().await;
}
