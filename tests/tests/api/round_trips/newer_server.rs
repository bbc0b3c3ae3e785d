//! Types that lack some of the server's fields, as they do against a newer release.

use crate::calls::objects::object;
use k8s_api::core::v1::{ConfigMap, Secret};
use k8s_api::deps::bytes::Bytes;
use k8s_api::json::{Value, json};
use k8s_api::manifest::{Manifest, read_one, to_yaml};
use k8s_api::networking::v1::{NetworkPolicy, NetworkPolicyPeer};
use k8s_api::prelude::*;
use k8s_api::{ByteString, Map, meta::v1::LabelSelector};
use k8s_tests::cluster;
use k8s_tests::format::Format::{Json, Protobuf};
use k8s_tests::spy::Spy;
use std::time::Duration;

#[resource(api = "v1", kind = "ConfigMap", plural = "configmaps", namespaced)]
pub struct OldConfigMap {
    #[k8s(tag = 1)]
    pub metadata: ObjectMeta,
    #[k8s(tag = 2)]
    pub data: Option<Map<String>>,
}

pub fn with_binary_data(name: &str) -> ConfigMap {
    ConfigMap::named(name).with_binary_data([("blob", "hi")])
}

/// A client with default settings that has read nothing yet.
pub async fn new_client() -> Client {
    Client::new(cluster::shared().await.config()).unwrap()
}

pub async fn old_maps(namespace: &str) -> Api<OldConfigMap> {
    new_client()
        .await
        .api::<OldConfigMap>()
        .namespace(namespace)
}

#[tokio::test]
async fn every_way_to_get_an_object_gives_it_whole() {
    let (client, namespace) = cluster::client_and_namespace().await;
    let maps = client.api::<ConfigMap>().namespace(&namespace);
    maps.create(&with_binary_data("a")).await.unwrap();
    let old = async || old_maps(&namespace).await;
    let label = |map: &mut OldConfigMap| drop(map.metadata.labels_mut().insert("a", "b"));
    let cache = old().await.watcher().cache();
    cache
        .wait_until_synced(Duration::from_secs(60))
        .await
        .unwrap();
    let deleted = old().await.delete_collection().dry_run().await.unwrap();

    let answers = [
        old().await.get("a").await.unwrap(),
        old().await.list().await.unwrap().items.remove(0),
        old()
            .await
            .list()
            .items()
            .try_next()
            .await
            .unwrap()
            .unwrap(),
        old()
            .await
            .list()
            .pages()
            .try_next()
            .await
            .unwrap()
            .unwrap()
            .items
            .remove(0),
        OldConfigMap::clone(&cache.list()[0]),
        old().await.modify("a", label).await.unwrap(),
        old()
            .await
            .patch("a", Patch::merge(json!({})))
            .await
            .unwrap(),
        deleted.into_object().unwrap().items.remove(0),
    ];
    for (number, answer) in answers.iter().enumerate() {
        let from_yaml: Value = read_one(to_yaml(answer).unwrap()).unwrap();
        assert_eq!(from_yaml["binaryData"], json!({"blob": "aGk="}), "{number}");
        assert_eq!(json!(answer), from_yaml, "{number}");
    }
    assert_eq!(maps.get("a").await.unwrap().binary_data().len(), 1);
}

#[tokio::test]
async fn protobuf_is_kept_until_a_type_lacks_a_field_and_for_other_types() {
    let (client, namespace) = cluster::client_and_namespace().await;
    let maps = client.api::<ConfigMap>().namespace(&namespace);
    maps.create(&ConfigMap::named("plain")).await.unwrap();
    maps.create(&with_binary_data("newer")).await.unwrap();
    let spy = Spy::on(&new_client().await);
    let old = spy.client.api::<OldConfigMap>().namespace(&namespace);

    old.get("plain").await.unwrap();
    assert_eq!(spy.take_formats(), [Protobuf]);
    old.get("newer").await.unwrap();
    assert_eq!(spy.take_formats(), [Protobuf, Json]);
    old.list().await.unwrap();
    assert_eq!(spy.take_formats(), [Json]);
    let whole = spy.client.api::<ConfigMap>().namespace(&namespace);
    whole.get("newer").await.unwrap();
    assert_eq!(spy.take_formats(), [Protobuf]);
}

