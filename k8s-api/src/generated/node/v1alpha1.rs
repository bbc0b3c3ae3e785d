// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{List, Map, Quantity, resource};
use crate::core::v1::Toleration;
use crate::meta::v1::ObjectMeta;

/// What a runtime uses for each pod, beyond its containers.
#[resource(upstream = "node/v1alpha1.Overhead")]
pub struct Overhead {
    /// The amounts, which count in scheduling and quotas.
    #[k8s(tag = 1)] pub pod_fixed: Option<Map<Quantity>>,
}

/// A way to run pods, such as in a sandbox, that they ask for by `runtime_class_name`.
#[resource(api = "node.k8s.io/v1alpha1", plural = "runtimeclasses", upstream = "node/v1alpha1.RuntimeClass")]
pub struct RuntimeClass {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, required)] pub spec: Option<RuntimeClassSpec>,
}

/// A list of [`RuntimeClass`].
pub type RuntimeClassList = List<RuntimeClass>;

/// A type of `node.k8s.io/v1alpha1`.
#[resource(upstream = "node/v1alpha1.RuntimeClassSpec")]
pub struct RuntimeClassSpec {
    #[k8s(tag = 1, required)] pub runtime_handler: Option<String>,
    #[k8s(tag = 2)] pub overhead: Option<Box<Overhead>>,
    #[k8s(tag = 3)] pub scheduling: Option<Box<Scheduling>>,
}

/// What is added to the pods of a RuntimeClass, to bring them to the right nodes.
#[resource(upstream = "node/v1alpha1.Scheduling")]
pub struct Scheduling {
    /// Merged into each pod's own. A pod that contradicts it is refused.
    #[k8s(tag = 1, atomic)] pub node_selector: Option<Map<String>>,
    /// Added to each pod's own.
    #[k8s(tag = 2, atomic)] pub tolerations: Option<Vec<Toleration>>,
}
