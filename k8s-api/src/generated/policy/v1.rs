// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{IntOrString, List, Map, Time, resource};
use crate::meta::v1::{Condition, DeleteOptions, LabelSelector, ObjectMeta};

#[cfg(all(feature = "client", feature = "policy"))]
use crate::operation;
#[cfg(all(feature = "client", feature = "policy"))]
use crate::meta::v1::APIResourceList;

#[cfg(all(feature = "client", feature = "policy"))]
crate::handle!(PolicyV1, "policy/v1");

/// Asks to delete the pod of the same name, if its PodDisruptionBudget allows that. If not, the answer is a 429.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#eviction-v1-policy).
#[resource(api = "policy/v1", upstream = "policy/v1.Eviction")]
pub struct Eviction {
    /// Names the pod.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// The settings of that delete.
    #[k8s(tag = 2)] pub delete_options: Option<Box<DeleteOptions>>,
}

/// Limits how many of some pods may be evicted at a time. It does not stop a plain delete.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#poddisruptionbudget-v1-policy).
#[resource(api = "policy/v1", plural = "poddisruptionbudgets", namespaced, status, handle = PolicyV1, feature = "policy", upstream = "policy/v1.PodDisruptionBudget")]
pub struct PodDisruptionBudget {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// What is asked for.
    #[k8s(tag = 2)] pub spec: Option<PodDisruptionBudgetSpec>,
    /// What the cluster reports back.
    #[k8s(tag = 3)] pub status: Option<PodDisruptionBudgetStatus>,
}

/// A list of [`PodDisruptionBudget`].
pub type PodDisruptionBudgetList = List<PodDisruptionBudget>;

/// The pods that a budget covers, and how many must stay. Set only one of the two limits.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#poddisruptionbudgetspec-v1-policy).
#[resource(upstream = "policy/v1.PodDisruptionBudgetSpec")]
pub struct PodDisruptionBudgetSpec {
    /// How many must stay ready: a number, or a percentage that is rounded up.
    #[k8s(tag = 1)] pub min_available: Option<IntOrString>,
    /// The pods in its namespace that it covers. An empty selector picks all, and an absent one none.
    #[k8s(tag = 2)] pub selector: Option<Box<LabelSelector>>,
    /// How many may be down: a number, or a percentage that is rounded up. Zero blocks evictions.
    #[k8s(tag = 3)] pub max_unavailable: Option<IntOrString>,
    /// When a pod that runs but is not ready may be evicted. Unset means `IfHealthyBudget`.
    #[k8s(tag = 4, value)] pub unhealthy_pod_eviction_policy: Option<UnhealthyPodEvictionPolicyType>,
}

/// How much room a budget has.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#poddisruptionbudgetstatus-v1-policy).
#[resource(upstream = "policy/v1.PodDisruptionBudgetStatus")]
pub struct PodDisruptionBudgetStatus {
    /// The `metadata.generation` that this status describes. Trust the counts only if it is current.
    #[k8s(tag = 1, omit_zero)] pub observed_generation: Option<i64>,
    /// Pods whose eviction was granted, and when, until the controller sees them go.
    #[k8s(tag = 2)] pub disrupted_pods: Option<Map<Time>>,
    /// How many pods may be evicted now.
    #[k8s(tag = 3)] pub disruptions_allowed: Option<i32>,
    /// How many of its pods are ready.
    #[k8s(tag = 4)] pub current_healthy: Option<i32>,
    /// How many must be.
    #[k8s(tag = 5)] pub desired_healthy: Option<i32>,
    /// How many there should be in all.
    #[k8s(tag = 6)] pub expected_pods: Option<i32>,
    /// `DisruptionAllowed` says whether a pod may be evicted, and why.
    #[k8s(tag = 7, list_keys(type_))] pub conditions: Option<Vec<Condition>>,
}

/// When a pod that runs but is not ready may be evicted.
#[resource(open)]
pub enum UnhealthyPodEvictionPolicyType {
    /// Only while enough of the others are ready.
    IfHealthyBudget,
    /// At any time, so that broken pods cannot block a drain.
    AlwaysAllow,
}

#[cfg(all(feature = "client", feature = "policy"))]
#[operation]
impl PolicyV1 {
    /// Lists the resources of this group version, with their verbs.
    #[operation(GET, "/apis/policy/v1/", id = "getPolicyV1APIResources", upstream)]
    pub fn get_api_resources(&self) -> APIResourceList;
}
