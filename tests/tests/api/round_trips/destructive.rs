//! Calls that would destroy what their caller did not name are refused, or made safe.

use super::probe::{Probe, ProbeSpec, ProbeStatus, Probes, label};
use crate::calls::objects::{assert_fails, fresh, pod};
use k8s_api::DynamicObject;
use k8s_api::core::v1::{ConfigMap, Pod};
use k8s_api::error::ErrorKind::InvalidRequest;
use k8s_api::json::{self, Value, json};
use k8s_api::meta::{ApiResource, Namespaced};
use k8s_api::prelude::*;
use k8s_api::watch::{Change, Watcher};

/// The only object, as this watcher gives it, with a new label.
async fn labelled<K: Resource>(watcher: Watcher<K>) -> K {
    let mut changes = watcher.changes();
    loop {
        if let Some(Change::Added(mut object)) = changes.try_next().await.unwrap() {
            label(&mut object, "yes");
            return object;
        }
    }
}

fn dynamic<K: Resource<Scope = Namespaced>>(api: &Api<K>, object: &K) -> Api<DynamicObject> {
    (api.client().dynamic(&ApiResource::of::<K>())).namespace_of(object)
}

async fn one_map() -> (Api<ConfigMap>, ConfigMap) {
    let maps = fresh::<ConfigMap>().await;
    let map = ConfigMap::named("a").with_data([("mode", "fast")]);
    let stored = maps.apply(&map).field_manager("owner").await.unwrap();
    (maps, stored)
}

#[tokio::test]
async fn no_write_stores_what_a_transform_did() {
    let (maps, stored) = one_map().await;
    let mut slim = labelled(maps.watcher().transform(|map| map.data = None)).await;
    slim.drop_unknown_fields();
    let untyped = dynamic(&maps, &stored);
    let clear = |map: &mut DynamicObject| map.content_mut()["data"] = Value::Null;
    let slim_untyped = labelled(untyped.watcher().transform(clear)).await;
    let handle = maps.client().core_v1();
    let by_handle = handle.replace_namespaced_config_map(stored.namespace().unwrap(), "a", &slim);

    for outcome in [
        maps.replace(&slim).await.map(drop),
        by_handle.await.map(drop).map_err(Into::into),
        untyped.replace(&slim_untyped).await.map(drop),
        untyped
            .replace(&DynamicObject::from_typed(&slim).unwrap())
            .await
            .map(drop),
        maps.replace(&slim_untyped.to_typed().unwrap())
            .await
            .map(drop),
        maps.modify("a", |map| map.clone_from(&slim))
            .await
            .map(drop),
        maps.apply(&slim).field_manager("owner").await.map(drop),
        maps.apply(&slim).force().await.map(drop),
    ] {
        let error = assert_fails(outcome, InvalidRequest);
        assert!(error.to_string().contains("transform"), "{error}");
    }
    assert_eq!(maps.get("a").await.unwrap(), stored);

    // This manager owns nothing that it could remove.
    let applied = maps.apply(&slim).await.unwrap();
    assert_eq!(
        (applied.metadata.labels().len(), applied.data),
        (1, stored.data)
    );
}

#[tokio::test]
async fn a_transform_that_drops_only_managed_fields_is_harmless() {
    let (maps, stored) = one_map().await;
    for watcher in [
        maps.watcher().without_managed_fields(),
        maps.watcher()
            .transform(|map| map.metadata.managed_fields = None),
        maps.watcher()
            .transform(|map| map.metadata.managed_fields_mut().clear()),
        maps.watcher().transform(|map| map.binary_data = None),
    ] {
        let replaced = maps.replace(&labelled(watcher).await).await.unwrap();
        assert_eq!(replaced.data, stored.data);
        assert!(
            replaced
                .metadata
                .managed_fields()
                .contains(&stored.metadata.managed_fields()[0])
        );
    }
}

