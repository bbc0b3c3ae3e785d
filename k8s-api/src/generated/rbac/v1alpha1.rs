// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{List, resource};
use crate::meta::v1::{LabelSelector, ObjectMeta};

/// Builds a ClusterRole from others.
#[resource(upstream = "rbac/v1alpha1.AggregationRule")]
pub struct AggregationRule {
    /// It gets the rules of each ClusterRole that any of these picks.
    #[k8s(tag = 1, atomic)] pub cluster_role_selectors: Option<Vec<LabelSelector>>,
}

/// Permissions that can be granted across the cluster, or in one namespace by a RoleBinding.
#[resource(api = "rbac.authorization.k8s.io/v1alpha1", plural = "clusterroles", upstream = "rbac/v1alpha1.ClusterRole")]
pub struct ClusterRole {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// What it allows. Rules only add up, and none denies.
    #[k8s(tag = 2, atomic)] pub rules: Option<Vec<PolicyRule>>,
    /// Has a controller overwrite `rules` with those of other ClusterRoles.
    #[k8s(tag = 3)] pub aggregation_rule: Option<Box<AggregationRule>>,
}

/// Grants a ClusterRole in all namespaces, and on cluster-scoped resources.
#[resource(api = "rbac.authorization.k8s.io/v1alpha1", plural = "clusterrolebindings", upstream = "rbac/v1alpha1.ClusterRoleBinding")]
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
#[resource(upstream = "rbac/v1alpha1.PolicyRule")]
pub struct PolicyRule {
    /// Such as `get`, `list` and `watch`, or `*` for all.
    #[k8s(tag = 1, required, atomic)] pub verbs: Option<Vec<String>>,
    /// The resources' groups, with an empty string for the core group, or `*` for all.
    #[k8s(tag = 3, atomic)] pub api_groups: Option<Vec<String>>,
    /// Plurals, or subresources such as `pods/log`, or `*` for all.
    #[k8s(tag = 4, atomic)] pub resources: Option<Vec<String>>,
    /// Only objects with these names. Empty means any name.
    #[k8s(tag = 5, atomic)] pub resource_names: Option<Vec<String>>,
    /// Paths such as `/healthz`, which may end in `*`. They count only through a ClusterRoleBinding.
    #[k8s(tag = 6, rename = "nonResourceURLs", atomic)] pub non_resource_urls: Option<Vec<String>>,
}

/// Permissions within one namespace, which a RoleBinding grants.
#[resource(api = "rbac.authorization.k8s.io/v1alpha1", plural = "roles", namespaced, upstream = "rbac/v1alpha1.Role")]
pub struct Role {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// What it allows. Rules only add up, and none denies.
    #[k8s(tag = 2, atomic)] pub rules: Option<Vec<PolicyRule>>,
}

/// Grants a Role or a ClusterRole within its own namespace.
#[resource(api = "rbac.authorization.k8s.io/v1alpha1", plural = "rolebindings", namespaced, upstream = "rbac/v1alpha1.RoleBinding")]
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
#[resource(upstream = "rbac/v1alpha1.RoleRef")]
pub struct RoleRef {
    /// The role's API group.
    #[k8s(tag = 1)] pub api_group: Option<String>,
    /// `Role` or `ClusterRole`.
    #[k8s(tag = 2, required)] pub kind: Option<String>,
    /// The role's name.
    #[k8s(tag = 3, required)] pub name: Option<String>,
}

/// Someone to whom a binding grants its role.
#[resource(upstream = "rbac/v1alpha1.Subject")]
pub struct Subject {
    /// `User`, `Group` or `ServiceAccount`.
    #[k8s(tag = 1, required)] pub kind: Option<String>,
    #[k8s(tag = 2, omit_zero)] pub api_version: Option<String>,
    /// The name of the user, group or account.
    #[k8s(tag = 3, required)] pub name: Option<String>,
    /// A ServiceAccount's namespace. Users and groups have none.
    #[k8s(tag = 4, omit_zero)] pub namespace: Option<String>,
}
