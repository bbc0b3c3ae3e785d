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

/// Sends the requests for one path to a backend.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#httpingresspath-v1-networking-k8s-io).
#[resource(upstream = "networking/v1.HTTPIngressPath")]
pub struct HTTPIngressPath {
    /// The path, which starts with `/`. Only the type `ImplementationSpecific` may leave it out.
    #[k8s(tag = 1, omit_zero)] pub path: Option<String>,
    /// How a request's path is compared with it.
    #[k8s(tag = 3, value, required)] pub path_type: Option<PathType>,
    /// Where matching requests go.
    #[k8s(tag = 2, required)] pub backend: Option<IngressBackend>,
}

/// The paths of one host of an Ingress.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#httpingressrulevalue-v1-networking-k8s-io).
#[resource(upstream = "networking/v1.HTTPIngressRuleValue")]
pub struct HTTPIngressRuleValue {
    /// The paths and their backends. The longest match wins.
    #[k8s(tag = 1, required, atomic)] pub paths: Option<Vec<HTTPIngressPath>>,
}

/// Records that the address which is its name is taken. The server makes one for each cluster IP.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#ipaddress-v1-networking-k8s-io).
#[resource(api = "networking.k8s.io/v1", plural = "ipaddresses", handle = NetworkingV1, feature = "networking", upstream = "networking/v1.IPAddress")]
pub struct IPAddress {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// Who has the address.
    #[k8s(tag = 2, required)] pub spec: Option<IPAddressSpec>,
}

/// A list of [`IPAddress`].
pub type IPAddressList = List<IPAddress>;

/// Who has an address.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#ipaddressspec-v1-networking-k8s-io).
#[resource(upstream = "networking/v1.IPAddressSpec")]
pub struct IPAddressSpec {
    /// The object that has it, usually a Service. It cannot change.
    #[k8s(tag = 1, required)] pub parent_ref: Option<Box<ParentReference>>,
}

/// A range of addresses in a NetworkPolicy.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#ipblock-v1-networking-k8s-io).
#[resource(upstream = "networking/v1.IPBlock")]
pub struct IPBlock {
    /// The range, such as `10.0.0.0/16`.
    #[k8s(tag = 1, required)] pub cidr: Option<String>,
    /// Smaller ranges within it to leave out.
    #[k8s(tag = 2, atomic)] pub except: Option<Vec<String>>,
}

/// Routes HTTP from outside the cluster to Services. It does nothing without an ingress controller.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#ingress-v1-networking-k8s-io).
#[resource(api = "networking.k8s.io/v1", plural = "ingresses", namespaced, status, handle = NetworkingV1, feature = "networking", upstream = "networking/v1.Ingress")]
pub struct Ingress {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// What is asked for.
    #[k8s(tag = 2)] pub spec: Option<IngressSpec>,
    /// What the cluster reports back.
    #[k8s(tag = 3)] pub status: Option<IngressStatus>,
}

/// Where an Ingress sends requests. Set exactly one field.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#ingressbackend-v1-networking-k8s-io).
#[resource(upstream = "networking/v1.IngressBackend")]
pub struct IngressBackend {
    /// To a Service.
    #[k8s(tag = 4)] pub service: Option<Box<IngressServiceBackend>>,
    /// To another object in its namespace that the controller understands, such as a storage bucket.
    #[k8s(tag = 3)] pub resource: Option<Box<TypedLocalObjectReference>>,
}

/// Names a controller that Ingresses can ask for. One that is annotated `ingressclass.kubernetes.io/is-default-class` is given to new ones that name none.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#ingressclass-v1-networking-k8s-io).
#[resource(api = "networking.k8s.io/v1", plural = "ingressclasses", handle = NetworkingV1, feature = "networking", upstream = "networking/v1.IngressClass")]
pub struct IngressClass {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// The controller and its settings.
    #[k8s(tag = 2)] pub spec: Option<IngressClassSpec>,
}

/// A list of [`IngressClass`].
pub type IngressClassList = List<IngressClass>;

