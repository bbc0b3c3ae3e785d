//! A CRD on the shared server, and that server's verdicts.

use k8s_api::deps::http::Request;
use k8s_api::json::{self, Value, json};
use k8s_api::meta::Namespaced;
use k8s_api::prelude::*;
use k8s_tests::cluster::client_and_namespace;

/// Declares a custom resource that has only a spec.
macro_rules! holder {
    ($name:ident, $plural:literal, $spec:ty) => {
        #[resource(api = "shapes.example.com/v1", plural = $plural, namespaced, crd)]
        struct $name {
            metadata: ObjectMeta,
            spec: $spec,
        }
    };
}

pub struct Installed<K> {
    pub client: Client,
    pub api: Api<K>,
    pub path: String,
}

pub fn schema_of<K: CustomResource>() -> Value {
    json::to_value(&K::crd().unwrap()).unwrap()["spec"]["versions"][0]["schema"]["openAPIV3Schema"]
        .take()
}

impl<K: CustomResource<Scope = Namespaced>> Installed<K> {
    pub async fn new() -> Self {
        let (client, namespace) = client_and_namespace().await;
        client.install_crd(&K::crd().unwrap()).await.unwrap();
        Self {
            api: client.api::<K>().namespace(&namespace),
            path: format!(
                "/apis/{}/namespaces/{namespace}/{}",
                K::API_VERSION,
                K::PLURAL
            ),
            client,
        }
    }

    /// The object as it would be stored, or the `Status` that refuses it.
    async fn verdict(&self, spec: &Value) -> Result<Value, Value> {
        let object = json!({"apiVersion": K::API_VERSION, "kind": K::KIND, "metadata": {"name": "a"}, "spec": spec});
        let request = Request::post(format!("{}?dryRun=All&fieldValidation=Strict", self.path));
        let response = self
            .client
            .request(request.body(object.to_string()).unwrap())
            .await
            .unwrap();
        let body = json::from_slice(response.body()).unwrap();
        if response.status().is_success() {
            Ok(body)
        } else {
            Err(body)
        }
    }

    /// The server takes `spec`, and what it stores goes through the type unchanged. Gives that.
    pub async fn stores(&self, spec: Value) -> (Value, K) {
        let mut stored = self
            .verdict(&spec)
            .await
            .unwrap_or_else(|status| panic!("{spec}: {}", status["message"]));
        let typed: K =
            json::from_value(stored.clone()).unwrap_or_else(|error| panic!("{spec}: {error}"));
        assert_eq!(json::to_value(&typed).unwrap(), stored);
        assert_eq!(serde_json::to_value(&typed).unwrap(), stored);
        (stored["spec"].take(), typed)
    }

    pub async fn accepts(&self, spec: Value) -> K {
        let (stored, typed) = self.stores(spec.clone()).await;
        assert_eq!(stored, spec);
        typed
    }

    pub async fn refuses(&self, spec: Value, cause: &str) {
        let Err(status) = self.verdict(&spec).await else {
            panic!("the server took {spec}")
        };
        let message = status["message"].as_str().unwrap();
        assert!(message.contains(cause), "{spec}: {message}");
    }

    /// Each row is a field of the spec, values that it takes, and values that it does not.
    pub async fn judges(&self, rows: Value) {
        for row in rows.as_array().unwrap() {
            let field = row[0].as_str().unwrap();
            for good in row[1].as_array().unwrap() {
                self.accepts(json!({field: good})).await;
            }
            for bad in row[2].as_array().unwrap() {
                self.refuses(json!({field: bad}), &format!("spec.{field}"))
                    .await;
            }
        }
    }
}
