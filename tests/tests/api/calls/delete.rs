//! Deletes: dry runs, options and the two forms of answer.

use super::objects::{
    assert_fails, config_map, deployment, fresh, labelled, names, object, pod, pod_spec, version,
};
use super::widget::{widget, widgets};
use k8s_api::apps::v1::Deployment;
use k8s_api::batch::v1::Job;
use k8s_api::client::Deleted;
use k8s_api::core::v1::{ConfigMap, Namespace, Pod, Secret, Service, ServiceAccount};
use k8s_api::error::{DeleteError, ErrorKind};
use k8s_api::json::json;
use k8s_api::meta::v1::{DeleteOptions, DeletionPropagation, Status};
use k8s_api::policy::v1::Eviction;
use k8s_api::prelude::*;
use k8s_tests::cluster::client_and_namespace;

#[operation(DELETE, "/api/v1/namespaces/{namespace}/configmaps/{name}")]
fn delete_by_hand(
    namespace: &str,
    name: &str,
    #[body] options: &DeleteOptions,
    #[query] dry_run: Option<&str>,
) -> Status;

#[tokio::test]
async fn a_dry_run_delete_never_deletes() {
    let (client, namespace) = client_and_namespace().await;
    let maps = client.api::<ConfigMap>().namespace(&namespace);
    let kept = maps.create(&config_map("kept", "1")).await.unwrap();
    let (uid, empty) = (
        kept.metadata.uid.as_deref().unwrap(),
        DeleteOptions::default(),
    );
    let not_dry = DeleteOptions::default().with_dry_run([""; 0]);

    // The server ignores the query's `dryRun` as soon as there is a body.
    let delete = || maps.delete("kept");
    let forms = [
        delete().dry_run(),
        delete().dry_run().grace_period_seconds(0),
        delete()
            .dry_run()
            .propagation_policy(DeletionPropagation::Foreground),
        delete().dry_run().options(&empty),
        delete().options(&empty).dry_run(),
        delete().dry_run().options(&not_dry),
        delete().dry_run().if_uid(uid),
        delete().if_resource_version(version(&kept)).dry_run(),
        delete().options(&DeleteOptions::default().with_dry_run(["All"])),
        delete()
            .options(&DeleteOptions::default().with_dry_run(["All"]))
            .if_uid(uid)
            .grace_period_seconds(0),
        delete().query("dryRun", "All").options(&empty),
    ];
    for (position, form) in forms.into_iter().enumerate() {
        form.await.unwrap();
        assert_eq!(
            maps.get("kept").optional().await.unwrap().as_ref(),
            Some(&kept),
            "form {position}"
        );
    }

    client
        .core_v1()
        .delete_namespaced_config_map(&namespace, "kept")
        .options(&empty)
        .dry_run()
        .await
        .unwrap();
    delete_by_hand(&client, &namespace, "kept", &empty)
        .dry_run("All")
        .await
        .unwrap();
    assert_eq!(maps.get("kept").await.unwrap(), kept);
}

#[tokio::test]
async fn a_dry_run_delete_of_a_collection_never_deletes() {
    let (client, namespace) = client_and_namespace().await;
    let maps = client.api::<ConfigMap>().namespace(&namespace);
    let kept = maps.create(&config_map("kept", "1")).await.unwrap();
    let empty = DeleteOptions::default();
    let forms = [
        maps.delete_collection().dry_run(),
        maps.delete_collection().dry_run().options(&empty),
        maps.delete_collection()
            .options(&empty)
            .grace_period_seconds(0)
            .dry_run(),
        maps.delete_collection()
            .options(&DeleteOptions::default().with_dry_run(["All"])),
        client
            .core_v1()
            .delete_collection_namespaced_config_map(&namespace)
            .dry_run()
            .options(&empty),
    ];
    for (position, form) in forms.into_iter().enumerate() {
        assert_eq!(names(&form.await.unwrap().into_object().unwrap()), ["kept"]);
        assert_eq!(
            maps.get("kept").optional().await.unwrap().as_ref(),
            Some(&kept),
            "form {position}"
        );
    }
}

#[tokio::test]
async fn a_dry_run_eviction_never_deletes() {
    let (client, namespace) = client_and_namespace().await;
    let core = client.core_v1();
    let kept = core
        .create_namespaced_pod(&namespace, &pod("kept"))
        .await
        .unwrap();
    for eviction in [
        Eviction::named("kept"),
        Eviction::named("kept")
            .with_delete_options(DeleteOptions::default().with_grace_period_seconds(0)),
    ] {
        core.create_namespaced_pod_eviction(&namespace, "kept", &eviction)
            .dry_run()
            .await
            .unwrap();
        assert_eq!(
            core.read_namespaced_pod(&namespace, "kept").await.unwrap(),
            kept
        );
    }
}

async fn create_and_delete<K: Resource>(api: Api<K>, object: K) -> Deleted<K> {
    api.create(&object).await.unwrap();
    api.delete(object.name()).await.unwrap()
}

#[track_caller]
fn assert_is_status<K: Resource>(answer: Deleted<K>) {
    let Deleted::Status(status) = answer else {
        panic!("{answer:?}")
    };
    assert_eq!(
        (status.status.as_deref(), status.code),
        (Some("Success"), None)
    );
    assert_eq!(status.details().kind.as_deref(), Some(K::PLURAL));
}

