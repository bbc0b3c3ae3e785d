//! Answers `/healthz`, `/readyz` and `/metrics`.

use super::http::{Answer, Site, plain};
use super::managed::Observed;
use crate::client::CallFuture;
use crate::deps::bytes::Bytes;
use crate::deps::http::{Request, StatusCode};
use k8s_runtime::watch::cache::AnyCache;
use prometheus_client::encoding::prometheus_text;
use prometheus_client::registry::Registry;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;
use tokio::time::Instant;

const PROMETHEUS_TEXT: &str = "text/plain; version=0.0.4; charset=utf-8";

#[derive(Clone, Copy)]
pub(super) struct Patience {
    pub stale_cache: Duration,
    pub stuck_workers: Duration,
}

impl Default for Patience {
    fn default() -> Self {
        Self {
            stale_cache: Duration::from_secs(120),
            stuck_workers: Duration::from_secs(600),
        }
    }
}

pub(super) struct Probes {
    pub controllers: Vec<Observed>,
    pub patience: Patience,
    pub registry: Registry,
    /// The webhooks are served, or there are none.
    pub is_serving: AtomicBool,
    pub is_stopping: AtomicBool,
}

impl Site for Probes {
    fn answer(self: Arc<Self>, request: Request<Bytes>) -> CallFuture<Answer> {
        Box::pin(std::future::ready(self.at(request.uri().path())))
    }
}

impl Probes {
    /// Anyone may ask, so no answer names an object or quotes an error.
    fn at(&self, path: &str) -> Answer {
        let problems: Vec<String> = match path {
            "/metrics" => return self.metrics(),
            "/healthz" => self
                .controllers
                .iter()
                .filter_map(|it| self.stuck(it))
                .collect(),
            "/readyz/webhooks" => self.not_serving().into_iter().collect(),
            "/readyz" => {
                let caches = self.controllers.iter().flat_map(|it| it.handle.caches());
                (self.not_serving().into_iter())
                    .chain(caches.filter_map(|cache| self.stale(&*cache)))
                    .collect()
            }
            _ => return plain(StatusCode::NOT_FOUND, "try /healthz, /readyz or /metrics"),
        };
        match problems.is_empty() {
            true => plain(StatusCode::OK, "ok"),
            false => plain(StatusCode::SERVICE_UNAVAILABLE, &problems.join("\n")),
        }
    }

    fn metrics(&self) -> Answer {
        let mut text = String::new();
        match prometheus_text::encode(&mut text, &self.registry) {
            Ok(()) => Answer {
                status: StatusCode::OK,
                content_type: PROMETHEUS_TEXT,
                body: text,
            },
            Err(_) => plain(
                StatusCode::INTERNAL_SERVER_ERROR,
                "a metric cannot be written as Prometheus text",
            ),
        }
    }

    fn not_serving(&self) -> Option<String> {
        match (
            self.is_serving.load(Relaxed),
            self.is_stopping.load(Relaxed),
        ) {
            (_, true) => Some("the manager is stopping".to_owned()),
            (false, _) => Some("the manager is starting".to_owned()),
            _ => None,
        }
    }

    fn stale(&self, cache: &dyn AnyCache) -> Option<String> {
        let (health, resource) = (cache.health().borrow().clone(), &cache.selection().resource);
        if !health.is_synced {
            return Some(format!("the cache of {resource} has not filled"));
        }
        let age = health.failing_since?.elapsed();
        (age >= self.patience.stale_cache).then(|| {
            format!(
                "the cache of {resource} has been out of date for {} s",
                age.as_secs()
            )
        })
    }

    fn stuck(&self, controller: &Observed) -> Option<String> {
        let ages = controller
            .handle
            .with_queue(|queue| queue.ages(Instant::now()));
        let limit = (controller.reconcile_timeout.unwrap_or_default())
            .saturating_add(self.patience.stuck_workers);
        let (youngest, name) = (ages.iter().min()?, &controller.name);
        (ages.len() >= controller.concurrency && *youngest >= limit).then(|| {
            format!(
                "every worker of {name} has been busy for {} s",
                youngest.as_secs()
            )
        })
    }
}
