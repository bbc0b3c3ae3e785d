// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{Duration, List, Map, Quantity, Time, resource};
use crate::meta::v1::ObjectMeta;

/// A type of `metrics.k8s.io/v1alpha1`.
#[resource(upstream = "metrics/v1alpha1.ContainerMetrics")]
pub struct ContainerMetrics {
    #[k8s(tag = 1, required)] pub name: Option<String>,
    #[k8s(tag = 2, required)] pub usage: Option<Map<Quantity>>,
}

/// A type of `metrics.k8s.io/v1alpha1`.
#[resource(api = "metrics.k8s.io/v1alpha1", plural = "nodes", upstream = "metrics/v1alpha1.NodeMetrics")]
pub struct NodeMetrics {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, omit_zero, required)] pub timestamp: Option<Time>,
    #[k8s(tag = 3, required)] pub window: Option<Duration>,
    #[k8s(tag = 4, required)] pub usage: Option<Map<Quantity>>,
}

/// A list of [`NodeMetrics`].
pub type NodeMetricsList = List<NodeMetrics>;

/// A type of `metrics.k8s.io/v1alpha1`.
#[resource(api = "metrics.k8s.io/v1alpha1", plural = "pods", namespaced, upstream = "metrics/v1alpha1.PodMetrics")]
pub struct PodMetrics {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, omit_zero, required)] pub timestamp: Option<Time>,
    #[k8s(tag = 3, required)] pub window: Option<Duration>,
    #[k8s(tag = 4, required, atomic)] pub containers: Option<Vec<ContainerMetrics>>,
}

/// A list of [`PodMetrics`].
pub type PodMetricsList = List<PodMetrics>;
