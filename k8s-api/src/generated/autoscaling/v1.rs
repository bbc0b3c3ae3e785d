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

/// A target for one container's CPU or memory, in the annotation that carries v2's metrics.
#[resource(upstream = "autoscaling/v1.ContainerResourceMetricSource")]
pub struct ContainerResourceMetricSource {
    /// The resource, usually `cpu` or `memory`.
    #[k8s(tag = 1, required)] pub name: Option<String>,
    /// The average use to aim for, as a percentage of the requests.
    #[k8s(tag = 2)] pub target_average_utilization: Option<i32>,
    /// The average use to aim for, as an amount.
    #[k8s(tag = 3)] pub target_average_value: Option<Quantity>,
    /// The container to measure in each pod.
    #[k8s(tag = 5, required)] pub container: Option<String>,
}

/// One container's use of CPU or memory, in the annotation that carries v2's status.
#[resource(upstream = "autoscaling/v1.ContainerResourceMetricStatus")]
pub struct ContainerResourceMetricStatus {
    /// The resource, usually `cpu` or `memory`.
    #[k8s(tag = 1, required)] pub name: Option<String>,
    /// The average use, as a percentage of the requests.
    #[k8s(tag = 2)] pub current_average_utilization: Option<i32>,
    /// The average use, as an amount.
    #[k8s(tag = 3, required)] pub current_average_value: Option<Quantity>,
    /// The container that was measured in each pod.
    #[k8s(tag = 4, required)] pub container: Option<String>,
}

/// Refers to an object in the autoscaler's namespace.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#crossversionobjectreference-v1-autoscaling).
#[resource(atomic, upstream = "autoscaling/v1.CrossVersionObjectReference")]
pub struct CrossVersionObjectReference {
    /// The object's kind, such as `Deployment`.
    #[k8s(tag = 1, required)] pub kind: Option<String>,
    /// The object's name.
    #[k8s(tag = 2, required)] pub name: Option<String>,
    /// The object's group and version, such as `apps/v1`.
    #[k8s(tag = 3, omit_zero)] pub api_version: Option<String>,
}

/// A target for a metric from outside the cluster, in the annotation that carries v2's metrics.
#[resource(upstream = "autoscaling/v1.ExternalMetricSource")]
pub struct ExternalMetricSource {
    /// The metric's name.
    #[k8s(tag = 1, required)] pub metric_name: Option<String>,
    /// Picks among its time series by label.
    #[k8s(tag = 2)] pub metric_selector: Option<Box<LabelSelector>>,
    /// The value to aim for. Set either this or `target_average_value`.
    #[k8s(tag = 3)] pub target_value: Option<Quantity>,
    /// The value to aim for, once divided by the number of pods.
    #[k8s(tag = 4)] pub target_average_value: Option<Quantity>,
}

/// The reading of a metric from outside the cluster, in the annotation that carries v2's status.
#[resource(upstream = "autoscaling/v1.ExternalMetricStatus")]
pub struct ExternalMetricStatus {
    /// The metric's name.
    #[k8s(tag = 1, required)] pub metric_name: Option<String>,
    /// Picks among its time series by label.
    #[k8s(tag = 2)] pub metric_selector: Option<Box<LabelSelector>>,
    /// Its value.
    #[k8s(tag = 3, required)] pub current_value: Option<Quantity>,
    /// Its value, divided by the number of pods.
    #[k8s(tag = 4)] pub current_average_value: Option<Quantity>,
}

/// Scales a workload by its use of CPU. Version 2 is the same object, with more metrics.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#horizontalpodautoscaler-v1-autoscaling).
#[resource(api = "autoscaling/v1", plural = "horizontalpodautoscalers", namespaced, status, handle = AutoscalingV1, feature = "autoscaling", upstream = "autoscaling/v1.HorizontalPodAutoscaler")]
pub struct HorizontalPodAutoscaler {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// What is asked for.
    #[k8s(tag = 2, required)] pub spec: Option<HorizontalPodAutoscalerSpec>,
    /// What the cluster reports back.
    #[k8s(tag = 3)] pub status: Option<HorizontalPodAutoscalerStatus>,
}

/// One observation about an autoscaler.
#[resource(upstream = "autoscaling/v1.HorizontalPodAutoscalerCondition")]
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
#[resource(open)]
pub enum HorizontalPodAutoscalerConditionType {
    /// It gets its metrics, and can work out a count.
    ScalingActive,
    /// It can read and set its target's scale.
    AbleToScale,
    /// The count that it worked out was raised or lowered to fit its limits.
    ScalingLimited,
    /// It was the one that took the workload to no replicas.
    #[k8s(since = "1.36")] ScaledToZero,
}

/// A list of [`HorizontalPodAutoscaler`].
pub type HorizontalPodAutoscalerList = List<HorizontalPodAutoscaler>;

/// What an autoscaler scales, and by what.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#horizontalpodautoscalerspec-v1-autoscaling).
#[resource(upstream = "autoscaling/v1.HorizontalPodAutoscalerSpec")]
pub struct HorizontalPodAutoscalerSpec {
    /// The workload, which must have a `scale` subresource.
    #[k8s(tag = 1, required)] pub scale_target_ref: Option<CrossVersionObjectReference>,
    /// The fewest replicas. Zero needs the feature gate `HPAScaleToZero`. Defaults to `1`.
    #[k8s(tag = 2)] pub min_replicas: Option<i32>,
    /// The most replicas, at least `min_replicas`.
    #[k8s(tag = 3, required)] pub max_replicas: Option<i32>,
    /// The average use of CPU to aim for, as a percentage of the pods' requests.
    #[k8s(tag = 4, rename = "targetCPUUtilizationPercentage")] pub target_cpu_utilization_percentage: Option<i32>,
}

