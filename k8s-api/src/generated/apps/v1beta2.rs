// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{IntOrString, List, Map, RawJson, Time, resource};
use crate::core::v1::{ConditionStatus, PersistentVolumeClaim, PodTemplateSpec};
use crate::meta::v1::{LabelSelector, ObjectMeta};

/// A saved template, by which StatefulSets and DaemonSets roll forward and back.
#[resource(api = "apps/v1beta2", plural = "controllerrevisions", namespaced, upstream = "apps/v1beta2.ControllerRevision")]
pub struct ControllerRevision {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// What was saved, in a form that its controller chooses. It cannot change.
    #[k8s(tag = 2, omit_zero)] pub data: Option<RawJson>,
    /// Its place in the owner's history. Higher is newer.
    #[k8s(tag = 3, required)] pub revision: Option<i64>,
}

/// A list of [`ControllerRevision`].
pub type ControllerRevisionList = List<ControllerRevision>;

/// Runs one copy of a pod on each node that suits it.
#[resource(api = "apps/v1beta2", plural = "daemonsets", namespaced, upstream = "apps/v1beta2.DaemonSet")]
pub struct DaemonSet {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// What is asked for.
    #[k8s(tag = 2)] pub spec: Option<DaemonSetSpec>,
    /// What the cluster reports back.
    #[k8s(tag = 3)] pub status: Option<DaemonSetStatus>,
}

/// One observation about a DaemonSet.
#[resource(upstream = "apps/v1beta2.DaemonSetCondition")]
pub struct DaemonSetCondition {
    /// What it is about.
    #[k8s(tag = 1, value, required)] pub type_: Option<DaemonSetConditionType>,
    /// Whether it holds.
    #[k8s(tag = 2, value, required)] pub status: Option<ConditionStatus>,
    /// When `status` last changed.
    #[k8s(tag = 3, omit_zero)] pub last_transition_time: Option<Time>,
    /// One word in CamelCase for why it has this status, for programs.
    #[k8s(tag = 4, omit_zero)] pub reason: Option<String>,
    /// Why it has this status, for people.
    #[k8s(tag = 5, omit_zero)] pub message: Option<String>,
}

/// What a DaemonSet's condition is about. Kubernetes defines no values.
#[resource(open)]
pub enum DaemonSetConditionType {}

/// A list of [`DaemonSet`].
pub type DaemonSetList = List<DaemonSet>;

/// The pod that a DaemonSet runs, and how it is updated.
#[resource(upstream = "apps/v1beta2.DaemonSetSpec")]
pub struct DaemonSetSpec {
    /// Finds its pods, so it must match the template's labels. It cannot change.
    #[k8s(tag = 1, required)] pub selector: Option<Box<LabelSelector>>,
    /// The pod for each node. Its node selector, affinity and tolerations decide which nodes get one.
    #[k8s(tag = 2, required)] pub template: Option<PodTemplateSpec>,
    /// How pods are replaced when the template changes.
    #[k8s(tag = 3)] pub update_strategy: Option<DaemonSetUpdateStrategy>,
    /// How long a pod must stay ready before it counts as available. Unset means at once.
    #[k8s(tag = 4, omit_zero)] pub min_ready_seconds: Option<i32>,
    /// How many old ControllerRevisions to keep for rollbacks.
    #[k8s(tag = 6)] pub revision_history_limit: Option<i32>,
}

