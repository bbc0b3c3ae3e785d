//! Views against a real server.

use super::{Placed, pod};
use k8s_api::apps::v1::{Deployment, DeploymentSpec};
use k8s_api::client::Deleted;
use k8s_api::core::v1::{Pod, PodPhase, Secret};
use k8s_api::json::{self, json};
use k8s_api::prelude::*;
use k8s_api::watch::{Event, Update};
use k8s_api::{ByteString, ErrorKind, Map};
use k8s_tests::cluster::{client_and_namespace, shared};
use k8s_tests::format::Format;
use k8s_tests::spy::Spy;
use std::time::Duration;

const SOON: Duration = Duration::from_secs(30);

#[tokio::test]
async fn every_read_gives_the_declared_fields_in_the_clients_format() {
    for format in Format::BOTH {
        let (client, namespace) = client_and_namespace().await;
        let pods = client.api::<Pod>().namespace(&namespace);
        let spy = Spy::on(&format.client(shared().await.config()));
        let placed = spy.client.api::<Placed>().namespace(&namespace);
        let version = placed.list().await.unwrap().metadata.resource_version;
        let whole = pods.create(&pod("web")).await.unwrap();

        let got = placed.get("web").await.unwrap();
        let mut metadata = json::to_value(&whole.metadata).unwrap();
        let left_out = metadata.as_object_mut().unwrap().remove("managedFields");
        assert!(left_out.is_some());
        let spec =
            json!({"nodeName": "node-1", "containers": [{"image": "web:1"}, {"image": "envoy:2"}]});
        let expected = json!({"apiVersion": "v1", "kind": "Pod", "metadata": metadata, "spec": spec, "status": {"phase": "Pending"}});
        assert_eq!(json::to_value(&got).unwrap(), expected);
        assert_eq!(Placed::from(&whole), got);
        assert_eq!(got.status().phase, Some(PodPhase::Pending));

        assert_eq!(
            placed.list().await.unwrap().items,
            std::slice::from_ref(&got)
        );
        let watch = placed.watch().resource_version(version.unwrap());
        let event = watch.await.unwrap().try_next().await.unwrap();
        assert!(matches!(event, Some(Event::Added(added)) if added == got));
        let is_placed = |pod: &Placed| pod.spec().node_name.is_some();
        assert_eq!(
            placed.wait_until("web", SOON, is_placed).await.unwrap(),
            got
        );
        assert!(spy.take_formats().iter().all(|used| *used == format));
    }
}

#[tokio::test]
async fn a_cache_of_views_follows_what_is_set_and_what_is_removed() {
    let (client, namespace) = client_and_namespace().await;
    let pods = client.api::<Pod>().namespace(&namespace);
    pods.create(&pod("web")).await.unwrap();
    let cache = client
        .api::<Placed>()
        .namespace(&namespace)
        .watcher()
        .cache();
    let mut updates = cache.subscribe();
    assert!(matches!(updates.next().await, Some(Update::Added(_))));
    // Enough events for later ones to be decoded over the objects that earlier ones replaced.
    for round in 0..12 {
        let labels = (round % 3 == 0).then(|| json!({"round": round.to_string()}));
        let metadata = json!({"labels": labels, "annotations": {"round": round.to_string()}});
        let patch = Patch::merge(json!({"metadata": metadata}));
        let whole = pods.patch("web", patch).await.unwrap();
        let Some(Update::Modified { new, .. }) = updates.next().await else {
            panic!("the patch was not reported");
        };
        assert_eq!(*new, Placed::from(&whole));
        assert_eq!(new.metadata.managed_fields, None);
    }
}

#[tokio::test]
async fn a_view_patches_and_deletes_and_leaves_the_other_fields_alone() {
    let (client, namespace) = client_and_namespace().await;
    let pods = client.api::<Pod>().namespace(&namespace);
    let before = pods.create(&pod("web")).await.unwrap();
    let placed = client.api::<Placed>().namespace(&namespace);
    let label = Patch::merge(json!({"metadata": {"labels": {"seen": "yes"}}}));
    let patched = placed.patch("web", label).await.unwrap();
    assert_eq!(patched.metadata.labels()["seen"], "yes");
    let address = Patch::merge(json!({"status": {"podIP": "10.0.0.7"}}));
    let patched = placed.status().patch("web", address).await.unwrap();
    assert_eq!(patched.status().pod_ip.as_deref(), Some("10.0.0.7"));
    assert_eq!(pods.get("web").await.unwrap().spec, before.spec);

    let deleted = placed.delete("web").await.unwrap();
    assert!(matches!(deleted, Deleted::Object(last) if last.metadata.deletion_timestamp.is_some()));
}

