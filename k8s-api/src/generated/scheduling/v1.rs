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

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#priorityclass-v1-scheduling-k8s-io).
#[resource(api = "scheduling.k8s.io/v1", plural = "priorityclasses", handle = SchedulingV1, feature = "scheduling", upstream = "scheduling/v1.PriorityClass")]
pub struct PriorityClass {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2)] pub value: Option<i32>,
    #[k8s(tag = 3, omit_zero)] pub global_default: Option<bool>,
    #[k8s(tag = 4, omit_zero)] pub description: Option<String>,
    #[k8s(tag = 5, value)] pub preemption_policy: Option<PreemptionPolicy>,
}

/// A list of [`PriorityClass`].
pub type PriorityClassList = List<PriorityClass>;

#[cfg(all(feature = "client", feature = "scheduling"))]
#[operation]
impl SchedulingV1 {
    #[operation(GET, "/apis/scheduling.k8s.io/v1/", id = "getSchedulingV1APIResources", upstream)]
    pub fn get_api_resources(&self) -> APIResourceList;
}
