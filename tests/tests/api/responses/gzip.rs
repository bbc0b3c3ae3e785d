//! Compressed answers, whole and broken.

use super::wire::{
    added, assert_fails, event, framed, head, in_pieces, lease, leases, list, object,
    without_the_end,
};
use flate2::Compression;
use flate2::write::GzEncoder;
use k8s_api::error::ErrorKind;
use k8s_api::meta::v1::Status;
use k8s_api::watch::Change;
use k8s_tests::format::Format;
use k8s_tests::mock::{Mock, Reply};
use std::io::Write;

fn compressed(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn gzip(format: Format, compressed: &[u8], piece: usize) -> Reply {
    in_pieces(format, compressed, piece).header("content-encoding", "gzip")
}

#[tokio::test]
async fn gzip_is_read_from_pieces_of_any_size() {
    let sent = [lease("a", 300_000), lease("b", 10)];
    for format in Format::BOTH {
        let bodies = [object(format, &sent[0]), list(format, &sent)].map(|body| compressed(&body));
        for piece in [1, 7, 113, usize::MAX] {
            let mock = Mock::replying(bodies.iter().map(|body| gzip(format, body, piece))).await;
            let api = leases(mock.config());
            assert!(
                api.get("a").await.unwrap() == sent[0],
                "{format:?} by {piece}"
            );
            assert!(
                api.list().await.unwrap().items == sent,
                "{format:?} by {piece}"
            );
        }
    }
}

#[tokio::test]
async fn a_refusal_may_be_compressed() {
    let status = Status::default().with_code(403).with_message("not yours");
    for format in Format::BOTH {
        let reply = head(format, 403).header("content-encoding", "gzip");
        let mock = Mock::replying([reply.chunk(compressed(&object(format, &status)))]).await;
        assert_fails(
            leases(mock.config()).get("a").await,
            ErrorKind::Forbidden,
            "not yours",
        );
    }
}

#[tokio::test]
async fn truncated_or_corrupt_gzip_is_an_error() {
    for format in Format::BOTH {
        let body = compressed(&list(format, &[lease("a", 100)]));
        let truncated = (0..body.len()).map(|length| body[..length].to_vec());
        // The magic number, the checksum and the length.
        let corrupt = [0, body.len() - 8, body.len() - 1].map(|position| {
            let mut body = body.clone();
            body[position] ^= 0xff;
            body
        });
        let bad_block = [&body[..10], &[0xff; 20]].concat();
        for broken in truncated.chain(corrupt).chain([bad_block]) {
            let reply = gzip(format, &broken, 16);
            let mock = Mock::replying([reply.clone(), reply]).await;
            let api = leases(mock.config());
            assert_fails(api.get("a").await, ErrorKind::Decode, "not valid gzip");
            assert_fails(api.list().await, ErrorKind::Decode, "not valid gzip");
        }
    }
}

#[tokio::test]
async fn a_bomb_is_stopped_at_the_limit() {
    // gzip members may follow one another, so 1 MB stands for 1 GiB.
    let bomb = compressed(&vec![b' '; 1 << 20]).repeat(1 << 10);
    let reply = gzip(Format::Json, &bomb, usize::MAX).stall();
    let mock = Mock::start(move |_| reply.clone()).await;

    let api = leases(mock.config().with_object_size_limit(100_000));
    assert_fails(
        without_the_end(api.get("a")).await,
        ErrorKind::TooLarge,
        "100000 bytes",
    );
    assert_fails(
        without_the_end(api.list()).await,
        ErrorKind::TooLarge,
        "100000 bytes",
    );
    let mut events = api.watch().await.unwrap();
    assert_fails(
        without_the_end(events.try_next()).await,
        ErrorKind::TooLarge,
        "100000 bytes",
    );

    let api = leases(mock.config().with_response_size_limit(200_000));
    assert_fails(
        without_the_end(api.list()).await,
        ErrorKind::TooLarge,
        "200000 bytes",
    );
}

/// Kubernetes 1.37 ends a gzip member at each flush. A proxy would flush within one member.
#[tokio::test]
async fn each_event_of_a_compressed_streaming_list_arrives_without_waiting_for_the_next() {
    let mut end = lease("", 0);
    end.metadata
        .annotations_mut()
        .insert("k8s.io/initial-events-end", "true");
    // The last event ends on either side of the size of the decoder's buffer.
    let paddings = [0].into_iter().chain((65_400..65_540).step_by(2));
    for (padding, format) in
        paddings.flat_map(|padding| Format::BOTH.map(|format| (padding, format)))
    {
        let late = lease("late", padding);
        let flushes = [
            added(format, &lease("listed", 0)),
            framed(format, &event(format, "BOOKMARK", &end)),
            added(format, &late),
        ];
        let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
        let within_one_member = flushes.clone().map(|bytes| {
            encoder
                .write_all(&bytes)
                .and_then(|()| encoder.flush())
                .unwrap();
            std::mem::take(encoder.get_mut())
        });
        for pieces in [flushes.map(|bytes| compressed(&bytes)), within_one_member] {
            let reply = head(format, 200).header("content-encoding", "gzip");
            let mock = Mock::replying([pieces.into_iter().fold(reply, Reply::chunk).stall()]).await;
            let mut changes = leases(mock.config()).watcher().changes();
            let mut next = async || without_the_end(changes.try_next()).await.unwrap().unwrap();
            assert!(matches!(next().await, Change::Syncing));
            assert!(matches!(next().await, Change::Added(_)));
            assert!(matches!(next().await, Change::Synced));
            assert!(matches!(next().await, Change::Added(added) if added == late));
            assert_eq!(mock.take_request().header("accept-encoding"), Some("gzip"));
        }
    }
}

#[tokio::test]
async fn a_plain_watch_asks_for_no_compression_and_nor_does_a_client_without_gzip() {
    let mock = Mock::start(|_| head(Format::Json, 200).stall()).await;
    drop(leases(mock.config()).watch().await.unwrap());
    assert_eq!(mock.take_request().header("accept-encoding"), None);
    for (gzip, header) in [(true, Some("gzip")), (false, None)] {
        let watch = leases(mock.config().with_gzip(gzip)).watch();
        drop(watch.send_initial_events(true).await.unwrap());
        assert_eq!(mock.take_request().header("accept-encoding"), header);
    }
}
