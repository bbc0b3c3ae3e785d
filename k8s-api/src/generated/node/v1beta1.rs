// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{List, Map, Quantity, resource};
use crate::core::v1::Toleration;
use crate::meta::v1::ObjectMeta;

/// What a runtime uses for each pod, beyond its containers.
#[resource(upstream = "node/v1beta1.Overhead")]
pub struct Overhead {
    /// The amounts, which count in scheduling and quotas.
    #[k8s(tag = 1)] pub pod_fixed: Option<Map<Quantity>>,
}

/// A way to run pods, such as in a sandbox, that they ask for by `runtime_class_name`.
#[resource(api = "node.k8s.io/v1beta1", plural = "runtimeclasses", upstream = "node/v1beta1.RuntimeClass")]
pub struct RuntimeClass {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// The name under which the nodes' runtime knows it, such as `runsc`. It cannot change.
    #[k8s(tag = 2, required)] pub handler: Option<String>,
    /// What it uses for each pod, beyond the containers.
    #[k8s(tag = 3)] pub overhead: Option<Box<Overhead>>,
    /// The nodes that have it. Unset means all.
    #[k8s(tag = 4)] pub scheduling: Option<Box<Scheduling>>,
}

/// A list of [`RuntimeClass`].
pub type RuntimeClassList = List<RuntimeClass>;

/// What is added to the pods of a RuntimeClass, to bring them to the right nodes.
#[resource(upstream = "node/v1beta1.Scheduling")]
pub struct Scheduling {
    /// Merged into each pod's own. A pod that contradicts it is refused.
    #[k8s(tag = 1, atomic)] pub node_selector: Option<Map<String>>,
    /// Added to each pod's own.
    #[k8s(tag = 2, atomic)] pub tolerations: Option<Vec<Toleration>>,
}
