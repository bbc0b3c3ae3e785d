//! The real servers that these tests share.

use k8s_api::core::v1::{ConfigMap, Namespace};
use k8s_api::error::ErrorKind;
use k8s_api::meta::v1::ResourceVersionMatch;
use k8s_api::prelude::*;
use k8s_api::testing::LocalCluster;
use k8s_tests::cluster;
use std::time::{Duration, Instant};

/// Without its watch cache, a server streams lists on any etcd, and forgets what etcd compacts.
pub const FORGETFUL: [&str; 2] = ["--watch-cache=false", "--etcd-compaction-interval=1s"];

/// Streams lists on any etcd, and forgets no version while the tests run.
pub async fn uncached() -> &'static LocalCluster {
    cluster::shared_with(&["--watch-cache=false", "--etcd-compaction-interval=0"]).await
}

pub async fn new_namespace(client: &Client) -> String {
    let request =
        Namespace::default().with_metadata(ObjectMeta::default().with_generate_name("test-"));
    let namespace = client.api::<Namespace>().create(&request).await.unwrap();
    namespace.name().to_owned()
}

/// Waits until a `FORGETFUL` server can resume no watch from before now.
pub async fn compaction(client: &Client) {
    let maps = client.api::<ConfigMap>().namespace("kube-public");
    let request =
        ConfigMap::default().with_metadata(ObjectMeta::default().with_generate_name("mark-"));
    let mark = maps.create(&request).await.unwrap();
    let at_the_mark = maps
        .list()
        .resource_version(crate::calls::objects::version(&mark))
        .resource_version_match(ResourceVersionMatch::Exact);
    let start = Instant::now();
    loop {
        match at_the_mark.clone().await {
            Ok(_) => assert!(start.elapsed() < super::follower::PATIENCE, "no compaction"),
            Err(error) => return assert_eq!(error.kind(), ErrorKind::Expired),
        }
        tokio::time::sleep(Duration::from_millis(100)).await;
    }
}
