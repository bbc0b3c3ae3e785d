//! What only protobuf does. A tagged type that lacks fields shows which format came, by how it names them.

use super::objects::{assert_fails, causes, deployment, read_untyped, version};
use super::watch::next_event;
use super::widget::{widget, widgets};
use k8s_api::apps::v1::Deployment;
use k8s_api::error::ErrorKind;
use k8s_api::json::Value;
use k8s_api::meta::v1::CauseType;
use k8s_api::prelude::*;
use k8s_tests::cluster::{self, client_and_namespace};
use k8s_tests::format::Format;

/// A Deployment, as a client that knew little of them would declare it.
#[resource(
    api = "apps/v1",
    kind = "Deployment",
    plural = "deployments",
    namespaced
)]
struct OldDeployment {
    #[k8s(tag = 1)]
    metadata: ObjectMeta,
    #[k8s(tag = 2)]
    spec: Option<OldSpec>,
}

#[resource]
struct OldSpec {
    #[k8s(tag = 1)]
    replicas: Option<i32>,
}

#[track_caller]
fn format_of(read: &OldDeployment) -> Format {
    let unknown = read.unknown_fields();
    let has = |path: &str| unknown.iter().any(|field| field == path);
    match (has("spec.template"), has("spec.#3")) {
        (true, false) => Format::Json,
        (false, true) => Format::Protobuf,
        _ => panic!("{unknown:?}"),
    }
}

/// A client in the run's format, and a namespace that holds the Deployment `web`.
async fn with_web() -> (Client, String) {
    let (client, namespace) = client_and_namespace().await;
    let mut web = deployment("web");
    web.spec_mut().min_ready_seconds = Some(7);
    client
        .api::<Deployment>()
        .namespace(&namespace)
        .create(&web)
        .await
        .unwrap();
    (client, namespace)
}

async fn protobuf_client() -> Client {
    cluster::shared().await.client()
}

async fn stored_spec(client: &Client, namespace: &str) -> Value {
    let path = format!("apps/v1/namespaces/{namespace}/deployments/web");
    read_untyped(client, &path).await.unwrap()["spec"].take()
}

#[tokio::test]
async fn this_run_gets_the_format_that_it_claims() {
    let (client, namespace) = with_web().await;
    let old = client.api::<OldDeployment>().namespace(namespace);
    let got = old.get("web").await.unwrap();
    let mut events = old.watch().resource_version(version(&got)).await.unwrap();
    let written = old
        .modify("web", |web| web.spec_mut().replicas = Some(2))
        .await
        .unwrap();
    let listed = old.list().await.unwrap().items.remove(0);
    let watched = next_event(&mut events).await.into_object().unwrap();
    assert_eq!(
        [&got, &written, &listed, &watched].map(format_of),
        [cluster::format(); 4]
    );
    assert_eq!((&listed, &watched), (&written, &written));
}

#[tokio::test]
async fn unknown_fields_survive_a_replace_and_a_modify() {
    let (client, namespace) = with_web().await;
    let mut expected = stored_spec(&client, &namespace).await;
    assert_eq!(expected["minReadySeconds"], 7);
    let old = protobuf_client()
        .await
        .api::<OldDeployment>()
        .namespace(&namespace);

    let mut read = old.get("web").await.unwrap();
    assert_eq!(format_of(&read), Format::Protobuf);
    read.spec_mut().replicas = Some(4);
    old.replace(&read).await.unwrap();
    expected["replicas"] = 4.into();
    assert_eq!(stored_spec(&client, &namespace).await, expected);

    old.modify("web", |web| web.spec_mut().replicas = Some(0))
        .await
        .unwrap();
    expected["replicas"] = 0.into();
    assert_eq!(stored_spec(&client, &namespace).await, expected);
}

#[tokio::test]
async fn an_apply_that_would_drop_unknown_fields_is_refused_with_advice_that_works() {
    let (client, namespace) = with_web().await;
    let mut expected = stored_spec(&client, &namespace).await;
    let old = protobuf_client()
        .await
        .api::<OldDeployment>()
        .namespace(&namespace);
    let apply = |mut web: OldDeployment, replicas| {
        (web.metadata.managed_fields, web.metadata.resource_version) = (None, None);
        web.spec_mut().replicas = Some(replicas);
        old.apply(&web).force()
    };

    let mut read = old.get("web").await.unwrap();
    let error = assert_fails(apply(read.clone(), 2).await, ErrorKind::InvalidRequest);
    for advice in ["`.json()`", "`drop_unknown_fields()`"] {
        assert!(error.to_string().contains(advice), "{error}");
    }
    assert_eq!(stored_spec(&client, &namespace).await, expected);

    read.drop_unknown_fields();
    apply(read, 3).await.unwrap();
    expected["replicas"] = 3.into();
    assert_eq!(stored_spec(&client, &namespace).await, expected);

    apply(old.get("web").json().await.unwrap(), 4)
        .await
        .unwrap();
    expected["replicas"] = 4.into();
    assert_eq!(stored_spec(&client, &namespace).await, expected);
}

#[tokio::test]
async fn a_refusal_has_the_same_status_in_both_formats() {
    let (_, namespace) = with_web().await;
    let deployments = protobuf_client()
        .await
        .api::<Deployment>()
        .namespace(namespace);
    let mut invalid = deployment("other");
    invalid.spec_mut().replicas = Some(-1);

    for (sent, kind) in [
        (deployment("web"), ErrorKind::AlreadyExists),
        (invalid, ErrorKind::Invalid),
    ] {
        let call = deployments.create(&sent);
        let as_protobuf = assert_fails(call.clone().await, kind);
        let as_json = assert_fails(call.json().await, kind);
        assert_eq!(as_protobuf.status().unwrap(), as_json.status().unwrap());
        assert_eq!(
            causes(&as_protobuf) == [CauseType::FieldValueInvalid],
            kind == ErrorKind::Invalid
        );
    }
}

#[tokio::test]
async fn a_custom_resource_is_json_although_its_404_is_protobuf() {
    let (widgets, _) = widgets().await;
    let accept = "application/vnd.kubernetes.protobuf, application/json";
    let created = widgets.create(&widget("a", 1)).await.unwrap();
    assert_eq!(
        widgets.get("a").header("accept", accept).await.unwrap(),
        created
    );

    let missing = widgets.get("b");
    let as_protobuf = assert_fails(
        missing.clone().header("accept", accept).await,
        ErrorKind::NotFound,
    );
    let as_json = assert_fails(missing.await, ErrorKind::NotFound);
    assert_eq!(as_protobuf.status().unwrap(), as_json.status().unwrap());
}
