//! Lists, maps, free-form data, nulls, flattening and serde's types.

use super::installed::Installed;
use k8s_api::error::ErrorKind;
use k8s_api::json::{self, Value, json};
use k8s_api::prelude::*;
use k8s_api::{Map, Nullable, RawJson};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, HashMap};
use std::net::IpAddr;

#[resource]
struct User {
    name: String,
    admin: Option<bool>,
}

#[resource(preserve_unknown)]
struct Open {
    known: Option<u8>,
}

#[resource(rule("self.zone != 'nowhere'"))]
struct Place {
    zone: String,
    rack: Option<u8>,
}

#[resource]
struct Placed {
    name: Option<String>,
    #[k8s(flatten)]
    place: Place,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
struct Theirs {
    max_size: f32,
}

#[resource]
enum Mode {
    On,
}

#[resource]
struct Parts {
    #[k8s(list_keys(name))]
    users: Option<Vec<User>>,
    #[k8s(set, items(atomic))]
    pairs: Option<Vec<User>>,
    #[k8s(atomic)]
    whole: Option<Map>,
    sorted: Option<BTreeMap<String, User>>,
    hashed: Option<HashMap<String, bool>>,
    anything: Option<Value>,
    #[k8s(schema = {"type": "object"})]
    object: Option<RawJson>,
    open: Option<Open>,
    dynamic: Option<k8s_api::DynamicObject>,
    placed: Option<Placed>,
    #[k8s(serde)]
    theirs: Option<Theirs>,
    #[k8s(serde, schema = {"type": "string", "format": "ipv4"})]
    address: Option<IpAddr>,
    #[k8s(max = 9)]
    limit: Option<Nullable<u8>>,
    mode: Option<Nullable<Mode>>,
    owner: Option<Nullable<User>>,
    sparse: Option<Vec<Nullable<String>>>,
}
holder!(Composite, "composites", Parts);

#[tokio::test]
async fn each_container_is_described() {
    let rows = json!([
        ["users", [[{"name": "a"}, {"name": "b"}]], [[{"name": "a"}, {"name": "a"}], [{}]]],
        ["pairs", [[{"name": "a"}]], [[{"name": "a"}, {"name": "a"}]]],
        ["sorted", [{"x": {"name": "a"}}], [{"x": {}}, {"x": {"name": "a", "bogus": 1}}]],
        ["hashed", [{"x": true}], [{"x": 1}]],
        ["anything", [1, "a", [{"b": null}], {"deep": {"er": {}}}], []],
        ["object", [{"deep": {"er": 1}}], [1]],
        ["dynamic", [{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "a"}, "spec": {"a": [{}]}}], [1]],
        ["open", [{"known": 1, "extra": {"a": 1}}], [{"known": -1}]],
        ["placed", [{"name": "a", "zone": "b", "rack": 1}], [{"name": "a"}, {"zone": "nowhere"}, {"zone": "a", "place": {}}]],
        ["theirs", [{"max-size": 0.1}], []],
        ["address", ["10.0.0.1"], ["host", 1]],
        ["limit", [null, 9], [10]],
        ["mode", [null, "On"], ["Off"]],
        ["owner", [null, {"name": "a"}], [{}]],
        ["sparse", [["a", null]], [[1]]],
    ]);
    let installed = Installed::<Composite>::new().await;
    installed.judges(rows).await;

    let spec = Parts::default()
        .with_limit(Nullable::Null)
        .with_mode(Mode::On);
    installed
        .api
        .create(&Composite::named("nulls").with_spec(spec.clone()))
        .await
        .unwrap();
    let read = installed.api.get("nulls").await.unwrap();
    assert_eq!(installed.api.replace(&read).await.unwrap().spec, spec);
    assert_eq!((spec.limit, spec.owner), (Some(Nullable::Null), None));
}

#[resource]
struct Merged {
    #[k8s(list_keys(name))]
    keyed: Option<Vec<User>>,
    #[k8s(set)]
    set: Option<Vec<String>>,
    map: Option<Map>,
    #[k8s(atomic)]
    atomic: Option<Map>,
}
holder!(Merging, "mergings", Merged);

#[tokio::test]
async fn two_managers_share_what_is_not_atomic() {
    let api = Installed::<Merging>::new().await.api;
    let apply = |manager: &str, spec: Value| {
        api.apply(&Merging::named("a").with_spec(json::from_value(spec).unwrap()))
            .field_manager(manager)
    };
    apply(
        "a",
        json!({"keyed": [{"name": "a"}], "set": ["a"], "map": {"a": ""}, "atomic": {"a": ""}}),
    )
    .await
    .unwrap();
    let both = apply(
        "b",
        json!({"keyed": [{"name": "b"}], "set": ["b"], "map": {"b": ""}}),
    )
    .await
    .unwrap()
    .spec;
    assert_eq!(
        [both.keyed().len(), both.set().len(), both.map().len()],
        [2, 2, 2]
    );
    assert_eq!(
        apply("b", json!({"atomic": {"b": ""}}))
            .await
            .unwrap_err()
            .kind(),
        ErrorKind::Conflict
    );
}

/// Written for serde, and strict about it.
#[resource(serde, api = "shapes.example.com/v1", plural = "legacies", namespaced, status, crd,
           schema = {"required": ["spec"]})]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Legacy {
    metadata: ObjectMeta,
    spec: Theirs,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    status: Option<BTreeMap<String, u8>>,
}

#[tokio::test]
async fn a_serde_type_is_a_resource_as_it_stands() {
    let api = Installed::<Legacy>::new().await.api;
    let legacy = Legacy {
        metadata: ObjectMeta::default().with_name("a"),
        spec: Theirs { max_size: 0.1 },
        status: None,
    };
    let mut created = api.create(&legacy).await.unwrap();
    assert_eq!((created.name(), &created.spec), ("a", &legacy.spec));
    created.status = Some([("seen".to_owned(), 1)].into());
    let updated = api.status().replace(&created).await.unwrap();
    assert_eq!(updated.status, created.status);

    let applied = api
        .apply(&Legacy {
            spec: Theirs { max_size: 2.5 },
            ..legacy
        })
        .force()
        .await
        .unwrap();
    assert_eq!(applied.spec.max_size, 2.5);
    assert_eq!(api.list().await.unwrap().items, [applied]);
    let mut events = api.watch().await.unwrap();
    assert_eq!(
        events
            .try_next()
            .await
            .unwrap()
            .unwrap()
            .object()
            .unwrap()
            .name(),
        "a"
    );
    let error = api
        .patch("a", Patch::merge(json!({"spec": null})))
        .await
        .unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Invalid);
}
