// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{List, resource};
use crate::core::v1::PreemptionPolicy;
use crate::meta::v1::ObjectMeta;

/// A type of `scheduling.k8s.io/v1beta1`.
#[resource(api = "scheduling.k8s.io/v1beta1", plural = "priorityclasses", upstream = "scheduling/v1beta1.PriorityClass")]
pub struct PriorityClass {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2)] pub value: Option<i32>,
    #[k8s(tag = 3, omit_zero)] pub global_default: Option<bool>,
    #[k8s(tag = 4, omit_zero)] pub description: Option<String>,
    #[k8s(tag = 5, value)] pub preemption_policy: Option<PreemptionPolicy>,
}

/// A list of [`PriorityClass`].
pub type PriorityClassList = List<PriorityClass>;
