//! Terminal errors, the hooks for failures, filters on related objects, and the order of the queue.

use super::*;
use k8s_api::controller::{Terminal, annotations_changed, generation_changed, labels_changed};
use k8s_api::core::v1::Secret;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

#[tokio::test]
async fn a_terminal_error_is_noted_on_the_object_and_lasts_until_it_changes() {
    let maps = maps().await;
    set(&maps, "a", "many").await;
    let calls = Arc::new(AtomicUsize::new(0));
    let counted = calls.clone();
    let reconcile = move |map: Arc<ConfigMap>, _| {
        counted.fetch_add(1, SeqCst);
        async move {
            assert_ne!(value(&map), "panic", "as asked");
            value(&map).parse::<u8>().map_err(Terminal::new)?;
            Ok::<_, Error>(Action::done())
        }
    };
    let controller = Controller::new(maps.clone(), maps.clone(), reconcile)
        .backoff(Duration::ZERO, Duration::ZERO);
    let controller = controller.after_failure(async |map, error, maps: Api<ConfigMap>| {
        let note = Patch::merge(k8s_api::json::json!({"data": {"error": error.to_string()}}));
        maps.patch(map.name(), note).await.map(drop)
    });
    let handle = controller.handle();
    let _run = JoinSet::from_iter([controller.run()]);
    let noted = |text: &'static str| {
        maps.wait_until("a", SOON, move |map| {
            map.data().get("error").is_some_and(|it| it.contains(text))
        })
    };

    noted("invalid digit").await.unwrap();
    sleep(Duration::from_millis(500)).await;
    assert_eq!((calls.load(SeqCst), handle.counters().failing), (1, 1));
    set(&maps, "a", "panic").await;
    noted("the reconcile panicked").await.unwrap();
    set(&maps, "a", "1").await;
    eventually("it is mended", || handle.counters().failing == 0).await;
}

#[tokio::test]
async fn an_object_that_does_not_decode_is_given_to_its_hook() {
    #[resource(api = "v1", kind = "ConfigMap", plural = "configmaps", namespaced)]
    struct Numbers {
        metadata: ObjectMeta,
        data: Option<k8s_api::Map<i32>>,
    }
    let maps = maps().await;
    let stored = set(&maps, "a", "text").await;
    let (tell, mut told) = mpsc::unbounded_channel();
    let source = maps.client().api::<Numbers>().namespace_of(&stored);
    let controller = Controller::new(source, tell, async |_, _| Ok::<_, Error>(Action::done()))
        .on_undecodable(async |object, error, tell| {
            tell.send((object, error.to_string()))
                .map_err(|_| "unheard")
        });
    let _run = JoinSet::from_iter([controller.run()]);
    let (object, error) = timeout(SOON, told.recv()).await.unwrap().unwrap();
    assert_eq!(
        (object.kind(), &object.metadata().uid),
        ("ConfigMap", &stored.metadata.uid)
    );
    assert!(error.contains("data.value"), "{error}");
}

#[tokio::test]
async fn a_filter_on_what_is_owned_passes_only_what_matters() {
    let maps = maps().await;
    let owner = set(&maps, "a", "").await;
    let secrets = maps.client().api::<Secret>().namespace_of(&owner);
    let mut script = Script::start(maps, |it| it.owns_if(secrets.clone(), labels_changed));
    script.expect("a").await.done();

    secrets
        .create(&Secret::named("b").controlled_by(&owner).unwrap())
        .await
        .unwrap();
    script.expect("a").await.done();
    let annotated = secrets
        .modify("b", |it| {
            drop(it.metadata.annotations_mut().insert("a", "b"))
        })
        .await
        .unwrap();
    script.expect_none().await;
    let labelled = secrets
        .modify("b", |it| drop(it.metadata.labels_mut().insert("a", "b")))
        .await
        .unwrap();
    script.expect("a").await.done();
    secrets
        .modify("b", |it| it.metadata.owner_references = None)
        .await
        .unwrap();
    script.expect("a").await.done();

    assert!(
        !annotations_changed(&annotated, &labelled)
            && annotations_changed(&Secret::default(), &labelled)
    );
    assert!(
        generation_changed(&annotated, &labelled),
        "a Secret has no generation"
    );
    let at = |generation| {
        Secret::default().with_metadata(ObjectMeta::default().with_generation(generation))
    };
    assert!(generation_changed(&at(1), &at(2)) && !generation_changed(&at(2), &at(2)));
}

#[tokio::test]
async fn an_edit_goes_before_the_first_list() {
    let maps = maps().await;
    for name in ["a", "b", "c", "d"] {
        set(&maps, name, "").await;
    }
    let mut script = Script::start(maps.clone(), |it| it.concurrency(1));
    let first = script.expect("a").await;
    cached(&script.cache, &set(&maps, "d", "edited").await).await;
    let by_value = script.cache.index(|map| [value(map).to_owned()]);
    assert_eq!(
        Vec::from_iter(by_value.keys("").iter().map(|key| key.name())),
        ["a", "b", "c"]
    );
    sleep(Duration::from_millis(50)).await;
    first.done();
    for name in ["d", "b", "c"] {
        script.expect(name).await.done();
    }
    script.expect_none().await;
}

#[tokio::test]
async fn a_terminal_clean_up_does_not_end_anothers_retries() {
    let maps = maps().await;
    set(&maps, "a", "").await;
    let never = async |_, _| Err::<Action, _>(Terminal::new("never"));
    let mut script = Script::start(maps.clone(), |it| {
        (it.finalizer("acme.io/terminal", never))
            .finalizer("acme.io/flaky", |map, line| ask(map, line, true))
    });
    script.expect("a").await.done();
    maps.delete("a").await.unwrap();
    for outcome in [Err("not yet"), Err("not yet"), Ok(Action::done())] {
        let mut call = script.next().await;
        while !call.is_clean_up {
            call.done();
            call = script.next().await;
        }
        call.end(outcome);
    }
    let has_one_left = |map: &ConfigMap| map.metadata.finalizers() == ["acme.io/terminal"];
    maps.wait_until("a", SOON, has_one_left).await.unwrap();
}

#[tokio::test]
async fn a_task_does_not_go_on_to_the_next_object_after_a_shutdown() {
    let maps = maps().await;
    for name in ["a", "b"] {
        set(&maps, name, "").await;
    }
    let mut script = Script::start(maps, |it| it.concurrency(1));
    let first = script.expect("a").await;
    // In this order the task runs before the controller does.
    first.done();
    script.stop = None;
    script.outcome().await.unwrap();
    assert!(script.calls.try_recv().is_err());
}
