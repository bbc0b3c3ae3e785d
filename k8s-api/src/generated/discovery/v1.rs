// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{List, Map, resource};
use crate::core::v1::{ObjectReference, Protocol};
use crate::meta::v1::ObjectMeta;

#[cfg(all(feature = "client", feature = "discovery"))]
use crate::operation;
#[cfg(all(feature = "client", feature = "discovery"))]
use crate::meta::v1::APIResourceList;

#[cfg(all(feature = "client", feature = "discovery"))]
crate::handle!(DiscoveryV1, "discovery.k8s.io/v1");

/// A string of `discovery.k8s.io/v1`, with its known values.
#[resource(open)]
pub enum AddressType {
    #[k8s(rename = "IPv4")] Ipv4,
    #[k8s(rename = "IPv6")] Ipv6,
    #[k8s(rename = "FQDN")] Fqdn,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#endpoint-v1-discovery-k8s-io).
#[resource(upstream = "discovery/v1.Endpoint")]
pub struct Endpoint {
    #[k8s(tag = 1, required, set)] pub addresses: Option<Vec<String>>,
    #[k8s(tag = 2)] pub conditions: Option<EndpointConditions>,
    #[k8s(tag = 3)] pub hostname: Option<String>,
    #[k8s(tag = 4)] pub target_ref: Option<Box<ObjectReference>>,
    #[k8s(tag = 5)] pub deprecated_topology: Option<Map<String>>,
    #[k8s(tag = 6)] pub node_name: Option<String>,
    #[k8s(tag = 7)] pub zone: Option<String>,
    #[k8s(tag = 8)] pub hints: Option<Box<EndpointHints>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#endpointconditions-v1-discovery-k8s-io).
#[resource(upstream = "discovery/v1.EndpointConditions")]
pub struct EndpointConditions {
    #[k8s(tag = 1)] pub ready: Option<bool>,
    #[k8s(tag = 2)] pub serving: Option<bool>,
    #[k8s(tag = 3)] pub terminating: Option<bool>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#endpointhints-v1-discovery-k8s-io).
#[resource(upstream = "discovery/v1.EndpointHints")]
pub struct EndpointHints {
    #[k8s(tag = 1, atomic)] pub for_zones: Option<Vec<ForZone>>,
    #[k8s(tag = 2, atomic)] pub for_nodes: Option<Vec<ForNode>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#endpointport-v1-discovery-k8s-io).
#[resource(atomic, upstream = "discovery/v1.EndpointPort")]
pub struct EndpointPort {
    #[k8s(tag = 1)] pub name: Option<String>,
    #[k8s(tag = 2, value)] pub protocol: Option<Protocol>,
    #[k8s(tag = 3)] pub port: Option<i32>,
    #[k8s(tag = 4)] pub app_protocol: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#endpointslice-v1-discovery-k8s-io).
#[resource(api = "discovery.k8s.io/v1", plural = "endpointslices", namespaced, handle = DiscoveryV1, feature = "discovery", upstream = "discovery/v1.EndpointSlice")]
pub struct EndpointSlice {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 4, value, required)] pub address_type: Option<AddressType>,
    #[k8s(tag = 2, atomic)] pub endpoints: Option<Vec<Endpoint>>,
    #[k8s(tag = 3, atomic)] pub ports: Option<Vec<EndpointPort>>,
}

/// A list of [`EndpointSlice`].
pub type EndpointSliceList = List<EndpointSlice>;

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#fornode-v1-discovery-k8s-io).
#[resource(upstream = "discovery/v1.ForNode")]
pub struct ForNode {
    #[k8s(tag = 1, required)] pub name: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#forzone-v1-discovery-k8s-io).
#[resource(upstream = "discovery/v1.ForZone")]
pub struct ForZone {
    #[k8s(tag = 1, required)] pub name: Option<String>,
}

#[cfg(all(feature = "client", feature = "discovery"))]
#[operation]
impl DiscoveryV1 {
    #[operation(GET, "/apis/discovery.k8s.io/v1/", id = "getDiscoveryV1APIResources", upstream)]
    pub fn get_api_resources(&self) -> APIResourceList;
}