#[resource(
    api = "networking.k8s.io/v1",
    kind = "NetworkPolicy",
    plural = "networkpolicies",
    namespaced
)]
struct OldPolicy {
    #[k8s(tag = 1)]
    metadata: ObjectMeta,
    #[k8s(tag = 2)]
    spec: Option<OldPolicySpec>,
}

#[resource]
struct OldPolicySpec {
    #[k8s(tag = 1)]
    pod_selector: Option<LabelSelector>,
    #[k8s(tag = 2)]
    ingress: Option<Vec<OldRule>>,
    #[k8s(tag = 4)]
    policy_types: Option<Vec<String>>,
}

#[resource]
struct OldRule {
    #[k8s(tag = 2)]
    from: Option<Vec<NetworkPolicyPeer>>,
}

#[tokio::test]
async fn a_restored_network_policy_opens_no_port() {
    let (client, namespace) = cluster::client_and_namespace().await;
    let policies = client.api::<NetworkPolicy>().namespace(&namespace);
    let spec = json!({"spec": {"podSelector": {}, "ingress": [{"ports": [{"port": 443}]}]}});
    let created = policies.create(&object("tls", spec)).await.unwrap();

    let old = new_client().await.api::<OldPolicy>().namespace(&namespace);
    let mut backup = old.get("tls").await.unwrap();
    (backup.metadata.uid, backup.metadata.resource_version) = (None, None);
    policies.delete("tls").await.unwrap();
    let file = Manifest::from_reader("backup", to_yaml(&backup).unwrap().as_bytes()).unwrap();
    client.apply_manifest(&file).await.into_result().unwrap();
    assert_eq!(policies.get("tls").await.unwrap().spec, created.spec);
}

#[resource(api = "v1", kind = "Secret", plural = "secrets", namespaced)]
struct OldSecret {
    #[k8s(tag = 1)]
    metadata: ObjectMeta,
    #[k8s(tag = 2)]
    data: Option<Map<ByteString>>,
}

#[tokio::test]
async fn a_secret_whose_type_is_unknown_can_be_applied() {
    let (client, namespace) = cluster::client_and_namespace().await;
    let secrets = client.api::<Secret>().namespace(&namespace);
    let secret = Secret::named("a").with_type("acme.io/key");
    secrets.create(&secret).await.unwrap();

    let old = new_client().await.api::<OldSecret>().namespace(&namespace);
    let read = old.get("a").await.unwrap().with_data([("key", "new")]);
    old.apply(&read).await.unwrap();
    let stored = secrets.get("a").await.unwrap();
    assert_eq!((stored.type_, stored.data), (secret.type_, read.data));
}

#[operation(GET, "/api/v1/namespaces/{namespace}/configmaps/a")]
fn read_bytes(namespace: &str) -> Bytes;

#[tokio::test]
async fn what_from_protobuf_kept_can_be_replaced_but_not_applied() {
    let (client, namespace) = cluster::client_and_namespace().await;
    let maps = client.api::<ConfigMap>().namespace(&namespace);
    maps.create(&with_binary_data("a")).await.unwrap();
    let bytes =
        read_bytes(&client, &namespace).header("accept", "application/vnd.kubernetes.protobuf");
    let read = OldConfigMap::from_protobuf(&bytes.await.unwrap()).unwrap();

    let old = old_maps(&namespace).await;
    let error = old.apply(&read).await.unwrap_err().to_string();
    assert!(
        error.contains("#3") && error.contains("`drop_unknown_fields()`"),
        "{error}"
    );
    let answer = old
        .replace(&read.with_data([("new", "yes")]))
        .await
        .unwrap();
    assert_eq!(json!(answer)["binaryData"], json!({"blob": "aGk="}));
}
