//! Views with a random choice of fields, compiled, against the whole objects of upstream's fixtures.

mod choice;
mod declarations;

use crate::program::Program;
use choice::Chooser;
use declarations::Declarations;
use k8s_api::Kind;
use k8s_api::json::Value;
use k8s_tests::difference::difference;
use k8s_tests::upstream;

const FIXTURES: usize = 189;

const HEAD: &str = r#"#![allow(deprecated, dead_code)]
fn read<W: k8s_api::Object, V: k8s_api::Object + for<'a> From<&'a W>>(fixture: &str) -> Value {
    let [text, protobuf] = ["json", "pb"].map(|end| std::fs::read(format!("{fixture}.{end}")).unwrap());
    let whole: W = json::from_slice(&text).unwrap();
    let views = [json::from_slice(&text).unwrap(), V::from_protobuf(&protobuf).unwrap(), V::from(&whole)];
    assert!(views[0] == views[1] && views[1] == views[2], "{fixture}: {views:#?}");
    json::json!({"whole": json::to_value(&whole).unwrap(), "view": json::to_value(&views[1]).unwrap()})
}
"#;

/// The path of each kind's type, and the name of its fixture.
fn kinds() -> Vec<(String, String)> {
    let mut all = vec![(
        "k8s_api::meta::v1::WatchEvent".to_owned(),
        "core.v1.WatchEvent".to_owned(),
    )];
    let mut add = |path: &str, api_version: &str, kind: &str| {
        let (group, version) = api_version.split_once('/').unwrap_or(("core", api_version));
        all.push((
            path.replace(char::is_whitespace, ""),
            format!("{group}.{version}.{kind}"),
        ));
    };
    macro_rules! add_kind {
        ($kind:ty) => {
            #[allow(deprecated)]
            add(
                stringify!($kind),
                <$kind as Kind>::API_VERSION,
                <$kind as Kind>::KIND,
            )
        };
    }
    k8s_tests::for_each_kind!(add_kind);
    all
}

#[test]
#[ignore = "needs K8S_UPSTREAM_DIR"]
fn a_view_of_any_fields_of_any_kind_equals_those_of_the_whole_object_in_both_formats() {
    let (folder, declarations) = (upstream::folder("fixtures"), Declarations::built_in());
    let mut kinds = kinds();
    kinds.retain(|(_, fixture)| folder.join(format!("{fixture}.json")).exists());
    assert_eq!(kinds.len(), FIXTURES);

    let mut chooser = Chooser::new(&declarations, 17);
    let (mut choices, mut reads) = (Vec::new(), Vec::new());
    for (path, fixture) in &kinds {
        let (view, choice) = chooser.view_of(path);
        reads.push(format!(
            "read::<{path}, {view}>({:?})",
            folder.join(fixture)
        ));
        choices.push((fixture, choice));
    }
    let program = Program::new(&[HEAD, &chooser.source].concat(), &[], &[], &reads);
    let results = program.run("clippy-driver", &[]).results;

    assert_eq!(results.len(), choices.len());
    for ((fixture, choice), result) in choices.iter().zip(results) {
        let expected: Value = choice.of(&result["whole"]);
        assert_eq!(difference(&expected, &result["view"]), None, "{fixture}");
    }
}
