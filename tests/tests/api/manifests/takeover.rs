//! Objects that client-side `kubectl apply` has made.

use k8s_api::DynamicObject;
use k8s_api::core::v1::ConfigMap;
use k8s_api::error::ErrorKind;
use k8s_api::json::{Value, json};
use k8s_api::manifest::{ApplyManifestCall, Effect, Outcome};
use k8s_api::prelude::*;
use k8s_tests::cluster::client_and_namespace;

const KUBECTL: &str = "kubectl-client-side-apply";

struct Made {
    maps: Api<ConfigMap>,
    namespace: String,
}

impl Made {
    /// Sends what kubectl does for a new object: a create, with a copy of the file in an annotation.
    async fn by(manager: &str) -> Self {
        let (client, namespace) = client_and_namespace().await;
        let mut map = ConfigMap::named("a").with_data([("kept", "1"), ("removed", "1")]);
        let file = json!(map).to_string();
        let annotation = "kubectl.kubernetes.io/last-applied-configuration";
        map.metadata.annotations_mut().insert(annotation, file);
        let maps = client.api::<ConfigMap>().namespace(&namespace);
        maps.create(&map).field_manager(manager).await.unwrap();
        Self { maps, namespace }
    }

    async fn patch(&self, manager: &str, patch: Value) {
        let patch = self.maps.patch("a", Patch::merge(patch));
        patch.field_manager(manager).await.unwrap();
    }

    fn apply(&self, data: Value) -> ApplyManifestCall {
        let mut map = DynamicObject::new("v1", "ConfigMap", "a");
        map.content_mut()["data"] = data;
        let manifest = [map].into_iter().collect();
        (self.maps.client().apply_manifest(&manifest)).namespace(&self.namespace)
    }

    async fn data(&self) -> Value {
        json!(self.maps.get("a").await.unwrap().data)
    }
}

async fn outcome(call: ApplyManifestCall) -> Outcome {
    call.await.into_iter().next().unwrap()
}

#[tokio::test]
async fn a_removed_field_goes_a_changed_one_changes_and_others_fields_stay() {
    for (manager, value) in [(KUBECTL, "1"), (KUBECTL, "2"), ("a-pipeline", "2")] {
        let made = Made::by(manager).await;
        made.patch("someone", json!({"data": {"theirs": "1"}}))
            .await;
        let first = outcome(made.apply(json!({"kept": value}))).await;
        assert_eq!(first.result().unwrap(), Effect::Configured);
        assert_eq!(first.taken_over_from(), [manager]);
        assert_eq!(made.data().await, json!({"kept": value, "theirs": "1"}));

        let second = outcome(made.apply(json!({"kept": value}))).await;
        assert_eq!(second.result().unwrap(), Effect::Unchanged);
        assert!(second.taken_over_from().is_empty());
    }
}

#[tokio::test]
async fn an_object_that_both_kinds_of_apply_have_written_is_taken_over() {
    let made = Made::by(KUBECTL).await;
    let earlier = ConfigMap::named("a").with_data([("kept", "1"), ("ours", "1")]);
    made.maps.apply(&earlier).await.unwrap();
    made.apply(json!({"kept": "2"}))
        .await
        .into_result()
        .unwrap();
    assert_eq!(made.data().await, json!({"kept": "2"}));
}

#[tokio::test]
async fn an_object_without_managed_fields_is_taken_over() {
    let made = Made::by(KUBECTL).await;
    made.patch("someone", json!({"metadata": {"managedFields": [{}]}}))
        .await;
    assert_eq!(
        made.maps.get("a").await.unwrap().metadata.managed_fields,
        None
    );
    let rehearsal = outcome(made.apply(json!({"kept": "2"})).dry_run()).await;
    assert_eq!(rehearsal.result().unwrap(), Effect::Configured);
    made.apply(json!({"kept": "2"}))
        .await
        .into_result()
        .unwrap();
    assert_eq!(made.data().await, json!({"kept": "2"}));
}

#[tokio::test]
async fn a_dry_run_reports_the_takeover_and_stores_nothing() {
    let made = Made::by(KUBECTL).await;
    let before = made.maps.get("a").await.unwrap();
    for value in ["1", "2"] {
        let outcome = outcome(made.apply(json!({"kept": value})).dry_run()).await;
        assert_eq!(outcome.result().unwrap(), Effect::Configured);
        assert!(outcome.to_string().contains(KUBECTL), "{outcome}");
    }
    assert_eq!(made.maps.get("a").await.unwrap(), before);
}

#[tokio::test]
async fn another_managers_field_still_conflicts_and_then_nothing_is_taken_over() {
    let made = Made::by(KUBECTL).await;
    made.patch("someone", json!({"data": {"theirs": "1"}}))
        .await;
    let before = made.maps.get("a").await.unwrap();
    let call = made.apply(json!({"kept": "2", "theirs": "2"}));
    for call in [call.clone().dry_run(), call] {
        assert_eq!(
            outcome(call).await.result().unwrap_err().kind(),
            ErrorKind::Conflict
        );
    }
    let after = made.maps.get("a").await.unwrap();
    assert_eq!(
        after.metadata.managed_fields,
        before.metadata.managed_fields
    );
    assert_eq!(after.data, before.data);
}
