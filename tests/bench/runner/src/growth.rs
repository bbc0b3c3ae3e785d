//! How CPU time and peak memory grow when an input is ten times its usual size. Ten times the cost is linear.

use crate::contenders::{baseline, runner_of};
use crate::measure::{cpu_seconds, figures_of, in_turn, median, peak_megabytes, row};
use crate::replay::serve;
use crate::{PODS, workspace};
use k8s_api::client::Config;
use k8s_api::core::v1::{ConfigMap, Pod};
use k8s_api::json::{self, Value, json};
use k8s_api::{List, manifest, prelude::*};
use k8s_pb::apimachinery::pkg::runtime::Unknown as Envelope;
use k8s_specs::custom::{Document, from_crds};
use prost::Message;

const JSON: &str = "application/json";
const PROTOBUF: &str = "application/vnd.kubernetes.protobuf";
/// About the 1.5 MiB that etcd stores for one object.
const KEYS: usize = 50_000;

#[derive(Message)]
struct ProtobufConfigMap {
    #[prost(message, repeated, tag = "2")]
    data: Vec<ProtobufEntry>,
}

#[derive(Message)]
struct ProtobufEntry {
    #[prost(string, tag = "1")]
    key: String,
    #[prost(string, tag = "2")]
    value: String,
}

/// In reverse order, which is the worst for a sorted map.
fn keys(count: usize) -> impl Iterator<Item = String> {
    (0..count)
        .rev()
        .map(|number| format!("setting-{number:09}"))
}

fn json_members(count: usize) -> String {
    let members: Vec<String> = keys(count).map(|key| format!(r#""{key}":"on""#)).collect();
    members.join(",")
}

fn map_event(count: usize) -> Vec<u8> {
    let members = json_members(count);
    format!(r#"{{"type":"ADDED","object":{{"data":{{{members}}}}}}}"#).into()
}

fn unknown_fields(count: usize) -> Vec<u8> {
    format!("{{{}}}", json_members(count)).into()
}

fn map_protobuf(count: usize) -> Vec<u8> {
    let entry = |key| ProtobufEntry {
        key,
        value: "on".into(),
    };
    let data = keys(count).map(entry).collect();
    let envelope = Envelope {
        raw: Some(ProtobufConfigMap { data }.encode_to_vec()),
        ..Default::default()
    };
    [&b"k8s\0"[..], &envelope.encode_to_vec()].concat()
}

fn map_yaml(count: usize) -> Vec<u8> {
    let entries: String = keys(count).map(|key| format!("  {key}: 'on'\n")).collect();
    format!("apiVersion: v1\nkind: ConfigMap\ndata:\n{entries}").into()
}

/// Many have one kind's name, and each has types of its own.
fn crds(count: usize) -> Vec<u8> {
    let crd = |number: usize| {
        let spec =
            json!({"type": "object", "properties": {format!("a{number}"): {"type": "string"}}});
        let schema = json!({"openAPIV3Schema": {"type": "object", "properties": {"spec": spec}}});
        json!({"apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition", "spec": {
            "group": format!("things.company{number}.io"),
            "scope": "Namespaced",
            "names": {"kind": "Thing", "plural": "things"},
            "versions": [{"name": "v1", "served": true, "storage": true, "schema": schema}],
        }})
    };
    Value::from_iter((0..count).map(crd)).to_string().into()
}

fn pod_list(count: usize) -> List<Pod> {
    List::from_iter(crate::pods::make(
        &workspace().join("../make-pods"),
        count,
        None,
    ))
}

#[operation(GET, "/manifest")]
fn download() -> String;

/// Reads what `url` serves, and prints the items read, CPU seconds and the rise in peak memory.
pub async fn probe(read: &str, url: &str) {
    let client = Client::new(Config::new(url).unwrap()).unwrap();
    let maps = client.api::<ConfigMap>().namespace("default");
    let (memory, cpu) = (peak_megabytes(), cpu_seconds());
    let count = match read {
        "list" => client.api::<Pod>().list().await.unwrap().len(),
        "get" => {
            let map = maps.get("large").await.unwrap();
            map.data().len() + map.unknown_fields().len()
        }
        "watch" => match maps.watch().await.unwrap().try_next().await.unwrap() {
            Some(k8s_api::watch::Event::Added(map)) => map.data().len(),
            other => panic!("the watch gave {other:?}"),
        },
        "import" => {
            let crds: Vec<Value> = json::from_str(&download(&client).await.unwrap()).unwrap();
            let documents = Vec::from_iter(crds.into_iter().map(|value| Document {
                place: String::new(),
                value,
            }));
            from_crds(&documents, &[])
                .unwrap()
                .text
                .matches("plural = ")
                .count()
        }
        _ => {
            let objects: Vec<Value> = manifest::read_all(download(&client).await.unwrap()).unwrap();
            objects[0]["data"].as_object().unwrap().len()
        }
    };
    println!(
        "{count} {} {}",
        cpu_seconds() - cpu,
        peak_megabytes() - memory
    );
}

fn compare(
    name: &str,
    read: &str,
    content_type: &'static str,
    usual: usize,
    body: impl Fn(usize) -> Vec<u8>,
) {
    let [small, large] = [usual, usual * 10].map(|count| (count, serve(content_type, body(count))));
    let mut runs = vec![("ours", &small), ("ours", &large)];
    // An older benchmark has no probe of the importer.
    let has_baseline = baseline().is_some() && read != "import";
    runs.extend(has_baseline.then_some(("baseline", &large)));
    let runs = Vec::from_iter(runs.into_iter().map(|(contender, (count, url))| {
        move || {
            let (mut probe, _) = runner_of(contender);
            probe.args(["--growth", read, url]);
            figures_of::<2>(probe, *count)
        }
    }));
    let costs = in_turn(&Vec::from_iter(
        runs.iter().map(|run| run as &dyn Fn() -> [f64; 2]),
    ));
    for (position, figure) in ["cpu", "memory"].into_iter().enumerate() {
        let of = |run: usize| median(costs[run].iter().map(|cost| cost[position]));
        row(&format!("growth-{name}-{figure}"), of(0), of(1));
        if has_baseline {
            row(&format!("growth-{name}-{figure}-baseline"), of(1), of(2));
        }
    }
}

pub fn run() {
    compare("list-json", "list", JSON, PODS, |count| {
        json::to_vec(&pod_list(count)).unwrap()
    });
    compare("list-protobuf", "list", PROTOBUF, PODS, |count| {
        pod_list(count).to_protobuf().unwrap()
    });
    compare("event-json", "watch", JSON, KEYS, map_event);
    compare("map-protobuf", "get", PROTOBUF, KEYS, map_protobuf);
    compare("unknown-json", "get", JSON, KEYS, unknown_fields);
    compare("map-yaml", "manifest", "text/plain", KEYS, map_yaml);
    compare("import-crds", "import", "text/plain", 2000, crds);
}
