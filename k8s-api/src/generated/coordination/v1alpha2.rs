// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{List, MicroTime, resource};
use crate::coordination::v1::CoordinatedLeaseStrategy;
use crate::meta::v1::ObjectMeta;

#[cfg(all(feature = "client", feature = "coordination"))]
use crate::operation;
#[cfg(all(feature = "client", feature = "coordination"))]
use crate::meta::v1::APIResourceList;

#[cfg(all(feature = "client", feature = "coordination"))]
crate::handle!(CoordinationV1alpha2, "coordination.k8s.io/v1alpha2");

/// A type of `coordination.k8s.io/v1alpha2`.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#leasecandidate-v1alpha2-coordination-k8s-io).
#[resource(api = "coordination.k8s.io/v1alpha2", plural = "leasecandidates", namespaced, handle = CoordinationV1alpha2, feature = "coordination", upstream = "coordination/v1alpha2.LeaseCandidate")]
pub struct LeaseCandidate {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, required)] pub spec: Option<LeaseCandidateSpec>,
}

/// A list of [`LeaseCandidate`].
pub type LeaseCandidateList = List<LeaseCandidate>;

/// A type of `coordination.k8s.io/v1alpha2`.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#leasecandidatespec-v1alpha2-coordination-k8s-io).
#[resource(upstream = "coordination/v1alpha2.LeaseCandidateSpec")]
pub struct LeaseCandidateSpec {
    #[k8s(tag = 1, required)] pub lease_name: Option<String>,
    #[k8s(tag = 2)] pub ping_time: Option<MicroTime>,
    #[k8s(tag = 3)] pub renew_time: Option<MicroTime>,
    #[k8s(tag = 4, required)] pub binary_version: Option<String>,
    #[k8s(tag = 5, omit_zero)] pub emulation_version: Option<String>,
    #[k8s(tag = 6, omit_zero, value, required)] pub strategy: Option<CoordinatedLeaseStrategy>,
}

#[cfg(all(feature = "client", feature = "coordination"))]
#[operation]
impl CoordinationV1alpha2 {
    /// Lists the resources of this group version, with their verbs.
    #[operation(GET, "/apis/coordination.k8s.io/v1alpha2/", id = "getCoordinationV1alpha2APIResources", upstream)]
    pub fn get_api_resources(&self) -> APIResourceList;
}
