//! Leader election, events, conditions, owners and waits.

mod conditions;
mod election;
mod events;
mod leading;
mod link;
mod owners;
mod rollouts;
mod waits;

use std::time::Duration;

/// A limit that only a failing test reaches.
const LONG: Duration = Duration::from_secs(60);

pub async fn eventually(what: &str, mut holds: impl AsyncFnMut() -> bool) {
    let poll = async {
        while !holds().await {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    };
    let outcome = tokio::time::timeout(LONG, poll).await;
    outcome.unwrap_or_else(|_| panic!("never happened: {what}"));
}

#[track_caller]
pub fn assert_fails<T: std::fmt::Debug>(
    outcome: Result<T, k8s_api::Error>,
    kind: k8s_api::error::ErrorKind,
    text: &str,
) {
    let error = outcome.unwrap_err();
    assert_eq!(error.kind(), kind, "{error}");
    assert!(error.to_string().contains(text), "{error}");
}
