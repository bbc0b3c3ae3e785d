//! A later release may only add to the Rust API.

use serde_json::json;

use crate::sample::{ROBOT_PATH, Sample, assert_declares, assert_fails, read_robot};

fn with_weight_for_height() -> Sample {
    Sample::new()
        .go(
            "Height int32 `json:\"height\"`",
            "Weight *int64 `json:\"weight,omitempty\"`",
        )
        .proto("int32 height = 4", "int64 weight = 5")
}

#[test]
fn an_unchanged_release_changes_no_package() {
    assert_eq!(
        Sample::new().second().unwrap().packages,
        Sample::new().first().unwrap().packages
    );
}

#[test]
fn new_members_are_dated_and_removed_ones_stay() {
    let fields = r#"
    #[deprecated = "removed in Kubernetes 1.41"] #[k8s(tag = 4, required)] pub height: Option<i32>,
    #[k8s(tag = 5, since = "1.41")] pub weight: Option<i64>,
"#;
    let variants = r#"
    #[deprecated = "removed in Kubernetes 1.41"] #[k8s(rename = "AFK")] Afk,
    #[k8s(since = "1.41")] Busy,
"#;
    let sample = with_weight_for_height().go("\"AFK\"", "\"Busy\"");
    assert_declares(sample.second(), &[fields, variants]);
}

#[test]
fn a_field_that_returns_is_no_longer_deprecated() {
    let model = Sample::new().import_into(with_weight_for_height().second().unwrap(), "1.42");
    assert_declares(model, &["\n    #[k8s(tag = 4, required)] pub height"]);
}

#[test]
fn a_kind_that_is_no_longer_served_keeps_its_methods() {
    let mut sample = Sample::new();
    sample.openapi = json!({"paths": {}, "definitions": {}});
    let robot = r#"/v1.40/#robot-v1-toys-k8s-io). Removed in Kubernetes 1.41.
#[deprecated = "removed in Kubernetes 1.41"]
#[resource(api = "toys.k8s.io/v1", plural = "robots", namespaced, verbs(get), handle"#;
    assert_declares(sample.second(), &[robot]);
}

#[test]
fn a_field_keeps_its_first_name() {
    let sample = Sample::new().correction("rename toys/v1.RobotSpec#height to=stature");
    assert_declares(sample.first(), &["pub stature:"]);
    assert_declares(sample.second(), &["pub height:"]);
}

#[test]
fn a_scalar_may_become_a_pointer() {
    let sample = Sample::new().go("Type Mood", "Type *Mood");
    assert_declares(
        sample.second(),
        &["(tag = 3, value, gate = \"Moods\")] pub type_: Option<Mood>"],
    );
}

#[test]
fn a_changed_type_is_refused_unless_it_is_pinned() {
    let sample = Sample::new().go("Type Mood", "Type string");
    assert_fails(
        sample.second(),
        &["toys/v1.RobotSpec#type", "toys/v1.Mood", "string"],
    );
    let pinned = sample.correction("pin toys/v1.RobotSpec#type");
    assert_declares(
        pinned.second(),
        &[
            "pub type_: Option<Mood>",
            "values.\n#[resource(open)]\npub enum Mood",
        ],
    );
}

#[test]
fn other_changes_are_refused() {
    let sample = Sample::new;
    assert_fails(
        sample().go("Spare *Arm", "Spare Arm").second(),
        &["RobotSpec#spare"],
    );
    assert_fails(
        sample().proto("= 4", "= 8").second(),
        &["#height", "protobuf number"],
    );
    let reused_number = with_weight_for_height().proto("weight = 5", "weight = 4");
    assert_fails(reused_number.second(), &["RobotSpec", "used twice"]);
    let cluster_wide = sample().go(
        "// +genclient\n",
        "// +genclient\n// +genclient:nonNamespaced\n",
    );
    assert_fails(cluster_wide.second(), &["toys/v1.Robot: the resource"]);

    let mut moved = sample();
    moved.openapi["paths"] =
        json!({format!("{ROBOT_PATH}/x"): read_robot("readToysV1NamespacedRobot")});
    assert_fails(moved.second(), &["readToysV1NamespacedRobot: the path"]);
}

#[test]
fn a_gate_stays_as_first_imported() {
    let gated = Sample::new()
        .correction("gate toys/v1 to=beta")
        .first()
        .unwrap();
    let grown = Sample::new().import_into(gated.clone(), "1.41").unwrap();
    assert!(gated.packages["toys/v1"].gate.is_some());
    assert_eq!(
        grown.packages["toys/v1"].gate,
        gated.packages["toys/v1"].gate
    );
}

#[test]
fn releases_come_in_order() {
    for release in ["1.39", "1.40", "1.42"] {
        let model = Sample::new().first().unwrap();
        assert_fails(Sample::new().import_into(model, release), &["ends at 1.40"]);
    }
}
