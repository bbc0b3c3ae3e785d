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

/// Whether a Job's pods are interchangeable.
#[resource(open)]
pub enum CompletionMode {
    /// Any pod that succeeds counts towards `completions`.
    NonIndexed,
    /// Each has a number below `completions`, given in `JOB_COMPLETION_INDEX`, and each number must succeed once.
    Indexed,
}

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
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#cronjob-v1-batch).
#[resource(api = "batch/v1", plural = "cronjobs", namespaced, status, handle = BatchV1, feature = "batch", upstream = "batch/v1.CronJob")]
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
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#cronjobspec-v1-batch).
#[resource(upstream = "batch/v1.CronJobSpec")]
pub struct CronJobSpec {
    /// Five cron fields, such as `0 3 * * *`, or a shorthand such as `@hourly`.
    #[k8s(tag = 1, required)] pub schedule: Option<String>,
    /// The schedule's zone, such as `Europe/Oslo`. Unset means that of the controller manager.
    #[k8s(tag = 8)] pub time_zone: Option<String>,
    /// How late a run may start before it is skipped. Unset means no limit.
    #[k8s(tag = 2)] pub starting_deadline_seconds: Option<i64>,
    /// What to do if the last run is still going. Defaults to `Allow`.
    #[k8s(tag = 3, omit_zero, value)] pub concurrency_policy: Option<ConcurrencyPolicy>,
    /// Starts no more Jobs, and leaves running ones alone. Defaults to `false`.
    #[k8s(tag = 4)] pub suspend: Option<bool>,
    /// The Job to create for each run.
    #[k8s(tag = 5, required)] pub job_template: Option<JobTemplateSpec>,
    /// How many Jobs that succeeded to keep. Defaults to `3`.
    #[k8s(tag = 6)] pub successful_jobs_history_limit: Option<i32>,
    /// How many Jobs that failed to keep. Defaults to `1`.
    #[k8s(tag = 7)] pub failed_jobs_history_limit: Option<i32>,
}

/// What a CronJob has run.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#cronjobstatus-v1-batch).
#[resource(upstream = "batch/v1.CronJobStatus")]
pub struct CronJobStatus {
    /// Its Jobs that have not finished.
    #[k8s(tag = 1, atomic)] pub active: Option<Vec<ObjectReference>>,
    /// When its latest Job was due.
    #[k8s(tag = 4)] pub last_schedule_time: Option<Time>,
    /// When one of its Jobs last succeeded.
    #[k8s(tag = 5)] pub last_successful_time: Option<Time>,
}

/// Runs pods until enough of them have succeeded.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#job-v1-batch).
#[resource(api = "batch/v1", plural = "jobs", namespaced, status, handle = BatchV1, feature = "batch", upstream = "batch/v1.Job")]
pub struct Job {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// What is asked for.
    #[k8s(tag = 2)] pub spec: Option<JobSpec>,
    /// What the cluster reports back.
    #[k8s(tag = 3)] pub status: Option<JobStatus>,
}

/// One observation about a Job.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#jobcondition-v1-batch).
#[resource(upstream = "batch/v1.JobCondition")]
pub struct JobCondition {
    /// What it is about.
    #[k8s(tag = 1, value, required)] pub type_: Option<JobConditionType>,
    /// Whether it holds.
    #[k8s(tag = 2, value, required)] pub status: Option<ConditionStatus>,
    /// When it was last checked. It is often unset.
    #[k8s(tag = 3, omit_zero)] pub last_probe_time: Option<Time>,
    /// When `status` last changed.
    #[k8s(tag = 4, omit_zero)] pub last_transition_time: Option<Time>,
    /// One word in CamelCase for why it has this status, for programs.
    #[k8s(tag = 5, omit_zero)] pub reason: Option<String>,
    /// Why it has this status, for people.
    #[k8s(tag = 6, omit_zero)] pub message: Option<String>,
}

/// What a Job's condition is about.
#[resource(open)]
pub enum JobConditionType {
    /// It is paused.
    Suspended,
    /// It has succeeded, and its pods have ended.
    Complete,
    /// It has failed for good, and its pods have ended.
    Failed,
    /// It is going to fail, once its pods have ended.
    FailureTarget,
    /// It is going to succeed, once its pods have ended.
    SuccessCriteriaMet,
}

/// A list of [`Job`].
pub type JobList = List<Job>;

