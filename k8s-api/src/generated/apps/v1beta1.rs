// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{IntOrString, List, Map, RawJson, Time, resource};
use crate::core::v1::{ConditionStatus, PersistentVolumeClaim, PodTemplateSpec};
use crate::meta::v1::{LabelSelector, ObjectMeta};

/// A type of `apps/v1beta1`.
#[resource(api = "apps/v1beta1", plural = "controllerrevisions", namespaced, upstream = "apps/v1beta1.ControllerRevision")]
pub struct ControllerRevision {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, omit_zero)] pub data: Option<RawJson>,
    #[k8s(tag = 3, required)] pub revision: Option<i64>,
}

/// A list of [`ControllerRevision`].
pub type ControllerRevisionList = List<ControllerRevision>;

/// A type of `apps/v1beta1`.
#[resource(api = "apps/v1beta1", plural = "deployments", namespaced, upstream = "apps/v1beta1.Deployment")]
pub struct Deployment {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2)] pub spec: Option<DeploymentSpec>,
    #[k8s(tag = 3)] pub status: Option<DeploymentStatus>,
}

/// A type of `apps/v1beta1`.
#[resource(upstream = "apps/v1beta1.DeploymentCondition")]
pub struct DeploymentCondition {
    #[k8s(tag = 1, value, required)] pub type_: Option<DeploymentConditionType>,
    #[k8s(tag = 2, value, required)] pub status: Option<ConditionStatus>,
    #[k8s(tag = 6, omit_zero)] pub last_update_time: Option<Time>,
    #[k8s(tag = 7, omit_zero)] pub last_transition_time: Option<Time>,
    #[k8s(tag = 4, omit_zero)] pub reason: Option<String>,
    #[k8s(tag = 5, omit_zero)] pub message: Option<String>,
}

/// A string of `apps/v1beta1`, with its known values.
#[resource(open)]
pub enum DeploymentConditionType {
    Available,
    Progressing,
    ReplicaFailure,
}

/// A list of [`Deployment`].
pub type DeploymentList = List<Deployment>;

/// A type of `apps/v1beta1`.
#[resource(api = "apps/v1beta1", upstream = "apps/v1beta1.DeploymentRollback")]
pub struct DeploymentRollback {
    #[k8s(tag = 1, required)] pub name: Option<String>,
    #[k8s(tag = 2)] pub updated_annotations: Option<Map<String>>,
    #[k8s(tag = 3, required)] pub rollback_to: Option<RollbackConfig>,
}

/// A type of `apps/v1beta1`.
#[resource(upstream = "apps/v1beta1.DeploymentSpec")]
pub struct DeploymentSpec {
    #[k8s(tag = 1)] pub replicas: Option<i32>,
    #[k8s(tag = 2)] pub selector: Option<Box<LabelSelector>>,
    #[k8s(tag = 3, required)] pub template: Option<PodTemplateSpec>,
    #[k8s(tag = 4)] pub strategy: Option<DeploymentStrategy>,
    #[k8s(tag = 5, omit_zero)] pub min_ready_seconds: Option<i32>,
    #[k8s(tag = 6)] pub revision_history_limit: Option<i32>,
    #[k8s(tag = 7, omit_zero)] pub paused: Option<bool>,
    #[k8s(tag = 8)] pub rollback_to: Option<Box<RollbackConfig>>,
    #[k8s(tag = 9)] pub progress_deadline_seconds: Option<i32>,
}

/// A type of `apps/v1beta1`.
#[resource(upstream = "apps/v1beta1.DeploymentStatus")]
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

/// A type of `apps/v1beta1`.
#[resource(upstream = "apps/v1beta1.DeploymentStrategy")]
pub struct DeploymentStrategy {
    #[k8s(tag = 1, omit_zero, value)] pub type_: Option<DeploymentStrategyType>,
    #[k8s(tag = 2)] pub rolling_update: Option<Box<RollingUpdateDeployment>>,
}

/// A string of `apps/v1beta1`, with its known values.
#[resource(open)]
pub enum DeploymentStrategyType {
    Recreate,
    RollingUpdate,
}

/// A string of `apps/v1beta1`, with its known values.
#[resource(open)]
pub enum PersistentVolumeClaimRetentionPolicyType {
    Retain,
    Delete,
}

/// A string of `apps/v1beta1`, with its known values.
#[resource(open)]
pub enum PodManagementPolicyType {
    OrderedReady,
    Parallel,
}

/// A type of `apps/v1beta1`.
#[resource(upstream = "apps/v1beta1.RollbackConfig")]
pub struct RollbackConfig {
    #[k8s(tag = 1, omit_zero)] pub revision: Option<i64>,
}

