// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{IntOrString, List, Map, Time, resource};
use crate::core::v1::{ConditionStatus, PodTemplateSpec, Protocol, TypedLocalObjectReference};
use crate::meta::v1::{LabelSelector, ObjectMeta};

/// Runs one copy of a pod on each node that suits it.
#[resource(api = "extensions/v1beta1", plural = "daemonsets", namespaced, upstream = "extensions/v1beta1.DaemonSet")]
pub struct DaemonSet {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// What is asked for.
    #[k8s(tag = 2)] pub spec: Option<DaemonSetSpec>,
    /// What the cluster reports back.
    #[k8s(tag = 3)] pub status: Option<DaemonSetStatus>,
}

/// One observation about a DaemonSet.
#[resource(upstream = "extensions/v1beta1.DaemonSetCondition")]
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
#[resource(upstream = "extensions/v1beta1.DaemonSetSpec")]
pub struct DaemonSetSpec {
    /// Finds its pods, so it must match the template's labels. It cannot change.
    #[k8s(tag = 1)] pub selector: Option<Box<LabelSelector>>,
    /// The pod for each node. Its node selector, affinity and tolerations decide which nodes get one.
    #[k8s(tag = 2, required)] pub template: Option<PodTemplateSpec>,
    /// How pods are replaced when the template changes.
    #[k8s(tag = 3)] pub update_strategy: Option<DaemonSetUpdateStrategy>,
    /// How long a pod must stay ready before it counts as available. Unset means at once.
    #[k8s(tag = 4, omit_zero)] pub min_ready_seconds: Option<i32>,
    #[k8s(tag = 5, omit_zero)] pub template_generation: Option<i64>,
    /// How many old ControllerRevisions to keep for rollbacks.
    #[k8s(tag = 6)] pub revision_history_limit: Option<i32>,
}

/// How many nodes run a DaemonSet's pod.
#[resource(upstream = "extensions/v1beta1.DaemonSetStatus")]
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
#[resource(upstream = "extensions/v1beta1.DaemonSetUpdateStrategy")]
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
#[resource(api = "extensions/v1beta1", plural = "deployments", namespaced, upstream = "extensions/v1beta1.Deployment")]
pub struct Deployment {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// What is asked for.
    #[k8s(tag = 2)] pub spec: Option<DeploymentSpec>,
    /// What the cluster reports back.
    #[k8s(tag = 3)] pub status: Option<DeploymentStatus>,
}

/// One observation about a Deployment.
#[resource(upstream = "extensions/v1beta1.DeploymentCondition")]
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

/// A type of `extensions/v1beta1`.
#[resource(api = "extensions/v1beta1", upstream = "extensions/v1beta1.DeploymentRollback")]
pub struct DeploymentRollback {
    #[k8s(tag = 1, required)] pub name: Option<String>,
    #[k8s(tag = 2)] pub updated_annotations: Option<Map<String>>,
    #[k8s(tag = 3, required)] pub rollback_to: Option<RollbackConfig>,
}

/// The pods that a Deployment should have, and how they are updated.
#[resource(upstream = "extensions/v1beta1.DeploymentSpec")]
pub struct DeploymentSpec {
    /// How many pods to run. Leave it out of an apply if an autoscaler sets it.
    #[k8s(tag = 1)] pub replicas: Option<i32>,
    /// Finds its pods, so it must match the template's labels. It cannot change.
    #[k8s(tag = 2)] pub selector: Option<Box<LabelSelector>>,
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
    #[k8s(tag = 8)] pub rollback_to: Option<Box<RollbackConfig>>,
    /// How long a rollout may stall before `Progressing` turns false. Nothing is rolled back.
    #[k8s(tag = 9)] pub progress_deadline_seconds: Option<i32>,
}

/// How far a Deployment has got.
#[resource(upstream = "extensions/v1beta1.DeploymentStatus")]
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
#[resource(upstream = "extensions/v1beta1.DeploymentStrategy")]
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

/// Sends the requests for one path to a backend.
#[resource(upstream = "extensions/v1beta1.HTTPIngressPath")]
pub struct HTTPIngressPath {
    /// The path, which starts with `/`. Only the type `ImplementationSpecific` may leave it out.
    #[k8s(tag = 1, omit_zero)] pub path: Option<String>,
    /// How a request's path is compared with it.
    #[k8s(tag = 3, value)] pub path_type: Option<PathType>,
    /// Where matching requests go.
    #[k8s(tag = 2, required)] pub backend: Option<IngressBackend>,
}

