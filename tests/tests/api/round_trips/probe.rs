//! A custom resource with every type of field, and its objects as the server stores them.

use k8s_api::apps::v1::StatefulSetSpec;
use k8s_api::core::v1::{ConfigMap, PodTemplateSpec};
use k8s_api::deps::http::Request;
use k8s_api::json::{self, Value, json};
use k8s_api::prelude::*;
use k8s_api::testing::LocalCluster;
use k8s_api::{ByteString, Duration, DynamicObject, IntOrString, Map, MicroTime, Nullable};
use k8s_api::{Quantity, RawJson, Time};
use k8s_tests::cluster::client_and_namespace_in;
use std::collections::{BTreeMap, HashMap};

#[resource(api = "kept.test/v1", plural = "probes", namespaced, status, crd)]
pub struct Probe {
    pub metadata: ObjectMeta,
    pub spec: ProbeSpec,
    pub status: Option<ProbeStatus>,
}

#[resource]
pub struct ProbeSpec {
    #[k8s(default = 1)]
    pub replicas: i32,
    pub every: Option<Duration>,
    #[k8s(immutable)]
    pub fixed: Option<Duration>,
    pub size: Option<Quantity>,
    pub start: Option<Time>,
    pub moment: Option<MicroTime>,
    pub gain: Option<f64>,
    pub small: Option<f32>,
    pub bytes: Option<ByteString>,
    pub free: Option<Value>,
    pub raw: Option<RawJson>,
    #[k8s(max = 5000000000)]
    pub port: Option<IntOrString>,
    pub flag: Option<bool>,
    #[k8s(format = "hostname")]
    pub host: Option<String>,
    pub byte: Option<u8>,
    pub count: Option<u64>,
    pub mode: Option<Mode>,
    pub maybe: Option<Nullable<Duration>>,
    #[k8s(pattern = "h$")]
    pub hours: Option<Duration>,
    pub waits: Option<Vec<Duration>>,
    pub grid: Option<Vec<Vec<Nullable<Time>>>>,
    pub sizes: Option<Map<Quantity>>,
    pub gains: Option<BTreeMap<String, f32>>,
    pub blobs: Option<HashMap<String, ByteString>>,
    pub extras: Option<Map<Value>>,
    pub parts: Option<Vec<Part>>,
    pub steps: Option<Vec<Step>>,
    pub source: Option<Source>,
    pub amount: Option<Amount>,
    pub template: Option<PodTemplateSpec>,
    pub workload: Option<Box<StatefulSetSpec>>,
    pub embedded: Option<ConfigMap>,
    pub any_object: Option<DynamicObject>,
    #[k8s(serde, schema = {"type": "object", "properties": {"level": {"type": "number"}}})]
    pub own: Option<Own>,
}

#[resource]
pub enum Mode {
    Fast,
    Slow,
}

#[resource(preserve_unknown)]
pub struct Part {
    pub every: Option<Duration>,
    #[k8s(flatten, default = Step::Stop)]
    pub step: Step,
}

#[resource(tag = "do")]
pub enum Step {
    Stop,
    Wait {
        until: Option<Time>,
        #[k8s(default = 3)]
        tries: u8,
    },
}

#[resource]
pub enum Source {
    Size(Quantity),
    Pause { length: Duration },
    Anything(Value),
}

#[resource(untagged)]
pub enum Amount {
    Whole(i32),
    Any(f64),
}

#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Own {
    pub level: Option<f32>,
}

#[resource]
pub struct ProbeStatus {
    pub last_seen: Time,
    pub note: Option<String>,
}

pub struct Probes {
    pub api: Api<Probe>,
    pub namespace: String,
}

impl Probes {
    pub async fn new() -> Self {
        // Not the shared one: its alpha gates store CBOR, which tells `2.0` from `2` where JSON shows both as `2`.
        let cluster = LocalCluster::builder().shared().await.unwrap();
        cluster
            .client()
            .install_crd(&Probe::crd().unwrap())
            .await
            .unwrap();
        let (client, namespace) = client_and_namespace_in(cluster).await;
        Self {
            api: client.api::<Probe>().namespace(&namespace),
            namespace,
        }
    }

    /// Goes past the library's codecs, as another client would.
    async fn send(&self, method: &str, rest: &str, body: String) -> Result<Value, String> {
        let path = format!(
            "/apis/kept.test/v1/namespaces/{}/probes{rest}",
            self.namespace
        );
        let request = Request::builder().method(method).uri(path);
        let request = request.header("accept", "application/json").body(body);
        let response = self.api.client().request(request.unwrap()).await.unwrap();
        let answer: Value = json::from_slice(response.body()).unwrap();
        match response.status().as_u16() {
            200 | 201 => Ok(answer),
            422 => Err(answer["message"].to_string()),
            other => panic!("{other}: {answer}"),
        }
    }

    /// The object as it is stored, or why it is invalid.
    pub async fn store(&self, name: &str, spec: &Value) -> Result<Value, String> {
        let object = json!({"apiVersion": "kept.test/v1", "kind": "Probe", "metadata": {"name": name}, "spec": spec});
        self.send("POST", "?fieldManager=other", object.to_string())
            .await
    }

    pub async fn stored(&self, name: &str) -> Value {
        self.send("GET", &format!("/{name}"), String::new())
            .await
            .unwrap()
    }

    /// Asserts that the spec is as it was in `before`, and that the server never saw it change.
    pub async fn assert_untouched(&self, before: &Value) {
        let now = self
            .stored(before["metadata"]["name"].as_str().unwrap())
            .await;
        let difference = k8s_tests::difference::difference(&before["spec"], &now["spec"]);
        assert_eq!(difference, None);
        assert_eq!(now["metadata"]["generation"], 1, "{}", now["spec"]);
    }
}

pub fn label(object: &mut impl Resource, value: &str) {
    object.metadata_mut().labels_mut().insert("touched", value);
}
