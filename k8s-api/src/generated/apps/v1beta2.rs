// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{IntOrString, List, Map, RawJson, Time, resource};
use crate::core::v1::{ConditionStatus, PersistentVolumeClaim, PodTemplateSpec};
use crate::meta::v1::{LabelSelector, ObjectMeta};

/// A type of `apps/v1beta2`.
#[resource(api = "apps/v1beta2", plural = "controllerrevisions", namespaced, upstream = "apps/v1beta2.ControllerRevision")]
pub struct ControllerRevision {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, omit_zero)] pub data: Option<RawJson>,
    #[k8s(tag = 3, required)] pub revision: Option<i64>,
}

/// A list of [`ControllerRevision`].
pub type ControllerRevisionList = List<ControllerRevision>;

/// A type of `apps/v1beta2`.
#[resource(api = "apps/v1beta2", plural = "daemonsets", namespaced, upstream = "apps/v1beta2.DaemonSet")]
pub struct DaemonSet {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2)] pub spec: Option<DaemonSetSpec>,
    #[k8s(tag = 3)] pub status: Option<DaemonSetStatus>,
}

/// A type of `apps/v1beta2`.
#[resource(upstream = "apps/v1beta2.DaemonSetCondition")]
pub struct DaemonSetCondition {
    #[k8s(tag = 1, value, required)] pub type_: Option<DaemonSetConditionType>,
    #[k8s(tag = 2, value, required)] pub status: Option<ConditionStatus>,
    #[k8s(tag = 3, omit_zero)] pub last_transition_time: Option<Time>,
    #[k8s(tag = 4, omit_zero)] pub reason: Option<String>,
    #[k8s(tag = 5, omit_zero)] pub message: Option<String>,
}

/// A string of `apps/v1beta2`, with its known values.
#[resource(open)]
pub enum DaemonSetConditionType {}

/// A list of [`DaemonSet`].
pub type DaemonSetList = List<DaemonSet>;

/// A type of `apps/v1beta2`.
#[resource(upstream = "apps/v1beta2.DaemonSetSpec")]
pub struct DaemonSetSpec {
    #[k8s(tag = 1, required)] pub selector: Option<Box<LabelSelector>>,
    #[k8s(tag = 2, required)] pub template: Option<PodTemplateSpec>,
    #[k8s(tag = 3)] pub update_strategy: Option<DaemonSetUpdateStrategy>,
    #[k8s(tag = 4, omit_zero)] pub min_ready_seconds: Option<i32>,
    #[k8s(tag = 6)] pub revision_history_limit: Option<i32>,
}

/// A type of `apps/v1beta2`.
#[resource(upstream = "apps/v1beta2.DaemonSetStatus")]
pub struct DaemonSetStatus {
    #[k8s(tag = 1, required)] pub current_number_scheduled: Option<i32>,
    #[k8s(tag = 2, required)] pub number_misscheduled: Option<i32>,
    #[k8s(tag = 3, required)] pub desired_number_scheduled: Option<i32>,
    #[k8s(tag = 4, required)] pub number_ready: Option<i32>,
    #[k8s(tag = 5, omit_zero)] pub observed_generation: Option<i64>,
    #[k8s(tag = 6, omit_zero)] pub updated_number_scheduled: Option<i32>,
    #[k8s(tag = 7, omit_zero)] pub number_available: Option<i32>,
    #[k8s(tag = 8, omit_zero)] pub number_unavailable: Option<i32>,
    #[k8s(tag = 9)] pub collision_count: Option<i32>,
    #[k8s(tag = 10, list_keys(type_))] pub conditions: Option<Vec<DaemonSetCondition>>,
}

/// A type of `apps/v1beta2`.
#[resource(upstream = "apps/v1beta2.DaemonSetUpdateStrategy")]
pub struct DaemonSetUpdateStrategy {
    #[k8s(tag = 1, omit_zero, value)] pub type_: Option<DaemonSetUpdateStrategyType>,
    #[k8s(tag = 2)] pub rolling_update: Option<Box<RollingUpdateDaemonSet>>,
}

/// A string of `apps/v1beta2`, with its known values.
#[resource(open)]
pub enum DaemonSetUpdateStrategyType {
    RollingUpdate,
    OnDelete,
}

/// A type of `apps/v1beta2`.
#[resource(api = "apps/v1beta2", plural = "deployments", namespaced, upstream = "apps/v1beta2.Deployment")]
pub struct Deployment {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2)] pub spec: Option<DeploymentSpec>,
    #[k8s(tag = 3)] pub status: Option<DeploymentStatus>,
}