/// How many nodes run a DaemonSet's pod.
#[resource(upstream = "apps/v1beta2.DaemonSetStatus")]
pub struct DaemonSetStatus {
    /// Nodes that should have the pod, and do.
    #[k8s(tag = 1, required)] pub current_number_scheduled: Option<i32>,
    /// Nodes that have the pod, but should not.
    #[k8s(tag = 2, required)] pub number_misscheduled: Option<i32>,
    /// Nodes that should have the pod.
    #[k8s(tag = 3, required)] pub desired_number_scheduled: Option<i32>,
    /// Nodes that should have the pod, and have a ready one.
    #[k8s(tag = 4, required)] pub number_ready: Option<i32>,
    /// The `metadata.generation` that this status describes. If it is behind, so are the counts.
    #[k8s(tag = 5, omit_zero)] pub observed_generation: Option<i64>,
    /// Nodes whose pod has the current template.
    #[k8s(tag = 6, omit_zero)] pub updated_number_scheduled: Option<i32>,
    /// Nodes that should have the pod, and have had a ready one for `min_ready_seconds`.
    #[k8s(tag = 7, omit_zero)] pub number_available: Option<i32>,
    /// Nodes that should have the pod, and lack an available one.
    #[k8s(tag = 8, omit_zero)] pub number_unavailable: Option<i32>,
    /// The controller raises this to get another name when two templates have the same hash.
    #[k8s(tag = 9)] pub collision_count: Option<i32>,
    /// Observations about the DaemonSet. Its own controller sets none.
    #[k8s(tag = 10, list_keys(type_))] pub conditions: Option<Vec<DaemonSetCondition>>,
}

/// How a DaemonSet replaces its pods.
#[resource(upstream = "apps/v1beta2.DaemonSetUpdateStrategy")]
pub struct DaemonSetUpdateStrategy {
    /// The method.
    #[k8s(tag = 1, omit_zero, value)] pub type_: Option<DaemonSetUpdateStrategyType>,
    /// The pace of a `RollingUpdate`.
    #[k8s(tag = 2)] pub rolling_update: Option<Box<RollingUpdateDaemonSet>>,
}

/// When a DaemonSet's pods get a new template.
#[resource(open)]
pub enum DaemonSetUpdateStrategyType {
    /// The controller replaces them, a few nodes at a time.
    RollingUpdate,
    /// Only when something else deletes them.
    OnDelete,
}

/// Keeps a number of interchangeable pods running, and rolls out changes to them through ReplicaSets.
#[resource(api = "apps/v1beta2", plural = "deployments", namespaced, upstream = "apps/v1beta2.Deployment")]
pub struct Deployment {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// What is asked for.
    #[k8s(tag = 2)] pub spec: Option<DeploymentSpec>,
    /// What the cluster reports back.
    #[k8s(tag = 3)] pub status: Option<DeploymentStatus>,
}

/// One observation about a Deployment.
#[resource(upstream = "apps/v1beta2.DeploymentCondition")]
pub struct DeploymentCondition {
    /// What it is about.
    #[k8s(tag = 1, value, required)] pub type_: Option<DeploymentConditionType>,
    /// Whether it holds.
    #[k8s(tag = 2, value, required)] pub status: Option<ConditionStatus>,
    /// When the controller last rewrote this condition.
    #[k8s(tag = 6, omit_zero)] pub last_update_time: Option<Time>,
    /// When `status` last changed.
    #[k8s(tag = 7, omit_zero)] pub last_transition_time: Option<Time>,
    /// One word in CamelCase for why it has this status, for programs.
    #[k8s(tag = 4, omit_zero)] pub reason: Option<String>,
    /// Why it has this status, for people.
    #[k8s(tag = 5, omit_zero)] pub message: Option<String>,
}

/// What a Deployment's condition is about.
#[resource(open)]
pub enum DeploymentConditionType {
    /// As many pods are available as the strategy demands.
    Available,
    /// A rollout is moving or complete. It turns false after `progress_deadline_seconds` without progress.
    Progressing,
    /// A pod could not be created or deleted.
    ReplicaFailure,
}

/// A list of [`Deployment`].
pub type DeploymentList = List<Deployment>;

