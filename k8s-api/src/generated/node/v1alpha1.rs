// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{List, Map, Quantity, resource};
use crate::core::v1::Toleration;
use crate::meta::v1::ObjectMeta;

/// A type of `node.k8s.io/v1alpha1`.
#[resource(upstream = "node/v1alpha1.Overhead")]
pub struct Overhead {
    #[k8s(tag = 1)] pub pod_fixed: Option<Map<Quantity>>,
}

/// A type of `node.k8s.io/v1alpha1`.
#[resource(api = "node.k8s.io/v1alpha1", plural = "runtimeclasses", upstream = "node/v1alpha1.RuntimeClass")]
pub struct RuntimeClass {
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

/// A type of `node.k8s.io/v1alpha1`.
#[resource(upstream = "node/v1alpha1.Scheduling")]
pub struct Scheduling {
    #[k8s(tag = 1, atomic)] pub node_selector: Option<Map<String>>,
    #[k8s(tag = 2, atomic)] pub tolerations: Option<Vec<Toleration>>,
}
