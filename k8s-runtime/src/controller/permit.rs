//! Carries a leader's right to work into the tasks of its reconciles.
//!
//! After a pause of the process, such a task may be woken before the election that would cancel it.

use super::workers::Outcome;
use crate::error::{Error, ErrorKind};
use std::future::poll_fn;
use std::sync::Arc;
use std::task::Poll;

tokio::task_local! {
    static MAY_WORK: Arc<dyn Fn() -> bool + Send + Sync>;
}

/// Has the controllers in `work` ask `may_work` before each step of a reconcile.
pub fn with_permit<F: Future>(
    may_work: impl Fn() -> bool + Send + Sync + 'static,
    work: F,
) -> impl Future<Output = F::Output> {
    MAY_WORK.scope(Arc::new(may_work), work)
}

pub(super) fn guard(mut reconcile: Outcome) -> Outcome {
    let Ok(may_work) = MAY_WORK.try_with(Arc::clone) else {
        return reconcile;
    };
    Box::pin(poll_fn(move |context| {
        if may_work() {
            return reconcile.as_mut().poll(context);
        }
        let message = "the reconcile was cancelled: the lease was not renewed in time";
        Poll::Ready(Err(Error::new(ErrorKind::LeadershipLost, message).into()))
    }))
}
