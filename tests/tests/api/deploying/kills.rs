//! Runs that end after one of their writes, and are then run again.

use super::{SOON, add, inside, manifest, map, names, namespace, object, state, within};
use crate::manifests::crd_json;
use futures_util::future::join_all;
use k8s_api::client::{Body, HttpService};
use k8s_api::deps::http::{Method, Request};
use k8s_api::json::{Value, json};
use k8s_api::manifest::Report;
use k8s_api::prelude::*;
use k8s_api::testing::LocalCluster;
use k8s_tests::cluster::shared;
use k8s_tests::difference::difference;
use std::sync::Arc;
use tokio::sync::{Mutex, Notify};
use tower::{ServiceExt, layer::layer_fn, service_fn};

/// Lets that many writes through, and drops the call before it has the answer to the last. Tells whether it did.
async fn is_killed(
    client: &Client,
    writes: usize,
    call: impl AsyncFnOnce(&Client) -> Report,
) -> bool {
    let (left, killed) = (Arc::new(Mutex::new(writes)), Arc::new(Notify::new()));
    let doomed = client.with_layer(layer_fn(|inner: HttpService| {
        let (left, killed) = (left.clone(), killed.clone());
        service_fn(move |request: Request<Body>| {
            let (inner, left, killed) = (inner.clone(), left.clone(), killed.clone());
            async move {
                if request.method() == Method::GET {
                    return inner.oneshot(request).await;
                }
                let mut left = left.lock().await;
                let response = inner.oneshot(request).await;
                *left -= 1;
                if *left == 0 {
                    killed.notify_one();
                    std::future::pending::<()>().await;
                }
                response
            }
        })
    }));
    tokio::select! {
        () = killed.notified() => true,
        report = call(&doomed) => report.into_result().map(|_| false).unwrap(),
    }
}

/// The second release drops a CRD, a kind and a namespace's objects, and brings one of each.
fn releases(run: &str) -> [Vec<Value>; 2] {
    let group = format!("{run}.test");
    let custom = |kind| {
        // No controller would write the status that a wait then expects.
        let mut crd = crd_json(&group, kind);
        crd["spec"]["versions"][0]["subresources"] = Value::Null;
        [crd, object(&format!("{group}/v1"), kind, "a", json!({}))]
    };
    let [old, new] = ["old", "new"].map(|end| inside(&format!("{run}-{end}"), map("far", "1")));
    let first = [
        map("kept", "1"),
        map("old", "1"),
        object("v1", "ServiceAccount", "old", json!({})),
        old,
    ];
    let second = [
        map("kept", "2"),
        object("v1", "Secret", "new", json!({})),
        new,
    ];
    [
        [&custom("Cog")[..], &first].concat(),
        [&custom("Gear")[..], &second].concat(),
    ]
}

#[derive(Clone, Copy, Debug)]
enum Story {
    Upgrade,
    /// The next run has the first release, so it must find what the killed one made.
    Rollback,
    Delete,
}

/// The end state, unless the run had fewer writes.
async fn after_a_kill(cluster: &LocalCluster, story: Story, writes: usize) -> Option<Value> {
    let run = format!("killed-{story:?}-{writes:02}x").to_lowercase();
    let (client, [first, second]) = (within(cluster, &run), releases(&run));
    let homes = ["", "-old", "-new"].map(|end| format!("{run}{end}"));
    add(&client, &homes.each_ref().map(|name| namespace(name))).await;
    add(
        &client,
        &homes
            .each_ref()
            .map(|name| inside(name, map("bystander", "1"))),
    )
    .await;
    let apply = async |client: &Client, objects: &[Value]| {
        client
            .apply_manifest(&manifest(objects))
            .set("shop")
            .prune()
            .wait(SOON)
            .await
    };
    let call = async |client: &Client| match story {
        Story::Delete => {
            client
                .delete_manifest(&manifest(&first))
                .set("shop")
                .wait(SOON)
                .await
        }
        _ => apply(client, &second).await,
    };
    apply(&client, &first).await.into_result().unwrap();
    let was_killed = is_killed(&client, writes, call).await;
    let again = match story {
        Story::Rollback => apply(&client, &first).await,
        _ => call(&client).await,
    };
    again
        .into_result()
        .unwrap_or_else(|error| panic!("{run}: {error}"));

    let mut all = state(
        &client,
        &["configmaps", "secrets", "serviceaccounts", "crds"],
        &run,
    )
    .await;
    for (end, home) in ["old", "new"].iter().zip(&homes[1..]) {
        all[end] = json!(names(
            &state(&within(cluster, home), &["configmaps"], &run).await
        ));
    }
    for kind in ["cogs", "gears"] {
        if all
            .get(format!("CustomResourceDefinition {kind}.RUN.test"))
            .is_some()
        {
            all[kind] = state(&client, &[&format!("{kind}.{run}.test")], &run).await;
        }
    }
    (was_killed || writes == UNDISTURBED).then_some(all)
}

const UNDISTURBED: usize = 99;

async fn always_ends_with(story: Story, writes: usize, expected: &str) {
    let cluster = shared().await;
    let counts = [UNDISTURBED].into_iter().chain(1..=writes + 1);
    let ends = join_all(counts.map(|count| after_a_kill(cluster, story, count))).await;
    let undisturbed = ends[0].as_ref().unwrap();
    assert_eq!(names(undisturbed), expected);
    assert!(
        ["old", "new"]
            .iter()
            .all(|end| undisturbed[end].as_str().unwrap().contains("bystander"))
    );
    for (count, end) in ends.iter().enumerate().skip(1) {
        assert_eq!(
            end.is_some(),
            count <= writes,
            "the run has another number of writes than {writes}"
        );
        assert_eq!(
            end.as_ref().and_then(|end| difference(undisturbed, end)),
            None,
            "after {count} writes"
        );
    }
}

#[tokio::test]
async fn the_same_release_ends_in_the_same_state() {
    let expected = "ConfigMap bystander, ConfigMap kept, CustomResourceDefinition gears.RUN.test, Secret new, Secret shop, gears, new, old";
    always_ends_with(Story::Upgrade, 13, expected).await;
}

#[tokio::test]
async fn the_earlier_release_prunes_what_the_killed_run_made() {
    let expected = "ConfigMap bystander, ConfigMap kept, ConfigMap old, CustomResourceDefinition cogs.RUN.test, Secret shop, ServiceAccount old, cogs, new, old";
    always_ends_with(Story::Rollback, 13, expected).await;
}

#[tokio::test]
async fn a_delete_is_finished() {
    always_ends_with(Story::Delete, 7, "ConfigMap bystander, new, old").await;
}
