//! What the types do with data that their own CRD would refuse, such as a newer version's.

use super::enums::{Mounted, Source, Storage, Target};
use k8s_api::json::{self, Value, json};
use k8s_api::prelude::*;
use k8s_api::{Nullable, Wire};
use std::fmt::Debug;
use std::net::IpAddr;

#[track_caller]
fn refusal<T: Wire + Debug>(value: Value) -> String {
    json::from_value::<T>(value).unwrap_err().to_string()
}

#[resource]
struct Holder {
    storage: Option<Storage>,
    source: Option<Source>,
    mounted: Option<Mounted>,
}

#[test]
fn unknown_fields_are_kept_wherever_there_is_a_struct() {
    let given = json!({
        "storage": {"disk": {"size": 1, "a": 1}},
        "source": {"size": 1, "b": [null], "type": "Disk"},
        "mounted": {"at": "/", "emptyDir": {}, "type": "Git", "url": "a", "c": {}},
    });
    let mut holder: Holder = json::from_value(given.clone()).unwrap();
    assert_eq!(json::to_value(&holder).unwrap(), given);
    assert_eq!(serde_json::from_value::<Holder>(given).unwrap(), holder);
    assert_eq!(
        holder.unknown_fields(),
        ["storage.disk.a", "source.b", "mounted.c"]
    );
    holder.drop_unknown_fields();
    assert!(!holder.has_unknown_fields());
}

#[test]
fn what_an_enum_cannot_keep_is_an_error_and_not_a_loss() {
    assert_eq!(
        refusal::<Source>(json!({"type": "Git", "url": "a", "depth": 1})),
        "depth: this variant has no such field, and cannot keep it"
    );
    assert_eq!(
        refusal::<Storage>(json!({"emptyDir": {"medium": "a"}})),
        "emptyDir.medium: this variant has no such field, and cannot keep it"
    );
    assert!(refusal::<Storage>(json!({"emptyDir": {}, "tape": {}})).starts_with("tape: "));
    assert!(
        refusal::<Storage>(json!({"emptyDir": {}, "hostPath": "/"}))
            .starts_with("expected exactly one of")
    );
    assert!(
        refusal::<Source>(json!({"type": "Svn"}))
            .starts_with(r#"type: expected one of ["Nothing", "Git""#)
    );
    assert_eq!(
        refusal::<Source>(json!({"type": "Git"})),
        "url: this field is required"
    );
    assert!(refusal::<Target>(json!({"namespace": "a"})).contains("required fields of none"));
    assert_eq!(
        refusal::<Holder>(
            json!({"mounted": {"at": "/", "type": "Nothing", "disk": {"size": "1"}}})
        ),
        "mounted.disk.size: expected an integer, found a string"
    );
}

#[test]
fn a_null_beside_a_variant_is_no_second_variant() {
    let storage: Storage =
        json::from_str(r#"{ "disk" : null, "nfsShare" : { "server" : "a" } }"#).unwrap();
    assert_eq!(
        format!("{storage:?}"),
        r#"NFSShare { server: "a", port: 2049 }"#
    );
}

#[resource(tag = "op")]
enum Expression {
    All {
        of: Vec<Expression>,
    },
    Secret {
        #[k8s(secret)]
        token: String,
    },
}

#[test]
fn a_type_may_contain_itself_outside_a_crd_up_to_the_nesting_limit() {
    let nested = |depth: usize| {
        format!(
            r#"{}{{"op":"Secret","token":"hunter2"}}{}"#,
            r#"{"op":"All","of":["#.repeat(depth),
            "]}".repeat(depth)
        )
    };
    let expression: Expression = json::from_str(&nested(100)).unwrap();
    assert_eq!(json::to_string(&expression).unwrap(), nested(100));
    assert!(!format!("{expression:?}").contains("hunter2"));
    assert!(
        json::from_str::<Expression>(&nested(10_000))
            .unwrap_err()
            .to_string()
            .contains("nested deeper")
    );
}

#[resource]
struct Bare {
    #[k8s(default = Nullable::Value(5))]
    limit: Nullable<u8>,
    #[k8s(serde, default = IpAddr::from([127, 0, 0, 1]))]
    address: IpAddr,
}

#[test]
fn bare_nullable_and_serde_fields_have_defaults_and_quiet_errors() {
    let read = |value| json::to_value(&json::from_value::<Bare>(value).unwrap()).unwrap();
    assert_eq!(read(json!({})), json!({"limit": 5, "address": "127.0.0.1"}));
    assert_eq!(
        read(json!({"limit": null, "address": "::1"})),
        json!({"limit": null, "address": "::1"})
    );
    let error = refusal::<Bare>(json!({"address": 73914}));
    assert!(
        error.starts_with("address: ") && !error.contains("73914"),
        "{error}"
    );
}

#[resource(serde, api = "shapes.example.com/v1")]
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
struct WithHeader {
    api_version: String,
    kind: String,
    metadata: ObjectMeta,
}

#[test]
fn a_serde_kind_with_its_own_header_fields_gets_the_constants() {
    let header =
        json!({"apiVersion": "shapes.example.com/v1", "kind": "WithHeader", "metadata": {}});
    assert_eq!(json::to_value(&WithHeader::default()).unwrap(), header);
    assert_eq!(
        json::from_value::<WithHeader>(json!({"metadata": {}}))
            .unwrap()
            .kind,
        "WithHeader"
    );
    assert!(refusal::<WithHeader>(json!({"kind": "Other", "metadata": {}})).starts_with("kind: "));
}
