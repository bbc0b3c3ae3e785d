// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{List, resource};
use crate::meta::v1::{GroupVersionKind, ObjectMeta};

/// A type of `apidiscovery.k8s.io/v2beta1`.
#[resource(api = "apidiscovery.k8s.io/v2beta1", upstream = "apidiscovery/v2beta1.APIGroupDiscovery")]
pub struct APIGroupDiscovery {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, list_keys(version))] pub versions: Option<Vec<APIVersionDiscovery>>,
}

/// A list of [`APIGroupDiscovery`].
pub type APIGroupDiscoveryList = List<APIGroupDiscovery>;

/// A type of `apidiscovery.k8s.io/v2beta1`.
#[resource(upstream = "apidiscovery/v2beta1.APIResourceDiscovery")]
pub struct APIResourceDiscovery {
    #[k8s(tag = 1, required)] pub resource: Option<String>,
    #[k8s(tag = 2)] pub response_kind: Option<Box<GroupVersionKind>>,
    #[k8s(tag = 3, value, required)] pub scope: Option<ResourceScope>,
    #[k8s(tag = 4, required)] pub singular_resource: Option<String>,
    #[k8s(tag = 5, required, set)] pub verbs: Option<Vec<String>>,
    #[k8s(tag = 6, set)] pub short_names: Option<Vec<String>>,
    #[k8s(tag = 7, set)] pub categories: Option<Vec<String>>,
    #[k8s(tag = 8, list_keys(subresource))] pub subresources: Option<Vec<APISubresourceDiscovery>>,
}

/// A type of `apidiscovery.k8s.io/v2beta1`.
#[resource(upstream = "apidiscovery/v2beta1.APISubresourceDiscovery")]
pub struct APISubresourceDiscovery {
    #[k8s(tag = 1, required)] pub subresource: Option<String>,
    #[k8s(tag = 2)] pub response_kind: Option<Box<GroupVersionKind>>,
    #[k8s(tag = 3, list_keys(group, version, kind))] pub accepted_types: Option<Vec<GroupVersionKind>>,
    #[k8s(tag = 4, required, set)] pub verbs: Option<Vec<String>>,
}

/// A type of `apidiscovery.k8s.io/v2beta1`.
#[resource(upstream = "apidiscovery/v2beta1.APIVersionDiscovery")]
pub struct APIVersionDiscovery {
    #[k8s(tag = 1, required)] pub version: Option<String>,
    #[k8s(tag = 2, list_keys(resource))] pub resources: Option<Vec<APIResourceDiscovery>>,
    #[k8s(tag = 3, omit_zero, value)] pub freshness: Option<DiscoveryFreshness>,
}

/// A string of `apidiscovery.k8s.io/v2beta1`, with its known values.
#[resource(open)]
pub enum DiscoveryFreshness {
    Current,
    Stale,
}

/// A string of `apidiscovery.k8s.io/v2beta1`, with its known values.
#[resource(open)]
pub enum ResourceScope {
    Cluster,
    Namespaced,
}
