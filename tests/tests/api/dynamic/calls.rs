use crate::manifests::crd;
use k8s_api::DynamicObject;
use k8s_api::client::Deleted;
use k8s_api::core::v1::Secret;
use k8s_api::error::ErrorKind;
use k8s_api::json::json;
use k8s_api::meta::ApiResource;
use k8s_api::prelude::*;
use k8s_tests::cluster::client_and_namespace;
use k8s_tests::mock::{Mock, Reply};

#[tokio::test]
async fn every_verb_works_on_a_custom_resource() {
    let (client, namespace) = client_and_namespace().await;
    client
        .install_crd(&crd("verbs.test", "Cog", |_| {}))
        .await
        .unwrap();
    let resource = client.resolve("cogs.verbs.test").await.unwrap();
    let cogs = client.dynamic(&resource).namespace(&namespace);
    assert_eq!(cogs.resource(), resource);

    let mut cog = DynamicObject::new("verbs.test/v1", "Cog", "a");
    cog.content_mut()["spec"] = json!({"replicas": 1, "serial": i64::MAX, "none": null});
    let mut created = cogs.create(&cog).await.unwrap();
    assert_eq!(created.content()["spec"], cog.content()["spec"]);
    let again = cogs.create(&cog).await.unwrap_err().to_string();
    assert!(
        again.starts_with(&format!("create cogs.verbs.test \"{namespace}/a\"")),
        "{again}"
    );

    created.content_mut()["spec"]["replaced"] = json!(1);
    cogs.replace(&created).await.unwrap();
    cogs.patch("a", Patch::merge(json!({"spec": {"patched": 2}})))
        .await
        .unwrap();
    cogs.modify("a", |cog| cog.content_mut()["spec"]["modified"] = json!(3))
        .await
        .unwrap();
    let status = cogs.status();
    status
        .modify("a", |cog| {
            cog.content_mut()["status"] = json!({"replicas": 4})
        })
        .await
        .unwrap();
    assert_eq!(
        cogs.scale().set("a", 5).await.unwrap().status().replicas,
        Some(4)
    );
    let mut read = cogs.get("a").await.unwrap();
    read.content_mut()["spec"]["applied"] = json!(6);
    let applied = cogs.apply(&read).await.unwrap();
    for (field, value) in [
        ("replaced", 1),
        ("patched", 2),
        ("modified", 3),
        ("replicas", 5),
        ("applied", 6),
    ] {
        assert_eq!(applied.content()["spec"][field], value);
    }

    assert_eq!(cogs.list().await.unwrap().items, [applied]);
    let metadata = cogs.get("a").metadata_only().await.unwrap().metadata;
    assert_eq!(metadata.uid, created.metadata().uid);
    assert!(matches!(
        cogs.delete("a").await.unwrap(),
        Deleted::Status(_)
    ));
    assert_eq!(cogs.get("a").optional().await.unwrap(), None);
}

#[tokio::test]
async fn built_in_items_have_their_kind_and_keep_their_secrets() {
    let (client, namespace) = client_and_namespace().await;
    let everywhere = client.dynamic(&ApiResource::of::<Secret>());
    let secrets = everywhere.namespace(&namespace);
    for name in ["a", "b"] {
        let mut secret = DynamicObject::new("v1", "Secret", name);
        secret.content_mut()["data"] = json!({"key": "aHVudGVy"});
        secrets.create(&secret).await.unwrap();
    }
    let own = format!("metadata.namespace={namespace}");
    let list = everywhere.list().field_selector(own).await.unwrap();
    let paged: Vec<_> = secrets.list().limit(1).items().try_collect().await.unwrap();
    assert_eq!(paged, list.items);
    assert_eq!(paged[0], secrets.get("a").await.unwrap());
    let event = secrets
        .watch()
        .await
        .unwrap()
        .try_next()
        .await
        .unwrap()
        .unwrap();
    assert_eq!(event.object().unwrap().content()["data"]["key"], "aHVudGVy");
    let deleted = secrets
        .delete_collection()
        .await
        .unwrap()
        .into_object()
        .unwrap();
    assert_eq!(deleted.items[1].kind(), "Secret");
    let text = format!("{list:?} {paged:?} {event:?} {deleted:?}");
    assert!(!text.contains("aHVudGVy"), "{text}");
}

