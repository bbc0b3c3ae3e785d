// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{List, Quantity, Time, resource};
use crate::core::v1::ConditionStatus;
use crate::meta::v1::{LabelSelector, ObjectMeta};

/// A type of `autoscaling/v2beta2`. Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(upstream = "autoscaling/v2beta2.ContainerResourceMetricSource")]
pub struct ContainerResourceMetricSource {
    #[k8s(tag = 1, required)] pub name: Option<String>,
    #[k8s(tag = 2, required)] pub target: Option<MetricTarget>,
    #[k8s(tag = 3, required)] pub container: Option<String>,
}

/// A type of `autoscaling/v2beta2`. Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(upstream = "autoscaling/v2beta2.ContainerResourceMetricStatus")]
pub struct ContainerResourceMetricStatus {
    #[k8s(tag = 1, required)] pub name: Option<String>,
    #[k8s(tag = 2, required)] pub current: Option<MetricValueStatus>,
    #[k8s(tag = 3, required)] pub container: Option<String>,
}

/// A type of `autoscaling/v2beta2`. Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(upstream = "autoscaling/v2beta2.CrossVersionObjectReference")]
pub struct CrossVersionObjectReference {
    #[k8s(tag = 1, required)] pub kind: Option<String>,
    #[k8s(tag = 2, required)] pub name: Option<String>,
    #[k8s(tag = 3, omit_zero)] pub api_version: Option<String>,
}

/// A type of `autoscaling/v2beta2`. Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(upstream = "autoscaling/v2beta2.ExternalMetricSource")]
pub struct ExternalMetricSource {
    #[k8s(tag = 1, required)] pub metric: Option<MetricIdentifier>,
    #[k8s(tag = 2, required)] pub target: Option<MetricTarget>,
}

/// A type of `autoscaling/v2beta2`. Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(upstream = "autoscaling/v2beta2.ExternalMetricStatus")]
pub struct ExternalMetricStatus {
    #[k8s(tag = 1, required)] pub metric: Option<MetricIdentifier>,
    #[k8s(tag = 2, required)] pub current: Option<MetricValueStatus>,
}

/// A type of `autoscaling/v2beta2`. Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(upstream = "autoscaling/v2beta2.HPAScalingPolicy")]
pub struct HPAScalingPolicy {
    #[k8s(tag = 1, value, required)] pub type_: Option<HPAScalingPolicyType>,
    #[k8s(tag = 2, required)] pub value: Option<i32>,
    #[k8s(tag = 3, required)] pub period_seconds: Option<i32>,
}

/// A string of `autoscaling/v2beta2`, with its known values. Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(open)]
pub enum HPAScalingPolicyType {
    Pods,
    Percent,
}

/// A type of `autoscaling/v2beta2`. Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(upstream = "autoscaling/v2beta2.HPAScalingRules")]
pub struct HPAScalingRules {
    #[k8s(tag = 3)] pub stabilization_window_seconds: Option<i32>,
    #[k8s(tag = 1, value)] pub select_policy: Option<ScalingPolicySelect>,
    #[k8s(tag = 2, atomic)] pub policies: Option<Vec<HPAScalingPolicy>>,
}

/// A type of `autoscaling/v2beta2`. Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(api = "autoscaling/v2beta2", plural = "horizontalpodautoscalers", namespaced, upstream = "autoscaling/v2beta2.HorizontalPodAutoscaler")]
pub struct HorizontalPodAutoscaler {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2)] pub spec: Option<HorizontalPodAutoscalerSpec>,
    #[k8s(tag = 3)] pub status: Option<HorizontalPodAutoscalerStatus>,
}

/// A type of `autoscaling/v2beta2`. Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(upstream = "autoscaling/v2beta2.HorizontalPodAutoscalerBehavior")]
pub struct HorizontalPodAutoscalerBehavior {
    #[k8s(tag = 1)] pub scale_up: Option<Box<HPAScalingRules>>,
    #[k8s(tag = 2)] pub scale_down: Option<Box<HPAScalingRules>>,
}

