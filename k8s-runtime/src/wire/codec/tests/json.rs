use super::*;
use crate::json::{from_slice, from_str, json, to_string, to_value};
use crate::object::Object;
use crate::wire::error::NESTING_LIMIT;

#[resource]
#[derive(Default)]
enum Engine {
    #[default]
    Postgres,
    Mysql,
}

#[resource]
struct Custom {
    #[k8s(default = 1)]
    replicas: u8,
    #[k8s(default = vec![80])]
    ports: Vec<u16>,
    engine: Engine,
    users: Vec<String>,
    embedded: Option<Sample>,
}

fn error<T: crate::Wire + std::fmt::Debug>(text: &str) -> String {
    from_str::<T>(text).unwrap_err().to_string()
}

#[test]
fn every_type_of_field_is_written_as_it_was_read() {
    let sample: Sample = from_str(EVERY_FIELD).unwrap();
    assert!(!sample.has_unknown_fields());
    assert_eq!(to_string(&sample).unwrap(), EVERY_FIELD);
    assert_eq!(
        (sample.colour.clone(), sample.data()["key"].to_str()),
        (Some(Colour::LightBlue), Ok("hunter2"))
    );
}

#[test]
fn serde_agrees_with_the_engine() {
    let sample: Sample = serde_json::from_str(EVERY_FIELD).unwrap();
    assert_eq!(sample, from_str(EVERY_FIELD).unwrap());
    assert_eq!(
        serde_json::to_value(&sample).unwrap(),
        to_value(&sample).unwrap()
    );
}

