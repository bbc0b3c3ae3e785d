//! The committed model, against the committed declarations and against upstream's documents.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use k8s_specs::custom::Document;
use k8s_specs::docs::Docs;
use k8s_specs::model::{Field, Model, Operation, Release, Scalar, Shape, Ty, Type, split_package};
use k8s_specs::{declare, descriptions};
use serde_json::{Value, json};

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

fn model() -> Model {
    Model::load(&root().join("specs/model")).unwrap()
}

#[test]
fn the_declarations_are_fresh() {
    let docs = Docs::load(&root().join("specs/docs")).unwrap();
    let changes = declare::changes(&model(), &docs, root()).unwrap();
    let changes: Vec<String> = changes.iter().map(ToString::to_string).collect();
    assert!(
        changes.is_empty(),
        "run `cargo run -p k8s-specs -- declare`: {changes:#?}"
    );
}

/// A kind's `#[deprecated]` is the only one that its standard methods get.
#[test]
fn operations_are_removed_with_the_kind_that_they_return() {
    let model = model();
    for (home, package) in &model.packages {
        for (id, operation) in &package.operations {
            if let Some(kind) = operation
                .returns
                .mentioned()
                .filter(|ty| ty.package == *home)
            {
                assert_eq!(
                    operation.span.removed,
                    model.get(kind).unwrap().removed(),
                    "{id}"
                );
            }
        }
    }
}

fn documents(model: &Model) -> Vec<(Release, Value)> {
    let upstream = std::env::var_os("K8S_UPSTREAM_DIR").expect("K8S_UPSTREAM_DIR is not set");
    let folder = PathBuf::from(upstream).join("openapi");
    let documents = model.releases.keys().map(|&release| {
        let path = folder.join(format!("v{release}.json"));
        let bytes = std::fs::read(&path).unwrap_or_else(|error| panic!("{path:?}: {error}"));
        (release, serde_json::from_slice(&bytes).unwrap())
    });
    documents.collect()
}

fn entries(object: &Value) -> impl Iterator<Item = (&str, &Value)> {
    object
        .as_object()
        .into_iter()
        .flatten()
        .map(|(key, value)| (key.as_str(), value))
}

fn items(array: &Value) -> impl Iterator<Item = &Value> {
    array.as_array().into_iter().flatten()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

#[test]
#[ignore = "needs K8S_UPSTREAM_DIR"]
fn the_model_has_exactly_the_documented_operations() {
    let model = model();
    let operations = model
        .packages
        .values()
        .flat_map(|package| &package.operations);
    let operations: BTreeMap<&str, &Operation> =
        operations.map(|(id, found)| (&**id, found)).collect();
    let mut queries: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for (release, document) in documents(&model) {
        let mut ids = BTreeSet::new();
        for (path, item) in entries(&document["paths"]) {
            for (method, source) in entries(item).filter(|(key, _)| *key != "parameters") {
                let id = text(&source["operationId"]);
                ids.insert(id);
                let is_stream = ["/attach", "/exec", "/portforward"]
                    .iter()
                    .any(|end| path.ends_with(end));
                let method = if is_stream { "get" } else { method };
                assert_eq!(operations[id].method.to_lowercase(), method, "{id}");
                assert_eq!(operations[id].path.replace("{*", "{"), path, "{id}");

                let parameters = items(&item["parameters"]).chain(items(&source["parameters"]));
                let query = parameters
                    .map(|found| {
                        found["$ref"]
                            .as_str()
                            .map_or(found, |to| document.pointer(&to[1..]).unwrap())
                    })
                    .filter(|parameter| parameter["in"] == "query")
                    .map(|parameter| text(&parameter["name"]).to_owned());
                queries.entry(id.to_owned()).or_default().extend(query);
            }
        }
        let current = operations
            .iter()
            .filter(|(_, operation)| operation.span.contains(release));
        assert_eq!(
            current.map(|(id, _)| *id).collect::<BTreeSet<_>>(),
            ids,
            "{release}"
        );
    }
    assert_eq!((operations.len(), queries.len()), (1236, 1236));
    for (id, operation) in operations {
        assert!(operation.query.keys().eq(&queries[id]), "{id}");
    }
}

#[test]
#[ignore = "needs K8S_UPSTREAM_DIR"]
fn the_model_has_every_documented_property() {
    let model = model();
    for (release, document) in documents(&model) {
        for (name, definition) in entries(&document["definitions"]) {
            let mut properties: BTreeMap<_, _> = entries(&definition["properties"]).collect();
            let Some(ty) = find_type(&model, name) else {
                assert!(properties.is_empty(), "{name} is missing");
                continue;
            };
            assert!(
                ty.documented.is_some_and(|span| span.contains(release)),
                "{name} in {release}"
            );
            let shape = match &ty.shape {
                Shape::Struct(shape) => shape,
                Shape::List(_) => {
                    assert!(
                        properties
                            .into_keys()
                            .eq(["apiVersion", "items", "kind", "metadata"])
                    );
                    continue;
                }
                Shape::Union(_) | Shape::Enum(_) => {
                    assert!(properties.is_empty(), "{name}");
                    continue;
                }
            };
            if shape.api_version.is_some() {
                assert!(
                    properties
                        .remove("apiVersion")
                        .and(properties.remove("kind"))
                        .is_some()
                );
            }
            for field in shape
                .fields
                .iter()
                .filter(|field| field.span.contains(release))
            {
                let place = format!("{name}.{} in {release}", field.wire);
                let property = properties.remove(field.wire.as_str()).expect(&place);
                assert!(is_same_type(&model, &field.ty, property), "{place}");
                // Only a field's newest facts are kept.
                let newest = ty
                    .span
                    .removed
                    .or(field.span.removed)
                    .map(Release::previous);
                if newest.or(model.releases.keys().max().copied()) == Some(release) {
                    assert_same_merge_facts(field, property, &place);
                }
            }
            assert!(
                properties.is_empty(),
                "{name} in {release} lacks {:?}",
                properties.keys()
            );
        }
    }
}

fn find_type<'a>(model: &'a Model, definition: &str) -> Option<&'a Type> {
    let definition = definition.replace("pkg.version.Info", "meta.v1.VersionInfo");
    model.packages.iter().find_map(|(home, package)| {
        let (group, version) = split_package(home);
        package
            .types
            .get(definition.split_once(&format!(".{group}.{version}."))?.1)
    })
}

