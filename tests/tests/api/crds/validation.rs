//! Plain fields, and what can be asked of their values.

use super::installed::{Installed, schema_of};
use k8s_api::error::ErrorKind;
use k8s_api::json::{self, json};
use k8s_api::prelude::*;
use k8s_api::{ByteString, Duration, IntOrString, Map, MicroTime, Quantity, Time};

#[resource]
enum Engine {
    Postgres,
    #[k8s(rename = "redis-7")]
    Redis,
}

#[resource(open)]
enum AnyColour {
    Red,
}

#[resource(open, enforced)]
enum KnownColour {
    Red,
}

#[resource]
struct Scalars {
    tiny: Option<u8>,
    small: Option<i16>,
    plain: Option<i32>,
    unsigned: Option<u32>,
    wide: Option<i64>,
    size: Option<u64>,
    ratio: Option<f64>,
    flag: Option<bool>,
    quantity: Option<Quantity>,
    port: Option<IntOrString>,
    time: Option<Time>,
    micro: Option<MicroTime>,
    wait: Option<Duration>,
    bytes: Option<ByteString>,
    engine: Option<Engine>,
    any: Option<AnyColour>,
    known: Option<KnownColour>,
}
holder!(Scalar, "scalars", Scalars);

#[tokio::test]
async fn the_server_takes_exactly_what_the_rust_type_can_hold() {
    let rows = json!([
        ["tiny", [0, 255], [-1, 256, 1.5, "1"]],
        ["small", [-32768, 32767], [-32769, 32768]],
        [
            "plain",
            [i32::MIN, i32::MAX],
            [i64::from(i32::MIN) - 1, i64::from(i32::MAX) + 1]
        ],
        ["unsigned", [0, u32::MAX], [-1, u64::from(u32::MAX) + 1]],
        ["wide", [i64::MIN, i64::MAX], [1_u64 << 63]],
        ["size", [0, i64::MAX], [-1]],
        ["ratio", [0.5, -3.25], ["1"]],
        ["flag", [true], [1]],
        [
            "quantity",
            ["500m", "1.5Gi", "1e3", ".5"],
            ["lots", "1ki", "", "1e9999", 0.5]
        ],
        ["port", [80, "http"], [true, 0.5, 1_u64 << 40]],
        ["time", ["2026-01-02T03:04:05Z"], ["today"]],
        ["micro", ["2026-01-02T03:04:05.000006Z"], [5]],
        ["wait", ["1h30m0s"], ["1 day", "5", ""]],
        ["bytes", ["aGk="], ["not base64"]],
        ["engine", ["Postgres", "redis-7"], ["Redis", ""]],
        ["any", ["Red", "Mauve"], [1]],
        ["known", ["Red"], ["Mauve"]],
    ]);
    Installed::<Scalar>::new().await.judges(rows).await;
}

#[resource(rule(
    "!has(self.low) || !has(self.high) || self.low <= self.high",
    message = "low is over high",
    field_path = ".low",
    reason = "FieldValueForbidden"
))]
struct Limits {
    #[k8s(min = -1, max = 9)]
    low: Option<i32>,
    #[k8s(multiple_of = 5)]
    high: Option<i32>,
    #[k8s(exclusive_min = 0, exclusive_max = 1.5)]
    share: Option<f64>,
    #[k8s(min_length = 2, max_length = 4, pattern = r#"^[a-zé"\\]+$"#)]
    name: Option<String>,
    #[k8s(format = "ipv4")]
    address: Option<String>,
    #[k8s(min_items = 1, max_items = 2, set, items(max_length = 1))]
    letters: Option<Vec<String>>,
    #[k8s(max_properties = 1, values(items(max = 3)))]
    counts: Option<Map<Vec<u8>>>,
    #[k8s(
        max_length = 9,
        rule("self != 'a'"),
        rule("self != 'b'", message_expression = "'not ' + self")
    )]
    word: Option<String>,
    #[k8s(schema = {"oneOf": [{"required": ["a"]}, {"required": ["b"]}], "not": {"required": ["c"]}})]
    either: Option<Three>,
    #[k8s(schema = {"anyOf": [{"maximum": -5}, {"minimum": 5}]})]
    far: Option<i32>,
}

#[resource]
struct Three {
    a: Option<bool>,
    b: Option<bool>,
    c: Option<bool>,
}
holder!(Limit, "limits", Limits);