/// What a Job runs, and when it is done.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#jobspec-v1-batch).
#[resource(upstream = "batch/v1.JobSpec")]
pub struct JobSpec {
    /// The most pods to run at once. Defaults to `1` in a Job.
    #[k8s(tag = 1)] pub parallelism: Option<i32>,
    /// How many pods must succeed. With none, the Job is done once one has succeeded and all have ended. Defaults to `1` if `parallelism` is unset too.
    #[k8s(tag = 2)] pub completions: Option<i32>,
    /// The Job fails this long after its `start_time`, whatever retries are left.
    #[k8s(tag = 3)] pub active_deadline_seconds: Option<i64>,
    /// Treats failed pods differently by their exit codes or conditions. It needs the restart policy `Never`.
    #[k8s(tag = 11)] pub pod_failure_policy: Option<Box<PodFailurePolicy>>,
    /// Lets an indexed Job succeed before all its indexes have. It cannot change.
    #[k8s(tag = 16)] pub success_policy: Option<Box<SuccessPolicy>>,
    /// How many retries are allowed before the Job fails. Defaults to `6`, but to `2147483647` with `backoff_limit_per_index`.
    #[k8s(tag = 7)] pub backoff_limit: Option<i32>,
    /// How many retries each index of an indexed Job gets. The others go on when one fails. It cannot change.
    #[k8s(tag = 12)] pub backoff_limit_per_index: Option<i32>,
    /// The Job is stopped once more indexes than this have failed. It needs `backoff_limit_per_index`.
    #[k8s(tag = 13)] pub max_failed_indexes: Option<i32>,
    /// Finds its pods. Leave it for the server to fill in, unless you set `manual_selector`.
    #[k8s(tag = 4)] pub selector: Option<Box<LabelSelector>>,
    /// Whether you choose `selector` yourself, and see that it matches no other pods. Defaults to `false` in a Job.
    #[k8s(tag = 5)] pub manual_selector: Option<bool>,
    /// The pod to run, whose restart policy must be `Never` or `OnFailure`.
    #[k8s(tag = 6, required)] pub template: Option<PodTemplateSpec>,
    /// The Job and its pods are deleted this long after it ends. Unset keeps them.
    #[k8s(tag = 8)] pub ttl_seconds_after_finished: Option<i32>,
    /// Whether its pods are numbered. Defaults to `NonIndexed` in a Job.
    #[k8s(tag = 9, value)] pub completion_mode: Option<CompletionMode>,
    /// Pauses the Job: its running pods are deleted, and its deadline starts afresh when it resumes. Defaults to `false` in a Job.
    #[k8s(tag = 10)] pub suspend: Option<bool>,
    /// Whether a pod that is being deleted is replaced at once. Defaults to `TerminatingOrFailed`, but to `Failed` with a `pod_failure_policy`.
    #[k8s(tag = 14, value)] pub pod_replacement_policy: Option<PodReplacementPolicy>,
    /// Another controller that runs this Job in place of the built-in one, such as `acme.io/queue`. It cannot change.
    #[k8s(tag = 15)] pub managed_by: Option<String>,
}

/// How far a Job has got.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#jobstatus-v1-batch).
#[resource(upstream = "batch/v1.JobStatus")]
pub struct JobStatus {
    /// The Job has ended once `Complete` or `Failed` is true.
    #[k8s(tag = 1, atomic)] pub conditions: Option<Vec<JobCondition>>,
    /// When it began, or last resumed.
    #[k8s(tag = 2)] pub start_time: Option<Time>,
    /// When it succeeded. A Job that failed has none.
    #[k8s(tag = 3)] pub completion_time: Option<Time>,
    /// Its pods that are pending or running, and not being deleted.
    #[k8s(tag = 4, omit_zero)] pub active: Option<i32>,
    /// Its pods that have succeeded.
    #[k8s(tag = 5, omit_zero)] pub succeeded: Option<i32>,
    /// Its pods that have failed.
    #[k8s(tag = 6, omit_zero)] pub failed: Option<i32>,
    /// Its pods that are being deleted, and have not yet stopped.
    #[k8s(tag = 11)] pub terminating: Option<i32>,
    /// The indexes that have succeeded, as in `0,2-5`.
    #[k8s(tag = 7, omit_zero)] pub completed_indexes: Option<String>,
    /// The indexes that have used up their retries, as in `0,2-5`.
    #[k8s(tag = 10)] pub failed_indexes: Option<String>,
    /// Ended pods that the controller has yet to add to `succeeded` or `failed`.
    #[k8s(tag = 8)] pub uncounted_terminated_pods: Option<Box<UncountedTerminatedPods>>,
    /// Its active pods that are ready.
    #[k8s(tag = 9)] pub ready: Option<i32>,
}

/// The Jobs that a CronJob makes.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#jobtemplatespec-v1-batch).
#[resource(upstream = "batch/v1.JobTemplateSpec")]
pub struct JobTemplateSpec {
    /// Labels and annotations for each Job.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// What each Job runs.
    #[k8s(tag = 2)] pub spec: Option<JobSpec>,
}

/// How a Job treats different failures of its pods.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#podfailurepolicy-v1-batch).
#[resource(upstream = "batch/v1.PodFailurePolicy")]
pub struct PodFailurePolicy {
    /// Up to 20 rules, of which the first match counts. A failure that matches none uses up a retry.
    #[k8s(tag = 1, required, atomic)] pub rules: Option<Vec<PodFailurePolicyRule>>,
}

