//! Lists, their pages and their resource versions.

use super::objects::{assert_fails, causes, config_map, fresh, labelled, names, version};
use super::widget::{widget, widgets};
use k8s_api::List;
use k8s_api::core::v1::ConfigMap;
use k8s_api::error::ErrorKind;
use k8s_api::meta::v1::{CauseType, ResourceVersionMatch};
use k8s_api::prelude::*;
use k8s_tests::cluster::client_and_namespace;
use std::time::Duration;

const FIVE: [&str; 5] = ["a", "b", "c", "d", "e"];

async fn five_config_maps() -> Api<ConfigMap> {
    let maps = fresh::<ConfigMap>().await;
    for name in FIVE {
        maps.create(&labelled(name, if name == "c" { "db" } else { "web" }))
            .await
            .unwrap();
    }
    maps
}

fn names_by_page<K: Resource>(pages: &[List<K>]) -> Vec<Vec<&str>> {
    pages.iter().map(names).collect()
}

#[tokio::test]
async fn an_empty_list_has_one_page_and_no_items() {
    let maps = fresh::<ConfigMap>().await;
    let list = maps.list().await.unwrap();
    assert!(list.is_empty() && list.metadata.resource_version.is_some());
    assert_eq!(maps.list().items().try_next().await.unwrap(), None);
    assert_eq!(
        maps.list()
            .pages()
            .try_collect::<Vec<_>>()
            .await
            .unwrap()
            .len(),
        1
    );
}

#[tokio::test]
async fn awaiting_a_list_with_a_limit_gives_one_page_and_the_token_of_the_next() {
    let maps = five_config_maps().await;
    let first = maps.list().limit(3).await.unwrap();
    assert_eq!(
        (names(&first), first.metadata.remaining_item_count),
        (vec!["a", "b", "c"], Some(2))
    );
    let last = maps
        .list()
        .limit(3)
        .continue_(first.continue_token().unwrap())
        .await
        .unwrap();
    assert_eq!(
        (names(&last), last.continue_token()),
        (vec!["d", "e"], None)
    );
}

#[tokio::test]
async fn pages_and_items_follow_the_tokens_and_keep_the_selectors() {
    let maps = five_config_maps().await;
    let pages: Vec<_> = maps.list().limit(2).pages().try_collect().await.unwrap();
    assert_eq!(
        names_by_page(&pages),
        [&["a", "b"][..], &["c", "d"], &["e"]]
    );

    let call = maps
        .list()
        .limit(1)
        .label_selector("app=web")
        .field_selector("metadata.name!=d");
    let items: Vec<_> = call.items().try_collect().await.unwrap();
    assert_eq!(names(&items), ["a", "b", "e"]);
}

#[tokio::test]
async fn the_empty_token_on_a_custom_resources_last_page_ends_the_list() {
    let (widgets, _) = widgets().await;
    for name in ["a", "b", "c"] {
        widgets.create(&widget(name, 1)).await.unwrap();
    }
    let pages: Vec<_> = widgets.list().limit(2).pages().try_collect().await.unwrap();
    assert_eq!(names_by_page(&pages), [&["a", "b"][..], &["c"]]);
    assert_eq!(pages[1].continue_token(), None);
    assert_eq!(
        names(
            &widgets
                .list()
                .limit(2)
                .items()
                .try_collect::<Vec<_>>()
                .await
                .unwrap()
        ),
        ["a", "b", "c"]
    );
}

#[tokio::test]
async fn items_begin_when_first_read_and_stay_in_that_snapshot() {
    let maps = five_config_maps().await;
    let mut items = maps.list().limit(2).items();
    maps.delete("a").await.unwrap();
    assert_eq!(items.try_next().await.unwrap().unwrap().name(), "b");
    maps.delete("e").await.unwrap();
    assert_eq!(
        names(&items.try_collect::<Vec<_>>().await.unwrap()),
        ["c", "d", "e"]
    );
}

#[tokio::test]
async fn pages_from_a_version_send_it_only_with_the_first() {
    let maps = five_config_maps().await;
    let then = maps
        .list()
        .await
        .unwrap()
        .metadata
        .resource_version
        .unwrap();
    maps.delete("e").await.unwrap();
    let call = maps
        .list()
        .limit(2)
        .resource_version(&then)
        .resource_version_match(ResourceVersionMatch::Exact);
    assert_eq!(
        names(&call.clone().items().try_collect::<Vec<_>>().await.unwrap()),
        FIVE
    );

    let first = call.await.unwrap();
    assert_fails(
        maps.list()
            .continue_(first.continue_token().unwrap())
            .resource_version(then)
            .await,
        ErrorKind::BadRequest,
    );
}

#[tokio::test]
async fn items_are_complete_when_the_cache_ignores_the_limit() {
    let maps = five_config_maps().await;
    // Waits for the cache, which version 0 reads however far behind it is.
    let newest = maps.get("e").await.unwrap();
    maps.get("e")
        .resource_version(version(&newest))
        .await
        .unwrap();
    let items: Vec<_> = maps
        .list()
        .limit(2)
        .resource_version("0")
        .items()
        .try_collect()
        .await
        .unwrap();
    assert_eq!(names(&items), FIVE);
}

#[tokio::test]
async fn a_list_that_spans_many_reads_is_whole() {
    let maps = fresh::<ConfigMap>().await;
    let mut created = Vec::new();
    for name in FIVE {
        created.push(
            maps.create(&config_map(name, &format!("{name}é\"").repeat(100_000)))
                .await
                .unwrap(),
        );
    }
    assert!(maps.list().await.unwrap().items == created);
    assert!(maps.list().items().try_collect::<Vec<_>>().await.unwrap() == created);
}

#[tokio::test]
async fn a_list_can_span_namespaces() {
    let ((client, first), (_, second)) =
        (client_and_namespace().await, client_and_namespace().await);
    let mut expected = [first.as_str(), second.as_str()];
    expected.sort_unstable();
    for namespace in expected {
        client
            .api::<ConfigMap>()
            .namespace(namespace)
            .create(&labelled("a", &first))
            .await
            .unwrap();
    }
    let everywhere = client
        .api::<ConfigMap>()
        .list()
        .label_selector(format!("app={first}"))
        .await
        .unwrap();
    assert_eq!(
        everywhere
            .iter()
            .filter_map(Resource::namespace)
            .collect::<Vec<_>>(),
        expected
    );
}

#[tokio::test]
async fn a_version_from_the_future_is_a_timeout_that_says_why() {
    let maps = fresh::<ConfigMap>().await;
    let (get, list) = tokio::join!(
        maps.get("a").resource_version("999999999"),
        maps.list().resource_version("999999999")
    );
    for outcome in [get.map(drop), list.map(drop)] {
        let error = assert_fails(outcome, ErrorKind::GatewayTimeout);
        assert_eq!(
            (causes(&error), error.retry_after()),
            (
                vec![CauseType::ResourceVersionTooLarge],
                Some(Duration::from_secs(1))
            )
        );
        assert!(error.is_retryable() && !error.may_have_taken_effect());
    }
}

#[tokio::test]
async fn a_version_that_is_not_a_number_is_not_worth_retrying() {
    let maps = fresh::<ConfigMap>().await;
    let errors = [
        assert_fails(
            maps.list().resource_version("latest").await,
            ErrorKind::BadRequest,
        ),
        assert_fails(
            maps.get("a").resource_version("latest").await,
            ErrorKind::InternalError,
        ),
    ];
    assert!(errors.iter().all(|error| !error.is_retryable()));
}