#[tokio::test]
async fn bounds_patterns_formats_rules_and_raw_schema_are_enforced() {
    let limits = Installed::<Limit>::new().await;
    let rows = json!([
        ["low", [-1, 9], [-2, 10]],
        ["high", [10], [11]],
        ["share", [0.1, 1.4], [0, 1.5]],
        ["name", ["ab", "é\"\\a"], ["a", "abcde", "AB"]],
        ["address", ["10.0.0.1"], ["10.0.0"]],
        ["letters", [["a", "b"]], [[], ["a", "b", "c"], ["a", "a"], ["ab"]]],
        ["counts", [{"a": [3]}], [{"a": [4]}, {"a": [], "b": []}]],
        ["word", ["c"], ["a", "b"]],
        ["either", [{"a": true}, {"b": true}], [{}, {"a": true, "b": true}, {"a": true, "c": true}]],
        ["far", [-5, 5], [0]],
    ]);
    limits.judges(rows).await;
    limits.refuses(json!({"word": "b"}), "not b").await;
    limits
        .refuses(
            json!({"low": 6, "high": 5}),
            "spec.low: Forbidden: low is over high",
        )
        .await;
}

/// The pool.
///
/// It has "two" paragraphs.
#[resource]
struct Pool {
    #[k8s(default = 2)]
    size: u8,
}

#[resource]
struct Defaults {
    /// Who it is for.
    owner: String,
    #[k8s(default = Engine::Redis)]
    engine: Engine,
    #[k8s(default = Pool { size: 7, ..Default::default() })]
    pool: Pool,
    #[k8s(default = "eu")]
    region: Option<String>,
    #[k8s(default_json = [{}], description = "Not the doc comment.")]
    /// The doc comment.
    spares: Option<Vec<Pool>>,
    #[k8s(required)]
    team: Option<String>,
}
holder!(Defaulted, "defaulteds", Defaults);

#[tokio::test]
async fn bare_fields_are_required_unless_they_have_a_default() {
    let installed = Installed::<Defaulted>::new().await;
    let (stored, _) = installed.stores(json!({"owner": "a", "team": "b"})).await;
    assert_eq!(
        stored,
        json!({"owner": "a", "team": "b", "engine": "redis-7", "pool": {"size": 7}, "region": "eu", "spares": [{"size": 2}]})
    );
    let (stored, _) = installed
        .stores(json!({"owner": "a", "team": "b", "pool": {}}))
        .await;
    assert_eq!(stored["pool"]["size"], 2);
    installed
        .refuses(json!({"team": "b"}), "spec.owner: Required")
        .await;
    installed
        .refuses(json!({"owner": "a"}), "spec.team: Required")
        .await;
    assert_eq!(Defaults::default().region, None);
}

#[test]
fn doc_comments_are_descriptions() {
    let fields = &schema_of::<Defaulted>()["properties"]["spec"]["properties"];
    assert_eq!(fields["owner"]["description"], "Who it is for.");
    assert_eq!(
        fields["pool"]["description"],
        "The pool.\n\nIt has \"two\" paragraphs."
    );
    assert_eq!(fields["spares"]["description"], "Not the doc comment.");
    assert_eq!(fields["team"], json!({"type": "string"}));
}

#[resource]
struct Fixed {
    #[k8s(immutable)]
    engine: String,
    #[k8s(immutable, rename = "storage-class")]
    class: Option<String>,
    #[k8s(immutable)]
    namespace: Option<String>,
    #[k8s(list_keys(name), max_items = 9)]
    disks: Option<Vec<Disk>>,
    note: Option<String>,
}

#[resource]
struct Disk {
    name: String,
    #[k8s(immutable)]
    size: u32,
}
holder!(Frozen, "frozens", Fixed);

#[tokio::test]
async fn an_immutable_field_cannot_be_changed_added_or_removed() {
    let api = Installed::<Frozen>::new().await.api;
    let spec = json!({"engine": "a", "storage-class": "fast", "disks": [{"name": "a", "size": 1}]});
    api.create(&Frozen::named("a").with_spec(json::from_value(spec).unwrap()))
        .await
        .unwrap();
    let patch = |spec| api.patch("a", Patch::merge(json!({"spec": spec})));
    for change in [
        json!({"engine": "b"}),
        json!({"storage-class": "slow"}),
        json!({"storage-class": null}),
        json!({"namespace": "new"}),
        json!({"disks": [{"name": "a", "size": 2}]}),
    ] {
        let error = patch(change).await.unwrap_err();
        assert!(
            error.kind() == ErrorKind::Invalid && error.to_string().contains("is immutable"),
            "{error}"
        );
    }
    patch(json!({"note": "a", "disks": [{"name": "b", "size": 2}]}))
        .await
        .unwrap();
}

#[resource(rule("self.missing > 1"))]
struct Unsound {
    present: Option<u8>,
}
holder!(BadRule, "badrules", Unsound);

#[tokio::test]
async fn a_rule_that_does_not_compile_is_reported_by_the_install() {
    let (client, _) = k8s_tests::cluster::client_and_namespace().await;
    let error = client
        .install_crd(&BadRule::crd().unwrap())
        .await
        .unwrap_err();
    assert!(
        error.to_string().contains("undefined field 'missing'"),
        "{error}"
    );
}
