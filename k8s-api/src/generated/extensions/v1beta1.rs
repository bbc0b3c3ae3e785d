// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{IntOrString, List, Map, Time, resource};
use crate::core::v1::{ConditionStatus, PodTemplateSpec, Protocol, TypedLocalObjectReference};
use crate::meta::v1::{LabelSelector, ObjectMeta};

/// A type of `extensions/v1beta1`.
#[resource(api = "extensions/v1beta1", plural = "daemonsets", namespaced, upstream = "extensions/v1beta1.DaemonSet")]
pub struct DaemonSet {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2)] pub spec: Option<DaemonSetSpec>,
    #[k8s(tag = 3)] pub status: Option<DaemonSetStatus>,
}

/// A type of `extensions/v1beta1`.
#[resource(upstream = "extensions/v1beta1.DaemonSetCondition")]
pub struct DaemonSetCondition {
    #[k8s(tag = 1, value, required)] pub type_: Option<DaemonSetConditionType>,
    #[k8s(tag = 2, value, required)] pub status: Option<ConditionStatus>,
    #[k8s(tag = 3, omit_zero)] pub last_transition_time: Option<Time>,
    #[k8s(tag = 4, omit_zero)] pub reason: Option<String>,
    #[k8s(tag = 5, omit_zero)] pub message: Option<String>,
}

/// A string of `extensions/v1beta1`, with its known values.
#[resource(open)]
pub enum DaemonSetConditionType {}

/// A list of [`DaemonSet`].
pub type DaemonSetList = List<DaemonSet>;

/// A type of `extensions/v1beta1`.
#[resource(upstream = "extensions/v1beta1.DaemonSetSpec")]
pub struct DaemonSetSpec {
    #[k8s(tag = 1)] pub selector: Option<Box<LabelSelector>>,
    #[k8s(tag = 2, required)] pub template: Option<PodTemplateSpec>,
    #[k8s(tag = 3)] pub update_strategy: Option<DaemonSetUpdateStrategy>,
    #[k8s(tag = 4, omit_zero)] pub min_ready_seconds: Option<i32>,
    #[k8s(tag = 5, omit_zero)] pub template_generation: Option<i64>,
    #[k8s(tag = 6)] pub revision_history_limit: Option<i32>,
}

/// A type of `extensions/v1beta1`.
#[resource(upstream = "extensions/v1beta1.DaemonSetStatus")]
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

/// A type of `extensions/v1beta1`.
#[resource(upstream = "extensions/v1beta1.DaemonSetUpdateStrategy")]
pub struct DaemonSetUpdateStrategy {
    #[k8s(tag = 1, omit_zero, value)] pub type_: Option<DaemonSetUpdateStrategyType>,
    #[k8s(tag = 2)] pub rolling_update: Option<Box<RollingUpdateDaemonSet>>,
}

/// A string of `extensions/v1beta1`, with its known values.
#[resource(open)]
pub enum DaemonSetUpdateStrategyType {
    RollingUpdate,
    OnDelete,
}

/// A type of `extensions/v1beta1`.
#[resource(api = "extensions/v1beta1", plural = "deployments", namespaced, upstream = "extensions/v1beta1.Deployment")]
pub struct Deployment {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2)] pub spec: Option<DeploymentSpec>,
    #[k8s(tag = 3)] pub status: Option<DeploymentStatus>,
}

/// A type of `extensions/v1beta1`.
#[resource(upstream = "extensions/v1beta1.DeploymentCondition")]
pub struct DeploymentCondition {
    #[k8s(tag = 1, value, required)] pub type_: Option<DeploymentConditionType>,
    #[k8s(tag = 2, value, required)] pub status: Option<ConditionStatus>,
    #[k8s(tag = 6, omit_zero)] pub last_update_time: Option<Time>,
    #[k8s(tag = 7, omit_zero)] pub last_transition_time: Option<Time>,
    #[k8s(tag = 4, omit_zero)] pub reason: Option<String>,
    #[k8s(tag = 5, omit_zero)] pub message: Option<String>,
}

