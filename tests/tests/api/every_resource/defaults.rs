//! What the descriptions say of defaults, against what a real server fills in.

use k8s_api::deps::http::{Method, Request};
use k8s_api::json::{self, Value, json};
use k8s_api::prelude::*;
use k8s_specs::declare::stable_texts;
use k8s_specs::docs::{DEFAULTS_TO, Docs};
use k8s_specs::model::{Model, Resource, Shape, Ty, TypeName};
use k8s_tests::cluster::client_and_namespace;
use std::collections::BTreeMap;
use std::path::Path;

/// By a field's name and then a sample's, what the server gave each time that the sample left the field out.
#[derive(Default)]
struct Filled(BTreeMap<String, BTreeMap<String, Vec<Value>>>);

impl Filled {
    fn note(&mut self, model: &Model, sample: &str, ty: &Ty, sent: &Value, stored: &Value) {
        match (ty, stored) {
            (Ty::List(item), Value::Array(items)) => {
                // Further items are the server's own, such as the tolerations that admission adds.
                for (sent, stored) in sent.as_array().into_iter().flatten().zip(items) {
                    self.note(model, sample, item, sent, stored);
                }
            }
            (Ty::Named(name) | Ty::Boxed(name), Value::Object(_)) => {
                for field in model.get(name).unwrap().fields() {
                    let (sent, stored) = (&sent[&field.wire], &stored[&field.wire]);
                    if sent.is_null() {
                        let samples = self.0.entry(format!("{name}.{}", field.name)).or_default();
                        let values = samples.entry(sample.to_owned()).or_default();
                        values.push(stored.clone());
                    }
                    self.note(model, sample, &field.ty, sent, stored);
                }
            }
            _ => {}
        }
    }
}

fn resource_of<'a>(model: &'a Model, object: &Value) -> (TypeName, &'a Resource) {
    let mut packages = model.packages.iter();
    let found = packages.find(|(_, package)| object["apiVersion"] == *package.api_version);
    let name = TypeName::new(found.unwrap().0, object["kind"].as_str().unwrap());
    let Shape::Struct(shape) = &model.get(&name).unwrap().shape else {
        panic!("{name} is no struct")
    };
    (name, shape.resource.as_ref().unwrap())
}

async fn send(client: &Client, method: Method, path: String, object: &Value) -> Value {
    let request = Request::builder().method(method).uri(path);
    let response = client.request(request.body(object.to_string()).unwrap());
    let response = response.await.unwrap();
    let answer: Value = json::from_slice(response.body()).unwrap();
    assert!(response.status().is_success(), "{}", answer["message"]);
    answer
}

async fn store(client: &Client, namespace: &str, resource: &Resource, object: &Value) -> Value {
    let mut path = match object["apiVersion"].as_str().unwrap() {
        "v1" => "/api/v1".to_owned(),
        api_version => format!("/apis/{api_version}"),
    };
    if resource.namespaced {
        path += &format!("/namespaces/{namespace}");
    }
    path += &format!("/{}", resource.plural);
    let mut first = object.clone();
    let spec = first.get_mut("spec").and_then(Value::as_object_mut);
    // Only an existing pod can be given these.
    let Some(containers) = spec.and_then(|spec| spec.remove("ephemeralContainers")) else {
        let path = format!("{path}?dryRun=All&fieldValidation=Strict");
        return send(client, Method::POST, path, object).await;
    };
    let mut pod = send(client, Method::POST, path.clone(), &first).await;
    pod["spec"]["ephemeralContainers"] = containers;
    let name = object["metadata"]["name"].as_str().unwrap();
    let path = format!("{path}/{name}/ephemeralcontainers");
    send(client, Method::PUT, path, &pod).await
}

/// The value in "`X`." or in "`X`, which ..".
fn plain_value(says: &str) -> Option<Value> {
    let (value, rest) = says.strip_prefix('`')?.split_once('`')?;
    (rest == "." || rest.starts_with(", which ")).then(|| match value.strip_prefix("0o") {
        Some(digits) => json!(u32::from_str_radix(digits, 8).unwrap()),
        None => json::from_str(value).unwrap_or_else(|_| json!(value)),
    })
}

#[tokio::test]
async fn every_stated_default_is_the_servers() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../specs/docs");
    let (model, docs) = (Model::embedded().unwrap(), Docs::load(&folder).unwrap());
    let file = k8s_runtime::object::yaml::documents(include_bytes!("defaults.yaml"));
    let file = file.unwrap().remove(0);
    let (client, namespace) = client_and_namespace().await;
    let mut filled = Filled::default();
    for (sample, written) in file["samples"].as_object().unwrap() {
        let mut object = written.clone();
        object["metadata"]["name"] = json!(sample);
        let (name, resource) = resource_of(&model, &object);
        let stored = store(&client, &namespace, resource, &object).await;
        filled.note(&model, sample, &Ty::Named(name), &object, &stored);
    }

    let (mut checked, mut wrong) = (0, Vec::new());
    for (field, text) in stable_texts(&model, &docs) {
        let (text, samples) = (text.unwrap(), filled.0.remove(&field).unwrap_or_default());
        let mut values = samples.values().flatten();
        let is_right = match text.split_once(DEFAULTS_TO) {
            Some((_, says)) => {
                checked += 1;
                let case = &file["depending"][&field];
                match (plain_value(says), case["gives"].as_object()) {
                    (Some(value), _) => !samples.is_empty() && values.all(|it| *it == value),
                    (None, Some(gives)) => {
                        let mut gives = gives.iter();
                        case["says"] == says
                            && gives.all(|(sample, values)| json!(samples.get(sample)) == *values)
                    }
                    (None, None) => false,
                }
            }
            // That tells what a controller does, so it must not hide a default of the server's.
            None if text.contains(" Unset means ") => values.all(Value::is_null),
            None => true,
        };
        if !is_right {
            wrong.push(format!(
                "{field}: {text} The server gave {}",
                json!(samples)
            ));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
    assert!(checked > 100, "{checked}");
    println!("checked {checked} defaults");
}