/// The pods that a Deployment should have, and how they are updated.
#[resource(upstream = "apps/v1beta2.DeploymentSpec")]
pub struct DeploymentSpec {
    /// How many pods to run. Leave it out of an apply if an autoscaler sets it.
    #[k8s(tag = 1)] pub replicas: Option<i32>,
    /// Finds its pods, so it must match the template's labels. It cannot change.
    #[k8s(tag = 2, required)] pub selector: Option<Box<LabelSelector>>,
    /// The pod to run, whose restart policy must be `Always`. Changing it starts a rollout.
    #[k8s(tag = 3, required)] pub template: Option<PodTemplateSpec>,
    /// How pods are replaced when the template changes.
    #[k8s(tag = 4)] pub strategy: Option<DeploymentStrategy>,
    /// How long a pod must stay ready before it counts as available. Unset means at once.
    #[k8s(tag = 5, omit_zero)] pub min_ready_seconds: Option<i32>,
    /// How many old ReplicaSets to keep for rollbacks.
    #[k8s(tag = 6)] pub revision_history_limit: Option<i32>,
    /// Holds rollouts back. Scaling still works.
    #[k8s(tag = 7, omit_zero)] pub paused: Option<bool>,
    /// How long a rollout may stall before `Progressing` turns false. Nothing is rolled back.
    #[k8s(tag = 9)] pub progress_deadline_seconds: Option<i32>,
}

/// How far a Deployment has got.
#[resource(upstream = "apps/v1beta2.DeploymentStatus")]
pub struct DeploymentStatus {
    /// The `metadata.generation` that this status describes. If it is behind, so are the counts.
    #[k8s(tag = 1, omit_zero)] pub observed_generation: Option<i64>,
    /// Its pods, old and new.
    #[k8s(tag = 2, omit_zero)] pub replicas: Option<i32>,
    /// Its pods that have the current template.
    #[k8s(tag = 3, omit_zero)] pub updated_replicas: Option<i32>,
    /// Its pods that are ready.
    #[k8s(tag = 7, omit_zero)] pub ready_replicas: Option<i32>,
    /// Its pods that have been ready for `min_ready_seconds`.
    #[k8s(tag = 4, omit_zero)] pub available_replicas: Option<i32>,
    /// How many more available pods it needs, whether or not they exist yet.
    #[k8s(tag = 5, omit_zero)] pub unavailable_replicas: Option<i32>,
    /// Its pods that are being deleted, and have not yet stopped.
    #[k8s(tag = 9)] pub terminating_replicas: Option<i32>,
    /// Whether it is available, progressing or failing to make pods.
    #[k8s(tag = 6, list_keys(type_))] pub conditions: Option<Vec<DeploymentCondition>>,
    /// The controller raises this to get another name when two templates have the same hash.
    #[k8s(tag = 8)] pub collision_count: Option<i32>,
}

/// How a Deployment replaces its pods.
#[resource(upstream = "apps/v1beta2.DeploymentStrategy")]
pub struct DeploymentStrategy {
    /// The method.
    #[k8s(tag = 1, omit_zero, value)] pub type_: Option<DeploymentStrategyType>,
    /// The pace of a `RollingUpdate`. It is refused with `Recreate`.
    #[k8s(tag = 2)] pub rolling_update: Option<Box<RollingUpdateDeployment>>,
}

/// How a Deployment passes from old pods to new.
#[resource(open)]
pub enum DeploymentStrategyType {
    /// All old pods stop before any new one starts.
    Recreate,
    /// New pods take over a few at a time.
    RollingUpdate,
}

/// What becomes of the claims of a StatefulSet's pod that is no longer wanted.
#[resource(open)]
pub enum PersistentVolumeClaimRetentionPolicyType {
    /// They stay.
    Retain,
    /// They are deleted after the pod.
    Delete,
}

/// Whether a StatefulSet scales one pod at a time.
#[resource(open)]
pub enum PodManagementPolicyType {
    /// Pods start in order, each once the last is ready, and stop in reverse.
    OrderedReady,
    /// Pods start and stop without waiting for each other.
    Parallel,
}

