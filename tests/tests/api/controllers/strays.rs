//! Several finalizers, and objects that leave the selector with one.

use super::{SOON, Script, ask, eventually, maps};
use k8s_api::controller::{Action, Controller};
use k8s_api::core::v1::ConfigMap;
use k8s_api::json::json;
use k8s_api::prelude::*;
use std::time::Duration;
use tokio::task::JoinSet;
use tokio::time::sleep;

const NAME: &str = "acme.io/backups";

fn instance(maps: &Api<ConfigMap>, tier: &str) -> Script {
    Script::start(
        maps.watcher().label_selector(format!("tier={tier}")),
        |controller| controller.finalizer(NAME, |object, line| ask(object, line, true)),
    )
}

async fn put_in(maps: &Api<ConfigMap>, name: &str, tier: &str) {
    let metadata = ObjectMeta::default()
        .with_name(name)
        .with_labels([("tier", tier)]);
    maps.apply(&ConfigMap::default().with_metadata(metadata))
        .await
        .unwrap();
}

async fn finalizers(maps: &Api<ConfigMap>, name: &str) -> Vec<String> {
    maps.get(name).await.unwrap().metadata.finalizers().to_vec()
}

/// The name of the next object that is cleaned up after. Reconciles on the way succeed.
async fn cleaned_up(script: &mut Script) -> String {
    loop {
        let call = script.next().await;
        let name = call.is_clean_up.then(|| call.object.name().to_owned());
        call.done();
        if let Some(name) = name {
            return name;
        }
    }
}

/// Longer than the head start that another instance gets.
async fn expect_no_clean_up(script: &mut Script) {
    sleep(Duration::from_secs(3)).await;
    while let Ok(call) = script.calls.try_recv() {
        assert!(
            !call.is_clean_up,
            "{} was cleaned up after",
            call.object.name()
        );
        call.done();
    }
}

#[tokio::test]
async fn an_object_that_has_left_is_cleaned_up_after_only_once_it_is_deleted() {
    let maps = maps().await;
    // As an earlier release left it, under another field manager.
    let metadata = json!({"name": "a", "labels": {"tier": "one"}, "finalizers": [NAME]});
    let inherited: ConfigMap = k8s_api::json::from_value(json!({"metadata": metadata})).unwrap();
    maps.create(&inherited).await.unwrap();
    instance(&maps, "one").expect("a").await.done();
    maps.patch("a", Patch::merge(json!({"metadata": {"labels": null}})))
        .await
        .unwrap();
    let mut script = instance(&maps, "one");
    expect_no_clean_up(&mut script).await;
    assert_eq!(finalizers(&maps, "a").await, [NAME]);

    let (gone, name) = tokio::join!(maps.delete("a").wait(SOON), cleaned_up(&mut script));
    gone.unwrap();
    assert_eq!(name, "a");
}

#[tokio::test]
async fn after_a_restart_an_instance_knows_its_own_objects_and_leaves_those_of_others() {
    let maps = maps().await;
    for (name, tier) in [("ours", "one"), ("theirs", "two")] {
        put_in(&maps, name, tier).await;
        instance(&maps, tier).expect(name).await.done();
    }
    put_in(&maps, "ours", "none").await;
    for name in ["ours", "theirs"] {
        maps.delete(name).await.unwrap();
    }
    let mut script = instance(&maps, "one");
    assert_eq!(cleaned_up(&mut script).await, "ours");
    maps.wait_until_deleted("ours", SOON).await.unwrap();
    expect_no_clean_up(&mut script).await;
    assert_eq!(finalizers(&maps, "theirs").await, [NAME]);
}

#[tokio::test]
async fn an_object_that_another_instance_has_cleaned_up_after_is_left_alone() {
    let maps = maps().await;
    put_in(&maps, "a", "one").await;
    let (mut first, mut second) = (instance(&maps, "one"), instance(&maps, "two"));
    first.expect("a").await.done();
    put_in(&maps, "a", "two").await;
    second.expect("a").await.done();
    let another = json!({"metadata": {"finalizers": [NAME, "acme.io/other"]}});
    maps.patch("a", Patch::merge(another)).await.unwrap();
    maps.delete("a").await.unwrap();
    assert_eq!(cleaned_up(&mut second).await, "a");
    expect_no_clean_up(&mut first).await;
    assert_eq!(finalizers(&maps, "a").await, ["acme.io/other"]);
}

