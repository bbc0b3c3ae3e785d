// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{List, MicroTime, resource};
use crate::meta::v1::ObjectMeta;

#[cfg(all(feature = "client", feature = "coordination"))]
use crate::operation;
#[cfg(all(feature = "client", feature = "coordination"))]
use crate::meta::v1::APIResourceList;

#[cfg(all(feature = "client", feature = "coordination"))]
crate::handle!(CoordinationV1, "coordination.k8s.io/v1");

/// How the control plane picks a lease's holder among the candidates.
#[resource(open)]
pub enum CoordinatedLeaseStrategy {
    /// It takes the lowest emulation version, and then the lowest binary version.
    OldestEmulationVersion,
}

/// A claim that lapses unless it is renewed. Leader election and nodes' heartbeats use it.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#lease-v1-coordination-k8s-io).
#[resource(api = "coordination.k8s.io/v1", plural = "leases", namespaced, handle = CoordinationV1, feature = "coordination", upstream = "coordination/v1.Lease")]
pub struct Lease {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// Who holds it, which the holder writes.
    #[k8s(tag = 2)] pub spec: Option<LeaseSpec>,
}

/// A list of [`Lease`].
pub type LeaseList = List<Lease>;

/// Who holds a lease, and since when. Clients enforce it among themselves.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#leasespec-v1-coordination-k8s-io).
#[resource(upstream = "coordination/v1.LeaseSpec")]
pub struct LeaseSpec {
    /// The holder. Empty means that it is free.
    #[k8s(tag = 1)] pub holder_identity: Option<String>,
    /// How long others must see no renewal before they take over.
    #[k8s(tag = 2)] pub lease_duration_seconds: Option<i32>,
    /// When the holder took it.
    #[k8s(tag = 3)] pub acquire_time: Option<MicroTime>,
    /// When the holder last renewed it, by the holder's clock.
    #[k8s(tag = 4)] pub renew_time: Option<MicroTime>,
    /// How often it has changed hands.
    #[k8s(tag = 5)] pub lease_transitions: Option<i32>,
    /// How a coordinated election picks the holder. The control plane copies it from the LeaseCandidates.
    #[k8s(tag = 6, value, gate = "CoordinatedLeaderElection")] pub strategy: Option<CoordinatedLeaseStrategy>,
    /// Set by a coordinated election, to ask the holder to make way for this candidate. It needs `strategy`.
    #[k8s(tag = 7, gate = "CoordinatedLeaderElection")] pub preferred_holder: Option<String>,
}

#[cfg(all(feature = "client", feature = "coordination"))]
#[operation]
impl CoordinationV1 {
    /// Lists the resources of this group version, with their verbs.
    #[operation(GET, "/apis/coordination.k8s.io/v1/", id = "getCoordinationV1APIResources", upstream)]
    pub fn get_api_resources(&self) -> APIResourceList;
}
