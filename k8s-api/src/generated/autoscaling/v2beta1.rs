// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{List, Quantity, Time, resource};
use crate::core::v1::ConditionStatus;
use crate::meta::v1::{LabelSelector, ObjectMeta};

/// A target for the CPU or memory of one container in each pod.
///
/// Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(upstream = "autoscaling/v2beta1.ContainerResourceMetricSource")]
pub struct ContainerResourceMetricSource {
    /// The resource, usually `cpu` or `memory`.
    #[k8s(tag = 1, required)] pub name: Option<String>,
    #[k8s(tag = 2)] pub target_average_utilization: Option<i32>,
    #[k8s(tag = 3)] pub target_average_value: Option<Quantity>,
    /// The container to measure.
    #[k8s(tag = 4, required)] pub container: Option<String>,
}

/// The use of CPU or memory by one container in each pod.
///
/// Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(upstream = "autoscaling/v2beta1.ContainerResourceMetricStatus")]
pub struct ContainerResourceMetricStatus {
    /// The resource, usually `cpu` or `memory`.
    #[k8s(tag = 1, required)] pub name: Option<String>,
    #[k8s(tag = 2)] pub current_average_utilization: Option<i32>,
    #[k8s(tag = 3, required)] pub current_average_value: Option<Quantity>,
    /// The container that was measured.
    #[k8s(tag = 4, required)] pub container: Option<String>,
}

/// Refers to an object in the autoscaler's namespace.
///
/// Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(upstream = "autoscaling/v2beta1.CrossVersionObjectReference")]
pub struct CrossVersionObjectReference {
    /// The object's kind, such as `Deployment`.
    #[k8s(tag = 1, required)] pub kind: Option<String>,
    /// The object's name.
    #[k8s(tag = 2, required)] pub name: Option<String>,
    /// The object's group and version, such as `apps/v1`.
    #[k8s(tag = 3, omit_zero)] pub api_version: Option<String>,
}

/// A target for a metric from outside the cluster, such as a queue's length.
///
/// Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(upstream = "autoscaling/v2beta1.ExternalMetricSource")]
pub struct ExternalMetricSource {
    #[k8s(tag = 1, required)] pub metric_name: Option<String>,
    #[k8s(tag = 2)] pub metric_selector: Option<Box<LabelSelector>>,
    #[k8s(tag = 3)] pub target_value: Option<Quantity>,
    #[k8s(tag = 4)] pub target_average_value: Option<Quantity>,
}

/// The reading of a metric from outside the cluster.
///
/// Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(upstream = "autoscaling/v2beta1.ExternalMetricStatus")]
pub struct ExternalMetricStatus {
    #[k8s(tag = 1, required)] pub metric_name: Option<String>,
    #[k8s(tag = 2)] pub metric_selector: Option<Box<LabelSelector>>,
    #[k8s(tag = 3, required)] pub current_value: Option<Quantity>,
    #[k8s(tag = 4)] pub current_average_value: Option<Quantity>,
}

/// Sets a workload's replica count so that its metrics stay near their targets.
///
/// Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(api = "autoscaling/v2beta1", plural = "horizontalpodautoscalers", namespaced, upstream = "autoscaling/v2beta1.HorizontalPodAutoscaler")]
pub struct HorizontalPodAutoscaler {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// What is asked for.
    #[k8s(tag = 2)] pub spec: Option<HorizontalPodAutoscalerSpec>,
    /// What the cluster reports back.
    #[k8s(tag = 3)] pub status: Option<HorizontalPodAutoscalerStatus>,
}

/// One observation about an autoscaler.
///
/// Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(upstream = "autoscaling/v2beta1.HorizontalPodAutoscalerCondition")]
pub struct HorizontalPodAutoscalerCondition {
    /// What it is about.
    #[k8s(tag = 1, value, required)] pub type_: Option<HorizontalPodAutoscalerConditionType>,
    /// Whether it holds.
    #[k8s(tag = 2, value, required)] pub status: Option<ConditionStatus>,
    /// When `status` last changed.
    #[k8s(tag = 3, omit_zero)] pub last_transition_time: Option<Time>,
    /// One word in CamelCase for why it has this status, for programs.
    #[k8s(tag = 4, omit_zero)] pub reason: Option<String>,
    /// Why it has this status, for people.
    #[k8s(tag = 5, omit_zero)] pub message: Option<String>,
}

