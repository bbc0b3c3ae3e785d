// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{List, Map, resource};
use crate::core::v1::{ObjectReference, Protocol};
use crate::meta::v1::ObjectMeta;

/// A string of `discovery.k8s.io/v1beta1`, with its known values.
#[resource(open)]
pub enum AddressType {
    #[k8s(rename = "IPv4")] Ipv4,
    #[k8s(rename = "IPv6")] Ipv6,
    #[k8s(rename = "FQDN")] Fqdn,
}

/// A type of `discovery.k8s.io/v1beta1`.
#[resource(upstream = "discovery/v1beta1.Endpoint")]
pub struct Endpoint {
    #[k8s(tag = 1, required, set)] pub addresses: Option<Vec<String>>,
    #[k8s(tag = 2)] pub conditions: Option<EndpointConditions>,
    #[k8s(tag = 3)] pub hostname: Option<String>,
    #[k8s(tag = 4)] pub target_ref: Option<Box<ObjectReference>>,
    #[k8s(tag = 5)] pub topology: Option<Map<String>>,
    #[k8s(tag = 6)] pub node_name: Option<String>,
    #[k8s(tag = 7, gate = "TopologyAwareHints")] pub hints: Option<Box<EndpointHints>>,
}

/// A type of `discovery.k8s.io/v1beta1`.
#[resource(upstream = "discovery/v1beta1.EndpointConditions")]
pub struct EndpointConditions {
    #[k8s(tag = 1)] pub ready: Option<bool>,
    #[k8s(tag = 2)] pub serving: Option<bool>,
    #[k8s(tag = 3)] pub terminating: Option<bool>,
}

/// A type of `discovery.k8s.io/v1beta1`.
#[resource(upstream = "discovery/v1beta1.EndpointHints")]
pub struct EndpointHints {
    #[k8s(tag = 1, atomic)] pub for_zones: Option<Vec<ForZone>>,
    #[k8s(tag = 2, atomic)] pub for_nodes: Option<Vec<ForNode>>,
}

/// A type of `discovery.k8s.io/v1beta1`.
#[resource(upstream = "discovery/v1beta1.EndpointPort")]
pub struct EndpointPort {
    #[k8s(tag = 1)] pub name: Option<String>,
    #[k8s(tag = 2, value)] pub protocol: Option<Protocol>,
    #[k8s(tag = 3)] pub port: Option<i32>,
    #[k8s(tag = 4)] pub app_protocol: Option<String>,
}

/// A type of `discovery.k8s.io/v1beta1`.
#[resource(api = "discovery.k8s.io/v1beta1", plural = "endpointslices", namespaced, upstream = "discovery/v1beta1.EndpointSlice")]
pub struct EndpointSlice {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 4, value, required)] pub address_type: Option<AddressType>,
    #[k8s(tag = 2, required, atomic)] pub endpoints: Option<Vec<Endpoint>>,
    #[k8s(tag = 3, atomic)] pub ports: Option<Vec<EndpointPort>>,
}

/// A list of [`EndpointSlice`].
pub type EndpointSliceList = List<EndpointSlice>;

/// A type of `discovery.k8s.io/v1beta1`.
#[resource(upstream = "discovery/v1beta1.ForNode")]
pub struct ForNode {
    #[k8s(tag = 1, required)] pub name: Option<String>,
}

/// A type of `discovery.k8s.io/v1beta1`.
#[resource(upstream = "discovery/v1beta1.ForZone")]
pub struct ForZone {
    #[k8s(tag = 1, required)] pub name: Option<String>,
}
