// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{List, Quantity, Time, resource};
use crate::core::v1::ConditionStatus;
use crate::meta::v1::{LabelSelector, ObjectMeta};

/// A target for the CPU or memory of one container in each pod.
///
/// Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(upstream = "autoscaling/v2beta2.ContainerResourceMetricSource")]
pub struct ContainerResourceMetricSource {
    /// The resource, usually `cpu` or `memory`.
    #[k8s(tag = 1, required)] pub name: Option<String>,
    /// The value to aim for.
    #[k8s(tag = 2, required)] pub target: Option<MetricTarget>,
    /// The container to measure.
    #[k8s(tag = 3, required)] pub container: Option<String>,
}

/// The use of CPU or memory by one container in each pod.
///
/// Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(upstream = "autoscaling/v2beta2.ContainerResourceMetricStatus")]
pub struct ContainerResourceMetricStatus {
    /// The resource, usually `cpu` or `memory`.
    #[k8s(tag = 1, required)] pub name: Option<String>,
    /// Its last value.
    #[k8s(tag = 2, required)] pub current: Option<MetricValueStatus>,
    /// The container that was measured.
    #[k8s(tag = 3, required)] pub container: Option<String>,
}

/// Refers to an object in the autoscaler's namespace.
///
/// Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(upstream = "autoscaling/v2beta2.CrossVersionObjectReference")]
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
#[resource(upstream = "autoscaling/v2beta2.ExternalMetricSource")]
pub struct ExternalMetricSource {
    /// Which metric.
    #[k8s(tag = 1, required)] pub metric: Option<MetricIdentifier>,
    /// The value to aim for.
    #[k8s(tag = 2, required)] pub target: Option<MetricTarget>,
}

/// The reading of a metric from outside the cluster.
///
/// Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(upstream = "autoscaling/v2beta2.ExternalMetricStatus")]
pub struct ExternalMetricStatus {
    /// Which metric.
    #[k8s(tag = 1, required)] pub metric: Option<MetricIdentifier>,
    /// Its last value.
    #[k8s(tag = 2, required)] pub current: Option<MetricValueStatus>,
}

/// A limit on how fast the replica count may change.
///
/// Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(upstream = "autoscaling/v2beta2.HPAScalingPolicy")]
pub struct HPAScalingPolicy {
    /// Whether `value` counts pods or percent.
    #[k8s(tag = 1, value, required)] pub type_: Option<HPAScalingPolicyType>,
    /// The most change within one period. It must be positive.
    #[k8s(tag = 2, required)] pub value: Option<i32>,
    /// The period's length, from 1 to 1800.
    #[k8s(tag = 3, required)] pub period_seconds: Option<i32>,
}

/// The unit of a limit on scaling.
///
/// Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(open)]
pub enum HPAScalingPolicyType {
    /// A number of pods.
    Pods,
    /// A percentage of the current replicas.
    Percent,
}

/// How an autoscaler scales in one direction.
///
/// Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(upstream = "autoscaling/v2beta2.HPAScalingRules")]
pub struct HPAScalingRules {
    /// Acts on the most cautious of the counts that were recommended over this long, up to 3600.
    #[k8s(tag = 3)] pub stabilization_window_seconds: Option<i32>,
    /// Which of `policies` counts.
    #[k8s(tag = 1, value)] pub select_policy: Option<ScalingPolicySelect>,
    /// Limits on the pace.
    #[k8s(tag = 2, atomic)] pub policies: Option<Vec<HPAScalingPolicy>>,
}

/// Sets a workload's replica count so that its metrics stay near their targets.
///
/// Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(api = "autoscaling/v2beta2", plural = "horizontalpodautoscalers", namespaced, upstream = "autoscaling/v2beta2.HorizontalPodAutoscaler")]
pub struct HorizontalPodAutoscaler {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// What is asked for.
    #[k8s(tag = 2)] pub spec: Option<HorizontalPodAutoscalerSpec>,
    /// What the cluster reports back.
    #[k8s(tag = 3)] pub status: Option<HorizontalPodAutoscalerStatus>,
}

/// How fast an autoscaler scales.
///
/// Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(upstream = "autoscaling/v2beta2.HorizontalPodAutoscalerBehavior")]
pub struct HorizontalPodAutoscalerBehavior {
    /// The rules for adding pods.
    #[k8s(tag = 1)] pub scale_up: Option<Box<HPAScalingRules>>,
    /// The rules for removing pods.
    #[k8s(tag = 2)] pub scale_down: Option<Box<HPAScalingRules>>,
}

/// One observation about an autoscaler.
///
/// Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(upstream = "autoscaling/v2beta2.HorizontalPodAutoscalerCondition")]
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
#[resource(upstream = "autoscaling/v2beta2.HorizontalPodAutoscalerSpec")]
pub struct HorizontalPodAutoscalerSpec {
    /// The workload, which must have a `scale` subresource.
    #[k8s(tag = 1, required)] pub scale_target_ref: Option<CrossVersionObjectReference>,
    /// The fewest replicas. Zero needs the feature gate `HPAScaleToZero`.
    #[k8s(tag = 2)] pub min_replicas: Option<i32>,
    /// The most replicas, at least `min_replicas`.
    #[k8s(tag = 3, required)] pub max_replicas: Option<i32>,
    /// Each gives a replica count, and the highest wins.
    #[k8s(tag = 4, atomic)] pub metrics: Option<Vec<MetricSpec>>,
    /// Limits on how fast it scales.
    #[k8s(tag = 5)] pub behavior: Option<Box<HorizontalPodAutoscalerBehavior>>,
}

