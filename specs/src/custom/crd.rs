//! Reads one CustomResourceDefinition: its names, versions and everything else beside the schemas.

use anyhow::{Context, Result, bail, ensure};
use k8s_rules::names::is_dns_label;
use serde_json::{Value, json};

use super::facets::{Facets, PRESERVE};
use super::identifiers::{check_api, check_word};
use super::schema::{Location, SchemaReader};
use super::text::{Argument, literal};
use super::types::{Body, Field, Id, KIND_FIELDS, Kind, Origin, Type};
use crate::json::{items, members, strings};

/// What tools record about one installation. Copying it would claim the CRD for them.
const BOOKKEEPING: [&str; 3] = [
    "kubectl.kubernetes.io/last-applied-configuration",
    "meta.helm.sh/release-name",
    "meta.helm.sh/release-namespace",
];

pub fn read(reader: &mut SchemaReader, crd: &Value) -> Result<()> {
    match text(crd, "apiVersion")? {
        "apiextensions.k8s.io/v1" => {}
        "apiextensions.k8s.io/v1beta1" => bail!(
            "apiextensions.k8s.io/v1beta1 was removed in Kubernetes 1.22; use the project's v1 CRD, \
             or --context to read it from a cluster that has it"
        ),
        other => bail!("apiVersion: expected apiextensions.k8s.io/v1, found {other:?}"),
    }
    let versions = crd["spec"]["versions"]
        .as_array()
        .context("spec.versions: expected a list")?;
    let stored: Vec<usize> = (0..versions.len())
        .filter(|&index| versions[index]["storage"] == true)
        .collect();
    let [stored] = stored[..] else {
        bail!("spec.versions: exactly one version must have `storage: true`");
    };
    let shared = resource_arguments(crd)?;
    let (group, kind) = (text(crd, "spec.group")?, text(crd, "spec.names.kind")?);
    check_word(kind).context("spec.names.kind")?;

    // The stored version goes first, so that the types that it shares are named after it.
    let mut ids: Vec<Id> = Vec::new();
    let mut served: Vec<Id> = Vec::new();
    for index in std::iter::once(stored).chain((0..versions.len()).filter(|&index| index != stored))
    {
        let (version, path) = (&versions[index], format!("spec.versions[{index}]"));
        let name = text(version, "name").with_context(|| path.clone())?;
        check_api(group, name).with_context(|| path.clone())?;
        ensure!(
            versions[..index].iter().all(|other| other["name"] != name),
            "{path}: {name} is listed twice"
        );
        let mut arguments = vec![Argument::string("api", &format!("{group}/{name}"))];
        arguments.extend(shared.iter().cloned());
        arguments.extend(version_arguments(version).with_context(|| path.clone())?);
        if index == stored {
            arguments.extend(crd_arguments(crd, kind));
        }
        let at = Location::root(format!("{path}.schema.openAPIV3Schema"), kind);
        let (fields, doc) = root(reader, version, &mut arguments, &at)?;
        let origin = Origin::Kind(Kind {
            group: group.to_owned(),
            version: name.to_owned(),
            kind: kind.to_owned(),
            doc,
            is_secondary: index != stored,
            other_versions: Vec::new(),
        });
        let id = reader.types.add(Body::Struct(fields), arguments, origin);
        ids.push(id);
        served.extend((version["served"] == true).then_some(id));
    }

    let all = &mut reader.types.all;
    let differ = served
        .windows(2)
        .any(|pair| all[pair[0]].body != all[pair[1]].body);
    let conversion = conversion(crd)?.or_else(|| differ.then(|| vec![Argument::flag("none")]));
    let primary = &mut all[ids.remove(0)];
    primary
        .arguments
        .extend(conversion.map(|arguments| Argument::Call("conversion", arguments)));
    if let Origin::Kind(kind) = &mut primary.origin {
        kind.other_versions = ids;
    }
    Ok(())
}