/// The paths of one host of an Ingress.
#[resource(upstream = "extensions/v1beta1.HTTPIngressRuleValue")]
pub struct HTTPIngressRuleValue {
    /// The paths and their backends. The longest match wins.
    #[k8s(tag = 1, required, atomic)] pub paths: Option<Vec<HTTPIngressPath>>,
}

/// A range of addresses in a NetworkPolicy.
#[resource(upstream = "extensions/v1beta1.IPBlock")]
pub struct IPBlock {
    /// The range, such as `10.0.0.0/16`.
    #[k8s(tag = 1, required)] pub cidr: Option<String>,
    /// Smaller ranges within it to leave out.
    #[k8s(tag = 2, atomic)] pub except: Option<Vec<String>>,
}

/// Routes HTTP from outside the cluster to Services. It does nothing without an ingress controller.
#[resource(api = "extensions/v1beta1", plural = "ingresses", namespaced, upstream = "extensions/v1beta1.Ingress")]
pub struct Ingress {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// What is asked for.
    #[k8s(tag = 2)] pub spec: Option<IngressSpec>,
    /// What the cluster reports back.
    #[k8s(tag = 3)] pub status: Option<IngressStatus>,
}

/// Where an Ingress sends requests. Set exactly one field.
#[resource(upstream = "extensions/v1beta1.IngressBackend")]
pub struct IngressBackend {
    #[k8s(tag = 1, omit_zero)] pub service_name: Option<String>,
    #[k8s(tag = 2)] pub service_port: Option<IntOrString>,
    /// To another object in its namespace that the controller understands, such as a storage bucket.
    #[k8s(tag = 3)] pub resource: Option<Box<TypedLocalObjectReference>>,
}

/// A list of [`Ingress`].
pub type IngressList = List<Ingress>;

/// One address of an Ingress.
#[resource(upstream = "extensions/v1beta1.IngressLoadBalancerIngress")]
pub struct IngressLoadBalancerIngress {
    /// Its IP address, if it has a fixed one.
    #[k8s(tag = 1, omit_zero)] pub ip: Option<String>,
    /// Its DNS name, if it goes by one.
    #[k8s(tag = 2, omit_zero)] pub hostname: Option<String>,
    /// The state of its ports, if the controller reports it.
    #[k8s(tag = 4, atomic)] pub ports: Option<Vec<IngressPortStatus>>,
}

/// Where an Ingress can be reached.
#[resource(upstream = "extensions/v1beta1.IngressLoadBalancerStatus")]
pub struct IngressLoadBalancerStatus {
    /// Its addresses. There are none until it has been set up.
    #[k8s(tag = 1, atomic)] pub ingress: Option<Vec<IngressLoadBalancerIngress>>,
}

/// The state of one port of a load balancer.
#[resource(upstream = "extensions/v1beta1.IngressPortStatus")]
pub struct IngressPortStatus {
    /// The port's number.
    #[k8s(tag = 1, required)] pub port: Option<i32>,
    /// The port's transport.
    #[k8s(tag = 2, value, required)] pub protocol: Option<Protocol>,
    /// What is wrong with it, as one word that a provider's domain may precede.
    #[k8s(tag = 3)] pub error: Option<String>,
}

/// The routes of one host.
#[resource(upstream = "extensions/v1beta1.IngressRule")]
pub struct IngressRule {
    /// A DNS name without a port, whose first label may be `*`. Unset matches every host.
    #[k8s(tag = 1, omit_zero)] pub host: Option<String>,
    /// Its paths and their backends.
    #[k8s(tag = (2, 1))] pub http: Option<Box<HTTPIngressRuleValue>>,
}

/// The routes and certificates of an Ingress.
#[resource(upstream = "extensions/v1beta1.IngressSpec")]
pub struct IngressSpec {
    /// The IngressClass whose controller should serve it.
    #[k8s(tag = 4)] pub ingress_class_name: Option<String>,
    #[k8s(tag = 1)] pub backend: Option<Box<IngressBackend>>,
    /// Certificates for HTTPS on port 443, chosen by the name that the client asks for.
    #[k8s(tag = 2, atomic)] pub tls: Option<Vec<IngressTLS>>,
    /// The routes, by host and path.
    #[k8s(tag = 3, atomic)] pub rules: Option<Vec<IngressRule>>,
}

