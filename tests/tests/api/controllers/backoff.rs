//! What ends the pause after a failure, and how failures are told.

use super::{Script, eventually, map, maps, set};
use k8s_api::Error;
use k8s_api::client::{Config, Retry};
use k8s_api::controller::{Action, Controller};
use k8s_api::core::v1::{ConfigMap, Secret};
use k8s_api::json::json;
use k8s_api::prelude::*;
use k8s_tests::cluster::client_and_namespace;
use k8s_tests::logs::Logs;
use std::error::Error as _;
use std::time::Duration;
use tokio::task::JoinSet;
use tokio::time::sleep;

const NEVER: Duration = Duration::from_secs(3600);

#[tokio::test]
async fn a_failed_reconcile_s_own_writes_keep_the_backoff_and_those_of_others_end_it() {
    let (client, namespace) = client_and_namespace().await;
    let maps = client.api::<ConfigMap>().namespace(&namespace);
    let secrets = client.api::<Secret>().namespace(&namespace);
    set(&maps, "a", "1").await;
    let controller = Controller::new(
        maps.clone(),
        (maps.clone(), secrets.clone()),
        |owner, (maps, secrets)| async move {
            for _ in 0..3 {
                let note =
                    json!({"metadata": {"annotations": {"error": fastrand::u64(..).to_string()}}});
                maps.patch("a", Patch::merge(note)).await?;
            }
            secrets
                .create(&Secret::named("probe").controlled_by(&owner)?)
                .await?;
            match super::value(&owner) == "1" {
                true => drop(secrets.delete("probe").await?),
                false => drop(secrets.delete_collection().await?),
            }
            Err::<Action, Box<dyn std::error::Error + Send + Sync>>("it does not work".into())
        },
    );
    let controller = controller.owns(secrets).backoff(NEVER, NEVER);
    let handle = controller.handle();
    let _run = JoinSet::from_iter([controller.run()]);
    for failures in 1..=3 {
        eventually("a failure", || handle.counters().failed >= failures).await;
        sleep(Duration::from_millis(500)).await;
        assert_eq!(handle.counters().failed, failures);
        set(&maps, "a", &format!("after {failures}")).await;
    }
}

#[tokio::test]
async fn a_change_by_another_during_a_failing_reconcile_ends_the_backoff() {
    let maps = maps().await;
    maps.create(&map("a", "1")).await.unwrap();
    let mut script = Script::start(maps.clone(), |controller| controller.backoff(NEVER, NEVER));
    let call = script.expect("a").await;
    let change = Patch::merge(json!({"data": {"value": "2"}}));
    super::cached(&script.cache, &maps.patch("a", change).await.unwrap()).await;
    call.end(Err("no"));
    script.expect("a").await.done();
}

#[derive(Debug)]
struct Outer(Error);

impl std::fmt::Display for Outer {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str("no backup")
    }
}

impl std::error::Error for Outer {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        Some(&self.0)
    }
}

#[tokio::test]
async fn the_log_has_each_cause_once() {
    let closed = std::net::TcpListener::bind("127.0.0.1:0")
        .unwrap()
        .local_addr()
        .unwrap();
    let nowhere = Client::new(
        Config::new(format!("http://{closed}"))
            .unwrap()
            .with_token("hunter2"),
    )
    .unwrap();
    let get = nowhere
        .api::<ConfigMap>()
        .namespace("ns")
        .get("a")
        .retry(Retry::never());
    let error = get.await.unwrap_err();
    let mut causes = std::iter::successors(error.source(), |&cause| cause.source());
    let io = causes
        .find_map(|cause| cause.downcast_ref::<std::io::Error>())
        .unwrap();
    assert_eq!(io.kind(), std::io::ErrorKind::ConnectionRefused);
    let expected = format!("no backup: {error}");

    let maps = maps().await;
    set(&maps, "a", "1").await;
    let logs = Logs::capture();
    let controller = Controller::new(maps, error, |_, error| async {
        Err::<Action, _>(Outer(error))
    });
    let _run = JoinSet::from_iter([controller.backoff(NEVER, NEVER).run()]);
    eventually("the warning", || {
        logs.of_this_thread().contains("a reconcile failed")
    })
    .await;
    let text = logs.of_this_thread();
    assert!(
        text.contains(&expected) && !text.contains("hunter2"),
        "{text}"
    );
    assert_eq!(text.matches("Connection refused").count(), 1, "{text}");
}
