// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{List, resource};
use crate::meta::v1::{Condition, ObjectMeta};

#[cfg(all(feature = "client", feature = "scheduling"))]
use crate::operation;
#[cfg(all(feature = "client", feature = "scheduling"))]
use crate::meta::v1::APIResourceList;

#[cfg(all(feature = "client", feature = "scheduling"))]
crate::handle!(SchedulingV1alpha2, "scheduling.k8s.io/v1alpha2");

/// A type of `scheduling.k8s.io/v1alpha2`.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#basicschedulingpolicy-v1alpha2-scheduling-k8s-io). Since Kubernetes 1.36.
#[resource(upstream = "scheduling/v1alpha2.BasicSchedulingPolicy")]
pub struct BasicSchedulingPolicy {}

/// A string of `scheduling.k8s.io/v1alpha2`, with its known values.
///
/// Since Kubernetes 1.36.
#[resource(open)]
pub enum DisruptionMode {
    Pod,
    PodGroup,
}

/// A type of `scheduling.k8s.io/v1alpha2`.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#gangschedulingpolicy-v1alpha2-scheduling-k8s-io). Since Kubernetes 1.36.
#[resource(upstream = "scheduling/v1alpha2.GangSchedulingPolicy")]
pub struct GangSchedulingPolicy {
    #[k8s(tag = 1, required)] pub min_count: Option<i32>,
}

/// A type of `scheduling.k8s.io/v1alpha2`.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#podgroup-v1alpha2-scheduling-k8s-io). Since Kubernetes 1.36.
#[resource(api = "scheduling.k8s.io/v1alpha2", plural = "podgroups", namespaced, status, handle = SchedulingV1alpha2, feature = "scheduling", upstream = "scheduling/v1alpha2.PodGroup")]
pub struct PodGroup {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, required)] pub spec: Option<PodGroupSpec>,
    #[k8s(tag = 3)] pub status: Option<PodGroupStatus>,
}

/// A list of [`PodGroup`].
///
/// Since Kubernetes 1.36.
pub type PodGroupList = List<PodGroup>;

/// A type of `scheduling.k8s.io/v1alpha2`.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#podgroupresourceclaim-v1alpha2-scheduling-k8s-io). Since Kubernetes 1.36.
#[resource(upstream = "scheduling/v1alpha2.PodGroupResourceClaim")]
pub struct PodGroupResourceClaim {
    #[k8s(tag = 1, required)] pub name: Option<String>,
    #[k8s(tag = 2)] pub resource_claim_name: Option<String>,
    #[k8s(tag = 3)] pub resource_claim_template_name: Option<String>,
}

/// A type of `scheduling.k8s.io/v1alpha2`.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#podgroupresourceclaimstatus-v1alpha2-scheduling-k8s-io). Since Kubernetes 1.36.
#[resource(upstream = "scheduling/v1alpha2.PodGroupResourceClaimStatus")]
pub struct PodGroupResourceClaimStatus {
    #[k8s(tag = 1, required)] pub name: Option<String>,
    #[k8s(tag = 2)] pub resource_claim_name: Option<String>,
}

/// A type of `scheduling.k8s.io/v1alpha2`.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#podgroupschedulingconstraints-v1alpha2-scheduling-k8s-io). Since Kubernetes 1.36.
#[resource(upstream = "scheduling/v1alpha2.PodGroupSchedulingConstraints")]
pub struct PodGroupSchedulingConstraints {
    #[k8s(tag = 1, atomic)] pub topology: Option<Vec<TopologyConstraint>>,
}

/// A type of `scheduling.k8s.io/v1alpha2`.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#podgroupschedulingpolicy-v1alpha2-scheduling-k8s-io). Since Kubernetes 1.36.
#[resource(upstream = "scheduling/v1alpha2.PodGroupSchedulingPolicy")]
pub struct PodGroupSchedulingPolicy {
    #[k8s(tag = 1)] pub basic: Option<Box<BasicSchedulingPolicy>>,
    #[k8s(tag = 2)] pub gang: Option<Box<GangSchedulingPolicy>>,
}

/// A type of `scheduling.k8s.io/v1alpha2`.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#podgroupspec-v1alpha2-scheduling-k8s-io). Since Kubernetes 1.36.
#[resource(upstream = "scheduling/v1alpha2.PodGroupSpec")]
pub struct PodGroupSpec {
    #[k8s(tag = 1)] pub pod_group_template_ref: Option<Box<PodGroupTemplateReference>>,
    #[k8s(tag = 2, required)] pub scheduling_policy: Option<PodGroupSchedulingPolicy>,
    #[k8s(tag = 3, gate = "TopologyAwareWorkloadScheduling")] pub scheduling_constraints: Option<Box<PodGroupSchedulingConstraints>>,
    #[k8s(tag = 4, list_keys(name), gate = "DRAWorkloadResourceClaims")] pub resource_claims: Option<Vec<PodGroupResourceClaim>>,
    #[k8s(tag = 5, value, gate = "WorkloadAwarePreemption")] pub disruption_mode: Option<DisruptionMode>,
    #[k8s(tag = 6, omit_zero, gate = "WorkloadAwarePreemption")] pub priority_class_name: Option<String>,
    #[k8s(tag = 7, gate = "WorkloadAwarePreemption")] pub priority: Option<i32>,
}

