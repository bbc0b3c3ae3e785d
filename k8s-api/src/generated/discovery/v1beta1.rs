// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{List, Map, resource};
use crate::core::v1::{ObjectReference, Protocol};
use crate::meta::v1::ObjectMeta;

/// The sort of addresses in an EndpointSlice.
#[resource(open)]
pub enum AddressType {
    /// IP version 4.
    #[k8s(rename = "IPv4")] Ipv4,
    /// IP version 6.
    #[k8s(rename = "IPv6")] Ipv6,
    /// Domain names. Deprecated, and kube-proxy ignores them.
    #[k8s(rename = "FQDN")] Fqdn,
}

/// One backend of a Service, usually a pod.
#[resource(upstream = "discovery/v1beta1.Endpoint")]
pub struct Endpoint {
    /// From 1 to 100 addresses, of which kube-proxy uses only the first.
    #[k8s(tag = 1, required, set)] pub addresses: Option<Vec<String>>,
    /// Whether it should get traffic.
    #[k8s(tag = 2)] pub conditions: Option<EndpointConditions>,
    /// Its own DNS label under a headless Service.
    #[k8s(tag = 3)] pub hostname: Option<String>,
    /// The object behind it, usually a Pod.
    #[k8s(tag = 4)] pub target_ref: Option<Box<ObjectReference>>,
    #[k8s(tag = 5)] pub topology: Option<Map<String>>,
    /// The node that it runs on.
    #[k8s(tag = 6)] pub node_name: Option<String>,
    /// Which clients should prefer it.
    #[k8s(tag = 7, gate = "TopologyAwareHints")] pub hints: Option<Box<EndpointHints>>,
}

/// Whether a backend should get traffic.
#[resource(upstream = "discovery/v1beta1.EndpointConditions")]
pub struct EndpointConditions {
    /// Whether to send it new traffic: usually that it is serving and not terminating. Read unset as true.
    #[k8s(tag = 1)] pub ready: Option<bool>,
    /// Whether it can answer, even while it is terminating. Read unset as true.
    #[k8s(tag = 2)] pub serving: Option<bool>,
    /// Whether it is shutting down. Read unset as false.
    #[k8s(tag = 3)] pub terminating: Option<bool>,
}

/// Which clients should prefer a backend.
#[resource(upstream = "discovery/v1beta1.EndpointHints")]
pub struct EndpointHints {
    /// Those in these zones, of which there may be 8.
    #[k8s(tag = 1, atomic)] pub for_zones: Option<Vec<ForZone>>,
    /// Those on these nodes, of which there may be 8.
    #[k8s(tag = 2, atomic)] pub for_nodes: Option<Vec<ForNode>>,
}

/// A port that every backend in a slice has.
#[resource(upstream = "discovery/v1beta1.EndpointPort")]
pub struct EndpointPort {
    /// The name of the Service's port that it serves.
    #[k8s(tag = 1)] pub name: Option<String>,
    /// The transport.
    #[k8s(tag = 2, value)] pub protocol: Option<Protocol>,
    /// The number on the backends, which is the Service's target port.
    #[k8s(tag = 3)] pub port: Option<i32>,
    /// A hint at what is spoken there, such as `http` or `kubernetes.io/h2c`.
    #[k8s(tag = 4)] pub app_protocol: Option<String>,
}

/// Some of the backends of the Service that its label `kubernetes.io/service-name` names. Read all of a Service's slices, and expect repeats.
#[resource(api = "discovery.k8s.io/v1beta1", plural = "endpointslices", namespaced, upstream = "discovery/v1beta1.EndpointSlice")]
pub struct EndpointSlice {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// The sort of all its addresses. It cannot change.
    #[k8s(tag = 4, value, required)] pub address_type: Option<AddressType>,
    /// Up to 1000 backends.
    #[k8s(tag = 2, required, atomic)] pub endpoints: Option<Vec<Endpoint>>,
    /// The ports that each of them has.
    #[k8s(tag = 3, atomic)] pub ports: Option<Vec<EndpointPort>>,
}

/// A list of [`EndpointSlice`].
pub type EndpointSliceList = List<EndpointSlice>;

/// A node whose clients should prefer a backend.
#[resource(upstream = "discovery/v1beta1.ForNode")]
pub struct ForNode {
    /// The node's name.
    #[k8s(tag = 1, required)] pub name: Option<String>,
}

/// A zone whose clients should prefer a backend.
#[resource(upstream = "discovery/v1beta1.ForZone")]
pub struct ForZone {
    /// The zone's name.
    #[k8s(tag = 1, required)] pub name: Option<String>,
}
