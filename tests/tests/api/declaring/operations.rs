//! The requests that `#[operation]` builds, and how it reads their answers.

use k8s_api::client::CreateCall;
use k8s_api::deps::bytes::Bytes;
use k8s_api::error::ErrorKind;
use k8s_api::json::{Value, json};
use k8s_api::meta::v1::Status;
use k8s_api::prelude::*;
use k8s_tests::mock::{Mock, Reply};
use serde::{Deserialize, Serialize};

#[resource]
struct Backup {
    size: Option<i64>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct SerdeOnly {
    snake_case: u8,
}

async fn answering(body: Value) -> (Mock, Client) {
    let mock = Mock::start(move |_| Reply::json(200, &body)).await;
    let client = mock.client();
    (mock, client)
}

#[tokio::test]
async fn arguments_go_to_the_path_the_query_and_the_body() {
    #[operation(POST, "/apis/acme.io/v1/{type}/{number}/{*rest}", id = "backUp")]
    fn back_up(
        rest: &str,
        r#type: String,
        number: u32,
        #[body] request: &Backup,
        #[query] dry_run: bool,
        #[query(rename = "max-age")] client: Option<u32>,
        #[query] continue_: Option<String>,
    ) -> Backup;

    let (mock, client) = answering(json!({"size": 2})).await;
    let call = back_up(
        &client,
        "a/b c",
        "full".into(),
        7,
        &Backup::default().with_size(1),
        true,
    );
    assert_eq!(call.clone().await.unwrap().size, Some(2));
    let request = mock.take_request();
    assert_eq!(
        request.line(),
        "POST /apis/acme.io/v1/full/7/a/b%20c?dryRun=true"
    );
    assert_eq!(
        (request.header("content-type"), request.json()),
        (Some("application/json"), json!({"size": 1}))
    );

    call.client(1).continue_("x&y").client(2).await.unwrap();
    assert_eq!(
        mock.take_request().uri.query(),
        Some("dryRun=true&continue=x%26y&max-age=2")
    );
}

#[tokio::test]
async fn a_list_repeats_its_parameter() {
    #[operation(GET, "/search")]
    fn search(
        #[query] word: &[&str],
        #[query] pair: [u8; 2],
        #[query] port: Option<Vec<u16>>,
        #[query] tag: Option<&[String]>,
    );

    let (mock, client) = answering(json!({})).await;
    search(&client, &["a", "b"], [1, 2])
        .port(vec![80, 443])
        .tag(&[])
        .await
        .unwrap();
    assert_eq!(
        mock.take_request().line(),
        "GET /search?word=a&word=b&pair=1&pair=2&port=80&port=443"
    );
}

#[tokio::test]
async fn types_with_only_serdes_traits_are_bodies_and_responses() {
    #[operation(PUT, "/one")]
    fn owned(#[body] body: SerdeOnly) -> SerdeOnly;
    #[operation(PUT, "/many")]
    fn borrowed(#[body] body: &[SerdeOnly]) -> Value;

    let (mock, client) = answering(json!({"snake_case": 2})).await;
    assert_eq!(
        owned(&client, SerdeOnly { snake_case: 1 }).await.unwrap(),
        SerdeOnly { snake_case: 2 }
    );
    assert_eq!(mock.take_request().json(), json!({"snake_case": 1}));
    assert_eq!(
        borrowed(&client, &[SerdeOnly { snake_case: 1 }])
            .await
            .unwrap(),
        json!({"snake_case": 2})
    );
    assert_eq!(mock.take_request().json(), json!([{"snake_case": 1}]));
}

#[tokio::test]
async fn an_optional_body_is_sent_only_when_set() {
    #[operation(POST, "/restore")]
    fn restore(#[body] from: Option<&Backup>);

    let (mock, client) = answering(json!({})).await;
    restore(&client).await.unwrap();
    let request = mock.take_request();
    assert_eq!(
        (request.header("content-type"), request.body.len()),
        (None, 0)
    );
    restore(&client)
        .from(&Backup::default().with_size(1))
        .await
        .unwrap();
    assert_eq!(mock.take_request().json(), json!({"size": 1}));
}

#[tokio::test]
async fn bytes_text_and_patches_are_not_encoded_again() {
    #[operation(PUT, "/blob")]
    fn upload(#[body] content: &[u8]) -> Vec<u8>;
    #[operation(POST, "/blob")]
    fn append(#[body] content: Bytes) -> Bytes;
    #[operation(PATCH, "/blob")]
    fn amend(#[body] patch: Patch) -> String;

    let mock = Mock::start(|request| Reply::status(200).chunk(request.body.clone())).await;
    let client = mock.client();
    assert_eq!(upload(&client, b"\xff\0").await.unwrap(), b"\xff\0");
    assert_eq!(
        mock.take_request().header("content-type"),
        Some("application/octet-stream")
    );
    assert_eq!(
        amend(&client, Patch::merge(json!({"a": null})))
            .await
            .unwrap(),
        r#"{"a":null}"#
    );
    assert_eq!(
        mock.take_request().header("content-type"),
        Some("application/merge-patch+json")
    );
    assert_eq!(
        append(&client, Bytes::from_static(b"\xfe")).await.unwrap(),
        &b"\xfe"[..]
    );
}

#[tokio::test]
async fn listed_failures_have_variants_and_the_rest_a_catch_all() {
    #[operation(DELETE, "/backups/{name}", errors(Conflict, UnprocessableEntity))]
    fn prune(name: &str);

    let mock = Mock::replying([
        Reply::failure(409, "Conflict", ""),
        Reply::failure(422, "Invalid", ""),
        Reply::failure(403, "Forbidden", ""),
    ])
    .await;
    let client = mock.client();
    assert!(matches!(
        prune(&client, "a").await,
        Err(PruneError::Conflict(_))
    ));
    assert!(matches!(
        prune(&client, "a").await,
        Err(PruneError::UnprocessableEntity(_))
    ));
    assert!(
        matches!(prune(&client, "a").await, Err(PruneError::Other(error)) if error.kind() == ErrorKind::Forbidden)
    );
    assert_eq!(
        prune(&client, "").await.unwrap_err().kind(),
        ErrorKind::InvalidRequest
    );
    assert_eq!(mock.take_requests().len(), 3);
}

#[tokio::test]
async fn every_failure_that_the_macro_takes_is_a_kind_of_error() {
    #[rustfmt::skip]
    #[operation(GET, "/anything", errors(
        NotFound, Forbidden, AlreadyExists, Conflict, Invalid, BadRequest, Unauthorized, Gone, Expired, TooManyRequests,
        MethodNotAllowed, NotAcceptable, RequestEntityTooLarge, UnsupportedMediaType, InternalError, ServiceUnavailable,
        ServerTimeout, GatewayTimeout, StorageReadError,
    ))]
    fn anything();

    let mock = Mock::replying([Reply::failure(410, "Expired", "too old")]).await;
    assert!(matches!(
        anything(&mock.client()).await,
        Err(AnythingError::Expired(_))
    ));
}

#[tokio::test]
async fn a_shared_builder_brings_its_setters() {
    #[operation(POST, "/backups/{name}/verify", builder)]
    fn verify(name: &str, #[body] body: &Backup) -> CreateCall<Status>;

    let (mock, client) = answering(json!({"kind": "Status", "code": 201})).await;
    assert_eq!(
        verify(&client, "a", &Backup::default())
            .dry_run()
            .await
            .unwrap()
            .code,
        Some(201)
    );
    assert_eq!(
        mock.take_request().line(),
        "POST /backups/a/verify?dryRun=All"
    );
}

#[tokio::test]
async fn a_setter_may_have_the_name_of_a_method_that_all_calls_have() {
    #[operation(GET, "/find")]
    fn find(
        #[query] query: Option<&str>,
        #[query] timeout: Option<u32>,
        #[query] request_mut: Option<u8>,
    );

    let (mock, client) = answering(json!({})).await;
    find(&client)
        .query("a")
        .timeout(1)
        .request_mut(2)
        .await
        .unwrap();
    assert_eq!(
        mock.take_request().line(),
        "GET /find?query=a&timeout=1&requestMut=2"
    );
}
