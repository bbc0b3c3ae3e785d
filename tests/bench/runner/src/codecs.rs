//! Microseconds to decode or encode one pod, from the bytes that the server sent.
//! Times include dropping the result, on both sides.

use crate::PODS;
use crate::measure::{cpu_seconds, in_turn, median, row};
use k8s_api::core::v1::Pod;
use k8s_api::deps::bytes::Bytes;
use k8s_api::{List, RawJson, json, prelude::*};
use k8s_openapi::api::core::v1::Pod as OpenApiPod;
use k8s_pb::api::core::v1::{Pod as ProstPod, PodList as ProstPodList};
use k8s_pb::apimachinery::pkg::runtime::Unknown as Envelope;
use prost::Message;
use std::hint::black_box;

const MAGIC: &[u8] = b"k8s\0";

#[operation(GET, "/api/v1/pods")]
fn list_pods_as_bytes() -> Bytes;

#[resource]
struct JsonList {
    items: Vec<RawJson>,
}

#[derive(Message)]
struct ProtobufList {
    #[prost(bytes, repeated, tag = "2")]
    items: Vec<Vec<u8>>,
}

fn micros_each<I, O>(inputs: &[I], work: impl Fn(&I) -> O) -> f64 {
    assert_eq!(inputs.len(), PODS);
    let start = cpu_seconds();
    for input in inputs {
        black_box(work(black_box(input)));
    }
    (cpu_seconds() - start) * 1e6 / PODS as f64
}

fn micros_per_item<T>(decode_list: impl Fn() -> Vec<T>) -> f64 {
    let start = cpu_seconds();
    assert_eq!(black_box(decode_list()).len(), PODS);
    (cpu_seconds() - start) * 1e6 / PODS as f64
}

fn compare(name: &str, ours: &dyn Fn() -> f64, peer: &dyn Fn() -> f64) {
    let medians: Vec<f64> = in_turn(&[ours, peer]).into_iter().map(median).collect();
    row(name, medians[0], medians[1]);
}

pub async fn run(client: &Client) {
    let json_list = list_pods_as_bytes(client)
        .header("accept", "application/json")
        .await
        .unwrap();
    let texts: Vec<Vec<u8>> = json::from_slice::<JsonList>(&json_list)
        .unwrap()
        .items
        .iter()
        .map(|item| item.as_str().into())
        .collect();
    let protobuf_list = list_pods_as_bytes(client)
        .header("accept", "application/vnd.kubernetes.protobuf")
        .await
        .unwrap();
    let list_message = Envelope::decode(&protobuf_list[MAGIC.len()..])
        .unwrap()
        .raw
        .unwrap();
    let messages = ProtobufList::decode(&*list_message).unwrap().items;
    let envelope = |message: &Vec<u8>| {
        [
            MAGIC,
            &Envelope {
                raw: Some(message.clone()),
                ..Default::default()
            }
            .encode_to_vec(),
        ]
        .concat()
    };
    let enveloped: Vec<Vec<u8>> = messages.iter().map(envelope).collect();
    let mean = |inputs: &[Vec<u8>]| inputs.iter().map(Vec::len).sum::<usize>() / PODS;
    eprintln!(
        "a pod is {} bytes of JSON and {} of protobuf",
        mean(&texts),
        mean(&messages)
    );

    compare(
        "decode-json",
        &|| micros_per_item(|| json::from_slice::<List<Pod>>(&json_list).unwrap().items),
        &|| {
            micros_per_item(|| {
                serde_json::from_slice::<k8s_openapi::List<OpenApiPod>>(&json_list)
                    .unwrap()
                    .items
            })
        },
    );
    compare(
        "decode-protobuf",
        &|| micros_per_item(|| List::<Pod>::from_protobuf(&protobuf_list).unwrap().items),
        &|| micros_per_item(|| ProstPodList::decode(&*list_message).unwrap().items),
    );

    let decode_ours = |text: &Vec<u8>| json::from_slice::<Pod>(text).unwrap();
    let decode_peer = |text: &Vec<u8>| serde_json::from_slice::<OpenApiPod>(text).unwrap();
    compare(
        "decode-json-singly",
        &|| micros_each(&texts, decode_ours),
        &|| micros_each(&texts, decode_peer),
    );

    let (ours, peers): (Vec<Pod>, Vec<OpenApiPod>) = (
        texts.iter().map(decode_ours).collect(),
        texts.iter().map(decode_peer).collect(),
    );
    compare(
        "encode-json",
        &|| micros_each(&ours, |pod| json::to_vec(pod).unwrap()),
        &|| micros_each(&peers, |pod| serde_json::to_vec(pod).unwrap()),
    );

    compare(
        "decode-protobuf-singly",
        &|| micros_each(&enveloped, |bytes| Pod::from_protobuf(bytes).unwrap()),
        &|| micros_each(&messages, |bytes| ProstPod::decode(&**bytes).unwrap()),
    );
}
