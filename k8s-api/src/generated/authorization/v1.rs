// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{Map, resource};
use crate::meta::v1::{FieldSelectorRequirement, LabelSelectorRequirement, ObjectMeta};

#[cfg(all(feature = "client", feature = "authorization"))]
use crate::operation;
#[cfg(all(feature = "client", feature = "authorization"))]
use crate::meta::v1::APIResourceList;

#[cfg(all(feature = "client", feature = "authorization"))]
crate::handle!(AuthorizationV1, "authorization.k8s.io/v1");

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#fieldselectorattributes-v1-authorization-k8s-io).
#[resource(upstream = "authorization/v1.FieldSelectorAttributes")]
pub struct FieldSelectorAttributes {
    #[k8s(tag = 1, omit_zero)] pub raw_selector: Option<String>,
    #[k8s(tag = 2, atomic)] pub requirements: Option<Vec<FieldSelectorRequirement>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#labelselectorattributes-v1-authorization-k8s-io).
#[resource(upstream = "authorization/v1.LabelSelectorAttributes")]
pub struct LabelSelectorAttributes {
    #[k8s(tag = 1, omit_zero)] pub raw_selector: Option<String>,
    #[k8s(tag = 2, atomic)] pub requirements: Option<Vec<LabelSelectorRequirement>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#localsubjectaccessreview-v1-authorization-k8s-io).
#[resource(api = "authorization.k8s.io/v1", plural = "localsubjectaccessreviews", namespaced, verbs(create), handle = AuthorizationV1, feature = "authorization", upstream = "authorization/v1.LocalSubjectAccessReview")]
pub struct LocalSubjectAccessReview {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, required)] pub spec: Option<SubjectAccessReviewSpec>,
    #[k8s(tag = 3)] pub status: Option<SubjectAccessReviewStatus>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#nonresourceattributes-v1-authorization-k8s-io).
#[resource(upstream = "authorization/v1.NonResourceAttributes")]
pub struct NonResourceAttributes {
    #[k8s(tag = 1, omit_zero)] pub path: Option<String>,
    #[k8s(tag = 2, omit_zero)] pub verb: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#nonresourcerule-v1-authorization-k8s-io).
#[resource(upstream = "authorization/v1.NonResourceRule")]
pub struct NonResourceRule {
    #[k8s(tag = 1, required, atomic)] pub verbs: Option<Vec<String>>,
    #[k8s(tag = 2, rename = "nonResourceURLs", atomic)] pub non_resource_urls: Option<Vec<String>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#resourceattributes-v1-authorization-k8s-io).
#[resource(upstream = "authorization/v1.ResourceAttributes")]
pub struct ResourceAttributes {
    #[k8s(tag = 1, omit_zero)] pub namespace: Option<String>,
    #[k8s(tag = 2, omit_zero)] pub verb: Option<String>,
    #[k8s(tag = 3, omit_zero)] pub group: Option<String>,
    #[k8s(tag = 4, omit_zero)] pub version: Option<String>,
    #[k8s(tag = 5, omit_zero)] pub resource: Option<String>,
    #[k8s(tag = 6, omit_zero)] pub subresource: Option<String>,
    #[k8s(tag = 7, omit_zero)] pub name: Option<String>,
    #[k8s(tag = 8)] pub field_selector: Option<Box<FieldSelectorAttributes>>,
    #[k8s(tag = 9)] pub label_selector: Option<Box<LabelSelectorAttributes>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#resourcerule-v1-authorization-k8s-io).
#[resource(upstream = "authorization/v1.ResourceRule")]
pub struct ResourceRule {
    #[k8s(tag = 1, required, atomic)] pub verbs: Option<Vec<String>>,
    #[k8s(tag = 2, atomic)] pub api_groups: Option<Vec<String>>,
    #[k8s(tag = 3, atomic)] pub resources: Option<Vec<String>>,
    #[k8s(tag = 4, atomic)] pub resource_names: Option<Vec<String>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#selfsubjectaccessreview-v1-authorization-k8s-io).
#[resource(api = "authorization.k8s.io/v1", plural = "selfsubjectaccessreviews", verbs(create), handle = AuthorizationV1, feature = "authorization", upstream = "authorization/v1.SelfSubjectAccessReview")]
pub struct SelfSubjectAccessReview {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, required)] pub spec: Option<SelfSubjectAccessReviewSpec>,
    #[k8s(tag = 3)] pub status: Option<SubjectAccessReviewStatus>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#selfsubjectaccessreviewspec-v1-authorization-k8s-io).
#[resource(upstream = "authorization/v1.SelfSubjectAccessReviewSpec")]
pub struct SelfSubjectAccessReviewSpec {
    #[k8s(tag = 1)] pub resource_attributes: Option<Box<ResourceAttributes>>,
    #[k8s(tag = 2)] pub non_resource_attributes: Option<Box<NonResourceAttributes>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#selfsubjectrulesreview-v1-authorization-k8s-io).
#[resource(api = "authorization.k8s.io/v1", plural = "selfsubjectrulesreviews", verbs(create), handle = AuthorizationV1, feature = "authorization", upstream = "authorization/v1.SelfSubjectRulesReview")]
pub struct SelfSubjectRulesReview {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, required)] pub spec: Option<SelfSubjectRulesReviewSpec>,
    #[k8s(tag = 3)] pub status: Option<SubjectRulesReviewStatus>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#selfsubjectrulesreviewspec-v1-authorization-k8s-io).
#[resource(upstream = "authorization/v1.SelfSubjectRulesReviewSpec")]
pub struct SelfSubjectRulesReviewSpec {
    #[k8s(tag = 1, omit_zero)] pub namespace: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#subjectaccessreview-v1-authorization-k8s-io).
#[resource(api = "authorization.k8s.io/v1", plural = "subjectaccessreviews", verbs(create), handle = AuthorizationV1, feature = "authorization", upstream = "authorization/v1.SubjectAccessReview")]
pub struct SubjectAccessReview {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, required)] pub spec: Option<SubjectAccessReviewSpec>,
    #[k8s(tag = 3)] pub status: Option<SubjectAccessReviewStatus>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#subjectaccessreviewspec-v1-authorization-k8s-io).
#[resource(upstream = "authorization/v1.SubjectAccessReviewSpec")]
pub struct SubjectAccessReviewSpec {
    #[k8s(tag = 1)] pub resource_attributes: Option<Box<ResourceAttributes>>,
    #[k8s(tag = 2)] pub non_resource_attributes: Option<Box<NonResourceAttributes>>,
    #[k8s(tag = 3, omit_zero)] pub user: Option<String>,
    #[k8s(tag = 4, atomic)] pub groups: Option<Vec<String>>,
    #[k8s(tag = 5)] pub extra: Option<Map<Vec<String>>>,
    #[k8s(tag = 6, omit_zero)] pub uid: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#subjectaccessreviewstatus-v1-authorization-k8s-io).
#[resource(upstream = "authorization/v1.SubjectAccessReviewStatus")]
pub struct SubjectAccessReviewStatus {
    #[k8s(tag = 1, required)] pub allowed: Option<bool>,
    #[k8s(tag = 4, omit_zero)] pub denied: Option<bool>,
    #[k8s(tag = 2, omit_zero)] pub reason: Option<String>,
    #[k8s(tag = 3, omit_zero)] pub evaluation_error: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#subjectrulesreviewstatus-v1-authorization-k8s-io).
#[resource(upstream = "authorization/v1.SubjectRulesReviewStatus")]
pub struct SubjectRulesReviewStatus {
    #[k8s(tag = 1, required, atomic)] pub resource_rules: Option<Vec<ResourceRule>>,
    #[k8s(tag = 2, required, atomic)] pub non_resource_rules: Option<Vec<NonResourceRule>>,
    #[k8s(tag = 3, required)] pub incomplete: Option<bool>,
    #[k8s(tag = 4, omit_zero)] pub evaluation_error: Option<String>,
}

#[cfg(all(feature = "client", feature = "authorization"))]
#[operation]
impl AuthorizationV1 {
    #[operation(GET, "/apis/authorization.k8s.io/v1/", id = "getAuthorizationV1APIResources", upstream)]
    pub fn get_api_resources(&self) -> APIResourceList;
}
