//! Reading a cache: lookups, indexes, transforms and its lifetime.

use super::*;
use k8s_api::ObjectKey;
use k8s_api::core::v1::Pod;
use k8s_api::error::ErrorKind;
use k8s_api::json::{Value, json};
use k8s_api::watch::Update;
use k8s_tests::mock::{Mock, Reply};

#[tokio::test]
async fn objects_are_found_by_name_namespace_owner_and_function() {
    let (here, there) = (maps().await, maps().await);
    let parent = here.create(&map("parent", "red")).await.unwrap();
    let namespace = parent.namespace().unwrap();
    let child = map("child", "red").owned_by(&parent).unwrap();
    here.create(&child).await.unwrap();
    set(&there, "stranger", namespace).await;

    let cache = here.client().api::<ConfigMap>().watcher().cache();
    assert!(!cache.is_synced() && cache.is_empty());
    let by_value = cache.index(|map| [value(map).to_owned()]);
    cache.wait_until_synced(SOON).await.unwrap();
    assert_eq!(*cache.get((namespace, "parent")).unwrap(), parent);
    assert_eq!(
        cache.get(ObjectKey::cluster_scoped(&format!("{namespace}parent"))),
        None
    );
    assert_eq!(names(cache.in_namespace(namespace)), ["child", "parent"]);
    assert!(
        cache
            .in_namespace(&namespace[..namespace.len() - 1])
            .is_empty()
    );
    assert_eq!(names(cache.dependents_of(&parent)), ["child"]);
    assert_eq!(names(by_value.get(namespace)), ["stranger"]);

    let orphan = here.replace(&map("child", namespace)).await.unwrap();
    there.delete("stranger").await.unwrap();
    cached(&cache, &set(&here, "marker", "").await).await;
    assert!(cache.dependents_of(&parent).is_empty());
    assert_eq!(by_value.get(namespace), [Arc::new(orphan)]);
}

#[tokio::test]
async fn a_transform_changes_what_is_kept_but_not_which_object_it_is() {
    let maps = maps().await;
    let stored = set(&maps, "a", "1").await;
    assert!(stored.metadata.managed_fields.is_some());
    let watcher = maps.watcher().without_managed_fields();
    let cache = watcher
        .transform(|map| (map.data, map.metadata.name) = (None, None))
        .cache();
    cache.wait_until_synced(SOON).await.unwrap();
    let kept = cache.get(&stored.metadata).unwrap();
    assert_eq!(
        (kept.name(), &kept.data, &kept.metadata.managed_fields),
        ("a", &None, &None)
    );
}

#[tokio::test]
async fn a_panic_in_a_transform_or_an_index_costs_one_object() {
    let maps = maps().await;
    let cache = maps
        .watcher()
        .transform(|map| assert_ne!(value(map), "bad"))
        .cache();
    let lengths = cache.index(|map| [6 / value(map).len()]);
    cache.wait_until_synced(SOON).await.unwrap();
    set(&maps, "refused", "bad").await;
    set(&maps, "unfiled", "").await;
    cached(&cache, &set(&maps, "fine", "ab").await).await;

    assert_eq!(names(cache.list()), ["fine", "unfiled"]);
    assert_eq!(names(lengths.get(&3)), ["fine"]);
    let [error] = &cache.undecodable()[..] else {
        panic!("{:?}", cache.undecodable())
    };
    assert_eq!(error.kind(), ErrorKind::Panicked);
    assert_eq!(error.object().unwrap().name.as_deref(), Some("refused"));
    cached(&cache, &set(&maps, "refused", "ok").await).await;
    assert!(cache.undecodable().is_empty());
}

fn page(version: u32, names: &[&str], token: &str) -> Reply {
    let item =
        |name: &&str| json!({"metadata": {"name": name, "uid": name, "resourceVersion": "1"}});
    let items: Value = names.iter().map(item).collect();
    Reply::json(
        200,
        &json!({"metadata": {"resourceVersion": version.to_string(), "continue": token}, "items": items}),
    )
}