fn is_same_type(model: &Model, ty: &Ty, schema: &Value) -> bool {
    let is = |ty: &str, format: Option<&str>| {
        schema["type"] == ty && schema["format"].as_str() == format
    };
    let reference = schema["$ref"].as_str().unwrap_or_default();
    let refers_to = |name: &str| reference.rsplit('.').next() == Some(name);
    match ty {
        Ty::List(item) => is("array", None) && is_same_type(model, item, &schema["items"]),
        Ty::Map(value) => {
            is("object", None) && is_same_type(model, value, &schema["additionalProperties"])
        }
        Ty::Named(name) | Ty::Boxed(name) => match model.get(name).unwrap() {
            Type {
                shape: Shape::Enum(_),
                ..
            } => is("string", None),
            ty => find_type(model, reference).is_some_and(|found| std::ptr::eq(found, ty)),
        },
        Ty::Scalar(Scalar::Bool) => is("boolean", None),
        Ty::Scalar(Scalar::Bytes) => is("string", Some("byte")),
        Ty::Scalar(Scalar::Float64) => is("number", Some("double")),
        Ty::Scalar(Scalar::Int32) => is("integer", Some("int32")),
        Ty::Scalar(Scalar::Int64) => is("integer", Some("int64")),
        Ty::Scalar(Scalar::String) => is("string", None),
        Ty::Scalar(Scalar::Json) => refers_to("JSON"),
        Ty::Scalar(Scalar::RawJson) => refers_to("RawExtension") || refers_to("FieldsV1"),
        Ty::Scalar(value_type) => refers_to(&format!("{value_type:?}")),
    }
}

fn assert_same_merge_facts(Field { facts, .. }: &Field, property: &Value, place: &str) {
    let extension = |name: &str| property.get(format!("x-kubernetes-{name}"));
    let keys = (!facts.list_keys.is_empty()).then_some(&facts.list_keys);
    assert_eq!(
        json!([facts.merge, keys, facts.patch_strategy, facts.patch_key]),
        json!([
            extension("list-type").or(extension("map-type")),
            extension("list-map-keys"),
            extension("patch-strategy"),
            extension("patch-merge-key"),
        ]),
        "{place}",
    );
}

#[test]
#[ignore = "needs K8S_UPSTREAM_DIR"]
fn the_declarations_find_every_description() {
    let model = model();
    let declared: String = declare::sources(&model, &Docs::default())
        .unwrap()
        .into_values()
        .collect();
    let marked = declared.split("upstream = \"").skip(1);
    let marked: BTreeSet<&str> = marked.filter_map(|rest| rest.split('"').next()).collect();
    // Aliases, and the runtime's own types.
    let undeclared = [
        "List",
        ".FieldsV1",
        ".JSON",
        ".MicroTime",
        ".Patch",
        ".Time",
    ];
    let is_undeclared = |name: &str| undeclared.iter().any(|end| name.ends_with(end));
    for (release, value) in documents(&model) {
        let place = release.to_string();
        let file = descriptions::write(&[Document { place, value }]).unwrap();
        let types = file
            .lines()
            .filter_map(|line| line.strip_prefix("type ")?.split(' ').next());
        let (found, lost): (Vec<_>, Vec<_>) = types
            .filter(|name| !is_undeclared(name))
            .partition(|name| marked.contains(name));
        assert!(lost.is_empty(), "{release}: {lost:?}");
        assert!(found.len() > 500, "{release}: {}", found.len());
    }
}
