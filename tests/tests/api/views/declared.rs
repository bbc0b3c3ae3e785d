//! Views of users' own types.

use k8s_api::core::v1::{Container, ResourceRequirements};
use k8s_api::json::{self, Value, json};
use k8s_api::prelude::*;
use k8s_api::{Map, Nullable, Time};
use std::collections::{BTreeMap, HashMap};
use std::net::IpAddr;

#[resource(api = "acme.io/v1", plural = "databases", namespaced)]
struct Database {
    metadata: ObjectMeta,
    spec: Spec,
}

#[resource]
struct Spec {
    name: String,
    #[k8s(default = 3)]
    replicas: i32,
    #[k8s(default = Engine::Redis)]
    engine: Engine,
    #[k8s(default = vec![Disk::default().with_size(9)])]
    disks: Vec<Disk>,
    #[k8s(rename = "backupURL")]
    r#ref: Option<String>,
    #[k8s(flatten)]
    common: Common,
    #[k8s(serde)]
    address: Option<IpAddr>,
    by_zone: Option<Map<Disk>>,
    by_host: Option<BTreeMap<String, Vec<Disk>>>,
    by_rack: Option<HashMap<String, Disk>>,
    spare: Option<Nullable<Disk>>,
    parent: Option<Box<Spec>>,
    sidecar: Option<Container>,
    since: Option<Time>,
}

#[resource]
enum Engine {
    Postgres,
    Redis,
}

#[resource]
struct Disk {
    size: Option<i64>,
    class: Option<String>,
}

#[resource]
struct Common {
    owner: Option<String>,
    team: Option<String>,
}

#[resource(view = Database)]
struct Slim {
    metadata: ObjectMeta,
    spec: SlimSpec,
}

#[resource(view = Spec)]
struct SlimSpec {
    replicas: i32,
    engine: Engine,
    disks: Vec<Size>,
    r#ref: Option<String>,
    common: Owner,
    #[k8s(serde)]
    address: Option<IpAddr>,
    by_zone: Option<Map<Size>>,
    by_host: Option<BTreeMap<String, Vec<Size>>>,
    by_rack: Option<HashMap<String, Size>>,
    spare: Option<Nullable<Size>>,
    parent: Option<Box<Self>>,
    sidecar: Option<Limits>,
    since: Option<Time>,
}

#[resource(view = Disk)]
#[derive(Eq, Hash)]
struct Size {
    size: Option<i64>,
}

#[resource(view = Common)]
struct Owner {
    owner: Option<String>,
}

#[resource(view = Container)]
struct Limits {
    resources: Option<ResourceRequirements>,
}

/// The view's `spec` as JSON, once it is known to equal the copy of the whole object.
fn read(spec: Value) -> Value {
    let object =
        json!({"metadata": {"name": "a", "resourceVersion": "1", "future": 1}, "spec": spec});
    let slim: Slim = json::from_value(object.clone()).unwrap();
    assert_eq!(
        slim,
        Slim::from(&json::from_value::<Database>(object).unwrap())
    );
    assert_eq!(slim.unknown_fields(), [""; 0]);
    json::to_value(&slim).unwrap()["spec"].take()
}

#[test]
fn names_containers_and_flattening_come_from_the_original() {
    let (disk, size) = (
        json!({"size": 1, "class": "ssd", "future": 1}),
        json!({"size": 1}),
    );
    let given = json!({
        "name": "a", "replicas": 1, "engine": "Postgres", "disks": [disk], "backupURL": "s3://a", "owner": "o", "team": "t",
        "address": "10.0.0.1", "byZone": {"a": disk}, "byHost": {"a": [disk]}, "byRack": {"a": disk}, "spare": null,
        "parent": {"name": "b", "disks": [], "spare": disk}, "future": {"a": [1]},
        "sidecar": {"name": "s", "resources": {"limits": {"cpu": "1"}, "future": 1}},
    });
    let expected = json!({
        "replicas": 1, "engine": "Postgres", "disks": [size], "backupURL": "s3://a", "owner": "o",
        "address": "10.0.0.1", "byZone": {"a": size}, "byHost": {"a": [size]}, "byRack": {"a": size}, "spare": null,
        "parent": {"replicas": 3, "engine": "Redis", "disks": [], "spare": size},
        "sidecar": {"resources": {"limits": {"cpu": "1"}}},
    });
    assert_eq!(read(given), expected);
}

#[test]
fn an_absent_field_takes_the_originals_default() {
    let expected = json!({"replicas": 3, "engine": "Redis", "disks": [{"size": 9}]});
    assert_eq!(read(json!({"name": "a"})), expected);
    assert_eq!(read(json!({"name": "a", "replicas": null})), expected);
}

#[test]
fn a_stored_value_that_its_type_cannot_hold_reads_as_in_the_whole_object() {
    let spec = read(json!({"name": "a", "replicas": 2.000_000_000_1}));
    assert_eq!(spec["replicas"], 2);
}

#[test]
fn only_the_declared_fields_and_the_kind_are_checked() {
    let error = |object: Value| json::from_value::<Slim>(object).unwrap_err().to_string();
    assert_eq!(error(json!({})), "spec: this field is required");
    assert!(error(json!({"kind": "Pod", "spec": {}})).starts_with("kind: expected \"Database\""));
    assert!(
        error(json!({"spec": {"replicas": "x"}})).starts_with("spec.replicas: expected an integer")
    );
    let slim: Slim = json::from_value(json!({"spec": {"name": 7, "team": []}})).unwrap();
    assert_eq!(slim, Slim::default());
}

#[test]
fn a_view_of_a_view_and_one_of_a_serde_kinds_metadata_are_resources() {
    #[resource(view = Slim)]
    struct Slimmer {
        #[k8s(without(labels))]
        metadata: ObjectMeta,
    }
    #[resource(api = "acme.io/v1", kind = "Database", plural = "databases", serde)]
    #[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
    struct Foreign {
        metadata: ObjectMeta,
        spec: i32,
    }
    #[resource(view = Foreign)]
    struct Named {
        metadata: ObjectMeta,
    }
    let object = json!({"metadata": {"name": "a", "labels": {"a": "b"}, "annotations": {"c": "d"}}, "spec": {}});
    let slimmer: Slimmer = json::from_value(object.clone()).unwrap();
    assert_eq!(
        (
            slimmer.metadata.labels().len(),
            slimmer.metadata.annotations().len()
        ),
        (0, 1)
    );
    assert_eq!(json::from_value::<Named>(object).unwrap().name(), "a");
    assert_eq!([Slimmer::PLURAL, Named::PLURAL], ["databases"; 2]);
}

#[test]
fn a_struct_that_go_omits_when_zero_is_there_if_only_a_skipped_field_is_set() {
    #[resource(api = "acme.io/v1")]
    struct Outer {
        #[k8s(tag = 1, omit_zero)]
        inner: Option<Inner>,
    }
    #[resource]
    struct Inner {
        #[k8s(tag = 1, omit_zero)]
        read: Option<i32>,
        #[k8s(tag = 2, omit_zero)]
        skipped: Option<String>,
    }
    #[resource(view = Outer)]
    struct OuterView {
        inner: Option<InnerView>,
    }
    #[resource(view = Inner)]
    struct InnerView {
        read: Option<i32>,
    }
    for (skipped, is_there) in [("x", true), ("", false)] {
        let whole = Outer::default().with_inner(Inner::default().with_skipped(skipped));
        let view = OuterView::from_protobuf(&whole.to_protobuf().unwrap()).unwrap();
        assert_eq!(view.inner.is_some(), is_there);
    }
}
