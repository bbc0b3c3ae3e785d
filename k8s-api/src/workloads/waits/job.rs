//! Waits for a Job.

use super::{because, wait};
use crate::batch::v1::{Job, JobConditionType};
use crate::client::CallFuture;
use crate::core::v1::ConditionStatus;
use crate::watch::Progress;
use crate::{Api, Error};
use std::time::Duration;

/// Lets `Api<Job>` wait for a Job's end.
pub trait JobExt: crate::sealed::Sealed {
    /// Waits until the Job is complete, and gives it.
    ///
    /// One that fails or is deleted is the kind `WaitFailed`. Other failures are those of [`Api::wait_for`].
    fn wait_for_completion(&self, name: &str, timeout: Duration) -> CallFuture<Result<Job, Error>>;
}

impl JobExt for Api<Job> {
    #[inline]
    fn wait_for_completion(&self, name: &str, timeout: Duration) -> CallFuture<Result<Job, Error>> {
        wait(self, name, timeout, completion)
    }
}

#[inline]
fn completion(job: &Job) -> Progress<()> {
    let status = job.status();
    let holding = |type_| {
        let mut conditions = status.conditions().iter();
        conditions.find(|it| {
            it.type_.as_ref() == Some(&type_) && it.status == Some(ConditionStatus::True)
        })
    };
    if let Some(failed) = holding(JobConditionType::Failed) {
        let cause = because(&failed.reason, &failed.message);
        return Progress::Failed(format!("it failed{cause}"));
    }
    if holding(JobConditionType::Complete).is_some() {
        return Progress::Done(());
    }
    if job.spec().suspend == Some(true) {
        return Progress::Waiting("it to be resumed, since it is suspended".to_owned());
    }
    let [active, succeeded, failed] =
        [status.active, status.succeeded, status.failed].map(Option::unwrap_or_default);
    Progress::Waiting(format!(
        "it to complete (pods: {active} active, {succeeded} succeeded, {failed} failed)"
    ))
}