/// Keeps a number of identical pods running. Usually a Deployment owns it.
#[resource(api = "apps/v1beta2", plural = "replicasets", namespaced, upstream = "apps/v1beta2.ReplicaSet")]
pub struct ReplicaSet {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// What is asked for.
    #[k8s(tag = 2)] pub spec: Option<ReplicaSetSpec>,
    /// What the cluster reports back.
    #[k8s(tag = 3)] pub status: Option<ReplicaSetStatus>,
}

/// One observation about a ReplicaSet.
#[resource(upstream = "apps/v1beta2.ReplicaSetCondition")]
pub struct ReplicaSetCondition {
    /// What it is about.
    #[k8s(tag = 1, value, required)] pub type_: Option<ReplicaSetConditionType>,
    /// Whether it holds.
    #[k8s(tag = 2, value, required)] pub status: Option<ConditionStatus>,
    /// When `status` last changed.
    #[k8s(tag = 3, omit_zero)] pub last_transition_time: Option<Time>,
    /// One word in CamelCase for why it has this status, for programs.
    #[k8s(tag = 4, omit_zero)] pub reason: Option<String>,
    /// Why it has this status, for people.
    #[k8s(tag = 5, omit_zero)] pub message: Option<String>,
}

/// What a ReplicaSet's condition is about.
#[resource(open)]
pub enum ReplicaSetConditionType {
    /// A pod could not be created or deleted, as when a quota is used up.
    ReplicaFailure,
}

/// A list of [`ReplicaSet`].
pub type ReplicaSetList = List<ReplicaSet>;

/// The pods that a ReplicaSet should have.
#[resource(upstream = "apps/v1beta2.ReplicaSetSpec")]
pub struct ReplicaSetSpec {
    /// How many pods to run. Leave it out of an apply if an autoscaler sets it.
    #[k8s(tag = 1)] pub replicas: Option<i32>,
    /// How long a pod must stay ready before it counts as available. Unset means at once.
    #[k8s(tag = 4, omit_zero)] pub min_ready_seconds: Option<i32>,
    /// Finds its pods, so it must match the template's labels. It cannot change.
    #[k8s(tag = 2, required)] pub selector: Option<Box<LabelSelector>>,
    /// The pod to make when there are too few. Changing it leaves existing pods alone.
    #[k8s(tag = 3)] pub template: Option<PodTemplateSpec>,
}

/// How many pods a ReplicaSet has.
#[resource(upstream = "apps/v1beta2.ReplicaSetStatus")]
pub struct ReplicaSetStatus {
    /// Its pods, apart from those that have ended or are being deleted.
    #[k8s(tag = 1, required)] pub replicas: Option<i32>,
    /// Its pods that have all the template's labels.
    #[k8s(tag = 2, omit_zero)] pub fully_labeled_replicas: Option<i32>,
    /// Its pods that are ready.
    #[k8s(tag = 4, omit_zero)] pub ready_replicas: Option<i32>,
    /// Its pods that have been ready for `min_ready_seconds`.
    #[k8s(tag = 5, omit_zero)] pub available_replicas: Option<i32>,
    /// Its pods that are being deleted, and have not yet stopped.
    #[k8s(tag = 7)] pub terminating_replicas: Option<i32>,
    /// The `metadata.generation` that this status describes. If it is behind, so are the counts.
    #[k8s(tag = 3, omit_zero)] pub observed_generation: Option<i64>,
    /// Whether it is failing to make or delete pods.
    #[k8s(tag = 6, list_keys(type_))] pub conditions: Option<Vec<ReplicaSetCondition>>,
}

/// The pace of a DaemonSet's rollout. Exactly one of the two limits must be above zero.
#[resource(upstream = "apps/v1beta2.RollingUpdateDaemonSet")]
pub struct RollingUpdateDaemonSet {
    /// How many nodes may lack an available pod during a rollout: a number, or a percentage that is rounded up.
    #[k8s(tag = 1)] pub max_unavailable: Option<IntOrString>,
    /// How many nodes may run a new pod beside the old one: a number, or a percentage that is rounded up.
    #[k8s(tag = 2)] pub max_surge: Option<IntOrString>,
}