/// Refers to an object with an ingress controller's settings.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#ingressclassparametersreference-v1-networking-k8s-io).
#[resource(upstream = "networking/v1.IngressClassParametersReference")]
pub struct IngressClassParametersReference {
    /// The object's API group. Unset means the core group.
    #[k8s(tag = 1)] pub api_group: Option<String>,
    /// The object's kind.
    #[k8s(tag = 2, required)] pub kind: Option<String>,
    /// The object's name.
    #[k8s(tag = 3, required)] pub name: Option<String>,
    /// `Cluster` or `Namespace`, as that object's kind is. Defaults to `Cluster`.
    #[k8s(tag = 4)] pub scope: Option<String>,
    /// The object's namespace. Set it if and only if `scope` is `Namespace`.
    #[k8s(tag = 5)] pub namespace: Option<String>,
}

/// The controller of an IngressClass, and its settings.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#ingressclassspec-v1-networking-k8s-io).
#[resource(upstream = "networking/v1.IngressClassSpec")]
pub struct IngressClassSpec {
    /// The controller's name, such as `acme.io/ingress`. It cannot change.
    #[k8s(tag = 1, omit_zero)] pub controller: Option<String>,
    /// An object with settings for it.
    #[k8s(tag = 2)] pub parameters: Option<Box<IngressClassParametersReference>>,
}

/// A list of [`Ingress`].
pub type IngressList = List<Ingress>;

/// One address of an Ingress.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#ingressloadbalanceringress-v1-networking-k8s-io).
#[resource(upstream = "networking/v1.IngressLoadBalancerIngress")]
pub struct IngressLoadBalancerIngress {
    /// Its IP address, if it has a fixed one.
    #[k8s(tag = 1, omit_zero)] pub ip: Option<String>,
    /// Its DNS name, if it goes by one.
    #[k8s(tag = 2, omit_zero)] pub hostname: Option<String>,
    /// The state of its ports, if the controller reports it.
    #[k8s(tag = 4, atomic)] pub ports: Option<Vec<IngressPortStatus>>,
}

/// Where an Ingress can be reached.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#ingressloadbalancerstatus-v1-networking-k8s-io).
#[resource(upstream = "networking/v1.IngressLoadBalancerStatus")]
pub struct IngressLoadBalancerStatus {
    /// Its addresses. There are none until it has been set up.
    #[k8s(tag = 1, atomic)] pub ingress: Option<Vec<IngressLoadBalancerIngress>>,
}

/// The state of one port of a load balancer.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#ingressportstatus-v1-networking-k8s-io).
#[resource(upstream = "networking/v1.IngressPortStatus")]
pub struct IngressPortStatus {
    /// The port's number.
    #[k8s(tag = 1, required)] pub port: Option<i32>,
    /// The port's transport.
    #[k8s(tag = 2, value, required)] pub protocol: Option<Protocol>,
    /// What is wrong with it, as one word that a provider's domain may precede.
    #[k8s(tag = 3)] pub error: Option<String>,
}

/// The routes of one host.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#ingressrule-v1-networking-k8s-io).
#[resource(upstream = "networking/v1.IngressRule")]
pub struct IngressRule {
    /// A DNS name without a port, whose first label may be `*`. Unset matches every host.
    #[k8s(tag = 1, omit_zero)] pub host: Option<String>,
    /// Its paths and their backends.
    #[k8s(tag = (2, 1))] pub http: Option<Box<HTTPIngressRuleValue>>,
}

/// A Service to which an Ingress sends requests.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#ingressservicebackend-v1-networking-k8s-io).
#[resource(upstream = "networking/v1.IngressServiceBackend")]
pub struct IngressServiceBackend {
    /// The Service, in the Ingress's namespace.
    #[k8s(tag = 1, required)] pub name: Option<String>,
    /// Which of its ports. It must be set.
    #[k8s(tag = 2)] pub port: Option<ServiceBackendPort>,
}

/// The routes and certificates of an Ingress.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#ingressspec-v1-networking-k8s-io).
#[resource(upstream = "networking/v1.IngressSpec")]
pub struct IngressSpec {
    /// The IngressClass whose controller should serve it.
    #[k8s(tag = 4)] pub ingress_class_name: Option<String>,
    /// Gets the requests that match no rule. An Ingress without rules must have it.
    #[k8s(tag = 1)] pub default_backend: Option<Box<IngressBackend>>,
    /// Certificates for HTTPS on port 443, chosen by the name that the client asks for.
    #[k8s(tag = 2, atomic)] pub tls: Option<Vec<IngressTLS>>,
    /// The routes, by host and path.
    #[k8s(tag = 3, atomic)] pub rules: Option<Vec<IngressRule>>,
}

