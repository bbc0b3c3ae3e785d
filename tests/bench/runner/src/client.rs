//! What whole clients cost to list every pod, and to make many small gets.

use crate::contenders::{Probe, Results, baseline, peers, rivals};
use crate::measure::Figure::{Cpu, Heap, Wall};
use crate::probes::client::SMALL_OBJECT;
use k8s_api::core::v1::ConfigMap;
use k8s_api::testing::LocalCluster;

pub async fn create_small_object(cluster: &LocalCluster) {
    let small = ConfigMap::named(SMALL_OBJECT).with_data([("mode", "fast")]);
    let maps = cluster.client().api::<ConfigMap>().namespace("default");
    maps.create(&small).await.unwrap();
}

pub async fn run(cluster: &LocalCluster) {
    create_small_object(cluster).await;
    let list = |contender| Probe(contender, "list", "");
    let (ours, json, newer) = (
        list("ours"),
        Probe("ours", "list", "json"),
        Probe("ours", "newer", ""),
    );
    let probes = Vec::from_iter(
        [ours, json, newer]
            .into_iter()
            .chain(peers().into_iter().map(list)),
    );
    let lists = Results::of(&probes, cluster);
    for peer in peers() {
        lists.row(&format!("list-{peer}"), Cpu, ours, &[list(peer)]);
        lists.row(&format!("heap-{peer}"), Heap, ours, &[list(peer)]);
    }
    for peer in rivals() {
        lists.row(&format!("list-wall-{peer}"), Wall, ours, &[list(peer)]);
    }
    lists.row("list-json", Cpu, json, &[list("kube")]);
    lists.row("list-newer", Cpu, newer, &[list("kube")]);

    let [warm, cold] = ["warm", ""].map(|option| move |contender| Probe(contender, "get", option));
    let mut probes = vec![warm("ours"), warm("kube"), cold("ours"), cold("kube")];
    probes.extend(baseline().map(|_| cold("baseline")));
    let gets = Results::of(&probes, cluster);
    gets.row("get-kube", Cpu, warm("ours"), &[warm("kube")]);
    gets.row("get-kube-cold", Cpu, cold("ours"), &[cold("kube")]);
    if baseline().is_some() {
        gets.row("get-baseline", Cpu, cold("ours"), &[cold("baseline")]);
    }
}
