//! What a cache of every pod costs to fill and to hold: of whole pods, without `managedFields`, and of a few fields.

use crate::PODS;
use crate::contenders::{Probe, Results, peers, rivals, runner_of};
use crate::measure::Figure::{Cpu, Heap, Peak, Wall};
use crate::measure::{figures_of, in_turn, median, row};
use crate::replay::{PROTOBUF_WATCH, serve};
use k8s_api::core::v1::Pod;
use k8s_api::prelude::*;
use k8s_api::testing::LocalCluster;
use k8s_pb::apimachinery::pkg::apis::meta::v1::WatchEvent;
use k8s_pb::apimachinery::pkg::runtime::RawExtension;
use prost::Message;

fn sync(cluster: &LocalCluster) {
    let [whole, unmanaged, placed] =
        ["", "unmanaged", "placed"].map(|option| move |contender| Probe(contender, "sync", option));
    let [json, paged] = ["json", "placed-paged"].map(|option| Probe("ours", "sync", option));
    let mut probes = vec![
        whole("ours"),
        json,
        paged,
        unmanaged("ours"),
        placed("ours"),
    ];
    probes.extend(peers().into_iter().map(whole));
    probes.extend(
        rivals()
            .into_iter()
            .flat_map(|peer| [unmanaged(peer), placed(peer)]),
    );
    let results = Results::of(&probes, cluster);

    for peer in peers() {
        results.row(&format!("sync-{peer}"), Cpu, whole("ours"), &[whole(peer)]);
        results.row(
            &format!("sync-heap-{peer}"),
            Heap,
            whole("ours"),
            &[whole(peer)],
        );
    }
    results.row("sync-json", Cpu, json, &[whole("kube")]);
    for peer in rivals() {
        results.row(
            &format!("sync-wall-{peer}"),
            Wall,
            whole("ours"),
            &[whole(peer)],
        );
        for (name, figure) in [("sync", Cpu), ("heap", Heap)] {
            results.row(
                &format!("unmanaged-{name}-{peer}"),
                figure,
                unmanaged("ours"),
                &[unmanaged(peer)],
            );
        }
        // A transform may cost a peer more than it saves, so it gets the cheaper of the two.
        for (name, figure) in [("sync", Cpu), ("wall", Wall)] {
            results.row(
                &format!("view-{name}-{peer}"),
                figure,
                placed("ours"),
                &[whole(peer), placed(peer)],
            );
        }
        results.row(
            &format!("view-paged-{peer}"),
            Cpu,
            paged,
            &[whole(peer), placed(peer)],
        );
    }
    results.row("view-heap-kube", Heap, placed("ours"), &[whole("kube")]);
    let stripped = Vec::from_iter(rivals().into_iter().map(placed));
    results.row("view-heap-best", Heap, placed("ours"), &stripped);
    let [held, peak] = [Heap, Peak].map(|figure| results.median(whole("ours"), figure));
    row("sync-memory", held, peak);
}

/// The streaming list of a cluster that has each of these pods that many times.
fn streaming_list(pods: &[Pod], copies: usize) -> Vec<u8> {
    let mut body = Vec::new();
    let mut send = |change: &str, pod: &Pod| {
        let raw = Some(pod.to_protobuf().unwrap());
        let event = WatchEvent {
            r#type: Some(change.into()),
            object: Some(RawExtension { raw }),
        };
        body.extend(u32::try_from(event.encoded_len()).unwrap().to_be_bytes());
        event.encode(&mut body).unwrap();
    };
    for copy in 0..copies {
        for pod in pods {
            let mut pod = pod.clone();
            let metadata = pod.metadata_mut();
            for text in [&mut metadata.name, &mut metadata.uid] {
                *text = text.as_ref().map(|text| format!("{text}{copy}"));
            }
            send("ADDED", &pod);
        }
    }
    let end = ObjectMeta::default()
        .with_resource_version("1")
        .with_annotations([("k8s.io/initial-events-end", "true")]);
    send("BOOKMARK", &Pod::default().with_metadata(end));
    body
}

fn growth(pods: &[Pod]) {
    let [small, large] = [1, 10].map(|copies| {
        let url = serve(PROTOBUF_WATCH, streaming_list(pods, copies));
        move || {
            let ((mut probe, _), count) = (runner_of("ours"), PODS * copies);
            probe.args(["--replay", &url]);
            figures_of::<3>(probe, count).map(|figure| figure / count as f64)
        }
    });
    let costs = in_turn(&[&small, &large]);
    for (name, position, unit) in [("cpu", 0, 1e-6), ("memory", 2, 1e3)] {
        let of = |size: usize| median(costs[size].iter().map(|cost| cost[position])) / unit;
        row(&format!("sync-growth-{name}"), of(0), of(1));
    }
}

pub async fn run(cluster: &LocalCluster) {
    sync(cluster);
    growth(&cluster.client().api::<Pod>().list().await.unwrap().items);
}
