// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{List, resource};
use crate::core::v1::PreemptionPolicy;
use crate::meta::v1::ObjectMeta;

#[cfg(all(feature = "client", feature = "scheduling"))]
use crate::operation;
#[cfg(all(feature = "client", feature = "scheduling"))]
use crate::meta::v1::APIResourceList;

#[cfg(all(feature = "client", feature = "scheduling"))]
crate::handle!(SchedulingV1, "scheduling.k8s.io/v1");

/// A named priority that pods ask for by `priority_class_name`.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#priorityclass-v1-scheduling-k8s-io).
#[resource(api = "scheduling.k8s.io/v1", plural = "priorityclasses", handle = SchedulingV1, feature = "scheduling", upstream = "scheduling/v1.PriorityClass")]
pub struct PriorityClass {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// The priority, where more is scheduled sooner. Your own classes go up to a billion. It cannot change.
    #[k8s(tag = 2)] pub value: Option<i32>,
    /// Gives this class to new pods that name none. Only one class should have it.
    #[k8s(tag = 3, omit_zero)] pub global_default: Option<bool>,
    /// When to use the class, for people.
    #[k8s(tag = 4, omit_zero)] pub description: Option<String>,
    /// Whether its pods may displace those of lower priority. Defaults to `PreemptLowerPriority`.
    #[k8s(tag = 5, value)] pub preemption_policy: Option<PreemptionPolicy>,
}

/// A list of [`PriorityClass`].
pub type PriorityClassList = List<PriorityClass>;

#[cfg(all(feature = "client", feature = "scheduling"))]
#[operation]
impl SchedulingV1 {
    /// Lists the resources of this group version, with their verbs.
    #[operation(GET, "/apis/scheduling.k8s.io/v1/", id = "getSchedulingV1APIResources", upstream)]
    pub fn get_api_resources(&self) -> APIResourceList;
}
