use super::crd_json;
use k8s_api::core::v1::Namespace;
use k8s_api::error::ErrorKind;
use k8s_api::json::{Value, json};
use k8s_api::manifest::Effect::{Configured, Created, Unchanged, Unchecked};
use k8s_api::manifest::{Effect, Manifest, Report};
use k8s_api::prelude::*;
use k8s_tests::cluster::client_and_namespace;
use std::fs;

fn manifest(objects: &[Value]) -> Manifest {
    let lines: String = objects.iter().map(|object| format!("{object}\n")).collect();
    Manifest::from_reader("in", lines.as_bytes()).unwrap()
}

fn map(name: &str, namespace: Option<&str>, value: &str) -> Value {
    let metadata = json!({"name": name, "namespace": namespace});
    json!({"apiVersion": "v1", "kind": "ConfigMap", "metadata": metadata, "data": {"key": value}})
}

fn results(report: &Report) -> Vec<Result<Effect, ErrorKind>> {
    let outcomes = report.outcomes().iter();
    outcomes
        .map(|outcome| outcome.result().map_err(|error| error.kind()))
        .collect()
}

#[tokio::test]
async fn a_folder_in_the_wrong_order_applies_in_one_call() {
    let (client, _) = client_and_namespace().await;
    let folder = tempfile::tempdir().unwrap();
    for (file, text) in [
        (
            "1.yaml",
            "apiVersion: order.test/v1\nkind: Gear\nmetadata: {name: a, namespace: ordered}",
        ),
        ("2.json", &map("a", Some("ordered"), "1").to_string()),
        ("3.json", &crd_json("order.test", "Gear").to_string()),
        (
            "4.yaml",
            "apiVersion: v1\nkind: Namespace\nmetadata: {name: ordered}",
        ),
    ] {
        fs::write(folder.path().join(file), text).unwrap();
    }
    let call = client.apply_manifest(&Manifest::from_path(folder.path()).unwrap());

    let rehearsal = call.clone().dry_run().await;
    assert_eq!(
        results(&rehearsal),
        [Created, Created, Unchecked, Unchecked].map(Ok)
    );
    assert_eq!(
        client
            .api::<Namespace>()
            .get("ordered")
            .optional()
            .await
            .unwrap(),
        None
    );

    let report = call.clone().await;
    assert_eq!(results(&report), [Ok(Created); 4], "{report:?}");
    assert!(
        report.outcomes()[2]
            .to_string()
            .ends_with("1.yaml:1: Gear \"ordered/a\" created")
    );
    assert_eq!(results(&call.clone().dry_run().await), [Ok(Unchanged); 4]);
    assert_eq!(results(&call.await), [Ok(Unchanged); 4]);
}

#[tokio::test]
async fn each_object_has_its_own_result_and_warnings() {
    let (client, namespace) = client_and_namespace().await;
    let named = |api_version, kind| json!({"apiVersion": api_version, "kind": kind, "metadata": {"name": "a"}});
    let mut misspelled = map("b", None, "1");
    misspelled["dtaa"] = json!({});
    let objects = manifest(&[
        map("Not a name", None, "1"),
        named("absent.test/v1", "Ghost"),
        map("a", Some("kube-system"), "1"),
        named("v1", "Endpoints"),
        map("a", None, "1"),
        misspelled,
    ]);
    let report = client.apply_manifest(&objects).namespace(&namespace).await;
    let refused = [
        ErrorKind::Invalid,
        ErrorKind::NotServed,
        ErrorKind::InvalidRequest,
    ];
    assert_eq!(results(&report)[..3], refused.map(Err));
    assert_eq!(results(&report)[3..5], [Ok(Created); 2]);
    let outcomes = report.outcomes();
    assert!(outcomes[5].to_string().contains("dtaa"), "{}", outcomes[5]);
    assert_eq!(
        (outcomes[3].warnings().len(), outcomes[4].warnings().len()),
        (1, 0)
    );
    let error = report.into_result().unwrap_err();
    assert_eq!(error.code(), Some(422));
    assert!(
        error
            .to_string()
            .starts_with("4 of 6 objects failed, first in:1: "),
        "{error}"
    );
}

#[tokio::test]
async fn a_change_is_told_and_another_managers_field_needs_force() {
    let (client, namespace) = client_and_namespace().await;
    let apply = |value| client.apply_manifest(&manifest(&[map("a", Some(&namespace), value)]));
    assert_eq!(results(&apply("1").await), [Ok(Created)]);
    assert_eq!(results(&apply("2").dry_run().await), [Ok(Configured)]);
    assert_eq!(results(&apply("2").await), [Ok(Configured)]);
    let rival = apply("3").field_manager("rival");
    assert_eq!(results(&rival.clone().await), [Err(ErrorKind::Conflict)]);
    assert_eq!(results(&rival.force().await), [Ok(Configured)]);
}

#[tokio::test]
async fn a_dry_run_excuses_only_what_it_would_have_made() {
    let (client, _) = client_and_namespace().await;
    let mut crd = crd_json("dry.test", "Cam");
    crd["metadata"]["namespace"] = json!("ignored");
    let unserved = json!({"apiVersion": "dry.test/v2", "kind": "Cam", "metadata": {"name": "a"}});
    let objects = manifest(&[
        crd,
        unserved,
        map("a", Some("nowhere"), "1"),
        map("a", None, "1"),
    ]);
    let report = client.apply_manifest(&objects).dry_run().await;
    assert_eq!(
        results(&report),
        [
            Ok(Created),
            Err(ErrorKind::NotServed),
            Err(ErrorKind::NotFound),
            Ok(Created)
        ]
    );
    let namespace = |position: usize| report.outcomes()[position].entry().object().namespace();
    assert_eq!((namespace(0), namespace(3)), (None, Some("default")));
}
