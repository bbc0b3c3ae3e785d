//! Follows `$ref` to the named definitions of an OpenAPI v3 document, and declares them.

use anyhow::{Context, Result, anyhow};
use serde_json::Value;

use super::{Location, SchemaReader};
use crate::custom::builtin;
use crate::custom::identifiers::{check_api, check_word, type_name};
use crate::custom::text::Argument;
use crate::custom::types::{Body, Field, Id, KIND_FIELDS, Kind, Origin, Type};
use crate::model::{Shape, TypeName};

pub const GVK: &str = "x-kubernetes-group-version-kind";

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

/// The standard type that the definition's `metadata` refers to.
pub fn meta_type(schema: &Value) -> Option<&'static str> {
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

/// A Rust name from the last part of a definition's name.
fn short_name(name: &str) -> String {
    type_name(name.rsplit('.').next().unwrap_or(name))
}

impl SchemaReader<'_> {
    /// The type that the schema refers to, if it is a reference.
    pub fn reference(&mut self, schema: &Value, at: &Location) -> Result<Option<Type>> {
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
        // The definition is an alias of a scalar, list or map. One that contains itself, or is nested too
        // deeply, becomes free-form JSON.
        if self.aliases.iter().any(|open| open == name) || self.aliases.len() > 8 {
            return Ok(Type::json());
        }
        self.aliases.push(name.to_owned());

        let typed = self.read(schema, &Location::root(path_of(name), &short_name(name)));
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
    pub fn declare(&mut self, name: &str, schema: &Value, gvk: &Value) -> Result<Id> {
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

    /// Reads the fields of every struct that `declare` has left without them.
    pub fn read_definitions(&mut self) -> Result<()> {
        while let Some(((name, id), document)) = self.unread.pop().zip(self.document) {
            let schema = &document["components"]["schemas"][&name];
            let kind = self.types.all[id].kind().map(|kind| kind.kind.clone());
            let short = short_name(&name);
            let at = Location::root(path_of(&name), kind.as_ref().unwrap_or(&short));
            let meta = meta_type(schema).filter(|_| kind.is_some());
            let skipped = match (kind, meta) {
                (None, _) => &[][..],
                (Some(_), None) => &KIND_FIELDS[..2],
                (Some(_), Some(_)) => &KIND_FIELDS[..],
            };
            let mut facets = self.facets(schema, &at)?;
            let mut fields: Vec<_> = meta.map(Field::metadata).into_iter().collect();
            fields.extend(self.fields(&mut facets, skipped, &at)?);
            let arguments = self.finish(facets, &at)?;
            self.types.all[id].body = Body::Struct(fields);
            self.types.all[id].arguments.extend(arguments);
        }
        Ok(())
    }
}
