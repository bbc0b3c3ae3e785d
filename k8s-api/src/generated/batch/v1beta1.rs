// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{List, Time, resource};
use crate::batch::v1::JobSpec;
use crate::core::v1::ObjectReference;
use crate::meta::v1::ObjectMeta;

/// What a CronJob does when a run is due and the last one is still going.
#[resource(open)]
pub enum ConcurrencyPolicy {
    /// Runs both.
    Allow,
    /// Does not start the new one.
    Forbid,
    /// Deletes the old one, and starts the new.
    Replace,
}

/// Creates Jobs on a schedule. Now and then a run is missed or doubled, so make them idempotent.
#[resource(api = "batch/v1beta1", plural = "cronjobs", namespaced, upstream = "batch/v1beta1.CronJob")]
pub struct CronJob {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// What is asked for.
    #[k8s(tag = 2, required)] pub spec: Option<CronJobSpec>,
    /// What the cluster reports back.
    #[k8s(tag = 3)] pub status: Option<CronJobStatus>,
}

/// A list of [`CronJob`].
pub type CronJobList = List<CronJob>;

/// What a CronJob runs, and when.
#[resource(upstream = "batch/v1beta1.CronJobSpec")]
pub struct CronJobSpec {
    /// Five cron fields, such as `0 3 * * *`, or a shorthand such as `@hourly`.
    #[k8s(tag = 1, required)] pub schedule: Option<String>,
    /// The schedule's zone, such as `Europe/Oslo`. Unset means that of the controller manager.
    #[k8s(tag = 8)] pub time_zone: Option<String>,
    /// How late a run may start before it is skipped. Unset means no limit.
    #[k8s(tag = 2)] pub starting_deadline_seconds: Option<i64>,
    /// What to do if the last run is still going.
    #[k8s(tag = 3, omit_zero, value)] pub concurrency_policy: Option<ConcurrencyPolicy>,
    /// Starts no more Jobs, and leaves running ones alone.
    #[k8s(tag = 4)] pub suspend: Option<bool>,
    /// The Job to create for each run.
    #[k8s(tag = 5, required)] pub job_template: Option<JobTemplateSpec>,
    /// How many Jobs that succeeded to keep.
    #[k8s(tag = 6)] pub successful_jobs_history_limit: Option<i32>,
    /// How many Jobs that failed to keep.
    #[k8s(tag = 7)] pub failed_jobs_history_limit: Option<i32>,
}

/// What a CronJob has run.
#[resource(upstream = "batch/v1beta1.CronJobStatus")]
pub struct CronJobStatus {
    /// Its Jobs that have not finished.
    #[k8s(tag = 1, atomic)] pub active: Option<Vec<ObjectReference>>,
    /// When its latest Job was due.
    #[k8s(tag = 4)] pub last_schedule_time: Option<Time>,
    /// When one of its Jobs last succeeded.
    #[k8s(tag = 5)] pub last_successful_time: Option<Time>,
}

/// The Jobs that a CronJob makes.
#[resource(upstream = "batch/v1beta1.JobTemplateSpec")]
pub struct JobTemplateSpec {
    /// Labels and annotations for each Job.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2)] pub spec: Option<JobSpec>,
}
