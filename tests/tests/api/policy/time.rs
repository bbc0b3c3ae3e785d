//! The default time limits, retries and the rate limit, on a paused clock.

use futures_util::stream;
use k8s_api::Error;
use k8s_api::client::{Body, Config, Retry};
use k8s_api::core::v1::ConfigMap;
use k8s_api::deps::http::Response;
use k8s_api::error::ErrorKind;
use k8s_api::prelude::*;
use std::sync::{Arc, Mutex};
use std::time::Duration;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, timeout};

#[derive(Clone, Copy)]
enum Answer {
    Found,
    FoundAfter(u64),
    Refused(u16, Option<&'static str>),
    Unreachable,
    Stalled,
}

/// Answers every request alike, and notes when each came.
struct Server {
    maps: Api<ConfigMap>,
    start: Instant,
    arrivals: Arc<Mutex<Vec<f64>>>,
}

fn config() -> Config {
    Config::new("https://cluster.invalid").unwrap()
}

impl Server {
    fn new(config: Config, answer: Answer) -> Self {
        let (start, arrivals) = (Instant::now(), Arc::<Mutex<Vec<f64>>>::default());
        let noted = arrivals.clone();
        let service = tower::service_fn(move |_| {
            noted.lock().unwrap().push(start.elapsed().as_secs_f64());
            answer.give()
        });
        let maps = Client::from_service(config, service)
            .unwrap()
            .api::<ConfigMap>()
            .namespace("a");
        Self {
            maps,
            start,
            arrivals,
        }
    }

    fn arrivals(&self) -> Vec<f64> {
        std::mem::take(&mut self.arrivals.lock().unwrap())
    }

    fn seconds(&self) -> f64 {
        self.start.elapsed().as_secs_f64()
    }