#[tokio::test]
async fn some_kinds_answer_with_a_status() {
    assert_is_status(create_and_delete(fresh().await, ConfigMap::named("a")).await);
    assert_is_status(create_and_delete(fresh().await, Secret::named("a")).await);
    assert_is_status(create_and_delete(fresh::<Deployment>().await, deployment("a")).await);
    assert_is_status(create_and_delete(widgets().await.0, widget("a", 1)).await);
}

#[tokio::test]
async fn other_kinds_answer_with_the_object() {
    let service: Service = object("a", json!({"spec": {"ports": [{"port": 80}]}}));
    assert_eq!(
        create_and_delete(fresh().await, service)
            .await
            .into_object()
            .unwrap()
            .name(),
        "a"
    );
    assert_eq!(
        create_and_delete(fresh::<Pod>().await, pod("a"))
            .await
            .into_object()
            .unwrap()
            .name(),
        "a"
    );
    assert_eq!(
        create_and_delete(fresh().await, ServiceAccount::named("a"))
            .await
            .into_object()
            .unwrap()
            .name(),
        "a"
    );

    let (client, namespace) = client_and_namespace().await;
    let terminating = client
        .api::<Namespace>()
        .delete(&namespace)
        .await
        .unwrap()
        .into_object()
        .unwrap();
    assert!(terminating.metadata.deletion_timestamp.is_some());
}

#[tokio::test]
async fn a_pending_delete_answers_with_the_object() {
    let maps = fresh::<ConfigMap>().await;
    for name in ["plain", "accepted"] {
        maps.create(&object(
            name,
            json!({"metadata": {"finalizers": ["example.com/hold"]}}),
        ))
        .await
        .unwrap();
    }
    maps.create(&ConfigMap::named("foreground")).await.unwrap();
    let calls = [
        (maps.delete("plain"), "example.com/hold"),
        // The one form that the server answers with 202.
        (
            maps.delete("accepted").orphan_dependents(false),
            "example.com/hold",
        ),
        (
            maps.delete("foreground")
                .propagation_policy(DeletionPropagation::Foreground),
            "foregroundDeletion",
        ),
    ];
    for (call, finalizer) in calls {
        let held = call.await.unwrap().into_object().unwrap();
        assert!(held.metadata.deletion_timestamp.is_some());
        assert_eq!(held.metadata.finalizers(), [finalizer]);
    }
}

#[tokio::test]
async fn a_job_orphans_its_pods_unless_a_policy_is_given() {
    let jobs = fresh::<Job>().await;
    let mut spec = json!({"template": {"spec": pod_spec()}});
    spec["template"]["spec"]["restartPolicy"] = "Never".into();
    for name in ["default", "query", "body"] {
        jobs.create(&object(name, json!({"spec": spec})))
            .await
            .unwrap();
    }
    assert_eq!(
        jobs.delete("default")
            .await
            .unwrap()
            .into_object()
            .unwrap()
            .metadata
            .finalizers(),
        ["orphan"]
    );
    jobs.delete("query")
        .propagation_policy(DeletionPropagation::Background)
        .await
        .unwrap();
    jobs.delete("body")
        .propagation_policy(DeletionPropagation::Background)
        .options(&DeleteOptions::default())
        .await
        .unwrap();
    assert_eq!(names(&jobs.list().await.unwrap()), ["default"]);
}

#[tokio::test]
async fn a_grace_period_reaches_the_server_beside_a_precondition() {
    let pods = fresh::<Pod>().await;
    let mut scheduled = pod("a");
    scheduled.spec_mut().node_name = Some("node".into());
    let uid = pods.create(&scheduled).await.unwrap().metadata.uid.unwrap();
    let stopping = pods
        .delete("a")
        .grace_period_seconds(7)
        .if_uid(uid)
        .await
        .unwrap()
        .into_object()
        .unwrap();
    assert_eq!(stopping.metadata.deletion_grace_period_seconds, Some(7));
}

#[tokio::test]
async fn a_precondition_that_does_not_hold_is_a_conflict() {
    let (client, namespace) = client_and_namespace().await;
    let maps = client.api::<ConfigMap>().namespace(&namespace);
    let stale = maps.create(&config_map("a", "1")).await.unwrap();
    let current = maps.replace(&config_map("a", "2")).await.unwrap();

    let outcome = client
        .core_v1()
        .delete_namespaced_config_map(&namespace, "a")
        .if_uid("another")
        .await;
    assert!(
        matches!(outcome, Err(DeleteError::Conflict(_))),
        "{outcome:?}"
    );
    assert_fails(
        maps.delete("a")
            .if_resource_version(version(&stale))
            .options(&DeleteOptions::default())
            .await,
        ErrorKind::Conflict,
    );

    maps.delete("a")
        .if_resource_version(version(&current))
        .await
        .unwrap();
    assert_eq!(maps.delete("a").optional().await.unwrap(), None);
}

#[tokio::test]
async fn deleting_a_collection_takes_what_every_selector_matches_and_lists_it() {
    let maps = fresh::<ConfigMap>().await;
    for (name, app) in [("a", "web"), ("b", "db"), ("c", "cache")] {
        maps.create(&labelled(name, app)).await.unwrap();
    }
    let call = maps
        .delete_collection()
        .label_selector("app!=db")
        .label_selector("app!=cache")
        .options(&DeleteOptions::default());
    assert_eq!(names(&call.await.unwrap().into_object().unwrap()), ["a"]);
    assert_eq!(names(&maps.list().await.unwrap()), ["b", "c"]);
    assert!(
        maps.delete_collection()
            .label_selector("app=web")
            .await
            .unwrap()
            .into_object()
            .unwrap()
            .is_empty()
    );
}
