//! Waits that know what a kind's status means.

#[cfg(feature = "batch")]
pub mod job;
#[cfg(feature = "core")]
pub mod pod;
#[cfg(feature = "apps")]
pub mod rollout;

use crate::client::CallFuture;
use crate::watch::Progress;
use crate::{Api, Error, Resource};
use std::time::Duration;

impl<K> crate::sealed::Sealed for Api<K> {}

/// Waits for the object to exist and then for `check`, and fails if it is deleted meanwhile.
pub fn wait<K: Resource>(
    api: &Api<K>,
    name: &str,
    timeout: Duration,
    check: fn(&K) -> Progress<()>,
) -> CallFuture<Result<K, Error>> {
    let mut has_existed = false;
    Box::pin(api.wait_for(name, timeout, move |object| {
        let Some(object) = object else {
            return match has_existed {
                true => Progress::Failed("it was deleted".to_owned()),
                false => Progress::Waiting("it to exist".to_owned()),
            };
        };
        has_existed = true;
        match check(object) {
            Progress::Waiting(what) => Progress::Waiting(what),
            Progress::Failed(why) => Progress::Failed(why),
            _ => Progress::Done(object.clone()),
        }
    }))
}

/// Such as ` (BackoffLimitExceeded: too many pods failed)`, or nothing.
#[inline]
fn because(reason: &Option<String>, message: &Option<String>) -> String {
    let parts = [reason, message].into_iter().flatten();
    let parts = Vec::from_iter(parts.map(String::as_str).filter(|part| !part.is_empty()));
    if parts.is_empty() {
        return String::new();
    }
    format!(" ({})", parts.join(": "))
}
