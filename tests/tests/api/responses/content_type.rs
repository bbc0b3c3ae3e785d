//! Each response is decoded as what it says that it is, whatever was asked for.

use super::wire::{added, assert_fails, head, lease, leases, list, object, whole};
use k8s_api::coordination::v1::Lease;
use k8s_api::error::ErrorKind;
use k8s_api::meta::v1::Status;
use k8s_api::watch::Event;
use k8s_api::{List, json};
use k8s_tests::format::Format;
use k8s_tests::mock::Mock;

#[tokio::test]
async fn objects_lists_events_and_refusals_follow_their_content_type() {
    let sent = lease("a", 10);
    let refusal = Status::default()
        .with_status("Failure")
        .with_code(403)
        .with_message("not yours");
    for (asked, accept) in [
        (Format::Json, "application/json"),
        (
            Format::Protobuf,
            "application/vnd.kubernetes.protobuf, application/json",
        ),
    ] {
        for format in Format::BOTH {
            let mock = Mock::replying([
                whole(format, &object(format, &sent)),
                whole(format, &list(format, std::slice::from_ref(&sent))),
                whole(format, &added(format, &sent)),
                head(format, 403).chunk(object(format, &refusal)),
            ])
            .await;
            let api = asked
                .client(mock.config())
                .api::<Lease>()
                .namespace("default");
            assert_eq!(api.get("a").await.unwrap(), sent);
            assert_eq!(api.list().await.unwrap().items, std::slice::from_ref(&sent));
            let events: Vec<_> = api
                .watch()
                .resource_version("1")
                .await
                .unwrap()
                .try_collect()
                .await
                .unwrap();
            assert_eq!(events, [Event::Added(sent.clone())]);
            let error = assert_fails(api.get("a").await, ErrorKind::Forbidden, "not yours");
            assert_eq!(error.status(), Some(&refusal));
            for request in mock.take_requests() {
                assert_eq!(request.header("accept"), Some(accept));
            }
        }
    }
}

#[tokio::test]
async fn the_pages_of_one_list_may_differ_in_format() {
    let first = json::json!({"metadata": {"continue": "next"}, "items": [lease("a", 2)]});
    let first: List<Lease> = json::from_value(first).unwrap();
    let mock = Mock::replying([
        whole(Format::Protobuf, &object(Format::Protobuf, &first)),
        whole(Format::Json, &list(Format::Json, &[lease("b", 2)])),
    ])
    .await;
    let items: Vec<_> = leases(mock.config())
        .list()
        .items()
        .try_collect()
        .await
        .unwrap();
    assert_eq!(items, [lease("a", 2), lease("b", 2)]);
}

#[tokio::test]
async fn a_body_is_not_guessed_to_be_the_other_format() {
    for (label, format) in [
        (Format::Json, Format::Protobuf),
        (Format::Protobuf, Format::Json),
    ] {
        let mock = Mock::replying([
            whole(label, &object(format, &lease("a", 2))),
            whole(label, &list(format, &[lease("a", 2)])),
        ])
        .await;
        let api = leases(mock.config());
        assert_fails(api.get("a").await, ErrorKind::Decode, "cannot decode Lease");
        assert_fails(api.list().await, ErrorKind::Decode, "cannot decode Lease");
    }
}
