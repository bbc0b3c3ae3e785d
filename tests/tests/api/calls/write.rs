//! Create, replace and modify.

use super::objects::{assert_fails, config_map, fresh};
use super::widget::{widget, widgets};
use k8s_api::client::FieldValidation;
use k8s_api::core::v1::ConfigMap;
use k8s_api::error::ErrorKind;
use k8s_api::json::{self, json};
use k8s_api::prelude::*;
use k8s_tests::cluster::{self, client_and_namespace};
use std::sync::mpsc;

#[tokio::test]
async fn a_custom_resource_is_sent_with_its_api_version_and_kind() {
    let (widgets, _) = widgets().await;
    let created = widgets.create(&widget("a", 1)).await.unwrap();
    assert_eq!(created.spec.replicas, 1);

    let mut listed = widgets.list().await.unwrap().items.remove(0);
    listed.spec.replicas = 2;
    assert_eq!(widgets.replace(&listed).await.unwrap().spec.replicas, 2);
}

#[tokio::test]
async fn the_server_can_choose_the_name() {
    let maps = fresh::<ConfigMap>().await;
    let created = maps
        .create(
            &ConfigMap::default().with_metadata(ObjectMeta::default().with_generate_name("web-")),
        )
        .await
        .unwrap();
    assert!(created.name().starts_with("web-"));
    assert_eq!(maps.get(created.name()).await.unwrap(), created);
}

#[tokio::test]
async fn the_default_namespace_is_that_of_the_configuration() {
    let (_, namespace) = client_and_namespace().await;
    let client = cluster::client(cluster::shared().await.config().with_namespace(&namespace));
    let created = client
        .api::<ConfigMap>()
        .default_namespace()
        .create(&config_map("a", "1"))
        .await
        .unwrap();
    assert_eq!(created.namespace(), Some(namespace.as_str()));
}

#[tokio::test]
async fn replacing_without_a_version_overwrites_a_built_in_kind_only() {
    let maps = fresh::<ConfigMap>().await;
    maps.create(&config_map("a", "1")).await.unwrap();
    assert_eq!(
        maps.replace(&config_map("a", "2")).await.unwrap().data()["key"],
        "2"
    );

    let (widgets, _) = widgets().await;
    widgets.create(&widget("a", 1)).await.unwrap();
    assert_fails(widgets.replace(&widget("a", 2)).await, ErrorKind::Invalid);
}

#[tokio::test]
async fn creating_with_a_version_is_an_internal_error_that_is_not_worth_retrying() {
    let maps = fresh::<ConfigMap>().await;
    let mut copy = config_map("a", "1");
    copy.metadata.resource_version = Some("5".into());
    let error = assert_fails(maps.create(&copy).await, ErrorKind::InternalError);
    assert_eq!(
        (error.code(), &error.status().unwrap().reason),
        (Some(500), &None)
    );
    assert!(
        error
            .to_string()
            .contains("resourceVersion should not be set")
            && !error.is_retryable(),
        "{error}"
    );
}

#[tokio::test]
async fn dry_run_writes_answer_but_store_nothing() {
    let maps = fresh::<ConfigMap>().await;
    let stored = maps.create(&config_map("a", "old")).await.unwrap();
    let answers = [
        maps.create(&config_map("b", "new")).dry_run().await,
        maps.apply(&config_map("c", "new")).dry_run().await,
        maps.replace(&config_map("a", "new")).dry_run().await,
        maps.patch("a", Patch::merge(json!({"data": {"key": "new"}})))
            .dry_run()
            .await,
        maps.modify("a", |map| map.data = Some([("key", "new")].into()))
            .dry_run()
            .await,
    ];
    for answer in answers {
        assert_eq!(answer.unwrap().data()["key"], "new");
    }
    assert_eq!(maps.list().await.unwrap().items, [stored]);
}

#[tokio::test]
async fn an_unknown_field_fails_a_write_only_under_strict_validation() {
    let maps = fresh::<ConfigMap>().await;
    // Keys are case-sensitive, for this client as for the server.
    let misspelt: ConfigMap =
        json::from_str(r#"{"metadata": {"name": "a"}, "Data": {"key": "1"}}"#).unwrap();
    assert_eq!(misspelt.unknown_fields(), ["Data"]);

    let error = assert_fails(
        maps.create(&misspelt)
            .field_validation(FieldValidation::Strict)
            .await,
        ErrorKind::BadRequest,
    );
    assert!(
        error.to_string().contains(r#"unknown field "Data""#),
        "{error}"
    );
    for validation in [FieldValidation::Ignore, FieldValidation::Warn] {
        assert_eq!(
            maps.create(&misspelt)
                .field_validation(validation)
                .dry_run()
                .await
                .unwrap()
                .data,
            None
        );
    }
    assert_eq!(maps.create(&misspelt).await.unwrap().data, None);
}

#[tokio::test(flavor = "multi_thread", worker_threads = 1)]
async fn modify_starts_over_after_a_conflict_and_keeps_the_other_write() {
    let maps = fresh::<ConfigMap>().await;
    maps.create(&config_map("a", "first")).await.unwrap();

    let mut seen = Vec::new();
    let modified = maps.modify("a", |map| {
        seen.push(map.data()["key"].clone());
        if seen.len() == 1 {
            // Runs on the worker thread, between this read and its replace.
            let (rival, (done, wait)) = (maps.replace(&config_map("a", "rival")), mpsc::channel());
            tokio::spawn(async move { done.send(rival.await) });
            wait.recv().unwrap().unwrap();
        }
        // Clearing the version must not turn the replace into an overwrite.
        map.metadata.resource_version = None;
        map.data.get_or_insert_default().insert("mine", "yes");
    });
    assert_eq!(
        modified.await.unwrap().data,
        Some([("key", "rival"), ("mine", "yes")].into())
    );
    assert_eq!(seen, ["first", "rival"]);
}

#[tokio::test]
async fn modifies_that_race_lose_no_update() {
    let (widgets, _) = widgets().await;
    widgets.create(&widget("counter", 0)).await.unwrap();
    let racers: tokio::task::JoinSet<_> = (0..8)
        .map(|_| {
            widgets
                .modify("counter", |widget| widget.spec.replicas += 1)
                .into_future()
        })
        .collect();
    let mut counts: Vec<_> = racers
        .join_all()
        .await
        .into_iter()
        .map(|outcome| outcome.unwrap().spec.replicas)
        .collect();
    counts.sort_unstable();
    assert_eq!(counts, [1, 2, 3, 4, 5, 6, 7, 8]);
}

#[tokio::test]
async fn modify_gives_up_at_once_on_anything_but_a_conflict() {
    let maps = fresh::<ConfigMap>().await;
    assert_fails(
        maps.modify("a", |_| panic!("there is nothing to modify"))
            .await,
        ErrorKind::NotFound,
    );

    maps.create(&config_map("a", "1")).await.unwrap();
    let mut runs = 0;
    let spoil = |map: &mut ConfigMap| {
        runs += 1;
        map.data = Some([("not a key", "")].into());
    };
    assert_fails(maps.modify("a", spoil).await, ErrorKind::Invalid);
    assert_eq!(runs, 1);
}
