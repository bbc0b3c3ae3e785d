//! An empty value and an absent one mean different things, and both reach the server.

use super::objects::{deployment, fresh, labelled, names, object};
use k8s_api::apps::v1::Deployment;
use k8s_api::core::v1::{ConfigMap, PersistentVolumeClaim};
use k8s_api::json::{self, json};
use k8s_api::meta::v1::LabelSelector;
use k8s_api::networking::v1::{NetworkPolicy, NetworkPolicyIngressRule, PolicyType};
use k8s_api::policy::v1::{PodDisruptionBudget, PodDisruptionBudgetSpec};
use k8s_api::prelude::*;

#[tokio::test]
async fn empty_objects_survive_a_create_and_a_replace() {
    let policies = fresh::<NetworkPolicy>().await;
    // Without its `{}`, the first rule would go from allowing everything to not existing.
    let ingress = json!([{}, {"from": [{"namespaceSelector": {}}]}]);
    let created = policies
        .create(&object("a", json!({"spec": {"ingress": ingress}})))
        .await
        .unwrap();
    let replaced = policies.replace(&created).await.unwrap();
    assert_eq!(
        json::to_value(&replaced).unwrap()["spec"]["ingress"],
        ingress
    );
}

#[tokio::test]
async fn a_selector_of_everything_is_not_an_absent_one() {
    let budgets = fresh::<PodDisruptionBudget>().await;
    let everything = PodDisruptionBudgetSpec::default().with_selector(LabelSelector::default());
    for (name, spec) in [
        ("everything", everything),
        ("nothing", PodDisruptionBudgetSpec::default()),
    ] {
        let created = budgets
            .create(&PodDisruptionBudget::named(name).with_spec(spec.clone()))
            .await
            .unwrap();
        assert_eq!(created.spec().selector, spec.selector);
    }
}

#[tokio::test]
async fn the_server_drops_empty_lists() {
    let policy = object(
        "a",
        json!({"spec": {"ingress": [{"from": []}], "egress": []}}),
    );
    let created = fresh::<NetworkPolicy>()
        .await
        .create(&policy)
        .await
        .unwrap();
    assert_eq!(
        created.spec().ingress(),
        [NetworkPolicyIngressRule::default()]
    );
    assert_eq!(
        (&created.spec().egress, created.spec().policy_types()),
        (&None, &[PolicyType::Ingress][..])
    );
}

#[tokio::test]
async fn zero_and_empty_text_are_not_absent() {
    let deployments = fresh::<Deployment>().await;
    for (sent, stored) in [(Some(0), 0), (None, 1)] {
        let mut web = deployment("web");
        web.spec_mut().replicas = sent;
        assert_eq!(
            deployments
                .create(&web)
                .dry_run()
                .await
                .unwrap()
                .spec()
                .replicas,
            Some(stored)
        );
    }

    let claims = fresh::<PersistentVolumeClaim>().await;
    for class in [Some(String::new()), None] {
        let spec = json!({"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "1Gi"}}});
        let mut claim: PersistentVolumeClaim = object("a", json!({"spec": spec}));
        claim.spec_mut().storage_class_name = class.clone();
        assert_eq!(
            claims
                .create(&claim)
                .dry_run()
                .await
                .unwrap()
                .spec()
                .storage_class_name,
            class
        );
    }
}

#[tokio::test]
async fn an_empty_list_in_a_typed_patch_is_sent() {
    let maps = fresh::<ConfigMap>().await;
    maps.create(&object(
        "a",
        json!({"metadata": {"finalizers": ["example.com/hold"], "labels": {"app": "web"}}}),
    ))
    .await
    .unwrap();
    let emptied = ConfigMap::default().with_metadata(ObjectMeta {
        finalizers: Some(Vec::new()),
        labels: Some(Default::default()),
        ..Default::default()
    });

    let steps = [
        (Patch::merge(ConfigMap::default()), 1),
        (Patch::strategic(&emptied), 1),
        (Patch::merge(&emptied), 0),
    ];
    for (patch, finalizers) in steps {
        let patched = maps.patch("a", patch).await.unwrap();
        assert_eq!(
            (
                patched.metadata.finalizers().len(),
                patched.metadata.labels().len()
            ),
            (finalizers, 1)
        );
    }
}

#[tokio::test]
async fn an_empty_set_in_a_selector_matches_the_empty_value() {
    let maps = fresh::<ConfigMap>().await;
    for map in [
        labelled("empty", ""),
        labelled("web", "web"),
        ConfigMap::named("unlabelled"),
    ] {
        maps.create(&map).await.unwrap();
    }
    assert_eq!(
        names(&maps.list().label_selector("app in ()").await.unwrap()),
        ["empty"]
    );
}
