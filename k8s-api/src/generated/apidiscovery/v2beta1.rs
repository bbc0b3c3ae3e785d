// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{List, resource};
use crate::meta::v1::{GroupVersionKind, ObjectMeta};

/// Everything that a server offers in one API group, whose name is in `metadata`.
#[resource(api = "apidiscovery.k8s.io/v2beta1", upstream = "apidiscovery/v2beta1.APIGroupDiscovery")]
pub struct APIGroupDiscovery {
    /// Its name is the group's, which is empty for the core group.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// The served versions, with the preferred one first.
    #[k8s(tag = 2, list_keys(version))] pub versions: Option<Vec<APIVersionDiscovery>>,
}

/// A list of [`APIGroupDiscovery`].
pub type APIGroupDiscoveryList = List<APIGroupDiscovery>;

/// One resource, as aggregated discovery reports it.
#[resource(upstream = "apidiscovery/v2beta1.APIResourceDiscovery")]
pub struct APIResourceDiscovery {
    /// The plural that stands in URLs, such as `deployments`.
    #[k8s(tag = 1, required)] pub resource: Option<String>,
    /// The kind that requests usually return. It is missing or empty if only subresources are served.
    #[k8s(tag = 2)] pub response_kind: Option<Box<GroupVersionKind>>,
    /// Whether its objects live in namespaces.
    #[k8s(tag = 3, value, required)] pub scope: Option<ResourceScope>,
    /// The singular, such as `deployment`.
    #[k8s(tag = 4, required)] pub singular_resource: Option<String>,
    /// What can be done with it, such as `get` and `watch`.
    #[k8s(tag = 5, required, set)] pub verbs: Option<Vec<String>>,
    /// Abbreviations for command lines, such as `deploy`.
    #[k8s(tag = 6, set)] pub short_names: Option<Vec<String>>,
    /// Names that stand for several resources at once, such as `all`.
    #[k8s(tag = 7, set)] pub categories: Option<Vec<String>>,
    /// What can follow an object's name in a URL.
    #[k8s(tag = 8, list_keys(subresource))] pub subresources: Option<Vec<APISubresourceDiscovery>>,
}

/// One subresource, as aggregated discovery reports it.
#[resource(upstream = "apidiscovery/v2beta1.APISubresourceDiscovery")]
pub struct APISubresourceDiscovery {
    /// Its name in URLs, such as `status`.
    #[k8s(tag = 1, required)] pub subresource: Option<String>,
    /// The kind that requests usually return, if they return an object.
    #[k8s(tag = 2)] pub response_kind: Option<Box<GroupVersionKind>>,
    /// Kinds that it takes as a body. There may be others.
    #[k8s(tag = 3, list_keys(group, version, kind))] pub accepted_types: Option<Vec<GroupVersionKind>>,
    /// What can be done with it, such as `get` and `patch`.
    #[k8s(tag = 4, required, set)] pub verbs: Option<Vec<String>>,
}

/// The resources of one version of a group.
#[resource(upstream = "apidiscovery/v2beta1.APIVersionDiscovery")]
pub struct APIVersionDiscovery {
    /// Such as `v1`.
    #[k8s(tag = 1, required)] pub version: Option<String>,
    /// What this version serves.
    #[k8s(tag = 2, list_keys(resource))] pub resources: Option<Vec<APIResourceDiscovery>>,
    /// Whether the list is up to date.
    #[k8s(tag = 3, omit_zero, value)] pub freshness: Option<DiscoveryFreshness>,
}

/// Whether the server could lately reach whoever serves a group version.
#[resource(open)]
pub enum DiscoveryFreshness {
    /// The list of resources is recent.
    Current,
    /// It could not be fetched, so resources may be wrong or missing.
    Stale,
}

/// Whether a resource's objects live in namespaces.
#[resource(open)]
pub enum ResourceScope {
    /// They belong to the cluster as a whole.
    Cluster,
    /// Each belongs to one namespace.
    Namespaced,
}
