//! A watcher of several namespaces.

use super::*;
use crate::operators::assert_fails;
use k8s_api::core::v1::Node;
use k8s_api::{ErrorKind, watch::Change};
use k8s_tests::lag::{Lag, Watches};

#[tokio::test]
async fn their_changes_are_one_stream() {
    let mut all = Vec::new();
    for name in ["a", "b", "elsewhere"] {
        let maps = maps().await;
        all.push((set(&maps, name, "").await, maps));
    }
    let (lag, client) = Lag::of("configmaps", all[0].1.client());
    let names = [1, 0, 1].map(|at| all[at].0.namespace().unwrap());
    let mut changes = client
        .api::<ConfigMap>()
        .watcher()
        .namespaces(names)
        .changes();
    let mut next = async || match timeout(SOON, changes.try_next())
        .await
        .unwrap()
        .unwrap()
        .unwrap()
    {
        Change::Added(map) | Change::Modified(map) => map.name().to_owned(),
        Change::Interrupted(_) => "Interrupted".to_owned(),
        other => format!("{other:?}"),
    };

    let mut first = [next().await, next().await, next().await, next().await];
    first[1..3].sort();
    assert_eq!(first, ["Syncing", "a", "b", "Synced"]);
    for (map, maps) in all.iter().rev() {
        set(maps, map.name(), "changed").await;
        if map.name() != "elsewhere" {
            assert_eq!(next().await, map.name());
        }
    }
    lag.set(Watches::Down);
    assert_eq!([next().await, next().await], ["Interrupted"; 2]);
    lag.set(Watches::Prompt);
    while next().await != "Resumed" {}
    set(&all[0].1, "a", "again").await;
    assert_eq!(next().await, "a");
}

#[tokio::test]
async fn a_list_that_cannot_be_meant_is_refused() {
    let maps = maps().await;
    let client = maps.client();
    let none = client.api::<ConfigMap>().watcher().namespaces([""; 0]);
    assert_fails(
        none.cache().wait_until_synced(SOON).await,
        ErrorKind::InvalidRequest,
        "is empty",
    );
    let blank = client.api::<ConfigMap>().watcher().namespaces(["a", ""]);
    assert_fails(
        blank.cache().wait_until_synced(SOON).await,
        ErrorKind::InvalidRequest,
        "namespace",
    );
    let twice = maps.watcher().namespaces(["a"]).cache();
    assert_fails(
        twice.wait_until_synced(SOON).await,
        ErrorKind::InvalidRequest,
        "spans all",
    );
    let nodes = client.api::<Node>().watcher().namespaces(["a"]).cache();
    assert_fails(
        nodes.wait_until_synced(SOON).await,
        ErrorKind::InvalidRequest,
        "namespaced",
    );
}

#[tokio::test]
async fn an_outage_in_one_holds_up_no_object_of_another() {
    let (working, broken) = (maps().await, maps().await);
    let objects = [
        set(&working, "a", "").await,
        set(&broken, "b", "done").await,
    ];
    let names = objects.map(|it| &*it.namespace().unwrap().to_owned().leak());
    let (lag, client) = Lag::of(names[1], working.client());
    let step = async |map: Arc<ConfigMap>, maps: Api<ConfigMap>| {
        if let Ok(count @ 1..) = value(&map).parse::<u8>() {
            set(&maps, map.name(), &(count - 1).to_string()).await;
        }
        Ok::<_, Error>(Action::done())
    };
    let source = client.api::<ConfigMap>().watcher().namespaces(names);
    let controller = Controller::new(source, working.clone(), step);
    let cache = controller.cache().clone();
    let _run = JoinSet::from_iter([controller.run()]);
    cache.wait_until_synced(SOON).await.unwrap();
    lag.set(Watches::Down);
    eventually("one is down", || cache.error().is_some()).await;
    set(&working, "a", "5").await;
    working
        .wait_until("a", SOON, |map| value(map) == "0")
        .await
        .unwrap();
}
