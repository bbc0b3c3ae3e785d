// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{List, resource};
use crate::core::v1::PreemptionPolicy;
use crate::meta::v1::ObjectMeta;

/// A named priority that pods ask for by `priority_class_name`.
#[resource(api = "scheduling.k8s.io/v1beta1", plural = "priorityclasses", upstream = "scheduling/v1beta1.PriorityClass")]
pub struct PriorityClass {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// The priority, where more is scheduled sooner. Your own classes go up to a billion. It cannot change.
    #[k8s(tag = 2)] pub value: Option<i32>,
    /// Gives this class to new pods that name none. Only one class should have it.
    #[k8s(tag = 3, omit_zero)] pub global_default: Option<bool>,
    /// When to use the class, for people.
    #[k8s(tag = 4, omit_zero)] pub description: Option<String>,
    /// Whether its pods may displace those of lower priority.
    #[k8s(tag = 5, value)] pub preemption_policy: Option<PreemptionPolicy>,
}

/// A list of [`PriorityClass`].
pub type PriorityClassList = List<PriorityClass>;
