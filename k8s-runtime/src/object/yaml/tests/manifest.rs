use serde_json::{Value, json};

use crate::object::yaml::manifest::{read_all, read_one};
use crate::wire::meta_v1::PartialObjectMetadata;

fn read(text: &str) -> Result<Value, String> {
    read_all::<Value>(text)
        .map(Value::from)
        .map_err(|error| error.to_string())
}

#[test]
fn json_may_be_a_stream_or_the_start_of_yaml() {
    for text in [
        "{\"a\":1}{\"a\":2}",
        "\u{feff}\n{\n\t\"a\": 1\n}\r\nnull\n{\"a\":2}\n",
        "{\"a\":1} # one\n---\na: 2",
        "{a: 1}\n---\n{a: 2}",
    ] {
        assert_eq!(read(text), Ok(json!([{"a": 1}, {"a": 2}])), "{text}");
    }
    assert_eq!(read(r#"{"a":"\ud83e\udd80\/"}"#), Ok(json!([{"a": "🦀/"}])));
    assert_eq!(read(""), Ok(json!([])));
}

#[test]
fn lists_are_flattened_and_nothing_else_is() {
    let nested = "{kind: List, items: [{apiVersion: v1, kind: PodList, items: [{}]}, {kind: PodList, items: null}]}";
    assert_eq!(
        read(nested),
        Ok(json!([{"apiVersion": "v1", "kind": "Pod"}]))
    );
    assert_eq!(read_one::<Value>(nested).unwrap()["kind"], "List");
    for object in [
        json!({"kind": "Cart", "items": [{}]}),
        json!({"kind": "AllowList"}),
    ] {
        assert_eq!(read(&object.to_string()), Ok(json!([object])));
    }
}

#[test]
fn errors_say_where() {
    for (text, expected) in [
        (
            "{\"a\":1}\n{\"a\":",
            "invalid JSON: EOF while parsing a value at line 2",
        ),
        ("{\"a\":1}\n---\na: [}", "invalid YAML at line 3"),
        ("a: 1\n---\nwords", "object 2: expected a map"),
        ("{kind: List, items: [[]]}", "object 1: expected a map"),
        (
            "{kind: List, items: {}}",
            "object 1: items: expected an array",
        ),
    ] {
        let error = read(text).unwrap_err();
        assert!(error.contains(expected), "{error}");
    }
    let error = read_all::<PartialObjectMetadata>("{}\n---\nmetadata: {name: 7}").unwrap_err();
    assert_eq!(error.field_path(), Some("metadata.name"));
    assert!(error.to_string().starts_with("object 2: metadata.name: "));
    for (text, count) in [("# none", "found 0"), ("{}{}", "found 2")] {
        assert!(
            read_one::<Value>(text)
                .unwrap_err()
                .to_string()
                .ends_with(count)
        );
    }
}
