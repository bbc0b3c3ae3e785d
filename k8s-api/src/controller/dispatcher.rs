//! Feeds a controller's queue, and starts tasks for what it asks for.

use super::ControllerHandle;
use super::handle::Feeder;
use super::permit::Permit;
use super::report::ErrorReporter;
use super::stop::{Shutdown, Stop};
use super::worker::{Work, Worker};
use crate::client::CallFuture;
use crate::{Error, ErrorKind, ObjectKey};
use k8s_runtime::client::Boxed;
use k8s_runtime::connect::{Backoff, lock};
use k8s_runtime::error::panic::panicked;
use k8s_runtime::watch::cache::CacheSet;
use k8s_runtime::watch::hold_back::{Expectation, Holds};
use std::future::pending;
use std::mem::take;
use std::sync::Arc;
use std::time::Duration;
use tokio::task::{JoinError, JoinSet};
use tokio::time::{Instant, sleep, timeout};
use tracing::Instrument;
use tracing::instrument::WithSubscriber;
use tracing::subscriber::NoSubscriber;

pub(super) struct Dispatcher {
    pub handle: ControllerHandle,
    pub concurrency: usize,
    pub backoff: Backoff,
    pub reconcile_timeout: Duration,
    pub sync_timeout: Duration,
    pub shutdown_timeout: Duration,
    pub reporter: ErrorReporter,
    pub permit: Option<Permit>,
    waits: JoinSet<(ObjectKey, Vec<Expectation>)>,
    tasks: JoinSet<()>,
    stop: Stop,
}

impl Dispatcher {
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
            waits: JoinSet::new(),
            tasks: JoinSet::new(),
            stop: Stop::default(),
        }
    }

    #[inline(never)]
    pub fn run<'a>(
        mut self,
        work: Work,
        extra_feeder: Option<Feeder>,
        shutdown: Shutdown<'a>,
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
                    () = self.stop.clone().after(shutdown) => Ok(()),
                    outcome = self.serve(work, extra_feeder) => outcome,
                };
                self.stop.raise();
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

    async fn serve(&mut self, work: Work, extra_feeder: Option<Feeder>) -> Result<(), Error> {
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
        let (caches, holds) = (Arc::<CacheSet>::default(), Holds::default());
        (sources.iter()).for_each(|source| caches.insert(source.cache()));
        if let Some(permit) = &self.permit {
            (holds.catch_up(&caches.all(), permit.since, self.sync_timeout)).await?;
        }
        let worker = Arc::new(Worker {
            work,
            handle: self.handle.clone(),
            backoff: self.backoff,
            reconcile_timeout: self.reconcile_timeout,
            reporter: self.reporter.clone(),
            permit: self.permit.clone(),
            caches,
            holds: holds.into(),
            held: Vec::new().into(),
            stop: self.stop.clone(),
        });
        let mut feeders: JoinSet<Error> = (sources.iter())
            .map(|source| source.feeder(self.handle.clone()))
            .chain(extra_feeder)
            .collect();
        self.handle.reconcile_all();
        loop {
            let next_due = self
                .handle
                .with_queue(|queue| queue.take_due(Instant::now()));
            while self.tasks.len() < self.concurrency
                && let Some(next) = worker.next()
            {
                (self.tasks).spawn(logged(worker.clone().run(next).in_current_span()));
            }
            let held = take(&mut *lock(&worker.held));
            (held.into_iter()).for_each(|(key, expected)| self.hold(&worker, key, expected));
            let pause = next_due.map_or(Duration::MAX, |due| due - Instant::now());
            tokio::select! {
                Some(ended) = self.tasks.join_next() => ended.map_err(|cause| lost("a reconcile", cause))?,
                Some(ended) = self.waits.join_next() => {
                    let (key, lasting) = ended.map_err(|cause| lost("the wait for a cache", cause))?;
                    lock(&worker.holds).add(&key, lasting);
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

    fn hold(&mut self, worker: &Worker, key: ObjectKey, expected: Vec<Expectation>) {
        let (handle, reporter, held) = (self.handle.clone(), self.reporter.clone(), key.clone());
        let wait = lock(&worker.holds).wait(expected, move |error| {
            handle.with_queue(|queue| queue.stall(&held));
            reporter.report(&held, &error);
        });
        self.waits.spawn(logged(async move { (key, wait.await) }));
    }

    /// When this returns no reconcile is running, so a lease can be given up.
    async fn wind_down(&mut self) -> Result<(), Error> {
        let limit = self.shutdown_timeout;
        let all_ended = async { while self.tasks.join_next().await.is_some() {} };
        if timeout(limit, all_ended).await.is_ok() {
            return Ok(());
        }
        self.tasks.shutdown().await;
        let mut keys = self.handle.with_queue(|queue| queue.running());
        keys.sort();
        let kind = &self.reporter.kind;
        let message = format!(
            "{limit:?} into the shutdown, the reconciles of {kind} {keys:?} were cancelled"
        );
        Err(Error::new(ErrorKind::Timeout, message))
    }
}

impl Drop for Dispatcher {
    fn drop(&mut self) {
        self.stop.raise();
        self.handle.forget_sources();
        self.handle.with_queue(|queue| queue.close());
    }
}

pub(super) fn lost(what: &str, cause: JoinError) -> Error {
    match cause.try_into_panic() {
        Ok(payload) => panicked(&what, &*payload),
        Err(_) => Error::new(ErrorKind::Config, format!("{what} ended with its runtime")),
    }
}

/// Has `task` log where this one does. To pass on that there is no subscriber would hide it from one that is set later.
fn logged<T>(task: impl Future<Output = T> + Send + 'static) -> CallFuture<T> {
    match tracing::dispatcher::get_default(|current| current.is::<NoSubscriber>()) {
        true => Box::pin(task),
        false => Box::pin(task.with_current_subscriber()),
    }
}
