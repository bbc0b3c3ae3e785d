// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{IntOrString, List, resource};
use crate::core::v1::{Protocol, TypedLocalObjectReference};
use crate::meta::v1::{Condition, LabelSelector, ObjectMeta};

#[cfg(all(feature = "client", feature = "networking"))]
use crate::operation;
#[cfg(all(feature = "client", feature = "networking"))]
use crate::meta::v1::APIResourceList;

#[cfg(all(feature = "client", feature = "networking"))]
crate::handle!(NetworkingV1, "networking.k8s.io/v1");

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#httpingresspath-v1-networking-k8s-io).
#[resource(upstream = "networking/v1.HTTPIngressPath")]
pub struct HTTPIngressPath {
    #[k8s(tag = 1, omit_zero)] pub path: Option<String>,
    #[k8s(tag = 3, value, required)] pub path_type: Option<PathType>,
    #[k8s(tag = 2, required)] pub backend: Option<IngressBackend>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#httpingressrulevalue-v1-networking-k8s-io).
#[resource(upstream = "networking/v1.HTTPIngressRuleValue")]
pub struct HTTPIngressRuleValue {
    #[k8s(tag = 1, required, atomic)] pub paths: Option<Vec<HTTPIngressPath>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#ipaddress-v1-networking-k8s-io).
#[resource(api = "networking.k8s.io/v1", plural = "ipaddresses", handle = NetworkingV1, feature = "networking", upstream = "networking/v1.IPAddress")]
pub struct IPAddress {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, required)] pub spec: Option<IPAddressSpec>,
}

/// A list of [`IPAddress`].
pub type IPAddressList = List<IPAddress>;

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#ipaddressspec-v1-networking-k8s-io).
#[resource(upstream = "networking/v1.IPAddressSpec")]
pub struct IPAddressSpec {
    #[k8s(tag = 1, required)] pub parent_ref: Option<Box<ParentReference>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#ipblock-v1-networking-k8s-io).
#[resource(upstream = "networking/v1.IPBlock")]
pub struct IPBlock {
    #[k8s(tag = 1, required)] pub cidr: Option<String>,
    #[k8s(tag = 2, atomic)] pub except: Option<Vec<String>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#ingress-v1-networking-k8s-io).
#[resource(api = "networking.k8s.io/v1", plural = "ingresses", namespaced, status, handle = NetworkingV1, feature = "networking", upstream = "networking/v1.Ingress")]
pub struct Ingress {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2)] pub spec: Option<IngressSpec>,
    #[k8s(tag = 3)] pub status: Option<IngressStatus>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#ingressbackend-v1-networking-k8s-io).
#[resource(upstream = "networking/v1.IngressBackend")]
pub struct IngressBackend {
    #[k8s(tag = 4)] pub service: Option<Box<IngressServiceBackend>>,
    #[k8s(tag = 3)] pub resource: Option<Box<TypedLocalObjectReference>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#ingressclass-v1-networking-k8s-io).
#[resource(api = "networking.k8s.io/v1", plural = "ingressclasses", handle = NetworkingV1, feature = "networking", upstream = "networking/v1.IngressClass")]
pub struct IngressClass {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2)] pub spec: Option<IngressClassSpec>,
}

