// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{List, Quantity, Time, resource};
use crate::core::v1::ConditionStatus;
use crate::meta::v1::{LabelSelector, ObjectMeta};

#[cfg(all(feature = "client", feature = "autoscaling"))]
use crate::operation;
#[cfg(all(feature = "client", feature = "autoscaling"))]
use crate::meta::v1::APIResourceList;

pub use k8s_runtime::object::scale::{Scale, ScaleSpec, ScaleStatus};

#[cfg(all(feature = "client", feature = "autoscaling"))]
crate::handle!(AutoscalingV1, "autoscaling/v1");

/// A type of `autoscaling/v1`.
#[resource(upstream = "autoscaling/v1.ContainerResourceMetricSource")]
pub struct ContainerResourceMetricSource {
    #[k8s(tag = 1, required)] pub name: Option<String>,
    #[k8s(tag = 2)] pub target_average_utilization: Option<i32>,
    #[k8s(tag = 3)] pub target_average_value: Option<Quantity>,
    #[k8s(tag = 5, required)] pub container: Option<String>,
}

/// A type of `autoscaling/v1`.
#[resource(upstream = "autoscaling/v1.ContainerResourceMetricStatus")]
pub struct ContainerResourceMetricStatus {
    #[k8s(tag = 1, required)] pub name: Option<String>,
    #[k8s(tag = 2)] pub current_average_utilization: Option<i32>,
    #[k8s(tag = 3, required)] pub current_average_value: Option<Quantity>,
    #[k8s(tag = 4, required)] pub container: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#crossversionobjectreference-v1-autoscaling).
#[resource(atomic, upstream = "autoscaling/v1.CrossVersionObjectReference")]
pub struct CrossVersionObjectReference {
    #[k8s(tag = 1, required)] pub kind: Option<String>,
    #[k8s(tag = 2, required)] pub name: Option<String>,
    #[k8s(tag = 3, omit_zero)] pub api_version: Option<String>,
}

/// A type of `autoscaling/v1`.
#[resource(upstream = "autoscaling/v1.ExternalMetricSource")]
pub struct ExternalMetricSource {
    #[k8s(tag = 1, required)] pub metric_name: Option<String>,
    #[k8s(tag = 2)] pub metric_selector: Option<Box<LabelSelector>>,
    #[k8s(tag = 3)] pub target_value: Option<Quantity>,
    #[k8s(tag = 4)] pub target_average_value: Option<Quantity>,
}

/// A type of `autoscaling/v1`.
#[resource(upstream = "autoscaling/v1.ExternalMetricStatus")]
pub struct ExternalMetricStatus {
    #[k8s(tag = 1, required)] pub metric_name: Option<String>,
    #[k8s(tag = 2)] pub metric_selector: Option<Box<LabelSelector>>,
    #[k8s(tag = 3, required)] pub current_value: Option<Quantity>,
    #[k8s(tag = 4)] pub current_average_value: Option<Quantity>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#horizontalpodautoscaler-v1-autoscaling).
#[resource(api = "autoscaling/v1", plural = "horizontalpodautoscalers", namespaced, status, handle = AutoscalingV1, feature = "autoscaling", upstream = "autoscaling/v1.HorizontalPodAutoscaler")]
pub struct HorizontalPodAutoscaler {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, required)] pub spec: Option<HorizontalPodAutoscalerSpec>,
    #[k8s(tag = 3)] pub status: Option<HorizontalPodAutoscalerStatus>,
}

/// A type of `autoscaling/v1`.
#[resource(upstream = "autoscaling/v1.HorizontalPodAutoscalerCondition")]
pub struct HorizontalPodAutoscalerCondition {
    #[k8s(tag = 1, value, required)] pub type_: Option<HorizontalPodAutoscalerConditionType>,
    #[k8s(tag = 2, value, required)] pub status: Option<ConditionStatus>,
    #[k8s(tag = 3, omit_zero)] pub last_transition_time: Option<Time>,
    #[k8s(tag = 4, omit_zero)] pub reason: Option<String>,
    #[k8s(tag = 5, omit_zero)] pub message: Option<String>,
}

/// A string of `autoscaling/v1`, with its known values.
#[resource(open)]
pub enum HorizontalPodAutoscalerConditionType {
    ScalingActive,
    AbleToScale,
    ScalingLimited,
    #[k8s(since = "1.36")] ScaledToZero,
}