#[tokio::test]
async fn a_status_can_be_replaced_unless_the_transform_reached_what_that_stores() {
    let probes = Probes::new().await;
    probes.store("a", &json!({"flag": true})).await.unwrap();
    let slim = probes.api.watcher().transform(|probe| {
        probe.spec.flag = None;
        probe.metadata.creation_timestamp = None;
    });
    let reported = labelled(slim)
        .await
        .with_status(ProbeStatus::default().with_note("seen"));
    let replaced = probes.api.status().replace(&reported).await.unwrap();
    assert_eq!(replaced.spec.flag, Some(true));

    let slim = probes
        .api
        .watcher()
        .transform(|probe| probe.status_mut().note = None);
    assert_fails(
        probes.api.status().replace(&labelled(slim).await).await,
        InvalidRequest,
    );

    let (pods, mut annotated) = (fresh::<Pod>().await, pod("a"));
    annotated.metadata.annotations_mut().insert("a", "b");
    pods.create(&annotated).await.unwrap();
    let slim = pods
        .watcher()
        .transform(|pod| pod.metadata.annotations = None);
    assert_fails(
        pods.status().replace(&labelled(slim).await).await,
        InvalidRequest,
    );
}

#[tokio::test]
async fn content_that_would_be_ignored_is_refused() {
    let (maps, stored) = one_map().await;
    let untyped = dynamic(&maps, &stored);
    let mut object = untyped.get("a").await.unwrap();
    let relabel = |object: &mut DynamicObject| {
        object.content_mut()["metadata"] = json!({"labels": {"a": "b"}});
    };
    relabel(&mut object);
    for outcome in [
        untyped.replace(&object).await,
        untyped.apply(&object).await,
        untyped.apply_metadata(&object).await,
        untyped.patch("a", Patch::merge(&object)).await,
        untyped.modify("a", relabel).await,
    ] {
        let error = assert_fails(outcome, InvalidRequest);
        assert!(error.to_string().contains("`metadata_mut()`"), "{error}");
    }
    assert!(json::to_string(&object).is_err());
    let no_object = untyped.modify("a", |object| *object.content_mut() = json!([]));
    assert_fails(no_object.await, InvalidRequest);
    assert_eq!(maps.get("a").await.unwrap(), stored);
}

#[tokio::test]
async fn a_delete_by_a_selector_that_the_server_ignores_deletes_nothing() {
    let maps = fresh::<ConfigMap>().await;
    for number in 0..12 {
        maps.create(&ConfigMap::named(format!("m{number}")))
            .await
            .unwrap();
    }
    let narrow = "shardRange(object.metadata.uid, '0x0000000000000000', '0x0000000000000001')";
    for call in [
        maps.delete_collection().shard_selector(narrow),
        maps.delete_collection()
            .shard_selector(narrow)
            .grace_period_seconds(0),
        maps.delete_collection().query("shardSelector", narrow),
        maps.delete_collection().shard_selector(" "),
        maps.delete_collection().query("labelSelector", ""),
    ] {
        assert_fails(call.await, InvalidRequest);
    }
    assert_eq!(maps.list().await.unwrap().len(), 12);
}

#[tokio::test]
async fn applying_metadata_or_a_status_leaves_the_spec_alone() {
    let probes = Probes::new().await;
    let five = Probe::named("a").with_spec(ProbeSpec::default().with_replicas(5));
    probes.api.apply(&five).await.unwrap();
    let before = probes.stored("a").await;

    let mut part = Probe::named("a").with_status(ProbeStatus::default().with_note("seen"));
    label(&mut part, "yes");
    let status = probes.api.status().apply(&part).force();
    let sent: Value = json::from_slice(status.to_request().unwrap().body()).unwrap();
    assert_eq!(
        (sent.get("spec"), &sent["metadata"]),
        (None, &json!({"name": "a"}))
    );
    status.await.unwrap();
    let applied = probes.api.apply_metadata(&part).force().await.unwrap();
    assert_eq!(
        (applied.metadata.labels(), &applied.status),
        (part.metadata.labels(), &part.status)
    );
    probes.assert_untouched(&before).await;

    // Neither apply removes the other's fields.
    assert_eq!(
        probes
            .api
            .apply(&five)
            .await
            .unwrap()
            .metadata
            .labels()
            .len(),
        1
    );
    let bare = probes.api.apply_metadata(&Probe::named("a")).await.unwrap();
    assert_eq!((bare.metadata.labels, bare.spec.replicas), (None, 5));
}