/// What an autoscaler's condition is about.
///
/// Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(open)]
pub enum HorizontalPodAutoscalerConditionType {
    /// It gets its metrics, and can work out a count.
    ScalingActive,
    /// It can read and set its target's scale.
    AbleToScale,
    /// The count that it worked out was raised or lowered to fit its limits.
    ScalingLimited,
}

/// A list of [`HorizontalPodAutoscaler`].
///
/// Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
pub type HorizontalPodAutoscalerList = List<HorizontalPodAutoscaler>;

/// What an autoscaler scales, and by what.
///
/// Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(upstream = "autoscaling/v2beta1.HorizontalPodAutoscalerSpec")]
pub struct HorizontalPodAutoscalerSpec {
    /// The workload, which must have a `scale` subresource.
    #[k8s(tag = 1, required)] pub scale_target_ref: Option<CrossVersionObjectReference>,
    /// The fewest replicas. Zero needs the feature gate `HPAScaleToZero`.
    #[k8s(tag = 2)] pub min_replicas: Option<i32>,
    /// The most replicas, at least `min_replicas`.
    #[k8s(tag = 3, required)] pub max_replicas: Option<i32>,
    /// Each gives a replica count, and the highest wins.
    #[k8s(tag = 4, atomic)] pub metrics: Option<Vec<MetricSpec>>,
}

/// What an autoscaler last saw and decided.
///
/// Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(upstream = "autoscaling/v2beta1.HorizontalPodAutoscalerStatus")]
pub struct HorizontalPodAutoscalerStatus {
    /// The `metadata.generation` that this status describes, if the controller records it.
    #[k8s(tag = 1)] pub observed_generation: Option<i64>,
    /// When it last changed the replica count.
    #[k8s(tag = 2)] pub last_scale_time: Option<Time>,
    /// The replicas that the workload had.
    #[k8s(tag = 3, required)] pub current_replicas: Option<i32>,
    /// The replicas that it should have.
    #[k8s(tag = 4, required)] pub desired_replicas: Option<i32>,
    /// The last reading of each metric.
    #[k8s(tag = 5, atomic)] pub current_metrics: Option<Vec<MetricStatus>>,
    /// Whether it is able to scale, and if not, why.
    #[k8s(tag = 6, atomic)] pub conditions: Option<Vec<HorizontalPodAutoscalerCondition>>,
}

/// Where a metric comes from.
///
/// Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(open)]
pub enum MetricSourceType {
    /// One object, such as an Ingress, through the custom metrics API.
    Object,
    /// Each pod, through the custom metrics API.
    Pods,
    /// The CPU or memory of each pod.
    Resource,
    /// The CPU or memory of one container in each pod.
    ContainerResource,
    /// Outside the cluster, through the external metrics API.
    External,
}

/// One metric to scale by, and its target.
///
/// Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(upstream = "autoscaling/v2beta1.MetricSpec")]
pub struct MetricSpec {
    /// Which one of the other fields is set.
    #[k8s(tag = 1, value, required)] pub type_: Option<MetricSourceType>,
    /// A metric of one object, such as an Ingress's requests per second.
    #[k8s(tag = 2)] pub object: Option<Box<ObjectMetricSource>>,
    /// A metric that each pod has, averaged over them.
    #[k8s(tag = 3)] pub pods: Option<Box<PodsMetricSource>>,
    /// The CPU or memory of whole pods.
    #[k8s(tag = 4)] pub resource: Option<Box<ResourceMetricSource>>,
    /// The CPU or memory of one container in each pod.
    #[k8s(tag = 7)] pub container_resource: Option<Box<ContainerResourceMetricSource>>,
    /// A metric from outside the cluster, such as a queue's length.
    #[k8s(tag = 5)] pub external: Option<Box<ExternalMetricSource>>,
}

