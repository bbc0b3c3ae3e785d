// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{List, MicroTime, resource};
use crate::meta::v1::ObjectMeta;

#[cfg(all(feature = "client", feature = "coordination"))]
use crate::operation;
#[cfg(all(feature = "client", feature = "coordination"))]
use crate::meta::v1::APIResourceList;

#[cfg(all(feature = "client", feature = "coordination"))]
crate::handle!(CoordinationV1, "coordination.k8s.io/v1");

/// A string of `coordination.k8s.io/v1`, with its known values.
#[resource(open)]
pub enum CoordinatedLeaseStrategy {
    OldestEmulationVersion,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#lease-v1-coordination-k8s-io).
#[resource(api = "coordination.k8s.io/v1", plural = "leases", namespaced, handle = CoordinationV1, feature = "coordination", upstream = "coordination/v1.Lease")]
pub struct Lease {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2)] pub spec: Option<LeaseSpec>,
}

/// A list of [`Lease`].
pub type LeaseList = List<Lease>;

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#leasespec-v1-coordination-k8s-io).
#[resource(upstream = "coordination/v1.LeaseSpec")]
pub struct LeaseSpec {
    #[k8s(tag = 1)] pub holder_identity: Option<String>,
    #[k8s(tag = 2)] pub lease_duration_seconds: Option<i32>,
    #[k8s(tag = 3)] pub acquire_time: Option<MicroTime>,
    #[k8s(tag = 4)] pub renew_time: Option<MicroTime>,
    #[k8s(tag = 5)] pub lease_transitions: Option<i32>,
    #[k8s(tag = 6, value, gate = "CoordinatedLeaderElection")] pub strategy: Option<CoordinatedLeaseStrategy>,
    #[k8s(tag = 7, gate = "CoordinatedLeaderElection")] pub preferred_holder: Option<String>,
}

#[cfg(all(feature = "client", feature = "coordination"))]
#[operation]
impl CoordinationV1 {
    #[operation(GET, "/apis/coordination.k8s.io/v1/", id = "getCoordinationV1APIResources", upstream)]
    pub fn get_api_resources(&self) -> APIResourceList;
}
