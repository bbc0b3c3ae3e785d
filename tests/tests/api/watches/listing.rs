//! Both ways to list, each form of object, and selectors, on the real server.

use super::follower::Asked::{FirstPage, NextPage, StreamingList, Watch};
use super::follower::{PATIENCE, Requests, cached, eventually, follow};
use super::servers::{new_namespace, uncached};
use crate::calls::objects::{config_map, fresh, labelled};
use k8s_api::core::v1::ConfigMap;
use k8s_api::error::ErrorKind;
use k8s_api::prelude::*;
use k8s_api::watch::Change;
use k8s_tests::cluster;
use k8s_tests::format::Format;

const FIRST_THREE: [&str; 3] = ["added a", "added b", "added c"];

/// Lists three objects in pages of two if it has to, and then follows one of each change.
async fn requests_of_a_watcher(client: Client, is_streaming: bool) -> Requests {
    let namespace = new_namespace(&client).await;
    let maps = client.api::<ConfigMap>().namespace(&namespace);
    for name in ["a", "b", "c"] {
        maps.create(&config_map(name, "1")).await.unwrap();
    }
    let (client, requests) = Requests::of(client);
    let mut watcher = client.api::<ConfigMap>().namespace(namespace).watcher();
    if !is_streaming {
        watcher = watcher.streaming_list(false);
    }
    let mut follower = follow(watcher.page_size(2).changes());
    assert_eq!(follower.sync().await, FIRST_THREE);

    let created = maps.create(&config_map("d", "1")).await.unwrap();
    let replaced = maps.replace(&config_map("a", "2")).await.unwrap();
    maps.delete("b").await.unwrap();
    assert!(matches!(follower.next().await, Change::Added(map) if map == created));
    assert!(matches!(follower.next().await, Change::Modified(map) if map == replaced));
    follower.expect("deleted b").await;
    assert!(follower.interruptions.is_empty());
    requests
}

#[tokio::test]
async fn a_streaming_list_and_its_watch_are_one_request() {
    for format in Format::BOTH {
        let client = format.client(uncached().await.config());
        let requests = requests_of_a_watcher(client, true).await;
        assert_eq!(requests.asked(), [StreamingList]);
    }
}

#[tokio::test]
async fn a_refused_streaming_list_falls_back_to_pages() {
    let own = cluster::start(&["--feature-gates=WatchList=false", "--watch-cache=false"]).await;
    for format in Format::BOTH {
        let requests = requests_of_a_watcher(format.client(own.config()), true).await;
        assert_eq!(
            requests.asked(),
            [StreamingList, FirstPage, NextPage, Watch]
        );
    }
}

#[tokio::test]
async fn pages_can_be_asked_for() {
    let requests = requests_of_a_watcher(uncached().await.client(), false).await;
    assert_eq!(requests.asked(), [FirstPage, NextPage, Watch]);
}

#[tokio::test]
async fn the_watch_cache_is_listed_in_whichever_way_its_etcd_allows() {
    let requests = requests_of_a_watcher(cluster::shared().await.client(), true).await;
    let asked = requests.asked();
    // An old etcd makes the server refuse with an event, after its 200.
    assert!(
        asked == [StreamingList] || asked == [StreamingList, FirstPage, NextPage, Watch],
        "{asked:?}"
    );
}

#[tokio::test]
async fn objects_may_be_dynamic_or_metadata_alone() {
    for is_streaming in [true, false] {
        let client = cluster::client(uncached().await.config());
        let namespace = new_namespace(&client).await;
        let maps = client.api::<ConfigMap>().namespace(&namespace);
        let listed = maps.create(&config_map("a", "1")).await.unwrap();

        let (client, requests) = Requests::of(client);
        let typed = client.api::<ConfigMap>().namespace(&namespace).watcher();
        let metadata = typed.streaming_list(is_streaming).metadata_only().cache();
        metadata.wait_until_synced(PATIENCE).await.unwrap();
        assert_eq!(metadata.list()[0].metadata(), listed.metadata());
        for request in requests.all() {
            let accept = request.header("accept").unwrap();
            assert!(accept.contains("as=PartialObjectMetadata"), "{accept}");
        }

        let dynamic = client
            .dynamic(&maps.resource())
            .namespace(&namespace)
            .watcher();
        let dynamic = dynamic.streaming_list(is_streaming).cache();
        dynamic.wait_until_synced(PATIENCE).await.unwrap();
        let object = k8s_api::json::to_value(&*dynamic.list()[0]).unwrap();
        assert_eq!(object["data"]["key"], "1");

        maps.create(&config_map("b", "2")).await.unwrap();
        maps.delete("a").await.unwrap();
        eventually(|| cached(&metadata), ["b"]).await;
        eventually(|| cached(&dynamic), ["b"]).await;
    }
}

#[tokio::test]
async fn an_object_that_leaves_a_selector_is_deleted() {
    for is_streaming in [true, false] {
        let maps = fresh::<ConfigMap>().await;
        for (name, app) in [("a", "web"), ("b", "db"), ("hidden", "web")] {
            maps.create(&labelled(name, app)).await.unwrap();
        }
        let watcher = || {
            let watcher = maps.watcher().streaming_list(is_streaming);
            let watcher = watcher.label_selector("app=web");
            watcher.field_selector("metadata.name!=hidden")
        };
        let (mut follower, cache) = (follow(watcher().changes()), watcher().cache());
        assert_eq!(follower.sync().await, ["added a"]);
        cache.wait_until_synced(PATIENCE).await.unwrap();

        maps.delete("hidden").await.unwrap();
        maps.replace(&labelled("a", "db")).await.unwrap();
        maps.replace(&labelled("b", "web")).await.unwrap();
        assert_eq!(follower.until("added b").await, ["deleted a"]);
        eventually(|| cached(&cache), ["b"]).await;
    }
}

#[tokio::test]
async fn a_selector_that_the_server_refuses_ends_the_watcher() {
    let maps = fresh::<ConfigMap>().await;
    for is_streaming in [true, false] {
        let watcher = || {
            let watcher = maps.watcher().streaming_list(is_streaming);
            watcher.field_selector("data.key=1")
        };
        let ending = watcher().changes().try_collect::<Vec<_>>();
        let ended = tokio::time::timeout(PATIENCE, ending).await.unwrap();
        let error = ended.unwrap_err();
        assert_eq!(error.kind(), ErrorKind::BadRequest);
        assert!(error.to_string().contains("data.key"), "{error}");

        let error = watcher().cache().wait_until_synced(PATIENCE).await;
        assert_eq!(error.unwrap_err().kind(), ErrorKind::BadRequest);
    }
}
