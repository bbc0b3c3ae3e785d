// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{List, resource};
use crate::core::v1::PreemptionPolicy;
use crate::meta::v1::ObjectMeta;

#[cfg(all(feature = "client", feature = "scheduling"))]
use crate::operation;
#[cfg(all(feature = "client", feature = "scheduling"))]
use crate::meta::v1::APIResourceList;

#[cfg(all(feature = "client", feature = "scheduling"))]
crate::handle!(SchedulingV1alpha1, "scheduling.k8s.io/v1alpha1");

/// A type of `scheduling.k8s.io/v1alpha1`.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.35/#basicschedulingpolicy-v1alpha1-scheduling-k8s-io). Since Kubernetes 1.35. Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(upstream = "scheduling/v1alpha1.BasicSchedulingPolicy")]
pub struct BasicSchedulingPolicy {}

/// A type of `scheduling.k8s.io/v1alpha1`.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.35/#gangschedulingpolicy-v1alpha1-scheduling-k8s-io). Since Kubernetes 1.35. Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(upstream = "scheduling/v1alpha1.GangSchedulingPolicy")]
pub struct GangSchedulingPolicy {
    #[k8s(tag = 1, required)] pub min_count: Option<i32>,
}

/// A type of `scheduling.k8s.io/v1alpha1`.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.35/#podgroup-v1alpha1-scheduling-k8s-io). Since Kubernetes 1.35. Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(upstream = "scheduling/v1alpha1.PodGroup")]
pub struct PodGroup {
    #[k8s(tag = 1, required)] pub name: Option<String>,
    #[k8s(tag = 3, required)] pub policy: Option<PodGroupPolicy>,
}

/// A type of `scheduling.k8s.io/v1alpha1`.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.35/#podgrouppolicy-v1alpha1-scheduling-k8s-io). Since Kubernetes 1.35. Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(upstream = "scheduling/v1alpha1.PodGroupPolicy")]
pub struct PodGroupPolicy {
    #[k8s(tag = 2)] pub basic: Option<Box<BasicSchedulingPolicy>>,
    #[k8s(tag = 3)] pub gang: Option<Box<GangSchedulingPolicy>>,
}

/// A named priority that pods ask for by `priority_class_name`.
///
/// Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(api = "scheduling.k8s.io/v1alpha1", plural = "priorityclasses", upstream = "scheduling/v1alpha1.PriorityClass")]
pub struct PriorityClass {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// The priority, where more is scheduled sooner. Your own classes go up to a billion. It cannot change.
    #[k8s(tag = 2, required)] pub value: Option<i32>,
    /// Gives this class to new pods that name none. Only one class should have it.
    #[k8s(tag = 3, omit_zero)] pub global_default: Option<bool>,
    /// When to use the class, for people.
    #[k8s(tag = 4, omit_zero)] pub description: Option<String>,
    /// Whether its pods may displace those of lower priority. Defaults to `PreemptLowerPriority`.
    #[k8s(tag = 5, value)] pub preemption_policy: Option<PreemptionPolicy>,
}

/// A list of [`PriorityClass`].
///
/// Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
pub type PriorityClassList = List<PriorityClass>;

/// A type of `scheduling.k8s.io/v1alpha1`.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.35/#typedlocalobjectreference-v1alpha1-scheduling-k8s-io). Since Kubernetes 1.35. Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(upstream = "scheduling/v1alpha1.TypedLocalObjectReference")]
pub struct TypedLocalObjectReference {
    #[k8s(tag = 1, omit_zero)] pub api_group: Option<String>,
    #[k8s(tag = 2, required)] pub kind: Option<String>,
    #[k8s(tag = 3, required)] pub name: Option<String>,
}

/// A type of `scheduling.k8s.io/v1alpha1`.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.35/#workload-v1alpha1-scheduling-k8s-io). Since Kubernetes 1.35. Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(api = "scheduling.k8s.io/v1alpha1", plural = "workloads", namespaced, handle = SchedulingV1alpha1, feature = "scheduling", upstream = "scheduling/v1alpha1.Workload")]
pub struct Workload {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, required)] pub spec: Option<WorkloadSpec>,
}

/// A list of [`Workload`].
///
/// Since Kubernetes 1.35. Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
pub type WorkloadList = List<Workload>;

/// A type of `scheduling.k8s.io/v1alpha1`.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.35/#workloadspec-v1alpha1-scheduling-k8s-io). Since Kubernetes 1.35. Removed in Kubernetes 1.36.
#[deprecated = "removed in Kubernetes 1.36"]
#[resource(upstream = "scheduling/v1alpha1.WorkloadSpec")]
pub struct WorkloadSpec {
    #[k8s(tag = 1)] pub controller_ref: Option<Box<TypedLocalObjectReference>>,
    #[k8s(tag = 2, required, list_keys(name))] pub pod_groups: Option<Vec<PodGroup>>,
}

#[cfg(all(feature = "client", feature = "scheduling"))]
#[operation]
impl SchedulingV1alpha1 {
    /// Lists the resources of this group version, with their verbs.
    #[deprecated = "removed in Kubernetes 1.36"]
    #[operation(GET, "/apis/scheduling.k8s.io/v1alpha1/", id = "getSchedulingV1alpha1APIResources", upstream)]
    pub fn get_api_resources(&self) -> APIResourceList;
}