fn root(
    reader: &mut SchemaReader,
    version: &Value,
    arguments: &mut Vec<Argument>,
    at: &Location,
) -> Result<(Vec<Field>, String)> {
    let schema = &version["schema"]["openAPIV3Schema"];
    ensure!(
        !schema.is_null(),
        "{}: every version needs a schema",
        at.path
    );
    let mut facets = reader.facets(schema, at)?;
    let doc = std::mem::take(&mut facets.doc);
    let is_object = facets.take("type") == "object";
    ensure!(
        is_object || schema[PRESERVE] == true,
        "{}: `type` must be object",
        at.path
    );
    let mut fields = vec![Field::metadata("ObjectMeta")];
    fields.extend(reader.fields(&mut facets, &KIND_FIELDS, at)?);

    let has_status = version["subresources"]["status"].is_object();
    // The macro refuses a required status beside the subresource, but a server takes it.
    if has_status
        && let Some(status) = fields.iter_mut().find(|field| field.wire == "status")
        && let Some(position) =
            (status.arguments.iter()).position(|it| *it == Argument::flag("required"))
    {
        status.arguments.remove(position);
        facets
            .rest
            .insert("required".to_owned(), schema["required"].clone());
    }

    let mut patch = serde_json::Map::new();
    for wire in KIND_FIELDS {
        if let Some(property) = schema["properties"].get(wire) {
            let mut own =
                at.check(Facets::of(property).with_context(|| format!("properties.{wire}")))?;
            own.take("type");

            patch.extend((!own.rest.is_empty()).then(|| (wire.to_owned(), own.rest.into())));
        }
    }
    // Fields that the schema leaves open, or that the subresource needs, without a schema of their own.
    let is_open = schema[PRESERVE] == true;
    for (wire, is_wanted) in [("spec", is_open), ("status", is_open || has_status)] {
        if is_wanted && fields.iter().all(|field| field.wire != wire) {
            let doc = "The CRD has no schema for this.".to_owned();
            fields.push(Field {
                wire: wire.to_owned(),
                doc,
                ty: Type::json(),
                is_bare: false,
                arguments: Vec::new(),
            });
            patch.insert(wire.to_owned(), json!(null));
        }
    }
    if !patch.is_empty() {
        facets.rest.insert("properties".to_owned(), patch.into());
    }
    arguments.extend(reader.finish(facets, at)?);
    Ok((fields, doc))
}

fn text<'a>(value: &'a Value, path: &str) -> Result<&'a str> {
    let found = path.split('.').fold(value, |value, key| &value[key]);
    found
        .as_str()
        .with_context(|| format!("{path}: expected a string"))
}

/// What every version repeats.
fn resource_arguments(crd: &Value) -> Result<Vec<Argument>> {
    let (kind, plural) = (
        text(crd, "spec.names.kind")?,
        text(crd, "spec.names.plural")?,
    );
    ensure!(
        is_dns_label(plural),
        "spec.names.plural: {plural:?} is not a lower-case name"
    );
    let mut arguments = vec![Argument::string("plural", plural)];
    let list_kind = crd["spec"]["names"]["listKind"].as_str();
    if let Some(list_kind) =
        list_kind.filter(|name| !name.is_empty() && *name != format!("{kind}List"))
    {
        check_word(list_kind).context("spec.names.listKind")?;
        arguments.push(Argument::string("list_kind", list_kind));
    }
    match text(crd, "spec.scope")? {
        "Namespaced" => arguments.push(Argument::flag("namespaced")),
        "Cluster" => {}
        other => bail!("spec.scope: expected Namespaced or Cluster, found {other:?}"),
    }
    Ok(arguments)
}

/// A call, unless it would have no arguments.
fn call(name: &'static str, arguments: impl Iterator<Item = Argument>) -> Option<Argument> {
    let arguments: Vec<_> = arguments.collect();
    (!arguments.is_empty()).then_some(Argument::Call(name, arguments))
}

