// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{List, resource};
use crate::meta::v1::{LabelSelector, ObjectMeta};

#[cfg(all(feature = "client", feature = "rbac"))]
use crate::operation;
#[cfg(all(feature = "client", feature = "rbac"))]
use crate::meta::v1::APIResourceList;

#[cfg(all(feature = "client", feature = "rbac"))]
crate::handle!(RbacV1, "rbac.authorization.k8s.io/v1");

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#aggregationrule-v1-rbac-authorization-k8s-io).
#[resource(upstream = "rbac/v1.AggregationRule")]
pub struct AggregationRule {
    #[k8s(tag = 1, atomic)] pub cluster_role_selectors: Option<Vec<LabelSelector>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#clusterrole-v1-rbac-authorization-k8s-io).
#[resource(api = "rbac.authorization.k8s.io/v1", plural = "clusterroles", handle = RbacV1, feature = "rbac", upstream = "rbac/v1.ClusterRole")]
pub struct ClusterRole {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, atomic)] pub rules: Option<Vec<PolicyRule>>,
    #[k8s(tag = 3)] pub aggregation_rule: Option<Box<AggregationRule>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#clusterrolebinding-v1-rbac-authorization-k8s-io).
#[resource(api = "rbac.authorization.k8s.io/v1", plural = "clusterrolebindings", handle = RbacV1, feature = "rbac", upstream = "rbac/v1.ClusterRoleBinding")]
pub struct ClusterRoleBinding {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, atomic)] pub subjects: Option<Vec<Subject>>,
    #[k8s(tag = 3, required)] pub role_ref: Option<RoleRef>,
}

/// A list of [`ClusterRoleBinding`].
pub type ClusterRoleBindingList = List<ClusterRoleBinding>;

/// A list of [`ClusterRole`].
pub type ClusterRoleList = List<ClusterRole>;

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#policyrule-v1-rbac-authorization-k8s-io).
#[resource(upstream = "rbac/v1.PolicyRule")]
pub struct PolicyRule {
    #[k8s(tag = 1, required, atomic)] pub verbs: Option<Vec<String>>,
    #[k8s(tag = 2, atomic)] pub api_groups: Option<Vec<String>>,
    #[k8s(tag = 3, atomic)] pub resources: Option<Vec<String>>,
    #[k8s(tag = 4, atomic)] pub resource_names: Option<Vec<String>>,
    #[k8s(tag = 5, rename = "nonResourceURLs", atomic)] pub non_resource_urls: Option<Vec<String>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#role-v1-rbac-authorization-k8s-io).
#[resource(api = "rbac.authorization.k8s.io/v1", plural = "roles", namespaced, handle = RbacV1, feature = "rbac", upstream = "rbac/v1.Role")]
pub struct Role {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, atomic)] pub rules: Option<Vec<PolicyRule>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#rolebinding-v1-rbac-authorization-k8s-io).
#[resource(api = "rbac.authorization.k8s.io/v1", plural = "rolebindings", namespaced, handle = RbacV1, feature = "rbac", upstream = "rbac/v1.RoleBinding")]
pub struct RoleBinding {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, atomic)] pub subjects: Option<Vec<Subject>>,
    #[k8s(tag = 3, required)] pub role_ref: Option<RoleRef>,
}

/// A list of [`RoleBinding`].
pub type RoleBindingList = List<RoleBinding>;

/// A list of [`Role`].
pub type RoleList = List<Role>;

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#roleref-v1-rbac-authorization-k8s-io).
#[resource(atomic, upstream = "rbac/v1.RoleRef")]
pub struct RoleRef {
    #[k8s(tag = 1)] pub api_group: Option<String>,
    #[k8s(tag = 2, required)] pub kind: Option<String>,
    #[k8s(tag = 3, required)] pub name: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#subject-v1-rbac-authorization-k8s-io).
#[resource(atomic, upstream = "rbac/v1.Subject")]
pub struct Subject {
    #[k8s(tag = 1, required)] pub kind: Option<String>,
    #[k8s(tag = 2, omit_zero)] pub api_group: Option<String>,
    #[k8s(tag = 3, required)] pub name: Option<String>,
    #[k8s(tag = 4, omit_zero)] pub namespace: Option<String>,
}

#[cfg(all(feature = "client", feature = "rbac"))]
#[operation]
impl RbacV1 {
    #[operation(GET, "/apis/rbac.authorization.k8s.io/v1/", id = "getRbacAuthorizationV1APIResources", upstream)]
    pub fn get_api_resources(&self) -> APIResourceList;
}
