//! When a failed request is sent again.

use super::Backoff;
use crate::error::{Error, ErrorKind};
use std::fmt;
use std::sync::Arc;
use std::time::Duration;

const BACKOFF: Backoff = Backoff::new(Duration::from_millis(200), Duration::from_secs(5));

/// When a failed request is sent again. Set it with `Config::with_retry` or a call's `retry`.
///
/// The default repeats a request whose error [is retryable](Error::is_retryable), and so never a
/// write that may have happened. It waits as long as `Retry-After` says, for as long as that fits
/// a budget of 30 s. Where the server names no time it tries five times, within about 3 s.
///
/// ```
/// # use k8s_api::{client::Retry, error::ErrorKind};
/// use std::time::Duration;
///
/// let patient = Retry::within(Duration::from_secs(300));
/// let also_when_forbidden = Retry::custom(|failure| match failure.error().kind() {
///     ErrorKind::Forbidden if failure.attempts() < 3 => Some(Duration::from_secs(1)),
///     _ => Retry::default().pause_after(failure),
/// });
/// ```
#[derive(Clone)]
pub struct Retry(Rule);

type Decide = dyn Fn(&Failure<'_>) -> Option<Duration> + Send + Sync;

#[derive(Clone)]
enum Rule {
    Backoff {
        budget: Duration,
        attempts_without_retry_after: u32,
    },
    Custom(Arc<Decide>),
}

/// A failed attempt, for a [`Retry`] to judge.
#[derive(Clone, Copy, Debug)]
pub struct Failure<'a> {
    error: &'a Error,
    attempts: u32,
    elapsed: Duration,
}

impl<'a> Failure<'a> {
    pub(crate) fn new(error: &'a Error, attempts: u32, elapsed: Duration) -> Self {
        Self {
            error,
            attempts,
            elapsed,
        }
    }

    /// What the call fails with unless it is repeated.
    pub fn error(&self) -> &'a Error {
        self.error
    }

    /// How many attempts have failed, this one included.
    pub fn attempts(&self) -> u32 {
        self.attempts
    }

    /// The time since the request was first sent.
    pub fn elapsed(&self) -> Duration {
        self.elapsed
    }
}

impl Default for Retry {
    fn default() -> Self {
        Self(Rule::Backoff {
            budget: Duration::from_secs(30),
            attempts_without_retry_after: 5,
        })
    }
}

impl Retry {
    /// Gives every failure to the caller.
    pub fn never() -> Self {
        Self::within(Duration::ZERO)
    }

    /// Repeats what the default does, as often as fits in `budget`. That outlasts a server's restart.
    pub fn within(budget: Duration) -> Self {
        Self(Rule::Backoff {
            budget,
            attempts_without_retry_after: u32::MAX,
        })
    }

    /// Asks `decide` for the pause before the next attempt, or `None` to give up.
    ///
    /// It sees every failure. If it repeats one that [may have taken
    /// effect](Error::may_have_taken_effect), a write may happen twice.
    pub fn custom(
        decide: impl Fn(&Failure<'_>) -> Option<Duration> + Send + Sync + 'static,
    ) -> Self {
        Self(Rule::Custom(Arc::new(decide)))
    }

    /// How long to wait before the next attempt, or `None` if there is to be none.
    pub fn pause_after(&self, failure: &Failure<'_>) -> Option<Duration> {
        let (budget, attempts_without_retry_after) = match &self.0 {
            Rule::Custom(decide) => return decide(failure),
            Rule::Backoff {
                budget,
                attempts_without_retry_after,
            } => (*budget, *attempts_without_retry_after),
        };
        let Failure {
            error,
            attempts,
            elapsed,
        } = *failure;
        if !error.is_retryable() || is_blocked_eviction(error) {
            return None;
        }
        let backoff = BACKOFF.after(attempts);
        let pause = match error.retry_after() {
            // The jitter goes on top, so that clients which were turned away together come back apart.
            Some(asked) if !asked.is_zero() => asked.saturating_add(backoff / 4),
            None if attempts >= attempts_without_retry_after => return None,
            _ => backoff,
        };
        // The last twentieth is left for the attempt itself.
        (elapsed.saturating_add(pause) < budget - budget / 20).then_some(pause)
    }
}

/// A 429 from a PodDisruptionBudget is a refusal that can last for hours. It is retried only with a
/// `Retry-After`, which means that the server has yet to evaluate the PodDisruptionBudget.
fn is_blocked_eviction(error: &Error) -> bool {
    error.kind() == ErrorKind::TooManyRequests
        && error.retry_after().is_none_or(|time| time.is_zero())
        && error.has_cause("DisruptionBudget")
}

impl fmt::Debug for Retry {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = formatter.debug_struct("Retry");
        if let Rule::Backoff { budget, .. } = &self.0 {
            fields.field("budget", budget);
        }
        fields.finish_non_exhaustive()
    }
}
