//! How the server's refusals are sorted and shown.

use super::objects::{assert_fails, causes, config_map, fresh};
use super::widget::widgets;
use k8s_api::Error;
use k8s_api::authentication::v1::{TokenRequest, TokenReview};
use k8s_api::core::v1::{ConfigMap, ServiceAccount};
use k8s_api::error::{CreateError, DeleteError, ErrorKind, GetError, PatchError, ReplaceError};
use k8s_api::json::json;
use k8s_api::meta::Namespaced;
use k8s_api::meta::v1::CauseType;
use k8s_api::prelude::*;
use k8s_tests::cluster::{self, client_and_namespace};

macro_rules! assert_variant {
    ($call:expr, $variant:path) => {
        match $call.await {
            Err($variant(error)) => error,
            other => panic!("expected {}, got {other:?}", stringify!($variant)),
        }
    };
}

#[tokio::test]
async fn each_verb_names_a_missing_object() {
    let (client, namespace) = client_and_namespace().await;
    let core = client.core_v1();
    let error = assert_variant!(
        core.read_namespaced_config_map(&namespace, "a"),
        GetError::NotFound
    );
    assert_eq!(
        error.to_string(),
        format!(r#"get configmaps "{namespace}/a": configmaps "a" not found (HTTP 404)"#)
    );
    assert_variant!(
        core.replace_namespaced_config_map(&namespace, "a", &config_map("a", "1")),
        ReplaceError::NotFound
    );
    assert_variant!(
        core.patch_namespaced_config_map(&namespace, "a", Patch::merge(json!({}))),
        PatchError::NotFound
    );
    assert_variant!(
        core.delete_namespaced_config_map(&namespace, "a"),
        DeleteError::NotFound
    );
    assert_eq!(
        core.read_namespaced_config_map(&namespace, "a")
            .optional()
            .await
            .unwrap(),
        None
    );
    assert_eq!(widgets().await.0.get("a").optional().await.unwrap(), None);
}

#[tokio::test]
async fn a_missing_namespace_lists_as_empty_but_refuses_a_create() {
    let (client, _) = client_and_namespace().await;
    let core = client.core_v1();
    assert!(
        core.list_namespaced_config_map("missing")
            .await
            .unwrap()
            .is_empty()
    );
    let error = assert_variant!(
        core.create_namespaced_config_map("missing", &config_map("a", "1")),
        CreateError::NotFound
    );
    assert_eq!(
        error.status().unwrap().details().kind.as_deref(),
        Some("namespaces")
    );
}

#[tokio::test]
async fn the_two_meanings_of_409_are_told_apart() {
    let (client, namespace) = client_and_namespace().await;
    let core = client.core_v1();
    let stale = core
        .create_namespaced_config_map(&namespace, &config_map("a", "1"))
        .await
        .unwrap();
    core.replace_namespaced_config_map(&namespace, "a", &config_map("a", "2"))
        .await
        .unwrap();

    let errors = [
        assert_variant!(
            core.create_namespaced_config_map(&namespace, &config_map("a", "3")),
            CreateError::AlreadyExists
        ),
        assert_variant!(
            core.replace_namespaced_config_map(&namespace, "a", &stale),
            ReplaceError::Conflict
        ),
        assert_variant!(
            core.patch_namespaced_config_map(&namespace, "a", Patch::merge(&stale)),
            PatchError::Conflict
        ),
    ];
    for error in errors {
        assert_eq!(error.code(), Some(409));
        assert!(!error.may_have_taken_effect() && !error.is_retryable());
    }
}

#[tokio::test]
async fn an_invalid_object_comes_with_the_field_at_fault() {
    let (client, namespace) = client_and_namespace().await;
    let core = client.core_v1();
    core.create_namespaced_config_map(&namespace, &config_map("a", "1"))
        .await
        .unwrap();
    let bad = ConfigMap::named("a").with_data([("not a key", "")]);
    let errors = [
        assert_variant!(
            core.create_namespaced_config_map(&namespace, &bad),
            CreateError::Invalid
        ),
        assert_variant!(
            core.replace_namespaced_config_map(&namespace, "a", &bad),
            ReplaceError::Invalid
        ),
        assert_variant!(
            core.patch_namespaced_config_map(&namespace, "a", Patch::merge(&bad)),
            PatchError::Invalid
        ),
    ];
    for error in errors {
        assert_eq!(
            (error.code(), causes(&error)),
            (Some(422), vec![CauseType::FieldValueInvalid])
        );
        assert_eq!(
            error.status().unwrap().details().causes()[0]
                .field
                .as_deref(),
            Some("data[not a key]")
        );
    }
}

#[resource(api = "missing.example.com/v1", plural = "gadgets", namespaced)]
struct InUnknownGroup {
    metadata: ObjectMeta,
}

#[resource(api = "example.com/v1", plural = "gadgets", namespaced)]
struct InCustomGroup {
    metadata: ObjectMeta,
}

#[resource(api = "v1", plural = "gadgets", namespaced)]
struct InCoreGroup {
    metadata: ObjectMeta,
}

#[resource(
    api = "v1",
    kind = "ConfigMap",
    plural = "configmaps",
    namespaced,
    status
)]
struct WithoutSuchSubresource {
    metadata: ObjectMeta,
    status: Option<String>,
}

