//! Stored objects that are applied again.

use super::{SOON, add, api, assert_fails, manifest, object, patch, service, summary, workload};
use k8s_api::json::{self, json};
use k8s_api::manifest::{Manifest, export, extract};
use k8s_api::{Error, ErrorKind, prelude::*};
use k8s_tests::cluster::{shared, with_controllers};

#[tokio::test]
async fn an_export_applies_beside_its_original() -> Result<(), Error> {
    let cluster = with_controllers().await;
    let (here, there) = (cluster.sandbox().await?, cluster.sandbox().await?);
    let (mut exposed, mut headless) = (service("exposed"), service("headless"));
    (exposed["spec"]["type"], headless["spec"]["clusterIP"]) = (json!("NodePort"), json!("None"));
    let all = manifest(&[
        exposed,
        headless,
        workload("Job", "job", "a:1"),
        workload("Deployment", "web", "a:1"),
        workload("StatefulSet", "db", "a:1"),
    ]);
    here.client()
        .apply_manifest(&all)
        .set("shop")
        .await
        .into_result()?;

    let mut copies = Manifest::default();
    for (resource, name) in [
        ("svc", "exposed"),
        ("svc", "headless"),
        ("jobs", "job"),
        ("deploy", "web"),
        ("pods", "db-0"),
    ] {
        let is_settled = |it: &k8s_api::DynamicObject| it.content()["status"] != json!({});
        let mut copy = export(
            &api(&here.client(), resource)
                .await
                .wait_until(name, SOON, is_settled)
                .await?,
        )?;
        let text = json!(copy).to_string();
        for key in [
            "uid",
            "status\"",
            "resourceVersion",
            "managedFields",
            "applyset",
            "kube-api-access",
            "io/revision",
        ] {
            assert!(!text.contains(key), "{text}");
        }
        assert_eq!(text.contains("\"clusterIP\""), name == "headless");
        copy.metadata_mut().namespace = None;
        copies.extend([copy]);
    }
    api(&there.client(), "sa")
        .await
        .wait_until("default", SOON, |_| true)
        .await?;
    let report = there.client().apply_manifest(&copies).await;
    assert_eq!(
        summary(&report),
        "exposed Created, headless Created, job Created, web Created, db-0 Created"
    );
    Ok(())
}

#[tokio::test]
async fn an_extract_is_what_its_manager_applied() -> Result<(), Error> {
    let sandbox = shared().await.sandbox().await?;
    let (client, mut web) = (sandbox.client(), workload("Deployment", "web", "a:1"));
    web["metadata"]["finalizers"] = json!(["acme.io/ours"]);
    web["spec"]["template"]["spec"]["containers"][0]["args"] = json!(["<a>", "b"]);
    let sidecar = json!({"template": {"spec": {"containers": [{"name": "side", "image": "b:1"}]}}});
    let theirs = object(
        "apps/v1",
        "Deployment",
        "web",
        json!({"metadata": {"finalizers": ["acme.io/theirs"]}, "spec": sidecar}),
    );
    let login = object(
        "v1",
        "Secret",
        "login",
        json!({"stringData": {"ours": "1"}}),
    );
    let ours = client
        .apply_manifest(&manifest(&[web.clone(), login.clone()]))
        .field_manager("us");
    ours.await.into_result()?;
    add(&client, std::slice::from_ref(&theirs)).await;
    patch(
        &client,
        "secrets",
        "login",
        json!({"data": {"theirs": "Mg=="}}),
    )
    .await;

    for (resource, manager, mut applied) in [
        ("deploy", "us", web),
        ("deploy", "someone", theirs),
        ("secrets", "us", login),
    ] {
        let handle = api(&client, resource).await;
        let live = handle
            .get(applied["metadata"]["name"].as_str().unwrap())
            .await?;
        let part = extract(&live, manager)?;
        applied["metadata"]["namespace"] = json!(sandbox.namespace());
        assert_eq!(json!(part), applied);
        assert_eq!(
            handle.apply(&part).field_manager(manager).await?.content(),
            live.content()
        );
    }
    patch(
        &client,
        "deploy",
        "web",
        json!({"metadata": {"finalizers": null}}),
    )
    .await;
    let unstored: k8s_api::DynamicObject = json::from_value(service("a"))?;
    assert_fails(
        extract(&unstored, "us"),
        ErrorKind::InvalidRequest,
        &["no managedFields"],
    );
    Ok(())
}

#[test]
fn an_export_drops_the_clusters_finalizers_and_keeps_a_port_that_may_be_chosen() -> Result<(), Error>
{
    let mut stored = service("a");
    stored["metadata"]["finalizers"] = json!([
        "service.kubernetes.io/load-balancer-cleanup",
        "acme.io/ours"
    ]);
    stored["spec"]["ports"][0]["nodePort"] = json!(30123);
    let copy = json!(export(&json::from_value::<k8s_api::DynamicObject>(
        stored.clone()
    )?)?);
    assert_eq!(
        (&copy["metadata"]["finalizers"], &copy["spec"]),
        (&json!(["acme.io/ours"]), &stored["spec"])
    );
    Ok(())
}