/// What the controller has set up for an Ingress.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#ingressstatus-v1-networking-k8s-io).
#[resource(upstream = "networking/v1.IngressStatus")]
pub struct IngressStatus {
    /// Where it can be reached.
    #[k8s(tag = 1)] pub load_balancer: Option<IngressLoadBalancerStatus>,
}

/// A certificate of an Ingress.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#ingresstls-v1-networking-k8s-io).
#[resource(upstream = "networking/v1.IngressTLS")]
pub struct IngressTLS {
    /// The names to use it for, which it must cover.
    #[k8s(tag = 1, atomic)] pub hosts: Option<Vec<String>>,
    /// The Secret with the certificate and key, in the Ingress's namespace.
    #[k8s(tag = 2, omit_zero)] pub secret_name: Option<String>,
}

/// Limits the connections of some pods to those that it or another policy allows. The network plugin must support it.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#networkpolicy-v1-networking-k8s-io).
#[resource(api = "networking.k8s.io/v1", plural = "networkpolicies", namespaced, handle = NetworkingV1, feature = "networking", upstream = "networking/v1.NetworkPolicy")]
pub struct NetworkPolicy {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// What is asked for.
    #[k8s(tag = 2)] pub spec: Option<NetworkPolicySpec>,
}

/// Allows outgoing connections that match both lists.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#networkpolicyegressrule-v1-networking-k8s-io).
#[resource(upstream = "networking/v1.NetworkPolicyEgressRule")]
pub struct NetworkPolicyEgressRule {
    /// To any of these ports. Empty means all.
    #[k8s(tag = 1, atomic)] pub ports: Option<Vec<NetworkPolicyPort>>,
    /// To any of these peers. Empty means all.
    #[k8s(tag = 2, atomic)] pub to: Option<Vec<NetworkPolicyPeer>>,
}

/// Allows incoming connections that match both lists.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#networkpolicyingressrule-v1-networking-k8s-io).
#[resource(upstream = "networking/v1.NetworkPolicyIngressRule")]
pub struct NetworkPolicyIngressRule {
    /// To any of these ports of the pod. Empty means all.
    #[k8s(tag = 1, atomic)] pub ports: Option<Vec<NetworkPolicyPort>>,
    /// From any of these peers. Empty means all.
    #[k8s(tag = 2, atomic)] pub from: Option<Vec<NetworkPolicyPeer>>,
}

/// A list of [`NetworkPolicy`].
pub type NetworkPolicyList = List<NetworkPolicy>;

/// The other end of a connection. Set either `ip_block`, or one or both selectors.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#networkpolicypeer-v1-networking-k8s-io).
#[resource(upstream = "networking/v1.NetworkPolicyPeer")]
pub struct NetworkPolicyPeer {
    /// Pods by label, in the policy's namespace unless `namespace_selector` is set. An empty selector picks all.
    #[k8s(tag = 1)] pub pod_selector: Option<Box<LabelSelector>>,
    /// Namespaces by label: all their pods, or those that `pod_selector` picks. An empty selector picks all.
    #[k8s(tag = 2)] pub namespace_selector: Option<Box<LabelSelector>>,
    /// A range of addresses, usually outside the cluster.
    #[k8s(tag = 3)] pub ip_block: Option<Box<IPBlock>>,
}

/// A port, or a range of them, in a NetworkPolicy.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#networkpolicyport-v1-networking-k8s-io).
#[resource(upstream = "networking/v1.NetworkPolicyPort")]
pub struct NetworkPolicyPort {
    /// The transport. Defaults to `TCP`.
    #[k8s(tag = 1, value)] pub protocol: Option<Protocol>,
    /// By number, or by its name in the pod. Unset means all ports.
    #[k8s(tag = 2)] pub port: Option<IntOrString>,
    /// The last port of a range that starts at `port`, which must then be a number.
    #[k8s(tag = 3)] pub end_port: Option<i32>,
}

