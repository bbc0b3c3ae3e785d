//! What `#[resource]` makes of names, defaults and derives.

use k8s_api::json::{self, json};
use k8s_api::prelude::*;
use std::collections::{BTreeSet, HashSet};

#[resource]
struct Keywords {
    r#type: Option<String>,
    r#match: Option<Limits>,
    continue_: Option<String>,
    self_: Option<Vec<String>>,
    default: Option<Limits>,
    clone: Option<Vec<i32>>,
    #[k8s(rename = "$ref")]
    ref_: Option<String>,
}

#[resource]
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize)]
struct Limits {
    #[k8s(default = 1 + 2)]
    replicas: i32,
    #[k8s(default = "small")]
    size: String,
    tier: Tier,
    #[k8s(default = "Tape")]
    medium: Medium,
}

#[resource]
#[derive(Default)]
enum Tier {
    Gold,
    #[default]
    #[k8s(rename = "best-effort")]
    BestEffort,
}

#[resource(open)]
enum Medium {
    Disk,
    Err,
    None,
}

#[resource(untagged)]
enum Selection {
    All(bool),
    One(String),
    Several(Vec<String>),
    Nested(Box<Limits>),
}

#[resource]
struct Tree {
    children: Option<Vec<Tree>>,
    parent: Option<Box<Tree>>,
    #[deprecated = "use `children`"]
    child: Option<Box<Tree>>,
}

#[test]
fn keywords_lose_their_escapes_on_the_wire() {
    let mut keywords = Keywords::default()
        .with_type("t")
        .with_continue("c")
        .with_self(["s"])
        .with_clone([1])
        .with_ref("r");
    keywords.match_mut().replicas = 4;
    assert_eq!(
        (keywords.r#match().replicas, keywords.default_().replicas),
        (4, 3)
    );
    assert_eq!(
        (keywords.self_(), keywords.clone_()),
        (&["s".to_owned()][..], &[1][..])
    );
    let limits = json!({"replicas": 4, "size": "small", "tier": "best-effort", "medium": "Tape"});
    let expected = json!({"type": "t", "match": limits, "continue": "c", "self": ["s"], "clone": [1], "$ref": "r"});
    assert_eq!(json::to_value(&keywords).unwrap(), expected);
    assert_eq!(json::from_value::<Keywords>(expected).unwrap(), keywords);
}

#[test]
fn a_default_fills_an_absent_field_and_a_bare_field_without_one_is_missed() {
    assert_eq!(
        json::from_str::<Limits>(r#"{"tier": "best-effort"}"#).unwrap(),
        Limits::default()
    );
    let error = json::from_str::<Limits>("{}").unwrap_err().to_string();
    assert!(error.contains("tier"), "{error}");
}

#[test]
fn a_users_derives_pass_through_and_see_unknown_fields() {
    let plain = Limits::default();
    let extended: Limits = json::from_str(r#"{"tier": "best-effort", "new": 1}"#).unwrap();
    let all = [
        plain.clone().with_replicas(9),
        extended.clone(),
        plain.clone(),
        plain.clone(),
    ];
    assert_eq!(HashSet::from(all.clone()).len(), 3);
    assert_eq!(
        Vec::from_iter(BTreeSet::from(all)),
        [plain.clone(), extended, plain.with_replicas(9)]
    );
}

#[test]
fn only_an_open_enum_takes_an_unknown_value() {
    assert_eq!(
        ["Disk", "Err", "None"].map(Medium::from),
        [Medium::Disk, Medium::Err, Medium::None]
    );
    assert_eq!(Medium::from("Tape").as_str(), "Tape");
    assert_eq!("Gold".parse::<Tier>().unwrap(), Tier::Gold);
    let error = json::from_str::<Tier>(r#""Silver""#)
        .unwrap_err()
        .to_string();
    assert!(
        error.contains("Gold") && error.contains("best-effort"),
        "{error}"
    );
}

#[test]
fn an_untagged_enum_goes_by_the_json_type() {
    let cases = [
        (json!(true), Selection::All(true)),
        (json!("a"), Selection::One("a".into())),
        (json!(["a"]), Selection::Several(vec!["a".into()])),
        (
            json::to_value(&Limits::default()).unwrap(),
            Selection::Nested(Box::default()),
        ),
    ];
    for (wire, value) in cases {
        assert_eq!(json::to_value(&value).unwrap(), wire);
        assert_eq!(json::from_value::<Selection>(wire).unwrap(), value);
    }
    assert!(json::from_str::<Selection>("1").is_err());
}

#[test]
fn a_type_may_hold_itself() {
    let tree = Tree::default()
        .with_children([Tree::default()])
        .with_parent(Tree::default());
    assert_eq!(
        json::to_value(&tree).unwrap(),
        json!({"children": [{}], "parent": {}})
    );
    assert!(tree.parent().parent().children().is_empty());
}

#[test]
fn a_mutable_getter_makes_a_list_or_a_map_only_if_there_is_none() {
    let mut metadata = ObjectMeta::default();
    for name in ["a", "b"] {
        metadata.finalizers_mut().push(name.to_owned());
        metadata.labels_mut().insert(name, "yes");
    }
    assert_eq!(
        json::to_value(&metadata).unwrap(),
        json!({"finalizers": ["a", "b"], "labels": {"a": "yes", "b": "yes"}})
    );
}

#[test]
fn a_getter_does_not_hide_a_resources_name() {
    #[resource(api = "acme.io/v1", plural = "aliases")]
    struct Alias {
        metadata: ObjectMeta,
        name: Option<Vec<String>>,
    }

    let alias = Alias::named("a").with_name(["b"]);
    assert_eq!((alias.name(), alias.name_()), ("a", &["b".to_owned()][..]));
}
