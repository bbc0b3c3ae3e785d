//! Where a watcher goes on from, against a scripted server.

use super::follower::Asked::{Check, FirstPage, NextPage, StreamingList, Watch};
use super::follower::{cached, follow};
use super::script::*;
use k8s_api::json::json;
use std::time::Duration;
use tokio::time::{Instant, sleep};

#[tokio::test(start_paused = true)]
async fn a_watch_resumes_from_the_last_event_or_bookmark() {
    let (maps, requests) = in_order([
        (
            StreamingList,
            closed([added("a", 7), added("b", 3), end_of_list(9)]),
        ),
        (Watch, closed([added("c", 10)])),
        (Watch, closed([added("d", 11), bookmark(20)])),
        (Watch, open([added("e", 21)])),
    ]);
    let mut follower = follow(maps.watcher().changes());
    assert_eq!(follower.sync().await, ["added a", "added b"]);
    assert_eq!(follower.until("added e").await, ["added c", "added d"]);
    for (request, version) in requests.all()[1..].iter().zip(["9", "10", "20"]) {
        assert_eq!(request.parameter("resourceVersion").unwrap(), version);
        assert_eq!(request.parameter("allowWatchBookmarks").unwrap(), "true");
    }
}

#[tokio::test(start_paused = true)]
async fn a_streaming_list_that_breaks_off_is_no_place_to_resume_from() {
    let mut lists = 0;
    let (maps, _) = serve(move |asked| {
        lists += 1;
        match asked {
            _ if lists == 1 => closed([added("a", 7), bookmark(8)]),
            StreamingList => open([added("b", 3), end_of_list(9)]),
            FirstPage => page([map("b", 3)], 9, None),
            _ => open([]),
        }
    });
    let mut follower = follow(maps.watcher().changes());
    assert_eq!(follower.sync().await, ["added a", "added b", "deleted a"]);
}

#[tokio::test(start_paused = true)]
async fn a_version_that_the_server_lacks_means_a_list_at_once() {
    let mut too_large = status(504, "Timeout");
    too_large["details"] = json!({"causes": [{"reason": "ResourceVersionTooLarge"}]});
    for refusal in [status(410, "Expired"), status(410, "Gone"), too_large] {
        for answer in [closed([failed(refusal.clone())]), refused(refusal.clone())] {
            let before = [added("a", 7), added("b", 8), added("c", 9), end_of_list(9)];
            let mut changed = added("b", 2);
            changed["object"]["data"] = json!({"key": "new"});
            let (maps, requests) = in_order([
                (StreamingList, closed(before)),
                (Watch, closed([bookmark(10)])),
                (Watch, answer),
                (
                    StreamingList,
                    open([added("a", 7), changed, end_of_list(7)]),
                ),
            ]);
            let (mut follower, start) = (follow(maps.watcher().changes()), Instant::now());
            follower.sync().await;
            assert_eq!(follower.sync().await, ["deleted c", "modified b"]);
            assert!(start.elapsed() < Duration::from_secs(1), "{refusal}");
            assert_eq!(last_version(&requests), "");
        }
    }
}

#[tokio::test(start_paused = true)]
async fn an_expired_continue_token_means_a_new_list_at_once() {
    let (maps, requests) = in_order([
        (FirstPage, page([map("a", 1)], 5, Some("next"))),
        (NextPage, refused(status(410, "Expired"))),
        (FirstPage, page([map("b", 2)], 9, None)),
        (Watch, open([added("c", 10)])),
    ]);
    let mut follower = follow(maps.watcher().streaming_list(false).changes());
    let start = Instant::now();
    assert_eq!(follower.sync().await, ["added a", "added b", "deleted a"]);
    assert!(start.elapsed() < Duration::from_secs(1));
    follower.expect("added c").await;
    assert_eq!(last_version(&requests), "9");
}

#[tokio::test(start_paused = true)]
async fn a_cache_shows_nothing_of_a_list_that_has_not_ended() {
    let (maps, requests) = in_order([
        (StreamingList, closed([added("a", 1), end_of_list(1)])),
        (Watch, refused(status(410, "Expired"))),
        (StreamingList, open([added("b", 2)])),
    ]);
    let cache = maps.watcher().cache();
    sleep(Duration::from_secs(5)).await;
    assert_eq!(requests.count(StreamingList), 2);
    assert_eq!(cached(&cache), ["a"]);
}

#[tokio::test(start_paused = true)]
async fn a_server_that_never_ends_its_streaming_list_is_asked_for_pages() {
    // One that does not know the parameter sends the objects, as for any watch, and no marker.
    let (maps, _) = serve(|asked| match asked {
        StreamingList => open([added("a", 1)]),
        FirstPage => page([map("a", 1)], 1, None),
        _ => open([]),
    });
    let cache = maps.watcher().cache();
    let limit = Duration::from_secs(90);
    cache.wait_until_synced(limit).await.unwrap();
    assert_eq!(cached(&cache), ["a"]);
}

#[tokio::test(start_paused = true)]
async fn changes_do_not_keep_a_streaming_list_without_an_end_alive() {
    let (maps, _) = serve(|asked| match asked {
        StreamingList => repeating(json!({"type": "MODIFIED", "object": map("a", 1)})),
        FirstPage => page([map("a", 1)], 1, None),
        _ => open([]),
    });
    let cache = maps.watcher().cache();
    let limit = Duration::from_secs(90);
    cache.wait_until_synced(limit).await.unwrap();
    assert_eq!(cached(&cache), ["a"]);
}

#[tokio::test(start_paused = true)]
async fn a_check_of_the_version_that_fails_is_made_again() {
    let mut too_large = status(504, "Timeout");
    too_large["details"] = json!({"causes": [{"reason": "ResourceVersionTooLarge"}]});
    let mut checks = [unreachable(), refused(too_large)].into_iter();
    let mut lists = [
        closed([added("before", 90), end_of_list(90)]),
        open([added("restored", 5), end_of_list(5)]),
    ]
    .into_iter();
    let (maps, _) = serve_checks_too(move |asked| match asked {
        StreamingList => lists.next().unwrap(),
        Check => checks.next().unwrap(),
        _ => open([]),
    });
    let cache = maps.watcher().cache();
    sleep(Duration::from_secs(30)).await;
    assert_eq!(cached(&cache), ["restored"]);
}

#[tokio::test(start_paused = true)]
async fn a_version_that_cannot_be_resumed_from_is_given_up() {
    for (code, reason) in [(502, ""), (403, "Forbidden")] {
        let mut lists = [
            closed([added("old", 1), end_of_list(1)]),
            open([added("new", 5), end_of_list(5)]),
        ]
        .into_iter();
        let (maps, _) = serve(move |asked| match asked {
            StreamingList => lists.next().unwrap(),
            _ => closed([failed(status(code, reason))]),
        });
        let cache = maps.watcher().cache();
        sleep(Duration::from_secs(60)).await;
        assert_eq!(cached(&cache), ["new"], "{reason}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_wait_outlasts_the_refusals_of_a_server_that_restarts() {
    let deleted = json!({"type": "DELETED", "object": map("a", 2)});
    let (maps, _) = in_order([
        (StreamingList, closed([added("a", 1), end_of_list(1)])),
        (Watch, refused(status(403, "Forbidden"))),
        (Watch, open([deleted])),
    ]);
    let limit = Duration::from_secs(60);
    maps.wait_until_deleted("a", limit).await.unwrap();
}