/// The pods that a policy covers, and what it allows them.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#networkpolicyspec-v1-networking-k8s-io).
#[resource(upstream = "networking/v1.NetworkPolicySpec")]
pub struct NetworkPolicySpec {
    /// The pods in its namespace that it covers. An empty selector picks all.
    #[k8s(tag = 1)] pub pod_selector: Option<LabelSelector>,
    /// The incoming connections to allow. With none, this policy allows none.
    #[k8s(tag = 2, atomic)] pub ingress: Option<Vec<NetworkPolicyIngressRule>>,
    /// The outgoing connections to allow. With none, this policy allows none.
    #[k8s(tag = 3, atomic)] pub egress: Option<Vec<NetworkPolicyEgressRule>>,
    /// The directions that it restricts. Defaults to `Ingress`, with `Egress` too if there are egress rules.
    #[k8s(tag = 4, atomic)] pub policy_types: Option<Vec<PolicyType>>,
}

/// Refers to the object that has an IP address.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#parentreference-v1-networking-k8s-io).
#[resource(upstream = "networking/v1.ParentReference")]
pub struct ParentReference {
    /// The object's API group, which is empty for the core group.
    #[k8s(tag = 1, omit_zero)] pub group: Option<String>,
    /// The object's resource, such as `services`.
    #[k8s(tag = 2, omit_zero, required)] pub resource: Option<String>,
    /// The object's namespace.
    #[k8s(tag = 3, omit_zero)] pub namespace: Option<String>,
    /// The object's name.
    #[k8s(tag = 4, omit_zero, required)] pub name: Option<String>,
}

/// How an Ingress compares paths.
#[resource(open)]
pub enum PathType {
    /// The whole path, with its case.
    Exact,
    /// By whole segments, so `/a` matches `/a/b` but not `/ab`.
    Prefix,
    /// As the controller sees fit.
    ImplementationSpecific,
}

/// A direction that a NetworkPolicy restricts.
#[resource(open)]
pub enum PolicyType {
    /// Connections to its pods.
    Ingress,
    /// Connections from its pods.
    Egress,
}

/// One port of a Service. Set exactly one field.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#servicebackendport-v1-networking-k8s-io).
#[resource(atomic, upstream = "networking/v1.ServiceBackendPort")]
pub struct ServiceBackendPort {
    /// By its name.
    #[k8s(tag = 1, omit_zero)] pub name: Option<String>,
    /// By its number.
    #[k8s(tag = 2, omit_zero)] pub number: Option<i32>,
}

/// A range from which Services get their cluster IPs.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#servicecidr-v1-networking-k8s-io).
#[resource(api = "networking.k8s.io/v1", plural = "servicecidrs", status, handle = NetworkingV1, feature = "networking", upstream = "networking/v1.ServiceCIDR")]
pub struct ServiceCIDR {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// The addresses.
    #[k8s(tag = 2)] pub spec: Option<ServiceCIDRSpec>,
    /// What the cluster reports back.
    #[k8s(tag = 3)] pub status: Option<ServiceCIDRStatus>,
}

/// A list of [`ServiceCIDR`].
pub type ServiceCIDRList = List<ServiceCIDR>;

/// The addresses of a ServiceCIDR.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#servicecidrspec-v1-networking-k8s-io).
#[resource(upstream = "networking/v1.ServiceCIDRSpec")]
pub struct ServiceCIDRSpec {
    /// One range, or one for each IP version. A range cannot change once it is set.
    #[k8s(tag = 1, atomic)] pub cidrs: Option<Vec<String>>,
}

/// Whether a ServiceCIDR is in use.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#servicecidrstatus-v1-networking-k8s-io).
#[resource(upstream = "networking/v1.ServiceCIDRStatus")]
pub struct ServiceCIDRStatus {
    /// `Ready` says whether addresses can be taken from it.
    #[k8s(tag = 1, list_keys(type_))] pub conditions: Option<Vec<Condition>>,
}

#[cfg(all(feature = "client", feature = "networking"))]
#[operation]
impl NetworkingV1 {
    /// Lists the resources of this group version, with their verbs.
    #[operation(GET, "/apis/networking.k8s.io/v1/", id = "getNetworkingV1APIResources", upstream)]
    pub fn get_api_resources(&self) -> APIResourceList;
}
