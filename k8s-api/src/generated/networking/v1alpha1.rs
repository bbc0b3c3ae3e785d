// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{List, resource};
use crate::meta::v1::{Condition, ObjectMeta};

/// Records that the address which is its name is taken. The server makes one for each cluster IP.
///
/// Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(api = "networking.k8s.io/v1alpha1", plural = "ipaddresses", upstream = "networking/v1alpha1.IPAddress")]
pub struct IPAddress {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// Who has the address.
    #[k8s(tag = 2)] pub spec: Option<IPAddressSpec>,
}

/// A list of [`IPAddress`].
///
/// Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
pub type IPAddressList = List<IPAddress>;

/// Who has an address.
///
/// Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(upstream = "networking/v1alpha1.IPAddressSpec")]
pub struct IPAddressSpec {
    /// The object that has it, usually a Service. It cannot change.
    #[k8s(tag = 1, required)] pub parent_ref: Option<Box<ParentReference>>,
}

/// Refers to the object that has an IP address.
///
/// Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(upstream = "networking/v1alpha1.ParentReference")]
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

/// A range from which Services get their cluster IPs.
///
/// Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(api = "networking.k8s.io/v1alpha1", plural = "servicecidrs", upstream = "networking/v1alpha1.ServiceCIDR")]
pub struct ServiceCIDR {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// The addresses.
    #[k8s(tag = 2)] pub spec: Option<ServiceCIDRSpec>,
    /// What the cluster reports back.
    #[k8s(tag = 3)] pub status: Option<ServiceCIDRStatus>,
}

/// A list of [`ServiceCIDR`].
///
/// Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
pub type ServiceCIDRList = List<ServiceCIDR>;

/// The addresses of a ServiceCIDR.
///
/// Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(upstream = "networking/v1alpha1.ServiceCIDRSpec")]
pub struct ServiceCIDRSpec {
    /// One range, or one for each IP version. A range cannot change once it is set.
    #[k8s(tag = 1, atomic)] pub cidrs: Option<Vec<String>>,
}

/// Whether a ServiceCIDR is in use.
///
/// Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(upstream = "networking/v1alpha1.ServiceCIDRStatus")]
pub struct ServiceCIDRStatus {
    /// `Ready` says whether addresses can be taken from it.
    #[k8s(tag = 1, list_keys(type_))] pub conditions: Option<Vec<Condition>>,
}
