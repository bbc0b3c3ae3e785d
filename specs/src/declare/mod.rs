//! Writes Rust declarations from the model.

mod calls;
mod coverage;
mod files;
mod groups;
mod indexes;
mod module;
mod operations;
mod scope;
mod standard;
mod types;

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result};

pub use coverage::stable_texts;
pub use files::Change;

use crate::docs::Docs;
use crate::lines::read_text;
use crate::model::{META, Model, SERVER};
use scope::Home;

const API_MANIFEST: &str = "k8s-api/Cargo.toml";

/// What must change under the workspace's `root` for its declarations to be the model's.
pub fn changes(model: &Model, docs: &Docs, root: &Path) -> Result<Vec<Change>> {
    docs.check_names(model).context("specs/docs")?;
    let mut wanted = sources(model, docs)?;
    let manifest = root.join(API_MANIFEST);
    let text = groups::with_features(model, &read_text(&manifest)?);
    wanted.insert(
        API_MANIFEST.to_owned(),
        text.with_context(|| manifest.display().to_string())?,
    );
    files::compare(root, wanted)
}

/// The text of every generated Rust file, by its path in the workspace.
pub fn sources(model: &Model, docs: &Docs) -> Result<BTreeMap<String, String>> {
    let mut sources = BTreeMap::new();
    for (name, package) in &model.packages {
        for home in Home::all_of(name, package) {
            let text = module::write(model, docs, home, package).with_context(|| name.clone())?;
            sources.insert(home.file(), text);
        }
    }
    sources.extend(groups::modules(model));
    sources.insert(
        "k8s-api/src/generated/handles.rs".to_owned(),
        indexes::handles(model),
    );
    sources.insert(indexes::KINDS_FILE.to_owned(), indexes::kinds(model));
    sources.insert(
        "tests/src/kinds.rs".to_owned(),
        indexes::kinds(model) + &indexes::resources(model),
    );
    sources.insert(
        "tests/src/operations.rs".to_owned(),
        indexes::operations(model),
    );
    for text in sources.values_mut() {
        text.insert_str(0, files::HEADER);
    }
    Ok(sources)
}

/// Whether the package is a version of a group that has a module and features in `k8s-api`.
fn is_group_version(package: &str) -> bool {
    package != META && package != SERVER
}

/// Joins the paragraphs that have any text, with a blank line between them.
fn paragraphs(parts: impl IntoIterator<Item = String>) -> String {
    let parts: Vec<String> = parts.into_iter().filter(|part| !part.is_empty()).collect();
    parts.join("\n")
}
