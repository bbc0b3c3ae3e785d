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

impl Meters {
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
struct InFlight(Gauge);

impl Drop for InFlight {
    fn drop(&mut self) {
        self.0.dec();
    }
}

pub(super) struct Routes {
    pub hooks: Vec<Hook>,
    pub converters: Vec<Converter>,
    pub meters: Meters,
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
            Some(hook) => hook
                .answer(request.body())
                .await
                .map(|review| review.to_string()),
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
            let hook = self.hooks.iter().find(|hook| hook.path == path);
            if hook.is_none() && !self.converts_at(path) {
                return plain(StatusCode::NOT_FOUND, "there is no such webhook");
            }
            let (mut labels, began) = (vec![("webhook", path.to_owned())], Instant::now());
            let in_flight = InFlight(self.meters.in_flight.get_or_create_owned(&labels));
            in_flight.0.inc();
            let answer = self.review(hook, &request).await;
            self.meters
                .latency
                .get_or_create(&labels)
                .observe(began.elapsed().as_secs_f64());
            labels.push(("code", answer.status.as_str().to_owned()));
            self.meters.requests.get_or_create(&labels).inc();
            answer
        })
    }
}
