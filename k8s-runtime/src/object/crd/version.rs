//! One entry of a CRD's `versions`.

use super::compile_time::{InCrd, Inside};
use super::overlay::{self, items};
use super::{check, finalize, schema};
use crate::object::{Resource, Scope};
use crate::wire::codec::AnyRecord;
use crate::wire::json_text::tree_of_valid;
use serde_json::{Value, json};

pub struct Version {
    pub(super) group: &'static str,
    pub(super) name: &'static str,
    pub(super) kind: &'static str,
    pub(super) list_kind: &'static str,
    pub(super) plural: &'static str,
    pub(super) scope: &'static str,
    blank: Box<dyn AnyRecord>,
}

impl Version {
    pub fn of<K: Resource>() -> Self {
        Inside::<K>::check::<InCrd>();
        let (group, name) = K::API_VERSION
            .split_once('/')
            .unwrap_or(("", K::API_VERSION));
        Self {
            group,
            name,
            kind: K::KIND,
            list_kind: K::LIST_KIND,
            plural: K::PLURAL,
            scope: if K::Scope::IS_NAMESPACED {
                "Namespaced"
            } else {
                "Cluster"
            },
            blank: Box::new(K::default()),
        }
    }

    /// What all the versions of a CRD share.
    #[inline]
    pub(super) fn identity(&self) -> String {
        format!(
            "{} ({}.{}, scope {})",
            self.kind, self.plural, self.group, self.scope
        )
    }

    #[inline]
    pub(super) fn declared(&self, part: &str) -> Value {
        tree_of_valid(self.blank.table().schema)[part].clone()
    }

    #[inline]
    pub(super) fn describe(mut self) -> Result<Value, String> {
        if self.blank.table().has_protobuf() {
            return Err("a custom resource travels as JSON; remove each field's `tag`".to_owned());
        }
        let mut version = json!({"name": self.name, "served": true, "storage": false});
        if let declared @ Value::Object(_) = self.declared("$version") {
            overlay::merge_patch(&mut version, &declared);
        }
        let mut schema = schema::of_root(&mut *self.blank).map_err(|error| error.to_string())?;
        finalize::tree(&mut schema);
        check::tree(&schema).map_err(|error| error.to_string())?;

        if !version["subresources"]["status"].is_null() {
            check::root_with_status(&schema)?;
        }
        let type_at = |path: &str| check::field_at(&schema, path)?["type"].as_str();
        for key in ["specReplicasPath", "statusReplicasPath"] {
            if let Some(path) = version["subresources"]["scale"][key].as_str()
                && let Some(kind) = type_at(path).filter(|kind| *kind != "integer")
            {
                return Err(format!(
                    "`scale` needs an integer at {path}, which is of type {kind}"
                ));
            }
        }
        let needs_default_path = self.declared("$needsReplicas") == true;
        if needs_default_path && check::is_pruned(&schema, ".spec.replicas") {
            return Err(
                "`scale` needs the field .spec.replicas; name another with `scale(spec = \"..\")`"
                    .to_owned(),
            );
        }
        for field in items(&version["selectableFields"]) {
            let path = field["jsonPath"].as_str().unwrap_or_default();
            if !matches!(type_at(path), Some("string" | "boolean" | "integer")) {
                return Err(format!(
                    "`selectable` needs a string, a boolean or an integer at {path}"
                ));
            }
        }
        if let Some(Value::Array(columns)) = version.get_mut("additionalPrinterColumns") {
            for column in columns.iter_mut().filter(|column| column["type"].is_null()) {
                let path = column["jsonPath"].as_str().unwrap_or_default();
                column["type"] = column_type(&schema, path).into();
            }
        }
        version["schema"] = json!({"openAPIV3Schema": schema});
        Ok(version)
    }
}

#[inline]
fn column_type<'a>(schema: &'a Value, path: &str) -> &'a str {
    let field = check::field_at(schema, path).unwrap_or(&Value::Null);
    match (path, field["type"].as_str()) {
        (".metadata.creationTimestamp" | ".metadata.deletionTimestamp", _) => "date",
        (".metadata.generation", _) => "integer",
        _ if field["format"] == "date-time" => "date",
        (_, Some(kind @ ("integer" | "number" | "boolean"))) => kind,
        _ => "string",
    }
}
