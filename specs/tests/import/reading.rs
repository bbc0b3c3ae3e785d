//! What one release's sources turn into.

use serde_json::json;

use crate::sample::{ROBOT_PATH, Sample, assert_declares, assert_fails, declared, read_robot};

#[test]
fn fields_are_renamed_flattened_and_numbered() {
    let spec = r#"pub struct RobotSpec {
    #[k8s(tag = 1, rename = "homeIPs", set)] pub home_ips: Option<Vec<String>>,
    #[k8s(tag = (2, 5, 7))] pub spare: Option<Box<Arm>>,
    #[k8s(tag = (2, 6), list_keys("partID"))] pub arms: Option<Vec<Arm>>,
    #[k8s(tag = 3, omit_zero, value, gate = "Moods")] pub type_: Option<Mood>,
    #[k8s(tag = 4, required)] pub height: Option<i32>,
}"#;
    let arm = r#"#[resource(atomic, upstream = "toys/v1.Arm")]
pub struct Arm {
    #[k8s(tag = 1, rename = "partID", default = "left")] pub part_id: Option<String>,
}"#;
    assert_declares(Sample::new().first(), &[spec, arm]);
}

#[test]
fn a_kind_takes_its_numbers_from_the_proto_file() {
    let robot = r#"#[resource(api = "toys.k8s.io/v1", plural = "robots", namespaced, verbs(get), handle = ToysV1, feature = "toys", upstream = "toys/v1.Robot")]
pub struct Robot {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2)] pub spec: Option<RobotSpec>,
}"#;
    assert_declares(
        Sample::new().first(),
        &[robot, "pub type RobotList = List<Robot>;"],
    );
}

#[test]
fn an_enum_has_each_value_once() {
    let mood = "pub enum Mood {\n    Calm,\n    #[k8s(rename = \"AFK\")] Afk,\n}";
    assert_declares(Sample::new().first(), &[mood]);
}

#[test]
fn the_model_has_defaults_but_no_prose_and_no_inlined_structs() {
    let model = Sample::new().first().unwrap();
    let types = &model.packages["toys/v1"].types;
    assert!(
        types
            .keys()
            .eq(["Arm", "Mood", "Robot", "RobotList", "RobotSpec"])
    );
    assert_eq!(
        types["RobotSpec"].fields()[3].facts.default.as_deref(),
        Some("\"Calm\"")
    );
    assert!(!format!("{model:?}").contains("words"));
}

#[test]
fn the_rest_of_a_checkout_is_not_read() {
    let plain = Sample::new().first().unwrap();
    for path in [
        "api/testdata/v1.38.0/toys.k8s.io.v1.Robot.json",
        "api/vendor/v2/types.go",
        "api/.git/v1/types.go",
        "api/_output/v1/types.go",
        "api/toys/v2.md",
        "api/toys/v1/._types.go",
        "api/toys/v1/_draft.go",
    ] {
        let model = Sample::new().file(path, "not Go").first();
        assert_eq!(model.expect(path), plain, "{path}");
    }
}

#[test]
fn upstream_text_is_escaped() {
    let sample = Sample::new().go("Mood(\"AFK\")", r#"Mood("a\"]\\")"#);
    let sample = sample.correction(r#"rename toys/v1.Mood#a"]\ to=Odd"#);
    assert_declares(sample.first(), &[r#"#[k8s(rename = "a\"]\\")] Odd,"#]);
}

#[test]
fn what_does_not_match_is_an_error_with_its_place() {
    let sample = Sample::new;
    let no_number = sample().proto("  optional int32 height = 4;\n", "");
    assert_fails(
        no_number.first(),
        &["types.go:30: Height", "generated.proto lacks the field"],
    );
    let no_field = sample().go("\tHeight int32 `json:\"height\"`\n", "");
    assert_fails(no_field.first(), &["RobotSpec", "height, which Go lacks"]);
    assert_fails(
        sample().proto("int32", "sint32").first(),
        &["Height", "sint32"],
    );
    assert_fails(
        sample().proto("= 4", "= 3").first(),
        &["toys/v1.RobotSpec", "used twice"],
    );
    assert_fails(sample().proto("= 4", "4").first(), &["generated.proto:13"]);
    assert_fails(
        sample().go("int32", "uint8").first(),
        &["types.go:30", "uint8"],
    );
    assert_fails(
        sample().go("int32", "int32 )").first(),
        &["types.go:30: syntax error"],
    );
    assert_fails(
        sample().go("=partID", "=id").first(),
        &["\"id\" is no field of toys/v1.Arm"],
    );
    assert_fails(
        sample().go("\"AFK\"", "\"*\"").first(),
        &["Mood#* needs a `rename`"],
    );
    let own_json = sample().go("type Mood", "func (a *Arm) MarshalJSON() {}\ntype Mood");
    assert_fails(own_json.first(), &["Arm", "writes its own JSON"]);

    let mut undocumented = sample();
    undocumented.openapi["definitions"]["io.k8s.api.toys.v1.Robot"]["properties"]["hat"] =
        json!({});
    assert_fails(
        undocumented.first(),
        &["swagger.json", "toys.v1.Robot", "hat"],
    );
}

#[test]
fn cycles_are_errors() {
    let cases = [
        ("type Mood string", "type Mood Mood"),
        ("type Mood string", "type Mood []Mood"),
        ("MoodCalm Mood = \"Calm\"", "MoodCalm Mood = MoodQuiet"),
    ];
    for (from, to) in cases {
        assert_fails(Sample::new().go(from, to).first(), &["itself"]);
    }
}

#[test]
fn an_operation_that_no_shorthand_implies_is_written_out() {
    let mut sample = Sample::new();
    let path = format!("{ROBOT_PATH}/status");
    sample.openapi["paths"][&path] = read_robot("readToysV1NamespacedRobotStatus");
    let method = "pub fn read_namespaced_robot_status(&self, namespace: &str, name: &str) -> GetCall<Robot>;";
    assert_declares(sample.first(), &["namespaced, verbs(get)", &path, method]);
}

#[test]
fn a_parameter_with_no_setter_stops_the_declarations() {
    let mut sample = Sample::new();
    sample.openapi["paths"][ROBOT_PATH]["parameters"] =
        json!([{"in": "query", "name": "loudly", "type": "boolean"}]);
    assert_fails(
        declared(sample.first()),
        &["readToysV1NamespacedRobot", "loudly", "setter"],
    );
}