/// What the controller has set up for an Ingress.
#[resource(upstream = "extensions/v1beta1.IngressStatus")]
pub struct IngressStatus {
    /// Where it can be reached.
    #[k8s(tag = 1)] pub load_balancer: Option<IngressLoadBalancerStatus>,
}

/// A certificate of an Ingress.
#[resource(upstream = "extensions/v1beta1.IngressTLS")]
pub struct IngressTLS {
    /// The names to use it for, which it must cover.
    #[k8s(tag = 1, atomic)] pub hosts: Option<Vec<String>>,
    /// The Secret with the certificate and key, in the Ingress's namespace.
    #[k8s(tag = 2, omit_zero)] pub secret_name: Option<String>,
}

/// Limits the connections of some pods to those that it or another policy allows. The network plugin must support it.
#[resource(api = "extensions/v1beta1", plural = "networkpolicies", namespaced, upstream = "extensions/v1beta1.NetworkPolicy")]
pub struct NetworkPolicy {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// What is asked for.
    #[k8s(tag = 2)] pub spec: Option<NetworkPolicySpec>,
}

/// Allows outgoing connections that match both lists.
#[resource(upstream = "extensions/v1beta1.NetworkPolicyEgressRule")]
pub struct NetworkPolicyEgressRule {
    /// To any of these ports. Empty means all.
    #[k8s(tag = 1, atomic)] pub ports: Option<Vec<NetworkPolicyPort>>,
    /// To any of these peers. Empty means all.
    #[k8s(tag = 2, atomic)] pub to: Option<Vec<NetworkPolicyPeer>>,
}

/// Allows incoming connections that match both lists.
#[resource(upstream = "extensions/v1beta1.NetworkPolicyIngressRule")]
pub struct NetworkPolicyIngressRule {
    /// To any of these ports of the pod. Empty means all.
    #[k8s(tag = 1, atomic)] pub ports: Option<Vec<NetworkPolicyPort>>,
    /// From any of these peers. Empty means all.
    #[k8s(tag = 2, atomic)] pub from: Option<Vec<NetworkPolicyPeer>>,
}

/// A list of [`NetworkPolicy`].
pub type NetworkPolicyList = List<NetworkPolicy>;

/// The other end of a connection. Set either `ip_block`, or one or both selectors.
#[resource(upstream = "extensions/v1beta1.NetworkPolicyPeer")]
pub struct NetworkPolicyPeer {
    /// Pods by label, in the policy's namespace unless `namespace_selector` is set. An empty selector picks all.
    #[k8s(tag = 1)] pub pod_selector: Option<Box<LabelSelector>>,
    /// Namespaces by label: all their pods, or those that `pod_selector` picks. An empty selector picks all.
    #[k8s(tag = 2)] pub namespace_selector: Option<Box<LabelSelector>>,
    /// A range of addresses, usually outside the cluster.
    #[k8s(tag = 3)] pub ip_block: Option<Box<IPBlock>>,
}

/// A port, or a range of them, in a NetworkPolicy.
#[resource(upstream = "extensions/v1beta1.NetworkPolicyPort")]
pub struct NetworkPolicyPort {
    /// The transport.
    #[k8s(tag = 1, value)] pub protocol: Option<Protocol>,
    /// By number, or by its name in the pod. Unset means all ports.
    #[k8s(tag = 2)] pub port: Option<IntOrString>,
    /// The last port of a range that starts at `port`, which must then be a number.
    #[k8s(tag = 3)] pub end_port: Option<i32>,
}

/// The pods that a policy covers, and what it allows them.
#[resource(upstream = "extensions/v1beta1.NetworkPolicySpec")]
pub struct NetworkPolicySpec {
    /// The pods in its namespace that it covers. An empty selector picks all.
    #[k8s(tag = 1, required)] pub pod_selector: Option<LabelSelector>,
    /// The incoming connections to allow. With none, this policy allows none.
    #[k8s(tag = 2, atomic)] pub ingress: Option<Vec<NetworkPolicyIngressRule>>,
    /// The outgoing connections to allow. With none, this policy allows none.
    #[k8s(tag = 3, atomic)] pub egress: Option<Vec<NetworkPolicyEgressRule>>,
    /// The directions that it restricts.
    #[k8s(tag = 4, atomic)] pub policy_types: Option<Vec<PolicyType>>,
}

