//! Runs the reconciles that the queue asks for, each in a task.

use super::handle::Feeder;
use super::job::{Job, Outcome};
use super::meters::Failure;
use super::permit::Permit;
use super::report::ErrorReporter;
use super::{Action, ControllerHandle};
use crate::client::CallFuture;
use crate::{Error, ErrorKind, ObjectKey};
use k8s_runtime::client::Boxed;
use k8s_runtime::connect::Backoff;
use k8s_runtime::error::panic::panicked;
use k8s_runtime::watch::cache::CacheSet;
use k8s_runtime::watch::hold_back::{Expectation, Holds, Ledger};
use std::collections::HashMap;
use std::future::pending;
use std::pin::Pin;
use std::sync::Arc;
use std::time::Duration;
use tokio::task::{Id, JoinError, JoinSet};
use tokio::time::{Instant, sleep, timeout};
use tracing::Instrument;
use tracing::instrument::WithSubscriber;

/// Gives nothing for an object that is not in the cache.
type Work<'a> = &'a (dyn Fn(&ObjectKey) -> Option<Job> + Sync);

pub(super) struct Workers {
    pub handle: ControllerHandle,
    pub concurrency: usize,
    pub backoff: Backoff,
    pub reconcile_timeout: Duration,
    pub sync_timeout: Duration,
    pub shutdown_timeout: Duration,
    pub reporter: ErrorReporter,
    pub permit: Option<Permit>,
    /// The sources' caches, and any other that a reconcile has read.
    caches: Arc<CacheSet>,
    holds: Holds,
    waits: JoinSet<(ObjectKey, Vec<Expectation>)>,
    tasks: JoinSet<Outcome>,
    keys: HashMap<Id, (ObjectKey, Arc<Ledger>)>,
}

impl Workers {
    pub fn new(kind: &str) -> Self {
        Self {
            handle: ControllerHandle::new(),
            concurrency: 8,
            backoff: Backoff {
                first: Duration::from_millis(100),
                longest: Duration::from_secs(300),
            },
            reconcile_timeout: Duration::MAX,
            sync_timeout: Duration::from_secs(120),
            shutdown_timeout: Duration::from_secs(25),
            reporter: ErrorReporter {
                kind: kind.into(),
                on_error: None,
            },
            permit: Permit::current(),
            caches: Arc::default(),
            holds: Holds::default(),
            waits: JoinSet::new(),
            tasks: JoinSet::new(),
            keys: HashMap::new(),
        }
    }

