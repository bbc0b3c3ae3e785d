// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{List, resource};
use crate::meta::v1::{LabelSelector, ObjectMeta};

/// A type of `rbac.authorization.k8s.io/v1alpha1`.
#[resource(upstream = "rbac/v1alpha1.AggregationRule")]
pub struct AggregationRule {
    #[k8s(tag = 1, atomic)] pub cluster_role_selectors: Option<Vec<LabelSelector>>,
}

/// A type of `rbac.authorization.k8s.io/v1alpha1`.
#[resource(api = "rbac.authorization.k8s.io/v1alpha1", plural = "clusterroles", upstream = "rbac/v1alpha1.ClusterRole")]
pub struct ClusterRole {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, atomic)] pub rules: Option<Vec<PolicyRule>>,
    #[k8s(tag = 3)] pub aggregation_rule: Option<Box<AggregationRule>>,
}

/// A type of `rbac.authorization.k8s.io/v1alpha1`.
#[resource(api = "rbac.authorization.k8s.io/v1alpha1", plural = "clusterrolebindings", upstream = "rbac/v1alpha1.ClusterRoleBinding")]
pub struct ClusterRoleBinding {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, atomic)] pub subjects: Option<Vec<Subject>>,
    #[k8s(tag = 3, required)] pub role_ref: Option<RoleRef>,
}

/// A list of [`ClusterRoleBinding`].
pub type ClusterRoleBindingList = List<ClusterRoleBinding>;

/// A list of [`ClusterRole`].
pub type ClusterRoleList = List<ClusterRole>;

/// A type of `rbac.authorization.k8s.io/v1alpha1`.
#[resource(upstream = "rbac/v1alpha1.PolicyRule")]
pub struct PolicyRule {
    #[k8s(tag = 1, required, atomic)] pub verbs: Option<Vec<String>>,
    #[k8s(tag = 3, atomic)] pub api_groups: Option<Vec<String>>,
    #[k8s(tag = 4, atomic)] pub resources: Option<Vec<String>>,
    #[k8s(tag = 5, atomic)] pub resource_names: Option<Vec<String>>,
    #[k8s(tag = 6, rename = "nonResourceURLs", atomic)] pub non_resource_urls: Option<Vec<String>>,
}

/// A type of `rbac.authorization.k8s.io/v1alpha1`.
#[resource(api = "rbac.authorization.k8s.io/v1alpha1", plural = "roles", namespaced, upstream = "rbac/v1alpha1.Role")]
pub struct Role {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, atomic)] pub rules: Option<Vec<PolicyRule>>,
}

/// A type of `rbac.authorization.k8s.io/v1alpha1`.
#[resource(api = "rbac.authorization.k8s.io/v1alpha1", plural = "rolebindings", namespaced, upstream = "rbac/v1alpha1.RoleBinding")]
pub struct RoleBinding {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, atomic)] pub subjects: Option<Vec<Subject>>,
    #[k8s(tag = 3, required)] pub role_ref: Option<RoleRef>,
}

/// A list of [`RoleBinding`].
pub type RoleBindingList = List<RoleBinding>;

/// A list of [`Role`].
pub type RoleList = List<Role>;

/// A type of `rbac.authorization.k8s.io/v1alpha1`.
#[resource(upstream = "rbac/v1alpha1.RoleRef")]
pub struct RoleRef {
    #[k8s(tag = 1)] pub api_group: Option<String>,
    #[k8s(tag = 2, required)] pub kind: Option<String>,
    #[k8s(tag = 3, required)] pub name: Option<String>,
}

/// A type of `rbac.authorization.k8s.io/v1alpha1`.
#[resource(upstream = "rbac/v1alpha1.Subject")]
pub struct Subject {
    #[k8s(tag = 1, required)] pub kind: Option<String>,
    #[k8s(tag = 2, omit_zero)] pub api_version: Option<String>,
    #[k8s(tag = 3, required)] pub name: Option<String>,
    #[k8s(tag = 4, omit_zero)] pub namespace: Option<String>,
}
