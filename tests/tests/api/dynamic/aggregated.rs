//! Aggregated servers that keep to less than kube-apiserver does. Each file of `replies` describes one.

use k8s_api::Error;
use k8s_api::json::{Value, json};
use k8s_api::prelude::*;
use k8s_api::watch::Change;
use k8s_api::{DynamicObject, meta::ApiResource};
use k8s_tests::mock::{Mock, Received, Reply};
use std::time::Duration;

fn answer(case: &Value, request: &Received) -> Reply {
    let version = json!({"groupVersion": "cases.test/v1", "version": "v1"});
    let found = |body| Reply::json(200, &body);
    match request.uri.path() {
        "/api" => return found(json!({"kind": "APIVersions", "versions": []})),
        "/apis" => {
            return found(
                json!({"kind": "APIGroupList", "groups": [{"name": "cases.test", "versions": [version]}]}),
            );
        }
        "/apis/cases.test/v1" => {
            return found(
                json!({"kind": "APIResourceList", "groupVersion": "cases.test/v1", "resources": case["resources"]}),
            );
        }
        _ => {}
    }
    let route = case["routes"].as_array().unwrap().iter().find(|route| {
        route["path"] == request.uri.path()
            && route["method"].as_str().unwrap_or("GET") == request.method
            && (request.uri.query().unwrap_or_default())
                .contains(route["query"].as_str().unwrap_or_default())
    });
    let route = route.unwrap_or_else(|| panic!("no route for {}", request.line()));
    let mut accepted = request.header("accept").unwrap().split(',');
    if route["plain_json_only"] == true && !accepted.any(|form| form.trim() == "application/json") {
        return Reply::failure(406, "NotAcceptable", "only whole objects");
    }
    if let Some(events) = route["events"].as_array() {
        let lines: String = events.iter().map(|event| format!("{event}\n")).collect();
        return Reply::status(200)
            .chunk(lines)
            .pause(Duration::from_secs(600));
    }
    let reply = Reply::json(route["code"].as_u64().unwrap_or(200) as u16, &route["body"]);
    (0..route["warnings"].as_u64().unwrap_or(0)).fold(reply, |reply, number| {
        reply.header("warning", &format!("299 - \"unknown field {number}\""))
    })
}

async fn outcome(case: &Value, client: &Client) -> Result<String, Error> {
    let items = client
        .dynamic(&ApiResource::namespaced("cases.test/v1", "Item", "items"))
        .namespace("shop");
    Ok(match case["call"].as_str().unwrap() {
        "modified" => {
            let mut changes = items.watcher().changes();
            loop {
                if let Some(Change::Modified(item)) = changes.try_next().await? {
                    break item.name().to_owned();
                }
            }
        }
        "create" => {
            let item =
                json!({"apiVersion": "cases.test/v1", "kind": "Item", "metadata": {"name": "a"}});
            let item: DynamicObject = k8s_api::json::from_value(item)?;
            items.create(&item).await?.name().to_owned()
        }
        "synced" => {
            let cache = items.watcher().cache();
            cache.wait_until_synced(Duration::MAX).await?;
            assert_eq!(cache.len(), 1);
            "synced".to_owned()
        }
        "metadata_only" => {
            let table = items.list().table().await?;
            assert_eq!(table.column_definitions()[0].name.as_deref(), Some("Name"));
            assert_eq!(table.rows()[0].cells()[0], "a");
            items.list().metadata_only().await?.items[0]
                .name()
                .to_owned()
        }
        "optional" => format!("{:?}", items.get("a").optional().await?),
        "resolve_kind" => {
            let kind = case["resource"].as_str().unwrap();
            client
                .resolve_kind("cases.test/v1", kind)
                .await?
                .plural()
                .to_owned()
        }
        other => panic!("no call {other}"),
    })
}

#[tokio::test]
async fn each_server_gives_what_its_case_expects() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/api/dynamic/replies");
    let mut cases = 0;
    for file in std::fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
    {
        let case: Value = serde_json::from_slice(&std::fs::read(&file).unwrap()).unwrap();
        let served = case.clone();
        let mock = Mock::start(move |request| answer(&served, request)).await;
        let limit = Duration::from_secs(case["within_seconds"].as_u64().unwrap());
        let outcome = tokio::time::timeout(limit, outcome(&case, &mock.client())).await;
        assert!(
            matches!(&outcome, Ok(Ok(text)) if case["expect"] == *text),
            "{file:?}: {outcome:?}"
        );
        cases += 1;
    }
    assert_eq!(cases, 6);
}

#[tokio::test]
async fn continue_tokens_that_go_round_end_the_list() {
    let page = |token| Reply::json(200, &json!({"metadata": {"continue": token}, "items": []}));
    let mock = Mock::replying(["a", "b", "a", "b"].map(page)).await;
    let mut items = mock.client().api::<k8s_api::core::v1::Pod>().list().items();
    let error = items.try_next().await.unwrap_err();
    assert!(
        error.to_string().contains("repeated its continue token"),
        "{error}"
    );
    assert_eq!(mock.take_requests().len(), 3);
}

#[tokio::test]
async fn a_call_does_not_wait_for_another_s_discovery_past_its_timeout() {
    let mock = Mock::start(|_| Reply::status(200).after(Duration::from_secs(600))).await;
    let client = mock.client();
    let second = client.resolve("pods").timeout(Duration::from_millis(100));
    tokio::select! {
        biased;
        first = client.discover().into_future() => panic!("{first:?}"),
        second = second.into_future() => assert_eq!(second.unwrap_err().kind(), k8s_api::error::ErrorKind::Timeout),
    }
}

#[resource(api = "cases.test/v1", plural = "allowlists")]
struct AllowList {
    metadata: ObjectMeta,
    items: Vec<String>,
}

#[tokio::test]
async fn a_kind_with_only_metadata_and_items_is_no_list() {
    let text = json!({"apiVersion": "cases.test/v1", "kind": "AllowList", "metadata": {"name": "a"}, "items": ["x".repeat(2000)]});
    let read: Vec<AllowList> = k8s_api::manifest::read_all(text.to_string()).unwrap();
    assert_eq!(read[0].name(), "a");

    let mock = Mock::start(move |_| Reply::json(200, &text)).await;
    let client = Client::new(mock.config().with_object_size_limit(1000)).unwrap();
    let error = client.api::<AllowList>().get("a").await.unwrap_err();
    assert_eq!(error.kind(), k8s_api::error::ErrorKind::TooLarge);
}