/// A type of `apps/v1beta2`.
#[resource(upstream = "apps/v1beta2.DeploymentCondition")]
pub struct DeploymentCondition {
    #[k8s(tag = 1, value, required)] pub type_: Option<DeploymentConditionType>,
    #[k8s(tag = 2, value, required)] pub status: Option<ConditionStatus>,
    #[k8s(tag = 6, omit_zero)] pub last_update_time: Option<Time>,
    #[k8s(tag = 7, omit_zero)] pub last_transition_time: Option<Time>,
    #[k8s(tag = 4, omit_zero)] pub reason: Option<String>,
    #[k8s(tag = 5, omit_zero)] pub message: Option<String>,
}

/// A string of `apps/v1beta2`, with its known values.
#[resource(open)]
pub enum DeploymentConditionType {
    Available,
    Progressing,
    ReplicaFailure,
}

/// A list of [`Deployment`].
pub type DeploymentList = List<Deployment>;

/// A type of `apps/v1beta2`.
#[resource(upstream = "apps/v1beta2.DeploymentSpec")]
pub struct DeploymentSpec {
    #[k8s(tag = 1)] pub replicas: Option<i32>,
    #[k8s(tag = 2, required)] pub selector: Option<Box<LabelSelector>>,
    #[k8s(tag = 3, required)] pub template: Option<PodTemplateSpec>,
    #[k8s(tag = 4)] pub strategy: Option<DeploymentStrategy>,
    #[k8s(tag = 5, omit_zero)] pub min_ready_seconds: Option<i32>,
    #[k8s(tag = 6)] pub revision_history_limit: Option<i32>,
    #[k8s(tag = 7, omit_zero)] pub paused: Option<bool>,
    #[k8s(tag = 9)] pub progress_deadline_seconds: Option<i32>,
}

/// A type of `apps/v1beta2`.
#[resource(upstream = "apps/v1beta2.DeploymentStatus")]
pub struct DeploymentStatus {
    #[k8s(tag = 1, omit_zero)] pub observed_generation: Option<i64>,
    #[k8s(tag = 2, omit_zero)] pub replicas: Option<i32>,
    #[k8s(tag = 3, omit_zero)] pub updated_replicas: Option<i32>,
    #[k8s(tag = 7, omit_zero)] pub ready_replicas: Option<i32>,
    #[k8s(tag = 4, omit_zero)] pub available_replicas: Option<i32>,
    #[k8s(tag = 5, omit_zero)] pub unavailable_replicas: Option<i32>,
    #[k8s(tag = 9)] pub terminating_replicas: Option<i32>,
    #[k8s(tag = 6, list_keys(type_))] pub conditions: Option<Vec<DeploymentCondition>>,
    #[k8s(tag = 8)] pub collision_count: Option<i32>,
}

/// A type of `apps/v1beta2`.
#[resource(upstream = "apps/v1beta2.DeploymentStrategy")]
pub struct DeploymentStrategy {
    #[k8s(tag = 1, omit_zero, value)] pub type_: Option<DeploymentStrategyType>,
    #[k8s(tag = 2)] pub rolling_update: Option<Box<RollingUpdateDeployment>>,
}

/// A string of `apps/v1beta2`, with its known values.
#[resource(open)]
pub enum DeploymentStrategyType {
    Recreate,
    RollingUpdate,
}

/// A string of `apps/v1beta2`, with its known values.
#[resource(open)]
pub enum PersistentVolumeClaimRetentionPolicyType {
    Retain,
    Delete,
}

/// A string of `apps/v1beta2`, with its known values.
#[resource(open)]
pub enum PodManagementPolicyType {
    OrderedReady,
    Parallel,
}

/// A type of `apps/v1beta2`.
#[resource(api = "apps/v1beta2", plural = "replicasets", namespaced, upstream = "apps/v1beta2.ReplicaSet")]
pub struct ReplicaSet {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2)] pub spec: Option<ReplicaSetSpec>,
    #[k8s(tag = 3)] pub status: Option<ReplicaSetStatus>,
}

