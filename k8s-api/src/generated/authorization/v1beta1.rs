// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{Map, resource};
use crate::authorization::v1::{FieldSelectorAttributes, LabelSelectorAttributes};
use crate::meta::v1::ObjectMeta;

/// A type of `authorization.k8s.io/v1beta1`.
#[resource(api = "authorization.k8s.io/v1beta1", plural = "localsubjectaccessreviews", namespaced, upstream = "authorization/v1beta1.LocalSubjectAccessReview")]
pub struct LocalSubjectAccessReview {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, required)] pub spec: Option<SubjectAccessReviewSpec>,
    #[k8s(tag = 3)] pub status: Option<SubjectAccessReviewStatus>,
}

/// A type of `authorization.k8s.io/v1beta1`.
#[resource(upstream = "authorization/v1beta1.NonResourceAttributes")]
pub struct NonResourceAttributes {
    #[k8s(tag = 1, omit_zero)] pub path: Option<String>,
    #[k8s(tag = 2, omit_zero)] pub verb: Option<String>,
}

/// A type of `authorization.k8s.io/v1beta1`.
#[resource(upstream = "authorization/v1beta1.NonResourceRule")]
pub struct NonResourceRule {
    #[k8s(tag = 1, required, atomic)] pub verbs: Option<Vec<String>>,
    #[k8s(tag = 2, rename = "nonResourceURLs", atomic)] pub non_resource_urls: Option<Vec<String>>,
}

/// A type of `authorization.k8s.io/v1beta1`.
#[resource(upstream = "authorization/v1beta1.ResourceAttributes")]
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

/// A type of `authorization.k8s.io/v1beta1`.
#[resource(upstream = "authorization/v1beta1.ResourceRule")]
pub struct ResourceRule {
    #[k8s(tag = 1, required, atomic)] pub verbs: Option<Vec<String>>,
    #[k8s(tag = 2, atomic)] pub api_groups: Option<Vec<String>>,
    #[k8s(tag = 3, atomic)] pub resources: Option<Vec<String>>,
    #[k8s(tag = 4, atomic)] pub resource_names: Option<Vec<String>>,
}

/// A type of `authorization.k8s.io/v1beta1`.
#[resource(api = "authorization.k8s.io/v1beta1", plural = "selfsubjectaccessreviews", upstream = "authorization/v1beta1.SelfSubjectAccessReview")]
pub struct SelfSubjectAccessReview {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, required)] pub spec: Option<SelfSubjectAccessReviewSpec>,
    #[k8s(tag = 3)] pub status: Option<SubjectAccessReviewStatus>,
}

/// A type of `authorization.k8s.io/v1beta1`.
#[resource(upstream = "authorization/v1beta1.SelfSubjectAccessReviewSpec")]
pub struct SelfSubjectAccessReviewSpec {
    #[k8s(tag = 1)] pub resource_attributes: Option<Box<ResourceAttributes>>,
    #[k8s(tag = 2)] pub non_resource_attributes: Option<Box<NonResourceAttributes>>,
}

/// A type of `authorization.k8s.io/v1beta1`.
#[resource(api = "authorization.k8s.io/v1beta1", plural = "selfsubjectrulesreviews", upstream = "authorization/v1beta1.SelfSubjectRulesReview")]
pub struct SelfSubjectRulesReview {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, required)] pub spec: Option<SelfSubjectRulesReviewSpec>,
    #[k8s(tag = 3)] pub status: Option<SubjectRulesReviewStatus>,
}

/// A type of `authorization.k8s.io/v1beta1`.
#[resource(upstream = "authorization/v1beta1.SelfSubjectRulesReviewSpec")]
pub struct SelfSubjectRulesReviewSpec {
    #[k8s(tag = 1, omit_zero)] pub namespace: Option<String>,
}

/// A type of `authorization.k8s.io/v1beta1`.
#[resource(api = "authorization.k8s.io/v1beta1", plural = "subjectaccessreviews", upstream = "authorization/v1beta1.SubjectAccessReview")]
pub struct SubjectAccessReview {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, required)] pub spec: Option<SubjectAccessReviewSpec>,
    #[k8s(tag = 3)] pub status: Option<SubjectAccessReviewStatus>,
}

/// A type of `authorization.k8s.io/v1beta1`.
#[resource(upstream = "authorization/v1beta1.SubjectAccessReviewSpec")]
pub struct SubjectAccessReviewSpec {
    #[k8s(tag = 1)] pub resource_attributes: Option<Box<ResourceAttributes>>,
    #[k8s(tag = 2)] pub non_resource_attributes: Option<Box<NonResourceAttributes>>,
    #[k8s(tag = 3, omit_zero)] pub user: Option<String>,
    #[k8s(tag = 4, atomic)] pub group: Option<Vec<String>>,
    #[k8s(tag = 5)] pub extra: Option<Map<Vec<String>>>,
    #[k8s(tag = 6, omit_zero)] pub uid: Option<String>,
}

/// A type of `authorization.k8s.io/v1beta1`.
#[resource(upstream = "authorization/v1beta1.SubjectAccessReviewStatus")]
pub struct SubjectAccessReviewStatus {
    #[k8s(tag = 1, required)] pub allowed: Option<bool>,
    #[k8s(tag = 4, omit_zero)] pub denied: Option<bool>,
    #[k8s(tag = 2, omit_zero)] pub reason: Option<String>,
    #[k8s(tag = 3, omit_zero)] pub evaluation_error: Option<String>,
}

/// A type of `authorization.k8s.io/v1beta1`.
#[resource(upstream = "authorization/v1beta1.SubjectRulesReviewStatus")]
pub struct SubjectRulesReviewStatus {
    #[k8s(tag = 1, required, atomic)] pub resource_rules: Option<Vec<ResourceRule>>,
    #[k8s(tag = 2, required, atomic)] pub non_resource_rules: Option<Vec<NonResourceRule>>,
    #[k8s(tag = 3, required)] pub incomplete: Option<bool>,
    #[k8s(tag = 4, omit_zero)] pub evaluation_error: Option<String>,
}
