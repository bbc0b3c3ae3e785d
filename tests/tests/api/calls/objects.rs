//! Objects and assertions that the tests of several topics use.

use k8s_api::Error;
use k8s_api::apps::v1::Deployment;
use k8s_api::core::v1::{ConfigMap, Pod};
use k8s_api::error::ErrorKind;
use k8s_api::json::{self, Value, json};
use k8s_api::meta::Namespaced;
use k8s_api::meta::v1::CauseType;
use k8s_api::prelude::*;
use k8s_tests::cluster::client_and_namespace;
use std::fmt::Debug;

/// A handle on a new, empty namespace.
pub async fn fresh<K: Resource<Scope = Namespaced>>() -> Api<K> {
    let (client, namespace) = client_and_namespace().await;
    client.api::<K>().namespace(namespace)
}

pub fn object<K: Kind>(name: &str, mut fields: Value) -> K {
    fields["metadata"]["name"] = name.into();
    json::from_value(fields).unwrap()
}

pub fn config_map(name: &str, value: &str) -> ConfigMap {
    ConfigMap::named(name).with_data([("key", value)])
}

pub fn labelled(name: &str, app: &str) -> ConfigMap {
    object(name, json!({"metadata": {"labels": {"app": app}}}))
}

pub fn pod_spec() -> Value {
    json!({"containers": [{"name": "app", "image": "app"}]})
}

pub fn pod(name: &str) -> Pod {
    object(name, json!({"spec": pod_spec()}))
}

pub fn deployment(name: &str) -> Deployment {
    let template = json!({"metadata": {"labels": {"app": "web"}}, "spec": pod_spec()});
    object(
        name,
        json!({"spec": {"selector": {"matchLabels": {"app": "web"}}, "template": template}}),
    )
}

pub fn names<'a, K: Resource>(objects: impl IntoIterator<Item = &'a K>) -> Vec<&'a str> {
    objects.into_iter().map(Resource::name).collect()
}

pub fn version<K: Resource>(object: &K) -> &str {
    object.metadata().resource_version.as_deref().unwrap()
}

/// What the server holds, seen through none of the declared types.
#[operation(GET, "/apis/{*path}")]
pub fn read_untyped(path: &str) -> Value;

#[track_caller]
pub fn assert_fails<T: Debug, E: Into<Error>>(outcome: Result<T, E>, kind: ErrorKind) -> Error {
    let error = outcome.map_err(Into::into).unwrap_err();
    assert_eq!(error.kind(), kind, "{error}");
    error
}

pub fn causes(error: &Error) -> Vec<CauseType> {
    error
        .status()
        .unwrap()
        .details()
        .causes()
        .iter()
        .filter_map(|cause| cause.reason.clone())
        .collect()
}
