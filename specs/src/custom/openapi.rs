//! Finds the resources of an OpenAPI v3 document, and the routes that need an `#[operation]`.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use k8s_rules::names::is_dns_label;
use serde_json::Value;

use super::operations::{self, Operation};
use super::route::Route;
use super::schema::SchemaReader;
use super::schema::definitions::{GVK, meta_type};
use super::text::Argument;
use super::types::Id;
use crate::json::{items, members};

pub fn read(reader: &mut SchemaReader, document: &Value) -> Result<Vec<Operation>> {
    ensure!(
        document["openapi"]
            .as_str()
            .is_some_and(|version| version.starts_with("3.")),
        "not an OpenAPI v3 document; a server has one at /openapi/v3/apis/GROUP/VERSION"
    );
    let paths = document["paths"]
        .as_object()
        .context("paths: expected a map")?;
    let routes: Vec<Route> = paths
        .iter()
        .flat_map(|(path, item)| Route::all(path, item))
        .collect();

    // Each resource's definition and whether it is namespaced, by apiVersion and plural.
    let mut resources: BTreeMap<(&str, &str), (Id, bool)> = BTreeMap::new();
    for route in routes.iter().filter(|route| route.subresource.is_none()) {
        let found = members(&document["components"]["schemas"])
            .find(|(_, schema)| items(&schema[GVK]).any(|kind| *kind == route.operation[GVK]));
        if let Some((name, schema)) = found.filter(|_| is_dns_label(route.plural)) {
            let id = reader.declare(name, schema, &route.operation[GVK])?;
            if meta_type(schema) == Some("ObjectMeta") {
                resources
                    .entry((route.api_version, route.plural))
                    .or_insert((id, false))
                    .1 |= route.is_namespaced;
            }
        }
    }
    let mut seen = std::collections::BTreeSet::new();
    // A type has one plural, so a second resource of the same kind is left to operations.
    resources.retain(|_, (id, _)| seen.insert(*id));
    for (&(_, plural), &(id, is_namespaced)) in &resources {
        let arguments = &mut reader.types.all[id].arguments;
        arguments.push(Argument::string("plural", plural));
        arguments.extend(is_namespaced.then(|| Argument::flag("namespaced")));
    }
    reader.read_definitions()?;

    let mut others = Vec::new();
    for route in routes.iter().filter(|it| !it.is_watch && !it.is_discovery) {
        let resource = resources.get(&(route.api_version, route.plural));
        let kind = resource.map(|(id, _)| &mut reader.types.all[*id]);
        match (kind, route.subresource) {
            (Some(_), None) => {}
            (Some(kind), Some(name @ ("status" | "scale")))
                if name == "scale" || kind.fields().iter().any(|field| field.wire == name) =>
            {
                if !kind.arguments.contains(&Argument::flag(name)) {
                    kind.arguments.push(Argument::flag(name));
                }
            }
            _ => others.push(route),
        }
    }
    let operations = operations::read(reader, document, &others)?;
    reader.read_definitions()?;
    ensure!(
        !reader.types.all.is_empty() || !operations.is_empty(),
        "the document has no kind and no operation"
    );
    Ok(operations)
}
