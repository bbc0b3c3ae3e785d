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

/// Sends the requests for one path to a backend.
#[resource(upstream = "networking/v1beta1.HTTPIngressPath")]
pub struct HTTPIngressPath {
    /// The path, which starts with `/`. Only the type `ImplementationSpecific` may leave it out.
    #[k8s(tag = 1, omit_zero)] pub path: Option<String>,
    /// How a request's path is compared with it.
    #[k8s(tag = 3, value)] pub path_type: Option<PathType>,
    /// Where matching requests go.
    #[k8s(tag = 2, required)] pub backend: Option<IngressBackend>,
}

/// The paths of one host of an Ingress.
#[resource(upstream = "networking/v1beta1.HTTPIngressRuleValue")]
pub struct HTTPIngressRuleValue {
    /// The paths and their backends. The longest match wins.
    #[k8s(tag = 1, required, atomic)] pub paths: Option<Vec<HTTPIngressPath>>,
}

/// Records that the address which is its name is taken. The server makes one for each cluster IP.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#ipaddress-v1beta1-networking-k8s-io).
#[resource(api = "networking.k8s.io/v1beta1", plural = "ipaddresses", handle = NetworkingV1beta1, feature = "networking", upstream = "networking/v1beta1.IPAddress")]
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
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#ipaddressspec-v1beta1-networking-k8s-io).
#[resource(upstream = "networking/v1beta1.IPAddressSpec")]
pub struct IPAddressSpec {
    /// The object that has it, usually a Service. It cannot change.
    #[k8s(tag = 1, required)] pub parent_ref: Option<Box<ParentReference>>,
}

/// Routes HTTP from outside the cluster to Services. It does nothing without an ingress controller.
#[resource(api = "networking.k8s.io/v1beta1", plural = "ingresses", namespaced, upstream = "networking/v1beta1.Ingress")]
pub struct Ingress {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// What is asked for.
    #[k8s(tag = 2)] pub spec: Option<IngressSpec>,
    /// What the cluster reports back.
    #[k8s(tag = 3)] pub status: Option<IngressStatus>,
}

/// Where an Ingress sends requests. Set exactly one field.
#[resource(upstream = "networking/v1beta1.IngressBackend")]
pub struct IngressBackend {
    #[k8s(tag = 1, omit_zero)] pub service_name: Option<String>,
    #[k8s(tag = 2)] pub service_port: Option<IntOrString>,
    /// To another object in its namespace that the controller understands, such as a storage bucket.
    #[k8s(tag = 3)] pub resource: Option<Box<TypedLocalObjectReference>>,
}

/// Names a controller that Ingresses can ask for. One that is annotated `ingressclass.kubernetes.io/is-default-class` is given to new ones that name none.
#[resource(api = "networking.k8s.io/v1beta1", plural = "ingressclasses", upstream = "networking/v1beta1.IngressClass")]
pub struct IngressClass {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// The controller and its settings.
    #[k8s(tag = 2)] pub spec: Option<IngressClassSpec>,
}

/// A list of [`IngressClass`].
pub type IngressClassList = List<IngressClass>;

/// Refers to an object with an ingress controller's settings.
#[resource(upstream = "networking/v1beta1.IngressClassParametersReference")]
pub struct IngressClassParametersReference {
    /// The object's API group. Unset means the core group.
    #[k8s(tag = 1)] pub api_group: Option<String>,
    /// The object's kind.
    #[k8s(tag = 2, required)] pub kind: Option<String>,
    /// The object's name.
    #[k8s(tag = 3, required)] pub name: Option<String>,
    /// `Cluster` or `Namespace`, as that object's kind is. Defaults to `Cluster`.
    #[k8s(tag = 4, required)] pub scope: Option<String>,
    /// The object's namespace. Set it if and only if `scope` is `Namespace`.
    #[k8s(tag = 5)] pub namespace: Option<String>,
}

/// The controller of an IngressClass, and its settings.
#[resource(upstream = "networking/v1beta1.IngressClassSpec")]
pub struct IngressClassSpec {
    /// The controller's name, such as `acme.io/ingress`. It cannot change.
    #[k8s(tag = 1, omit_zero)] pub controller: Option<String>,
    /// An object with settings for it.
    #[k8s(tag = 2)] pub parameters: Option<Box<IngressClassParametersReference>>,
}

/// A list of [`Ingress`].
pub type IngressList = List<Ingress>;

