//! A large cluster's pods, from a real server.

use k8s_api::core::v1::Pod;
use k8s_api::json;
use k8s_api::prelude::*;
use k8s_api::testing::LocalCluster;
use k8s_tests::difference::difference;
use k8s_tests::format::Format;
use std::path::Path;

const COUNT: usize = 5000;

#[tokio::test(flavor = "multi_thread")]
#[ignore = "is slow, and needs python3"]
async fn five_thousand_pods_are_equal_from_both_formats() {
    let cluster = LocalCluster::start().await.unwrap();
    let make_pods = Path::new(env!("CARGO_MANIFEST_DIR")).join("make-pods");
    let pods = k8s_tests::pods::make(&make_pods, COUNT, None);
    k8s_tests::pods::load(&cluster.client(), &pods).await;
    let [as_json, as_protobuf] =
        Format::BOTH.map(|format| format.client(cluster.config()).api::<Pod>());

    let expected = as_json.list().await.unwrap().items;
    assert_eq!(expected.len(), COUNT);
    assert!(
        expected
            .iter()
            .all(|pod| !pod.status().container_statuses().is_empty())
    );
    assert_same(
        &expected,
        &as_protobuf.list().await.unwrap().items,
        "one protobuf list",
    );

    for (pods, how) in [(as_json, "JSON pages"), (as_protobuf, "protobuf pages")] {
        let pages: Vec<_> = pods.list().pages().try_collect().await.unwrap();
        assert!(pages.len() >= 10, "{how}");
        let paged: Vec<Pod> = pages.into_iter().flat_map(|page| page.items).collect();
        assert_same(&expected, &paged, how);
    }
}

fn assert_same(expected: &[Pod], read: &[Pod], how: &str) {
    assert_eq!(read.len(), expected.len(), "{how}");
    for (expected, read) in expected.iter().zip(read) {
        assert!(
            expected == read,
            "{} from {how}: {:?}",
            expected.name(),
            difference(
                &json::to_value(expected).unwrap(),
                &json::to_value(read).unwrap()
            )
        );
    }
}