/// A list of [`HorizontalPodAutoscaler`].
pub type HorizontalPodAutoscalerList = List<HorizontalPodAutoscaler>;

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#horizontalpodautoscalerspec-v1-autoscaling).
#[resource(upstream = "autoscaling/v1.HorizontalPodAutoscalerSpec")]
pub struct HorizontalPodAutoscalerSpec {
    #[k8s(tag = 1, required)] pub scale_target_ref: Option<CrossVersionObjectReference>,
    #[k8s(tag = 2)] pub min_replicas: Option<i32>,
    #[k8s(tag = 3, required)] pub max_replicas: Option<i32>,
    #[k8s(tag = 4, rename = "targetCPUUtilizationPercentage")] pub target_cpu_utilization_percentage: Option<i32>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#horizontalpodautoscalerstatus-v1-autoscaling).
#[resource(upstream = "autoscaling/v1.HorizontalPodAutoscalerStatus")]
pub struct HorizontalPodAutoscalerStatus {
    #[k8s(tag = 1)] pub observed_generation: Option<i64>,
    #[k8s(tag = 2)] pub last_scale_time: Option<Time>,
    #[k8s(tag = 3, required)] pub current_replicas: Option<i32>,
    #[k8s(tag = 4, required)] pub desired_replicas: Option<i32>,
    #[k8s(tag = 5, rename = "currentCPUUtilizationPercentage")] pub current_cpu_utilization_percentage: Option<i32>,
}

/// A string of `autoscaling/v1`, with its known values.
#[resource(open)]
pub enum MetricSourceType {
    Object,
    Pods,
    Resource,
    ContainerResource,
    External,
}

/// A type of `autoscaling/v1`.
#[resource(upstream = "autoscaling/v1.MetricSpec")]
pub struct MetricSpec {
    #[k8s(tag = 1, value, required)] pub type_: Option<MetricSourceType>,
    #[k8s(tag = 2)] pub object: Option<Box<ObjectMetricSource>>,
    #[k8s(tag = 3)] pub pods: Option<Box<PodsMetricSource>>,
    #[k8s(tag = 4)] pub resource: Option<Box<ResourceMetricSource>>,
    #[k8s(tag = 7)] pub container_resource: Option<Box<ContainerResourceMetricSource>>,
    #[k8s(tag = 5)] pub external: Option<Box<ExternalMetricSource>>,
}

/// A type of `autoscaling/v1`.
#[resource(upstream = "autoscaling/v1.MetricStatus")]
pub struct MetricStatus {
    #[k8s(tag = 1, value, required)] pub type_: Option<MetricSourceType>,
    #[k8s(tag = 2)] pub object: Option<Box<ObjectMetricStatus>>,
    #[k8s(tag = 3)] pub pods: Option<Box<PodsMetricStatus>>,
    #[k8s(tag = 4)] pub resource: Option<Box<ResourceMetricStatus>>,
    #[k8s(tag = 7)] pub container_resource: Option<Box<ContainerResourceMetricStatus>>,
    #[k8s(tag = 5)] pub external: Option<Box<ExternalMetricStatus>>,
}

/// A type of `autoscaling/v1`.
#[resource(upstream = "autoscaling/v1.ObjectMetricSource")]
pub struct ObjectMetricSource {
    #[k8s(tag = 1, required)] pub target: Option<CrossVersionObjectReference>,
    #[k8s(tag = 2, required)] pub metric_name: Option<String>,
    #[k8s(tag = 3, required)] pub target_value: Option<Quantity>,
    #[k8s(tag = 4)] pub selector: Option<Box<LabelSelector>>,
    #[k8s(tag = 5)] pub average_value: Option<Quantity>,
}

/// A type of `autoscaling/v1`.
#[resource(upstream = "autoscaling/v1.ObjectMetricStatus")]
pub struct ObjectMetricStatus {
    #[k8s(tag = 1, required)] pub target: Option<CrossVersionObjectReference>,
    #[k8s(tag = 2, required)] pub metric_name: Option<String>,
    #[k8s(tag = 3, required)] pub current_value: Option<Quantity>,
    #[k8s(tag = 4)] pub selector: Option<Box<LabelSelector>>,
    #[k8s(tag = 5)] pub average_value: Option<Quantity>,
}

/// A type of `autoscaling/v1`.
#[resource(upstream = "autoscaling/v1.PodsMetricSource")]
pub struct PodsMetricSource {
    #[k8s(tag = 1, required)] pub metric_name: Option<String>,
    #[k8s(tag = 2, required)] pub target_average_value: Option<Quantity>,
    #[k8s(tag = 3)] pub selector: Option<Box<LabelSelector>>,
}

/// A type of `autoscaling/v1`.
#[resource(upstream = "autoscaling/v1.PodsMetricStatus")]
pub struct PodsMetricStatus {
    #[k8s(tag = 1, required)] pub metric_name: Option<String>,
    #[k8s(tag = 2, required)] pub current_average_value: Option<Quantity>,
    #[k8s(tag = 3)] pub selector: Option<Box<LabelSelector>>,
}

/// A type of `autoscaling/v1`.
#[resource(upstream = "autoscaling/v1.ResourceMetricSource")]
pub struct ResourceMetricSource {
    #[k8s(tag = 1, required)] pub name: Option<String>,
    #[k8s(tag = 2)] pub target_average_utilization: Option<i32>,
    #[k8s(tag = 3)] pub target_average_value: Option<Quantity>,
}

/// A type of `autoscaling/v1`.
#[resource(upstream = "autoscaling/v1.ResourceMetricStatus")]
pub struct ResourceMetricStatus {
    #[k8s(tag = 1, required)] pub name: Option<String>,
    #[k8s(tag = 2)] pub current_average_utilization: Option<i32>,
    #[k8s(tag = 3, required)] pub current_average_value: Option<Quantity>,
}

#[cfg(all(feature = "client", feature = "autoscaling"))]
#[operation]
impl AutoscalingV1 {
    #[operation(GET, "/apis/autoscaling/v1/", id = "getAutoscalingV1APIResources", upstream)]
    pub fn get_api_resources(&self) -> APIResourceList;
}