/// A type of `autoscaling/v2beta2`. Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(upstream = "autoscaling/v2beta2.HorizontalPodAutoscalerCondition")]
pub struct HorizontalPodAutoscalerCondition {
    #[k8s(tag = 1, value, required)] pub type_: Option<HorizontalPodAutoscalerConditionType>,
    #[k8s(tag = 2, value, required)] pub status: Option<ConditionStatus>,
    #[k8s(tag = 3, omit_zero)] pub last_transition_time: Option<Time>,
    #[k8s(tag = 4, omit_zero)] pub reason: Option<String>,
    #[k8s(tag = 5, omit_zero)] pub message: Option<String>,
}

/// A string of `autoscaling/v2beta2`, with its known values. Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(open)]
pub enum HorizontalPodAutoscalerConditionType {
    ScalingActive,
    AbleToScale,
    ScalingLimited,
}

/// A list of [`HorizontalPodAutoscaler`]. Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
pub type HorizontalPodAutoscalerList = List<HorizontalPodAutoscaler>;

/// A type of `autoscaling/v2beta2`. Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(upstream = "autoscaling/v2beta2.HorizontalPodAutoscalerSpec")]
pub struct HorizontalPodAutoscalerSpec {
    #[k8s(tag = 1, required)] pub scale_target_ref: Option<CrossVersionObjectReference>,
    #[k8s(tag = 2)] pub min_replicas: Option<i32>,
    #[k8s(tag = 3, required)] pub max_replicas: Option<i32>,
    #[k8s(tag = 4, atomic)] pub metrics: Option<Vec<MetricSpec>>,
    #[k8s(tag = 5)] pub behavior: Option<Box<HorizontalPodAutoscalerBehavior>>,
}

/// A type of `autoscaling/v2beta2`. Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(upstream = "autoscaling/v2beta2.HorizontalPodAutoscalerStatus")]
pub struct HorizontalPodAutoscalerStatus {
    #[k8s(tag = 1)] pub observed_generation: Option<i64>,
    #[k8s(tag = 2)] pub last_scale_time: Option<Time>,
    #[k8s(tag = 3, required)] pub current_replicas: Option<i32>,
    #[k8s(tag = 4, required)] pub desired_replicas: Option<i32>,
    #[k8s(tag = 5, atomic)] pub current_metrics: Option<Vec<MetricStatus>>,
    #[k8s(tag = 6, atomic)] pub conditions: Option<Vec<HorizontalPodAutoscalerCondition>>,
}

/// A type of `autoscaling/v2beta2`. Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(upstream = "autoscaling/v2beta2.MetricIdentifier")]
pub struct MetricIdentifier {
    #[k8s(tag = 1, required)] pub name: Option<String>,
    #[k8s(tag = 2)] pub selector: Option<Box<LabelSelector>>,
}

/// A string of `autoscaling/v2beta2`, with its known values. Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(open)]
pub enum MetricSourceType {
    Object,
    Pods,
    Resource,
    ContainerResource,
    External,
}

/// A type of `autoscaling/v2beta2`. Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(upstream = "autoscaling/v2beta2.MetricSpec")]
pub struct MetricSpec {
    #[k8s(tag = 1, value, required)] pub type_: Option<MetricSourceType>,
    #[k8s(tag = 2)] pub object: Option<Box<ObjectMetricSource>>,
    #[k8s(tag = 3)] pub pods: Option<Box<PodsMetricSource>>,
    #[k8s(tag = 4)] pub resource: Option<Box<ResourceMetricSource>>,
    #[k8s(tag = 7)] pub container_resource: Option<Box<ContainerResourceMetricSource>>,
    #[k8s(tag = 5)] pub external: Option<Box<ExternalMetricSource>>,
}

