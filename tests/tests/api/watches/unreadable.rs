//! Objects that do not fit their type, and events that do not end.

use super::follower::{Asked, PATIENCE, Requests, cached, eventually, follow};
use super::script;
use crate::calls::widget::{Widget, widgets};
use crate::responses::wire::{head, leases};
use futures_util::stream;
use k8s_api::DynamicObject;
use k8s_api::client::Body;
use k8s_api::deps::http::Response;
use k8s_api::error::ErrorKind;
use k8s_api::json::{Value, json};
use k8s_api::prelude::*;
use k8s_tests::cluster;
use k8s_tests::format::Format;
use k8s_tests::mock::Mock;

/// The same widgets: typed, with the requests for them, and loose enough to write anything.
async fn typed_and_loose() -> (Api<Widget>, Requests, Api<DynamicObject>) {
    let (widgets, namespace) = widgets().await;
    let admin = cluster::shared().await.client();
    let loose = admin.dynamic(&widgets.resource()).namespace(&namespace);
    let (client, requests) = Requests::of(admin);
    (client.api::<Widget>().namespace(namespace), requests, loose)
}

async fn put(loose: &Api<DynamicObject>, name: &str, parts: Value) {
    let mut widget = DynamicObject::new("example.com/v1", "Widget", name);
    widget.content_mut()["spec"] = json!({"replicas": 1, "parts": parts});
    loose.apply(&widget).await.unwrap();
}

fn names(errors: &[k8s_api::Error]) -> Vec<String> {
    let name = |error: &k8s_api::Error| error.object().unwrap().name.clone().unwrap();
    errors.iter().map(name).collect()
}

#[tokio::test]
async fn an_object_in_the_list_is_named_and_the_rest_flows() {
    for is_streaming in [true, false] {
        let (widgets, requests, loose) = typed_and_loose().await;
        for (name, parts) in [("a", json!([])), ("b", json!("many")), ("c", json!([]))] {
            put(&loose, name, parts).await;
        }
        let watcher = widgets.watcher().streaming_list(is_streaming);
        let mut follower = follow(watcher.clone().changes());
        assert_eq!(follower.sync().await, ["added a", "added c", "undecodable"]);
        assert_eq!(names(&follower.undecodable), ["b"]);
        let text = follower.undecodable[0].to_string();
        assert!(
            text.contains("spec.parts") && !text.contains("many"),
            "{text}"
        );
        assert!(requests.count(Asked::FirstPage) <= 1);

        let cache = watcher.cache();
        cache.wait_until_synced(PATIENCE).await.unwrap();
        assert_eq!(cached(&cache), ["a", "c"]);
        assert_eq!(names(&cache.undecodable()), ["b"]);

        put(&loose, "b", json!([])).await;
        follower.expect("added b").await;
        eventually(|| cached(&cache), ["a", "b", "c"]).await;
        assert!(cache.undecodable().is_empty());
    }
}

#[tokio::test]
async fn an_object_in_the_watch_is_named_and_its_deletion_applies() {
    let (widgets, _, loose) = typed_and_loose().await;
    put(&loose, "a", json!([])).await;
    let mut follower = follow(widgets.watcher().changes());
    let cache = widgets.watcher().cache();
    follower.sync().await;
    cache.wait_until_synced(PATIENCE).await.unwrap();

    put(&loose, "a", json!("many")).await;
    put(&loose, "b", json!([])).await;
    assert_eq!(follower.until("added b").await, ["undecodable"]);
    assert_eq!(names(&follower.undecodable), ["a"]);
    eventually(|| cached(&cache), ["a", "b"]).await;
    assert_eq!(names(&cache.undecodable()), ["a"]);

    loose.delete("a").await.unwrap();
    follower.expect("deleted a").await;
    eventually(|| cached(&cache), ["b"]).await;
    assert!(cache.undecodable().is_empty());
}

#[tokio::test(start_paused = true)]
async fn a_fault_in_the_metadata_is_no_deletion() {
    let deep = (0..300).fold(json!({}), |inner, _| json!({"f:x": inner}));
    // Keys are sorted, so these stand before the name, between it and the uid, and on the uid.
    let faults = [
        ("managedFields", json!([{"fieldsV1": deep}])),
        ("labels", json!(5)),
        ("ownerReferences", json!(5)),
        ("uid", json!(5)),
    ];
    for (member, value) in faults {
        let mut broken = script::map("a", 3);
        broken["metadata"][member] = value;
        let events = script::open([
            script::added("a", 1),
            script::end_of_list(2),
            json!({"type": "MODIFIED", "object": broken}),
            json!({"type": "MODIFIED", "object": script::map("a", 4)}),
            script::added("b", 5),
        ]);
        let (maps, _) = script::in_order([(Asked::StreamingList, events)]);
        let mut follower = follow(maps.watcher().changes());
        follower.sync().await;
        let seen = follower.until("added b").await;
        assert_eq!(seen, ["undecodable", "modified a"], "{member}");
        assert_eq!(names(&follower.undecodable), ["a"]);
    }
}

#[tokio::test]
async fn an_event_without_end_is_an_error_at_the_limit() {
    for format in Format::BOTH {
        let mock = Mock::start(move |request| match Asked::by(request) {
            Asked::Watch => head(format, 200).chunk([b'{'; 2000].to_vec()).stall(),
            _ => head(Format::Json, 200).chunk(r#"{"metadata": {"resourceVersion": "1"}}"#),
        })
        .await;
        let leases = leases(mock.config().with_object_size_limit(1000));
        let mut follower = follow(leases.watcher().streaming_list(false).changes());
        follower.sync().await;
        let error = follower.interruption().await;
        assert_eq!(error.kind(), ErrorKind::TooLarge);
        assert!(error.to_string().contains("limit of 1000 bytes"), "{error}");
        // Resuming would meet the same event.
        follower.sync().await;
    }
}

#[tokio::test(start_paused = true)]
async fn the_default_limit_stops_an_endless_line() {
    let (maps, _) = script::serve(|asked| match asked {
        Asked::Watch => {
            let piece = Ok(vec![b'{'; 1 << 20].into());
            Ok(Response::new(Body::from_stream(stream::repeat(piece))))
        }
        _ => script::closed([script::end_of_list(1)]),
    });
    let cache = maps.watcher().cache();
    let failure = || cache.error().map(|error| error.kind());
    eventually(failure, Some(ErrorKind::TooLarge)).await;
    let error = cache.error().unwrap().to_string();
    assert!(error.contains("limit of 67108864 bytes"), "{error}");
}
