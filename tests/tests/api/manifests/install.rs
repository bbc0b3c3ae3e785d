use super::{crd, crd_json};
use k8s_api::error::ErrorKind;
use k8s_api::json::{self, Value, json};
use k8s_api::prelude::*;
use k8s_api::{DynamicObject, client::Body, deps::http::Request, manifest::Manifest};
use k8s_tests::cluster::client_and_namespace;
use k8s_tests::mock::{Mock, Reply};
use std::sync::mpsc;
use std::time::Duration;
use tower::util::MapRequestLayer;

#[resource(api = "install.test/v2", plural = "bolts", namespaced)]
struct Bolt {
    metadata: ObjectMeta,
    length: i32,
}

#[tokio::test]
async fn a_crd_is_usable_once_installed_and_again_once_changed() {
    let (client, namespace) = client_and_namespace().await;
    let first = crd("install.test", "Bolt", |_| {});
    let installed = client.install_crd(&first).await.unwrap();
    assert_eq!(installed.status().stored_versions(), ["v1"]);
    let again = client.install_crd(&first).await.unwrap();
    assert_eq!(again.metadata.generation, Some(1));

    let second = crd("install.test", "Bolt", |spec| {
        let length = json!({"length": {"type": "integer", "maximum": 9}});
        let schema = json!({"openAPIV3Schema": {"type": "object", "properties": length}});
        let version = json!({"name": "v2", "served": true, "storage": false, "schema": schema});
        spec["versions"].as_array_mut().unwrap().push(version);
    });
    let by_another = client.install_crd(&second).field_manager("another");
    let error = by_another.clone().await.unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Conflict);
    by_another.force().await.unwrap();
    let bolts = client.api::<Bolt>().namespace(&namespace);
    bolts.apply(&Bolt::named("a").with_length(9)).await.unwrap();
    let too_long = bolts.apply(&Bolt::named("a").with_length(10)).await;
    assert_eq!(too_long.unwrap_err().kind(), ErrorKind::Invalid);
}

#[tokio::test]
async fn a_rule_that_does_not_compile_is_reported() {
    let (client, _) = client_and_namespace().await;
    let broken = crd("rules.test", "Nut", |spec| {
        spec["versions"][0]["schema"]["openAPIV3Schema"]["x-kubernetes-validations"] =
            json!([{"rule": "self.absent > 1"}]);
    });
    let error = client.install_crd(&broken).await.unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Invalid);
    assert!(error.to_string().contains("undefined field 'absent'"));
}

#[tokio::test]
async fn a_name_that_is_taken_is_reported_and_can_be_given_up() {
    let (client, _) = client_and_namespace().await;
    let short = |spec: &mut Value| spec["names"]["shortNames"] = json!(["taken"]);
    let install = |crd| client.install_crd(&crd);
    install(crd("names.test", "Pin", short)).await.unwrap();
    let error = install(crd("names.test", "Peg", short)).await.unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Conflict);
    assert!(error.to_string().contains("\"taken\" is already in use"));
    let stuck = install(crd("names.test", "Peg", |_| {})).await.unwrap_err();
    assert!(stuck.to_string().contains("gets another name"), "{stuck}");
    let free = |spec: &mut Value| spec["names"]["shortNames"] = json!(["free"]);
    install(crd("names.test", "Peg", free)).await.unwrap();

    // Now it is established, and stays so under its other names.
    let error = install(crd("names.test", "Peg", short)).await.unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Conflict);
    install(crd("names.test", "Peg", free)).await.unwrap();
}

#[tokio::test]
async fn a_wait_that_runs_out_says_what_it_was_for() {
    let mock = Mock::start(|_| Reply::json(200, &crd_json("slow.test", "Rivet"))).await;
    let call = mock
        .client()
        .install_crd(&crd("slow.test", "Rivet", |_| {}));
    let error = call.wait_timeout(Duration::from_secs(1)).await.unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Timeout);
    assert!(error.to_string().ends_with("its names to be accepted"));
}

#[tokio::test]
async fn the_crds_of_a_manifest_are_waited_for_together() {
    let (client, _) = client_and_namespace().await;
    let object = |kind| json::from_value::<DynamicObject>(crd_json("many.test", kind)).unwrap();
    let manifest = Manifest::from_iter(["Ant", "Bee", "Cat", "Dog", "Eel", "Fly"].map(object));
    client
        .apply_manifest(&manifest)
        .await
        .into_result()
        .unwrap();

    let (note, paths) = mpsc::channel();
    let noting = client.with_layer(MapRequestLayer::new(move |request: Request<Body>| {
        note.send(request.uri().path().to_owned()).unwrap();
        request
    }));
    noting
        .apply_manifest(&manifest)
        .await
        .into_result()
        .unwrap();
    // One before the applies, and one for the only round of the wait.
    assert_eq!(paths.try_iter().filter(|path| path == "/apis").count(), 2);
}