    #[inline(never)]
    pub fn run<'a>(
        mut self,
        work: Work<'a>,
        extra_feeder: Option<Feeder>,
        shutdown: Pin<Box<dyn Future<Output = ()> + Send + 'a>>,
    ) -> Boxed<'a, ()> {
        Box::pin(async move {
            self.permit = Permit::current().or(self.permit.take());
            let permit = self.permit.clone();
            let end_of_term = async {
                match permit {
                    Some(permit) => permit.end().await,
                    None => pending().await,
                }
            };
            let run = async {
                let outcome = tokio::select! {
                    biased;
                    () = shutdown => Ok(()),
                    outcome = self.serve(work, extra_feeder) => outcome,
                };
                self.handle.forget_sources();
                self.waits.abort_all();
                outcome.and(self.wind_down().await)
            };
            tokio::select! {
                biased;
                error = end_of_term => Err(error),
                outcome = run => outcome,
            }
        })
    }

    async fn serve(&mut self, work: Work<'_>, extra_feeder: Option<Feeder>) -> Result<(), Error> {
        if self.concurrency == 0 {
            return Err(Error::new(
                ErrorKind::Config,
                "a controller's concurrency has to be at least 1",
            ));
        }
        let sources = self.handle.sources();
        // Together, so that one which can never fill is not hidden behind a slow one.
        let waits = sources
            .iter()
            .map(|source| source.wait_until_synced(self.sync_timeout));
        let mut waits = JoinSet::from_iter(waits);
        while let Some(synced) = waits.join_next().await {
            synced.map_err(|cause| lost("the wait for a cache", cause))??;
        }
        (sources.iter()).for_each(|source| self.caches.insert(source.cache()));
        if let Some(permit) = &self.permit {
            let caches = self.caches.all();
            (self
                .holds
                .catch_up(&caches, permit.since, self.sync_timeout))
            .await?;
        }
        let mut feeders: JoinSet<Error> = (sources.iter())
            .map(|source| source.feeder(self.handle.clone()))
            .chain(extra_feeder)
            .collect();
        self.handle.reconcile_all();
        loop {
            let next_due = self
                .handle
                .with_queue(|queue| queue.take_due(Instant::now()));
            self.start_tasks(work);
            let pause = next_due.map_or(Duration::MAX, |due| due - Instant::now());
            tokio::select! {
                Some(ended) = self.tasks.join_next_with_id() => self.finish(ended),
                Some(ended) = self.waits.join_next() => {
                    let (key, lasting) = ended.map_err(|cause| lost("the wait for a cache", cause))?;
                    self.holds.add(&key, lasting);
                    self.handle.with_queue(|queue| queue.release(key));
                }
                Some(why) = feeders.join_next() => {
                    return Err(why.unwrap_or_else(|cause| lost("the reader of a cache", cause)));
                }
                () = self.handle.addition() => {}
                () = sleep(pause) => {}
            }
        }
    }

    fn hold(&mut self, key: ObjectKey, expected: Vec<Expectation>) {
        self.handle.with_queue(|queue| queue.hold(&key));
        let (handle, reporter, held) = (self.handle.clone(), self.reporter.clone(), key.clone());
        let wait = self.holds.wait(expected, move |error| {
            handle.with_queue(|queue| queue.stall(&held));
            reporter.report(&held, &error);
        });
        self.waits
            .spawn(async move { (key, wait.await) }.with_current_subscriber());
    }

    fn start_tasks(&mut self, work: Work<'_>) {
        while self.tasks.len() < self.concurrency
            && let Some(key) = self.handle.with_queue(|queue| queue.start(Instant::now()))
        {
            if let Some(expected) = self.holds.take_unmet(&key) {
                self.hold(key, expected);
                continue;
            }
            let Some(job) = work(&key) else {
                self.handle
                    .with_queue(|queue| queue.forget(key, Instant::now()));
                continue;
            };
            let mut job: CallFuture<Outcome> = Box::pin(job.run(self.reconcile_timeout));
            if let Some(permit) = self.permit.clone() {
                job = permit.guard(job);
            }
            let ledger = Ledger::new(self.caches.clone());
            let task = ledger.clone().keep(job);
            let span = tracing::info_span!(target: "k8s_api", "reconcile", kind = &*self.reporter.kind, object = %key);
            self.keys.insert(
                self.tasks
                    .spawn(task.instrument(span).with_current_subscriber())
                    .id(),
                (key, ledger),
            );
        }
    }

    fn finish(&mut self, ended: Result<(Id, Outcome), JoinError>) {
        let (id, outcome) = ended.unwrap_or_else(|cause| {
            (
                cause.id(),
                Err((Failure::Error, Arc::new(lost("the reconcile", cause)) as _)),
            )
        });
        let Some((key, ledger)) = self.keys.remove(&id) else {
            return;
        };
        let (writes, mut failed_writes) = (ledger.take(), Vec::new());
        if let Err((_, error)) = &outcome {
            self.reporter.report(&key, &**error);
            failed_writes.clone_from(&writes);
        }
        self.holds.add(&key, writes);
        let now = Instant::now();
        self.handle.with_queue(|queue| match outcome {
            Ok(Action(delay)) => queue.succeeded(key, now, delay),
            Err((failure, _)) => queue.failed(key, now, failure, failed_writes, |failures| {
                self.backoff.after(failures)
            }),
        });
    }

    /// When this returns no reconcile is running, so a lease can be given up.
    async fn wind_down(&mut self) -> Result<(), Error> {
        let limit = self.shutdown_timeout;
        let all_ended = async {
            while let Some(ended) = self.tasks.join_next_with_id().await {
                self.finish(ended);
            }
        };
        if timeout(limit, all_ended).await.is_ok() {
            return Ok(());
        }
        self.tasks.shutdown().await;
        let mut keys: Vec<&ObjectKey> = self.keys.values().map(|(key, _)| key).collect();
        keys.sort();
        let kind = &self.reporter.kind;
        let message = format!(
            "{limit:?} into the shutdown, the reconciles of {kind} {keys:?} were cancelled"
        );
        Err(Error::new(ErrorKind::Timeout, message))
    }
}

impl Drop for Workers {
    fn drop(&mut self) {
        self.handle.forget_sources();
        self.handle.with_queue(|queue| queue.clear());
    }
}

pub(super) fn lost(what: &str, cause: JoinError) -> Error {
    match cause.try_into_panic() {
        Ok(payload) => panicked(&what, &*payload),
        Err(_) => Error::new(ErrorKind::Config, format!("{what} ended with its runtime")),
    }
}
