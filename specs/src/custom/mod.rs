//! Writes a module of declarations for CRDs or an aggregated API. `docs/importing.md` describes the result.

mod builtin;
mod crd;
mod document;
mod facets;
mod identifiers;
mod implied;
mod names;
mod openapi;
mod operations;
mod print;
mod rename;
mod route;
mod scalars;
mod schema;
mod text;
mod types;

use std::collections::HashMap;

use anyhow::{Context, Result, ensure};

use crate::model::Model;
pub use document::Document;
pub use rename::Rename;
use schema::SchemaReader;

/// Rust source, and what its user should know.
pub struct Module {
    pub text: String,
    pub notes: Vec<String>,
}

/// Declares every CRD among the documents.
pub fn from_crds(documents: &[Document], renames: &[Rename]) -> Result<Module> {
    let model = Model::embedded()?;
    let mut reader = SchemaReader::new(&model, None);
    let mut seen: HashMap<_, &Document> = HashMap::new();
    for document in documents {
        let Document { place, value } = document;
        if value["kind"] != "CustomResourceDefinition" {
            let kind = value["kind"].as_str().unwrap_or("object without a kind");
            reader
                .notes
                .push(format!("{place}: skipped a {}", kind.escape_debug()));
            continue;
        }
        let resource = ["/spec/group", "/spec/names/plural"].map(|at| value.pointer(at));
        if let Some(earlier) = seen.get(&resource) {
            ensure!(
                earlier.value["spec"] == value["spec"],
                "{place}: {} defines the same resource differently",
                earlier.place
            );
            continue;
        }
        reader.place.clone_from(place);
        crd::read(&mut reader, value).with_context(|| place.clone())?;
        seen.insert(resource, document);
    }
    ensure!(
        !seen.is_empty(),
        "found no CustomResourceDefinition{}",
        reader
            .notes
            .iter()
            .map(|note| format!("\n  {note}"))
            .collect::<String>()
    );
    Ok(Module {
        text: print::module("crd", &reader.types, &[], renames)?,
        notes: reader.notes,
    })
}

/// Declares the kinds and operations of an OpenAPI v3 document.
pub fn from_openapi(Document { place, value }: &Document, renames: &[Rename]) -> Result<Module> {
    let model = Model::embedded()?;
    let mut reader = SchemaReader::new(&model, Some(value));
    reader.place.clone_from(place);
    let operations = openapi::read(&mut reader, value).with_context(|| place.clone())?;
    Ok(Module {
        text: print::module("openapi", &reader.types, &operations, renames)?,
        notes: reader.notes,
    })
}
