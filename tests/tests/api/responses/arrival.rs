//! Lists and watches are read as their bytes arrive, however those are cut.

use super::wire::{
    added, assert_fails, event, framed, in_pieces, lease, leases, list, whole, without_the_end,
};
use k8s_api::error::ErrorKind;
use k8s_api::meta::v1::{Status, StatusReason};
use k8s_api::watch::Event;
use k8s_tests::format::Format;
use k8s_tests::mock::Mock;

#[tokio::test]
async fn items_reach_the_caller_before_the_end_of_the_list_is_sent() {
    let sent: Vec<_> = (0..1000)
        .map(|number| lease(&number.to_string(), 1000))
        .collect();
    for format in Format::BOTH {
        let body = list(format, &sent);
        let mock =
            Mock::replying([in_pieces(format, &body[..body.len() - 100], 9973).stall()]).await;
        let mut items = leases(mock.config()).list().items();
        // Items are decoded in batches, so the last ones wait for more.
        for expected in &sent[..500] {
            assert_eq!(
                &without_the_end(items.next()).await.unwrap().unwrap(),
                expected
            );
        }
    }
}

#[tokio::test]
async fn a_list_that_ends_at_any_earlier_byte_is_an_error() {
    for format in Format::BOTH {
        let body = list(format, &[lease("a", 4), lease("b", 4)]);
        // An envelope ends in two empty fields, of two bytes each, which it may lack.
        let needed = body.len() - if format == Format::Protobuf { 4 } else { 0 };
        let mock = Mock::replying((0..needed).map(|length| whole(format, &body[..length]))).await;
        let api = leases(mock.config());
        for length in 0..needed {
            let splits_a_letter =
                format == Format::Json && str::from_utf8(&body[..length]).is_err();
            let text = if splits_a_letter {
                "not valid UTF-8"
            } else {
                "ends too soon"
            };
            assert_fails(api.list().await, ErrorKind::Decode, text);
        }
    }
}

#[tokio::test]
async fn events_bookmarks_and_an_expiry_are_read_from_pieces_of_any_size() {
    let mut marker = lease("", 0);
    marker.metadata.resource_version = Some("7".into());
    let expired = Status::default()
        .with_code(410)
        .with_reason(StatusReason::Expired)
        .with_message("too old");
    for format in Format::BOTH {
        let body = [
            added(format, &lease("a", 200)),
            framed(format, &event(format, "BOOKMARK", &marker)),
            framed(format, &event(format, "ERROR", &expired)),
        ]
        .concat();
        for size in [1, 3, 101, usize::MAX] {
            let mock = Mock::replying([in_pieces(format, &body, size).stall()]).await;
            let mut events = leases(mock.config()).watch().await.unwrap();
            let mut next = async || without_the_end(events.try_next()).await;
            assert_eq!(next().await.unwrap(), Some(Event::Added(lease("a", 200))));
            assert!(
                matches!(next().await, Ok(Some(Event::Bookmark(bookmark))) if bookmark.resource_version() == "7")
            );
            assert_fails(next().await, ErrorKind::Expired, "too old");
            assert_eq!(next().await.unwrap(), None);
        }
    }
}

#[tokio::test]
async fn a_watch_that_ends_inside_an_event_gives_those_before_it_and_a_retryable_error() {
    for format in Format::BOTH {
        let frame = added(format, &lease("a", 4));
        // A last line needs no newline.
        let needed = frame.len() - usize::from(format == Format::Json);
        for length in 1..needed {
            let ended = whole(format, &[&frame, &frame[..length]].concat());
            let mock = Mock::replying([ended.clone(), ended.cut()]).await;
            for text in ["in the middle of an event", "watch leases"] {
                let mut events = leases(mock.config()).watch().await.unwrap();
                assert_eq!(
                    events.try_next().await.unwrap(),
                    Some(Event::Added(lease("a", 4)))
                );
                assert!(
                    assert_fails(events.try_next().await, ErrorKind::Network, text).is_retryable()
                );
                assert!(events.next().await.is_none());
            }
        }
    }
}
