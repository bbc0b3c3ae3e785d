// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{List, Map, Quantity, resource};
use crate::core::v1::Toleration;
use crate::meta::v1::ObjectMeta;

#[cfg(all(feature = "client", feature = "node"))]
use crate::operation;
#[cfg(all(feature = "client", feature = "node"))]
use crate::meta::v1::APIResourceList;

#[cfg(all(feature = "client", feature = "node"))]
crate::handle!(NodeV1, "node.k8s.io/v1");

/// What a runtime uses for each pod, beyond its containers.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#overhead-v1-node-k8s-io).
#[resource(upstream = "node/v1.Overhead")]
pub struct Overhead {
    /// The amounts, which count in scheduling and quotas.
    #[k8s(tag = 1)] pub pod_fixed: Option<Map<Quantity>>,
}

/// A way to run pods, such as in a sandbox, that they ask for by `runtime_class_name`.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#runtimeclass-v1-node-k8s-io).
#[resource(api = "node.k8s.io/v1", plural = "runtimeclasses", handle = NodeV1, feature = "node", upstream = "node/v1.RuntimeClass")]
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
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#scheduling-v1-node-k8s-io).
#[resource(upstream = "node/v1.Scheduling")]
pub struct Scheduling {
    /// Merged into each pod's own. A pod that contradicts it is refused.
    #[k8s(tag = 1, atomic)] pub node_selector: Option<Map<String>>,
    /// Added to each pod's own.
    #[k8s(tag = 2, atomic)] pub tolerations: Option<Vec<Toleration>>,
}

#[cfg(all(feature = "client", feature = "node"))]
#[operation]
impl NodeV1 {
    /// Lists the resources of this group version, with their verbs.
    #[operation(GET, "/apis/node.k8s.io/v1/", id = "getNodeV1APIResources", upstream)]
    pub fn get_api_resources(&self) -> APIResourceList;
}
