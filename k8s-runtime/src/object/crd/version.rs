//! One entry of a CRD's `versions`.

use super::compile_time::{InCrd, Inside};
use super::{check, overlay, schema};
use crate::object::{Resource, Scope};
use crate::wire::codec::AnyRecord;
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
    pub(super) fn identity(&self) -> String {
        format!(
            "{} ({}.{}, scope {})",
            self.kind, self.plural, self.group, self.scope
        )
    }

    pub(super) fn declared(&self, part: &str) -> Value {
        overlay::parse(self.blank.table().schema)[part].clone()
    }

    pub(super) fn describe(mut self) -> Result<Value, String> {
        if self.blank.table().has_protobuf() {
            return Err("a custom resource travels as JSON; remove each field's `tag`".to_owned());
        }
        let mut version = json!({"name": self.name, "served": true, "storage": false});
        if let declared @ Value::Object(_) = self.declared("$version") {
            overlay::merge_patch(&mut version, &declared);
        }
        let schema = schema::of_root(&mut *self.blank)
            .and_then(|schema| check::tree(&schema).map(|()| schema))
            .map_err(|error| error.to_string())?;

        if !version["subresources"]["status"].is_null() {
            check::root_with_status(&schema)?;
        }
        let scale = &version["subresources"]["scale"];
        for path in ["specReplicasPath", "statusReplicasPath"]
            .into_iter()
            .filter_map(|key| scale[key].as_str())
        {
            if let Some(kind) = check::field_at(&schema, path)
                .and_then(|field| field["type"].as_str())
                .filter(|kind| *kind != "integer")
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
        for field in version["selectableFields"].as_array().into_iter().flatten() {
            let path = field["jsonPath"].as_str().unwrap_or_default();
            let kind = check::field_at(&schema, path).and_then(|field| field["type"].as_str());
            if !matches!(kind, Some("string" | "boolean" | "integer")) {
                return Err(format!(
                    "`selectable` needs a string, a boolean or an integer at {path}"
                ));
            }
        }
        let columns = version
            .get_mut("additionalPrinterColumns")
            .and_then(Value::as_array_mut);
        for column in columns
            .into_iter()
            .flatten()
            .filter(|column| column["type"].is_null())
        {
            column["type"] =
                column_type(&schema, column["jsonPath"].as_str().unwrap_or_default()).into();
        }
        version["schema"] = json!({"openAPIV3Schema": schema});
        Ok(version)
    }
}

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
