//! The four kinds of patch, server-side apply among them.

use super::objects::{assert_fails, causes, config_map, deployment, fresh};
use super::widget::{widget, widgets};
use k8s_api::apps::v1::{Deployment, DeploymentSpec};
use k8s_api::core::v1::ConfigMap;
use k8s_api::error::{ErrorKind, PatchError};
use k8s_api::json::json;
use k8s_api::meta::v1::CauseType;
use k8s_api::prelude::*;
use k8s_tests::cluster::client_and_namespace;

fn containers(deployment: &Deployment) -> Vec<&str> {
    let mut names: Vec<_> = deployment
        .spec()
        .template()
        .spec()
        .containers()
        .iter()
        .filter_map(|container| container.name.as_deref())
        .collect();
    names.sort_unstable();
    names
}

fn managers<K: Resource>(object: &K) -> Vec<&str> {
    object
        .metadata()
        .managed_fields()
        .iter()
        .filter_map(|entry| entry.manager.as_deref())
        .collect()
}

#[tokio::test]
async fn each_kind_of_patch_treats_a_list_in_its_own_way() {
    let deployments = fresh::<Deployment>().await;
    deployments.create(&deployment("web")).await.unwrap();
    let container = |name| json!({"name": name, "image": name});
    let only = |name| {
        let template = json!({"spec": {"containers": [container(name)]}});
        json!({"apiVersion": "apps/v1", "kind": "Deployment", "spec": {"template": template}})
    };
    let end = "/spec/template/spec/containers/-";
    let append = json!([{"op": "add", "path": end, "value": container("json")}]);

    let steps: [(Patch, &[&str]); 4] = [
        (Patch::strategic(only("strategic")), &["app", "strategic"]),
        (Patch::merge(only("merge")), &["merge"]),
        (Patch::json(append), &["json", "merge"]),
        (Patch::apply(only("apply")), &["apply", "json", "merge"]),
    ];
    for (patch, expected) in steps {
        assert_eq!(
            containers(&deployments.patch("web", patch).await.unwrap()),
            expected
        );
    }
}

#[tokio::test]
async fn a_typed_patch_changes_only_the_fields_that_it_has() {
    let deployments = fresh::<Deployment>().await;
    let created = deployments.create(&deployment("web")).await.unwrap();
    let patch = Deployment::default().with_spec(DeploymentSpec::default().with_paused(true));
    let patched = deployments
        .patch("web", Patch::merge(&patch))
        .await
        .unwrap();
    assert_eq!(patched.spec(), &created.spec().clone().with_paused(true));

    let resumed = deployments
        .patch("web", Patch::merge(json!({"spec": {"paused": null}})))
        .await
        .unwrap();
    assert_eq!(resumed.spec(), created.spec());
}

#[tokio::test]
async fn a_json_patch_whose_test_fails_changes_nothing() {
    let maps = fresh::<ConfigMap>().await;
    let created = maps.create(&config_map("a", "1")).await.unwrap();
    let operations = json!([
        {"op": "add", "path": "/data/new", "value": "2"},
        {"op": "test", "path": "/data/key", "value": "2"},
    ]);
    assert_fails(
        maps.patch("a", Patch::json(operations)).await,
        ErrorKind::Invalid,
    );
    assert_eq!(maps.get("a").await.unwrap(), created);
}

#[tokio::test]
async fn a_custom_resource_takes_every_patch_but_the_strategic() {
    let (widgets, _) = widgets().await;
    assert_eq!(
        widgets.apply(&widget("a", 1)).await.unwrap().spec.replicas,
        1
    );
    let change = json!({"spec": {"replicas": 2}});
    assert_fails(
        widgets.patch("a", Patch::strategic(&change)).await,
        ErrorKind::UnsupportedMediaType,
    );
    assert_eq!(
        widgets
            .patch("a", Patch::merge(&change))
            .await
            .unwrap()
            .spec
            .replicas,
        2
    );
    let operations = json!([{"op": "replace", "path": "/spec/replicas", "value": 3}]);
    assert_eq!(
        widgets
            .patch("a", Patch::json(operations))
            .await
            .unwrap()
            .spec
            .replicas,
        3
    );
}