#[tokio::test]
async fn a_new_list_takes_effect_at_once_and_keeps_what_did_not_change() {
    let pause = Duration::from_millis(300);
    let mock = Mock::replying([
        page(1, &["gone", "kept"], ""),
        Reply::failure(410, "Expired", "too old").after(pause),
        page(2, &["first", "kept"], "more"),
        page(2, &["last"], "").after(pause),
        Reply::status(200).stall(),
    ])
    .await;
    let cache = mock
        .client()
        .api::<ConfigMap>()
        .watcher()
        .streaming_list(false)
        .cache();
    let mut updates = cache.subscribe();
    cache.wait_until_synced(SOON).await.unwrap();
    let kept = cache.get(("", "kept")).unwrap();
    eventually("the second list", || {
        let names = names(cache.list());
        assert!(
            names == ["gone", "kept"] || names == ["first", "kept", "last"],
            "{names:?}"
        );
        names.len() == 3
    })
    .await;
    assert!(Arc::ptr_eq(&kept, &cache.get(("", "kept")).unwrap()));

    let mut told = Vec::new();
    while let Some(update) = updates.next().await.filter(|update| *update != Update::Gap) {
        told.push(subscriptions::describe(&update));
    }
    assert_eq!(told, ["+gone=", "+kept=", "+first=", "-gone=", "+last="]);
}

#[tokio::test]
async fn readers_share_one_watch_which_ends_with_the_last() {
    let mock = Mock::start(|request| match request.parameter("watch") {
        None => page(1, &["a"], ""),
        Some(_) => Reply::hang_up(),
    })
    .await;
    let pause = Duration::from_millis(10);
    let cache = mock
        .client()
        .api::<ConfigMap>()
        .watcher()
        .streaming_list(false)
        .backoff(pause, pause)
        .cache();
    let mut scripts = [
        Script::start(&cache, |it| it),
        Script::start(&cache, |it| it),
    ];
    for script in &mut scripts {
        script.expect("a").await.done();
    }
    let lists = mock
        .take_requests()
        .into_iter()
        .filter(|request| request.parameter("watch").is_none());
    assert_eq!(lists.count(), 1);

    let handles = scripts.each_ref().map(|script| script.handle.clone());
    drop((scripts, cache));
    sleep(20 * pause).await;
    mock.take_requests();
    sleep(20 * pause).await;
    assert!(mock.take_requests().is_empty());
    assert!(!handles.iter().any(ControllerHandle::is_ready));
}

#[tokio::test]
async fn a_cache_that_cannot_run_says_so() {
    let maps = maps().await;
    let outside =
        std::thread::scope(|scope| scope.spawn(|| maps.watcher().cache()).join().unwrap());
    let error = outside.wait_until_synced(SOON).await.unwrap_err();
    assert!(error.to_string().contains("tokio runtime"), "{error}");
    assert_eq!(outside.subscribe().next().await, None);

    let malformed = maps.watcher().label_selector("a in b").cache();
    let error = malformed.wait_until_synced(SOON).await.unwrap_err();
    assert_eq!(error.kind(), ErrorKind::BadRequest, "{error}");
}

#[tokio::test]
async fn using_a_replaced_object_again_changes_neither_the_next_nor_one_that_is_held() {
    let (client, namespace) = client_and_namespace().await;
    let api = client.api::<Pod>().namespace(&namespace);
    let cache = api.watcher().cache();
    let make_pods = concat!(env!("CARGO_MANIFEST_DIR"), "/make-pods");
    let mut pods = k8s_tests::pods::make(make_pods.as_ref(), 12, None);
    let bare = json!({"spec": {"containers": [{"name": "a", "image": "a"}]}});
    for (position, pod) in pods.iter_mut().enumerate() {
        if position % 3 == 0 {
            *pod = k8s_api::json::from_value(bare.clone()).unwrap();
        }
        pod.metadata.name = Some(format!("pod-{position}"));
        pod.metadata.namespace = None;
        *pod = api.create(pod).await.unwrap();
        cached(&cache, pod).await;
    }

    let mut held = Vec::new();
    for (round, pod) in pods.iter().cycle().take(36).enumerate() {
        if round % 7 == 0 {
            let object = cache.get(&pod.metadata).unwrap();
            held.push((Pod::clone(&object), object));
        }
        let patch = json!({"metadata": {"labels": {"round": round.to_string()}}});
        let stored = api.patch(pod.name(), Patch::merge(&patch)).await.unwrap();
        cached(&cache, &stored).await;
        assert_eq!(*cache.get(&pod.metadata).unwrap(), stored);
    }
    for (copy, object) in held {
        assert_eq!(*object, copy);
    }
}
