//! Finds the kinds and definitions of an OpenAPI v3 document.

use std::collections::BTreeMap;

use anyhow::{Context, Result, anyhow, ensure};
use k8s_rules::names::is_dns_label;
use serde_json::Value;

use super::builtin;
use super::crd::{KIND_FIELDS, metadata_field};
use super::identifiers::{check_api, check_word};
use super::operations::{self, Operation};
use super::route::Route;
use super::schema::{At, Reader};
use super::types::{Argument, Body, Id, Kind, Origin, Type};
use crate::model::{Shape, TypeName};

const GVK: &str = "x-kubernetes-group-version-kind";

/// Definitions that have an encoding of their own, by the end of their names.
const VALUE_TYPES: &[(&str, &str)] = &[
    ("api.resource.Quantity", "Quantity"),
    ("util.intstr.IntOrString", "IntOrString"),
    ("runtime.RawExtension", "RawJson"),
    ("apis.meta.v1.FieldsV1", "RawJson"),
    ("apis.meta.v1.Time", "Time"),
    ("apis.meta.v1.MicroTime", "MicroTime"),
    ("apis.meta.v1.Duration", "Duration"),
];

pub fn read(reader: &mut Reader, document: &Value) -> Result<Vec<Operation>> {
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
        let schemas = document["components"]["schemas"]
            .as_object()
            .into_iter()
            .flatten();
        let mut found = schemas.filter(|(_, schema)| {
            schema[GVK]
                .as_array()
                .is_some_and(|kinds| kinds.contains(&route.operation[GVK]))
        });
        if let Some((name, schema)) = found.next().filter(|_| is_dns_label(route.plural)) {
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
    for route in routes
        .iter()
        .filter(|route| !route.is_watch && !route.is_discovery)
    {
        let resource = resources.get(&(route.api_version, route.plural));
        match (
            resource.map(|resource| &mut reader.types.all[resource.0]),
            route.subresource,
        ) {
            (Some(_), None) => {}
            (Some(kind), Some(name @ ("status" | "scale")))
                if kind
                    .fields()
                    .iter()
                    .any(|field| name == "scale" || field.wire == name) =>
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

/// The standard type that the definition's `metadata` refers to.
fn meta_type(schema: &Value) -> Option<&'static str> {
    let metadata = &schema["properties"]["metadata"];
    let target = metadata["$ref"]
        .as_str()
        .or(metadata["allOf"][0]["$ref"].as_str())?;
    ["ObjectMeta", "ListMeta"]
        .into_iter()
        .find(|name| target.ends_with(&format!("v1.{name}")))
}

fn path_of(name: &str) -> String {
    format!("components.schemas[{name:?}]")
}

impl Reader<'_> {
    /// The type that the schema refers to, if it is a reference.
    pub fn reference(&mut self, schema: &Value, at: &At) -> Result<Option<Type>> {
        // OpenAPI 3.0 ignores what stands beside `$ref`, so generators wrap it in `allOf`.
        let wrapped = schema["allOf"]
            .as_array()
            .filter(|all| all.len() == 1)
            .map(|all| &all[0]);
        let Some(target) = schema.get("$ref").or_else(|| wrapped?.get("$ref")) else {
            return Ok(None);
        };
        let name = target
            .as_str()
            .and_then(|target| target.strip_prefix("#/components/schemas/"));
        let name =
            name.ok_or_else(|| anyhow!("{}: {target} is not a schema of this document", at.path))?;
        at.check(self.definition(name)).map(Some)
    }

    fn definition(&mut self, name: &str) -> Result<Type> {
        if let Some(&id) = self.definitions.get(name) {
            return Ok(Type::Declared(id));
        }
        let document = self.document.context("a CRD cannot have `$ref`")?;
        let schema = document["components"]["schemas"].get(name);
        if let Some(ty) = self.built_in(name, document) {
            return Ok(ty);
        }
        let schema = schema.with_context(|| format!("{} does not exist", path_of(name)))?;
        if schema["properties"].is_object() {
            let gvk = schema[GVK]
                .as_array()
                .filter(|kinds| kinds.len() == 1)
                .map_or(&Value::Null, |kinds| &kinds[0]);
            return self.declare(name, schema, gvk).map(Type::Declared);
        }
        // Another name for a scalar, list or map. Rust has no alias that contains itself.
        if self.aliases.iter().any(|open| open == name) || self.aliases.len() > 8 {
            return Ok(Type::json());
        }
        self.aliases.push(name.to_owned());
        let short = super::identifiers::type_name(name.rsplit('.').next().unwrap_or(name));
        let typed = self.read(schema, &At::root(path_of(name), &short));
        self.aliases.pop();
        Ok(typed?.ty)
    }

    /// Our type for a definition, unless it is of the API being declared or needs more than the default features.
    fn built_in(&self, name: &str, document: &Value) -> Option<Type> {
        if let Some(end) = name.strip_prefix("io.k8s.apimachinery.pkg.")
            && let Some((_, value_type)) = VALUE_TYPES.iter().find(|entry| entry.0 == end)
        {
            return Some(Type::value(value_type));
        }
        let mut parts = name.strip_prefix("io.k8s.")?.rsplit('.');
        let (ty, version, group) = (parts.next()?, parts.next()?, parts.next()?);
        let origins = [
            "io.k8s.api.",
            "io.k8s.apimachinery.",
            "io.k8s.apiextensions-apiserver.",
            "io.k8s.kube-aggregator.",
        ];
        let type_name = TypeName::new(&format!("{group}/{version}"), ty);
        let package = self.model.packages.get(&type_name.package)?;
        let found = package.types.get(ty)?;
        let prefix = if group == "core" { "/api/" } else { "/apis/" };
        let own_paths = format!("{prefix}{}/", package.api_version);
        let is_own = document["paths"]
            .as_object()?
            .keys()
            .any(|path| path.starts_with(&own_paths));
        let is_usable = package.gate.is_none()
            && found.removed().is_none()
            && !matches!(found.shape, Shape::Enum(_));
        (origins.iter().any(|origin| name.starts_with(origin)) && is_usable && !is_own)
            .then(|| builtin::rust_type(&type_name))
    }

    /// Gives a struct its id. Its fields are read later, because they may refer back to it.
    fn declare(&mut self, name: &str, schema: &Value, gvk: &Value) -> Result<Id> {
        if let Some(&id) = self.definitions.get(name) {
            return Ok(id);
        }
        let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
        let doc = text(&schema["description"]);
        let (arguments, origin) = if gvk.is_null() {
            (Vec::new(), Origin::Named(name.to_owned(), doc))
        } else {
            let (group, version, kind) = (
                text(&gvk["group"]),
                text(&gvk["version"]),
                text(&gvk["kind"]),
            );
            check_api(&group, &version)
                .and(check_word(&kind))
                .with_context(|| path_of(name))?;
            let api = if group.is_empty() {
                version.clone()
            } else {
                format!("{group}/{version}")
            };
            (
                vec![Argument::string("api", &api)],
                Origin::Kind(Kind {
                    group,
                    version,
                    kind,
                    doc,
                    ..Kind::default()
                }),
            )
        };
        let id = self.types.add(Body::Struct(Vec::new()), arguments, origin);
        self.definitions.insert(name.to_owned(), id);
        self.unread.push((name.to_owned(), id));
        Ok(id)
    }

    fn read_definitions(&mut self) -> Result<()> {
        while let Some(((name, id), document)) = self.unread.pop().zip(self.document) {
            let schema = &document["components"]["schemas"][&name];
            let kind = self.types.all[id].kind().map(|kind| kind.kind.clone());
            let short = super::identifiers::type_name(name.rsplit('.').next().unwrap_or(&name));
            let at = At::root(path_of(&name), kind.as_ref().unwrap_or(&short));
            let meta = meta_type(schema).filter(|_| kind.is_some());
            let skipped = match (kind, meta) {
                (None, _) => &[][..],
                (Some(_), None) => &KIND_FIELDS[..2],
                (Some(_), Some(_)) => &KIND_FIELDS[..],
            };
            let mut facets = self.facets(schema, &at)?;
            let mut fields: Vec<_> = meta.map(metadata_field).into_iter().collect();
            fields.extend(self.fields(&mut facets, skipped, &at)?);
            let arguments = self.finish(facets, &at)?;
            self.types.all[id].body = Body::Struct(fields);
            self.types.all[id].arguments.extend(arguments);
        }
        Ok(())
    }
}
