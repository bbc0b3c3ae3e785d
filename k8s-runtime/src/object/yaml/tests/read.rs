use std::fmt::Write;
use std::{fs, path::Path};

use serde_json::{Value, json};

use crate::object::yaml::{documents, manifest};

fn failure(text: impl AsRef<[u8]>) -> String {
    let error = documents(text.as_ref()).unwrap_err();
    format!("{error} {error:?}")
}

#[test]
fn manifests_read_as_in_kubectl() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("testdata/manifests");
    let mut checked = 0;
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().unwrap() != "yaml" {
            continue;
        }
        let answer = fs::read(path.with_extension("json")).unwrap();
        let answer: Value = serde_json::from_slice(&answer).unwrap();
        let read: Vec<Value> = manifest::read_all(fs::read(&path).unwrap()).unwrap();
        assert_eq!(json!(read), answer["parsed"], "{}", path.display());
        checked += 1;
    }
    assert_eq!(checked, 10);
}

#[test]
fn number_lookalikes_stay_strings() {
    for text in [
        "+", "-inf", "+nan", "0x", "0x+1", "++1", "1.2.3", "_1", "1é", ".", "._7", ".7_",
    ] {
        assert_eq!(
            documents(format!("a: {text}").as_bytes()).unwrap(),
            [json!({"a": text})]
        );
    }
}

#[test]
fn tags_and_merge_lists() {
    let text =
        "a: !!int '7'\nb: !!binary aGk=\nc: !mine 7\nd: {<<: [{k: 1}, {k: 2, l: -0x10}], '<<': 3}";
    let expected = json!({"a": 7, "b": "hi", "c": "7", "d": {"k": 1, "l": -16, "<<": 3}});
    assert_eq!(documents(text.as_bytes()).unwrap(), [expected]);
}

#[test]
fn utf16_in_both_byte_orders() {
    for unit in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<u8> = "\u{feff}a: é🦀".encode_utf16().flat_map(unit).collect();
        assert_eq!(documents(&bytes).unwrap(), [json!({"a": "é🦀"})]);
        assert!(failure(&bytes[..bytes.len() - 1]).contains("UTF-16"));
    }
    assert!(failure("a\0:\0 \0b\0").contains("UTF-16"));
}

#[test]
fn errors_give_the_line_and_none_of_the_input() {
    for value in [
        "\"hunter2",
        "*hunter2",
        "!!int hunter2",
        "!!binary hunter2",
        "@hunter2",
        "[hunter2}",
        "{[hunter2]: 1}",
        "{<<: hunter2}",
        "hunter2: x",
        "&hunter2 [*hunter2]",
        ".inf",
    ] {
        let error = failure(format!("a: 1\ntoken: {value}"));
        assert!(error.contains("line 2"), "{error}");
        assert!(
            !error.contains("hunter2") && !error.contains('@'),
            "{error}"
        );
    }
}

#[test]
fn expansion_and_nesting_are_bounded() {
    let mut wide = format!("a0: &a0 {}\n", "x".repeat(10_000));
    let mut deep = "a0: &a0 x\n".to_owned();
    for level in 1..300 {
        let below = level - 1;
        writeln!(wide, "a{level}: &a{level} [*a{below}, *a{below}]").unwrap();
        writeln!(deep, "a{level}: &a{level} [*a{below}]").unwrap();
    }
    assert!(failure(wide).contains("aliases expand too far"));
    assert!(failure(deep).contains("aliases expand too far"));
    assert!(failure("- ".repeat(100_000)).contains("invalid YAML"));
}
