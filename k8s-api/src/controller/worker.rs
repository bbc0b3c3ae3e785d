//! The task that runs a reconcile, and goes on to the next.

use super::job::{Job, Outcome};
use super::meters::Failure;
use super::permit::Permit;
use super::report::ErrorReporter;
use super::stop::Stop;
use super::{Action, ControllerHandle};
use crate::ObjectKey;
use crate::client::CallFuture;
use k8s_runtime::connect::{Backoff, lock};
use k8s_runtime::error::panic::confined_future;
use k8s_runtime::watch::cache::CacheSet;
use k8s_runtime::watch::hold_back::{Expectation, Holds, Ledger};
use std::future::poll_fn;
use std::pin::pin;
use std::sync::{Arc, Mutex};
use std::time::Duration;
use tokio::time::Instant;
use tracing::Instrument;

/// Gives nothing for an object that is not in the cache.
pub(super) type Work = Box<dyn Fn(&ObjectKey) -> Option<Job> + Send + Sync>;

/// What the tasks of one controller share.
pub(super) struct Worker {
    pub work: Work,
    pub handle: ControllerHandle,
    pub backoff: Backoff,
    pub reconcile_timeout: Duration,
    pub reporter: ErrorReporter,
    pub permit: Option<Permit>,
    /// The sources' caches, and any other that a reconcile has read.
    pub caches: Arc<CacheSet>,
    pub holds: Mutex<Holds>,
    /// Objects that have been taken out of line, with what the controller has yet to wait for.
    pub held: Mutex<Vec<(ObjectKey, Vec<Expectation>)>>,
    pub stop: Stop,
}

impl Worker {
    /// The next object in line that can be reconciled now.
    pub fn next(&self) -> Option<(ObjectKey, Job)> {
        loop {
            let key = self
                .handle
                .with_queue(|queue| queue.start(Instant::now()))?;
            let unmet = lock(&self.holds).take_unmet(&key);
            if let Some(expected) = unmet {
                self.handle.with_queue(|queue| queue.hold(&key));
                lock(&self.held).push((key, expected));
                self.handle.wake();
            } else if let Some(job) = (self.work)(&key) {
                return Some((key, job));
            } else {
                self.handle
                    .with_queue(|queue| queue.forget(key, Instant::now()));
            }
        }
    }

    /// Going on in the same task saves waking the controller's, and with it another thread.
    pub async fn run(self: Arc<Self>, first: (ObjectKey, Job)) {
        let mut next = Some(first);
        while let Some((key, job)) = next {
            let mut job: CallFuture<Outcome> = Box::pin(job.run(self.reconcile_timeout));
            if let Some(permit) = self.permit.clone() {
                job = permit.guard(job);
            }
            let (ledger, mut polls) = (Ledger::new(self.caches.clone()), 0_u32);
            let span = tracing::info_span!(target: "k8s_api", "reconcile", kind = &*self.reporter.kind, object = %key);
            let outcome = {
                // A user's future may also panic as it is dropped.
                let job = confined_future("the reconcile", job);
                let mut job = pin!(ledger.clone().keep(job).instrument(span));
                let counted = poll_fn(|context| {
                    polls = polls.saturating_add(1);
                    job.as_mut().poll(context)
                });
                counted.await
            };
            let outcome = outcome.unwrap_or_else(|panic| Err((Failure::Panic, Arc::new(panic))));
            self.finish(key, outcome, ledger.take());
            // Reconciles that never wait would keep the thread from other tasks.
            let may_go_on = polls > 1
                && !self.stop.is_raised()
                && self.permit.as_ref().is_none_or(Permit::is_valid);
            next = may_go_on.then(|| self.next()).flatten();
        }
    }

    fn finish(&self, key: ObjectKey, outcome: Outcome, writes: Vec<Expectation>) {
        let mut failed_writes = Vec::new();
        if let Err((_, error)) = &outcome {
            self.reporter.report(&key, &**error);
            failed_writes.clone_from(&writes);
        }
        lock(&self.holds).add(&key, writes);
        let now = Instant::now();
        let is_sooner = self.handle.with_queue(|queue| {
            let next_due = queue.next_due();
            match outcome {
                Ok(Action(delay)) => queue.succeeded(key, now, delay),
                Err((failure, _)) => queue.failed(key, now, failure, failed_writes, |failures| {
                    self.backoff.after(failures)
                }),
            }
            queue.next_due() != next_due
        });
        if is_sooner {
            self.handle.wake();
        }
    }
}
