//! The operations of upstream's OpenAPI documents. This shares no code with the importer.

use serde_json::Value;
use std::collections::BTreeMap;

const RELEASES: [&str; 4] = ["1.33", "1.34", "1.35", "1.36"];

/// An `apiVersion` and a `kind`.
pub type Header = (String, String);

/// An operation as one release describes it.
pub struct Documented {
    pub release: &'static str,
    pub id: String,
    pub method: String,
    pub path: String,
    /// Such as `list` or `connect`. Empty for an operation on no resource.
    pub action: String,
    /// The kind that it acts on, if there is one.
    pub kind: Header,
    /// Each query parameter's type, by name.
    pub query: BTreeMap<String, String>,
    pub body: Option<Schema>,
    pub response: Option<Schema>,
    pub consumes: Vec<String>,
    pub produces: Vec<String>,
}

pub struct Schema {
    /// A definition, such as `io.k8s.api.apps.v1.Deployment`, or else a type, such as `string`.
    pub name: String,
    pub headers: Vec<Header>,
}

/// Each id with what the releases that have it say, oldest first.
pub fn operations() -> BTreeMap<String, Vec<Documented>> {
    let mut operations: BTreeMap<String, Vec<Documented>> = BTreeMap::new();
    for release in RELEASES {
        let file = k8s_tests::upstream::folder("openapi").join(format!("v{release}.json"));
        let document: Value = serde_json::from_slice(&std::fs::read(file).unwrap()).unwrap();
        for (path, item) in document["paths"].as_object().unwrap() {
            for method in item
                .as_object()
                .unwrap()
                .keys()
                .filter(|key| *key != "parameters")
            {
                let operation = read(&document, release, path, method);
                operations
                    .entry(operation.id.clone())
                    .or_default()
                    .push(operation);
            }
        }
    }
    operations
}

fn read(document: &Value, release: &'static str, path: &str, method: &str) -> Documented {
    let item = &document["paths"][path];
    let operation = &item[method];
    let parameters: Vec<&Value> = items(&item["parameters"])
        .chain(items(&operation["parameters"]))
        .map(|parameter| resolved(document, parameter))
        .collect();
    let placed = |place: &'static str| {
        parameters
            .iter()
            .filter(move |parameter| parameter["in"] == place)
    };
    Documented {
        release,
        id: text(&operation["operationId"]),
        method: method.to_uppercase(),
        path: path.to_owned(),
        action: text(&operation["x-kubernetes-action"]),
        kind: header(&operation["x-kubernetes-group-version-kind"]),
        query: placed("query")
            .map(|parameter| (text(&parameter["name"]), text(&parameter["type"])))
            .collect(),
        body: placed("body")
            .next()
            .map(|body| schema(document, &body["schema"])),
        response: operation
            .pointer("/responses/200/schema")
            .map(|response| schema(document, response)),
        consumes: items(&operation["consumes"]).map(text).collect(),
        produces: items(&operation["produces"]).map(text).collect(),
    }
}

fn schema(document: &Value, schema: &Value) -> Schema {
    let definition = resolved(document, schema);
    Schema {
        name: text(schema.get("$ref").unwrap_or(&schema["type"])).replace("#/definitions/", ""),
        headers: items(&definition["x-kubernetes-group-version-kind"])
            .map(header)
            .collect(),
    }
}

fn header(names: &Value) -> Header {
    let api_version = format!("{}/{}", text(&names["group"]), text(&names["version"]));
    (
        api_version.trim_start_matches('/').to_owned(),
        text(&names["kind"]),
    )
}

fn resolved<'a>(document: &'a Value, value: &'a Value) -> &'a Value {
    value["$ref"].as_str().map_or(value, |reference| {
        document.pointer(reference.trim_start_matches('#')).unwrap()
    })
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn text(value: &Value) -> String {
    value.as_str().unwrap_or_default().to_owned()
}
