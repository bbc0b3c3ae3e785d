// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{List, Time, resource};
use crate::core::v1::{ConditionStatus, ObjectReference, PodConditionType, PodTemplateSpec};
use crate::meta::v1::{LabelSelector, ObjectMeta};

#[cfg(all(feature = "client", feature = "batch"))]
use crate::operation;
#[cfg(all(feature = "client", feature = "batch"))]
use crate::meta::v1::APIResourceList;

#[cfg(all(feature = "client", feature = "batch"))]
crate::handle!(BatchV1, "batch/v1");

/// A string of `batch/v1`, with its known values.
#[resource(open)]
pub enum CompletionMode {
    NonIndexed,
    Indexed,
}

/// A string of `batch/v1`, with its known values.
#[resource(open)]
pub enum ConcurrencyPolicy {
    Allow,
    Forbid,
    Replace,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#cronjob-v1-batch).
#[resource(api = "batch/v1", plural = "cronjobs", namespaced, status, handle = BatchV1, feature = "batch", upstream = "batch/v1.CronJob")]
pub struct CronJob {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, required)] pub spec: Option<CronJobSpec>,
    #[k8s(tag = 3)] pub status: Option<CronJobStatus>,
}

/// A list of [`CronJob`].
pub type CronJobList = List<CronJob>;

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#cronjobspec-v1-batch).
#[resource(upstream = "batch/v1.CronJobSpec")]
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

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#cronjobstatus-v1-batch).
#[resource(upstream = "batch/v1.CronJobStatus")]
pub struct CronJobStatus {
    #[k8s(tag = 1, atomic)] pub active: Option<Vec<ObjectReference>>,
    #[k8s(tag = 4)] pub last_schedule_time: Option<Time>,
    #[k8s(tag = 5)] pub last_successful_time: Option<Time>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#job-v1-batch).
#[resource(api = "batch/v1", plural = "jobs", namespaced, status, handle = BatchV1, feature = "batch", upstream = "batch/v1.Job")]
pub struct Job {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2)] pub spec: Option<JobSpec>,
    #[k8s(tag = 3)] pub status: Option<JobStatus>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#jobcondition-v1-batch).
#[resource(upstream = "batch/v1.JobCondition")]
pub struct JobCondition {
    #[k8s(tag = 1, value, required)] pub type_: Option<JobConditionType>,
    #[k8s(tag = 2, value, required)] pub status: Option<ConditionStatus>,
    #[k8s(tag = 3, omit_zero)] pub last_probe_time: Option<Time>,
    #[k8s(tag = 4, omit_zero)] pub last_transition_time: Option<Time>,
    #[k8s(tag = 5, omit_zero)] pub reason: Option<String>,
    #[k8s(tag = 6, omit_zero)] pub message: Option<String>,
}

/// A string of `batch/v1`, with its known values.
#[resource(open)]
pub enum JobConditionType {
    Suspended,
    Complete,
    Failed,
    FailureTarget,
    SuccessCriteriaMet,
}

