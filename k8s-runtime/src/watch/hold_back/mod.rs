//! Holds an object's next reconcile back until the caches have the writes of its last one.

mod cause;
mod expectation;
mod inquiry;
mod ledger;
mod takeover;

pub use cause::Cause;
pub use expectation::Expectation;
pub use ledger::Ledger;

use self::expectation::{Effect, WHEN_SURE};
use self::inquiry::Inquiries;
use crate::client::CallFuture;
use crate::connect::Backoff;
use crate::error::{Error, ErrorKind};
use crate::object::ObjectKey;
use crate::watch::cache::any_cache::AnyCache;
use std::collections::{HashMap, VecDeque};
use std::future::pending;
use std::sync::Arc;
use std::time::Duration;
use tokio::time::{Instant, sleep_until};

/// A version that is no number may have been passed unseen, so it is waited for no longer.
const LONGEST_WAIT_FOR_EQUAL: Duration = Duration::from_secs(10);
/// A wait for a watch that seems to work is reported after this long.
const LONGEST_QUIET_WAIT: Duration = Duration::from_secs(30);
const ASKING_AGAIN: Backoff = Backoff::new(Duration::from_secs(2), Duration::from_secs(60));

/// What each object's last reconcile has left to wait for. It is looked at only when the next one is wanted.
#[derive(Default)]
pub struct Holds {
    expected: HashMap<ObjectKey, Vec<Expectation>, foldhash::fast::RandomState>,
    inquiries: Arc<Inquiries>,
}

impl Holds {
    pub fn add(&mut self, key: &ObjectKey, expected: Vec<Expectation>) {
        if expected.is_empty() {
            return;
        }
        // Objects that are never reconciled again would keep theirs.
        if self.expected.len() == self.expected.capacity() {
            (self.expected).retain(|_, all| all.iter().any(Expectation::still_matters));
            self.expected.reserve(self.expected.len());
        }
        (self.expected.entry(key.clone()).or_default()).extend(expected);
    }

    /// What the object has to wait for, if anything.
    pub fn take_unmet(&mut self, key: &ObjectKey) -> Option<Vec<Expectation>> {
        let mut expected = self.expected.remove(key)?;
        if !expected.iter().all(Expectation::is_met) {
            return Some(expected);
        }
        expected.retain(Expectation::is_lasting);
        self.add(key, expected);
        None
    }

    /// Waits until all are met, and gives those that may stop being so. `report` is told the first hindrance.
    pub fn wait(
        &self,
        expected: Vec<Expectation>,
        report: impl FnOnce(Error) + Send + 'static,
    ) -> CallFuture<Vec<Expectation>> {
        let mut wait = Wait {
            inquiries: self.inquiries.clone(),
            working_since: Instant::now(),
            report: Some(Box::new(report)),
        };
        Box::pin(async move {
            // In the order of the writes: an object that was made and deleted is gone only after it has come.
            let (mut expected, mut lasting) = (VecDeque::from(expected), Vec::new());
            while let Some(next) = expected.pop_front() {
                let Some(cache) = next.cache.upgrade() else {
                    continue;
                };
                match wait.until_met(&cache, &next).await {
                    Some(instead) => instead.into_iter().for_each(|one| expected.push_front(one)),
                    None => lasting.extend(next.is_lasting().then_some(next)),
                }
            }
            lasting
        })
    }
}

struct Wait {
    inquiries: Arc<Inquiries>,
    /// The start of the wait, or the end of the last outage.
    working_since: Instant,
    report: Option<Box<dyn FnOnce(Error) + Send>>,
}

impl Wait {
    /// Gives what to wait for instead, if the server had to be asked.
    async fn until_met(
        &mut self,
        cache: &Arc<dyn AnyCache>,
        expected: &Expectation,
    ) -> Option<Vec<Expectation>> {
        let (mut health, mut ask_at, mut questions) = (cache.health(), expected.ask_at, 0);
        let plural = cache.selection().resource.plural();
        let limit = match expected.is_unordered() {
            true => LONGEST_WAIT_FOR_EQUAL,
            false => LONGEST_QUIET_WAIT,
        };
        loop {
            let change = expected.key().map(|key| cache.next_change(key));
            let has_ended = health.borrow_and_update().has_ended;
            let error = cache.outage(expected.namespace());
            if expected.is_met() {
                return None;
            }
            if let Some(outage) = error {
                self.report(plural, outage);
                if has_ended {
                    return None;
                }
                let _ = health.changed().await;
                self.working_since = Instant::now();
                continue;
            }
            let deadline = self.working_since + limit;
            let is_late = Instant::now() >= deadline;
            if is_late && expected.is_unordered() {
                let object = expected.key().map(tracing::field::display);
                tracing::warn!(target: "k8s_api", plural, object, "going on after {limit:?}, although the cache has not shown a write: this server's versions are not numbers");
                return None;
            } else if is_late {
                let message = format!("its watch is more than {limit:?} behind");
                self.report(plural, Error::new(ErrorKind::Timeout, message));
            }
            let changed = async {
                match change {
                    Some(mut change) => drop(change.changed().await),
                    None => pending().await,
                }
            };
            let ask = async {
                sleep_until(ask_at).await;
                self.inquiries.settle(cache, expected).await
            };
            let answer = tokio::select! {
                () = changed => continue,
                _ = health.changed() => continue,
                () = sleep_until(deadline), if !is_late => continue,
                answer = ask => answer,
            };
            let least = match answer {
                Ok(instead) if is_only_late(expected, &instead) => WHEN_SURE,
                Ok(instead) => return Some(instead),
                Err(error) => {
                    let asked = error.retry_after().unwrap_or_default();
                    self.report(plural, error);
                    asked.min(ASKING_AGAIN.longest)
                }
            };
            questions += 1;
            ask_at = Instant::now() + ASKING_AGAIN.after(questions).max(least);
        }
    }

    fn report(&mut self, plural: &str, error: Error) {
        if let Some(report) = self.report.take() {
            report(error.__within(&format!("waiting for the cache of {plural} to catch up")));
        }
    }
}

/// Whether the write is on its way. To wait for the object's newest version instead would take longer.
fn is_only_late(expected: &Expectation, instead: &[Expectation]) -> bool {
    let is_coming = |expected: &Expectation| {
        let is_selected = matches!(
            expected.effect,
            Effect::Version {
                is_same_server: true,
                is_selected: true,
                ..
            }
        );
        is_selected && !expected.is_unordered()
    };
    is_coming(expected) && instead.iter().any(is_coming)
}