/// A type of `apps/v1beta2`.
#[resource(upstream = "apps/v1beta2.ReplicaSetCondition")]
pub struct ReplicaSetCondition {
    #[k8s(tag = 1, value, required)] pub type_: Option<ReplicaSetConditionType>,
    #[k8s(tag = 2, value, required)] pub status: Option<ConditionStatus>,
    #[k8s(tag = 3, omit_zero)] pub last_transition_time: Option<Time>,
    #[k8s(tag = 4, omit_zero)] pub reason: Option<String>,
    #[k8s(tag = 5, omit_zero)] pub message: Option<String>,
}

/// A string of `apps/v1beta2`, with its known values.
#[resource(open)]
pub enum ReplicaSetConditionType {
    ReplicaFailure,
}

/// A list of [`ReplicaSet`].
pub type ReplicaSetList = List<ReplicaSet>;

/// A type of `apps/v1beta2`.
#[resource(upstream = "apps/v1beta2.ReplicaSetSpec")]
pub struct ReplicaSetSpec {
    #[k8s(tag = 1)] pub replicas: Option<i32>,
    #[k8s(tag = 4, omit_zero)] pub min_ready_seconds: Option<i32>,
    #[k8s(tag = 2, required)] pub selector: Option<Box<LabelSelector>>,
    #[k8s(tag = 3)] pub template: Option<PodTemplateSpec>,
}

/// A type of `apps/v1beta2`.
#[resource(upstream = "apps/v1beta2.ReplicaSetStatus")]
pub struct ReplicaSetStatus {
    #[k8s(tag = 1, required)] pub replicas: Option<i32>,
    #[k8s(tag = 2, omit_zero)] pub fully_labeled_replicas: Option<i32>,
    #[k8s(tag = 4, omit_zero)] pub ready_replicas: Option<i32>,
    #[k8s(tag = 5, omit_zero)] pub available_replicas: Option<i32>,
    #[k8s(tag = 7)] pub terminating_replicas: Option<i32>,
    #[k8s(tag = 3, omit_zero)] pub observed_generation: Option<i64>,
    #[k8s(tag = 6, list_keys(type_))] pub conditions: Option<Vec<ReplicaSetCondition>>,
}

/// A type of `apps/v1beta2`.
#[resource(upstream = "apps/v1beta2.RollingUpdateDaemonSet")]
pub struct RollingUpdateDaemonSet {
    #[k8s(tag = 1)] pub max_unavailable: Option<IntOrString>,
    #[k8s(tag = 2)] pub max_surge: Option<IntOrString>,
}

/// A type of `apps/v1beta2`.
#[resource(upstream = "apps/v1beta2.RollingUpdateDeployment")]
pub struct RollingUpdateDeployment {
    #[k8s(tag = 1)] pub max_unavailable: Option<IntOrString>,
    #[k8s(tag = 2)] pub max_surge: Option<IntOrString>,
}

/// A type of `apps/v1beta2`.
#[resource(upstream = "apps/v1beta2.RollingUpdateStatefulSetStrategy")]
pub struct RollingUpdateStatefulSetStrategy {
    #[k8s(tag = 1)] pub partition: Option<i32>,
    #[k8s(tag = 2, gate = "MaxUnavailableStatefulSet")] pub max_unavailable: Option<IntOrString>,
}

/// A type of `apps/v1beta2`.
#[resource(api = "apps/v1beta2", upstream = "apps/v1beta2.Scale")]
pub struct Scale {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2)] pub spec: Option<ScaleSpec>,
    #[k8s(tag = 3)] pub status: Option<ScaleStatus>,
}

/// A type of `apps/v1beta2`.
#[resource(upstream = "apps/v1beta2.ScaleSpec")]
pub struct ScaleSpec {
    #[k8s(tag = 1, omit_zero)] pub replicas: Option<i32>,
}

/// A type of `apps/v1beta2`.
#[resource(upstream = "apps/v1beta2.ScaleStatus")]
pub struct ScaleStatus {
    #[k8s(tag = 1, required)] pub replicas: Option<i32>,
    #[k8s(tag = 2, atomic)] pub selector: Option<Map<String>>,
    #[k8s(tag = 3, omit_zero)] pub target_selector: Option<String>,
}

/// A type of `apps/v1beta2`.
#[resource(api = "apps/v1beta2", plural = "statefulsets", namespaced, upstream = "apps/v1beta2.StatefulSet")]
pub struct StatefulSet {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2)] pub spec: Option<StatefulSetSpec>,
    #[k8s(tag = 3)] pub status: Option<StatefulSetStatus>,
}

