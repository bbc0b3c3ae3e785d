use fastrand::Rng;
use serde_json::{Value, json};

use crate::RawJson;
use crate::object::yaml::manifest::{read_one, to_yaml};

/// Text that YAML 1.1 or 1.2 takes for something else, or whose meaning depends on its place.
const TRAPS: &[&str] = &[
    "",
    " ",
    "yes",
    "N",
    "oFF",
    "null",
    "~",
    "0755",
    "0o7",
    "0x1F",
    "0b1",
    "1e3",
    "1_000",
    "22:22",
    ".5",
    "+1",
    "-1",
    ".inf",
    ".NaN",
    "2026-01-31",
    "2026-01-31T08:00:00Z",
    "2026-01-31 08:00:00",
    "<<",
    "=",
    "-",
    "- a",
    "---",
    "...",
    "?",
    ":",
    "a:",
    "a: b",
    "a #b",
    "#",
    "&a",
    "*a",
    "!a",
    "|",
    ">",
    "%",
    "@",
    "`",
    "'",
    "\"",
    "[",
    "{",
    ",",
    " a",
    "a ",
    "\t",
    "\n",
    "\r",
    "\0",
    "\u{7f}",
    "\u{85}",
    "\u{a0}",
    "\u{2028}",
    "\u{2029}",
    "\u{feff}",
    "\u{ffff}",
];
const ORDINARY: &[&str] = &["a", "b\n", "c\n", "é", "🦀", "\\", "/", "1", "--d", "e"];

fn text(rng: &mut Rng) -> String {
    let pieces = (0..rng.usize(1..5)).map(|_| {
        let source = if rng.bool() { TRAPS } else { ORDINARY };
        source[rng.usize(..source.len())]
    });
    let text: String = pieces.collect();
    text.repeat(if rng.u8(..50) == 0 { 300 } else { 1 })
}

fn value(rng: &mut Rng, depth: u8) -> Value {
    match rng.u8(..if depth == 0 { 5 } else { 9 }) {
        0 => rng
            .choice([
                json!(null),
                json!(true),
                json!(u64::MAX),
                json!(i64::MIN),
                json!(-1.5e-9),
                json!(1e300),
            ])
            .unwrap(),
        1..5 => text(rng).into(),
        5..7 => (0..rng.usize(..4)).map(|_| value(rng, depth - 1)).collect(),
        _ => (0..rng.usize(..4))
            .map(|_| (text(rng), value(rng, depth - 1)))
            .collect(),
    }
}

#[test]
fn the_layout_is_kubectls_and_keeps_the_order() {
    let object: RawJson = r#"{"z":{"args":["--v=2",["500m",80],{"b":{},"a":[]}]},"run":"a\n\n  b\n","end":"a\nb","y":null}"#.parse().unwrap();
    let expected = "\
z:
  args:
  - --v=2
  - - 500m
    - 80
  - b: {}
    a: []
run: |
  a

    b
end: |-
  a
  b
\"y\": null
";
    assert_eq!(to_yaml(&object).unwrap(), expected);
}

#[test]
fn traps_are_quoted_as_keys_and_as_values() {
    for trap in TRAPS {
        let object = json!({*trap: trap});
        let yaml = to_yaml(&object).unwrap();
        assert!(
            yaml.starts_with('"')
                && yaml.contains("\": \"")
                && yaml.is_ascii() != (*trap == "\u{a0}"),
            "{yaml}"
        );
        assert_eq!(read_one::<Value>(&yaml).unwrap(), object);
    }
}

#[test]
fn generated_values_read_back() {
    let mut rng = Rng::with_seed(6);
    for _ in 0..2000 {
        let written = value(&mut rng, 3);
        let yaml = to_yaml(&written).unwrap();
        let read = read_one::<Value>(&yaml).ok();
        assert_eq!(read, (!written.is_null()).then_some(written), "{yaml}");
    }
}