/// What an autoscaler last saw and decided.
///
/// Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(upstream = "autoscaling/v2beta2.HorizontalPodAutoscalerStatus")]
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

/// Names a metric.
///
/// Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(upstream = "autoscaling/v2beta2.MetricIdentifier")]
pub struct MetricIdentifier {
    /// The metric's name.
    #[k8s(tag = 1, required)] pub name: Option<String>,
    /// Picks among its time series by label.
    #[k8s(tag = 2)] pub selector: Option<Box<LabelSelector>>,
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
#[resource(upstream = "autoscaling/v2beta2.MetricSpec")]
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
#[resource(upstream = "autoscaling/v2beta2.MetricStatus")]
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

/// The value at which a metric should stay.
///
/// Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(upstream = "autoscaling/v2beta2.MetricTarget")]
pub struct MetricTarget {
    /// Which one of the other fields is set.
    #[k8s(tag = 1, value, required)] pub type_: Option<MetricTargetType>,
    /// A target for the metric's own value, with no averaging.
    #[k8s(tag = 2)] pub value: Option<Quantity>,
    /// A target for the metric per pod.
    #[k8s(tag = 3)] pub average_value: Option<Quantity>,
    /// A target for the pods' average use of CPU or memory, as a percentage of their requests.
    #[k8s(tag = 4)] pub average_utilization: Option<i32>,
}

/// How a metric is compared with its target.
///
/// Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(open)]
pub enum MetricTargetType {
    /// As a percentage of the pods' requests.
    Utilization,
    /// By the metric's own value, with no averaging.
    Value,
    /// By its value per pod.
    AverageValue,
}

/// The reading of a metric.
///
/// Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(upstream = "autoscaling/v2beta2.MetricValueStatus")]
pub struct MetricValueStatus {
    /// The metric's own value, with no averaging.
    #[k8s(tag = 1)] pub value: Option<Quantity>,
    /// The metric per pod.
    #[k8s(tag = 2)] pub average_value: Option<Quantity>,
    /// The pods' average use, as a percentage of their requests.
    #[k8s(tag = 3)] pub average_utilization: Option<i32>,
}

/// A target for a metric of one object.
///
/// Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(upstream = "autoscaling/v2beta2.ObjectMetricSource")]
pub struct ObjectMetricSource {
    /// The object that the metric describes.
    #[k8s(tag = 1, required)] pub described_object: Option<CrossVersionObjectReference>,
    /// The value to aim for.
    #[k8s(tag = 2, required)] pub target: Option<MetricTarget>,
    /// Which metric.
    #[k8s(tag = 3, required)] pub metric: Option<MetricIdentifier>,
}

/// The reading of a metric of one object.
///
/// Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(upstream = "autoscaling/v2beta2.ObjectMetricStatus")]
pub struct ObjectMetricStatus {
    /// Which metric.
    #[k8s(tag = 1, required)] pub metric: Option<MetricIdentifier>,
    /// Its last value.
    #[k8s(tag = 2, required)] pub current: Option<MetricValueStatus>,
    /// The object that the metric describes.
    #[k8s(tag = 3, required)] pub described_object: Option<CrossVersionObjectReference>,
}

/// A target for a metric that each pod has.
///
/// Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(upstream = "autoscaling/v2beta2.PodsMetricSource")]
pub struct PodsMetricSource {
    /// Which metric.
    #[k8s(tag = 1, required)] pub metric: Option<MetricIdentifier>,
    /// The value to aim for.
    #[k8s(tag = 2, required)] pub target: Option<MetricTarget>,
}

/// The reading of a metric that each pod has.
///
/// Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(upstream = "autoscaling/v2beta2.PodsMetricStatus")]
pub struct PodsMetricStatus {
    /// Which metric.
    #[k8s(tag = 1, required)] pub metric: Option<MetricIdentifier>,
    /// Its last value.
    #[k8s(tag = 2, required)] pub current: Option<MetricValueStatus>,
}

/// A target for the pods' CPU or memory.
///
/// Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(upstream = "autoscaling/v2beta2.ResourceMetricSource")]
pub struct ResourceMetricSource {
    /// The resource, usually `cpu` or `memory`.
    #[k8s(tag = 1, required)] pub name: Option<String>,
    /// The value to aim for.
    #[k8s(tag = 2, required)] pub target: Option<MetricTarget>,
}

/// The pods' use of CPU or memory.
///
/// Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(upstream = "autoscaling/v2beta2.ResourceMetricStatus")]
pub struct ResourceMetricStatus {
    /// The resource, usually `cpu` or `memory`.
    #[k8s(tag = 1, required)] pub name: Option<String>,
    /// Its last value.
    #[k8s(tag = 2, required)] pub current: Option<MetricValueStatus>,
}

/// Which of several limits on scaling counts.
///
/// Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(open)]
pub enum ScalingPolicySelect {
    /// The one that allows the most change.
    Max,
    /// The one that allows the least.
    Min,
    /// None: there is no scaling in this direction.
    Disabled,
}
