// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{IntOrString, List, Map, Time, resource};
use crate::meta::v1::{Condition, DeleteOptions, LabelSelector, ObjectMeta};

#[cfg(all(feature = "client", feature = "policy"))]
use crate::operation;
#[cfg(all(feature = "client", feature = "policy"))]
use crate::meta::v1::APIResourceList;

#[cfg(all(feature = "client", feature = "policy"))]
crate::handle!(PolicyV1, "policy/v1");

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#eviction-v1-policy).
#[resource(api = "policy/v1", upstream = "policy/v1.Eviction")]
pub struct Eviction {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2)] pub delete_options: Option<Box<DeleteOptions>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#poddisruptionbudget-v1-policy).
#[resource(api = "policy/v1", plural = "poddisruptionbudgets", namespaced, status, handle = PolicyV1, feature = "policy", upstream = "policy/v1.PodDisruptionBudget")]
pub struct PodDisruptionBudget {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2)] pub spec: Option<PodDisruptionBudgetSpec>,
    #[k8s(tag = 3)] pub status: Option<PodDisruptionBudgetStatus>,
}

/// A list of [`PodDisruptionBudget`].
pub type PodDisruptionBudgetList = List<PodDisruptionBudget>;

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#poddisruptionbudgetspec-v1-policy).
#[resource(upstream = "policy/v1.PodDisruptionBudgetSpec")]
pub struct PodDisruptionBudgetSpec {
    #[k8s(tag = 1)] pub min_available: Option<IntOrString>,
    #[k8s(tag = 2)] pub selector: Option<Box<LabelSelector>>,
    #[k8s(tag = 3)] pub max_unavailable: Option<IntOrString>,
    #[k8s(tag = 4, value)] pub unhealthy_pod_eviction_policy: Option<UnhealthyPodEvictionPolicyType>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#poddisruptionbudgetstatus-v1-policy).
#[resource(upstream = "policy/v1.PodDisruptionBudgetStatus")]
pub struct PodDisruptionBudgetStatus {
    #[k8s(tag = 1, omit_zero)] pub observed_generation: Option<i64>,
    #[k8s(tag = 2)] pub disrupted_pods: Option<Map<Time>>,
    #[k8s(tag = 3)] pub disruptions_allowed: Option<i32>,
    #[k8s(tag = 4)] pub current_healthy: Option<i32>,
    #[k8s(tag = 5)] pub desired_healthy: Option<i32>,
    #[k8s(tag = 6)] pub expected_pods: Option<i32>,
    #[k8s(tag = 7, list_keys(type_))] pub conditions: Option<Vec<Condition>>,
}

/// A string of `policy/v1`, with its known values.
#[resource(open)]
pub enum UnhealthyPodEvictionPolicyType {
    IfHealthyBudget,
    AlwaysAllow,
}

#[cfg(all(feature = "client", feature = "policy"))]
#[operation]
impl PolicyV1 {
    #[operation(GET, "/apis/policy/v1/", id = "getPolicyV1APIResources", upstream)]
    pub fn get_api_resources(&self) -> APIResourceList;
}