#[tokio::test]
async fn a_slow_clean_up_by_the_instance_that_now_selects_an_object_is_the_only_one() {
    for route in [["one", "two"].as_slice(), &["two", "one", "two"]] {
        let maps = maps().await;
        let (mut first, mut second) = (instance(&maps, "one"), instance(&maps, "two"));
        for &tier in route {
            put_in(&maps, "a", tier).await;
            let selecting = if tier == "one" {
                &mut first
            } else {
                &mut second
            };
            selecting.expect("a").await.done();
        }
        maps.delete("a").await.unwrap();
        // If the watch is slow, the claim's requeue and its event each bring a reconcile.
        let mut slow = second.expect("a").await;
        while !slow.is_clean_up {
            slow.done();
            slow = second.expect("a").await;
        }
        expect_no_clean_up(&mut first).await;
        slow.done();
        maps.wait_until_deleted("a", SOON).await.unwrap();
    }
}

#[tokio::test]
async fn instances_whose_selectors_overlap_settle_and_keep_other_managers_fields() {
    let maps = maps().await;
    put_in(&maps, "a", "one").await;
    let before = maps.get("a").await.unwrap().metadata.managed_fields()[0].clone();
    let _runs = ["tier=one", "tier"].map(|selector| {
        let done = |_, ()| async { Ok::<_, k8s_api::Error>(Action::done()) };
        let controller = Controller::new(maps.watcher().label_selector(selector), (), done);
        JoinSet::from_iter([controller.finalizer(NAME, done).run()])
    });
    sleep(Duration::from_secs(3)).await;
    let settled = maps.get("a").await.unwrap().metadata;
    sleep(Duration::from_secs(2)).await;
    assert_eq!(maps.get("a").await.unwrap().metadata, settled);
    assert_eq!(settled.managed_fields().len(), 2);
    assert!(settled.managed_fields().contains(&before));
}

#[tokio::test]
async fn each_finalizer_goes_when_its_own_clean_up_is_done() {
    let maps = maps().await;
    put_in(&maps, "a", "one").await;
    let mut script = Script::start(maps.clone(), |controller| {
        controller
            .finalizer("acme.io/first", |object, line| ask(object, line, true))
            .finalizer("acme.io/second", |object, line| ask(object, line, true))
    });
    script.expect("a").await.done();
    assert_eq!(
        finalizers(&maps, "a").await,
        ["acme.io/first", "acme.io/second"]
    );
    maps.delete("a").await.unwrap();
    script.expect("a").await.end(Err("not yet"));
    script.expect("a").await.end(Ok(Action::done()));
    let again = script.expect("a").await;
    assert!(again.is_clean_up);
    assert_eq!(finalizers(&maps, "a").await, ["acme.io/first"]);
    again.done();
    eventually("the deletion", || script.cache.is_empty()).await;
}

#[tokio::test]
async fn a_delete_waits_for_the_object_that_it_deleted() {
    let (client, namespace) = k8s_tests::cluster::client_and_namespace().await;
    let maps = client.api::<ConfigMap>().namespace(&namespace);
    let held = ConfigMap::default()
        .with_metadata(ObjectMeta::default().with_name("a").with_finalizers([NAME]));
    maps.create(&held).await.unwrap();
    maps.delete("a").dry_run().wait(SOON).await.unwrap();
    let error = maps
        .delete("a")
        .wait(Duration::from_secs(2))
        .await
        .unwrap_err();
    assert!(error.to_string().contains(NAME), "{error}");

    // The wait cannot look until the name has been taken again.
    let (gate, opened) = tokio::sync::watch::channel(false);
    let gated = client.with_layer(tower::layer::layer_fn(
        |server: k8s_api::client::HttpService| {
            let (opened, gate) = (opened.clone(), gate.clone());
            tower::service_fn(
                move |request: k8s_api::deps::http::Request<k8s_api::client::Body>| {
                    let (server, mut opened, gate) = (server.clone(), opened.clone(), gate.clone());
                    async move {
                        if request.method() == "GET" {
                            gate.send_modify(|_| {});
                            drop(opened.wait_for(|is_open| *is_open).await);
                        }
                        tower::ServiceExt::oneshot(server, request).await
                    }
                },
            )
        },
    ));
    let wait = tokio::spawn(
        gated
            .api::<ConfigMap>()
            .namespace(&namespace)
            .delete("a")
            .wait(SOON),
    );
    opened.clone().changed().await.unwrap();
    maps.patch("a", Patch::merge(json!({"metadata": {"finalizers": null}})))
        .await
        .unwrap();
    maps.create(&held).await.unwrap();
    gate.send_replace(true);
    wait.await.unwrap().unwrap();
}
