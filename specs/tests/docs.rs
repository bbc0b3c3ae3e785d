//! The committed descriptions. `tests/tests/api/every_resource/defaults.rs` checks the defaults that they state.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use k8s_rules::operations::Resource;
use k8s_specs::declare::stable_texts;
use k8s_specs::docs::Docs;
use k8s_specs::model::{Model, TypeName};
use serde_json::Value;

fn committed() -> (Model, Docs) {
    let specs = Path::new(env!("CARGO_MANIFEST_DIR"));
    (
        Model::load(&specs.join("model")).unwrap(),
        Docs::load(&specs.join("docs")).unwrap(),
    )
}

#[test]
fn every_stable_item_is_described() {
    let (model, docs) = committed();
    let texts = stable_texts(&model, &docs);
    assert!(texts.len() > 3000);
    let is_sentence = |text: &Option<&str>| text.is_some_and(|text| text.ends_with('.'));
    let lacking = Vec::from_iter(texts.iter().filter(|(_, text)| !is_sentence(text)));
    assert!(
        lacking.is_empty(),
        "write these in specs/docs: {lacking:#?}"
    );
}

#[test]
fn other_versions_use_the_stable_field_of_the_same_name_and_type() {
    let (model, docs) = committed();
    let text =
        |name: &str, field| docs.of_member(&model, &TypeName::parse(name, "").unwrap(), field);
    let stable = text("resource/v1.ExactDeviceRequest", "count");
    assert!(stable.is_some());
    assert_eq!(text("resource/v1beta2.ExactDeviceRequest", "count"), stable);
    assert!(text("extensions/v1beta1.IngressSpec", "rules").is_some());

    // A map in one and a string in the other.
    assert_eq!(text("apps/v1beta1.ScaleStatus", "selector"), None);
    assert_eq!(text("extensions/v1beta1.ScaleStatus", "selector"), None);
    // Its default was 2.
    let old = text("apps/v1beta1.DeploymentSpec", "revision_history_limit");
    assert_eq!(old, Some("How many old ReplicaSets to keep for rollbacks."));
}

/// Each run of eight words, without case or punctuation.
fn runs(text: &str) -> Vec<String> {
    let text = text.to_lowercase();
    let words = text.split(|letter: char| !letter.is_alphanumeric());
    let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
    words.windows(8).map(|run| run.join(" ")).collect()
}

fn add_descriptions(value: &Value, found: &mut HashSet<String>) {
    found.extend(value["description"].as_str().map(str::to_owned));
    let members = value.as_object().into_iter().flat_map(|it| it.values());
    for inner in members.chain(value.as_array().into_iter().flatten()) {
        add_descriptions(inner, found);
    }
}

#[test]
#[ignore = "needs K8S_UPSTREAM_DIR"]
fn no_description_shares_eight_words_with_upstream() {
    let (model, docs) = committed();
    let upstream = std::env::var_os("K8S_UPSTREAM_DIR").expect("K8S_UPSTREAM_DIR is not set");
    let mut descriptions = HashSet::new();
    for release in model.releases.keys() {
        let path = PathBuf::from(&upstream).join(format!("openapi/v{release}.json"));
        let document = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
        add_descriptions(&document, &mut descriptions);
    }
    let theirs: HashSet<String> = descriptions.iter().flat_map(|text| runs(text)).collect();
    assert!(theirs.len() > 30_000, "{}", theirs.len());

    let pods = Resource {
        api_version: "v1",
        kind: "Pod",
        stem: "pod",
        plural: "pods",
        is_namespaced: true,
    };
    let verbs = (pods.operations().into_iter()).chain(pods.subresource_operations("status"));
    let written = stable_texts(&model, &docs).into_iter();
    let ours = written
        .filter_map(|(name, text)| Some((name, text?.to_owned())))
        .chain(verbs.map(|operation| (operation.name, operation.summary)));
    let shared = Vec::from_iter(ours.filter_map(|(name, text)| {
        Some((
            name,
            runs(&text).into_iter().find(|run| theirs.contains(run))?,
        ))
    }));
    assert!(shared.is_empty(), "{shared:#?}");
}
