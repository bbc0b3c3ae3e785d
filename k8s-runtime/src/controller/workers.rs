//! Runs the reconciles that the queue asks for, each in a task.

use super::{Action, AnyError, ControllerHandle, permit};
use crate::client::{Boxed, CallFuture};
use crate::error::panic::{confined, panicked};
use crate::error::{Error, ErrorKind};
use crate::meta::ObjectKey;
use crate::request::Backoff;
use std::collections::HashMap;
use std::pin::Pin;
use std::time::Duration;
use tokio::task::{Id, JoinError, JoinSet};
use tokio::time::{Instant, sleep, timeout};
use tracing::Instrument;

pub(super) type Outcome = CallFuture<Result<Action, AnyError>>;
/// Gives nothing for an object that is not in the cache.
type Work<'a> = &'a (dyn Fn(&ObjectKey) -> Option<Outcome> + Sync);
type ErrorHandler =
    dyn Fn(&ObjectKey, &(dyn std::error::Error + Send + Sync + 'static)) + Send + Sync;

pub(super) struct Workers {
    pub handle: ControllerHandle,
    pub concurrency: usize,
    pub backoff: Backoff,
    pub reconcile_timeout: Duration,
    pub sync_timeout: Duration,
    pub shutdown_timeout: Duration,
    pub on_error: Option<Box<ErrorHandler>>,
    kind: String,
    tasks: JoinSet<Result<Action, AnyError>>,
    keys: HashMap<Id, ObjectKey>,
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
            on_error: None,
            kind: kind.to_owned(),
            tasks: JoinSet::new(),
            keys: HashMap::new(),
        }
    }

    #[inline(never)]
    pub fn run<'a>(
        mut self,
        work: Work<'a>,
        shutdown: Pin<Box<dyn Future<Output = ()> + Send + 'a>>,
    ) -> Boxed<'a, ()> {
        Box::pin(async move {
            let outcome = tokio::select! {
                biased;
                () = shutdown => Ok(()),
                outcome = self.serve(work) => outcome,
            };
            self.handle.forget_sources();
            outcome.and(self.wind_down().await)
        })
    }

    async fn serve(&mut self, work: Work<'_>) -> Result<(), Error> {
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
        let mut feeders: JoinSet<Error> = (sources.iter())
            .map(|source| source.feeder(self.handle.clone()))
            .collect();
        self.handle.reconcile_all();
        loop {
            let next_due = self.handle.with_queue(|queue| queue.ripen(Instant::now()));
            self.start_tasks(work);
            let pause = next_due.map_or(Duration::MAX, |due| due - Instant::now());
            tokio::select! {
                Some(ended) = self.tasks.join_next_with_id() => self.finish(ended),
                Some(why) = feeders.join_next() => {
                    return Err(why.unwrap_or_else(|cause| lost("the reader of a cache", cause)));
                }
                () = self.handle.addition() => {}
                () = sleep(pause) => {}
            }
        }
    }

    fn start_tasks(&mut self, work: Work<'_>) {
        while self.tasks.len() < self.concurrency
            && let Some(key) = self.handle.with_queue(|queue| queue.start(Instant::now()))
        {
            let Some(reconcile) = work(&key).map(permit::guard) else {
                self.handle
                    .with_queue(|queue| queue.forget(key, Instant::now()));
                continue;
            };
            let limit = self.reconcile_timeout;
            let task = async move {
                timeout(limit, reconcile).await.unwrap_or_else(|_| {
                    let message = format!("the reconcile was cancelled after {limit:?}");
                    Err(Error::new(ErrorKind::Timeout, message).into())
                })
            };
            let span = tracing::info_span!(target: "k8s_api", "reconcile", kind = self.kind, object = %key);
            self.keys
                .insert(self.tasks.spawn(task.instrument(span)).id(), key);
        }
    }

    fn finish(&mut self, ended: Result<(Id, Result<Action, AnyError>), JoinError>) {
        let has_panicked = ended.as_ref().is_err_and(JoinError::is_panic);
        let (id, outcome) =
            ended.unwrap_or_else(|cause| (cause.id(), Err(lost("the reconcile", cause).into())));
        let Some(key) = self.keys.remove(&id) else {
            return;
        };
        if let Err(error) = &outcome {
            self.report(&key, &**error);
        }
        let now = Instant::now();
        self.handle.with_queue(|queue| match outcome {
            Ok(Action(delay)) => queue.succeeded(key, now, delay),
            Err(_) => queue.failed(key, now, has_panicked, |failures| {
                self.backoff.after(failures)
            }),
        });
    }

    fn report(&self, key: &ObjectKey, error: &(dyn std::error::Error + Send + Sync + 'static)) {
        let handle = |handler: &ErrorHandler| confined(&"`on_error`", || handler(key, error));
        if !matches!(self.on_error.as_deref().map(handle), Some(Ok(()))) {
            tracing::warn!(target: "k8s_api", kind = self.kind, object = %key, %error, "a reconcile failed");
        }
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
        let mut keys: Vec<&ObjectKey> = self.keys.values().collect();
        keys.sort();
        let kind = &self.kind;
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

fn lost(what: &str, cause: JoinError) -> Error {
    match cause.try_into_panic() {
        Ok(payload) => panicked(&what, &*payload),
        Err(_) => Error::new(ErrorKind::Config, format!("{what} ended with its runtime")),
    }
}
