// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{List, Time, resource};
use crate::batch::v1::JobSpec;
use crate::core::v1::ObjectReference;
use crate::meta::v1::ObjectMeta;

/// A string of `batch/v1beta1`, with its known values.
#[resource(open)]
pub enum ConcurrencyPolicy {
    Allow,
    Forbid,
    Replace,
}

/// A type of `batch/v1beta1`.
#[resource(api = "batch/v1beta1", plural = "cronjobs", namespaced, upstream = "batch/v1beta1.CronJob")]
pub struct CronJob {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, required)] pub spec: Option<CronJobSpec>,
    #[k8s(tag = 3)] pub status: Option<CronJobStatus>,
}

/// A list of [`CronJob`].
pub type CronJobList = List<CronJob>;

/// A type of `batch/v1beta1`.
#[resource(upstream = "batch/v1beta1.CronJobSpec")]
pub struct CronJobSpec {
    #[k8s(tag = 1, required)] pub schedule: Option<String>,
    #[k8s(tag = 8)] pub time_zone: Option<String>,
    #[k8s(tag = 2)] pub starting_deadline_seconds: Option<i64>,
    #[k8s(tag = 3, omit_zero, value)] pub concurrency_policy: Option<ConcurrencyPolicy>,
    #[k8s(tag = 4)] pub suspend: Option<bool>,
    #[k8s(tag = 5, required)] pub job_template: Option<JobTemplateSpec>,
    #[k8s(tag = 6)] pub successful_jobs_history_limit: Option<i32>,
    #[k8s(tag = 7)] pub failed_jobs_history_limit: Option<i32>,
}

/// A type of `batch/v1beta1`.
#[resource(upstream = "batch/v1beta1.CronJobStatus")]
pub struct CronJobStatus {
    #[k8s(tag = 1, atomic)] pub active: Option<Vec<ObjectReference>>,
    #[k8s(tag = 4)] pub last_schedule_time: Option<Time>,
    #[k8s(tag = 5)] pub last_successful_time: Option<Time>,
}

/// A type of `batch/v1beta1`.
#[resource(upstream = "batch/v1beta1.JobTemplateSpec")]
pub struct JobTemplateSpec {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2)] pub spec: Option<JobSpec>,
}