/// A string of `extensions/v1beta1`, with its known values.
#[resource(open)]
pub enum DeploymentConditionType {
    Available,
    Progressing,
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

/// A type of `extensions/v1beta1`.
#[resource(upstream = "extensions/v1beta1.DeploymentSpec")]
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

/// A type of `extensions/v1beta1`.
#[resource(upstream = "extensions/v1beta1.DeploymentStatus")]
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

/// A type of `extensions/v1beta1`.
#[resource(upstream = "extensions/v1beta1.DeploymentStrategy")]
pub struct DeploymentStrategy {
    #[k8s(tag = 1, omit_zero, value)] pub type_: Option<DeploymentStrategyType>,
    #[k8s(tag = 2)] pub rolling_update: Option<Box<RollingUpdateDeployment>>,
}

/// A string of `extensions/v1beta1`, with its known values.
#[resource(open)]
pub enum DeploymentStrategyType {
    Recreate,
    RollingUpdate,
}

/// A type of `extensions/v1beta1`.
#[resource(upstream = "extensions/v1beta1.HTTPIngressPath")]
pub struct HTTPIngressPath {
    #[k8s(tag = 1, omit_zero)] pub path: Option<String>,
    #[k8s(tag = 3, value)] pub path_type: Option<PathType>,
    #[k8s(tag = 2, required)] pub backend: Option<IngressBackend>,
}

/// A type of `extensions/v1beta1`.
#[resource(upstream = "extensions/v1beta1.HTTPIngressRuleValue")]
pub struct HTTPIngressRuleValue {
    #[k8s(tag = 1, required, atomic)] pub paths: Option<Vec<HTTPIngressPath>>,
}

/// A type of `extensions/v1beta1`.
#[resource(upstream = "extensions/v1beta1.IPBlock")]
pub struct IPBlock {
    #[k8s(tag = 1, required)] pub cidr: Option<String>,
    #[k8s(tag = 2, atomic)] pub except: Option<Vec<String>>,
}

/// A type of `extensions/v1beta1`.
#[resource(api = "extensions/v1beta1", plural = "ingresses", namespaced, upstream = "extensions/v1beta1.Ingress")]
pub struct Ingress {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2)] pub spec: Option<IngressSpec>,
    #[k8s(tag = 3)] pub status: Option<IngressStatus>,
}

/// A type of `extensions/v1beta1`.
#[resource(upstream = "extensions/v1beta1.IngressBackend")]
pub struct IngressBackend {
    #[k8s(tag = 1, omit_zero)] pub service_name: Option<String>,
    #[k8s(tag = 2)] pub service_port: Option<IntOrString>,
    #[k8s(tag = 3)] pub resource: Option<Box<TypedLocalObjectReference>>,
}

/// A list of [`Ingress`].
pub type IngressList = List<Ingress>;

/// A type of `extensions/v1beta1`.
#[resource(upstream = "extensions/v1beta1.IngressLoadBalancerIngress")]
pub struct IngressLoadBalancerIngress {
    #[k8s(tag = 1, omit_zero)] pub ip: Option<String>,
    #[k8s(tag = 2, omit_zero)] pub hostname: Option<String>,
    #[k8s(tag = 4, atomic)] pub ports: Option<Vec<IngressPortStatus>>,
}

/// A type of `extensions/v1beta1`.
#[resource(upstream = "extensions/v1beta1.IngressLoadBalancerStatus")]
pub struct IngressLoadBalancerStatus {
    #[k8s(tag = 1, atomic)] pub ingress: Option<Vec<IngressLoadBalancerIngress>>,
}

/// A type of `extensions/v1beta1`.
#[resource(upstream = "extensions/v1beta1.IngressPortStatus")]
pub struct IngressPortStatus {
    #[k8s(tag = 1, required)] pub port: Option<i32>,
    #[k8s(tag = 2, value, required)] pub protocol: Option<Protocol>,
    #[k8s(tag = 3)] pub error: Option<String>,
}

/// A type of `extensions/v1beta1`.
#[resource(upstream = "extensions/v1beta1.IngressRule")]
pub struct IngressRule {
    #[k8s(tag = 1, omit_zero)] pub host: Option<String>,
    #[k8s(tag = (2, 1))] pub http: Option<Box<HTTPIngressRuleValue>>,
}