/// A type of `apps/v1beta1`.
#[resource(upstream = "apps/v1beta1.RollingUpdateDeployment")]
pub struct RollingUpdateDeployment {
    #[k8s(tag = 1)] pub max_unavailable: Option<IntOrString>,
    #[k8s(tag = 2)] pub max_surge: Option<IntOrString>,
}

/// A type of `apps/v1beta1`.
#[resource(upstream = "apps/v1beta1.RollingUpdateStatefulSetStrategy")]
pub struct RollingUpdateStatefulSetStrategy {
    #[k8s(tag = 1)] pub partition: Option<i32>,
    #[k8s(tag = 2, gate = "MaxUnavailableStatefulSet")] pub max_unavailable: Option<IntOrString>,
}

/// A type of `apps/v1beta1`.
#[resource(api = "apps/v1beta1", upstream = "apps/v1beta1.Scale")]
pub struct Scale {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2)] pub spec: Option<ScaleSpec>,
    #[k8s(tag = 3)] pub status: Option<ScaleStatus>,
}

/// A type of `apps/v1beta1`.
#[resource(upstream = "apps/v1beta1.ScaleSpec")]
pub struct ScaleSpec {
    #[k8s(tag = 1, omit_zero)] pub replicas: Option<i32>,
}

/// A type of `apps/v1beta1`.
#[resource(upstream = "apps/v1beta1.ScaleStatus")]
pub struct ScaleStatus {
    #[k8s(tag = 1, required)] pub replicas: Option<i32>,
    #[k8s(tag = 2)] pub selector: Option<Map<String>>,
    #[k8s(tag = 3, omit_zero)] pub target_selector: Option<String>,
}

/// A type of `apps/v1beta1`.
#[resource(api = "apps/v1beta1", plural = "statefulsets", namespaced, upstream = "apps/v1beta1.StatefulSet")]
pub struct StatefulSet {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2)] pub spec: Option<StatefulSetSpec>,
    #[k8s(tag = 3)] pub status: Option<StatefulSetStatus>,
}

/// A type of `apps/v1beta1`.
#[resource(upstream = "apps/v1beta1.StatefulSetCondition")]
pub struct StatefulSetCondition {
    #[k8s(tag = 1, value, required)] pub type_: Option<StatefulSetConditionType>,
    #[k8s(tag = 2, value, required)] pub status: Option<ConditionStatus>,
    #[k8s(tag = 3, omit_zero)] pub last_transition_time: Option<Time>,
    #[k8s(tag = 4, omit_zero)] pub reason: Option<String>,
    #[k8s(tag = 5, omit_zero)] pub message: Option<String>,
}

/// A string of `apps/v1beta1`, with its known values.
#[resource(open)]
pub enum StatefulSetConditionType {}

/// A list of [`StatefulSet`].
pub type StatefulSetList = List<StatefulSet>;

/// A type of `apps/v1beta1`.
#[resource(upstream = "apps/v1beta1.StatefulSetOrdinals")]
pub struct StatefulSetOrdinals {
    #[k8s(tag = 1)] pub start: Option<i32>,
}

/// A type of `apps/v1beta1`.
#[resource(upstream = "apps/v1beta1.StatefulSetPersistentVolumeClaimRetentionPolicy")]
pub struct StatefulSetPersistentVolumeClaimRetentionPolicy {
    #[k8s(tag = 1, omit_zero, value)] pub when_deleted: Option<PersistentVolumeClaimRetentionPolicyType>,
    #[k8s(tag = 2, omit_zero, value)] pub when_scaled: Option<PersistentVolumeClaimRetentionPolicyType>,
}

/// A type of `apps/v1beta1`.
#[resource(upstream = "apps/v1beta1.StatefulSetSpec")]
pub struct StatefulSetSpec {
    #[k8s(tag = 1)] pub replicas: Option<i32>,
    #[k8s(tag = 2)] pub selector: Option<Box<LabelSelector>>,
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

/// A type of `apps/v1beta1`.
#[resource(upstream = "apps/v1beta1.StatefulSetStatus")]
pub struct StatefulSetStatus {
    #[k8s(tag = 1)] pub observed_generation: Option<i64>,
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

/// A type of `apps/v1beta1`.
#[resource(upstream = "apps/v1beta1.StatefulSetUpdateStrategy")]
pub struct StatefulSetUpdateStrategy {
    #[k8s(tag = 1, omit_zero, value)] pub type_: Option<StatefulSetUpdateStrategyType>,
    #[k8s(tag = 2)] pub rolling_update: Option<Box<RollingUpdateStatefulSetStrategy>>,
}

/// A string of `apps/v1beta1`, with its known values.
#[resource(open)]
pub enum StatefulSetUpdateStrategyType {
    RollingUpdate,
    OnDelete,
}
