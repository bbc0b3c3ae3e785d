//! Whether a Job has completed.

use super::{because, condition, count, holds};
use crate::json::Value;
use crate::watch::Progress;

#[inline]
pub fn completion(job: &Value) -> Progress<()> {
    let failed = condition(job, "Failed");
    if holds(failed) {
        return Progress::Failed(format!("it failed{}", because(failed)));
    }
    if holds(condition(job, "Complete")) {
        return Progress::Done(());
    }
    if job["spec"]["suspend"] == true {
        return Progress::Waiting("it to be resumed, since it is suspended".to_owned());
    }
    let [active, succeeded, failed] =
        ["active", "succeeded", "failed"].map(|name| count(&job["status"][name]));
    Progress::Waiting(format!(
        "it to complete (pods: {active} active, {succeeded} succeeded, {failed} failed)"
    ))
}