/// A type of `extensions/v1beta1`.
#[resource(upstream = "extensions/v1beta1.IngressSpec")]
pub struct IngressSpec {
    #[k8s(tag = 4)] pub ingress_class_name: Option<String>,
    #[k8s(tag = 1)] pub backend: Option<Box<IngressBackend>>,
    #[k8s(tag = 2, atomic)] pub tls: Option<Vec<IngressTLS>>,
    #[k8s(tag = 3, atomic)] pub rules: Option<Vec<IngressRule>>,
}

/// A type of `extensions/v1beta1`.
#[resource(upstream = "extensions/v1beta1.IngressStatus")]
pub struct IngressStatus {
    #[k8s(tag = 1)] pub load_balancer: Option<IngressLoadBalancerStatus>,
}

/// A type of `extensions/v1beta1`.
#[resource(upstream = "extensions/v1beta1.IngressTLS")]
pub struct IngressTLS {
    #[k8s(tag = 1, atomic)] pub hosts: Option<Vec<String>>,
    #[k8s(tag = 2, omit_zero)] pub secret_name: Option<String>,
}

/// A type of `extensions/v1beta1`.
#[resource(api = "extensions/v1beta1", plural = "networkpolicies", namespaced, upstream = "extensions/v1beta1.NetworkPolicy")]
pub struct NetworkPolicy {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2)] pub spec: Option<NetworkPolicySpec>,
}

/// A type of `extensions/v1beta1`.
#[resource(upstream = "extensions/v1beta1.NetworkPolicyEgressRule")]
pub struct NetworkPolicyEgressRule {
    #[k8s(tag = 1, atomic)] pub ports: Option<Vec<NetworkPolicyPort>>,
    #[k8s(tag = 2, atomic)] pub to: Option<Vec<NetworkPolicyPeer>>,
}

/// A type of `extensions/v1beta1`.
#[resource(upstream = "extensions/v1beta1.NetworkPolicyIngressRule")]
pub struct NetworkPolicyIngressRule {
    #[k8s(tag = 1, atomic)] pub ports: Option<Vec<NetworkPolicyPort>>,
    #[k8s(tag = 2, atomic)] pub from: Option<Vec<NetworkPolicyPeer>>,
}

/// A list of [`NetworkPolicy`].
pub type NetworkPolicyList = List<NetworkPolicy>;

/// A type of `extensions/v1beta1`.
#[resource(upstream = "extensions/v1beta1.NetworkPolicyPeer")]
pub struct NetworkPolicyPeer {
    #[k8s(tag = 1)] pub pod_selector: Option<Box<LabelSelector>>,
    #[k8s(tag = 2)] pub namespace_selector: Option<Box<LabelSelector>>,
    #[k8s(tag = 3)] pub ip_block: Option<Box<IPBlock>>,
}

/// A type of `extensions/v1beta1`.
#[resource(upstream = "extensions/v1beta1.NetworkPolicyPort")]
pub struct NetworkPolicyPort {
    #[k8s(tag = 1, value)] pub protocol: Option<Protocol>,
    #[k8s(tag = 2)] pub port: Option<IntOrString>,
    #[k8s(tag = 3)] pub end_port: Option<i32>,
}

/// A type of `extensions/v1beta1`.
#[resource(upstream = "extensions/v1beta1.NetworkPolicySpec")]
pub struct NetworkPolicySpec {
    #[k8s(tag = 1, required)] pub pod_selector: Option<LabelSelector>,
    #[k8s(tag = 2, atomic)] pub ingress: Option<Vec<NetworkPolicyIngressRule>>,
    #[k8s(tag = 3, atomic)] pub egress: Option<Vec<NetworkPolicyEgressRule>>,
    #[k8s(tag = 4, atomic)] pub policy_types: Option<Vec<PolicyType>>,
}

/// A string of `extensions/v1beta1`, with its known values.
#[resource(open)]
pub enum PathType {
    Exact,
    Prefix,
    ImplementationSpecific,
}

/// A string of `extensions/v1beta1`, with its known values.
#[resource(open)]
pub enum PolicyType {
    Ingress,
    Egress,
}

/// A type of `extensions/v1beta1`.
#[resource(api = "extensions/v1beta1", plural = "replicasets", namespaced, upstream = "extensions/v1beta1.ReplicaSet")]
pub struct ReplicaSet {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2)] pub spec: Option<ReplicaSetSpec>,
    #[k8s(tag = 3)] pub status: Option<ReplicaSetStatus>,
}