/// The pace of a Deployment's rollout. The two limits cannot both be zero.
#[resource(upstream = "apps/v1beta2.RollingUpdateDeployment")]
pub struct RollingUpdateDeployment {
    /// How far the available pods may fall below `replicas` during a rollout: a number, or a percentage that is rounded down.
    #[k8s(tag = 1)] pub max_unavailable: Option<IntOrString>,
    /// How many pods beyond `replicas` may exist during a rollout: a number, or a percentage that is rounded up.
    #[k8s(tag = 2)] pub max_surge: Option<IntOrString>,
}

/// The reach and pace of a StatefulSet's rollout.
#[resource(upstream = "apps/v1beta2.RollingUpdateStatefulSetStrategy")]
pub struct RollingUpdateStatefulSetStrategy {
    /// Pods with a lower ordinal keep the old template, which allows a canary.
    #[k8s(tag = 1)] pub partition: Option<i32>,
    /// How many pods may be down during a rollout, as a number or a percentage. It cannot be 0.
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

/// Runs numbered pods, each of which keeps its name and its claims when it is replaced.
#[resource(api = "apps/v1beta2", plural = "statefulsets", namespaced, upstream = "apps/v1beta2.StatefulSet")]
pub struct StatefulSet {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// What is asked for.
    #[k8s(tag = 2)] pub spec: Option<StatefulSetSpec>,
    /// What the cluster reports back.
    #[k8s(tag = 3)] pub status: Option<StatefulSetStatus>,
}

/// One observation about a StatefulSet.
#[resource(upstream = "apps/v1beta2.StatefulSetCondition")]
pub struct StatefulSetCondition {
    /// What it is about.
    #[k8s(tag = 1, value, required)] pub type_: Option<StatefulSetConditionType>,
    /// Whether it holds.
    #[k8s(tag = 2, value, required)] pub status: Option<ConditionStatus>,
    /// When `status` last changed.
    #[k8s(tag = 3, omit_zero)] pub last_transition_time: Option<Time>,
    /// One word in CamelCase for why it has this status, for programs.
    #[k8s(tag = 4, omit_zero)] pub reason: Option<String>,
    /// Why it has this status, for people.
    #[k8s(tag = 5, omit_zero)] pub message: Option<String>,
}

/// What a StatefulSet's condition is about. Kubernetes defines no values.
#[resource(open)]
pub enum StatefulSetConditionType {}

/// A list of [`StatefulSet`].
pub type StatefulSetList = List<StatefulSet>;

/// How a StatefulSet numbers its pods.
#[resource(upstream = "apps/v1beta2.StatefulSetOrdinals")]
pub struct StatefulSetOrdinals {
    /// The first pod's number.
    #[k8s(tag = 1)] pub start: Option<i32>,
}

/// When to delete the claims that a StatefulSet has made.
#[resource(upstream = "apps/v1beta2.StatefulSetPersistentVolumeClaimRetentionPolicy")]
pub struct StatefulSetPersistentVolumeClaimRetentionPolicy {
    /// For when the StatefulSet is deleted.
    #[k8s(tag = 1, omit_zero, value)] pub when_deleted: Option<PersistentVolumeClaimRetentionPolicyType>,
    /// For the pods that scaling down removes.
    #[k8s(tag = 2, omit_zero, value)] pub when_scaled: Option<PersistentVolumeClaimRetentionPolicyType>,
}

/// The pods and volumes that a StatefulSet should have.
#[resource(upstream = "apps/v1beta2.StatefulSetSpec")]
pub struct StatefulSetSpec {
    /// How many pods to run. Leave it out of an apply if an autoscaler sets it.
    #[k8s(tag = 1)] pub replicas: Option<i32>,
    /// Finds its pods, so it must match the template's labels. It cannot change.
    #[k8s(tag = 2, required)] pub selector: Option<Box<LabelSelector>>,
    /// The pod to run. Each copy is named after the StatefulSet and its ordinal, as in `db-0`.
    #[k8s(tag = 3, required)] pub template: Option<PodTemplateSpec>,
    /// Each pod gets its own claim from each of these, and mounts it by the template's name. They cannot change.
    #[k8s(tag = 4, atomic)] pub volume_claim_templates: Option<Vec<PersistentVolumeClaim>>,
    /// The headless Service under which each pod gets a DNS name. You create it yourself. It cannot change.
    #[k8s(tag = 5)] pub service_name: Option<String>,
    /// Whether to scale one pod at a time. It cannot change.
    #[k8s(tag = 6, omit_zero, value)] pub pod_management_policy: Option<PodManagementPolicyType>,
    /// How pods are replaced when the template changes.
    #[k8s(tag = 7)] pub update_strategy: Option<StatefulSetUpdateStrategy>,
    /// How many old ControllerRevisions to keep for rollbacks.
    #[k8s(tag = 8)] pub revision_history_limit: Option<i32>,
    /// How long a pod must stay ready before it counts as available. Unset means at once.
    #[k8s(tag = 9, omit_zero)] pub min_ready_seconds: Option<i32>,
    /// Whether claims outlive the pods that they were made for.
    #[k8s(tag = 10)] pub persistent_volume_claim_retention_policy: Option<Box<StatefulSetPersistentVolumeClaimRetentionPolicy>>,
    /// Lets the pods' numbers start above 0.
    #[k8s(tag = 11)] pub ordinals: Option<Box<StatefulSetOrdinals>>,
}

/// How far a StatefulSet has got.
#[resource(upstream = "apps/v1beta2.StatefulSetStatus")]
pub struct StatefulSetStatus {
    /// The `metadata.generation` that this status describes. If it is behind, so are the counts.
    #[k8s(tag = 1, omit_zero)] pub observed_generation: Option<i64>,
    /// Its pods, of any revision.
    #[k8s(tag = 2, required)] pub replicas: Option<i32>,
    /// Its pods that are ready.
    #[k8s(tag = 3, omit_zero)] pub ready_replicas: Option<i32>,
    /// Its pods at `current_revision`.
    #[k8s(tag = 4, omit_zero)] pub current_replicas: Option<i32>,
    /// Its pods at `update_revision`.
    #[k8s(tag = 5, omit_zero)] pub updated_replicas: Option<i32>,
    /// The ControllerRevision that pods are moving from. It equals `update_revision` once a rolling update is done.
    #[k8s(tag = 6, omit_zero)] pub current_revision: Option<String>,
    /// The ControllerRevision of the newest template.
    #[k8s(tag = 7, omit_zero)] pub update_revision: Option<String>,
    /// The controller raises this to get another name when two templates have the same hash.
    #[k8s(tag = 9)] pub collision_count: Option<i32>,
    /// Observations about the StatefulSet. Its own controller sets none.
    #[k8s(tag = 10, list_keys(type_))] pub conditions: Option<Vec<StatefulSetCondition>>,
    /// Its pods that have been ready for `min_ready_seconds`.
    #[k8s(tag = 11)] pub available_replicas: Option<i32>,
}

/// How a StatefulSet replaces its pods.
#[resource(upstream = "apps/v1beta2.StatefulSetUpdateStrategy")]
pub struct StatefulSetUpdateStrategy {
    /// The method.
    #[k8s(tag = 1, omit_zero, value)] pub type_: Option<StatefulSetUpdateStrategyType>,
    /// The reach and pace of a `RollingUpdate`. It is refused with `OnDelete`.
    #[k8s(tag = 2)] pub rolling_update: Option<Box<RollingUpdateStatefulSetStrategy>>,
}

/// When a StatefulSet's pods get a new template.
#[resource(open)]
pub enum StatefulSetUpdateStrategyType {
    /// The controller replaces them, from the highest ordinal down.
    RollingUpdate,
    /// Only when something else deletes them.
    OnDelete,
}
