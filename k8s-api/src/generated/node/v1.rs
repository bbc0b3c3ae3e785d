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

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#overhead-v1-node-k8s-io).
#[resource(upstream = "node/v1.Overhead")]
pub struct Overhead {
    #[k8s(tag = 1)] pub pod_fixed: Option<Map<Quantity>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#runtimeclass-v1-node-k8s-io).
#[resource(api = "node.k8s.io/v1", plural = "runtimeclasses", handle = NodeV1, feature = "node", upstream = "node/v1.RuntimeClass")]
pub struct RuntimeClass {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, required)] pub handler: Option<String>,
    #[k8s(tag = 3)] pub overhead: Option<Box<Overhead>>,
    #[k8s(tag = 4)] pub scheduling: Option<Box<Scheduling>>,
}

/// A list of [`RuntimeClass`].
pub type RuntimeClassList = List<RuntimeClass>;

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#scheduling-v1-node-k8s-io).
#[resource(upstream = "node/v1.Scheduling")]
pub struct Scheduling {
    #[k8s(tag = 1, atomic)] pub node_selector: Option<Map<String>>,
    #[k8s(tag = 2, atomic)] pub tolerations: Option<Vec<Toleration>>,
}

#[cfg(all(feature = "client", feature = "node"))]
#[operation]
impl NodeV1 {
    #[operation(GET, "/apis/node.k8s.io/v1/", id = "getNodeV1APIResources", upstream)]
    pub fn get_api_resources(&self) -> APIResourceList;
}