#[tokio::test]
async fn apply_creates_and_then_removes_what_it_no_longer_says() {
    let maps = fresh::<ConfigMap>().await;
    let created = maps
        .apply(&ConfigMap::named("a").with_data([("key", "1"), ("dropped", "2")]))
        .await
        .unwrap();
    assert_eq!(created.data().len(), 2);
    assert_eq!(
        maps.apply(&config_map("a", "3")).await.unwrap().data,
        Some([("key", "3")].into())
    );
}

#[tokio::test]
async fn the_field_manager_is_the_program_unless_it_is_named() {
    let maps = fresh::<ConfigMap>().await;
    let path = std::env::current_exe().unwrap();
    let program = path.file_stem().unwrap().to_str().unwrap();
    assert_eq!(
        managers(&maps.apply(&config_map("a", "1")).await.unwrap()),
        [program]
    );
    assert_eq!(
        managers(&maps.create(&config_map("b", "1")).await.unwrap()),
        [program]
    );
    assert_eq!(
        managers(
            &maps
                .apply(&config_map("c", "1"))
                .field_manager("ci & cd")
                .await
                .unwrap()
        ),
        ["ci & cd"]
    );
}

#[tokio::test]
async fn an_object_that_was_read_can_be_applied() {
    let maps = fresh::<ConfigMap>().await;
    let read = maps.apply(&config_map("a", "1")).await.unwrap();
    assert!(!read.metadata.managed_fields().is_empty());
    assert_eq!(
        maps.apply(&read.with_data([("key", "2")]))
            .await
            .unwrap()
            .data()["key"],
        "2"
    );
}

#[tokio::test]
async fn apply_conflicts_with_another_manager_unless_forced() {
    let (client, namespace) = client_and_namespace().await;
    let apply = |value, manager| {
        client
            .core_v1()
            .patch_namespaced_config_map(&namespace, "a", Patch::apply(config_map("a", value)))
            .field_manager(manager)
    };
    apply("1", "first").await.unwrap();

    let outcome = apply("2", "second").await;
    let Err(PatchError::Conflict(error)) = outcome else {
        panic!("{outcome:?}")
    };
    assert_eq!(causes(&error), [CauseType::FieldManagerConflict]);

    let forced = apply("2", "second").force().await.unwrap();
    assert_eq!(
        (forced.data()["key"].as_str(), managers(&forced)),
        ("2", vec!["second"])
    );
}

#[tokio::test]
async fn only_an_apply_can_be_forced() {
    let maps = fresh::<ConfigMap>().await;
    maps.create(&config_map("a", "1")).await.unwrap();
    assert_fails(
        maps.patch("a", Patch::merge(json!({}))).force().await,
        ErrorKind::Invalid,
    );
}

#[tokio::test]
async fn apply_keeps_text_that_yaml_would_change() {
    let maps = fresh::<ConfigMap>().await;
    let text = "a/b \u{0}\u{7f}\u{85}\u{a0}\u{2028}\u{feff}\u{ffff} 😀 \"\\\t\r\n # no";
    assert_eq!(
        maps.apply(&config_map("a", text)).await.unwrap().data()["key"],
        text
    );
}

#[tokio::test]
async fn an_apply_that_does_not_fit_the_schema_is_invalid_and_has_no_effect() {
    let maps = fresh::<ConfigMap>().await;
    for (field, value, cause) in [
        ("datta", json!({}), "field not declared in schema"),
        ("data", json!({"pin": 1234}), "expected string"),
    ] {
        let misfit = json!({"apiVersion": "v1", "kind": "ConfigMap", field: value});
        let answer = maps.patch("a", Patch::apply(misfit)).await;
        let error = assert_fails(answer, ErrorKind::Invalid);
        assert!(error.to_string().contains(cause), "{error}");
        assert_eq!(error.code(), Some(500));
        assert!(!error.may_have_taken_effect() && !error.is_retryable());
    }
    assert_eq!(maps.get("a").optional().await.unwrap(), None);
}

#[tokio::test]
async fn an_optional_modify_may_borrow() {
    let maps = fresh::<ConfigMap>().await;
    let mut runs = 0;
    let modified = maps.modify("absent", |_| runs += 1).optional().await;
    assert_eq!((modified.unwrap(), runs), (None, 0));
}
