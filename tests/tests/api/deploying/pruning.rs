//! What a prune deletes, and what it must not.

use super::{
    PART_OF, SOON, add, api, assert_fails, inside, manifest, map, names, namespace, object, patch,
    service, state, stored, summary, within,
};
use crate::manifests::crd_json;
use k8s_api::ErrorKind::{Conflict, InvalidRequest};
use k8s_api::client::{Body, HttpService};
use k8s_api::deps::http::{Method, Request};
use k8s_api::json::{Value, json};
use k8s_api::manifest::ApplyManifestCall;
use k8s_api::{Error, prelude::*};
use k8s_tests::cluster::with_controllers;
use tower::{ServiceExt, layer::layer_fn, service_fn};

fn release(client: &Client, objects: &[Value]) -> ApplyManifestCall {
    client
        .apply_manifest(&manifest(objects))
        .set("shop")
        .prune()
}

#[tokio::test]
async fn only_members_go_and_only_after_every_apply_has_succeeded() -> Result<(), Error> {
    let sandbox = with_controllers().await.sandbox().await?;
    let client = sandbox.client();
    add(&client, &[map("loose", "1")]).await;
    let other = client.apply_manifest(&manifest(&[map("others", "1")]));
    other.set("configmap/other").await.into_result()?;
    release(&client, &[map("a", "1"), map("b", "1"), service("web")])
        .await
        .into_result()?;

    let broken = release(&client, &[map("a", "2"), map("Bad!", "1")]).await;
    assert_eq!(summary(&broken), "a Configured, Bad! Invalid");
    let without_prune = client
        .apply_manifest(&manifest(&[map("a", "2")]))
        .set("shop")
        .await;
    assert_eq!(summary(&without_prune), "a Unchanged");
    let call = release(&client, &[map("a", "2")]);
    for call in [call.clone().dry_run(), call] {
        assert_eq!(summary(&call.await), "a Unchanged, b Pruned, web Pruned");
    }
    let left = state(&client, &["configmaps", "services"], sandbox.namespace()).await;
    assert_eq!(
        names(&left),
        "ConfigMap a, ConfigMap loose, ConfigMap other, ConfigMap others"
    );
    Ok(())
}

#[tokio::test]
async fn mistakes_that_would_lose_objects_are_refused() -> Result<(), Error> {
    let sandbox = with_controllers().await.sandbox().await?;
    let (client, one) = (sandbox.client(), manifest(&[map("a", "1")]));
    release(&client, &[map("a", "1")]).await.into_result()?;
    let secret = |name| object("v1", "Secret", name, json!({}));
    add(&client, &[secret("login")]).await;

    for (call, kind, words) in [
        (release(&client, &[]), InvalidRequest, "allow_empty"),
        (
            client.apply_manifest(&one).prune(),
            InvalidRequest,
            "needs a set",
        ),
        (
            client.apply_manifest(&one).set("pods/a"),
            InvalidRequest,
            "configmap/NAME",
        ),
        (
            release(&client, &[secret("shop")]),
            InvalidRequest,
            "rename",
        ),
        (
            client.apply_manifest(&one).set("login").adopt(),
            Conflict,
            "not the record",
        ),
        (
            client.apply_manifest(&one).set("second"),
            Conflict,
            "another set",
        ),
    ] {
        assert_fails(call.await.into_result(), kind, &[words]);
    }
    let tooling = json!({"applyset.kubernetes.io/tooling": "helm/v4"});
    patch(
        &client,
        "secrets",
        "shop",
        json!({"metadata": {"annotations": tooling}}),
    )
    .await;
    assert_fails(
        release(&client, &[map("b", "1")]).await.into_result(),
        Conflict,
        &["\"helm\""],
    );
    assert_eq!(
        names(&state(&client, &["configmaps"], sandbox.namespace()).await),
        "ConfigMap a"
    );

    assert_eq!(
        summary(&release(&client, &[]).adopt().allow_empty().await),
        "a Pruned"
    );
    Ok(())
}

#[tokio::test]
async fn an_object_that_moves_to_another_set_is_not_pruned_by_the_first() -> Result<(), Error> {
    let sandbox = with_controllers().await.sandbox().await?;
    let client = sandbox.client();
    release(&client, &[map("a", "1"), map("moved", "1")])
        .await
        .into_result()?;
    let second = client
        .apply_manifest(&manifest(&[map("moved", "1")]))
        .set("second");
    second.adopt().await.into_result()?;
    assert_eq!(
        summary(&release(&client, &[map("a", "1")]).await),
        "a Unchanged"
    );
    Ok(())
}

#[tokio::test]
async fn a_member_is_one_that_a_manager_of_the_set_has_applied() -> Result<(), Error> {
    let sandbox = with_controllers().await.sandbox().await?;
    let client = sandbox.client();
    release(&client, &[map("a", "1"), map("old", "1")])
        .field_manager("earlier")
        .await
        .into_result()?;
    let mut copy = map("copy", "1");
    copy["metadata"]["labels"] =
        stored(&client, "configmaps", "a").await.unwrap()["metadata"]["labels"].take();
    add(&client, &[copy]).await;
    assert_eq!(
        summary(&release(&client, &[map("a", "1")]).await),
        "a Unchanged, old Pruned"
    );
    Ok(())
}

