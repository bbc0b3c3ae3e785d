//! An object that stands twice in one manifest, also under two spellings.

use k8s_api::core::v1::ConfigMap;
use k8s_api::manifest::{Effect, Manifest, read_all, read_one};
use k8s_api::prelude::*;
use k8s_tests::cluster::client_and_namespace;
use k8s_tests::spy::Spy;

#[tokio::test]
async fn only_the_last_is_sent_and_the_report_names_both_places() {
    let (client, namespace) = client_and_namespace().await;
    let text = format!(
        "{{apiVersion: v1, kind: ConfigMap, metadata: {{name: a}}, data: {{first: x}}}}\n---\n\
         {{apiVersion: v1, kind: Secret, metadata: {{name: a}}}}\n---\n\
         {{apiVersion: /v1, kind: ConfigMap, metadata: {{name: a, namespace: {namespace}}}, data: {{last: x}}}}\n"
    );
    let manifest = Manifest::from_reader("app.yaml", text.as_bytes()).unwrap();
    let spy = Spy::on(&client);
    let call = spy.client.apply_manifest(&manifest).namespace(&namespace);
    let outcomes = call.clone().await.into_result().unwrap();

    let lines: Vec<_> = outcomes.iter().map(ToString::to_string).collect();
    let place = |line: u8, kind: &str| format!("app.yaml:{line}: {kind} \"{namespace}/a\"");
    let expected = [
        format!(
            "{} superseded by {}",
            place(1, "ConfigMap"),
            place(5, "ConfigMap")
        ),
        format!("{} created", place(5, "ConfigMap")),
        format!("{} created", place(3, "Secret")),
    ];
    assert_eq!(lines, expected);
    let requests = spy.take_requests();
    assert_eq!(
        requests
            .iter()
            .filter(|line| line.starts_with("PATCH"))
            .count(),
        2
    );
    let stored = client
        .api::<ConfigMap>()
        .namespace(&namespace)
        .get("a")
        .await
        .unwrap();
    assert_eq!(Vec::from_iter(stored.data().keys()), ["last"]);

    let again = call.await.into_result().unwrap();
    let effects: Vec<_> = again
        .iter()
        .map(|outcome| outcome.result().unwrap())
        .collect();
    assert_eq!(
        effects,
        [Effect::Superseded, Effect::Unchanged, Effect::Unchanged]
    );
}

#[test]
fn an_empty_group_is_the_core_group() {
    let text = "apiVersion: /v1\nkind: ConfigMap\nmetadata: {name: a}\n";
    assert_eq!(read_one::<ConfigMap>(text).unwrap(), ConfigMap::named("a"));
    assert_eq!(
        read_all::<ConfigMap>(text).unwrap(),
        [ConfigMap::named("a")]
    );
}