/// A type of `autoscaling/v2beta2`. Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(upstream = "autoscaling/v2beta2.MetricStatus")]
pub struct MetricStatus {
    #[k8s(tag = 1, value, required)] pub type_: Option<MetricSourceType>,
    #[k8s(tag = 2)] pub object: Option<Box<ObjectMetricStatus>>,
    #[k8s(tag = 3)] pub pods: Option<Box<PodsMetricStatus>>,
    #[k8s(tag = 4)] pub resource: Option<Box<ResourceMetricStatus>>,
    #[k8s(tag = 7)] pub container_resource: Option<Box<ContainerResourceMetricStatus>>,
    #[k8s(tag = 5)] pub external: Option<Box<ExternalMetricStatus>>,
}

/// A type of `autoscaling/v2beta2`. Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(upstream = "autoscaling/v2beta2.MetricTarget")]
pub struct MetricTarget {
    #[k8s(tag = 1, value, required)] pub type_: Option<MetricTargetType>,
    #[k8s(tag = 2)] pub value: Option<Quantity>,
    #[k8s(tag = 3)] pub average_value: Option<Quantity>,
    #[k8s(tag = 4)] pub average_utilization: Option<i32>,
}

/// A string of `autoscaling/v2beta2`, with its known values. Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(open)]
pub enum MetricTargetType {
    Utilization,
    Value,
    AverageValue,
}

/// A type of `autoscaling/v2beta2`. Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(upstream = "autoscaling/v2beta2.MetricValueStatus")]
pub struct MetricValueStatus {
    #[k8s(tag = 1)] pub value: Option<Quantity>,
    #[k8s(tag = 2)] pub average_value: Option<Quantity>,
    #[k8s(tag = 3)] pub average_utilization: Option<i32>,
}

/// A type of `autoscaling/v2beta2`. Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(upstream = "autoscaling/v2beta2.ObjectMetricSource")]
pub struct ObjectMetricSource {
    #[k8s(tag = 1, required)] pub described_object: Option<CrossVersionObjectReference>,
    #[k8s(tag = 2, required)] pub target: Option<MetricTarget>,
    #[k8s(tag = 3, required)] pub metric: Option<MetricIdentifier>,
}

/// A type of `autoscaling/v2beta2`. Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(upstream = "autoscaling/v2beta2.ObjectMetricStatus")]
pub struct ObjectMetricStatus {
    #[k8s(tag = 1, required)] pub metric: Option<MetricIdentifier>,
    #[k8s(tag = 2, required)] pub current: Option<MetricValueStatus>,
    #[k8s(tag = 3, required)] pub described_object: Option<CrossVersionObjectReference>,
}

/// A type of `autoscaling/v2beta2`. Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(upstream = "autoscaling/v2beta2.PodsMetricSource")]
pub struct PodsMetricSource {
    #[k8s(tag = 1, required)] pub metric: Option<MetricIdentifier>,
    #[k8s(tag = 2, required)] pub target: Option<MetricTarget>,
}

/// A type of `autoscaling/v2beta2`. Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(upstream = "autoscaling/v2beta2.PodsMetricStatus")]
pub struct PodsMetricStatus {
    #[k8s(tag = 1, required)] pub metric: Option<MetricIdentifier>,
    #[k8s(tag = 2, required)] pub current: Option<MetricValueStatus>,
}

/// A type of `autoscaling/v2beta2`. Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(upstream = "autoscaling/v2beta2.ResourceMetricSource")]
pub struct ResourceMetricSource {
    #[k8s(tag = 1, required)] pub name: Option<String>,
    #[k8s(tag = 2, required)] pub target: Option<MetricTarget>,
}

/// A type of `autoscaling/v2beta2`. Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(upstream = "autoscaling/v2beta2.ResourceMetricStatus")]
pub struct ResourceMetricStatus {
    #[k8s(tag = 1, required)] pub name: Option<String>,
    #[k8s(tag = 2, required)] pub current: Option<MetricValueStatus>,
}

/// A string of `autoscaling/v2beta2`, with its known values. Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(open)]
pub enum ScalingPolicySelect {
    Max,
    Min,
    Disabled,
}
