//! What only a Job can do.

use super::status::job::completion;
use super::wait::wait;
use crate::batch::v1::Job;
use crate::client::CallFuture;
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
