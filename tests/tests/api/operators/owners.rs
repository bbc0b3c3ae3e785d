use super::assert_fails;
use k8s_api::DynamicObject;
use k8s_api::core::v1::{ConfigMap, Namespace, Secret};
use k8s_api::error::ErrorKind::InvalidRequest;
use k8s_api::meta::v1::PartialObjectMetadata;
use k8s_api::prelude::*;
use k8s_tests::cluster::client_and_namespace;
use std::sync::Arc;

fn stored(namespace: &str, name: &str) -> ConfigMap {
    let metadata = ObjectMeta::default().with_name(name).with_uid(name);
    ConfigMap::default().with_metadata(metadata.with_namespace(namespace))
}

#[tokio::test]
async fn a_server_takes_the_references() {
    let (client, namespace) = client_and_namespace().await;
    let maps = client.api::<ConfigMap>().namespace(&namespace);
    let parent = maps.create(&ConfigMap::named("parent")).await.unwrap();
    let home = client.api::<Namespace>().get(&namespace).await.unwrap();
    let home = DynamicObject::from_typed(&home).unwrap();

    let child = ConfigMap::named("child").owned_by(&parent).unwrap();
    assert_eq!(child.metadata.controller_reference(), None);
    let mut child = child.controlled_by(&parent).unwrap();
    child.add_owner(&home).unwrap();
    child.metadata.finalizers = Some(vec!["acme.io/keep".into()]);
    let child = maps.create(&child).await.unwrap();

    let [first, second] = child.metadata.owner_references() else {
        panic!("{child:?}");
    };
    assert_eq!(child.metadata.controller_reference(), Some(first));
    assert_eq!(first.block_owner_deletion, Some(true));
    assert_eq!(first.kind.as_deref(), Some("ConfigMap"));
    assert_eq!(
        (second.kind.as_deref(), second.controller),
        (Some("Namespace"), None)
    );
    assert!(child.metadata.is_owned_by(&parent) && child.metadata.is_owned_by(&home));
    assert!(!child.metadata.is_owned_by(&stored(&namespace, "parent")));
    assert!(child.metadata.has_finalizer("acme.io/keep") && !child.metadata.has_finalizer("keep"));

    let again = child.clone().controlled_by(&parent).unwrap();
    assert_eq!(again.owned_by(&parent).unwrap(), child);
}

#[test]
fn a_reference_that_cannot_work_is_refused() {
    let (owner, child) = (stored("a", "owner"), || Secret::named("child"));
    assert_fails(
        child().owned_by(&ConfigMap::named("new")),
        InvalidRequest,
        "no uid",
    );
    assert_fails(
        child().owned_by(&DynamicObject::default()),
        InvalidRequest,
        "no kind",
    );
    let partial = PartialObjectMetadata::default().with_metadata(owner.metadata.clone());
    assert_fails(child().owned_by(&partial), InvalidRequest, "metadata alone");
    assert_fails(
        stored("b", "far").owned_by(&owner),
        InvalidRequest,
        "object in \"b\"",
    );
    assert_fails(
        Namespace::named("n").owned_by(&owner),
        InvalidRequest,
        "in none",
    );
    let node = DynamicObject::new("v1", "Node", "n");
    assert_fails(node.owned_by(&owner), InvalidRequest, "in none");
    let dynamic = DynamicObject::from_typed(&stored("a", "near")).unwrap();
    dynamic.owned_by(&owner).unwrap();

    let mut controlled = child().controlled_by(&owner).unwrap();
    assert_eq!(controlled.namespace(), Some("a"));
    let (before, rival) = (controlled.clone(), stored("a", "rival"));
    assert_fails(
        controlled.set_controller(&rival),
        InvalidRequest,
        "controlled by ConfigMap \"owner\"",
    );
    assert_eq!(controlled, before);
    controlled.add_owner(&rival).unwrap();
}

#[tokio::test]
async fn an_object_in_an_arc_gives_its_namespace_and_owns() {
    let (client, namespace) = client_and_namespace().await;
    let all = client.api::<ConfigMap>();
    let parent = ConfigMap::named("parent");
    let parent = Arc::new(all.namespace(&namespace).create(&parent).await.unwrap());
    let child = ConfigMap::named("child").controlled_by(&parent).unwrap();
    let child = all.namespace_of(&parent).create(&child).await.unwrap();
    assert!(child.metadata.is_owned_by(&parent));
    let maps = client.dynamic(&all.resource()).namespace_of(&parent);
    assert_eq!(maps.list().await.unwrap().len(), 2);

    let namespaces = client.dynamic(&client.api::<Namespace>().resource());
    let home = namespaces.namespace_of(&parent).get(&namespace).await;
    // An object with no namespace must not widen the handle to all of them.
    let home = home.unwrap();
    let listed = all.namespace_of(&home).list().await;
    assert_fails(listed, InvalidRequest, "namespace");
    let listed = maps.namespace_of(&home).list().await;
    assert_fails(listed, InvalidRequest, "namespace");
}