#[tokio::test]
async fn a_prune_takes_no_object_of_the_manifest_along_and_counts_on_none_that_is_going()
-> Result<(), Error> {
    let sandbox = with_controllers().await.sandbox().await?;
    let client = sandbox.client();
    release(&client, &[map("a", "1"), map("owner", "1")])
        .await
        .into_result()?;
    let uid = stored(&client, "configmaps", "owner").await.unwrap()["metadata"]["uid"].take();
    let owners = json!([{"apiVersion": "v1", "kind": "ConfigMap", "name": "owner", "uid": uid}]);
    patch(
        &client,
        "configmaps",
        "a",
        json!({"metadata": {"ownerReferences": owners}}),
    )
    .await;
    let call = release(&client, &[map("a", "1")]);
    assert_eq!(summary(&call.clone().await), "a Unchanged, owner Conflict");

    add(
        &client,
        &[object(
            "v1",
            "Secret",
            "between",
            json!({"metadata": {"ownerReferences": owners}}),
        )],
    )
    .await;
    let uid = stored(&client, "secrets", "between").await.unwrap()["metadata"]["uid"].take();
    let owners = json!([{"apiVersion": "v1", "kind": "Secret", "name": "between", "uid": uid}]);
    patch(
        &client,
        "configmaps",
        "a",
        json!({"metadata": {"ownerReferences": owners}}),
    )
    .await;
    assert_eq!(summary(&call.clone().await), "a Unchanged, owner Conflict");

    patch(
        &client,
        "configmaps",
        "a",
        json!({"metadata": {"ownerReferences": null, "finalizers": ["acme.io/hold"]}}),
    )
    .await;
    api(&client, "configmaps").await.delete("a").await?;
    assert_eq!(summary(&call.clone().await), "a Conflict");
    patch(
        &client,
        "configmaps",
        "a",
        json!({"metadata": {"finalizers": null}}),
    )
    .await;
    assert_eq!(summary(&call.await), "a Created, owner Pruned");
    Ok(())
}

/// The controller gives a Service's labels to its Endpoints.
#[tokio::test]
async fn a_copied_label_makes_no_member() -> Result<(), Error> {
    let sandbox = with_controllers().await.sandbox().await?;
    let client = sandbox.client();
    let call = release(
        &client,
        &[
            service("web"),
            object("v1", "Endpoints", "by-hand", json!({})),
        ],
    );
    call.clone().await.into_result()?;
    let endpoints = api(&client, "endpoints").await;
    endpoints
        .wait_until("web", SOON, |it| it.labels().contains_key(PART_OF))
        .await?;
    assert_eq!(summary(&call.await), "web Unchanged, by-hand Unchanged");
    Ok(())
}

#[tokio::test]
async fn what_is_replaced_or_leaves_the_set_just_before_its_delete_stays() -> Result<(), Error> {
    let sandbox = with_controllers().await.sandbox().await?;
    let client = sandbox.client();
    let all = ["a", "changed", "left", "replaced"].map(|name| map(name, "1"));
    release(&client, &all).await.into_result()?;
    let meddle = async |client: Client| {
        patch(
            &client,
            "configmaps",
            "changed",
            json!({"data": {"key": "2"}}),
        )
        .await;
        patch(
            &client,
            "configmaps",
            "left",
            json!({"metadata": {"labels": {PART_OF: null}}}),
        )
        .await;
        api(&client, "configmaps")
            .await
            .delete("replaced")
            .await
            .unwrap();
        add(&client, &[map("replaced", "2")]).await;
    };
    let once = std::sync::Arc::new(tokio::sync::OnceCell::new());
    let raced = client.with_layer(layer_fn(|inner: HttpService| {
        let (client, once) = (client.clone(), once.clone());
        service_fn(move |request: Request<Body>| {
            let (inner, client, once) = (inner.clone(), client.clone(), once.clone());
            async move {
                if request.method() == Method::DELETE {
                    once.get_or_init(|| meddle(client)).await;
                }
                inner.oneshot(request).await
            }
        })
    }));
    assert_eq!(
        summary(&release(&raced, &all[..1]).await),
        "a Unchanged, changed Pruned, left Absent, replaced Absent"
    );
    let left = state(&client, &["configmaps"], sandbox.namespace()).await;
    assert_eq!(
        names(&left),
        "ConfigMap a, ConfigMap left, ConfigMap replaced"
    );
    Ok(())
}

#[tokio::test]
async fn a_namespace_or_crd_that_holds_others_objects_stays() -> Result<(), Error> {
    let cluster = with_controllers().await;
    let sandbox = cluster.sandbox().await?;
    let client = within(cluster, sandbox.namespace());
    let gear = |name| object("held.test/v1", "Gear", name, json!({}));
    let all = [
        map("a", "1"),
        crd_json("held.test", "Gear"),
        gear("ours"),
        namespace("held"),
        inside("held", service("web")),
    ];
    release(&client, &all).await.into_result()?;
    add(
        &client,
        &[gear("theirs"), inside("held", map("theirs", "1"))],
    )
    .await;

    let refused = release(&client, &all[..1]).await;
    assert_eq!(
        summary(&refused),
        "a Unchanged, ours Pruned, web Pruned, gears.held.test Conflict, held Conflict"
    );
    for outcome in &refused.outcomes()[3..] {
        assert!(
            outcome.to_string().contains("/theirs\"; `delete_contents`"),
            "{outcome}"
        );
    }
    assert!(stored(&client, "gears.held.test", "theirs").await.is_some());

    let needing =
        release(&client, &[all[0].clone(), all[1].clone(), all[4].clone()]).delete_contents();
    assert_fails(
        needing.await.into_result(),
        Conflict,
        &["held/web", "which stays"],
    );
    let told = release(&client, &all[..1])
        .delete_contents()
        .wait(SOON)
        .await;
    assert_eq!(
        summary(&told),
        "a Unchanged, web Pruned, gears.held.test Pruned, held Pruned"
    );
    assert_eq!(stored(&client, "namespaces", "held").await, None);
    Ok(())
}
