// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{IntOrString, List, RawJson, Time, resource};
use crate::core::v1::{ConditionStatus, PersistentVolumeClaim, PodTemplateSpec};
use crate::meta::v1::{LabelSelector, ObjectMeta};

#[cfg(all(feature = "client", feature = "apps"))]
use crate::operation;
#[cfg(all(feature = "client", feature = "apps"))]
use crate::meta::v1::APIResourceList;

#[cfg(all(feature = "client", feature = "apps"))]
crate::handle!(AppsV1, "apps/v1");

/// A saved template, by which StatefulSets and DaemonSets roll forward and back.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#controllerrevision-v1-apps).
#[resource(api = "apps/v1", plural = "controllerrevisions", namespaced, handle = AppsV1, feature = "apps", upstream = "apps/v1.ControllerRevision")]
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
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#daemonset-v1-apps).
#[resource(api = "apps/v1", plural = "daemonsets", namespaced, status, handle = AppsV1, feature = "apps", upstream = "apps/v1.DaemonSet")]
pub struct DaemonSet {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// What is asked for.
    #[k8s(tag = 2)] pub spec: Option<DaemonSetSpec>,
    /// What the cluster reports back.
    #[k8s(tag = 3)] pub status: Option<DaemonSetStatus>,
}

/// One observation about a DaemonSet.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#daemonsetcondition-v1-apps).
#[resource(upstream = "apps/v1.DaemonSetCondition")]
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
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#daemonsetspec-v1-apps).
#[resource(upstream = "apps/v1.DaemonSetSpec")]
pub struct DaemonSetSpec {
    /// Finds its pods, so it must match the template's labels. It cannot change.
    #[k8s(tag = 1, required)] pub selector: Option<Box<LabelSelector>>,
    /// The pod for each node. Its node selector, affinity and tolerations decide which nodes get one.
    #[k8s(tag = 2, required)] pub template: Option<PodTemplateSpec>,
    /// How pods are replaced when the template changes.
    #[k8s(tag = 3)] pub update_strategy: Option<DaemonSetUpdateStrategy>,
    /// How long a pod must stay ready before it counts as available. Unset means at once.
    #[k8s(tag = 4, omit_zero)] pub min_ready_seconds: Option<i32>,
    /// How many old ControllerRevisions to keep for rollbacks. Defaults to `10`.
    #[k8s(tag = 6)] pub revision_history_limit: Option<i32>,
}