#[test]
fn null_is_absent_and_empty_is_not() {
    let sample: Sample = from_str(
        r#"{"metadata":null,"text":null,"children":[],"child":{},"amounts":{},"time":null}"#,
    )
    .unwrap();
    let expected = json!({"apiVersion": "test.io/v1", "kind": "Sample", "metadata": {}, "child": {}, "children": [], "amounts": {}});
    assert_eq!(to_value(&sample).unwrap(), expected);
    assert_eq!(
        from_str::<ObjectMeta>(r#"{"labels":{"a":null}}"#)
            .unwrap()
            .labels()["a"],
        ""
    );
}

#[test]
fn unknown_fields_and_values_are_kept_until_dropped() {
    let text = r#"{"Text": "x", "colour": "green", "children": [{"a.b": {"c" : [1, " "]}}], "either": {"new": null}}"#;
    let mut sample: Sample = from_str(text).unwrap();
    assert_eq!(
        sample.unknown_fields(),
        [r#"children[0]["a.b"]"#, "either.new", "Text"]
    );
    assert!(to_string(&sample).unwrap().ends_with(
        r#""colour":"green","children":[{"a.b":{"c":[1," "]}}],"either":{"new":null},"Text":"x"}"#
    ));
    sample.drop_unknown_fields();
    assert_eq!(
        sample,
        from_str(r#"{"colour":"green","children":[{}],"either":{}}"#).unwrap()
    );
}

#[test]
fn a_repeated_key_keeps_its_last_value_and_maps_are_sorted() {
    let sample: Sample =
        from_str(r#"{"numbers":[1],"numbers":[2],"amounts":{"b":"1","a":2,"b":3.5}}"#).unwrap();
    assert_eq!(sample.numbers(), [2]);
    assert_eq!(
        to_string(sample.amounts()).unwrap(),
        r#"{"a":"2","b":"3.5"}"#
    );
}

#[test]
fn bare_fields_have_defaults_or_are_required() {
    assert_eq!(
        to_string(&Custom::default()).unwrap(),
        r#"{"replicas":1,"ports":[80],"engine":"Postgres","users":[]}"#
    );
    let custom: Custom =
        from_str(r#"{"replicas":null,"ports":[443],"engine":"Mysql","users":null}"#).unwrap();
    assert_eq!(
        custom,
        Custom::default()
            .with_ports([443])
            .with_engine(Engine::Mysql)
    );
    assert_eq!(
        error::<Custom>(r#"{"users":[]}"#),
        "engine: this field is required"
    );
    assert_eq!(
        error::<Custom>(r#"{"users":[],"engine":null}"#),
        "engine: this field is required"
    );
    assert_eq!(
        error::<Custom>(r#"{"engine":"Oracle"}"#),
        r#"engine: not a known value: write one of ["Postgres", "Mysql"]"#
    );
}

#[test]
fn a_kind_is_labelled_inside_a_users_type_but_not_inside_a_built_in_one() {
    let sample: Sample =
        from_str(r#"{"status":{"apiVersion":"apps/v1","kind":"Status"}}"#).unwrap();
    let written = to_value(&Custom::default().with_embedded(sample)).unwrap();
    assert_eq!(
        written["embedded"],
        json!({"apiVersion": "test.io/v1", "kind": "Sample", "metadata": {}, "status": {"metadata": {}}})
    );
}

#[test]
fn errors_give_the_path_and_never_the_value() {
    for (text, expected) in [
        (
            r#"{"kind":"Pod"}"#,
            r#"kind: expected "Sample", found "Pod""#,
        ),
        (
            r#"{"apiVersion":"test.io/v2"}"#,
            r#"apiVersion: expected "test.io/v1", found "test.io/v2""#,
        ),
        (
            r#"{"children":[{},{"child":{"name":7}}]}"#,
            "children[1].child.name: expected a string, found a number",
        ),
        (
            r#"{"number":"hunter2"}"#,
            "number: expected an integer, found a string",
        ),
        (
            r#"{"number":2147483648}"#,
            "number: the number does not fit i32",
        ),
        (
            r#"{"number":1.5}"#,
            "number: expected an integer, found a fraction",
        ),
        (
            r#"{"either":[]}"#,
            "either: expected Child or Bool, found an array",
        ),
        (
            r#"{"free":{"a":[1e999]}}"#,
            "free.a[0]: the number does not fit f64",
        ),
        (
            r#"{"child":{"name":"a"#,
            "child.name: the input ends too soon",
        ),
        ("{} {}", "expected the end of the input, found an object"),
        ("null", "expected an object, found null"),
    ] {
        assert_eq!(error::<Sample>(text), expected);
    }
    let bad_base64 = error::<Sample>(r#"{"data":{"tls.key":"hunter2!"}}"#);
    assert!(
        bad_base64.starts_with(r#"data["tls.key"]: not base64"#) && !bad_base64.contains("hunter2"),
        "{bad_base64}"
    );
    assert_eq!(
        from_slice::<Sample>(b"{\"text\":\"\xff\"}")
            .unwrap_err()
            .to_string(),
        "text: the text is not valid UTF-8"
    );
}

#[test]
fn escapes_read_as_on_the_server() {
    assert_eq!(
        from_str::<String>(r#""\ud83d\ude00 \ud83d \ude00\ud83d\u0041\/""#).unwrap(),
        "😀 \u{fffd} \u{fffd}\u{fffd}A/"
    );
}

#[test]
fn a_float_that_json_lacks_is_an_error() {
    assert_eq!(
        to_string(&Sample::default().with_ratio(f64::NAN))
            .unwrap_err()
            .to_string(),
        "ratio: JSON has no NaN or infinity"
    );
}

#[test]
fn nesting_is_limited_in_declared_unknown_and_free_fields() {
    for field in ["child", "unknown", "free", "raw"] {
        let nested = |depth: usize| {
            format!(
                "{{\"{field}\":{}{{}}{}",
                "{\"child\":".repeat(depth - 2),
                "}".repeat(depth - 1)
            )
        };
        let deepest: Sample = from_str(&nested(NESTING_LIMIT)).unwrap();
        assert_eq!(
            from_str::<Sample>(&to_string(&deepest).unwrap()).unwrap(),
            deepest
        );
        assert!(
            error::<Sample>(&nested(NESTING_LIMIT + 1))
                .ends_with("nested deeper than the limit of 256 levels")
        );
    }
}

#[test]
fn a_fields_name_is_escaped() {
    #[resource]
    struct Odd {
        #[k8s(rename = "a\"\\\n")]
        field: Option<bool>,
    }
    let text = r#"{"a\"\\\n":true}"#;
    assert_eq!(to_string(&from_str::<Odd>(text).unwrap()).unwrap(), text);
    assert_eq!(from_str::<Odd>(text).unwrap().field, Some(true));
}
