// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{IntOrString, List, resource};
use crate::core::v1::{Protocol, TypedLocalObjectReference};
use crate::meta::v1::{Condition, ObjectMeta};

#[cfg(all(feature = "client", feature = "networking"))]
use crate::operation;
#[cfg(all(feature = "client", feature = "networking"))]
use crate::meta::v1::APIResourceList;

#[cfg(all(feature = "client", feature = "networking"))]
crate::handle!(NetworkingV1beta1, "networking.k8s.io/v1beta1");

/// A type of `networking.k8s.io/v1beta1`.
#[resource(upstream = "networking/v1beta1.HTTPIngressPath")]
pub struct HTTPIngressPath {
    #[k8s(tag = 1, omit_zero)] pub path: Option<String>,
    #[k8s(tag = 3, value)] pub path_type: Option<PathType>,
    #[k8s(tag = 2, required)] pub backend: Option<IngressBackend>,
}

/// A type of `networking.k8s.io/v1beta1`.
#[resource(upstream = "networking/v1beta1.HTTPIngressRuleValue")]
pub struct HTTPIngressRuleValue {
    #[k8s(tag = 1, required, atomic)] pub paths: Option<Vec<HTTPIngressPath>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#ipaddress-v1beta1-networking-k8s-io).
#[resource(api = "networking.k8s.io/v1beta1", plural = "ipaddresses", handle = NetworkingV1beta1, feature = "networking", upstream = "networking/v1beta1.IPAddress")]
pub struct IPAddress {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, required)] pub spec: Option<IPAddressSpec>,
}

/// A list of [`IPAddress`].
pub type IPAddressList = List<IPAddress>;

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#ipaddressspec-v1beta1-networking-k8s-io).
#[resource(upstream = "networking/v1beta1.IPAddressSpec")]
pub struct IPAddressSpec {
    #[k8s(tag = 1, required)] pub parent_ref: Option<Box<ParentReference>>,
}

/// A type of `networking.k8s.io/v1beta1`.
#[resource(api = "networking.k8s.io/v1beta1", plural = "ingresses", namespaced, upstream = "networking/v1beta1.Ingress")]
pub struct Ingress {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2)] pub spec: Option<IngressSpec>,
    #[k8s(tag = 3)] pub status: Option<IngressStatus>,
}

/// A type of `networking.k8s.io/v1beta1`.
#[resource(upstream = "networking/v1beta1.IngressBackend")]
pub struct IngressBackend {
    #[k8s(tag = 1, omit_zero)] pub service_name: Option<String>,
    #[k8s(tag = 2)] pub service_port: Option<IntOrString>,
    #[k8s(tag = 3)] pub resource: Option<Box<TypedLocalObjectReference>>,
}

/// A type of `networking.k8s.io/v1beta1`.
#[resource(api = "networking.k8s.io/v1beta1", plural = "ingressclasses", upstream = "networking/v1beta1.IngressClass")]
pub struct IngressClass {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2)] pub spec: Option<IngressClassSpec>,
}

/// A list of [`IngressClass`].
pub type IngressClassList = List<IngressClass>;

/// A type of `networking.k8s.io/v1beta1`.
#[resource(upstream = "networking/v1beta1.IngressClassParametersReference")]
pub struct IngressClassParametersReference {
    #[k8s(tag = 1)] pub api_group: Option<String>,
    #[k8s(tag = 2, required)] pub kind: Option<String>,
    #[k8s(tag = 3, required)] pub name: Option<String>,
    #[k8s(tag = 4, required)] pub scope: Option<String>,
    #[k8s(tag = 5)] pub namespace: Option<String>,
}

/// A type of `networking.k8s.io/v1beta1`.
#[resource(upstream = "networking/v1beta1.IngressClassSpec")]
pub struct IngressClassSpec {
    #[k8s(tag = 1, omit_zero)] pub controller: Option<String>,
    #[k8s(tag = 2)] pub parameters: Option<Box<IngressClassParametersReference>>,
}

/// A list of [`Ingress`].
pub type IngressList = List<Ingress>;

/// A type of `networking.k8s.io/v1beta1`.
#[resource(upstream = "networking/v1beta1.IngressLoadBalancerIngress")]
pub struct IngressLoadBalancerIngress {
    #[k8s(tag = 1, omit_zero)] pub ip: Option<String>,
    #[k8s(tag = 2, omit_zero)] pub hostname: Option<String>,
    #[k8s(tag = 4, atomic)] pub ports: Option<Vec<IngressPortStatus>>,
}

