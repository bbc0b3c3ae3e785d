//! Carries a leader's right to work into its controllers, and the tasks of their reconciles.
//!
//! After a pause of the process, such a task may be woken before the election that would cancel it.

use super::job::Outcome;
use super::meters::Failure;
use crate::client::CallFuture;
use crate::{Error, ErrorKind};
use std::future::poll_fn;
use std::sync::Arc;
use std::task::Poll;
use tokio::sync::watch;
use tokio::time::Instant;

tokio::task_local! {
    static PERMIT: Permit;
}

#[derive(Clone)]
pub(super) struct Permit {
    may_work: Arc<dyn Fn() -> bool + Send + Sync>,
    /// Closes with the term. A later term of the same election is another permit's.
    term: watch::Receiver<()>,
    pub since: Instant,
}

/// Has the controllers in `work` ask `may_work` before each step of a reconcile, and end with `work`.
pub async fn with_permit<F: Future>(
    may_work: impl Fn() -> bool + Send + Sync + 'static,
    work: F,
) -> F::Output {
    let (_open, term) = watch::channel(());
    let permit = Permit {
        may_work: Arc::new(may_work),
        term,
        since: Instant::now(),
    };
    PERMIT.scope(permit, work).await
}

impl Permit {
    pub fn current() -> Option<Self> {
        PERMIT.try_with(Self::clone).ok()
    }

    pub fn is_valid(&self) -> bool {
        (self.may_work)() && self.term.has_changed().is_ok()
    }

    pub async fn end(mut self) -> Error {
        let _ = self.term.changed().await;
        let message = "the controller was stopped: its term as the leader has ended";
        Error::new(ErrorKind::LeadershipLost, message)
    }

    pub fn guard(self, mut reconcile: CallFuture<Outcome>) -> CallFuture<Outcome> {
        Box::pin(poll_fn(move |context| {
            if self.is_valid() {
                return reconcile.as_mut().poll(context);
            }
            let message = "the reconcile was cancelled: the lease was not renewed in time";
            let error = Error::new(ErrorKind::LeadershipLost, message);
            Poll::Ready(Err((Failure::Error, Arc::new(error) as _)))
        }))
    }
}