    async fn failure(&self) -> Error {
        self.maps.get("a").await.unwrap_err()
    }
}

impl Answer {
    async fn give(self) -> Result<Response<Body>, Error> {
        let mut response = Response::new(Body::from("{}"));
        match self {
            Self::Found => {}
            Self::FoundAfter(seconds) => sleep(Duration::from_secs(seconds)).await,
            Self::Refused(code, retry_after) => {
                *response.status_mut() = code.try_into().unwrap();
                if let Some(delay) = retry_after {
                    response
                        .headers_mut()
                        .insert("retry-after", delay.parse().unwrap());
                }
            }
            Self::Unreachable => return Err(Error::new(ErrorKind::Connect, "refused")),
            Self::Stalled => *response.body_mut() = Body::from_stream(stream::pending()),
        }
        Ok(response)
    }
}

fn gaps(arrivals: &[f64]) -> Vec<f64> {
    arrivals.windows(2).map(|pair| pair[1] - pair[0]).collect()
}

#[tokio::test(start_paused = true)]
async fn the_server_gets_its_sixty_seconds_but_not_forever() {
    Server::new(config(), Answer::FoundAfter(61))
        .maps
        .get("a")
        .await
        .unwrap();
    let server = Server::new(config(), Answer::FoundAfter(660));
    assert_eq!(server.failure().await.kind(), ErrorKind::Timeout);
    assert_eq!((server.seconds(), server.arrivals().len()), (70.0, 1));
}

#[tokio::test(start_paused = true)]
async fn a_silent_list_is_tried_again_within_thirty_seconds() {
    let server = Server::new(config(), Answer::Stalled);
    assert_eq!(
        server.maps.list().await.unwrap_err().kind(),
        ErrorKind::Timeout
    );
    assert!(matches!(server.arrivals()[..], [0.0, 25.0..26.0]));
}

#[tokio::test(start_paused = true)]
async fn endless_refusals_end_within_thirty_seconds() {
    for (delay, shortest_gap) in [("0", 0.1), ("1", 1.0), ("10", 10.0)] {
        let server = Server::new(config(), Answer::Refused(429, Some(delay)));
        assert_eq!(server.failure().await.kind(), ErrorKind::TooManyRequests);
        assert!(
            (20.0..29.0).contains(&server.seconds()),
            "{}",
            server.seconds()
        );
        assert!(
            gaps(&server.arrivals())
                .iter()
                .all(|gap| *gap >= shortest_gap)
        );
    }
}

#[tokio::test(start_paused = true)]
async fn without_a_delay_from_the_server_five_attempts_back_off_with_jitter() {
    let mut totals = Vec::new();
    for answer in [
        Answer::Unreachable,
        Answer::Refused(503, None),
        Answer::Refused(429, Some("soon")),
    ] {
        let server = Server::new(config(), answer);
        assert!(server.failure().await.is_retryable());
        let gaps = gaps(&server.arrivals());
        assert!(
            matches!(gaps[..], [0.09..0.21, 0.19..0.41, 0.39..0.81, 0.79..1.61]),
            "{gaps:?}"
        );
        totals.push(gaps);
    }
    assert!(totals[0] != totals[1] || totals[1] != totals[2]);
}

#[tokio::test(start_paused = true)]
async fn what_will_not_pass_is_not_repeated() {
    for code in [400, 401, 403, 404, 409, 410, 422, 500] {
        let server = Server::new(config(), Answer::Refused(code, None));
        assert_eq!(server.failure().await.code(), Some(code));
        assert_eq!(server.arrivals().len(), 1);
    }
}

#[tokio::test(start_paused = true)]
async fn a_calls_policy_replaces_the_clients() {
    let server = Server::new(config().with_retry(Retry::never()), Answer::Unreachable);
    server.failure().await;
    assert_eq!(server.arrivals().len(), 1);

    let thrice =
        Retry::custom(|failure| (failure.attempts() < 3).then_some(Duration::from_secs(100)));
    server
        .maps
        .create(&ConfigMap::named("a"))
        .retry(thrice)
        .await
        .unwrap_err();
    assert_eq!(server.arrivals(), [0.0, 100.0, 200.0]);

    let patient = Retry::within(Duration::from_secs(100));
    server.maps.get("a").retry(patient).await.unwrap_err();
    assert!(
        (290.0..300.0).contains(&server.seconds()),
        "{}",
        server.seconds()
    );
}

#[tokio::test(start_paused = true)]
async fn a_calls_timeout_covers_its_retries_and_keeps_the_cause() {
    let server = Server::new(config(), Answer::Refused(429, Some("2")));
    let error = server
        .maps
        .get("a")
        .timeout(Duration::from_secs(5))
        .await
        .unwrap_err();
    assert_eq!(
        (error.kind(), server.arrivals().len()),
        (ErrorKind::TooManyRequests, 3)
    );
    assert!(server.seconds() < 5.0);
}

#[tokio::test(start_paused = true)]
async fn the_longest_limits_overflow_nothing() {
    let config = config()
        .with_response_timeout(Duration::MAX)
        .with_retry(Retry::within(Duration::MAX));
    let server = Server::new(config, Answer::FoundAfter(1000));
    server.maps.get("a").await.unwrap();
    server.maps.get("a").timeout(Duration::MAX).await.unwrap();
    assert_eq!(server.seconds(), 2000.0);
}

#[tokio::test(start_paused = true)]
async fn a_dropped_call_is_not_tried_again() {
    let server = Server::new(config(), Answer::Refused(429, Some("2")));
    timeout(Duration::from_secs(1), server.maps.get("a"))
        .await
        .unwrap_err();
    sleep(Duration::from_secs(60)).await;
    assert_eq!(server.arrivals(), [0.0]);
}

#[tokio::test(start_paused = true)]
async fn the_rate_limit_allows_a_burst_and_then_a_steady_rate() {
    let server = Server::new(config().with_rate_limit(2.0, 3), Answer::Found);
    let get_five = async || {
        let calls: JoinSet<_> = (0..5).map(|_| server.maps.get("a").into_future()).collect();
        assert!(calls.join_all().await.iter().all(Result::is_ok));
    };
    get_five().await;
    assert_eq!(server.arrivals(), [0.0, 0.0, 0.0, 0.5, 1.0]);

    // Calls that give up while they wait use no turns, and have not been sent.
    for _ in 0..4 {
        let create = server.maps.create(&ConfigMap::named("a"));
        let error = create
            .timeout(Duration::from_millis(100))
            .await
            .unwrap_err();
        assert!(
            error.to_string().ends_with("the rate limit") && !error.may_have_taken_effect(),
            "{error}"
        );
    }
    server.maps.get("a").await.unwrap();
    assert_eq!(server.arrivals(), [1.5]);

    // A long rest earns one burst, and no more.
    sleep(Duration::from_millis(98_500)).await;
    get_five().await;
    assert_eq!(server.arrivals(), [100.0, 100.0, 100.0, 100.5, 101.0]);
}

#[test]
fn a_rate_that_would_never_send_is_refused() {
    for (rate, burst) in [(0.0, 1), (-1.0, 1), (f64::NAN, 1), (1e-300, 1), (1.0, 0)] {
        let config = Config::new("http://127.0.0.1:1")
            .unwrap()
            .with_rate_limit(rate, burst);
        assert_eq!(Client::new(config).unwrap_err().kind(), ErrorKind::Config);
    }
}