/// What a Job does about a failed pod.
#[resource(open)]
pub enum PodFailurePolicyAction {
    /// Fails as a whole, and stops its other pods.
    FailJob,
    /// Gives up on this pod's index. It needs `backoff_limit_per_index`.
    FailIndex,
    /// Replaces the pod without using up a retry.
    Ignore,
    /// Uses up a retry, as usual.
    Count,
}

/// How an exit code is compared with a list.
#[resource(open)]
pub enum PodFailurePolicyOnExitCodesOperator {
    /// The code is in the list.
    In,
    /// The code is not in the list.
    NotIn,
}

/// Matches a failed pod by an exit code of its containers. Those that exited with 0 are passed over.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#podfailurepolicyonexitcodesrequirement-v1-batch).
#[resource(upstream = "batch/v1.PodFailurePolicyOnExitCodesRequirement")]
pub struct PodFailurePolicyOnExitCodesRequirement {
    /// Only this container or init container. Unset means any.
    #[k8s(tag = 1)] pub container_name: Option<String>,
    /// Whether to match the listed codes, or the others.
    #[k8s(tag = 2, value, required)] pub operator: Option<PodFailurePolicyOnExitCodesOperator>,
    /// From 1 to 255 exit codes, in rising order. With `In`, 0 is refused.
    #[k8s(tag = 3, required, set)] pub values: Option<Vec<i32>>,
}

/// Matches a failed pod by one of its conditions.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#podfailurepolicyonpodconditionspattern-v1-batch).
#[resource(upstream = "batch/v1.PodFailurePolicyOnPodConditionsPattern")]
pub struct PodFailurePolicyOnPodConditionsPattern {
    /// The condition, such as `DisruptionTarget`.
    #[k8s(tag = 1, value, required)] pub type_: Option<PodConditionType>,
    /// The status that it must have. Defaults to `True`.
    #[k8s(tag = 2, value)] pub status: Option<ConditionStatus>,
}

/// What to do about one sort of failure. Set exactly one of the two tests.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#podfailurepolicyrule-v1-batch).
#[resource(upstream = "batch/v1.PodFailurePolicyRule")]
pub struct PodFailurePolicyRule {
    /// What to do when the rule matches.
    #[k8s(tag = 1, value, required)] pub action: Option<PodFailurePolicyAction>,
    /// Matches by exit code.
    #[k8s(tag = 2)] pub on_exit_codes: Option<Box<PodFailurePolicyOnExitCodesRequirement>>,
    /// Matches if the pod has any of these conditions, of which there may be 20.
    #[k8s(tag = 3, atomic)] pub on_pod_conditions: Option<Vec<PodFailurePolicyOnPodConditionsPattern>>,
}

/// When a Job replaces a pod that is being deleted.
#[resource(open)]
pub enum PodReplacementPolicy {
    /// At once, so the two may overlap.
    TerminatingOrFailed,
    /// Only when it has stopped.
    Failed,
}

/// When an indexed Job has done enough.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#successpolicy-v1-batch).
#[resource(upstream = "batch/v1.SuccessPolicy")]
pub struct SuccessPolicy {
    /// Up to 20 rules. Once any is met, the Job succeeds and its other pods are stopped.
    #[k8s(tag = 1, required, atomic)] pub rules: Option<Vec<SuccessPolicyRule>>,
}

/// One way for an indexed Job to succeed. Set either field, or both.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#successpolicyrule-v1-batch).
#[resource(upstream = "batch/v1.SuccessPolicyRule")]
pub struct SuccessPolicyRule {
    /// The indexes that must succeed, as in `0,2-5`.
    #[k8s(tag = 1)] pub succeeded_indexes: Option<String>,
    /// How many indexes must succeed. With `succeeded_indexes`, only those count, and this many of them are enough.
    #[k8s(tag = 2)] pub succeeded_count: Option<i32>,
}

/// Ended pods that a Job's status does not count yet.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#uncountedterminatedpods-v1-batch).
#[resource(upstream = "batch/v1.UncountedTerminatedPods")]
pub struct UncountedTerminatedPods {
    /// The uids of those that succeeded.
    #[k8s(tag = 1, set)] pub succeeded: Option<Vec<String>>,
    /// The uids of those that failed.
    #[k8s(tag = 2, set)] pub failed: Option<Vec<String>>,
}

#[cfg(all(feature = "client", feature = "batch"))]
#[operation]
impl BatchV1 {
    /// Lists the resources of this group version, with their verbs.
    #[operation(GET, "/apis/batch/v1/", id = "getBatchV1APIResources", upstream)]
    pub fn get_api_resources(&self) -> APIResourceList;
}
