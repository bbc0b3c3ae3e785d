//! Reads that leave out all but the metadata.

use super::objects::{assert_fails, config_map, fresh, version};
use super::watch::next_event;
use super::widget::{widget, widgets};
use k8s_api::error::ErrorKind;
use k8s_api::meta::Namespaced;
use k8s_api::meta::v1::PartialObjectMetadata;
use k8s_api::prelude::*;
use k8s_api::watch::Event;
use k8s_tests::cluster;
use k8s_tests::format::Format;

/// Equality counts unknown fields, so a whole object in place of its metadata would fail.
async fn assert_reads_metadata<K: Resource<Scope = Namespaced>>(
    writer: Api<K>,
    named: fn(&str) -> K,
) {
    let first = writer.create(&named("a")).await.unwrap();
    let second = writer.create(&named("b")).await.unwrap();
    let expected = [&first, &second]
        .map(|object| PartialObjectMetadata::default().with_metadata(object.metadata().clone()));

    for format in Format::BOTH {
        let client = format.client(cluster::shared().await.config());
        let api = client.api::<K>().namespace(first.namespace().unwrap());
        assert_eq!(
            api.get("a").metadata_only().await.unwrap(),
            expected[0],
            "{format:?}"
        );
        assert_fails(
            api.get("missing").metadata_only().await,
            ErrorKind::NotFound,
        );

        let list = api.list().metadata_only();
        assert_eq!(list.clone().await.unwrap().items, expected, "{format:?}");
        let paged: Vec<_> = list.clone().limit(1).items().try_collect().await.unwrap();
        assert_eq!(paged, expected, "{format:?}");
        // In JSON its items are null.
        assert!(list.label_selector("absent").await.unwrap().is_empty());

        let watch = api.watch().resource_version(version(&first));
        let mut events = watch.metadata_only().await.unwrap();
        assert_eq!(
            next_event(&mut events).await,
            Event::Added(expected[1].clone()),
            "{format:?}"
        );
    }
}

#[tokio::test]
async fn a_built_in_kind_gives_its_metadata_in_both_formats() {
    assert_reads_metadata(fresh().await, |name| config_map(name, "1")).await;
}

#[tokio::test]
async fn a_custom_resource_gives_its_metadata_in_both_formats() {
    assert_reads_metadata(widgets().await.0, |name| widget(name, 1)).await;
}
