// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{List, resource};
use crate::meta::v1::{Condition, ObjectMeta};

/// A type of `networking.k8s.io/v1alpha1`. Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(api = "networking.k8s.io/v1alpha1", plural = "ipaddresses", upstream = "networking/v1alpha1.IPAddress")]
pub struct IPAddress {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2)] pub spec: Option<IPAddressSpec>,
}

/// A list of [`IPAddress`]. Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
pub type IPAddressList = List<IPAddress>;

/// A type of `networking.k8s.io/v1alpha1`. Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(upstream = "networking/v1alpha1.IPAddressSpec")]
pub struct IPAddressSpec {
    #[k8s(tag = 1, required)] pub parent_ref: Option<Box<ParentReference>>,
}

/// A type of `networking.k8s.io/v1alpha1`. Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(upstream = "networking/v1alpha1.ParentReference")]
pub struct ParentReference {
    #[k8s(tag = 1, omit_zero)] pub group: Option<String>,
    #[k8s(tag = 2, omit_zero, required)] pub resource: Option<String>,
    #[k8s(tag = 3, omit_zero)] pub namespace: Option<String>,
    #[k8s(tag = 4, omit_zero, required)] pub name: Option<String>,
}

/// A type of `networking.k8s.io/v1alpha1`. Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(api = "networking.k8s.io/v1alpha1", plural = "servicecidrs", upstream = "networking/v1alpha1.ServiceCIDR")]
pub struct ServiceCIDR {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2)] pub spec: Option<ServiceCIDRSpec>,
    #[k8s(tag = 3)] pub status: Option<ServiceCIDRStatus>,
}

/// A list of [`ServiceCIDR`]. Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
pub type ServiceCIDRList = List<ServiceCIDR>;

/// A type of `networking.k8s.io/v1alpha1`. Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(upstream = "networking/v1alpha1.ServiceCIDRSpec")]
pub struct ServiceCIDRSpec {
    #[k8s(tag = 1, atomic)] pub cidrs: Option<Vec<String>>,
}

/// A type of `networking.k8s.io/v1alpha1`. Removed in Kubernetes 1.34.
#[deprecated = "removed in Kubernetes 1.34"]
#[resource(upstream = "networking/v1alpha1.ServiceCIDRStatus")]
pub struct ServiceCIDRStatus {
    #[k8s(tag = 1, list_keys(type_))] pub conditions: Option<Vec<Condition>>,
}