/// What an autoscaler last saw and decided.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#horizontalpodautoscalerstatus-v1-autoscaling).
#[resource(upstream = "autoscaling/v1.HorizontalPodAutoscalerStatus")]
pub struct HorizontalPodAutoscalerStatus {
    /// The `metadata.generation` that this status describes, if the controller records it.
    #[k8s(tag = 1)] pub observed_generation: Option<i64>,
    /// When it last changed the replica count.
    #[k8s(tag = 2)] pub last_scale_time: Option<Time>,
    /// The replicas that the workload had.
    #[k8s(tag = 3, required)] pub current_replicas: Option<i32>,
    /// The replicas that it should have.
    #[k8s(tag = 4, required)] pub desired_replicas: Option<i32>,
    /// The pods' average use of CPU, as a percentage of their requests.
    #[k8s(tag = 5, rename = "currentCPUUtilizationPercentage")] pub current_cpu_utilization_percentage: Option<i32>,
}

/// Where a metric comes from.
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

/// One metric to scale by, in the annotation that carries v2's metrics.
#[resource(upstream = "autoscaling/v1.MetricSpec")]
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

/// The last reading of one metric, in the annotation that carries v2's status.
#[resource(upstream = "autoscaling/v1.MetricStatus")]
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

/// A target for a metric of one object, in the annotation that carries v2's metrics.
#[resource(upstream = "autoscaling/v1.ObjectMetricSource")]
pub struct ObjectMetricSource {
    /// The object that the metric describes.
    #[k8s(tag = 1, required)] pub target: Option<CrossVersionObjectReference>,
    /// The metric's name.
    #[k8s(tag = 2, required)] pub metric_name: Option<String>,
    /// The value to aim for.
    #[k8s(tag = 3, required)] pub target_value: Option<Quantity>,
    /// Picks among its time series by label.
    #[k8s(tag = 4)] pub selector: Option<Box<LabelSelector>>,
    /// The value to aim for, once divided by the number of pods.
    #[k8s(tag = 5)] pub average_value: Option<Quantity>,
}

/// The reading of a metric of one object, in the annotation that carries v2's status.
#[resource(upstream = "autoscaling/v1.ObjectMetricStatus")]
pub struct ObjectMetricStatus {
    /// The object that the metric describes.
    #[k8s(tag = 1, required)] pub target: Option<CrossVersionObjectReference>,
    /// The metric's name.
    #[k8s(tag = 2, required)] pub metric_name: Option<String>,
    /// Its value.
    #[k8s(tag = 3, required)] pub current_value: Option<Quantity>,
    /// Picks among its time series by label.
    #[k8s(tag = 4)] pub selector: Option<Box<LabelSelector>>,
    /// Its value, divided by the number of pods.
    #[k8s(tag = 5)] pub average_value: Option<Quantity>,
}

/// A target for a metric that each pod has, in the annotation that carries v2's metrics.
#[resource(upstream = "autoscaling/v1.PodsMetricSource")]
pub struct PodsMetricSource {
    /// The metric's name.
    #[k8s(tag = 1, required)] pub metric_name: Option<String>,
    /// The average over the pods to aim for.
    #[k8s(tag = 2, required)] pub target_average_value: Option<Quantity>,
    /// Picks among its time series by label.
    #[k8s(tag = 3)] pub selector: Option<Box<LabelSelector>>,
}

/// The reading of a metric that each pod has, in the annotation that carries v2's status.
#[resource(upstream = "autoscaling/v1.PodsMetricStatus")]
pub struct PodsMetricStatus {
    /// The metric's name.
    #[k8s(tag = 1, required)] pub metric_name: Option<String>,
    /// The average over the pods.
    #[k8s(tag = 2, required)] pub current_average_value: Option<Quantity>,
    /// Picks among its time series by label.
    #[k8s(tag = 3)] pub selector: Option<Box<LabelSelector>>,
}

/// A target for the pods' CPU or memory, in the annotation that carries v2's metrics.
#[resource(upstream = "autoscaling/v1.ResourceMetricSource")]
pub struct ResourceMetricSource {
    /// The resource, usually `cpu` or `memory`.
    #[k8s(tag = 1, required)] pub name: Option<String>,
    /// The average use to aim for, as a percentage of the requests.
    #[k8s(tag = 2)] pub target_average_utilization: Option<i32>,
    /// The average use to aim for, as an amount.
    #[k8s(tag = 3)] pub target_average_value: Option<Quantity>,
}

/// The pods' use of CPU or memory, in the annotation that carries v2's status.
#[resource(upstream = "autoscaling/v1.ResourceMetricStatus")]
pub struct ResourceMetricStatus {
    /// The resource, usually `cpu` or `memory`.
    #[k8s(tag = 1, required)] pub name: Option<String>,
    /// The average use, as a percentage of the requests.
    #[k8s(tag = 2)] pub current_average_utilization: Option<i32>,
    /// The average use, as an amount.
    #[k8s(tag = 3, required)] pub current_average_value: Option<Quantity>,
}

#[cfg(all(feature = "client", feature = "autoscaling"))]
#[operation]
impl AutoscalingV1 {
    /// Lists the resources of this group version, with their verbs.
    #[operation(GET, "/apis/autoscaling/v1/", id = "getAutoscalingV1APIResources", upstream)]
    pub fn get_api_resources(&self) -> APIResourceList;
}