/// One address of an Ingress.
#[resource(upstream = "networking/v1beta1.IngressLoadBalancerIngress")]
pub struct IngressLoadBalancerIngress {
    /// Its IP address, if it has a fixed one.
    #[k8s(tag = 1, omit_zero)] pub ip: Option<String>,
    /// Its DNS name, if it goes by one.
    #[k8s(tag = 2, omit_zero)] pub hostname: Option<String>,
    /// The state of its ports, if the controller reports it.
    #[k8s(tag = 4, atomic)] pub ports: Option<Vec<IngressPortStatus>>,
}

/// Where an Ingress can be reached.
#[resource(upstream = "networking/v1beta1.IngressLoadBalancerStatus")]
pub struct IngressLoadBalancerStatus {
    /// Its addresses. There are none until it has been set up.
    #[k8s(tag = 1, atomic)] pub ingress: Option<Vec<IngressLoadBalancerIngress>>,
}

/// The state of one port of a load balancer.
#[resource(upstream = "networking/v1beta1.IngressPortStatus")]
pub struct IngressPortStatus {
    /// The port's number.
    #[k8s(tag = 1, required)] pub port: Option<i32>,
    /// The port's transport.
    #[k8s(tag = 2, value, required)] pub protocol: Option<Protocol>,
    /// What is wrong with it, as one word that a provider's domain may precede.
    #[k8s(tag = 3)] pub error: Option<String>,
}

/// The routes of one host.
#[resource(upstream = "networking/v1beta1.IngressRule")]
pub struct IngressRule {
    /// A DNS name without a port, whose first label may be `*`. Unset matches every host.
    #[k8s(tag = 1, omit_zero)] pub host: Option<String>,
    /// Its paths and their backends.
    #[k8s(tag = (2, 1))] pub http: Option<Box<HTTPIngressRuleValue>>,
}

/// The routes and certificates of an Ingress.
#[resource(upstream = "networking/v1beta1.IngressSpec")]
pub struct IngressSpec {
    /// The IngressClass whose controller should serve it.
    #[k8s(tag = 4)] pub ingress_class_name: Option<String>,
    #[k8s(tag = 1)] pub backend: Option<Box<IngressBackend>>,
    /// Certificates for HTTPS on port 443, chosen by the name that the client asks for.
    #[k8s(tag = 2, atomic)] pub tls: Option<Vec<IngressTLS>>,
    /// The routes, by host and path.
    #[k8s(tag = 3, atomic)] pub rules: Option<Vec<IngressRule>>,
}

/// What the controller has set up for an Ingress.
#[resource(upstream = "networking/v1beta1.IngressStatus")]
pub struct IngressStatus {
    /// Where it can be reached.
    #[k8s(tag = 1)] pub load_balancer: Option<IngressLoadBalancerStatus>,
}

/// A certificate of an Ingress.
#[resource(upstream = "networking/v1beta1.IngressTLS")]
pub struct IngressTLS {
    /// The names to use it for, which it must cover.
    #[k8s(tag = 1, atomic)] pub hosts: Option<Vec<String>>,
    /// The Secret with the certificate and key, in the Ingress's namespace.
    #[k8s(tag = 2, omit_zero)] pub secret_name: Option<String>,
}

/// Refers to the object that has an IP address.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#parentreference-v1beta1-networking-k8s-io).
#[resource(upstream = "networking/v1beta1.ParentReference")]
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

/// A range from which Services get their cluster IPs.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#servicecidr-v1beta1-networking-k8s-io).
#[resource(api = "networking.k8s.io/v1beta1", plural = "servicecidrs", status, handle = NetworkingV1beta1, feature = "networking", upstream = "networking/v1beta1.ServiceCIDR")]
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
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#servicecidrspec-v1beta1-networking-k8s-io).
#[resource(upstream = "networking/v1beta1.ServiceCIDRSpec")]
pub struct ServiceCIDRSpec {
    /// One range, or one for each IP version. A range cannot change once it is set.
    #[k8s(tag = 1, atomic)] pub cidrs: Option<Vec<String>>,
}

/// Whether a ServiceCIDR is in use.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#servicecidrstatus-v1beta1-networking-k8s-io).
#[resource(upstream = "networking/v1beta1.ServiceCIDRStatus")]
pub struct ServiceCIDRStatus {
    /// `Ready` says whether addresses can be taken from it.
    #[k8s(tag = 1, list_keys(type_))] pub conditions: Option<Vec<Condition>>,
}

#[cfg(all(feature = "client", feature = "networking"))]
#[operation]
impl NetworkingV1beta1 {
    /// Lists the resources of this group version, with their verbs.
    #[operation(GET, "/apis/networking.k8s.io/v1beta1/", id = "getNetworkingV1beta1APIResources", upstream)]
    pub fn get_api_resources(&self) -> APIResourceList;
}
