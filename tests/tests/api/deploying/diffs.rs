//! What an apply would do.

use super::{
    assert_fails, inside, manifest, map, namespace, object, patch, service, state, stored, workload,
};
use k8s_api::json::{self, Value, json};
use k8s_api::manifest::{Diff, Effect};
use k8s_api::{Error, ErrorKind, prelude::*};
use k8s_tests::cluster::{shared, with_controllers};

fn changed_lines(diff: &Diff) -> Vec<String> {
    let is_change =
        |line: &&str| line.starts_with(['+', '-']) && !["+++", "---"].contains(&&line[..3]);
    diff.to_string()
        .lines()
        .filter(is_change)
        .map(str::to_owned)
        .collect()
}

#[tokio::test]
async fn it_shows_what_is_created_changed_and_pruned_and_changes_nothing() -> Result<(), Error> {
    let sandbox = with_controllers().await.sandbox().await?;
    let client = sandbox.client();
    let call = |objects: &[Value]| {
        client
            .apply_manifest(&manifest(objects))
            .set("shop")
            .prune()
    };
    let first = [
        map("same", "1"),
        map("old", "1"),
        workload("Deployment", "web", "web:1"),
    ];
    call(&first).wait(super::SOON).await.into_result()?;
    assert!(call(&first).diff().await?.is_empty());

    let look = async || {
        state(
            &client,
            &["configmaps", "secrets", "services", "deployments"],
            sandbox.namespace(),
        )
        .await
    };
    let (before, second) = (
        look().await,
        [
            map("same", "1"),
            workload("Deployment", "web", "web:2"),
            service("front"),
        ],
    );
    let diff = call(&second).diff().await?;
    assert_eq!(look().await, before);
    let effects = Vec::from_iter(diff.differences().iter().map(|it| it.effect));
    assert_eq!(
        effects,
        [Effect::Configured, Effect::Created, Effect::Pruned]
    );
    assert_eq!(
        changed_lines(&diff)[..3],
        [
            "-      - image: web:1",
            "+      - image: web:2",
            "+apiVersion: v1"
        ]
    );
    let text = diff.to_string();
    assert!(
        text.starts_with(&format!(
            "--- live/apps.v1.Deployment.{}.web\n",
            sandbox.namespace()
        )),
        "{text}"
    );
    for managed in [
        "managedFields",
        "resourceVersion",
        "uid",
        "generation",
        "status",
        "clusterIP",
    ] {
        assert!(!text.contains(managed), "{text}");
    }
    call(&second).await.into_result()?;
    assert_eq!(call(&second).diff().await?.to_string(), "");
    assert_fails(
        call(&[map("Bad!", "1")]).diff().await,
        ErrorKind::Invalid,
        &["in:1"],
    );
    Ok(())
}

#[tokio::test]
async fn a_secrets_values_are_hidden_and_its_changed_keys_shown() -> Result<(), Error> {
    let sandbox = shared().await.sandbox().await?;
    let client = sandbox.client();
    let secret = |name, data: Value| object("v1", "Secret", name, json!({"stringData": data}));
    let call = |objects: &[Value]| {
        client
            .apply_manifest(&manifest(objects))
            .set("shop")
            .prune()
    };
    let first = secret(
        "login",
        json!({"same": "hunter1", "changed": "hunter2", "dropped": "hunter3"}),
    );
    call(&[first.clone(), secret("pruned", json!({"a": "hunter4"}))])
        .await
        .into_result()?;
    let copy = json!({"kubectl.kubernetes.io/last-applied-configuration": first.to_string(), "acme.io/packed": "aHVudGVy"});
    for name in ["login", "pruned"] {
        patch(
            &client,
            "secrets",
            name,
            json!({"metadata": {"annotations": copy}}),
        )
        .await;
    }
    let second = secret(
        "login",
        json!({"same": "hunter1", "changed": "hunter5", "added": "hunter6"}),
    );
    let unchecked = inside("not-yet", secret("far", json!({"a": "hunter7"})));
    let diff = call(&[second, namespace("not-yet"), unchecked])
        .diff()
        .await?;
    assert_eq!(diff.differences().len(), 4);
    let all = format!(
        "{diff} {diff:?} {}",
        json!(Vec::from_iter(
            diff.differences().iter().map(|it| [&it.before, &it.after])
        ))
    );
    // The second is how each value begins in base64.
    assert!(
        !all.contains("hunter") && !all.contains("aHVudGVy"),
        "{all}"
    );
    let [before, after] = [&diff.differences()[1].before, &diff.differences()[1].after]
        .map(|it| json!(it)["data"].clone());
    assert_eq!(
        (&before["same"], &after["same"]),
        (&json!("***"), &json!("***"))
    );
    assert_eq!(
        (&before["changed"], &after["changed"]),
        (&json!("*** (before)"), &json!("*** (after)"))
    );
    assert_eq!(
        (&before["added"], &after["added"]),
        (&Value::Null, &json!("***"))
    );
    Ok(())
}

