//! What brings a reconcile about, and how many run at once.

use super::*;
use k8s_api::ObjectKey;
use k8s_api::core::v1::{Namespace, Secret};
use k8s_api::meta::ApiResource;

#[tokio::test]
async fn changes_during_a_reconcile_bring_one_more_with_the_newest_state() {
    let maps = maps().await;
    set(&maps, "a", "0").await;
    let mut script = Script::start(maps.clone(), |it| it);
    let first = script.expect("a").await;
    for round in 1..=5 {
        cached(&script.cache, &set(&maps, "a", &round.to_string()).await).await;
    }
    script.expect_none().await;
    first.done();
    let second = script.expect("a").await;
    assert_eq!(value(&second.object), "5");
    second.done();
    maps.delete("a").await.unwrap();
    script.expect_none().await;
    assert_eq!(script.handle.counters().succeeded, 2);
}

#[tokio::test]
async fn no_more_run_at_once_than_the_concurrency() {
    let maps = maps().await;
    for name in ["a", "b", "c", "d"] {
        set(&maps, name, "").await;
    }
    let mut script = Script::start(maps, |it| it.concurrency(2));
    let (a, _b) = (script.expect("a").await, script.expect("b").await);
    script.expect_none().await;
    let counters = script.handle.counters();
    assert_eq!((counters.running, counters.queued), (2, 2));
    assert!(counters.longest_running >= Duration::from_millis(300));
    a.done();
    let _c = script.expect("c").await;
    script.expect_none().await;
}

#[tokio::test]
async fn a_requeue_waits_for_its_delay_unless_asked_sooner() {
    let maps = maps().await;
    let stored = set(&maps, "a", "").await;
    let mut script = Script::start(maps.clone(), |it| it);
    let delay = Duration::from_millis(400);
    let (call, began) = (script.expect("a").await, std::time::Instant::now());
    call.end(Ok(Action::requeue_after(delay)));
    script
        .expect("a")
        .await
        .end(Ok(Action::requeue_after(Duration::MAX)));
    assert!(began.elapsed() >= delay);
    script.expect_none().await;

    script.handle.reconcile(&stored.metadata);
    script
        .expect("a")
        .await
        .end(Ok(Action::requeue_after(100 * SOON)));
    eventually("the requeue", || script.handle.counters().delayed == 1).await;
    maps.delete("a").await.unwrap();
    eventually("its end", || script.handle.counters().delayed == 0).await;
    script.expect_none().await;
}

#[tokio::test]
async fn a_change_to_what_is_owned_reconciles_the_old_owner_and_the_new() {
    let maps = maps().await;
    let (a, b) = (set(&maps, "a", "").await, set(&maps, "b", "").await);
    let secrets = maps
        .client()
        .api::<Secret>()
        .namespace(a.namespace().unwrap());
    let secret = Secret::named("a").controlled_by(&a).unwrap();
    let secret = secrets.create(&secret).await.unwrap();
    let mut script = Script::start(maps, |it| it.owns(secrets.watcher().metadata_only()));
    script.expect("a").await.done();
    script.expect("b").await.done();
    // Its owner has the name of a ConfigMap, but is none.
    secrets
        .create(&Secret::named("other").owned_by(&secret).unwrap())
        .await
        .unwrap();
    script.expect_none().await;

    secrets
        .replace(&Secret::named("a").owned_by(&b).unwrap())
        .await
        .unwrap();
    script.expect("a").await.done();
    script.expect("b").await.done();
    secrets.delete("a").await.unwrap();
    script.expect("b").await.done();
}

#[tokio::test]
async fn a_dynamic_cluster_scoped_owner_is_found_from_inside_a_namespace() {
    let (client, name) = client_and_namespace().await;
    let owner = client.api::<Namespace>().get(&name).await.unwrap();
    let maps = client.api::<ConfigMap>().namespace(&name);
    let namespaces = client.dynamic(&ApiResource::of::<Namespace>()).watcher();
    let source = namespaces.field_selector(format!("metadata.name={name}"));
    let controller = Controller::new(source, (), async |_, ()| Ok::<_, Error>(Action::done()))
        .owns(maps.clone());
    let handle = controller.handle();
    let _run = JoinSet::from_iter([controller.run()]);
    eventually("the first reconcile", || handle.counters().succeeded == 1).await;
    maps.create(&map("a", "").controlled_by(&owner).unwrap())
        .await
        .unwrap();
    eventually("the second", || handle.counters().succeeded == 2).await;
}

#[tokio::test]
async fn a_watched_object_names_what_it_affects_and_a_panic_there_is_survived() {
    let maps = maps().await;
    let a = set(&maps, "a", "the-secret").await;
    let secrets = maps
        .client()
        .api::<Secret>()
        .namespace(a.namespace().unwrap());
    let mut script = Script::start(maps, |it| {
        let by_secret = it.cache().index(|map| [value(map).to_owned()]);
        it.watches(secrets.clone(), move |secret| {
            assert_ne!(secret.name(), "poison");
            by_secret
                .get(secret.name())
                .into_iter()
                .map(|map| ObjectKey::of(&*map))
        })
    });
    script.expect("a").await.done();
    for name in ["poison", "unrelated"] {
        secrets.create(&Secret::named(name)).await.unwrap();
    }
    script.expect_none().await;
    secrets.create(&Secret::named("the-secret")).await.unwrap();
    script.expect("a").await.done();
}

#[tokio::test]
async fn a_new_list_of_what_is_owned_reconciles_everything() {
    use k8s_api::json::json;
    use k8s_tests::mock::{Mock, Reply};
    let empty = Reply::json(
        200,
        &json!({"metadata": {"resourceVersion": "1"}, "items": []}),
    );
    let has_expired = Arc::new(std::sync::atomic::AtomicBool::new(false));
    let expiry = has_expired.clone();
    let mock = Mock::start(move |request| match request.parameter("watch") {
        None => empty.clone(),
        Some(_) if expiry.swap(false, std::sync::atomic::Ordering::SeqCst) => {
            Reply::failure(410, "Expired", "too old")
        }
        Some(_) => Reply::hang_up(),
    })
    .await;
    let maps = maps().await;
    set(&maps, "a", "").await;
    let pause = Duration::from_millis(20);
    let secrets = mock
        .client()
        .api::<Secret>()
        .watcher()
        .streaming_list(false)
        .backoff(pause, pause);
    let mut script = Script::start(maps, |it| it.owns(secrets));
    script.expect("a").await.done();
    script.expect_none().await;
    has_expired.store(true, std::sync::atomic::Ordering::SeqCst);
    script.expect("a").await.done();
}

#[tokio::test]
async fn a_filter_stops_changes_but_not_the_start_of_a_deletion() {
    let maps = maps().await;
    let mut held = map("a", "1");
    held.metadata.finalizers = Some(vec!["example.com/other".into()]);
    maps.create(&held).await.unwrap();
    let mut script = Script::start(maps.clone(), |it| {
        it.filter(|old, new| old.data != new.data)
    });
    script.expect("a").await.done();
    let labelled = maps.modify("a", |map| map.metadata.labels = Some([("x", "y")].into()));
    cached(&script.cache, &labelled.await.unwrap()).await;
    script.expect_none().await;
    maps.modify("a", |map| map.data = None).await.unwrap();
    script.expect("a").await.done();
    maps.delete("a").await.unwrap();
    assert!(
        script
            .expect("a")
            .await
            .object
            .metadata
            .deletion_timestamp
            .is_some()
    );
}
