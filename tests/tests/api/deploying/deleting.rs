//! `delete_manifest`.

use super::{
    BRIEFLY, SOON, add, api, assert_fails, inside, manifest, map, namespace, object, patch,
    service, stored, summary, within, workload,
};
use crate::manifests::crd_json;
use k8s_api::json::json;
use k8s_api::{Error, ErrorKind, prelude::*};
use k8s_tests::cluster::with_controllers;

#[tokio::test]
async fn an_application_goes_in_reverse_order_with_its_crd_and_namespace() -> Result<(), Error> {
    let client = within(with_controllers().await, "reversed");
    let gear = object("reversed.test/v1", "Gear", "gear", json!({}));
    let all = manifest(&[
        workload("Deployment", "web", "web:1"),
        service("front"),
        gear,
        crd_json("reversed.test", "Gear"),
        namespace("reversed"),
    ]);
    client
        .apply_manifest(&all)
        .set("shop")
        .await
        .into_result()?;
    let has_pod = |it: &k8s_api::DynamicObject| it.content()["status"]["replicas"] == 1;
    api(&client, "deployments")
        .await
        .wait_until("web", SOON, has_pod)
        .await?;

    let call = client.delete_manifest(&all).set("shop").wait(SOON);
    let order =
        "gear Deleted, front Deleted, web Deleted, gears.reversed.test Deleted, reversed Deleted";
    assert_eq!(
        summary(&call.clone().dry_run().await),
        format!("{order}, shop Deleted")
    );
    assert_eq!(
        summary(&call.clone().await),
        format!("{order}, shop Absent")
    );
    assert_eq!(stored(&client, "namespaces", "reversed").await, None);
    assert_eq!(summary(&call.await), order.replace("Deleted", "Absent"));
    Ok(())
}

#[tokio::test]
async fn a_set_goes_whole_and_takes_nothing_else() -> Result<(), Error> {
    let sandbox = with_controllers().await.sandbox().await?;
    let client = sandbox.client();
    add(&client, &[map("loose", "1")]).await;
    let members = manifest(&[map("a", "1"), map("forgotten", "1")]);
    client
        .apply_manifest(&members)
        .set("shop")
        .await
        .into_result()?;
    let mixed = client
        .delete_manifest(&manifest(&[map("a", "1"), map("loose", "1")]))
        .set("shop");
    assert_eq!(
        summary(&mixed.await),
        "forgotten Deleted, loose Conflict, a Deleted"
    );
    let nothing = client.delete_manifest(&manifest(&[])).set("shop");
    assert_fails(
        nothing.clone().await.into_result(),
        ErrorKind::InvalidRequest,
        &["allow_empty"],
    );
    assert_eq!(summary(&nothing.allow_empty().await), "shop Deleted");
    assert!(stored(&client, "configmaps", "loose").await.is_some());
    Ok(())
}

#[tokio::test]
async fn a_namespace_that_holds_others_objects_stays() -> Result<(), Error> {
    let client = with_controllers().await.client();
    add(
        &client,
        &[namespace("shared"), inside("shared", map("theirs", "1"))],
    )
    .await;
    let call = client.delete_manifest(&manifest(&[namespace("shared")]));
    assert_fails(
        call.clone().await.into_result(),
        ErrorKind::Conflict,
        &["shared/theirs"],
    );
    assert_eq!(summary(&call.delete_contents().await), "shared Deleted");
    Ok(())
}

#[tokio::test]
async fn an_operator_outlasts_the_objects_that_need_it_to_end() -> Result<(), Error> {
    let sandbox = with_controllers().await.sandbox().await?;
    let client = sandbox.client();
    add(&client, &[crd_json("lingering.test", "Gear")]).await;
    let gear = object(
        "lingering.test/v1",
        "Gear",
        "gear",
        json!({"metadata": {"finalizers": ["acme.io/oil"]}}),
    );
    let all = [workload("Deployment", "operator", "operator:1"), gear];
    add(&client, &all).await;
    let call = client.delete_manifest(&manifest(&all));
    let stuck = call.clone().wait(BRIEFLY).await;
    assert_eq!(summary(&stuck), "gear Timeout, operator WaitFailed");
    assert_fails(stuck.into_result(), ErrorKind::Timeout, &["acme.io/oil"]);

    let oil = async {
        tokio::time::sleep(BRIEFLY).await;
        assert!(stored(&client, "deployments", "operator").await.is_some());
        patch(
            &client,
            "gears.lingering.test",
            "gear",
            json!({"metadata": {"finalizers": null}}),
        )
        .await;
    };
    let (report, ()) = tokio::join!(call.wait(SOON).into_future(), oil);
    assert_eq!(summary(&report), "gear Deleted, operator Deleted");
    Ok(())
}

#[tokio::test]
async fn a_sets_own_namespace_goes_only_with_the_set() -> Result<(), Error> {
    let client = within(with_controllers().await, "home");
    let home = manifest(&[namespace("home")]);
    client
        .apply_manifest(&home)
        .set("shop")
        .await
        .into_result()?;
    assert_fails(
        client.delete_manifest(&home).await.into_result(),
        ErrorKind::Conflict,
        &["home/shop"],
    );
    let whole = client
        .delete_manifest(&manifest(&[]))
        .set("shop")
        .allow_empty();
    assert!(summary(&whole.await).starts_with("home Deleted, shop "));
    Ok(())
}