/// How many nodes run a DaemonSet's pod.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#daemonsetstatus-v1-apps).
#[resource(upstream = "apps/v1.DaemonSetStatus")]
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
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#daemonsetupdatestrategy-v1-apps).
#[resource(upstream = "apps/v1.DaemonSetUpdateStrategy")]
pub struct DaemonSetUpdateStrategy {
    /// The method. Defaults to `RollingUpdate`.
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
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#deployment-v1-apps).
#[resource(api = "apps/v1", plural = "deployments", namespaced, status, scale, handle = AppsV1, feature = "apps", upstream = "apps/v1.Deployment")]
pub struct Deployment {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// What is asked for.
    #[k8s(tag = 2)] pub spec: Option<DeploymentSpec>,
    /// What the cluster reports back.
    #[k8s(tag = 3)] pub status: Option<DeploymentStatus>,
}

/// One observation about a Deployment.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#deploymentcondition-v1-apps).
#[resource(upstream = "apps/v1.DeploymentCondition")]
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
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#deploymentspec-v1-apps).
#[resource(upstream = "apps/v1.DeploymentSpec")]
pub struct DeploymentSpec {
    /// How many pods to run. Leave it out of an apply if an autoscaler sets it. Defaults to `1`.
    #[k8s(tag = 1)] pub replicas: Option<i32>,
    /// Finds its pods, so it must match the template's labels. It cannot change.
    #[k8s(tag = 2, required)] pub selector: Option<Box<LabelSelector>>,
    /// The pod to run, whose restart policy must be `Always`. Changing it starts a rollout.
    #[k8s(tag = 3, required)] pub template: Option<PodTemplateSpec>,
    /// How pods are replaced when the template changes.
    #[k8s(tag = 4)] pub strategy: Option<DeploymentStrategy>,
    /// How long a pod must stay ready before it counts as available. Unset means at once.
    #[k8s(tag = 5, omit_zero)] pub min_ready_seconds: Option<i32>,
    /// How many old ReplicaSets to keep for rollbacks. Defaults to `10`.
    #[k8s(tag = 6)] pub revision_history_limit: Option<i32>,
    /// Holds rollouts back. Scaling still works.
    #[k8s(tag = 7, omit_zero)] pub paused: Option<bool>,
    /// How long a rollout may stall before `Progressing` turns false. Nothing is rolled back. Defaults to `600`.
    #[k8s(tag = 9)] pub progress_deadline_seconds: Option<i32>,
}

/// How far a Deployment has got.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#deploymentstatus-v1-apps).
#[resource(upstream = "apps/v1.DeploymentStatus")]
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
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#deploymentstrategy-v1-apps).
#[resource(upstream = "apps/v1.DeploymentStrategy")]
pub struct DeploymentStrategy {
    /// The method. Defaults to `RollingUpdate`.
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
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#replicaset-v1-apps).
#[resource(api = "apps/v1", plural = "replicasets", namespaced, status, scale, handle = AppsV1, feature = "apps", upstream = "apps/v1.ReplicaSet")]
pub struct ReplicaSet {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// What is asked for.
    #[k8s(tag = 2)] pub spec: Option<ReplicaSetSpec>,
    /// What the cluster reports back.
    #[k8s(tag = 3)] pub status: Option<ReplicaSetStatus>,
}

/// One observation about a ReplicaSet.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#replicasetcondition-v1-apps).
#[resource(upstream = "apps/v1.ReplicaSetCondition")]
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
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#replicasetspec-v1-apps).
#[resource(upstream = "apps/v1.ReplicaSetSpec")]
pub struct ReplicaSetSpec {
    /// How many pods to run. Leave it out of an apply if an autoscaler sets it. Defaults to `1`.
    #[k8s(tag = 1)] pub replicas: Option<i32>,
    /// How long a pod must stay ready before it counts as available. Unset means at once.
    #[k8s(tag = 4, omit_zero)] pub min_ready_seconds: Option<i32>,
    /// Finds its pods, so it must match the template's labels. It cannot change.
    #[k8s(tag = 2, required)] pub selector: Option<Box<LabelSelector>>,
    /// The pod to make when there are too few. Changing it leaves existing pods alone.
    #[k8s(tag = 3)] pub template: Option<PodTemplateSpec>,
}

/// How many pods a ReplicaSet has.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#replicasetstatus-v1-apps).
#[resource(upstream = "apps/v1.ReplicaSetStatus")]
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
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#rollingupdatedaemonset-v1-apps).
#[resource(upstream = "apps/v1.RollingUpdateDaemonSet")]
pub struct RollingUpdateDaemonSet {
    /// How many nodes may lack an available pod during a rollout: a number, or a percentage that is rounded up. Defaults to `1`.
    #[k8s(tag = 1)] pub max_unavailable: Option<IntOrString>,
    /// How many nodes may run a new pod beside the old one: a number, or a percentage that is rounded up. Defaults to `0`.
    #[k8s(tag = 2)] pub max_surge: Option<IntOrString>,
}

/// The pace of a Deployment's rollout. The two limits cannot both be zero.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#rollingupdatedeployment-v1-apps).
#[resource(upstream = "apps/v1.RollingUpdateDeployment")]
pub struct RollingUpdateDeployment {
    /// How far the available pods may fall below `replicas` during a rollout: a number, or a percentage that is rounded down. Defaults to `25%`.
    #[k8s(tag = 1)] pub max_unavailable: Option<IntOrString>,
    /// How many pods beyond `replicas` may exist during a rollout: a number, or a percentage that is rounded up. Defaults to `25%`.
    #[k8s(tag = 2)] pub max_surge: Option<IntOrString>,
}

/// The reach and pace of a StatefulSet's rollout.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#rollingupdatestatefulsetstrategy-v1-apps).
#[resource(upstream = "apps/v1.RollingUpdateStatefulSetStrategy")]
pub struct RollingUpdateStatefulSetStrategy {
    /// Pods with a lower ordinal keep the old template, which allows a canary. Defaults to `0`.
    #[k8s(tag = 1)] pub partition: Option<i32>,
    /// How many pods may be down during a rollout, as a number or a percentage. It cannot be 0. Defaults to `1`.
    #[k8s(tag = 2, gate = "MaxUnavailableStatefulSet")] pub max_unavailable: Option<IntOrString>,
}

/// Runs numbered pods, each of which keeps its name and its claims when it is replaced.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#statefulset-v1-apps).
#[resource(api = "apps/v1", plural = "statefulsets", namespaced, status, scale, handle = AppsV1, feature = "apps", upstream = "apps/v1.StatefulSet")]
pub struct StatefulSet {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// What is asked for.
    #[k8s(tag = 2)] pub spec: Option<StatefulSetSpec>,
    /// What the cluster reports back.
    #[k8s(tag = 3)] pub status: Option<StatefulSetStatus>,
}

/// One observation about a StatefulSet.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#statefulsetcondition-v1-apps).
#[resource(upstream = "apps/v1.StatefulSetCondition")]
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
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#statefulsetordinals-v1-apps).
#[resource(upstream = "apps/v1.StatefulSetOrdinals")]
pub struct StatefulSetOrdinals {
    /// The first pod's number. Defaults to `0`.
    #[k8s(tag = 1)] pub start: Option<i32>,
}

/// When to delete the claims that a StatefulSet has made.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#statefulsetpersistentvolumeclaimretentionpolicy-v1-apps).
#[resource(upstream = "apps/v1.StatefulSetPersistentVolumeClaimRetentionPolicy")]
pub struct StatefulSetPersistentVolumeClaimRetentionPolicy {
    /// For when the StatefulSet is deleted. Defaults to `Retain`.
    #[k8s(tag = 1, omit_zero, value)] pub when_deleted: Option<PersistentVolumeClaimRetentionPolicyType>,
    /// For the pods that scaling down removes. Defaults to `Retain`.
    #[k8s(tag = 2, omit_zero, value)] pub when_scaled: Option<PersistentVolumeClaimRetentionPolicyType>,
}

/// The pods and volumes that a StatefulSet should have.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#statefulsetspec-v1-apps).
#[resource(upstream = "apps/v1.StatefulSetSpec")]
pub struct StatefulSetSpec {
    /// How many pods to run. Leave it out of an apply if an autoscaler sets it. Defaults to `1`.
    #[k8s(tag = 1)] pub replicas: Option<i32>,
    /// Finds its pods, so it must match the template's labels. It cannot change.
    #[k8s(tag = 2, required)] pub selector: Option<Box<LabelSelector>>,
    /// The pod to run. Each copy is named after the StatefulSet and its ordinal, as in `db-0`.
    #[k8s(tag = 3, required)] pub template: Option<PodTemplateSpec>,
    /// Each pod gets its own claim from each of these, and mounts it by the template's name. They cannot change.
    #[k8s(tag = 4, atomic)] pub volume_claim_templates: Option<Vec<PersistentVolumeClaim>>,
    /// The headless Service under which each pod gets a DNS name. You create it yourself. It cannot change.
    #[k8s(tag = 5)] pub service_name: Option<String>,
    /// Whether to scale one pod at a time. It cannot change. Defaults to `OrderedReady`.
    #[k8s(tag = 6, omit_zero, value)] pub pod_management_policy: Option<PodManagementPolicyType>,
    /// How pods are replaced when the template changes.
    #[k8s(tag = 7)] pub update_strategy: Option<StatefulSetUpdateStrategy>,
    /// How many old ControllerRevisions to keep for rollbacks. Defaults to `10`.
    #[k8s(tag = 8)] pub revision_history_limit: Option<i32>,
    /// How long a pod must stay ready before it counts as available. Unset means at once.
    #[k8s(tag = 9, omit_zero)] pub min_ready_seconds: Option<i32>,
    /// Whether claims outlive the pods that they were made for.
    #[k8s(tag = 10)] pub persistent_volume_claim_retention_policy: Option<Box<StatefulSetPersistentVolumeClaimRetentionPolicy>>,
    /// Lets the pods' numbers start above 0.
    #[k8s(tag = 11)] pub ordinals: Option<Box<StatefulSetOrdinals>>,
}

/// How far a StatefulSet has got.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#statefulsetstatus-v1-apps).
#[resource(upstream = "apps/v1.StatefulSetStatus")]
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
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#statefulsetupdatestrategy-v1-apps).
#[resource(upstream = "apps/v1.StatefulSetUpdateStrategy")]
pub struct StatefulSetUpdateStrategy {
    /// The method. Defaults to `RollingUpdate`.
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

#[cfg(all(feature = "client", feature = "apps"))]
#[operation]
impl AppsV1 {
    /// Lists the resources of this group version, with their verbs.
    #[operation(GET, "/apis/apps/v1/", id = "getAppsV1APIResources", upstream)]
    pub fn get_api_resources(&self) -> APIResourceList;
}
