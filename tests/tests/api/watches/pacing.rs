//! When a watcher with default settings tries again, on a paused clock.

use super::follower::Asked::{FirstPage, NextPage, StreamingList, Watch};
use super::follower::follow;
use super::script::*;
use k8s_api::error::ErrorKind;
use k8s_api::watch::Change;
use std::sync::mpsc;
use std::time::Duration;
use tokio::time::{Instant, sleep};

const SECOND: Duration = Duration::from_secs(1);

#[tokio::test(start_paused = true)]
async fn a_watch_that_is_silent_past_its_timeout_is_resumed() {
    let (maps, requests) = in_order([
        (StreamingList, open([added("a", 1), end_of_list(5)])),
        (Watch, open([added("b", 6)])),
    ]);
    let (mut follower, start) = (follow(maps.watcher().changes()), Instant::now());
    assert_eq!(follower.sync().await, ["added a"]);
    let asked = requests.all()[0].parameter("timeoutSeconds").unwrap();
    let asked = SECOND * asked.parse::<u32>().unwrap();

    let change = follower.changes.try_next().await.unwrap();
    assert!(
        matches!(&change, Some(Change::Interrupted(error)) if error.kind() == ErrorKind::Timeout),
        "{change:?}"
    );
    follower.expect("added b").await;
    assert!((asked..=asked + 30 * SECOND).contains(&start.elapsed()));
    assert_eq!(last_version(&requests), "5");
}

#[tokio::test(start_paused = true)]
async fn a_server_that_comes_back_is_followed_within_ten_seconds() {
    // Many lengths, because the delays are random.
    for outage in [13; 20].into_iter().chain(1..100).chain([600, 3600]) {
        let back = Instant::now() + SECOND * outage;
        let (maps, _) = serve(move |asked| match asked {
            StreamingList => closed([added("a", 1), end_of_list(1)]),
            _ if Instant::now() < back => unreachable(),
            _ => open([added("b", 2)]),
        });
        let cache = maps.watcher().cache();
        tokio::time::sleep_until(back - SECOND / 2).await;
        assert_eq!(cache.len(), 1);
        tokio::time::sleep_until(back + 10 * SECOND).await;
        assert_eq!(cache.len(), 2, "after an outage of {outage} s");
    }
}

#[tokio::test(start_paused = true)]
async fn answers_that_end_at_once_are_backed_off_from() {
    /// Takes whether the request is for a list.
    type Server = fn(bool) -> Answer;
    let servers: [(&str, Server); 6] = [
        ("empty", |_| closed([])),
        ("empty watches", |is_list| match is_list {
            true => closed([end_of_list(1)]),
            false => closed([]),
        }),
        ("the same bookmark", |is_list| match is_list {
            true => closed([end_of_list(1)]),
            false => closed([bookmark(1)]),
        }),
        ("expired watches", |is_list| match is_list {
            true => closed([added("a", 1), end_of_list(1)]),
            false => closed([failed(status(410, "Expired"))]),
        }),
        ("expired lists", |_| refused(status(410, "Expired"))),
        ("half a list", |_| closed([added("a", 1)])),
    ];
    for (name, server) in servers {
        let mut count = 0;
        let (maps, requests) = serve(move |asked| {
            count += 1;
            // A loop that never sleeps would hold the paused clock still.
            if count > 1000 {
                return open([]);
            }
            server(asked != Watch)
        });
        let _cache = maps.watcher().cache();
        sleep(10 * SECOND).await;
        let early = requests.all().len();
        assert!((2..=20).contains(&early), "{name}: {early} in 10 s");
        sleep(100 * SECOND).await;
        let late = requests.all().len() - early;
        assert!((10..=70).contains(&late), "{name}: {late} in 100 s");
    }
}

#[tokio::test(start_paused = true)]
async fn only_progress_resets_the_backoff() {
    let (note, arrivals) = mpsc::channel();
    let mut count = 0;
    let (maps, _) = serve(move |_| {
        note.send(Instant::now()).unwrap();
        count += 1;
        match count {
            1 => closed([end_of_list(1)]),
            12 => closed([added("a", 2)]),
            _ => closed([]),
        }
    });
    let _cache = maps.watcher().cache();
    sleep(200 * SECOND).await;
    let arrivals = Vec::from_iter(arrivals.try_iter());
    let gaps = Vec::from_iter(arrivals.windows(2).map(|pair| pair[1] - pair[0]));
    assert!(gaps[10] > 2 * SECOND, "{gaps:?}");
    assert!(gaps[11] < SECOND && gaps[12] < SECOND, "{gaps:?}");
}

#[tokio::test(start_paused = true)]
async fn pages_wait_for_the_time_that_the_refusal_of_a_streaming_list_names() {
    let mut busy = status(503, "ServiceUnavailable");
    busy["details"]["retryAfterSeconds"] = 7.into();
    let (maps, _) = in_order([
        (StreamingList, refused(busy)),
        (FirstPage, page([], 1, None)),
    ]);
    let began = Instant::now();
    maps.watcher()
        .cache()
        .wait_until_synced(60 * SECOND)
        .await
        .unwrap();
    assert!(began.elapsed() >= 7 * SECOND);
}

#[tokio::test(start_paused = true)]
async fn a_list_in_one_request_that_fails_goes_back_to_pages() {
    let (maps, requests) = in_order([
        (FirstPage, page([map("a", 1)], 1, Some("next"))),
        (NextPage, refused(status(410, "Expired"))),
        (FirstPage, refused(status(504, "Timeout"))),
        (FirstPage, page([map("a", 1)], 1, None)),
    ]);
    let cache = maps.watcher().streaming_list(false).cache();
    cache.wait_until_synced(60 * SECOND).await.unwrap();
    let requests = requests.all();
    let limits = requests[..4]
        .iter()
        .map(|request| request.parameter("limit").unwrap());
    assert_eq!(Vec::from_iter(limits), ["500", "500", "0", "500"]);
}
