//! Makes a new leader wait until its caches have the last writes of the leader before it.

use super::{Expectation, Holds};
use crate::error::{Error, ErrorKind};
use crate::watch::cache::any_cache::{AnyCache, running_caches};
use std::sync::Arc;
use std::time::Duration;
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};
use tokio::time::{Instant, timeout_at};

impl Holds {
    /// Waits for `sources`, and for the other caches of their clients, which a reconcile may read too.
    pub async fn catch_up(
        &self,
        sources: &[Arc<dyn AnyCache>],
        term_began: Instant,
        limit: Duration,
    ) -> Result<(), Error> {
        let deadline = Instant::now() + limit.min(Duration::from_secs(u32::MAX.into()));
        for cache in sources {
            let (report, mut reports) = unbounded_channel();
            let wait = self.catch_up_one(cache, term_began, report);
            if timeout_at(deadline, wait).await.is_err() {
                let message = format!("the caches did not catch up within {limit:?}");
                let causes = reports.try_recv().into_iter();
                return Err(
                    causes.fold(Error::new(ErrorKind::Timeout, message), Error::with_source)
                );
            }
        }
        // The controller may never read these, so one that is failing must not keep it from starting.
        for cache in running_caches() {
            let client = &cache.selection().list.client;
            let is_related =
                (sources.iter()).any(|source| source.selection().list.client.has_origin_of(client));
            let is_working = {
                let health = cache.health();
                let health = health.borrow();
                health.is_synced && health.error.is_none()
            };
            if is_related && is_working {
                let (report, mut reports) = unbounded_channel();
                tokio::select! {
                    _ = timeout_at(deadline, self.catch_up_one(&cache, term_began, report)) => {}
                    Some(_) = reports.recv() => {}
                }
            }
        }
        Ok(())
    }

    /// Controllers that share a cache check it once for each term.
    async fn catch_up_one(
        &self,
        cache: &Arc<dyn AnyCache>,
        term_began: Instant,
        report: UnboundedSender<Error>,
    ) {
        let mut checked = cache.checked_term().lock().await;
        if *checked < Some(term_began) {
            let expected = Expectation::everything(Arc::downgrade(cache), term_began);
            let warn = move |error| {
                tracing::warn!(target: "k8s_api", %error, "a cache may lack the last leader's writes");
                drop(report.send(error));
            };
            self.wait(vec![expected], warn).await;
            *checked = Some(term_began);
        }
    }
}