/// A type of `networking.k8s.io/v1beta1`.
#[resource(upstream = "networking/v1beta1.IngressLoadBalancerStatus")]
pub struct IngressLoadBalancerStatus {
    #[k8s(tag = 1, atomic)] pub ingress: Option<Vec<IngressLoadBalancerIngress>>,
}

/// A type of `networking.k8s.io/v1beta1`.
#[resource(upstream = "networking/v1beta1.IngressPortStatus")]
pub struct IngressPortStatus {
    #[k8s(tag = 1, required)] pub port: Option<i32>,
    #[k8s(tag = 2, value, required)] pub protocol: Option<Protocol>,
    #[k8s(tag = 3)] pub error: Option<String>,
}

/// A type of `networking.k8s.io/v1beta1`.
#[resource(upstream = "networking/v1beta1.IngressRule")]
pub struct IngressRule {
    #[k8s(tag = 1, omit_zero)] pub host: Option<String>,
    #[k8s(tag = (2, 1))] pub http: Option<Box<HTTPIngressRuleValue>>,
}

/// A type of `networking.k8s.io/v1beta1`.
#[resource(upstream = "networking/v1beta1.IngressSpec")]
pub struct IngressSpec {
    #[k8s(tag = 4)] pub ingress_class_name: Option<String>,
    #[k8s(tag = 1)] pub backend: Option<Box<IngressBackend>>,
    #[k8s(tag = 2, atomic)] pub tls: Option<Vec<IngressTLS>>,
    #[k8s(tag = 3, atomic)] pub rules: Option<Vec<IngressRule>>,
}

/// A type of `networking.k8s.io/v1beta1`.
#[resource(upstream = "networking/v1beta1.IngressStatus")]
pub struct IngressStatus {
    #[k8s(tag = 1)] pub load_balancer: Option<IngressLoadBalancerStatus>,
}

/// A type of `networking.k8s.io/v1beta1`.
#[resource(upstream = "networking/v1beta1.IngressTLS")]
pub struct IngressTLS {
    #[k8s(tag = 1, atomic)] pub hosts: Option<Vec<String>>,
    #[k8s(tag = 2, omit_zero)] pub secret_name: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#parentreference-v1beta1-networking-k8s-io).
#[resource(upstream = "networking/v1beta1.ParentReference")]
pub struct ParentReference {
    #[k8s(tag = 1, omit_zero)] pub group: Option<String>,
    #[k8s(tag = 2, omit_zero, required)] pub resource: Option<String>,
    #[k8s(tag = 3, omit_zero)] pub namespace: Option<String>,
    #[k8s(tag = 4, omit_zero, required)] pub name: Option<String>,
}

/// A string of `networking.k8s.io/v1beta1`, with its known values.
#[resource(open)]
pub enum PathType {
    Exact,
    Prefix,
    ImplementationSpecific,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#servicecidr-v1beta1-networking-k8s-io).
#[resource(api = "networking.k8s.io/v1beta1", plural = "servicecidrs", status, handle = NetworkingV1beta1, feature = "networking", upstream = "networking/v1beta1.ServiceCIDR")]
pub struct ServiceCIDR {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2)] pub spec: Option<ServiceCIDRSpec>,
    #[k8s(tag = 3)] pub status: Option<ServiceCIDRStatus>,
}

/// A list of [`ServiceCIDR`].
pub type ServiceCIDRList = List<ServiceCIDR>;

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#servicecidrspec-v1beta1-networking-k8s-io).
#[resource(upstream = "networking/v1beta1.ServiceCIDRSpec")]
pub struct ServiceCIDRSpec {
    #[k8s(tag = 1, atomic)] pub cidrs: Option<Vec<String>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#servicecidrstatus-v1beta1-networking-k8s-io).
#[resource(upstream = "networking/v1beta1.ServiceCIDRStatus")]
pub struct ServiceCIDRStatus {
    #[k8s(tag = 1, list_keys(type_))] pub conditions: Option<Vec<Condition>>,
}

#[cfg(all(feature = "client", feature = "networking"))]
#[operation]
impl NetworkingV1beta1 {
    #[operation(GET, "/apis/networking.k8s.io/v1beta1/", id = "getNetworkingV1beta1APIResources", upstream)]
    pub fn get_api_resources(&self) -> APIResourceList;
}