/// The last reading of one metric.
///
/// Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(upstream = "autoscaling/v2beta1.MetricStatus")]
pub struct MetricStatus {
    /// Which one of the other fields is set.
    #[k8s(tag = 1, value, required)] pub type_: Option<MetricSourceType>,
    /// A metric of one object, such as an Ingress's requests per second.
    #[k8s(tag = 2)] pub object: Option<Box<ObjectMetricStatus>>,
    /// A metric that each pod has, averaged over them.
    #[k8s(tag = 3)] pub pods: Option<Box<PodsMetricStatus>>,
    /// The CPU or memory of whole pods.
    #[k8s(tag = 4)] pub resource: Option<Box<ResourceMetricStatus>>,
    /// The CPU or memory of one container in each pod.
    #[k8s(tag = 7)] pub container_resource: Option<Box<ContainerResourceMetricStatus>>,
    /// A metric from outside the cluster, such as a queue's length.
    #[k8s(tag = 5)] pub external: Option<Box<ExternalMetricStatus>>,
}

/// A target for a metric of one object.
///
/// Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(upstream = "autoscaling/v2beta1.ObjectMetricSource")]
pub struct ObjectMetricSource {
    #[k8s(tag = 1, required)] pub target: Option<CrossVersionObjectReference>,
    #[k8s(tag = 2, required)] pub metric_name: Option<String>,
    #[k8s(tag = 3, required)] pub target_value: Option<Quantity>,
    #[k8s(tag = 4)] pub selector: Option<Box<LabelSelector>>,
    #[k8s(tag = 5)] pub average_value: Option<Quantity>,
}

/// The reading of a metric of one object.
///
/// Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(upstream = "autoscaling/v2beta1.ObjectMetricStatus")]
pub struct ObjectMetricStatus {
    #[k8s(tag = 1, required)] pub target: Option<CrossVersionObjectReference>,
    #[k8s(tag = 2, required)] pub metric_name: Option<String>,
    #[k8s(tag = 3, required)] pub current_value: Option<Quantity>,
    #[k8s(tag = 4)] pub selector: Option<Box<LabelSelector>>,
    #[k8s(tag = 5)] pub average_value: Option<Quantity>,
}

/// A target for a metric that each pod has.
///
/// Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(upstream = "autoscaling/v2beta1.PodsMetricSource")]
pub struct PodsMetricSource {
    #[k8s(tag = 1, required)] pub metric_name: Option<String>,
    #[k8s(tag = 2, required)] pub target_average_value: Option<Quantity>,
    #[k8s(tag = 3)] pub selector: Option<Box<LabelSelector>>,
}

/// The reading of a metric that each pod has.
///
/// Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(upstream = "autoscaling/v2beta1.PodsMetricStatus")]
pub struct PodsMetricStatus {
    #[k8s(tag = 1, required)] pub metric_name: Option<String>,
    #[k8s(tag = 2, required)] pub current_average_value: Option<Quantity>,
    #[k8s(tag = 3)] pub selector: Option<Box<LabelSelector>>,
}

/// A target for the pods' CPU or memory.
///
/// Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(upstream = "autoscaling/v2beta1.ResourceMetricSource")]
pub struct ResourceMetricSource {
    /// The resource, usually `cpu` or `memory`.
    #[k8s(tag = 1, required)] pub name: Option<String>,
    #[k8s(tag = 2)] pub target_average_utilization: Option<i32>,
    #[k8s(tag = 3)] pub target_average_value: Option<Quantity>,
}

/// The pods' use of CPU or memory.
///
/// Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(upstream = "autoscaling/v2beta1.ResourceMetricStatus")]
pub struct ResourceMetricStatus {
    /// The resource, usually `cpu` or `memory`.
    #[k8s(tag = 1, required)] pub name: Option<String>,
    #[k8s(tag = 2)] pub current_average_utilization: Option<i32>,
    #[k8s(tag = 3, required)] pub current_average_value: Option<Quantity>,
}