/// A type of `apps/v1beta2`.
#[resource(upstream = "apps/v1beta2.StatefulSetCondition")]
pub struct StatefulSetCondition {
    #[k8s(tag = 1, value, required)] pub type_: Option<StatefulSetConditionType>,
    #[k8s(tag = 2, value, required)] pub status: Option<ConditionStatus>,
    #[k8s(tag = 3, omit_zero)] pub last_transition_time: Option<Time>,
    #[k8s(tag = 4, omit_zero)] pub reason: Option<String>,
    #[k8s(tag = 5, omit_zero)] pub message: Option<String>,
}

/// A string of `apps/v1beta2`, with its known values.
#[resource(open)]
pub enum StatefulSetConditionType {}

/// A list of [`StatefulSet`].
pub type StatefulSetList = List<StatefulSet>;

/// A type of `apps/v1beta2`.
#[resource(upstream = "apps/v1beta2.StatefulSetOrdinals")]
pub struct StatefulSetOrdinals {
    #[k8s(tag = 1)] pub start: Option<i32>,
}

/// A type of `apps/v1beta2`.
#[resource(upstream = "apps/v1beta2.StatefulSetPersistentVolumeClaimRetentionPolicy")]
pub struct StatefulSetPersistentVolumeClaimRetentionPolicy {
    #[k8s(tag = 1, omit_zero, value)] pub when_deleted: Option<PersistentVolumeClaimRetentionPolicyType>,
    #[k8s(tag = 2, omit_zero, value)] pub when_scaled: Option<PersistentVolumeClaimRetentionPolicyType>,
}

/// A type of `apps/v1beta2`.
#[resource(upstream = "apps/v1beta2.StatefulSetSpec")]
pub struct StatefulSetSpec {
    #[k8s(tag = 1)] pub replicas: Option<i32>,
    #[k8s(tag = 2, required)] pub selector: Option<Box<LabelSelector>>,
    #[k8s(tag = 3, required)] pub template: Option<PodTemplateSpec>,
    #[k8s(tag = 4, atomic)] pub volume_claim_templates: Option<Vec<PersistentVolumeClaim>>,
    #[k8s(tag = 5)] pub service_name: Option<String>,
    #[k8s(tag = 6, omit_zero, value)] pub pod_management_policy: Option<PodManagementPolicyType>,
    #[k8s(tag = 7)] pub update_strategy: Option<StatefulSetUpdateStrategy>,
    #[k8s(tag = 8)] pub revision_history_limit: Option<i32>,
    #[k8s(tag = 9, omit_zero)] pub min_ready_seconds: Option<i32>,
    #[k8s(tag = 10)] pub persistent_volume_claim_retention_policy: Option<Box<StatefulSetPersistentVolumeClaimRetentionPolicy>>,
    #[k8s(tag = 11)] pub ordinals: Option<Box<StatefulSetOrdinals>>,
}

/// A type of `apps/v1beta2`.
#[resource(upstream = "apps/v1beta2.StatefulSetStatus")]
pub struct StatefulSetStatus {
    #[k8s(tag = 1, omit_zero)] pub observed_generation: Option<i64>,
    #[k8s(tag = 2, required)] pub replicas: Option<i32>,
    #[k8s(tag = 3, omit_zero)] pub ready_replicas: Option<i32>,
    #[k8s(tag = 4, omit_zero)] pub current_replicas: Option<i32>,
    #[k8s(tag = 5, omit_zero)] pub updated_replicas: Option<i32>,
    #[k8s(tag = 6, omit_zero)] pub current_revision: Option<String>,
    #[k8s(tag = 7, omit_zero)] pub update_revision: Option<String>,
    #[k8s(tag = 9)] pub collision_count: Option<i32>,
    #[k8s(tag = 10, list_keys(type_))] pub conditions: Option<Vec<StatefulSetCondition>>,
    #[k8s(tag = 11)] pub available_replicas: Option<i32>,
}

/// A type of `apps/v1beta2`.
#[resource(upstream = "apps/v1beta2.StatefulSetUpdateStrategy")]
pub struct StatefulSetUpdateStrategy {
    #[k8s(tag = 1, omit_zero, value)] pub type_: Option<StatefulSetUpdateStrategyType>,
    #[k8s(tag = 2)] pub rolling_update: Option<Box<RollingUpdateStatefulSetStrategy>>,
}

/// A string of `apps/v1beta2`, with its known values.
#[resource(open)]
pub enum StatefulSetUpdateStrategyType {
    RollingUpdate,
    OnDelete,
}