/// A list of [`IngressClass`].
pub type IngressClassList = List<IngressClass>;

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#ingressclassparametersreference-v1-networking-k8s-io).
#[resource(upstream = "networking/v1.IngressClassParametersReference")]
pub struct IngressClassParametersReference {
    #[k8s(tag = 1)] pub api_group: Option<String>,
    #[k8s(tag = 2, required)] pub kind: Option<String>,
    #[k8s(tag = 3, required)] pub name: Option<String>,
    #[k8s(tag = 4)] pub scope: Option<String>,
    #[k8s(tag = 5)] pub namespace: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#ingressclassspec-v1-networking-k8s-io).
#[resource(upstream = "networking/v1.IngressClassSpec")]
pub struct IngressClassSpec {
    #[k8s(tag = 1, omit_zero)] pub controller: Option<String>,
    #[k8s(tag = 2)] pub parameters: Option<Box<IngressClassParametersReference>>,
}

/// A list of [`Ingress`].
pub type IngressList = List<Ingress>;

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#ingressloadbalanceringress-v1-networking-k8s-io).
#[resource(upstream = "networking/v1.IngressLoadBalancerIngress")]
pub struct IngressLoadBalancerIngress {
    #[k8s(tag = 1, omit_zero)] pub ip: Option<String>,
    #[k8s(tag = 2, omit_zero)] pub hostname: Option<String>,
    #[k8s(tag = 4, atomic)] pub ports: Option<Vec<IngressPortStatus>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#ingressloadbalancerstatus-v1-networking-k8s-io).
#[resource(upstream = "networking/v1.IngressLoadBalancerStatus")]
pub struct IngressLoadBalancerStatus {
    #[k8s(tag = 1, atomic)] pub ingress: Option<Vec<IngressLoadBalancerIngress>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#ingressportstatus-v1-networking-k8s-io).
#[resource(upstream = "networking/v1.IngressPortStatus")]
pub struct IngressPortStatus {
    #[k8s(tag = 1, required)] pub port: Option<i32>,
    #[k8s(tag = 2, value, required)] pub protocol: Option<Protocol>,
    #[k8s(tag = 3)] pub error: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#ingressrule-v1-networking-k8s-io).
#[resource(upstream = "networking/v1.IngressRule")]
pub struct IngressRule {
    #[k8s(tag = 1, omit_zero)] pub host: Option<String>,
    #[k8s(tag = (2, 1))] pub http: Option<Box<HTTPIngressRuleValue>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#ingressservicebackend-v1-networking-k8s-io).
#[resource(upstream = "networking/v1.IngressServiceBackend")]
pub struct IngressServiceBackend {
    #[k8s(tag = 1, required)] pub name: Option<String>,
    #[k8s(tag = 2)] pub port: Option<ServiceBackendPort>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#ingressspec-v1-networking-k8s-io).
#[resource(upstream = "networking/v1.IngressSpec")]
pub struct IngressSpec {
    #[k8s(tag = 4)] pub ingress_class_name: Option<String>,
    #[k8s(tag = 1)] pub default_backend: Option<Box<IngressBackend>>,
    #[k8s(tag = 2, atomic)] pub tls: Option<Vec<IngressTLS>>,
    #[k8s(tag = 3, atomic)] pub rules: Option<Vec<IngressRule>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#ingressstatus-v1-networking-k8s-io).
#[resource(upstream = "networking/v1.IngressStatus")]
pub struct IngressStatus {
    #[k8s(tag = 1)] pub load_balancer: Option<IngressLoadBalancerStatus>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#ingresstls-v1-networking-k8s-io).
#[resource(upstream = "networking/v1.IngressTLS")]
pub struct IngressTLS {
    #[k8s(tag = 1, atomic)] pub hosts: Option<Vec<String>>,
    #[k8s(tag = 2, omit_zero)] pub secret_name: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#networkpolicy-v1-networking-k8s-io).
#[resource(api = "networking.k8s.io/v1", plural = "networkpolicies", namespaced, handle = NetworkingV1, feature = "networking", upstream = "networking/v1.NetworkPolicy")]
pub struct NetworkPolicy {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2)] pub spec: Option<NetworkPolicySpec>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#networkpolicyegressrule-v1-networking-k8s-io).
#[resource(upstream = "networking/v1.NetworkPolicyEgressRule")]
pub struct NetworkPolicyEgressRule {
    #[k8s(tag = 1, atomic)] pub ports: Option<Vec<NetworkPolicyPort>>,
    #[k8s(tag = 2, atomic)] pub to: Option<Vec<NetworkPolicyPeer>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#networkpolicyingressrule-v1-networking-k8s-io).
#[resource(upstream = "networking/v1.NetworkPolicyIngressRule")]
pub struct NetworkPolicyIngressRule {
    #[k8s(tag = 1, atomic)] pub ports: Option<Vec<NetworkPolicyPort>>,
    #[k8s(tag = 2, atomic)] pub from: Option<Vec<NetworkPolicyPeer>>,
}

/// A list of [`NetworkPolicy`].
pub type NetworkPolicyList = List<NetworkPolicy>;

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#networkpolicypeer-v1-networking-k8s-io).
#[resource(upstream = "networking/v1.NetworkPolicyPeer")]
pub struct NetworkPolicyPeer {
    #[k8s(tag = 1)] pub pod_selector: Option<Box<LabelSelector>>,
    #[k8s(tag = 2)] pub namespace_selector: Option<Box<LabelSelector>>,
    #[k8s(tag = 3)] pub ip_block: Option<Box<IPBlock>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#networkpolicyport-v1-networking-k8s-io).
#[resource(upstream = "networking/v1.NetworkPolicyPort")]
pub struct NetworkPolicyPort {
    #[k8s(tag = 1, value)] pub protocol: Option<Protocol>,
    #[k8s(tag = 2)] pub port: Option<IntOrString>,
    #[k8s(tag = 3)] pub end_port: Option<i32>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#networkpolicyspec-v1-networking-k8s-io).
#[resource(upstream = "networking/v1.NetworkPolicySpec")]
pub struct NetworkPolicySpec {
    #[k8s(tag = 1)] pub pod_selector: Option<LabelSelector>,
    #[k8s(tag = 2, atomic)] pub ingress: Option<Vec<NetworkPolicyIngressRule>>,
    #[k8s(tag = 3, atomic)] pub egress: Option<Vec<NetworkPolicyEgressRule>>,
    #[k8s(tag = 4, atomic)] pub policy_types: Option<Vec<PolicyType>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#parentreference-v1-networking-k8s-io).
#[resource(upstream = "networking/v1.ParentReference")]
pub struct ParentReference {
    #[k8s(tag = 1, omit_zero)] pub group: Option<String>,
    #[k8s(tag = 2, omit_zero, required)] pub resource: Option<String>,
    #[k8s(tag = 3, omit_zero)] pub namespace: Option<String>,
    #[k8s(tag = 4, omit_zero, required)] pub name: Option<String>,
}

/// A string of `networking.k8s.io/v1`, with its known values.
#[resource(open)]
pub enum PathType {
    Exact,
    Prefix,
    ImplementationSpecific,
}

/// A string of `networking.k8s.io/v1`, with its known values.
#[resource(open)]
pub enum PolicyType {
    Ingress,
    Egress,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#servicebackendport-v1-networking-k8s-io).
#[resource(atomic, upstream = "networking/v1.ServiceBackendPort")]
pub struct ServiceBackendPort {
    #[k8s(tag = 1, omit_zero)] pub name: Option<String>,
    #[k8s(tag = 2, omit_zero)] pub number: Option<i32>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#servicecidr-v1-networking-k8s-io).
#[resource(api = "networking.k8s.io/v1", plural = "servicecidrs", status, handle = NetworkingV1, feature = "networking", upstream = "networking/v1.ServiceCIDR")]
pub struct ServiceCIDR {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2)] pub spec: Option<ServiceCIDRSpec>,
    #[k8s(tag = 3)] pub status: Option<ServiceCIDRStatus>,
}

/// A list of [`ServiceCIDR`].
pub type ServiceCIDRList = List<ServiceCIDR>;

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#servicecidrspec-v1-networking-k8s-io).
#[resource(upstream = "networking/v1.ServiceCIDRSpec")]
pub struct ServiceCIDRSpec {
    #[k8s(tag = 1, atomic)] pub cidrs: Option<Vec<String>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#servicecidrstatus-v1-networking-k8s-io).
#[resource(upstream = "networking/v1.ServiceCIDRStatus")]
pub struct ServiceCIDRStatus {
    #[k8s(tag = 1, list_keys(type_))] pub conditions: Option<Vec<Condition>>,
}

#[cfg(all(feature = "client", feature = "networking"))]
#[operation]
impl NetworkingV1 {
    #[operation(GET, "/apis/networking.k8s.io/v1/", id = "getNetworkingV1APIResources", upstream)]
    pub fn get_api_resources(&self) -> APIResourceList;
}