/// How an Ingress compares paths.
#[resource(open)]
pub enum PathType {
    /// The whole path, with its case.
    Exact,
    /// By whole segments, so `/a` matches `/a/b` but not `/ab`.
    Prefix,
    /// As the controller sees fit.
    ImplementationSpecific,
}

/// A direction that a NetworkPolicy restricts.
#[resource(open)]
pub enum PolicyType {
    /// Connections to its pods.
    Ingress,
    /// Connections from its pods.
    Egress,
}

/// Keeps a number of identical pods running. Usually a Deployment owns it.
#[resource(api = "extensions/v1beta1", plural = "replicasets", namespaced, upstream = "extensions/v1beta1.ReplicaSet")]
pub struct ReplicaSet {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// What is asked for.
    #[k8s(tag = 2)] pub spec: Option<ReplicaSetSpec>,
    /// What the cluster reports back.
    #[k8s(tag = 3)] pub status: Option<ReplicaSetStatus>,
}

/// One observation about a ReplicaSet.
#[resource(upstream = "extensions/v1beta1.ReplicaSetCondition")]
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
#[resource(upstream = "extensions/v1beta1.ReplicaSetSpec")]
pub struct ReplicaSetSpec {
    /// How many pods to run. Leave it out of an apply if an autoscaler sets it.
    #[k8s(tag = 1)] pub replicas: Option<i32>,
    /// How long a pod must stay ready before it counts as available. Unset means at once.
    #[k8s(tag = 4, omit_zero)] pub min_ready_seconds: Option<i32>,
    /// Finds its pods, so it must match the template's labels. It cannot change.
    #[k8s(tag = 2)] pub selector: Option<Box<LabelSelector>>,
    /// The pod to make when there are too few. Changing it leaves existing pods alone.
    #[k8s(tag = 3)] pub template: Option<PodTemplateSpec>,
}

/// How many pods a ReplicaSet has.
#[resource(upstream = "extensions/v1beta1.ReplicaSetStatus")]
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

/// A type of `extensions/v1beta1`.
#[resource(upstream = "extensions/v1beta1.RollbackConfig")]
pub struct RollbackConfig {
    #[k8s(tag = 1, omit_zero)] pub revision: Option<i64>,
}

/// The pace of a DaemonSet's rollout. Exactly one of the two limits must be above zero.
#[resource(upstream = "extensions/v1beta1.RollingUpdateDaemonSet")]
pub struct RollingUpdateDaemonSet {
    /// How many nodes may lack an available pod during a rollout: a number, or a percentage that is rounded up.
    #[k8s(tag = 1)] pub max_unavailable: Option<IntOrString>,
    /// How many nodes may run a new pod beside the old one: a number, or a percentage that is rounded up.
    #[k8s(tag = 2)] pub max_surge: Option<IntOrString>,
}

/// The pace of a Deployment's rollout. The two limits cannot both be zero.
#[resource(upstream = "extensions/v1beta1.RollingUpdateDeployment")]
pub struct RollingUpdateDeployment {
    /// How far the available pods may fall below `replicas` during a rollout: a number, or a percentage that is rounded down.
    #[k8s(tag = 1)] pub max_unavailable: Option<IntOrString>,
    /// How many pods beyond `replicas` may exist during a rollout: a number, or a percentage that is rounded up.
    #[k8s(tag = 2)] pub max_surge: Option<IntOrString>,
}

/// The `scale` subresource, through which the replicas of any scalable kind are read and set.
#[resource(api = "extensions/v1beta1", upstream = "extensions/v1beta1.Scale")]
pub struct Scale {
    /// The name, uid and version of the object that is scaled.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// What is asked for.
    #[k8s(tag = 2)] pub spec: Option<ScaleSpec>,
    /// What the cluster reports back.
    #[k8s(tag = 3)] pub status: Option<ScaleStatus>,
}

/// How many replicas are wanted.
#[resource(upstream = "extensions/v1beta1.ScaleSpec")]
pub struct ScaleSpec {
    /// The count. A missing one means 0.
    #[k8s(tag = 1, omit_zero)] pub replicas: Option<i32>,
}

/// How many replicas there are.
#[resource(upstream = "extensions/v1beta1.ScaleStatus")]
pub struct ScaleStatus {
    /// The count that the object's controller last saw.
    #[k8s(tag = 1, required)] pub replicas: Option<i32>,
    #[k8s(tag = 2, atomic)] pub selector: Option<Map<String>>,
    #[k8s(tag = 3, omit_zero)] pub target_selector: Option<String>,
}
