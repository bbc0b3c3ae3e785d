//! Waits for a rollout, by the rules of `kubectl rollout status`.

use super::{because, wait};
use crate::apps::v1::{
    DaemonSet, DaemonSetUpdateStrategyType, Deployment, DeploymentConditionType, StatefulSet,
    StatefulSetUpdateStrategyType,
};
use crate::client::CallFuture;
use crate::meta::v1::ObjectMeta;
use crate::watch::Progress;
use crate::{Api, Error};
use std::time::Duration;

/// `crate::sealed::Sealed` has no type parameter, so with it a user could implement `RolloutExt<TheirType>`.
mod sealed {
    pub trait Workloads<K> {}
}

/// Lets the `Api` of Deployments, StatefulSets and DaemonSets wait for a rollout.
pub trait RolloutExt<K>: sealed::Workloads<K> {
    /// Waits until `kubectl rollout status` would report success, and gives the object.
    ///
    /// It fails with the kind `WaitFailed` if the object is deleted, is past its progress deadline, or has
    /// the update strategy `OnDelete`. Other failures are those of [`Api::wait_for`].
    fn wait_for_rollout(&self, name: &str, timeout: Duration) -> CallFuture<Result<K, Error>>;
}

macro_rules! rollouts {
    ($($kind:ty => $progress:ident),*) => {$(
        impl sealed::Workloads<$kind> for Api<$kind> {}

        impl RolloutExt<$kind> for Api<$kind> {
            #[inline]
            fn wait_for_rollout(&self, name: &str, timeout: Duration) -> CallFuture<Result<$kind, Error>> {
                wait(self, name, timeout, $progress)
            }
        }
    )*};
}
rollouts!(Deployment => deployment, StatefulSet => stateful_set, DaemonSet => daemon_set);

#[inline]
fn deployment(deployment: &Deployment) -> Progress<()> {
    let status = deployment.status();
    if let Some(waiting) = unobserved(&deployment.metadata, status.observed_generation) {
        return waiting;
    }
    let mut conditions = status.conditions().iter();
    let progressing = conditions.find(|it| it.type_ == Some(DeploymentConditionType::Progressing));
    if let Some(stuck) = progressing
        && stuck.reason.as_deref() == Some("ProgressDeadlineExceeded")
    {
        let cause = because(&stuck.reason, &stuck.message);
        return Progress::Failed(format!("it is past its progress deadline{cause}"));
    }
    let updated = count(status.updated_replicas);
    let old = count(status.replicas) - updated;
    short_of(updated, count(deployment.spec().replicas), "updated")
        .or_else(|| {
            (old > 0).then(|| Progress::Waiting(format!("old replicas to end ({old} left)")))
        })
        .or_else(|| short_of(count(status.available_replicas), updated, "available"))
        .unwrap_or(Progress::Done(()))
}

#[inline]
fn stateful_set(set: &StatefulSet) -> Progress<()> {
    let (strategy, status) = (set.spec().update_strategy(), set.status());
    if strategy.type_ != Some(StatefulSetUpdateStrategyType::RollingUpdate) {
        return never_rolls();
    }
    let wanted = count(set.spec().replicas);
    let waiting = unobserved(&set.metadata, status.observed_generation)
        .or_else(|| short_of(count(status.ready_replicas), wanted, "ready"));
    waiting
        .or_else(|| match &strategy.rolling_update {
            // The pods below a partition keep their revision, so the two revisions need never meet.
            Some(rolling) => {
                let above = wanted - i64::from(rolling.partition?);
                short_of(count(status.updated_replicas), above, "updated")
            }
            None => (status.update_revision != status.current_revision).then(|| {
                let revision = status.update_revision.as_deref().unwrap_or_default();
                Progress::Waiting(format!("every replica to be at the revision {revision:?}"))
            }),
        })
        .unwrap_or(Progress::Done(()))
}

#[inline]
fn daemon_set(set: &DaemonSet) -> Progress<()> {
    let status = set.status();
    if set.spec().update_strategy().type_ != Some(DaemonSetUpdateStrategyType::RollingUpdate) {
        return never_rolls();
    }
    let wanted = count(status.desired_number_scheduled);
    unobserved(&set.metadata, status.observed_generation)
        .or_else(|| short_of(count(status.updated_number_scheduled), wanted, "updated"))
        .or_else(|| short_of(count(status.number_available), wanted, "available"))
        .unwrap_or(Progress::Done(()))
}

/// Until the controller has seen the spec, the status is about an earlier one.
#[inline]
fn unobserved(metadata: &ObjectMeta, observed: Option<i64>) -> Option<Progress<()>> {
    let generation = metadata.generation.unwrap_or(1);
    (observed.unwrap_or(0) < generation)
        .then(|| Progress::Waiting(format!("its controller to observe generation {generation}")))
}

#[inline]
fn short_of(have: i64, wanted: i64, state: &str) -> Option<Progress<()>> {
    (have < wanted)
        .then(|| Progress::Waiting(format!("replicas to be {state} ({have} of {wanted})")))
}

#[inline]
fn never_rolls() -> Progress<()> {
    Progress::Failed("its update strategy is not RollingUpdate, so it has no rollout".to_owned())
}

/// A replica count as `i64`, so that subtracting two cannot overflow.
#[inline]
fn count(field: Option<i32>) -> i64 {
    field.unwrap_or(0).into()
}
