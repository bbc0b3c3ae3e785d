//! A write that may have happened is never sent again.

use super::{busy, found, maps};
use k8s_api::client::Retry;
use k8s_api::core::v1::ConfigMap;
use k8s_api::deps::http::Request;
use k8s_api::json::json;
use k8s_api::prelude::*;
use k8s_tests::mock::{Mock, Reply};
use std::time::Duration;

fn unclear_answers() -> [Reply; 7] {
    [
        Reply::failure(504, "Timeout", "the request timed out"),
        busy(504, "1"),
        busy(500, "1"),
        Reply::status(502),
        Reply::status(503),
        Reply::hang_up(),
        Reply::status(201).chunk("{").cut(),
    ]
}

#[tokio::test]
async fn a_504_on_a_generated_name_is_one_post_that_may_have_taken_effect() {
    let mock = Mock::start(|_| busy(504, "1")).await;
    let map = ConfigMap::default().with_metadata(ObjectMeta::default().with_generate_name("job-"));
    let error = maps(mock.config()).create(&map).await.unwrap_err();
    assert!(error.may_have_taken_effect());
    assert_eq!(
        error.to_string(),
        r#"create configmaps in "a": come back later (HTTP 504); it may have taken effect"#
    );
    assert_eq!(mock.take_request().method, "POST");
}

#[tokio::test]
async fn no_verb_repeats_a_write_after_an_unclear_answer() {
    for reply in unclear_answers() {
        let mock = Mock::start(move |_| reply.clone()).await;
        let (maps, map) = (maps(mock.config()), ConfigMap::named("a"));
        let outcomes = [
            maps.create(&map).await.map(drop),
            maps.replace(&map).await.map(drop),
            maps.apply(&map).await.map(drop),
            maps.patch("a", Patch::merge(json!({}))).await.map(drop),
            maps.delete("a").await.map(drop),
            maps.delete_collection().await.map(drop),
        ];
        assert_eq!(mock.take_requests().len(), outcomes.len());
        for error in outcomes.map(Result::unwrap_err) {
            assert!(error.may_have_taken_effect(), "{error}");
        }
    }
}

#[tokio::test]
async fn a_read_is_repeated_after_the_same_answers() {
    for reply in unclear_answers() {
        let mock = Mock::replying([reply, found()]).await;
        assert_eq!(maps(mock.config()).get("a").await.unwrap().name(), "a");
        assert_eq!(mock.take_requests().len(), 2);
    }
}

#[tokio::test]
async fn a_get_that_upgrades_counts_as_a_write() {
    let mock = Mock::start(|_| Reply::hang_up()).await;
    let exec = Request::get("/api/v1/namespaces/a/pods/a/exec?command=reboot")
        .header("upgrade", "websocket");
    let error = mock
        .client()
        .request(exec.body("").unwrap())
        .await
        .unwrap_err();
    assert!(error.may_have_taken_effect());
    mock.take_request();
}

#[tokio::test]
async fn a_write_that_a_custom_policy_repeats_still_may_have_taken_effect() {
    let mock = Mock::replying([
        Reply::hang_up(),
        Reply::failure(409, "AlreadyExists", "it exists"),
    ])
    .await;
    let twice = Retry::custom(|failure| (failure.attempts() < 2).then_some(Duration::ZERO));
    let error = maps(mock.config())
        .create(&ConfigMap::named("a"))
        .retry(twice)
        .await
        .unwrap_err();
    assert_eq!(
        (error.code(), error.may_have_taken_effect()),
        (Some(409), true)
    );
}
