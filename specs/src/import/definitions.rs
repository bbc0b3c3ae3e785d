//! Matches the OpenAPI document's definitions with the types read from Go.

use std::collections::BTreeSet;

use anyhow::{Context, Result, ensure};

use super::Packages;
use super::resolve::Resolver;
use crate::model::{Shape, Span, Struct, Ty};
use crate::openapi::{self, Definition, Document};

/// Marks the documented types, and takes from the document which of their fields are required.
pub fn apply(document: &Document, resolver: &Resolver, packages: &mut Packages) -> Result<()> {
    for (name, definition) in &document.definitions {
        let mut apply_one = || {
            let Ty::Named(name) = resolver.named_type(&openapi::go_name(name)?)? else {
                return Ok(());
            };
            let package = packages.get_mut(&name.package);
            let ty = package.and_then(|package| package.types.get_mut(&name.name));
            let ty = ty.with_context(|| format!("{name} was not imported from Go"))?;
            ty.documented = Some(Span::since(resolver.release));
            match &mut ty.shape {
                Shape::Struct(shape) => apply_to_struct(definition, shape),
                Shape::Enum(_) | Shape::Union(_) | Shape::List(_) => Ok(()),
            }
        };
        apply_one().with_context(|| format!("definition {name}"))?;
    }
    Ok(())
}

fn apply_to_struct(definition: &Definition, shape: &mut Struct) -> Result<()> {
    let mut in_go: BTreeSet<&str> = shape
        .fields
        .iter()
        .map(|field| field.wire.as_str())
        .collect();
    if shape.api_version.is_some() {
        in_go.extend(["apiVersion", "kind"]);
    }
    let documented = definition.properties.keys().map(String::as_str).collect();
    let unmatched: Vec<_> = in_go.symmetric_difference(&documented).collect();
    ensure!(
        unmatched.is_empty(),
        "only one of Go and OpenAPI has the fields {unmatched:?}"
    );
    for field in &mut shape.fields {
        field.facts.required = definition.required.contains(&field.wire);
    }
    Ok(())
}