/// A type of `extensions/v1beta1`.
#[resource(upstream = "extensions/v1beta1.ReplicaSetCondition")]
pub struct ReplicaSetCondition {
    #[k8s(tag = 1, value, required)] pub type_: Option<ReplicaSetConditionType>,
    #[k8s(tag = 2, value, required)] pub status: Option<ConditionStatus>,
    #[k8s(tag = 3, omit_zero)] pub last_transition_time: Option<Time>,
    #[k8s(tag = 4, omit_zero)] pub reason: Option<String>,
    #[k8s(tag = 5, omit_zero)] pub message: Option<String>,
}

/// A string of `extensions/v1beta1`, with its known values.
#[resource(open)]
pub enum ReplicaSetConditionType {
    ReplicaFailure,
}

/// A list of [`ReplicaSet`].
pub type ReplicaSetList = List<ReplicaSet>;

/// A type of `extensions/v1beta1`.
#[resource(upstream = "extensions/v1beta1.ReplicaSetSpec")]
pub struct ReplicaSetSpec {
    #[k8s(tag = 1)] pub replicas: Option<i32>,
    #[k8s(tag = 4, omit_zero)] pub min_ready_seconds: Option<i32>,
    #[k8s(tag = 2)] pub selector: Option<Box<LabelSelector>>,
    #[k8s(tag = 3)] pub template: Option<PodTemplateSpec>,
}

/// A type of `extensions/v1beta1`.
#[resource(upstream = "extensions/v1beta1.ReplicaSetStatus")]
pub struct ReplicaSetStatus {
    #[k8s(tag = 1, required)] pub replicas: Option<i32>,
    #[k8s(tag = 2, omit_zero)] pub fully_labeled_replicas: Option<i32>,
    #[k8s(tag = 4, omit_zero)] pub ready_replicas: Option<i32>,
    #[k8s(tag = 5, omit_zero)] pub available_replicas: Option<i32>,
    #[k8s(tag = 7)] pub terminating_replicas: Option<i32>,
    #[k8s(tag = 3, omit_zero)] pub observed_generation: Option<i64>,
    #[k8s(tag = 6, list_keys(type_))] pub conditions: Option<Vec<ReplicaSetCondition>>,
}

/// A type of `extensions/v1beta1`.
#[resource(upstream = "extensions/v1beta1.RollbackConfig")]
pub struct RollbackConfig {
    #[k8s(tag = 1, omit_zero)] pub revision: Option<i64>,
}

/// A type of `extensions/v1beta1`.
#[resource(upstream = "extensions/v1beta1.RollingUpdateDaemonSet")]
pub struct RollingUpdateDaemonSet {
    #[k8s(tag = 1)] pub max_unavailable: Option<IntOrString>,
    #[k8s(tag = 2)] pub max_surge: Option<IntOrString>,
}

/// A type of `extensions/v1beta1`.
#[resource(upstream = "extensions/v1beta1.RollingUpdateDeployment")]
pub struct RollingUpdateDeployment {
    #[k8s(tag = 1)] pub max_unavailable: Option<IntOrString>,
    #[k8s(tag = 2)] pub max_surge: Option<IntOrString>,
}

/// A type of `extensions/v1beta1`.
#[resource(api = "extensions/v1beta1", upstream = "extensions/v1beta1.Scale")]
pub struct Scale {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2)] pub spec: Option<ScaleSpec>,
    #[k8s(tag = 3)] pub status: Option<ScaleStatus>,
}

/// A type of `extensions/v1beta1`.
#[resource(upstream = "extensions/v1beta1.ScaleSpec")]
pub struct ScaleSpec {
    #[k8s(tag = 1, omit_zero)] pub replicas: Option<i32>,
}

/// A type of `extensions/v1beta1`.
#[resource(upstream = "extensions/v1beta1.ScaleStatus")]
pub struct ScaleStatus {
    #[k8s(tag = 1, required)] pub replicas: Option<i32>,
    #[k8s(tag = 2, atomic)] pub selector: Option<Map<String>>,
    #[k8s(tag = 3, omit_zero)] pub target_selector: Option<String>,
}
