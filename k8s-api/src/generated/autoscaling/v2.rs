// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{List, Quantity, Time, resource};
use crate::core::v1::ConditionStatus;
use crate::meta::v1::{LabelSelector, ObjectMeta};

#[cfg(all(feature = "client", feature = "autoscaling"))]
use crate::operation;
#[cfg(all(feature = "client", feature = "autoscaling"))]
use crate::meta::v1::APIResourceList;

#[cfg(all(feature = "client", feature = "autoscaling"))]
crate::handle!(AutoscalingV2, "autoscaling/v2");

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#containerresourcemetricsource-v2-autoscaling).
#[resource(upstream = "autoscaling/v2.ContainerResourceMetricSource")]
pub struct ContainerResourceMetricSource {
    #[k8s(tag = 1, required)] pub name: Option<String>,
    #[k8s(tag = 2, required)] pub target: Option<MetricTarget>,
    #[k8s(tag = 3, required)] pub container: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#containerresourcemetricstatus-v2-autoscaling).
#[resource(upstream = "autoscaling/v2.ContainerResourceMetricStatus")]
pub struct ContainerResourceMetricStatus {
    #[k8s(tag = 1, required)] pub name: Option<String>,
    #[k8s(tag = 2, required)] pub current: Option<MetricValueStatus>,
    #[k8s(tag = 3, required)] pub container: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#crossversionobjectreference-v2-autoscaling).
#[resource(upstream = "autoscaling/v2.CrossVersionObjectReference")]
pub struct CrossVersionObjectReference {
    #[k8s(tag = 1, required)] pub kind: Option<String>,
    #[k8s(tag = 2, required)] pub name: Option<String>,
    #[k8s(tag = 3, omit_zero)] pub api_version: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#externalmetricsource-v2-autoscaling).
#[resource(upstream = "autoscaling/v2.ExternalMetricSource")]
pub struct ExternalMetricSource {
    #[k8s(tag = 1, required)] pub metric: Option<MetricIdentifier>,
    #[k8s(tag = 2, required)] pub target: Option<MetricTarget>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#externalmetricstatus-v2-autoscaling).
#[resource(upstream = "autoscaling/v2.ExternalMetricStatus")]
pub struct ExternalMetricStatus {
    #[k8s(tag = 1, required)] pub metric: Option<MetricIdentifier>,
    #[k8s(tag = 2, required)] pub current: Option<MetricValueStatus>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#hpascalingpolicy-v2-autoscaling).
#[resource(upstream = "autoscaling/v2.HPAScalingPolicy")]
pub struct HPAScalingPolicy {
    #[k8s(tag = 1, value, required)] pub type_: Option<HPAScalingPolicyType>,
    #[k8s(tag = 2, required)] pub value: Option<i32>,
    #[k8s(tag = 3, required)] pub period_seconds: Option<i32>,
}

/// A string of `autoscaling/v2`, with its known values.
#[resource(open)]
pub enum HPAScalingPolicyType {
    Pods,
    Percent,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#hpascalingrules-v2-autoscaling).
#[resource(upstream = "autoscaling/v2.HPAScalingRules")]
pub struct HPAScalingRules {
    #[k8s(tag = 3)] pub stabilization_window_seconds: Option<i32>,
    #[k8s(tag = 1, value)] pub select_policy: Option<ScalingPolicySelect>,
    #[k8s(tag = 2, atomic)] pub policies: Option<Vec<HPAScalingPolicy>>,
    #[k8s(tag = 4, gate = "HPAConfigurableTolerance")] pub tolerance: Option<Quantity>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#horizontalpodautoscaler-v2-autoscaling).
#[resource(api = "autoscaling/v2", plural = "horizontalpodautoscalers", namespaced, status, handle = AutoscalingV2, feature = "autoscaling", upstream = "autoscaling/v2.HorizontalPodAutoscaler")]
pub struct HorizontalPodAutoscaler {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, required)] pub spec: Option<HorizontalPodAutoscalerSpec>,
    #[k8s(tag = 3)] pub status: Option<HorizontalPodAutoscalerStatus>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#horizontalpodautoscalerbehavior-v2-autoscaling).
#[resource(upstream = "autoscaling/v2.HorizontalPodAutoscalerBehavior")]
pub struct HorizontalPodAutoscalerBehavior {
    #[k8s(tag = 1)] pub scale_up: Option<Box<HPAScalingRules>>,
    #[k8s(tag = 2)] pub scale_down: Option<Box<HPAScalingRules>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#horizontalpodautoscalercondition-v2-autoscaling).
#[resource(upstream = "autoscaling/v2.HorizontalPodAutoscalerCondition")]
pub struct HorizontalPodAutoscalerCondition {
    #[k8s(tag = 1, value, required)] pub type_: Option<HorizontalPodAutoscalerConditionType>,
    #[k8s(tag = 2, value, required)] pub status: Option<ConditionStatus>,
    #[k8s(tag = 3, omit_zero)] pub last_transition_time: Option<Time>,
    #[k8s(tag = 4, omit_zero)] pub reason: Option<String>,
    #[k8s(tag = 5, omit_zero)] pub message: Option<String>,
}

/// A string of `autoscaling/v2`, with its known values.
#[resource(open)]
pub enum HorizontalPodAutoscalerConditionType {
    ScalingActive,
    AbleToScale,
    ScalingLimited,
    #[k8s(since = "1.36")] ScaledToZero,
}

/// A list of [`HorizontalPodAutoscaler`].
pub type HorizontalPodAutoscalerList = List<HorizontalPodAutoscaler>;

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#horizontalpodautoscalerspec-v2-autoscaling).
#[resource(upstream = "autoscaling/v2.HorizontalPodAutoscalerSpec")]
pub struct HorizontalPodAutoscalerSpec {
    #[k8s(tag = 1, required)] pub scale_target_ref: Option<CrossVersionObjectReference>,
    #[k8s(tag = 2)] pub min_replicas: Option<i32>,
    #[k8s(tag = 3, required)] pub max_replicas: Option<i32>,
    #[k8s(tag = 4, atomic)] pub metrics: Option<Vec<MetricSpec>>,
    #[k8s(tag = 5)] pub behavior: Option<Box<HorizontalPodAutoscalerBehavior>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#horizontalpodautoscalerstatus-v2-autoscaling).
#[resource(upstream = "autoscaling/v2.HorizontalPodAutoscalerStatus")]
pub struct HorizontalPodAutoscalerStatus {
    #[k8s(tag = 1)] pub observed_generation: Option<i64>,
    #[k8s(tag = 2)] pub last_scale_time: Option<Time>,
    #[k8s(tag = 3, omit_zero)] pub current_replicas: Option<i32>,
    #[k8s(tag = 4, required)] pub desired_replicas: Option<i32>,
    #[k8s(tag = 5, atomic)] pub current_metrics: Option<Vec<MetricStatus>>,
    #[k8s(tag = 6, list_keys(type_))] pub conditions: Option<Vec<HorizontalPodAutoscalerCondition>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#metricidentifier-v2-autoscaling).
#[resource(upstream = "autoscaling/v2.MetricIdentifier")]
pub struct MetricIdentifier {
    #[k8s(tag = 1, required)] pub name: Option<String>,
    #[k8s(tag = 2)] pub selector: Option<Box<LabelSelector>>,
}

/// A string of `autoscaling/v2`, with its known values.
#[resource(open)]
pub enum MetricSourceType {
    Object,
    Pods,
    Resource,
    ContainerResource,
    External,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#metricspec-v2-autoscaling).
#[resource(upstream = "autoscaling/v2.MetricSpec")]
pub struct MetricSpec {
    #[k8s(tag = 1, value, required)] pub type_: Option<MetricSourceType>,
    #[k8s(tag = 2)] pub object: Option<Box<ObjectMetricSource>>,
    #[k8s(tag = 3)] pub pods: Option<Box<PodsMetricSource>>,
    #[k8s(tag = 4)] pub resource: Option<Box<ResourceMetricSource>>,
    #[k8s(tag = 7)] pub container_resource: Option<Box<ContainerResourceMetricSource>>,
    #[k8s(tag = 5)] pub external: Option<Box<ExternalMetricSource>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#metricstatus-v2-autoscaling).
#[resource(upstream = "autoscaling/v2.MetricStatus")]
pub struct MetricStatus {
    #[k8s(tag = 1, value, required)] pub type_: Option<MetricSourceType>,
    #[k8s(tag = 2)] pub object: Option<Box<ObjectMetricStatus>>,
    #[k8s(tag = 3)] pub pods: Option<Box<PodsMetricStatus>>,
    #[k8s(tag = 4)] pub resource: Option<Box<ResourceMetricStatus>>,
    #[k8s(tag = 7)] pub container_resource: Option<Box<ContainerResourceMetricStatus>>,
    #[k8s(tag = 5)] pub external: Option<Box<ExternalMetricStatus>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#metrictarget-v2-autoscaling).
#[resource(upstream = "autoscaling/v2.MetricTarget")]
pub struct MetricTarget {
    #[k8s(tag = 1, value, required)] pub type_: Option<MetricTargetType>,
    #[k8s(tag = 2)] pub value: Option<Quantity>,
    #[k8s(tag = 3)] pub average_value: Option<Quantity>,
    #[k8s(tag = 4)] pub average_utilization: Option<i32>,
}

/// A string of `autoscaling/v2`, with its known values.
#[resource(open)]
pub enum MetricTargetType {
    Utilization,
    Value,
    AverageValue,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#metricvaluestatus-v2-autoscaling).
#[resource(upstream = "autoscaling/v2.MetricValueStatus")]
pub struct MetricValueStatus {
    #[k8s(tag = 1)] pub value: Option<Quantity>,
    #[k8s(tag = 2)] pub average_value: Option<Quantity>,
    #[k8s(tag = 3)] pub average_utilization: Option<i32>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#objectmetricsource-v2-autoscaling).
#[resource(upstream = "autoscaling/v2.ObjectMetricSource")]
pub struct ObjectMetricSource {
    #[k8s(tag = 1, required)] pub described_object: Option<CrossVersionObjectReference>,
    #[k8s(tag = 2, required)] pub target: Option<MetricTarget>,
    #[k8s(tag = 3, required)] pub metric: Option<MetricIdentifier>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#objectmetricstatus-v2-autoscaling).
#[resource(upstream = "autoscaling/v2.ObjectMetricStatus")]
pub struct ObjectMetricStatus {
    #[k8s(tag = 1, required)] pub metric: Option<MetricIdentifier>,
    #[k8s(tag = 2, required)] pub current: Option<MetricValueStatus>,
    #[k8s(tag = 3, required)] pub described_object: Option<CrossVersionObjectReference>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#podsmetricsource-v2-autoscaling).
#[resource(upstream = "autoscaling/v2.PodsMetricSource")]
pub struct PodsMetricSource {
    #[k8s(tag = 1, required)] pub metric: Option<MetricIdentifier>,
    #[k8s(tag = 2, required)] pub target: Option<MetricTarget>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#podsmetricstatus-v2-autoscaling).
#[resource(upstream = "autoscaling/v2.PodsMetricStatus")]
pub struct PodsMetricStatus {
    #[k8s(tag = 1, required)] pub metric: Option<MetricIdentifier>,
    #[k8s(tag = 2, required)] pub current: Option<MetricValueStatus>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#resourcemetricsource-v2-autoscaling).
#[resource(upstream = "autoscaling/v2.ResourceMetricSource")]
pub struct ResourceMetricSource {
    #[k8s(tag = 1, required)] pub name: Option<String>,
    #[k8s(tag = 2, required)] pub target: Option<MetricTarget>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#resourcemetricstatus-v2-autoscaling).
#[resource(upstream = "autoscaling/v2.ResourceMetricStatus")]
pub struct ResourceMetricStatus {
    #[k8s(tag = 1, required)] pub name: Option<String>,
    #[k8s(tag = 2, required)] pub current: Option<MetricValueStatus>,
}

/// A string of `autoscaling/v2`, with its known values.
#[resource(open)]
pub enum ScalingPolicySelect {
    Max,
    Min,
    Disabled,
}

#[cfg(all(feature = "client", feature = "autoscaling"))]
#[operation]
impl AutoscalingV2 {
    #[operation(GET, "/apis/autoscaling/v2/", id = "getAutoscalingV2APIResources", upstream)]
    pub fn get_api_resources(&self) -> APIResourceList;
}
