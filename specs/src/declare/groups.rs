//! Writes each group's `mod` lines and Cargo features.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result};

use super::scope::Home;
use super::{is_group_version, paragraphs};
use crate::model::{Gate, Model, Package, Ty, split_package};

const BEGIN: &str = "# declare: begin\n";
const END: &str = "# declare: end";

/// A group's packages by version.
type Versions<'a> = BTreeMap<&'a str, &'a Package>;

fn groups(model: &Model) -> BTreeMap<&str, Versions<'_>> {
    let mut groups: BTreeMap<&str, Versions> = BTreeMap::new();
    for (name, package) in model
        .packages
        .iter()
        .filter(|(name, _)| is_group_version(name))
    {
        let (group, version) = split_package(name);
        groups.entry(group).or_default().insert(version, package);
    }
    groups
}

/// `groups.rs` and each group's `mod.rs`, by path.
pub fn modules(model: &Model) -> Vec<(String, String)> {
    let mut files = Vec::new();
    let mut group_lines = Vec::new();
    for (group, versions) in groups(model) {
        let api_version = versions
            .values()
            .next()
            .map_or("", |package| &package.api_version);
        let doc = match api_version.split_once('/') {
            Some((name, _)) => format!("The `{name}` API group."),
            None => "The core API group.".to_owned(),
        };
        group_lines.push(mod_line(&doc, Some(format!("{group}-types")), group));
        let version_lines = versions.iter().map(|(version, package)| {
            let feature = package.gate.map(|gate| gate.to_string());
            let needs = feature
                .as_ref()
                .map(|name| format!(" Needs the `{name}` feature."));
            let doc = format!("`{}`.{}", package.api_version, needs.unwrap_or_default());
            mod_line(&doc, feature, version)
        });
        files.push((
            format!("k8s-api/src/generated/{group}/mod.rs"),
            format!("\n{}", paragraphs(version_lines)),
        ));
    }
    files.push((
        "k8s-api/src/generated/groups.rs".to_owned(),
        format!("\n{}", paragraphs(group_lines)),
    ));
    files
}

fn mod_line(doc: &str, feature: Option<String>, name: &str) -> String {
    let cfg = feature.map(|feature| format!("#[cfg(feature = {feature:?})]\n"));
    format!(
        "/// {doc}\n{}#[rustfmt::skip]\npub mod {name};\n",
        cfg.unwrap_or_default()
    )
}

/// `k8s-api`'s manifest with the model's features between its two markers.
pub fn with_features(model: &Model, manifest: &str) -> Result<String> {
    let parts = manifest
        .split_once(BEGIN)
        .and_then(|(before, rest)| Some((before, rest.split_once(END)?.1)));
    let (before, after) = parts.with_context(|| {
        format!(
            "[features] needs the lines `{}` and `{END}`",
            BEGIN.trim_end()
        )
    })?;
    Ok(format!("{before}{BEGIN}{}{END}{after}", features(model)))
}

fn features(model: &Model) -> String {
    let groups = groups(model);
    let is_stable = |versions: &Versions| {
        versions
            .keys()
            .any(|version| Gate::of_version(version).is_none())
    };
    let stable = groups
        .iter()
        .filter(|(_, versions)| is_stable(versions))
        .map(|(group, _)| group);
    let mut text = format!("stable = {:?}\n", stable.collect::<Vec<_>>());
    text += &format!("all-groups = {:?}\n", groups.keys().collect::<Vec<_>>());
    for (group, versions) in &groups {
        let own = format!("{group}-types");
        let types = versions.values().flat_map(|package| package.types.values());
        let mut of_fields = type_features(types.flat_map(|ty| ty.fields()).map(|field| &field.ty));
        of_fields.remove(&own);
        let operations = versions
            .values()
            .flat_map(|package| package.operations.values());
        let bodies =
            operations.flat_map(|operation| operation.body.iter().chain([&operation.returns]));
        let mut of_operations = &type_features(bodies) - &of_fields;
        of_operations.insert(own.clone());
        text += &format!("{group} = {:?}\n", Vec::from_iter(of_operations));
        text += &format!("{own} = {:?}\n", Vec::from_iter(of_fields));
    }
    text
}

/// The features that declare the types. Those in the runtime need none.
fn type_features<'a>(types: impl Iterator<Item = &'a Ty>) -> BTreeSet<String> {
    types
        .filter_map(Ty::mentioned)
        .filter(|ty| Home::of(&ty.package, &ty.name).runtime_module.is_none())
        .map(|ty| format!("{}-types", split_package(&ty.package).0))
        .collect()
}
