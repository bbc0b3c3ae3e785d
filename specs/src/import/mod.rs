//! Reads one release into a model of its own, then grows the committed model by it.

mod definitions;
mod fields;
mod grow;
mod operations;
mod resolve;
mod types;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::str::FromStr;

use anyhow::{Context, Error, Result, bail, ensure};

use crate::corrections::{Action, Corrections};
use crate::lines::read_text;
use crate::model::{Gate, Model, Package, Release, Source, split_package};
use crate::{go, openapi};
use resolve::Resolver;

type Packages = BTreeMap<String, Package>;

pub struct Inputs {
    pub release: Release,
    pub openapi: PathBuf,
    pub go_sources: Vec<GoSource>,
}

/// A checkout of a Go module, written `TAG=DIR`.
#[derive(Clone)]
pub struct GoSource {
    pub tag: String,
    pub folder: PathBuf,
}

impl FromStr for GoSource {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (tag, folder) = text.split_once('=').context("expected TAG=DIR")?;
        Ok(Self {
            tag: tag.to_owned(),
            folder: folder.into(),
        })
    }
}

/// Returns `model` with one more release in it.
pub fn add_release(mut model: Model, inputs: &Inputs, corrections: &Corrections) -> Result<Model> {
    let release = inputs.release;
    if let Some(last) = model.releases.keys().next_back() {
        let follows = release > *last && release.previous() == *last;
        ensure!(
            follows,
            "the model ends at {last}, and takes only the release after that"
        );
    }
    let (go_packages, mut sources) = load_go(inputs)?;
    let document_name = || inputs.openapi.display().to_string();
    let text = read_text(&inputs.openapi)?;
    let document: openapi::Document = serde_json::from_str(&text).with_context(document_name)?;
    sources.push(Source {
        name: "openapi".to_owned(),
        tag: format!("v{release}"),
        sha256: go::sha256(&text),
    });
    // Without this, all of a forgotten module's types would be marked as removed.
    for earlier in model.releases.values().flatten() {
        let given = sources.iter().any(|source| source.name == earlier.name);
        ensure!(given, "{} is missing: pass it with --go", earlier.name);
    }

    let resolver = Resolver {
        packages: &go_packages,
        corrections,
        release,
    };
    let mut packages = types::read(&resolver)?;
    definitions::apply(&document, &resolver, &mut packages).with_context(document_name)?;
    operations::read(&document, &resolver, &mut packages).with_context(document_name)?;
    assign_gates(&mut packages, corrections)?;

    grow::grow(&mut model.packages, packages, release, corrections)?;
    model.releases.insert(release, sources);
    model.validate()?;
    corrections.ensure_all_applied()?;
    Ok(model)
}

fn load_go(inputs: &Inputs) -> Result<(go::Packages, Vec<Source>)> {
    let mut packages = go::Packages::new();
    let mut sources: Vec<Source> = Vec::new();
    let tag_prefix = format!("v0.{}.", inputs.release.minor);
    for GoSource { tag, folder } in &inputs.go_sources {
        if !tag.starts_with(&tag_prefix) {
            bail!(
                "{}: the tag {tag} does not start with {tag_prefix}",
                folder.display()
            );
        }
        let module = go::load_module(folder)?;
        let is_new = sources.iter().all(|source| source.name != module.path);
        ensure!(is_new, "{} is given twice", module.path);
        packages.extend(module.packages);
        sources.push(Source {
            name: module.path,
            tag: tag.clone(),
            sha256: module.sha256,
        });
    }
    sources.sort_by(|a, b| a.name.cmp(&b.name));
    Ok((packages, sources))
}

/// A group with no stable version has gates too: once it gains one, it joins the default features.
fn assign_gates(packages: &mut Packages, corrections: &Corrections) -> Result<()> {
    for (name, package) in packages {
        let (_, version) = split_package(name);
        let gate = Gate::of_version(version).map(|gate| {
            if package.operations.is_empty() {
                Gate::Unserved
            } else {
                gate
            }
        });
        let gate = gate.map_or_else(String::new, |gate| gate.to_string());
        let gate = corrections.correct(Action::Gate, name, &gate);
        package.gate = (!gate.is_empty())
            .then(|| gate.parse())
            .transpose()
            .context(name.clone())?;
    }
    Ok(())
}
