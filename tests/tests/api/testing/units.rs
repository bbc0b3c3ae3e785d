//! A reconciler, called with no server.

use k8s_api::controller::Recorder;
use k8s_api::core::v1::{Node, Pod};
use k8s_api::watch::Cache;
use k8s_api::{Error, prelude::*};
use std::time::Duration;

#[test]
fn a_cache_of_given_objects_reads_like_any_other() -> Result<(), Error> {
    let mut node = Node::named("n");
    node.metadata.uid = Some("1".to_owned());
    let pod = |name| {
        Pod::named(name).with_metadata(ObjectMeta::default().with_name(name).with_namespace("prod"))
    };
    let pods = Cache::from_objects([pod("b").controlled_by(&node)?, pod("a")])?;
    assert!(pods.is_synced() && pods.error().is_none());
    assert_eq!(
        Vec::from_iter(pods.list().iter().map(|it| it.name())),
        ["a", "b"]
    );
    assert_eq!(
        pods.dependents_of(&node),
        [pods.get(("prod", "b")).unwrap()]
    );
    assert_eq!(pods.index(|pod| [pod.name().len()]).get(&1).len(), 2);
    let dynamic = k8s_api::DynamicObject::new("acme.io/v1", "Site", "a");
    assert_eq!(Cache::from_objects([dynamic])?.len(), 1);
    for odd in [vec![pod("a"), pod("a")], vec![Pod::default()]] {
        assert!(
            Cache::from_objects(odd)
                .unwrap_err()
                .to_string()
                .contains("a name of its own")
        );
    }
    Ok(())
}

#[tokio::test]
async fn a_recorder_in_memory_keeps_each_event() -> Result<(), Error> {
    let (nodes, recorder) = (
        Cache::from_objects([Node::named("n")])?,
        Recorder::in_memory("acme.io/nodes"),
    );
    nodes.wait_until_synced(Duration::ZERO).await?;
    for _ in 0..20 {
        recorder
            .clone()
            .warning(&nodes.list()[0], "Hot", "90 degrees")
            .action("Cool")
            .await?;
    }
    recorder.flush().await?;
    let events = recorder.events();
    assert_eq!(events.len(), 20);
    let told = [
        &events[0].type_,
        &events[0].note,
        &events[0].action,
        &events[0].regarding().name,
    ];
    assert_eq!(
        told.map(|it| it.as_deref().unwrap()),
        ["Warning", "90 degrees", "Cool", "n"]
    );
    Ok(())
}
