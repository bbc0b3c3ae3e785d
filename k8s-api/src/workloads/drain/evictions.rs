//! Evicts a node's pods in rounds, until they are gone.

use super::DrainCall;
use crate::client::{CallExt, Retry};
use crate::core::v1::Pod;
use crate::deps::tokio::time::sleep;
use crate::workloads::evict::EvictCall;
use crate::{Client, Error, ErrorKind, ObjectKey, Resource};
use futures_util::future::join_all;
use k8s_runtime::client::Deadline;
use k8s_runtime::connect::Backoff;
use std::collections::HashMap;
use std::time::Duration;

const PAUSES: Backoff = Backoff::new(Duration::from_millis(100), Duration::from_secs(3));

enum State {
    Unasked,
    /// The eviction may succeed later.
    Blocked(Error),
    /// It will not.
    Refused(Error),
    Ending,
}

struct Remaining<'a> {
    pods: Vec<(&'a Pod, State)>,
    interruption: Option<Error>,
}

impl DrainCall {
    #[inline]
    pub(super) async fn evict_all(
        &self,
        client: &Client,
        pods: &[Pod],
        deadline: Deadline,
    ) -> Result<(), Error> {
        let mut remaining = Remaining {
            pods: pods.iter().map(|pod| (pod, State::Unasked)).collect(),
            interruption: None,
        };
        let has_ended = deadline
            .run(self.rounds(client, &mut remaining))
            .await
            .transpose()?;
        let mut refusals = remaining.pods.iter().filter_map(|(_, state)| match state {
            State::Blocked(error) | State::Refused(error) => Some(error.kind()),
            _ => None,
        });
        let (kind, lead) = match (has_ended, refusals.next()) {
            (Some(()), None) => return Ok(()),
            (Some(()), Some(kind)) => (kind, "cannot evict".to_owned()),
            (None, _) => (
                ErrorKind::Timeout,
                format!("after {:?}, still waiting for", deadline.limit),
            ),
        };
        let mut lines = Vec::from_iter(remaining.pods.iter().map(describe));
        lines.extend(
            (remaining.interruption).map(|error| format!("the last attempt failed: {error}")),
        );
        Err(Error::new(kind, format!("{lead} {}", lines.join("; "))))
    }

    /// Ends when only the refused pods remain.
    #[inline]
    async fn rounds(&self, client: &Client, remaining: &mut Remaining<'_>) -> Result<(), Error> {
        for round in 1.. {
            let mut evictions = Vec::new();
            for (pod, state) in &mut remaining.pods {
                if matches!(state, State::Unasked | State::Blocked(_)) {
                    evictions.push(self.evict(client, pod, state));
                }
            }
            join_all(evictions).await;
            if self.is_dry_run {
                remaining
                    .pods
                    .retain(|(_, state)| !matches!(state, State::Ending));
                break;
            }
            match self.pods_now(client).await {
                Ok(now) => {
                    remaining
                        .pods
                        .retain(|(pod, _)| now.get(&pod.metadata.uid) == Some(&false));
                    remaining.interruption = None;
                }
                Err(error) if error.is_retryable() => remaining.interruption = Some(error),
                Err(error) => return Err(error),
            }
            if (remaining.pods.iter()).all(|(_, state)| matches!(state, State::Refused(_))) {
                break;
            }
            sleep(PAUSES.after(round)).await;
        }
        Ok(())
    }

    /// Whether each uid is overdue. It ignores the selectors, since a pod whose labels change is not gone.
    #[inline]
    async fn pods_now(&self, client: &Client) -> Result<HashMap<Option<String>, bool>, Error> {
        let pods: Vec<_> = self
            .pods(client)
            .metadata_only()
            .items()
            .try_collect()
            .await?;
        Ok((pods
            .iter()
            .map(|pod| (pod.metadata.uid.clone(), self.is_overdue(&pod.metadata))))
        .collect())
    }

    #[inline]
    async fn evict(&self, client: &Client, pod: &Pod, state: &mut State) {
        let mut call = EvictCall::new(&client.api::<Pod>().namespace_of(pod), pod.name())
            .if_uid(pod.metadata.uid.clone().unwrap_or_default())
            .grace_period_seconds(self.grace_period_seconds);
        call = match self.is_dry_run {
            true => call.dry_run(),
            // The next round repeats it, and meanwhile the other pods go on.
            false => call.retry(Retry::never()),
        };
        *state = match call.optional().await {
            Ok(_) => State::Ending,
            Err(error) if may_pass(&error) => State::Blocked(error),
            Err(error) => State::Refused(error),
        };
    }
}

#[inline]
fn may_pass(error: &Error) -> bool {
    let status = error.status();
    let says =
        |words| status.is_some_and(|it| it.message.as_deref().unwrap_or_default().contains(words));
    match error.kind() {
        // Another pod has the name by now, or the budget was written at the same moment.
        ErrorKind::Conflict => true,
        // The namespace's controller deletes the pod.
        ErrorKind::Forbidden => says("being terminated"),
        _ if says("more than one PodDisruptionBudget") => false,
        _ => error.is_retryable() || error.may_have_taken_effect(),
    }
}

#[inline]
fn describe((pod, state): &(&Pod, State)) -> String {
    let what = match state {
        State::Unasked => "its eviction has no answer".to_owned(),
        State::Ending => "it is evicted, and has yet to end".to_owned(),
        State::Blocked(error) | State::Refused(error) => {
            // Only the cause names the budget.
            let mut causes = error
                .status()
                .into_iter()
                .flat_map(|status| status.details().causes());
            causes
                .find_map(|cause| cause.message.clone())
                .unwrap_or_else(|| error.to_string())
        }
    };
    format!("the pod {:?} ({what})", ObjectKey::of(*pod))
}