/// A list of [`Job`].
pub type JobList = List<Job>;

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#jobspec-v1-batch).
#[resource(upstream = "batch/v1.JobSpec")]
pub struct JobSpec {
    #[k8s(tag = 1)] pub parallelism: Option<i32>,
    #[k8s(tag = 2)] pub completions: Option<i32>,
    #[k8s(tag = 3)] pub active_deadline_seconds: Option<i64>,
    #[k8s(tag = 11)] pub pod_failure_policy: Option<Box<PodFailurePolicy>>,
    #[k8s(tag = 16)] pub success_policy: Option<Box<SuccessPolicy>>,
    #[k8s(tag = 7)] pub backoff_limit: Option<i32>,
    #[k8s(tag = 12)] pub backoff_limit_per_index: Option<i32>,
    #[k8s(tag = 13)] pub max_failed_indexes: Option<i32>,
    #[k8s(tag = 4)] pub selector: Option<Box<LabelSelector>>,
    #[k8s(tag = 5)] pub manual_selector: Option<bool>,
    #[k8s(tag = 6, required)] pub template: Option<PodTemplateSpec>,
    #[k8s(tag = 8)] pub ttl_seconds_after_finished: Option<i32>,
    #[k8s(tag = 9, value)] pub completion_mode: Option<CompletionMode>,
    #[k8s(tag = 10)] pub suspend: Option<bool>,
    #[k8s(tag = 14, value)] pub pod_replacement_policy: Option<PodReplacementPolicy>,
    #[k8s(tag = 15)] pub managed_by: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#jobstatus-v1-batch).
#[resource(upstream = "batch/v1.JobStatus")]
pub struct JobStatus {
    #[k8s(tag = 1, atomic)] pub conditions: Option<Vec<JobCondition>>,
    #[k8s(tag = 2)] pub start_time: Option<Time>,
    #[k8s(tag = 3)] pub completion_time: Option<Time>,
    #[k8s(tag = 4, omit_zero)] pub active: Option<i32>,
    #[k8s(tag = 5, omit_zero)] pub succeeded: Option<i32>,
    #[k8s(tag = 6, omit_zero)] pub failed: Option<i32>,
    #[k8s(tag = 11)] pub terminating: Option<i32>,
    #[k8s(tag = 7, omit_zero)] pub completed_indexes: Option<String>,
    #[k8s(tag = 10)] pub failed_indexes: Option<String>,
    #[k8s(tag = 8)] pub uncounted_terminated_pods: Option<Box<UncountedTerminatedPods>>,
    #[k8s(tag = 9)] pub ready: Option<i32>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#jobtemplatespec-v1-batch).
#[resource(upstream = "batch/v1.JobTemplateSpec")]
pub struct JobTemplateSpec {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2)] pub spec: Option<JobSpec>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#podfailurepolicy-v1-batch).
#[resource(upstream = "batch/v1.PodFailurePolicy")]
pub struct PodFailurePolicy {
    #[k8s(tag = 1, required, atomic)] pub rules: Option<Vec<PodFailurePolicyRule>>,
}

/// A string of `batch/v1`, with its known values.
#[resource(open)]
pub enum PodFailurePolicyAction {
    FailJob,
    FailIndex,
    Ignore,
    Count,
}

/// A string of `batch/v1`, with its known values.
#[resource(open)]
pub enum PodFailurePolicyOnExitCodesOperator {
    In,
    NotIn,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#podfailurepolicyonexitcodesrequirement-v1-batch).
#[resource(upstream = "batch/v1.PodFailurePolicyOnExitCodesRequirement")]
pub struct PodFailurePolicyOnExitCodesRequirement {
    #[k8s(tag = 1)] pub container_name: Option<String>,
    #[k8s(tag = 2, value, required)] pub operator: Option<PodFailurePolicyOnExitCodesOperator>,
    #[k8s(tag = 3, required, set)] pub values: Option<Vec<i32>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#podfailurepolicyonpodconditionspattern-v1-batch).
#[resource(upstream = "batch/v1.PodFailurePolicyOnPodConditionsPattern")]
pub struct PodFailurePolicyOnPodConditionsPattern {
    #[k8s(tag = 1, value, required)] pub type_: Option<PodConditionType>,
    #[k8s(tag = 2, value)] pub status: Option<ConditionStatus>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#podfailurepolicyrule-v1-batch).
#[resource(upstream = "batch/v1.PodFailurePolicyRule")]
pub struct PodFailurePolicyRule {
    #[k8s(tag = 1, value, required)] pub action: Option<PodFailurePolicyAction>,
    #[k8s(tag = 2)] pub on_exit_codes: Option<Box<PodFailurePolicyOnExitCodesRequirement>>,
    #[k8s(tag = 3, atomic)] pub on_pod_conditions: Option<Vec<PodFailurePolicyOnPodConditionsPattern>>,
}

/// A string of `batch/v1`, with its known values.
#[resource(open)]
pub enum PodReplacementPolicy {
    TerminatingOrFailed,
    Failed,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#successpolicy-v1-batch).
#[resource(upstream = "batch/v1.SuccessPolicy")]
pub struct SuccessPolicy {
    #[k8s(tag = 1, required, atomic)] pub rules: Option<Vec<SuccessPolicyRule>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#successpolicyrule-v1-batch).
#[resource(upstream = "batch/v1.SuccessPolicyRule")]
pub struct SuccessPolicyRule {
    #[k8s(tag = 1)] pub succeeded_indexes: Option<String>,
    #[k8s(tag = 2)] pub succeeded_count: Option<i32>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#uncountedterminatedpods-v1-batch).
#[resource(upstream = "batch/v1.UncountedTerminatedPods")]
pub struct UncountedTerminatedPods {
    #[k8s(tag = 1, set)] pub succeeded: Option<Vec<String>>,
    #[k8s(tag = 2, set)] pub failed: Option<Vec<String>>,
}

#[cfg(all(feature = "client", feature = "batch"))]
#[operation]
impl BatchV1 {
    #[operation(GET, "/apis/batch/v1/", id = "getBatchV1APIResources", upstream)]
    pub fn get_api_resources(&self) -> APIResourceList;
}
