//! What only protobuf does.

use super::objects::{assert_fails, causes, deployment, version};
use super::watch::next_event;
use super::widget::{widget, widgets};
use k8s_api::apps::v1::Deployment;
use k8s_api::error::ErrorKind;
use k8s_api::meta::v1::CauseType;
use k8s_api::prelude::*;
use k8s_tests::cluster::{self, client_and_namespace};
use k8s_tests::format::Format;
use k8s_tests::spy::Spy;

/// A client in the run's format, and a namespace that holds the Deployment `web`.
async fn with_web() -> (Client, String) {
    let (client, namespace) = client_and_namespace().await;
    let deployments = client.api::<Deployment>().namespace(&namespace);
    deployments.create(&deployment("web")).await.unwrap();
    (client, namespace)
}

async fn protobuf_client() -> Client {
    cluster::shared().await.client()
}

#[tokio::test]
async fn reads_get_the_format_that_this_run_claims_and_writes_json() {
    let (client, namespace) = with_web().await;
    let spy = Spy::on(&client);
    let deployments = spy.client.api::<Deployment>().namespace(namespace);
    let got = deployments.get("web").await.unwrap();
    let watch = deployments.watch().resource_version(version(&got));
    let mut events = watch.await.unwrap();
    let scaled = deployments.modify("web", |web| web.spec_mut().replicas = Some(2));
    let written = scaled.await.unwrap();
    let listed = deployments.list().await.unwrap().items.remove(0);
    let watched = next_event(&mut events).await.into_object().unwrap();
    assert_eq!((&listed, &watched), (&written, &written));
    let read = cluster::format();
    assert_eq!(spy.take_formats(), [read, read, read, Format::Json, read]);
}

#[tokio::test]
async fn a_refusal_has_the_same_status_in_both_formats() {
    let (_, namespace) = with_web().await;
    let deployments = protobuf_client()
        .await
        .api::<Deployment>()
        .namespace(namespace);
    let protobuf = "application/vnd.kubernetes.protobuf";
    let mut invalid = deployment("other");
    invalid.spec_mut().replicas = Some(-1);

    for (sent, kind) in [
        (deployment("web"), ErrorKind::AlreadyExists),
        (invalid, ErrorKind::Invalid),
    ] {
        let call = deployments.create(&sent);
        let as_protobuf = assert_fails(call.clone().header("accept", protobuf).await, kind);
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