#[tokio::test]
async fn scope_and_names_are_checked_before_anything_is_sent() {
    let mock = Mock::start(|_| Reply::json(200, &json!({}))).await;
    let client = mock.client();
    let pods = client.dynamic(&ApiResource::namespaced("v1", "Pod", "pods"));
    let at = |api_version, plural| {
        client.dynamic(&ApiResource::cluster_scoped(api_version, "Node", plural))
    };
    for (error, expected) in [
        (pods.get("a").await.err(), "Pod is namespaced"),
        (pods.delete_collection().await.err(), "Pod is namespaced"),
        (
            at("v1", "nodes").namespace("a").list().await.err(),
            "Node is cluster-scoped",
        ),
        (
            at("v1", "").list().await.err(),
            "the plural may not be empty",
        ),
        (
            at("v1", "nodes/a").list().await.err(),
            "the plural may not contain",
        ),
        (
            at("../v1", "nodes").list().await.err(),
            "the group may not be",
        ),
        (
            at("a/v1/b", "nodes").list().await.err(),
            "the version may not contain",
        ),
    ] {
        let error = error.unwrap();
        assert_eq!(error.kind(), ErrorKind::InvalidRequest);
        assert!(error.to_string().contains(expected), "{error}");
    }
    assert!(mock.take_requests().is_empty());

    at("a?/v#", "b c")
        .default_namespace()
        .get("d")
        .await
        .unwrap();
    let request = mock.take_request();
    assert_eq!(request.uri, "/apis/a%3F/v%23/b%20c/d");
    assert_eq!(request.header("accept"), Some("application/json"));
}

#[tokio::test]
async fn any_subresource_is_reached_by_its_name() -> Result<(), k8s_api::Error> {
    let (client, namespace) = client_and_namespace().await;
    let accounts = client
        .dynamic(&client.resolve("sa").await?)
        .namespace(&namespace);
    accounts
        .create(&DynamicObject::new("v1", "ServiceAccount", "a"))
        .await?;
    let request = DynamicObject::new("authentication.k8s.io/v1", "TokenRequest", "a");
    let answer = accounts.subresource("token").create("a", &request).await?;
    let token = answer.content()["status"]["token"].as_str().unwrap();
    assert!(!format!("{answer:?}").contains(token));

    client
        .install_crd(&crd("parts.test", "Cog", |_| {}))
        .await?;
    let cogs = client
        .dynamic(&client.resolve("cogs.parts.test").await?)
        .namespace(&namespace);
    let mut cog = DynamicObject::new("parts.test/v1", "Cog", "a");
    cog.content_mut()["spec"] = json!({"replicas": 1});
    cogs.create(&cog).await?;
    let mut scale = cogs.subresource("scale").get("a").await?;
    scale.content_mut()["spec"]["replicas"] = json!(2);
    cogs.subresource("scale").replace("a", &scale).await?;
    assert_eq!(cogs.get("a").await?.content()["spec"]["replicas"], 2);
    for name in ["", "..", "status/../../b"] {
        let error = cogs.subresource(name).get("a").await.unwrap_err();
        assert_eq!(error.kind(), ErrorKind::InvalidRequest, "{error}");
    }
    Ok(())
}

#[tokio::test]
async fn a_category_has_each_of_its_resources_once() {
    let discovery = client_and_namespace().await.0.discover().await.unwrap();
    let all = Vec::from_iter(discovery.category("all").map(ApiResource::plural));
    let count = |plural| all.iter().filter(|it| **it == plural).count();
    assert_eq!(
        ["pods", "horizontalpodautoscalers", "secrets"].map(count),
        [1, 1, 0]
    );
}
