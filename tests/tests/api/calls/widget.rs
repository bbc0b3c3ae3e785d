//! A custom resource, whose schema on the server allows more than its Rust type declares.

use super::objects::object;
use k8s_api::apiextensions::v1::CustomResourceDefinition;
use k8s_api::error::ErrorKind;
use k8s_api::json::json;
use k8s_api::prelude::*;
use k8s_tests::cluster::client_and_namespace;
use std::time::Duration;
use tokio::sync::OnceCell;

#[resource(api = "example.com/v1", plural = "widgets", namespaced, status, scale)]
pub struct Widget {
    pub metadata: ObjectMeta,
    pub spec: WidgetSpec,
    pub status: Option<WidgetStatus>,
}

#[resource]
pub struct WidgetSpec {
    pub replicas: i32,
    pub finish: Option<Finish>,
    pub parts: Option<Vec<Part>>,
}

#[resource(open)]
pub enum Finish {
    Matte,
    Glossy,
}

#[resource]
pub struct Part {
    pub name: String,
}

#[resource]
pub struct WidgetStatus {
    pub replicas: Option<i32>,
}

pub fn widget(name: &str, replicas: i32) -> Widget {
    Widget::named(name).with_spec(WidgetSpec {
        replicas,
        ..Default::default()
    })
}

/// A handle on a new, empty namespace, and that namespace.
pub async fn widgets() -> (Api<Widget>, String) {
    static INSTALLED: OnceCell<()> = OnceCell::const_new();
    let (client, namespace) = client_and_namespace().await;
    INSTALLED.get_or_init(|| install(&client)).await;
    (client.api::<Widget>().namespace(&namespace), namespace)
}

async fn install(client: &Client) {
    let open = json!({"type": "object", "x-kubernetes-preserve-unknown-fields": true});
    let scale =
        json!({"specReplicasPath": ".spec.replicas", "statusReplicasPath": ".status.replicas"});
    let version = json!({
        "name": "v1", "served": true, "storage": true,
        "schema": {"openAPIV3Schema": open},
        "subresources": {"status": {}, "scale": scale},
    });
    let names = json!({"plural": "widgets", "kind": "Widget"});
    let spec = json!({"group": "example.com", "scope": "Namespaced", "names": names, "versions": [version]});
    let definition: CustomResourceDefinition = object("widgets.example.com", json!({"spec": spec}));
    let created = client
        .api::<CustomResourceDefinition>()
        .create(&definition)
        .await
        .unwrap();
    // The server sends null here, until its controllers have seen the definition.
    assert_eq!(created.status().conditions, None);

    for _ in 0..600 {
        match client.api::<Widget>().list().await {
            Ok(_) => return,
            // The second comes while the resource's cache is being filled.
            Err(error) => assert!(
                matches!(
                    error.kind(),
                    ErrorKind::NotServed | ErrorKind::TooManyRequests
                ),
                "{error:?}"
            ),
        }
        tokio::time::sleep(Duration::from_millis(100)).await;
    }
    panic!("the server never began to serve widgets");
}