#[tokio::test]
async fn a_view_inside_a_body_is_refused_before_it_is_sent() {
    #[resource(api = "v1", kind = "Pod", plural = "pods", namespaced, status)]
    struct Mixed {
        metadata: ObjectMeta,
        spec: Option<super::PlacedSpec>,
        status: Option<super::PlacedStatus>,
    }
    let (client, namespace) = client_and_namespace().await;
    let pods = client.api::<Pod>().namespace(&namespace);
    let view = Placed::from(&pods.create(&pod("web")).await.unwrap());
    let mixed = client
        .api::<Mixed>()
        .namespace(&namespace)
        .get("web")
        .await
        .unwrap();

    let spy = Spy::on(&client);
    let pods = spy.client.api::<Pod>().namespace(&namespace);
    let api = spy.client.api::<Mixed>().namespace(&namespace);
    let mut errors = vec![
        api.replace(&mixed).await.unwrap_err(),
        api.apply(&mixed).await.unwrap_err(),
        api.status().apply(&mixed).await.unwrap_err(),
    ];
    for patch in [
        Patch::merge(&view),
        Patch::strategic(&view),
        Patch::apply(&view),
    ] {
        errors.push(pods.patch("web", patch).await.unwrap_err());
    }
    for error in errors {
        assert_eq!(error.kind(), ErrorKind::InvalidRequest);
        assert!(
            error
                .to_string()
                .contains(" is a view, and the fields that it lacks"),
            "{error}"
        );
    }
    assert_eq!(spy.take_requests(), [""; 0]);

    let error = k8s_api::DynamicObject::from_typed(&mixed).unwrap_err();
    assert!(error.to_string().contains(" is a view"), "{error}");

    // Printing a view must not spoil the next write.
    json::to_string(&view).unwrap();
    pods.patch("web", Patch::merge(json!({}))).await.unwrap();
}

#[tokio::test]
async fn without_trims_the_views_own_metadata_and_not_a_templates() {
    #[resource(view = Deployment)]
    struct Bare {
        #[k8s(without(annotations, labels))]
        metadata: ObjectMeta,
        spec: Option<Template>,
    }
    #[resource(view = DeploymentSpec)]
    struct Template {
        template: Option<k8s_api::core::v1::PodTemplateSpec>,
    }
    let (client, namespace) = client_and_namespace().await;
    let pod = pod("web");
    let template = json!({"metadata": {"labels": {"app": "web"}}, "spec": pod.spec});
    let spec = json!({"selector": {"matchLabels": {"app": "web"}}, "template": template});
    let deployment: Deployment =
        json::from_value(json!({"metadata": pod.metadata, "spec": spec})).unwrap();
    let whole = client
        .api::<Deployment>()
        .namespace(&namespace)
        .create(&deployment)
        .await
        .unwrap();
    for format in Format::BOTH {
        let api = format
            .client(shared().await.config())
            .api::<Bare>()
            .namespace(&namespace);
        let bare = api.get("web").await.unwrap();
        assert_eq!(
            (&bare.metadata.labels, &bare.metadata.annotations),
            (&None, &None)
        );
        assert_eq!(bare.metadata.uid, whole.metadata.uid);
        assert_eq!(bare.spec().template, whole.spec().template);
        assert_eq!(bare, Bare::from(&whole));
        assert_eq!(
            api.scale().get("web").await.unwrap().spec().replicas,
            Some(1)
        );
    }
}

#[tokio::test]
async fn metadata_without_its_labels_cannot_replace_the_stored_one() {
    #[resource(view = Pod)]
    struct Bare {
        #[k8s(without(labels))]
        metadata: ObjectMeta,
    }
    let (client, namespace) = client_and_namespace().await;
    let pods = client.api::<Pod>().namespace(&namespace);
    let whole = pods.create(&pod("web")).await.unwrap();
    let mut views = vec![Bare::from(&whole)];
    for format in Format::BOTH {
        let api = format.client(shared().await.config()).api::<Bare>();
        views.push(api.namespace(&namespace).get("web").await.unwrap());
    }
    for view in views {
        let mixed = whole.clone().with_metadata(view.metadata.clone());
        let copy = |pod: &mut Pod| pod.metadata = view.metadata.clone();
        for error in [
            pods.replace(&mixed).await.unwrap_err(),
            pods.status().replace(&mixed).await.unwrap_err(),
            pods.modify("web", copy).await.unwrap_err(),
        ] {
            assert!(error.to_string().contains("a view's `without`"), "{error}");
        }
    }
    assert_eq!(pods.get("web").await.unwrap(), whole);

    // Lacking `managedFields` is no loss, since the server keeps them.
    let metadata = Placed::from(&whole).metadata;
    let replaced = pods.replace(&whole.clone().with_metadata(metadata)).await;
    assert_eq!(replaced.unwrap(), whole);
}

#[test]
fn debug_hides_what_the_original_hides() {
    #[resource(view = Secret)]
    struct Data {
        data: Option<Map<ByteString>>,
        string_data: Option<Map<String>>,
    }
    let secret = Secret::named("a").with_string_data([("password", "hunter2")]);
    let shown = format!("{:?}", Data::from(&secret));
    assert_eq!(shown, r#"Data { stringData: {"password": <hidden>} }"#);
}