async fn assert_not_served<K: Resource<Scope = Namespaced>>(sample: K) {
    let api = fresh::<K>().await;
    let outcomes = [
        api.get("a").optional().await.map(drop),
        api.delete("a").optional().await.map(drop),
        api.create(&sample).await.map(drop),
        api.list().await.map(drop),
        api.watch().await.map(drop),
    ];
    for outcome in outcomes {
        let error = assert_fails(outcome, ErrorKind::NotServed);
        assert!(
            error.to_string().contains("CRD or API may be missing"),
            "{error}"
        );
        assert!(matches!(GetError::from(error), GetError::Other(_)));
    }
}

#[tokio::test]
async fn a_resource_that_is_not_served_is_not_a_missing_object() {
    // Makes `example.com` a group that the server knows.
    widgets().await;
    assert_not_served(InUnknownGroup::named("a")).await;
    assert_not_served(InCustomGroup::named("a")).await;
    assert_not_served(InCoreGroup::named("a")).await;
}

#[tokio::test]
async fn a_subresource_that_is_not_served_is_not_a_missing_object() {
    let maps = fresh::<WithoutSuchSubresource>().await;
    maps.create(&WithoutSuchSubresource::named("a"))
        .await
        .unwrap();
    assert_fails(
        maps.status().get("a").optional().await,
        ErrorKind::NotServed,
    );
}

#[tokio::test]
async fn a_verb_that_the_resource_lacks_is_not_allowed() {
    let (client, _) = client_and_namespace().await;
    assert_fails(
        client.api::<TokenReview>().list().await,
        ErrorKind::MethodNotAllowed,
    );
}

#[tokio::test]
async fn a_body_over_the_servers_limit_is_too_large() {
    let maps = fresh::<ConfigMap>().await;
    let error = assert_fails(
        maps.create(&config_map("a", &"x".repeat(4 << 20))).await,
        ErrorKind::RequestEntityTooLarge,
    );
    assert!(!error.may_have_taken_effect());
}

#[tokio::test]
async fn a_bad_token_is_unauthorized_and_is_not_shown() {
    let client = cluster::client(
        cluster::shared()
            .await
            .anonymous_config()
            .with_token("not-a-token"),
    );
    let error: Error = assert_variant!(client.core_v1().read_namespace("default"), GetError::Other);
    assert_eq!(
        (error.kind(), error.code()),
        (ErrorKind::Unauthorized, Some(401))
    );
    assert!(!format!("{error} {error:?}").contains("not-a-token"));
}

#[tokio::test]
async fn no_token_is_forbidden_as_the_anonymous_user() {
    let client = cluster::client(cluster::shared().await.anonymous_config());
    let error = assert_variant!(
        client.core_v1().read_namespace("default"),
        GetError::Forbidden
    );
    assert!(error.to_string().contains("system:anonymous"), "{error}");
}

#[tokio::test]
async fn each_verb_names_a_user_without_the_right() {
    let (admin, namespace) = client_and_namespace().await;
    admin
        .core_v1()
        .create_namespaced_service_account(&namespace, &ServiceAccount::named("robot"))
        .await
        .unwrap();
    let issued = admin
        .core_v1()
        .create_namespaced_service_account_token(&namespace, "robot", &TokenRequest::default())
        .await
        .unwrap();
    let core = cluster::client(
        cluster::shared()
            .await
            .anonymous_config()
            .with_token(issued.status().token.clone().unwrap()),
    )
    .core_v1();

    let map = config_map("a", "1");
    let errors = [
        assert_variant!(
            core.read_namespaced_config_map(&namespace, "a").optional(),
            GetError::Forbidden
        ),
        assert_variant!(
            core.create_namespaced_config_map(&namespace, &map),
            CreateError::Forbidden
        ),
        assert_variant!(
            core.replace_namespaced_config_map(&namespace, "a", &map),
            ReplaceError::Forbidden
        ),
        assert_variant!(
            core.patch_namespaced_config_map(&namespace, "a", Patch::merge(&map)),
            PatchError::Forbidden
        ),
        assert_variant!(
            core.delete_namespaced_config_map(&namespace, "a"),
            DeleteError::Forbidden
        ),
        assert_fails(
            core.list_namespaced_config_map(&namespace).await,
            ErrorKind::Forbidden,
        ),
        assert_fails(
            core.watch_namespaced_config_map_list(&namespace).await,
            ErrorKind::Forbidden,
        ),
    ];
    for error in errors {
        assert!(
            error
                .to_string()
                .contains(&format!("system:serviceaccount:{namespace}:robot")),
            "{error}"
        );
    }
}
