//! A server that has fields which these bindings lack, in places where no real one has them yet.

use crate::responses::wire::{added, event, framed, head, whole};
use k8s_api::core::v1::{ConfigMap, Pod};
use k8s_api::prelude::*;
use k8s_api::{Map, json};
use k8s_tests::format::Format::Protobuf;
use k8s_tests::mock::Mock;
use std::time::Duration;

#[resource(api = "v1", kind = "Pod")]
struct NewPod {
    #[k8s(tag = 1)]
    metadata: Option<NewMetadata>,
    #[k8s(tag = 99)]
    future: Option<String>,
}

#[resource]
struct NewMetadata {
    #[k8s(tag = 1)]
    name: Option<String>,
    #[k8s(tag = 12)]
    annotations: Option<Map<String>>,
    #[k8s(tag = 13)]
    owner_references: Option<Vec<NewPart>>,
    #[k8s(tag = 99)]
    future: Option<String>,
}

#[resource]
struct NewPart {
    #[k8s(tag = 99)]
    future: Option<String>,
}

#[resource(api = "v1", kind = "PodList")]
struct NewList {
    #[k8s(tag = 1)]
    metadata: Option<NewPart>,
    #[k8s(tag = 2)]
    items: Option<Vec<NewPod>>,
    #[k8s(tag = 99)]
    future: Option<String>,
}

#[resource(view = Pod)]
struct Named {
    metadata: ObjectMeta,
}

#[tokio::test]
async fn no_unknown_field_sends_a_view_back_to_json() {
    let part = NewPart::default().with_future("x");
    let metadata = NewMetadata::default()
        .with_name("a")
        .with_future("x")
        .with_owner_references([part.clone()]);
    let pod = NewPod::default()
        .with_metadata(metadata.clone())
        .with_future("x");
    let list = NewList::default()
        .with_metadata(part)
        .with_items([pod.clone()])
        .with_future("x");
    let end = NewPod::default()
        .with_metadata(metadata.with_annotations([("k8s.io/initial-events-end", "true")]));
    let events = [
        added(Protobuf, &pod),
        framed(Protobuf, &event(Protobuf, "BOOKMARK", &end)),
    ];
    let mock = Mock::replying([
        whole(Protobuf, &pod.to_protobuf().unwrap()),
        whole(Protobuf, &list.to_protobuf().unwrap()),
        head(Protobuf, 200).chunk(events.concat()).stall(),
    ])
    .await;

    let api = mock.client().api::<Named>().namespace("ns");
    let got = api.get("a").await.unwrap();
    let expected = json::json!({"name": "a", "ownerReferences": [{}]});
    assert_eq!(json::to_value(&got.metadata).unwrap(), expected);
    assert_eq!(api.list().await.unwrap().items, std::slice::from_ref(&got));
    let cache = api.watcher().cache();
    cache
        .wait_until_synced(Duration::from_secs(30))
        .await
        .unwrap();
    assert_eq!(*cache.list()[0], got);

    let requests = mock.take_requests();
    assert_eq!(requests.len(), 3);
    for request in requests {
        assert!(request.header("accept").unwrap().contains("protobuf"));
    }
    assert_eq!(
        Named::from_protobuf(&pod.to_protobuf().unwrap()).unwrap(),
        got
    );
    let other_kind = ConfigMap::named("a").to_protobuf().unwrap();
    assert!(Named::from_protobuf(&other_kind).is_err());
}