/// `name = value` for each key that the object has.
fn renamed<'a>(object: &'a Value, pairs: &'a [(&str, &str)]) -> impl Iterator<Item = Argument> {
    pairs.iter().filter_map(|(key, name)| {
        let value = &object[key];
        let is_set = value.is_number() || (value.is_string() && value != "");
        is_set.then(|| Argument::scalar(name, value))
    })
}

fn crd_arguments(crd: &Value, kind: &str) -> Vec<Argument> {
    let names = &crd["spec"]["names"];
    let mut arguments = vec![Argument::flag("crd")];
    if names["singular"] != kind.to_lowercase() {
        arguments.extend(renamed(names, &[("singular", "singular")]));
    }
    for (key, name) in [("shortNames", "short_names"), ("categories", "categories")] {
        arguments.extend(call(name, strings(&names[key]).map(Argument::literal)));
    }
    for name in ["annotations", "labels"] {
        let entries = members(&crd["metadata"][name])
            .filter(|(key, _)| !BOOKKEEPING.contains(&key.as_str()))
            .map(|(key, value)| {
                let value = match value {
                    Value::String(text) => text.clone(),
                    Value::Null => String::new(),
                    other => other.to_string(),
                };
                Argument::string(&literal(key), &value)
            });
        arguments.extend(call(name, entries));
    }
    arguments
}

fn version_arguments(version: &Value) -> Result<Vec<Argument>> {
    let mut arguments = Vec::new();
    let subresources = &version["subresources"];
    arguments.extend(
        subresources["status"]
            .is_object()
            .then(|| Argument::flag("status")),
    );
    let paths = [
        ("specReplicasPath", "spec"),
        ("statusReplicasPath", "status"),
        ("labelSelectorPath", "selector"),
    ];
    arguments.extend(call("scale", renamed(&subresources["scale"], &paths)));
    arguments.extend((version["served"] != true).then(|| Argument::flag("unserved")));
    if version["deprecated"] == true {
        let warning = renamed(version, &[("deprecationWarning", "deprecated")]).next();
        arguments.push(warning.unwrap_or_else(|| Argument::flag("deprecated")));
    }
    for (index, column) in items(&version["additionalPrinterColumns"]).enumerate() {
        for key in ["name", "jsonPath", "type"] {
            text(column, key).with_context(|| format!("additionalPrinterColumns[{index}]"))?;
        }
        let keys = [
            ("name", "name"),
            ("jsonPath", "path"),
            ("type", "type"),
            ("format", "format"),
            ("description", "description"),
            ("priority", "priority"),
        ];
        arguments.extend(call("column", renamed(column, &keys)));
    }
    let paths = items(&version["selectableFields"]).filter_map(|it| it["jsonPath"].as_str());
    arguments.extend(call("selectable", paths.map(Argument::literal)));
    Ok(arguments)
}

fn conversion(crd: &Value) -> Result<Option<Vec<Argument>>> {
    let conversion = &crd["spec"]["conversion"];
    if conversion["strategy"] != "Webhook" {
        return Ok(None);
    }
    let config = &conversion["webhook"]["clientConfig"];
    let mut arguments: Vec<_> = renamed(config, &[("url", "url")]).collect();
    let service = [
        ("name", "service"),
        ("namespace", "namespace"),
        ("path", "path"),
        ("port", "port"),
    ];
    arguments.extend(renamed(&config["service"], &service));
    ensure!(
        !arguments.is_empty(),
        "spec.conversion.webhook.clientConfig: expected `url` or `service`"
    );
    arguments.extend(renamed(config, &[("caBundle", "ca_bundle")]));
    let versions = strings(&conversion["webhook"]["conversionReviewVersions"]);
    arguments.extend(call("review_versions", versions.map(Argument::literal)));
    Ok(Some(arguments))
}
