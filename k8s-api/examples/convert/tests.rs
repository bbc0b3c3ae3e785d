use crate::conversion::Conversion;
use crate::options::{Format, Options};
use clap::Parser;
use k8s_api::core::v1::ConfigMap;
use k8s_api::{List, Object, resource};

const JSON: &str = "{\"apiVersion\":\"v1\",\"kind\":\"ConfigMap\",\"metadata\":{\"name\":\"a\"},\"data\":{\"k\":\"no\"}}\n";
const YAML: &str = "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: a\ndata:\n  k: \"no\"\n";
const GADGET: &str = "{\"apiVersion\":\"test.io/v1\",\"kind\":\"Gadget\",\"spec\":null}\n";

/// A ConfigMap from a newer server.
#[resource(api = "v1", kind = "ConfigMap")]
struct Newer {
    #[k8s(tag = 40)]
    added: Option<String>,
}

#[resource(api = "test.io/v1")]
struct Gadget {
    #[k8s(tag = 1)]
    size: Option<i32>,
}

fn convert(file: impl AsRef<[u8]>, format: Format) -> Result<Vec<u8>, String> {
    let mut conversion = Conversion::new(format, false);
    conversion
        .add(file.as_ref())
        .map_err(|cause| cause.to_string())?;
    Ok(conversion.into_output())
}

#[track_caller]
fn assert_refused(file: impl AsRef<[u8]>, format: Format, expected: &str) {
    let message = convert(file, format).unwrap_err();
    assert!(message.contains(expected), "{message}");
}

#[test]
fn every_format_converts_to_every_other() {
    let protobuf = convert(JSON, Format::Protobuf).unwrap();
    assert!(protobuf.starts_with(b"k8s\0"));
    for file in [JSON.as_bytes(), YAML.as_bytes(), &protobuf] {
        assert_eq!(convert(file, Format::Json).unwrap(), JSON.as_bytes());
        assert_eq!(convert(file, Format::Yaml).unwrap(), YAML.as_bytes());
        assert_eq!(convert(file, Format::Protobuf).unwrap(), protobuf);
    }
}

#[test]
fn streams_and_lists_give_each_object() {
    let object: ConfigMap = k8s_api::json::from_str(JSON).unwrap();
    let list = List::from_iter([object.clone(), object]);
    let documents = [YAML, YAML].join("---\n");
    for file in [
        JSON.repeat(2).into_bytes(),
        k8s_api::json::to_vec(&list).unwrap(),
        list.to_protobuf().unwrap(),
    ] {
        assert_eq!(convert(&file, Format::Yaml).unwrap(), documents.as_bytes());
        assert_refused(&file, Format::Protobuf, "protobuf holds one object");
    }
}

#[test]
fn only_the_struct_checks_a_field() {
    let file = YAML.replace('"', "");
    assert_refused(
        &file,
        Format::Json,
        "object 1 (ConfigMap \"a\"): data.k: expected a string",
    );
    let mut untyped = Conversion::new(Format::Yaml, true);
    untyped.add(file.as_bytes()).unwrap();
    assert!(
        String::from_utf8(untyped.into_output())
            .unwrap()
            .contains("k: false")
    );
    assert_refused("apiVersion: v1", Format::Json, "object 1: kind: ");
}

#[test]
fn an_unknown_kind_has_no_protobuf() {
    assert_eq!(convert(GADGET, Format::Json).unwrap(), GADGET.as_bytes());
    assert_refused(GADGET, Format::Protobuf, "not a built-in kind");
    assert_refused(
        Gadget::default().to_protobuf().unwrap(),
        Format::Json,
        "not a built-in kind",
    );
}

#[test]
fn an_unknown_field_is_kept_or_refused() {
    let yaml = format!("{YAML}added: x\n");
    assert_eq!(convert(&yaml, Format::Yaml).unwrap(), yaml.as_bytes());
    assert_refused(&yaml, Format::Protobuf, "added: an unknown field");
    let protobuf = Newer::default().with_added("x").to_protobuf().unwrap();
    let rewritten = convert(&protobuf, Format::Protobuf).unwrap();
    assert_eq!(
        Newer::from_protobuf(&rewritten).unwrap().added.unwrap(),
        "x"
    );
    assert_refused(&protobuf, Format::Json, "#40: an unknown protobuf field");
}

#[test]
fn an_empty_file_and_a_misspelled_kind_get_a_warning() {
    let warnings = |file: &str| {
        Conversion::new(Format::Json, false)
            .add(file.as_bytes())
            .unwrap()
    };
    assert_eq!(warnings("# nothing"), ["no objects"]);
    for file in [
        YAML.replace("ConfigMap", "configmap"),
        YAML.replace("v1", "V1"),
    ] {
        assert!(warnings(&file)[0].contains("has no such kind"));
    }
    assert!(warnings(YAML).is_empty() && warnings(GADGET).is_empty());
}

#[test]
fn the_command_line_is_checked() {
    fn parse(line: &str) -> Result<Options, String> {
        Options::try_parse_from(["convert"].into_iter().chain(line.split_whitespace()))
            .map_err(|error| error.to_string())
    }
    let expected = Options {
        format: Format::Yaml,
        is_untyped: true,
        files: vec!["-".into(), "--a".into()],
    };
    assert_eq!(parse("- --to=yaml --untyped -- --a"), Ok(expected));
    assert!(
        parse("--help")
            .unwrap_err()
            .starts_with("Converts Kubernetes")
    );
    let untyped = crate::convert(&parse("--untyped --to protobuf a").unwrap());
    assert!(untyped.unwrap_err().contains("leave out --untyped"));
    for line in ["", "a --to", "--to xml a", "--typed a"] {
        assert!(parse(line).is_err(), "{line}");
    }
}
