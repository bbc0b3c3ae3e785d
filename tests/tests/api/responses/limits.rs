//! Each size limit lets through what fits, and refuses the rest without waiting for its end.

use super::wire::{
    assert_fails, event, framed, head, in_pieces, lease, leases, list, object, whole,
    without_the_end,
};
use k8s_api::Error;
use k8s_api::client::Config;
use k8s_api::error::ErrorKind;
use k8s_api::watch::Event;
use k8s_tests::format::Format;
use k8s_tests::mock::{Mock, Reply};
use std::fmt::Debug;

const PIECES: [usize; 3] = [1, 97, usize::MAX];

#[track_caller]
fn assert_too_large<T: Debug>(outcome: Result<T, Error>, what: &str, limit: usize) {
    let text = format!("{what} is over the limit of {limit} bytes");
    assert!(!assert_fails(outcome, ErrorKind::TooLarge, &text).is_retryable());
}

/// Pairs of replies: all of `body`, and as little as shows its size followed by silence.
fn deliveries(format: Format, body: &[u8]) -> Vec<[Reply; 2]> {
    let length = body.len().to_string();
    let declared = [whole(format, body), head(format, 200).stall()]
        .map(|reply| reply.header("content-length", &length));
    let chunked = PIECES.map(|size| {
        [
            in_pieces(format, body, size),
            in_pieces(format, body, size).stall(),
        ]
    });
    chunked.into_iter().chain([declared]).collect()
}

#[tokio::test]
async fn one_object_is_held_to_both_limits() {
    let sent = lease("a", 500);
    for format in Format::BOTH {
        let body = object(format, &sent);
        for with_limit in [
            Config::with_object_size_limit,
            Config::with_response_size_limit,
        ] {
            for replies in deliveries(format, &body) {
                let mock = Mock::replying(replies).await;
                let get =
                    |limit| without_the_end(leases(with_limit(mock.config(), limit)).get("a"));
                assert_eq!(get(body.len()).await.unwrap(), sent);
                assert_too_large(get(body.len() - 1).await, "the response", body.len() - 1);
            }
        }
    }
}

#[tokio::test]
async fn a_list_is_held_to_the_response_limit() {
    let sent = [lease("a", 200), lease("b", 200)];
    for format in Format::BOTH {
        let body = list(format, &sent);
        for replies in deliveries(format, &body) {
            let mock = Mock::replying(replies).await;
            let list = |limit| {
                without_the_end(leases(mock.config().with_response_size_limit(limit)).list())
            };
            assert_eq!(list(body.len()).await.unwrap().items, sent);
            assert_too_large(list(body.len() - 1).await, "the response", body.len() - 1);
        }
    }
}

#[tokio::test]
async fn each_item_of_a_list_is_held_to_the_object_limit() {
    let sent = [
        lease("a", 400),
        lease("b", 500),
        lease("c", 400),
        lease("d", 500),
    ];
    for format in Format::BOTH {
        let body = list(format, &sent);
        let largest = list(format, &sent[1..2]).len() - list(format, &sent[..0]).len();
        // The limit leaves a little room for what stands between items.
        let too_low = largest - 20;
        for size in PIECES {
            let reply = in_pieces(format, &body, size);
            let mock = Mock::replying([reply.clone(), reply.stall()]).await;
            let list = |limit| leases(mock.config().with_object_size_limit(limit)).list();
            assert_eq!(list(largest).await.unwrap().items, sent);

            let mut items = list(too_low).items();
            assert_eq!(
                without_the_end(items.try_next()).await.unwrap().as_ref(),
                Some(&sent[0])
            );
            assert_too_large(
                without_the_end(items.try_next()).await,
                "one item of the list",
                too_low,
            );
            assert!(items.next().await.is_none());
        }
    }
}

#[tokio::test]
async fn each_event_of_a_watch_is_held_to_the_object_limit_and_their_sum_to_none() {
    let sent = lease("a", 500);
    for format in Format::BOTH {
        let event = event(format, "ADDED", &sent);
        let frame = framed(format, &event);
        // A protobuf frame begins with its length. A line shows its own only by going on.
        let telling = match format {
            Format::Json => &event,
            Format::Protobuf => &frame[..4],
        };
        for size in PIECES {
            let mock = Mock::replying([
                in_pieces(format, &frame.repeat(3), size),
                in_pieces(format, &frame, size),
                in_pieces(format, telling, size).stall(),
            ])
            .await;
            let watch = async |limit| {
                let config = mock
                    .config()
                    .with_object_size_limit(limit)
                    .with_response_size_limit(limit);
                let events = leases(config).watch().await.unwrap();
                without_the_end(events.try_collect::<Vec<_>>()).await
            };
            assert_eq!(
                watch(event.len()).await.unwrap(),
                vec![Event::Added(sent.clone()); 3]
            );
            for _ in 0..2 {
                assert_too_large(
                    watch(event.len() - 1).await,
                    "one event of the watch",
                    event.len() - 1,
                );
            }
        }
    }
}