#[tokio::test]
async fn it_foresees_what_a_takeover_from_client_side_apply_removes() -> Result<(), Error> {
    let sandbox = shared().await.sandbox().await?;
    let (client, new) = (sandbox.client(), workload("Deployment", "web", "web:2"));
    let mut old = workload("Deployment", "web", "web:1");
    old["spec"]["replicas"] = json!(3);
    old["spec"]["template"]["spec"]["containers"][0]["env"] =
        json!([{"name": "GONE", "value": "1"}]);
    old["metadata"]["annotations"] =
        json!({"kubectl.kubernetes.io/last-applied-configuration": old.to_string()});
    let deployments = super::api(&client, "deployments").await;
    deployments
        .create(&json::from_value(old)?)
        .field_manager("kubectl-client-side-apply")
        .await?;
    patch(
        &client,
        "deployments",
        "web",
        json!({"spec": {"minReadySeconds": 7}}),
    )
    .await;

    let call = client.apply_manifest(&manifest(&[new]));
    let diff = call.clone().diff().await?;
    call.await.into_result()?;
    let (foreseen, real) = (
        json!(diff.differences()[0].after),
        stored(&client, "deployments", "web").await.unwrap(),
    );
    assert_eq!(foreseen["spec"], real["spec"]);
    assert_eq!(
        foreseen["metadata"]["annotations"],
        real["metadata"]["annotations"]
    );
    assert!(
        diff.to_string()
            .contains("-  replicas: 3\n+  replicas: 1\n"),
        "{diff}"
    );
    Ok(())
}

#[tokio::test]
async fn an_object_that_needs_its_crds_change_is_shown_against_what_is_there() -> Result<(), Error>
{
    let sandbox = shared().await.sandbox().await?;
    let client = sandbox.client();
    let call = |versions: &[&str], fields: Value, spec: Value| {
        let mut crd = crate::manifests::crd_json("grown.test", "Gear");
        let schema = json!({"openAPIV3Schema": {"type": "object", "properties": {"spec": {"type": "object", "properties": fields}}}});
        crd["spec"]["versions"] = versions
            .iter()
            .map(|it| json!({"name": it, "served": true, "storage": *it == "v1", "schema": schema}))
            .collect();
        let gear = object(
            &format!("grown.test/{}", versions[0]),
            "Gear",
            "a",
            json!({"spec": spec}),
        );
        client.apply_manifest(&manifest(&[crd, gear]))
    };
    let number = json!({"type": "integer"});
    let (one, two) = (json!({"a": number}), json!({"a": number, "b": number}));
    call(&["v1"], one.clone(), json!({"a": 1}))
        .await
        .into_result()?;
    assert!(
        call(&["v1"], one.clone(), json!({"b": 1}))
            .diff()
            .await
            .is_err()
    );
    for call in [
        call(&["v1"], two, json!({"b": 1})),
        call(&["v2", "v1"], one, json!({"a": 2})),
    ] {
        let diff = call.diff().await?;
        let gear = &diff.differences()[1];
        assert_eq!(
            (gear.effect, &json!(gear.before)["spec"]),
            (Effect::Unchecked, &json!({"a": 1}))
        );
    }
    Ok(())
}
