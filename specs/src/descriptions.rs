//! Writes a descriptions file from OpenAPI documents. `k8s-macros` reads it, and `docs/model.md` has its format.
//!
//! The names are upstream's and the model is not consulted, so the file also serves a later `k8s-api`
//! that has more types.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use serde_json::Value;

use crate::custom::Document;
use crate::json::members;
use crate::model::META;

/// What stands before a package's name in the definitions of Kubernetes itself. A CRD's start with its group.
const MODULES: [&str; 5] = [
    "io.k8s.api.",
    "io.k8s.apiextensions-apiserver.pkg.apis.",
    "io.k8s.apimachinery.pkg.apis.",
    "io.k8s.kube-aggregator.pkg.apis.",
    "io.k8s.metrics.pkg.apis.",
];

/// The keyword and the text, by name.
type Entries<'a> = BTreeMap<String, (&'static str, &'a str)>;

pub fn write(documents: &[Document]) -> Result<String> {
    let mut entries = Entries::new();
    for Document { place, value } in documents {
        ensure!(
            value.get("swagger").or(value.get("openapi")).is_some(),
            "{place}: this is no OpenAPI document; `kubectl get --raw /openapi/v2` gives one"
        );
        add_types(&mut entries, value);
        add_operations(&mut entries, value);
    }
    ensure!(
        !entries.is_empty(),
        "found no description of a built-in type or operation"
    );
    let lines = entries.iter().map(|(name, (keyword, text))| {
        let text = text.replace("\r\n", "\n").replace('\\', r"\\");
        format!("{keyword} {name} {}\n", text.replace(['\n', '\r'], r"\n"))
    });
    Ok(format!(
        "k8s-descriptions 1\n{}end\n",
        lines.collect::<String>()
    ))
}

fn add_types<'a>(entries: &mut Entries<'a>, document: &'a Value) {
    let schemas =
        members(&document["definitions"]).chain(members(&document["components"]["schemas"]));
    for (definition, schema) in schemas {
        let Some(name) = type_name(definition) else {
            continue;
        };
        for (field, schema) in members(&schema["properties"]) {
            add(entries, "field", format!("{name}#{field}"), schema);
        }
        add(entries, "type", name, schema);
    }
}

fn add_operations<'a>(entries: &mut Entries<'a>, document: &'a Value) {
    let paths = members(&document["paths"]).filter(|(path, _)| !is_third_party(path));
    for (_, operation) in paths.flat_map(|(_, methods)| members(methods)) {
        if let Some(id) = operation["operationId"].as_str() {
            add(entries, "operation", id.to_owned(), operation);
        }
    }
}

fn add<'a>(entries: &mut Entries<'a>, keyword: &'static str, name: String, item: &'a Value) {
    let text = item["description"].as_str().unwrap_or_default().trim();
    let is_word = !name.is_empty() && name.chars().all(|c| c.is_ascii_graphic());
    if is_word && !text.is_empty() {
        entries.entry(name).or_insert((keyword, text));
    }
}

/// `apps/v1.Deployment` for `io.k8s.api.apps.v1.Deployment`.
fn type_name(definition: &str) -> Option<String> {
    if let Some(name) = definition.strip_prefix("io.k8s.apimachinery.pkg.version.") {
        return Some(format!("{META}.{name}"));
    }
    let mut names = MODULES.iter();
    let name = names.find_map(|module| definition.strip_prefix(module))?;
    match name.split('.').collect::<Vec<_>>()[..] {
        [package, version, name] => Some(format!("{package}/{version}.{name}")),
        _ => None,
    }
}

/// Keeps a cluster's own APIs out of a file that may be shared.
fn is_third_party(path: &str) -> bool {
    let group = path
        .strip_prefix("/apis/")
        .and_then(|rest| rest.split('/').next());
    group.is_some_and(|group| group.contains('.') && !group.ends_with(".k8s.io"))
}