/// A type of `scheduling.k8s.io/v1alpha2`.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#podgroupstatus-v1alpha2-scheduling-k8s-io). Since Kubernetes 1.36.
#[resource(upstream = "scheduling/v1alpha2.PodGroupStatus")]
pub struct PodGroupStatus {
    #[k8s(tag = 1, list_keys(type_))] pub conditions: Option<Vec<Condition>>,
    #[k8s(tag = 2, list_keys(name), gate = "DRAWorkloadResourceClaims")] pub resource_claim_statuses: Option<Vec<PodGroupResourceClaimStatus>>,
}

/// A type of `scheduling.k8s.io/v1alpha2`.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#podgrouptemplate-v1alpha2-scheduling-k8s-io). Since Kubernetes 1.36.
#[resource(upstream = "scheduling/v1alpha2.PodGroupTemplate")]
pub struct PodGroupTemplate {
    #[k8s(tag = 1, required)] pub name: Option<String>,
    #[k8s(tag = 2, required)] pub scheduling_policy: Option<PodGroupSchedulingPolicy>,
    #[k8s(tag = 3, gate = "TopologyAwareWorkloadScheduling")] pub scheduling_constraints: Option<Box<PodGroupSchedulingConstraints>>,
    #[k8s(tag = 4, list_keys(name), gate = "DRAWorkloadResourceClaims")] pub resource_claims: Option<Vec<PodGroupResourceClaim>>,
    #[k8s(tag = 5, value, gate = "WorkloadAwarePreemption")] pub disruption_mode: Option<DisruptionMode>,
    #[k8s(tag = 6, omit_zero, gate = "WorkloadAwarePreemption")] pub priority_class_name: Option<String>,
    #[k8s(tag = 7, gate = "WorkloadAwarePreemption")] pub priority: Option<i32>,
}

/// A type of `scheduling.k8s.io/v1alpha2`.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#podgrouptemplatereference-v1alpha2-scheduling-k8s-io). Since Kubernetes 1.36.
#[resource(upstream = "scheduling/v1alpha2.PodGroupTemplateReference")]
pub struct PodGroupTemplateReference {
    #[k8s(tag = 1)] pub workload: Option<Box<WorkloadPodGroupTemplateReference>>,
}

/// A type of `scheduling.k8s.io/v1alpha2`.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#topologyconstraint-v1alpha2-scheduling-k8s-io). Since Kubernetes 1.36.
#[resource(upstream = "scheduling/v1alpha2.TopologyConstraint")]
pub struct TopologyConstraint {
    #[k8s(tag = 1, required)] pub key: Option<String>,
}

/// A type of `scheduling.k8s.io/v1alpha2`.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#typedlocalobjectreference-v1alpha2-scheduling-k8s-io). Since Kubernetes 1.36.
#[resource(upstream = "scheduling/v1alpha2.TypedLocalObjectReference")]
pub struct TypedLocalObjectReference {
    #[k8s(tag = 1, omit_zero)] pub api_group: Option<String>,
    #[k8s(tag = 2, required)] pub kind: Option<String>,
    #[k8s(tag = 3, required)] pub name: Option<String>,
}

/// A type of `scheduling.k8s.io/v1alpha2`.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#workload-v1alpha2-scheduling-k8s-io). Since Kubernetes 1.36.
#[resource(api = "scheduling.k8s.io/v1alpha2", plural = "workloads", namespaced, handle = SchedulingV1alpha2, feature = "scheduling", upstream = "scheduling/v1alpha2.Workload")]
pub struct Workload {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, required)] pub spec: Option<WorkloadSpec>,
}

/// A list of [`Workload`].
///
/// Since Kubernetes 1.36.
pub type WorkloadList = List<Workload>;

/// A type of `scheduling.k8s.io/v1alpha2`.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#workloadpodgrouptemplatereference-v1alpha2-scheduling-k8s-io). Since Kubernetes 1.36.
#[resource(upstream = "scheduling/v1alpha2.WorkloadPodGroupTemplateReference")]
pub struct WorkloadPodGroupTemplateReference {
    #[k8s(tag = 1, required)] pub workload_name: Option<String>,
    #[k8s(tag = 2, required)] pub pod_group_template_name: Option<String>,
}

/// A type of `scheduling.k8s.io/v1alpha2`.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#workloadspec-v1alpha2-scheduling-k8s-io). Since Kubernetes 1.36.
#[resource(upstream = "scheduling/v1alpha2.WorkloadSpec")]
pub struct WorkloadSpec {
    #[k8s(tag = 1)] pub controller_ref: Option<Box<TypedLocalObjectReference>>,
    #[k8s(tag = 2, required, list_keys(name))] pub pod_group_templates: Option<Vec<PodGroupTemplate>>,
}

#[cfg(all(feature = "client", feature = "scheduling"))]
#[operation]
impl SchedulingV1alpha2 {
    /// Lists the resources of this group version, with their verbs.
    #[operation(GET, "/apis/scheduling.k8s.io/v1alpha2/", id = "getSchedulingV1alpha2APIResources", upstream)]
    pub fn get_api_resources(&self) -> APIResourceList;
}
