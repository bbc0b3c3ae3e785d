// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{IntOrString, List, Map, Time, resource};
use crate::meta::v1::{Condition, DeleteOptions, LabelSelector, ObjectMeta};

/// A type of `policy/v1beta1`.
#[resource(api = "policy/v1beta1", upstream = "policy/v1beta1.Eviction")]
pub struct Eviction {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2)] pub delete_options: Option<Box<DeleteOptions>>,
}

/// A type of `policy/v1beta1`.
#[resource(api = "policy/v1beta1", plural = "poddisruptionbudgets", namespaced, upstream = "policy/v1beta1.PodDisruptionBudget")]
pub struct PodDisruptionBudget {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2)] pub spec: Option<PodDisruptionBudgetSpec>,
    #[k8s(tag = 3)] pub status: Option<PodDisruptionBudgetStatus>,
}

/// A list of [`PodDisruptionBudget`].
pub type PodDisruptionBudgetList = List<PodDisruptionBudget>;

/// A type of `policy/v1beta1`.
#[resource(upstream = "policy/v1beta1.PodDisruptionBudgetSpec")]
pub struct PodDisruptionBudgetSpec {
    #[k8s(tag = 1)] pub min_available: Option<IntOrString>,
    #[k8s(tag = 2)] pub selector: Option<Box<LabelSelector>>,
    #[k8s(tag = 3)] pub max_unavailable: Option<IntOrString>,
    #[k8s(tag = 4, value)] pub unhealthy_pod_eviction_policy: Option<UnhealthyPodEvictionPolicyType>,
}

/// A type of `policy/v1beta1`.
#[resource(upstream = "policy/v1beta1.PodDisruptionBudgetStatus")]
pub struct PodDisruptionBudgetStatus {
    #[k8s(tag = 1, omit_zero)] pub observed_generation: Option<i64>,
    #[k8s(tag = 2)] pub disrupted_pods: Option<Map<Time>>,
    #[k8s(tag = 3)] pub disruptions_allowed: Option<i32>,
    #[k8s(tag = 4)] pub current_healthy: Option<i32>,
    #[k8s(tag = 5)] pub desired_healthy: Option<i32>,
    #[k8s(tag = 6)] pub expected_pods: Option<i32>,
    #[k8s(tag = 7, list_keys(type_))] pub conditions: Option<Vec<Condition>>,
}

/// A string of `policy/v1beta1`, with its known values.
#[resource(open)]
pub enum UnhealthyPodEvictionPolicyType {
    IfHealthyBudget,
    AlwaysAllow,
}
