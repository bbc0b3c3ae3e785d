//! CRDs on a real server, and its verdicts.

use k8s_api::apiextensions::v1::CustomResourceDefinition;
use k8s_api::deps::http::Request;
use k8s_api::prelude::*;
use k8s_api::testing::LocalCluster;
use serde::Serialize;
use serde_json::{Value, json};

pub struct Installed {
    client: Client,
    header: Value,
    path: String,
}

impl Installed {
    /// Takes either library's CRD, of a cluster-scoped kind in the version `v1`.
    pub async fn new(crd: impl Serialize) -> Self {
        let cluster = LocalCluster::builder().shared().await.unwrap();
        let client = Client::new(cluster.config()).unwrap();
        let crd = serde_json::to_value(crd).unwrap();
        let typed: CustomResourceDefinition = serde_json::from_value(crd.clone()).unwrap();
        client.install_crd(&typed).await.unwrap();
        let (group, names) = (typed.spec().group.clone().unwrap(), &crd["spec"]["names"]);
        Self {
            client,
            header: json!({"apiVersion": format!("{group}/v1"), "kind": names["kind"], "metadata": {"name": "a"}}),
            path: format!(
                "/apis/{group}/v1/{}?dryRun=All",
                names["plural"].as_str().unwrap()
            ),
        }
    }

    /// The spec as it would be stored, or why it is refused.
    pub async fn verdict(&self, spec: &Value) -> Result<Value, Value> {
        let mut object = self.header.clone();
        object["spec"] = spec.clone();
        let request = Request::post(&self.path).body(object.to_string()).unwrap();
        let response = self.client.request(request).await.unwrap();
        let mut answer: Value = serde_json::from_slice(response.body()).unwrap();
        match response.status().as_u16() {
            201 => Ok(answer["spec"].take()),
            400 | 422 => Err(answer["message"].take()),
            _ => panic!("{answer}"),
        }
    }
}

/// `value` with one part of it left out or replaced, in every way.
pub fn variations(value: &Value) -> Vec<Value> {
    let odd =
        json!([null, true, -1, 7, 1.5, 70000, 5000000000_u64, "", "Odd!", [], [1], {}, {"odd": 1}]);
    let mut all = odd.as_array().unwrap().clone();
    for (name, member) in value.as_object().into_iter().flatten() {
        let mut without = value.clone();
        without.as_object_mut().unwrap().remove(name);
        for variation in variations(member) {
            all.push(without.clone());
            all.last_mut().unwrap()[name] = variation;
        }
        all.push(without);
    }
    for (position, item) in value.as_array().into_iter().flatten().enumerate() {
        for variation in variations(item) {
            all.push(value.clone());
            all.last_mut().unwrap()[position] = variation;
        }
    }
    all
}
