//! Gives each request to its hook, and counts it.

use super::admission::Hook;
use super::conversion::{self, Converter};
use crate::client::CallFuture;
use crate::controller::manager::http::{Answer, Site, Stream, USUAL_BODY, plain};
use crate::deps::bytes::Bytes;
use crate::deps::http::{Method, Request, StatusCode};
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::Registry;
use std::io;
use std::sync::Arc;
use tokio::net::TcpStream;
use tokio::time::Instant;
use tokio_rustls::TlsAcceptor;

pub(super) const CONVERT: &str = "/convert";
/// An object and its old state, each of a server's 3 MiB at most, and the rest of the review.
const LARGEST_ADMISSION: usize = USUAL_BODY;
/// A server converts a whole page of a list in one review.
const LARGEST_CONVERSION: usize = 128 << 20;
const LATENCY_BUCKETS: [f64; 11] = [
    0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 5.0, 10.0,
];

type Labels = Vec<(&'static str, String)>;

pub(super) struct Meters {
    requests: Family<Labels, Counter>,
    latency: Family<Labels, Histogram>,
    in_flight: Family<Labels, Gauge>,
}

impl Default for Meters {
    fn default() -> Self {
        Self {
            requests: Family::default(),
            latency: Family::new_with_constructor(|| Histogram::new(LATENCY_BUCKETS)),
            in_flight: Family::default(),
        }
    }
}

/// Made at the start, so that a rate can be taken from zero.
pub(super) struct PathMeters {
    answers: [(StatusCode, Counter); 3],
    latency: Histogram,
    in_flight: Gauge,
}

impl Meters {
    pub fn of(&self, path: &str) -> PathMeters {
        let labels = vec![("webhook", path.to_owned())];
        let counter = |code: StatusCode| {
            let labels = [&labels[..], &[("code", code.as_str().to_owned())]].concat();
            (code, self.requests.get_or_create_owned(&labels))
        };
        PathMeters {
            answers: [
                StatusCode::OK,
                StatusCode::BAD_REQUEST,
                StatusCode::METHOD_NOT_ALLOWED,
            ]
            .map(counter),
            latency: self.latency.get_or_create_owned(&labels),
            in_flight: self.in_flight.get_or_create_owned(&labels),
        }
    }

    pub fn register(&self, registry: &mut Registry) {
        let registry = registry.sub_registry_with_prefix("controller_runtime_webhook");
        registry.register(
            "requests",
            "Reviews by their HTTP status",
            self.requests.clone(),
        );
        registry.register(
            "latency_seconds",
            "How long reviews took",
            self.latency.clone(),
        );
        registry.register(
            "requests_in_flight",
            "Reviews that are under way",
            self.in_flight.clone(),
        );
    }
}

/// Counts a review as under way, until it ends or its client leaves.
struct InFlight<'a>(&'a Gauge);

impl Drop for InFlight<'_> {
    fn drop(&mut self) {
        self.0.dec();
    }
}

pub(super) struct Routes {
    pub hooks: Vec<Hook>,
    pub converters: Vec<Converter>,
    /// Those of each hook, and then of the conversions.
    pub meters: Vec<PathMeters>,
    pub tls: TlsAcceptor,
}

impl Routes {
    fn converts_at(&self, path: &str) -> bool {
        path == CONVERT && !self.converters.is_empty()
    }

    async fn review(&self, hook: Option<&Hook>, request: &Request<Bytes>) -> Answer {
        if request.method() != Method::POST {
            return plain(StatusCode::METHOD_NOT_ALLOWED, "a review is posted");
        }
        let review = match hook {
            Some(hook) => hook.answer(request.body().clone()).await,
            None => conversion::answer(&self.converters, request.body()),
        };
        match review {
            Some(body) => Answer {
                status: StatusCode::OK,
                content_type: "application/json",
                body,
            },
            None => plain(
                StatusCode::BAD_REQUEST,
                "the body is no review of version v1, in JSON",
            ),
        }
    }
}

impl Site for Routes {
    fn open(&self, stream: TcpStream) -> CallFuture<io::Result<Box<dyn Stream>>> {
        let handshake = self.tls.accept(stream);
        Box::pin(async { Ok(Box::new(handshake.await?) as _) })
    }

    fn limit(&self, path: &str) -> usize {
        if self.converts_at(path) {
            LARGEST_CONVERSION
        } else {
            LARGEST_ADMISSION
        }
    }

    fn answer(self: Arc<Self>, request: Request<Bytes>) -> CallFuture<Answer> {
        Box::pin(async move {
            let path = request.uri().path();
            let hook = self.hooks.iter().position(|hook| hook.path == path);
            if hook.is_none() && !self.converts_at(path) {
                return plain(StatusCode::NOT_FOUND, "there is no such webhook");
            }
            let (meters, began) = (
                &self.meters[hook.unwrap_or(self.hooks.len())],
                Instant::now(),
            );
            meters.in_flight.inc();
            let _in_flight = InFlight(&meters.in_flight);
            let answer = self.review(hook.map(|at| &self.hooks[at]), &request).await;
            meters.latency.observe(began.elapsed().as_secs_f64());
            let count = meters.answers.iter().find(|it| it.0 == answer.status);
            count.inspect(|it| _ = it.1.inc());
            answer
        })
    }
}
