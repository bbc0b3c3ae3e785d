//! What a type does not know survives a get and a replace, as with a newer server.

use super::objects::{deployment, read_untyped};
use super::widget::{Finish, widget, widgets};
use k8s_api::apps::v1::{Deployment, DeploymentStrategy, DeploymentStrategyType};
use k8s_api::json::json;
use k8s_api::prelude::*;
use k8s_tests::cluster::client_and_namespace;

/// A Deployment, as a client that knew little of them would declare it.
#[resource(
    api = "apps/v1",
    kind = "Deployment",
    plural = "deployments",
    namespaced
)]
struct OldDeployment {
    metadata: ObjectMeta,
    spec: Option<OldSpec>,
}

#[resource]
struct OldSpec {
    replicas: Option<i32>,
    strategy: Option<OldStrategy>,
}

#[resource]
struct OldStrategy {
    type_: Option<OldStrategyType>,
}

#[resource(open)]
enum OldStrategyType {
    RollingUpdate,
}

#[tokio::test]
async fn a_built_in_kind_loses_nothing_through_a_smaller_type() {
    let (client, namespace) = client_and_namespace().await;
    let mut web = deployment("web");
    web.spec_mut().min_ready_seconds = Some(7);
    web.spec_mut().strategy =
        Some(DeploymentStrategy::default().with_type(DeploymentStrategyType::Recreate));
    client
        .api::<Deployment>()
        .namespace(&namespace)
        .create(&web)
        .await
        .unwrap();
    let path = format!("apps/v1/namespaces/{namespace}/deployments/web");
    let mut expected = read_untyped(&client, &path).await.unwrap()["spec"].take();

    let old = client.api::<OldDeployment>().namespace(&namespace);
    let mut read = old.get("web").await.unwrap();
    assert!(
        read.unknown_fields()
            .contains(&"spec.minReadySeconds".to_owned()),
        "{:?}",
        read.unknown_fields()
    );
    assert_eq!(
        read.spec()
            .strategy()
            .type_
            .as_ref()
            .map(OldStrategyType::as_str),
        Some("Recreate")
    );
    read.spec_mut().replicas = Some(4);
    old.replace(&read).await.unwrap();

    expected["replicas"] = 4.into();
    assert_eq!(
        read_untyped(&client, &path).await.unwrap()["spec"],
        expected
    );
}

#[tokio::test]
async fn a_custom_resource_loses_nothing_until_it_is_asked_to() {
    let (widgets, namespace) = widgets().await;
    let path = format!("example.com/v1/namespaces/{namespace}/widgets/a");
    let stored = async || read_untyped(widgets.client(), &path).await.unwrap();
    widgets.create(&widget("a", 1)).await.unwrap();
    let mut spec = json!({
        "replicas": 1,
        "finish": "Brushed",
        "parts": [{"name": "lid", "weight": 0.25}],
        "extras": {"serial": i64::MAX, "empty": [{}, [], ""], "text": "é\n\""},
    });
    widgets
        .patch("a", Patch::merge(json!({"spec": spec, "notes": ["top"]})))
        .await
        .unwrap();

    let mut read = widgets.get("a").await.unwrap();
    assert_eq!(
        read.unknown_fields(),
        ["spec.parts[0].weight", "spec.extras", "notes"]
    );
    assert_eq!(read.spec.finish, Some(Finish::from("Brushed")));
    read.spec.replicas = 2;
    widgets.replace(&read).await.unwrap();
    widgets
        .modify("a", |widget| widget.spec.replicas += 1)
        .await
        .unwrap();
    spec["replicas"] = 3.into();
    let kept = stored().await;
    assert_eq!((&kept["spec"], &kept["notes"]), (&spec, &json!(["top"])));

    widgets
        .modify("a", Object::drop_unknown_fields)
        .await
        .unwrap();
    let pruned = stored().await;
    assert_eq!(
        pruned["spec"],
        json!({"replicas": 3, "finish": "Brushed", "parts": [{"name": "lid"}]})
    );
    assert_eq!(pruned.get("notes"), None);
}
