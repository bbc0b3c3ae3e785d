//! One application's life, with us and with kubectl.

use super::{
    SOON, api, manifest, map, names, namespace, object, service, state, stored, text, within,
    workload,
};
use crate::manifests::crd_json;
use k8s_api::json::{Value, json};
use k8s_api::prelude::*;
use k8s_api::{Error, ErrorKind};
use k8s_tests::cluster::with_controllers;
use k8s_tests::difference::difference;
use k8s_tests::kubectl::kubectl;

const RESOURCES: [&str; 7] = [
    "configmaps",
    "secrets",
    "services",
    "deployments",
    "clusterroles",
    "crds",
    "namespaces",
];
const TOOLING: &str = "applyset.kubernetes.io/tooling";

/// The first release, a change, and a release that drops objects, whole kinds and a namespace.
fn releases(run: &str) -> [Vec<Value>; 3] {
    let (group, extra) = (format!("{run}.test"), format!("{run}-extra"));
    let gear = |name: &str, teeth: u8| {
        object(
            &format!("{group}/v1"),
            "Gear",
            name,
            json!({"spec": {"teeth": teeth}}),
        )
    };
    let role = object(
        "rbac.authorization.k8s.io/v1",
        "ClusterRole",
        run,
        json!({}),
    );
    let login = |password: &str| {
        object(
            "v1",
            "Secret",
            "login",
            json!({"stringData": {"password": password}}),
        )
    };
    let (crd, web) = (crd_json(&group, "Gear"), |image| {
        workload("Deployment", "web", image)
    });
    let passing = [role, service("web"), namespace(&extra)];
    let first = [
        crd.clone(),
        gear("a", 1),
        gear("b", 1),
        web("web:1"),
        map("kept", "1"),
        map("old", "1"),
        login("1"),
    ];
    let second = [
        crd.clone(),
        gear("a", 2),
        gear("b", 1),
        web("web:2"),
        map("kept", "2"),
        map("new", "1"),
        login("2"),
    ];
    [
        [&first[..], &passing].concat(),
        [&second[..], &passing].concat(),
        vec![crd, gear("a", 2), web("web:2"), map("kept", "2")],
    ]
}

async fn state_of(client: &Client, run: &str) -> Result<Value, Error> {
    let is_seen = |it: &k8s_api::DynamicObject| {
        it.content()["status"]["observedGeneration"] == json!(it.metadata().generation)
    };
    api(client, "deployments")
        .await
        .wait_until("web", SOON, is_seen)
        .await?;
    let mut state = state(
        client,
        &[&RESOURCES[..], &[&format!("gears.{run}.test")]].concat(),
        run,
    )
    .await;
    state["Secret shop"]["metadata"]["annotations"][TOOLING] = json!("any");
    Ok(state)
}

#[tokio::test]
#[ignore = "needs kubectl"]
async fn kubectl_ends_as_we_do_after_a_deploy_a_change_and_a_prune() -> Result<(), Error> {
    let cluster = with_controllers().await;
    let (ours, theirs) = ("parity-ours", "parity-theirs");
    super::add(&cluster.client(), &[namespace(ours), namespace(theirs)]).await;
    let (our_client, their_client) = (within(cluster, ours), within(cluster, theirs));
    let (kubeconfig, line) = (
        cluster.kubeconfig(),
        &format!("apply --server-side -n {theirs} --applyset=shop --prune -f -"),
    );
    // kubectl cannot apply a CRD and its objects in one call.
    kubectl(kubeconfig, line, &text(&releases(theirs)[0][..1])).await;
    kubectl(
        kubeconfig,
        &format!("wait --for=condition=Established crd/gears.{theirs}.test"),
        "",
    )
    .await;

    let mut last = Value::Null;
    for (our_release, their_release) in releases(ours).iter().zip(&releases(theirs)) {
        our_client
            .apply_manifest(&manifest(our_release))
            .set("shop")
            .prune()
            .await
            .into_result()?;
        kubectl(kubeconfig, line, &text(their_release)).await;
        if our_release.len() == 4 {
            for run in [ours, theirs] {
                api(&our_client, "namespaces")
                    .await
                    .wait_until_deleted(&format!("{run}-extra"), SOON)
                    .await?;
            }
        }
        last = state_of(&our_client, ours).await?;
        assert_eq!(
            difference(&state_of(&their_client, theirs).await?, &last),
            None
        );
    }
    assert_eq!(
        names(&last),
        "ConfigMap kept, CustomResourceDefinition gears.RUN.test, Deployment web, Gear a, Namespace RUN, Secret shop"
    );

    // The two tools compute the same id, so kubectl's set can be taken over.
    let fewer = manifest(&releases(theirs)[2][..3]);
    let call = their_client.apply_manifest(&fewer).set("shop").prune();
    super::assert_fails(
        call.clone().await.into_result(),
        ErrorKind::Conflict,
        &["\"kubectl\"", "adopt"],
    );
    call.adopt().await.into_result()?;
    assert_eq!(stored(&their_client, "configmaps", "kept").await, None);
    Ok(())
}
