// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{List, resource};
use crate::meta::v1::{LabelSelector, ObjectMeta};

#[cfg(all(feature = "client", feature = "rbac"))]
use crate::operation;
#[cfg(all(feature = "client", feature = "rbac"))]
use crate::meta::v1::APIResourceList;

#[cfg(all(feature = "client", feature = "rbac"))]
crate::handle!(RbacV1, "rbac.authorization.k8s.io/v1");

/// Builds a ClusterRole from others.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#aggregationrule-v1-rbac-authorization-k8s-io).
#[resource(upstream = "rbac/v1.AggregationRule")]
pub struct AggregationRule {
    /// It gets the rules of each ClusterRole that any of these picks.
    #[k8s(tag = 1, atomic)] pub cluster_role_selectors: Option<Vec<LabelSelector>>,
}

/// Permissions that can be granted across the cluster, or in one namespace by a RoleBinding.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#clusterrole-v1-rbac-authorization-k8s-io).
#[resource(api = "rbac.authorization.k8s.io/v1", plural = "clusterroles", handle = RbacV1, feature = "rbac", upstream = "rbac/v1.ClusterRole")]
pub struct ClusterRole {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// What it allows. Rules only add up, and none denies.
    #[k8s(tag = 2, atomic)] pub rules: Option<Vec<PolicyRule>>,
    /// Has a controller overwrite `rules` with those of other ClusterRoles.
    #[k8s(tag = 3)] pub aggregation_rule: Option<Box<AggregationRule>>,
}

/// Grants a ClusterRole in all namespaces, and on cluster-scoped resources.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#clusterrolebinding-v1-rbac-authorization-k8s-io).
#[resource(api = "rbac.authorization.k8s.io/v1", plural = "clusterrolebindings", handle = RbacV1, feature = "rbac", upstream = "rbac/v1.ClusterRoleBinding")]
pub struct ClusterRoleBinding {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// Who gets the permissions.
    #[k8s(tag = 2, atomic)] pub subjects: Option<Vec<Subject>>,
    /// The ClusterRole. It cannot change.
    #[k8s(tag = 3, required)] pub role_ref: Option<RoleRef>,
}

/// A list of [`ClusterRoleBinding`].
pub type ClusterRoleBindingList = List<ClusterRoleBinding>;

/// A list of [`ClusterRole`].
pub type ClusterRoleList = List<ClusterRole>;

/// Allows some verbs, either on resources or on other paths.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#policyrule-v1-rbac-authorization-k8s-io).
#[resource(upstream = "rbac/v1.PolicyRule")]
pub struct PolicyRule {
    /// Such as `get`, `list` and `watch`, or `*` for all.
    #[k8s(tag = 1, required, atomic)] pub verbs: Option<Vec<String>>,
    /// The resources' groups, with an empty string for the core group, or `*` for all.
    #[k8s(tag = 2, atomic)] pub api_groups: Option<Vec<String>>,
    /// Plurals, or subresources such as `pods/log`, or `*` for all.
    #[k8s(tag = 3, atomic)] pub resources: Option<Vec<String>>,
    /// Only objects with these names. Empty means any name.
    #[k8s(tag = 4, atomic)] pub resource_names: Option<Vec<String>>,
    /// Paths such as `/healthz`, which may end in `*`. They count only through a ClusterRoleBinding.
    #[k8s(tag = 5, rename = "nonResourceURLs", atomic)] pub non_resource_urls: Option<Vec<String>>,
}

/// Permissions within one namespace, which a RoleBinding grants.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#role-v1-rbac-authorization-k8s-io).
#[resource(api = "rbac.authorization.k8s.io/v1", plural = "roles", namespaced, handle = RbacV1, feature = "rbac", upstream = "rbac/v1.Role")]
pub struct Role {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// What it allows. Rules only add up, and none denies.
    #[k8s(tag = 2, atomic)] pub rules: Option<Vec<PolicyRule>>,
}

/// Grants a Role or a ClusterRole within its own namespace.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#rolebinding-v1-rbac-authorization-k8s-io).
#[resource(api = "rbac.authorization.k8s.io/v1", plural = "rolebindings", namespaced, handle = RbacV1, feature = "rbac", upstream = "rbac/v1.RoleBinding")]
pub struct RoleBinding {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// Who gets the permissions.
    #[k8s(tag = 2, atomic)] pub subjects: Option<Vec<Subject>>,
    /// What it grants: a ClusterRole, or a Role of its own namespace. It cannot change.
    #[k8s(tag = 3, required)] pub role_ref: Option<RoleRef>,
}

/// A list of [`RoleBinding`].
pub type RoleBindingList = List<RoleBinding>;

/// A list of [`Role`].
pub type RoleList = List<Role>;

/// The role that a binding grants.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#roleref-v1-rbac-authorization-k8s-io).
#[resource(atomic, upstream = "rbac/v1.RoleRef")]
pub struct RoleRef {
    /// The role's API group. Defaults to `rbac.authorization.k8s.io`.
    #[k8s(tag = 1)] pub api_group: Option<String>,
    /// `Role` or `ClusterRole`.
    #[k8s(tag = 2, required)] pub kind: Option<String>,
    /// The role's name.
    #[k8s(tag = 3, required)] pub name: Option<String>,
}

/// Someone to whom a binding grants its role.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#subject-v1-rbac-authorization-k8s-io).
#[resource(atomic, upstream = "rbac/v1.Subject")]
pub struct Subject {
    /// `User`, `Group` or `ServiceAccount`.
    #[k8s(tag = 1, required)] pub kind: Option<String>,
    /// The group of that kind. Defaults to `rbac.authorization.k8s.io`, and stays empty for a ServiceAccount.
    #[k8s(tag = 2, omit_zero)] pub api_group: Option<String>,
    /// The name of the user, group or account.
    #[k8s(tag = 3, required)] pub name: Option<String>,
    /// A ServiceAccount's namespace. Users and groups have none.
    #[k8s(tag = 4, omit_zero)] pub namespace: Option<String>,
}

#[cfg(all(feature = "client", feature = "rbac"))]
#[operation]
impl RbacV1 {
    /// Lists the resources of this group version, with their verbs.
    #[operation(GET, "/apis/rbac.authorization.k8s.io/v1/", id = "getRbacAuthorizationV1APIResources", upstream)]
    pub fn get_api_resources(&self) -> APIResourceList;
}
