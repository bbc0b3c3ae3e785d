//! Holding an object back until it has been cleaned up after.

use super::*;

const OURS: &str = "example.com/ours";
const OTHER: &str = "example.com/other";

fn with_finalizer(controller: Scripted) -> Scripted {
    controller.finalizer(OURS, |object, line| ask(object, line, true))
}

async fn create_held(maps: &Api<ConfigMap>) {
    let mut held = map("a", "");
    held.metadata.finalizers = Some(vec![OTHER.into()]);
    maps.create(&held).await.unwrap();
}

async fn finalizers(maps: &Api<ConfigMap>) -> Vec<String> {
    maps.get("a").await.unwrap().metadata.finalizers().to_vec()
}

#[tokio::test]
async fn an_object_stays_until_its_clean_up_is_done() {
    let maps = maps().await;
    create_held(&maps).await;
    let mut script = Script::start(maps.clone(), |it| with_finalizer(it).filter(|_, _| false));
    let first = script.expect("a").await;
    assert!(!first.is_clean_up);
    assert_eq!(first.object.metadata.finalizers(), [OTHER, OURS]);
    first.done();

    maps.delete("a").await.unwrap();
    for outcome in [
        Err("not yet"),
        Ok(Action::requeue_after(Duration::ZERO)),
        Ok(Action::done()),
    ] {
        let call = script.expect("a").await;
        assert!(call.is_clean_up);
        assert_eq!(finalizers(&maps).await, [OTHER, OURS]);
        call.end(outcome);
    }
    maps.wait_until("a", SOON, |map| map.metadata.finalizers() == [OTHER])
        .await
        .unwrap();
    script.expect_none().await;
}

#[tokio::test]
async fn the_finalizers_of_others_survive_a_transform_that_hides_them() {
    let maps = maps().await;
    create_held(&maps).await;
    let source = maps
        .watcher()
        .transform(|map| map.metadata.finalizers = None);
    let mut script = Script::start(source, with_finalizer);
    script.expect("a").await.done();
    assert_eq!(finalizers(&maps).await, [OTHER, OURS]);
}

#[tokio::test]
async fn a_clean_up_does_not_release_a_new_object_of_the_same_name() {
    let maps = maps().await;
    set(&maps, "a", "old").await;
    let mut script = Script::start(maps.clone(), with_finalizer);
    script.expect("a").await.done();
    maps.delete("a").await.unwrap();
    let clean_up = script.expect("a").await;

    maps.modify("a", |map| map.metadata.finalizers = None)
        .await
        .unwrap();
    let mut successor = map("a", "new");
    successor.metadata.finalizers = Some(vec![OURS.into()]);
    let successor = maps.create(&successor).await.unwrap();
    cached(&script.cache, &successor).await;
    clean_up.done();
    assert!(!script.expect("a").await.is_clean_up);
    assert_eq!(maps.get("a").await.unwrap(), successor);
}

#[tokio::test]
async fn an_object_that_was_deleted_before_it_was_ever_seen_is_left_alone() {
    let maps = maps().await;
    create_held(&maps).await;
    maps.delete("a").await.unwrap();
    let mut script = Script::start(maps.clone(), with_finalizer);
    eventually("a look at it", || script.handle.counters().succeeded == 1).await;
    script.expect_none().await;
    assert_eq!(finalizers(&maps).await, [OTHER]);
}

#[tokio::test]
async fn an_object_that_does_not_decode_fails_by_name_until_it_is_mended() {
    for is_before_the_start in [true, false] {
        let maps = maps().await;
        let mut held = map("a", if is_before_the_start { "bad" } else { "good" });
        held.metadata.finalizers = Some(vec![OURS.into()]);
        maps.create(&held).await.unwrap();
        let source = (maps.watcher()).transform(|map| assert_eq!(value(map), "good"));
        let (tell, mut failed) = mpsc::unbounded_channel();
        let mut script = Script::start(source, |controller| {
            with_finalizer(controller)
                .backoff(SOON * 9, SOON * 9)
                .filter(|_, _| false)
                .on_error(move |key, _| drop(tell.send(key.name().to_owned())))
        });
        let change = |value| {
            maps.patch(
                "a",
                Patch::merge(k8s_api::json::json!({"data": {"value": value}})),
            )
        };
        if is_before_the_start {
            maps.delete("a").await.unwrap();
        } else {
            script.expect("a").await.done();
            change("bad").await.unwrap();
        }
        assert_eq!(timeout(SOON, failed.recv()).await.unwrap().unwrap(), "a");
        eventually("the count", || script.handle.counters().failing == 1).await;

        change("good").await.unwrap();
        let call = script.expect("a").await;
        assert_eq!(call.is_clean_up, is_before_the_start);
        call.done();
        eventually("the end of it", || script.handle.counters().failing == 0).await;
    }
}

#[tokio::test]
async fn an_object_that_has_stopped_decoding_is_still_cleaned_up_after() {
    let maps = maps().await;
    set(&maps, "a", "good").await;
    let source = (maps.watcher()).transform(|map| assert_eq!(value(map), "good"));
    let mut script = Script::start(source, with_finalizer);
    script.expect("a").await.done();
    set(&maps, "a", "bad").await;
    maps.delete("a").await.unwrap();

    let call = script.expect("a").await;
    assert!(call.is_clean_up);
    assert_eq!(value(&call.object), "good");
    assert_eq!(script.cache.undecodable().len(), 1);
    call.done();
    maps.wait_until_deleted("a", SOON).await.unwrap();
}
