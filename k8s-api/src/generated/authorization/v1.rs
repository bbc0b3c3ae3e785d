// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{Map, resource};
use crate::meta::v1::{FieldSelectorRequirement, LabelSelectorRequirement, ObjectMeta};

#[cfg(all(feature = "client", feature = "authorization"))]
use crate::operation;
#[cfg(all(feature = "client", feature = "authorization"))]
use crate::meta::v1::APIResourceList;

#[cfg(all(feature = "client", feature = "authorization"))]
crate::handle!(AuthorizationV1, "authorization.k8s.io/v1");

/// The field selector of a request that is to be authorized. Set only one of the two forms.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#fieldselectorattributes-v1-authorization-k8s-io).
#[resource(upstream = "authorization/v1.FieldSelectorAttributes")]
pub struct FieldSelectorAttributes {
    /// The selector as it stands in a URL, for kube-apiserver to parse. Webhooks should not read it.
    #[k8s(tag = 1, omit_zero)] pub raw_selector: Option<String>,
    /// The parsed selector, whose terms must all hold.
    #[k8s(tag = 2, atomic)] pub requirements: Option<Vec<FieldSelectorRequirement>>,
}

/// The label selector of a request that is to be authorized. Set only one of the two forms.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#labelselectorattributes-v1-authorization-k8s-io).
#[resource(upstream = "authorization/v1.LabelSelectorAttributes")]
pub struct LabelSelectorAttributes {
    /// The selector as it stands in a URL, for kube-apiserver to parse. Webhooks should not read it.
    #[k8s(tag = 1, omit_zero)] pub raw_selector: Option<String>,
    /// The parsed selector, whose terms must all hold.
    #[k8s(tag = 2, atomic)] pub requirements: Option<Vec<LabelSelectorRequirement>>,
}

/// A SubjectAccessReview within one namespace, so that a Role can allow asking.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#localsubjectaccessreview-v1-authorization-k8s-io).
#[resource(api = "authorization.k8s.io/v1", plural = "localsubjectaccessreviews", namespaced, verbs(create), handle = AuthorizationV1, feature = "authorization", upstream = "authorization/v1.LocalSubjectAccessReview")]
pub struct LocalSubjectAccessReview {
    /// Only its namespace may be set, and the action must be in that one.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// The question.
    #[k8s(tag = 2, required)] pub spec: Option<SubjectAccessReviewSpec>,
    /// The server's answer.
    #[k8s(tag = 3)] pub status: Option<SubjectAccessReviewStatus>,
}

/// A request for a path that is no resource, such as `/healthz`.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#nonresourceattributes-v1-authorization-k8s-io).
#[resource(upstream = "authorization/v1.NonResourceAttributes")]
pub struct NonResourceAttributes {
    /// The URL's path.
    #[k8s(tag = 1, omit_zero)] pub path: Option<String>,
    /// The HTTP method, in lower case.
    #[k8s(tag = 2, omit_zero)] pub verb: Option<String>,
}

/// What a user may do with paths that are no resource.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#nonresourcerule-v1-authorization-k8s-io).
#[resource(upstream = "authorization/v1.NonResourceRule")]
pub struct NonResourceRule {
    /// HTTP methods in lower case, or `*` for all.
    #[k8s(tag = 1, required, atomic)] pub verbs: Option<Vec<String>>,
    /// The paths. The last step of each may be `*`.
    #[k8s(tag = 2, rename = "nonResourceURLs", atomic)] pub non_resource_urls: Option<Vec<String>>,
}

/// A request for a resource, to be authorized.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#resourceattributes-v1-authorization-k8s-io).
#[resource(upstream = "authorization/v1.ResourceAttributes")]
pub struct ResourceAttributes {
    /// Where it acts. Empty means all namespaces, or a cluster-scoped resource.
    #[k8s(tag = 1, omit_zero)] pub namespace: Option<String>,
    /// Such as `get`, `list` or `create`, or `*` for all.
    #[k8s(tag = 2, omit_zero)] pub verb: Option<String>,
    /// The API group: empty for the core group, or `*` for all.
    #[k8s(tag = 3, omit_zero)] pub group: Option<String>,
    /// The API version, or `*` for all.
    #[k8s(tag = 4, omit_zero)] pub version: Option<String>,
    /// The plural, such as `pods`, or `*` for all.
    #[k8s(tag = 5, omit_zero)] pub resource: Option<String>,
    /// Such as `log`. Empty means the resource itself.
    #[k8s(tag = 6, omit_zero)] pub subresource: Option<String>,
    /// The object's name. Empty means all objects.
    #[k8s(tag = 7, omit_zero)] pub name: Option<String>,
    /// The request's field selector, which an authorizer may take into account.
    #[k8s(tag = 8)] pub field_selector: Option<Box<FieldSelectorAttributes>>,
    /// The request's label selector, which an authorizer may take into account.
    #[k8s(tag = 9)] pub label_selector: Option<Box<LabelSelectorAttributes>>,
}

/// What a user may do with some resources.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#resourcerule-v1-authorization-k8s-io).
#[resource(upstream = "authorization/v1.ResourceRule")]
pub struct ResourceRule {
    /// Such as `get` and `list`, or `*` for all.
    #[k8s(tag = 1, required, atomic)] pub verbs: Option<Vec<String>>,
    /// The resources' groups, or `*` for all.
    #[k8s(tag = 2, atomic)] pub api_groups: Option<Vec<String>>,
    /// Plurals, or subresources such as `pods/log`, or `*` for all.
    #[k8s(tag = 3, atomic)] pub resources: Option<Vec<String>>,
    /// Only objects with these names. Empty means any name.
    #[k8s(tag = 4, atomic)] pub resource_names: Option<Vec<String>>,
}

/// Asks whether you may do something. Create one and read its status; nothing is stored.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#selfsubjectaccessreview-v1-authorization-k8s-io).
#[resource(api = "authorization.k8s.io/v1", plural = "selfsubjectaccessreviews", verbs(create), handle = AuthorizationV1, feature = "authorization", upstream = "authorization/v1.SelfSubjectAccessReview")]
pub struct SelfSubjectAccessReview {
    /// Leave it empty, since nothing is stored.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// The question.
    #[k8s(tag = 2, required)] pub spec: Option<SelfSubjectAccessReviewSpec>,
    /// The server's answer.
    #[k8s(tag = 3)] pub status: Option<SubjectAccessReviewStatus>,
}

/// The action to ask about. Set exactly one field.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#selfsubjectaccessreviewspec-v1-authorization-k8s-io).
#[resource(upstream = "authorization/v1.SelfSubjectAccessReviewSpec")]
pub struct SelfSubjectAccessReviewSpec {
    /// An action on a resource.
    #[k8s(tag = 1)] pub resource_attributes: Option<Box<ResourceAttributes>>,
    /// An action on some other path.
    #[k8s(tag = 2)] pub non_resource_attributes: Option<Box<NonResourceAttributes>>,
}

/// Asks what you may do in a namespace. The answer can be incomplete, so use it for display and not to enforce anything.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#selfsubjectrulesreview-v1-authorization-k8s-io).
#[resource(api = "authorization.k8s.io/v1", plural = "selfsubjectrulesreviews", verbs(create), handle = AuthorizationV1, feature = "authorization", upstream = "authorization/v1.SelfSubjectRulesReview")]
pub struct SelfSubjectRulesReview {
    /// Leave it empty, since nothing is stored.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// The question.
    #[k8s(tag = 2, required)] pub spec: Option<SelfSubjectRulesReviewSpec>,
    /// The server's answer.
    #[k8s(tag = 3)] pub status: Option<SubjectRulesReviewStatus>,
}

/// Where to list your permissions.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#selfsubjectrulesreviewspec-v1-authorization-k8s-io).
#[resource(upstream = "authorization/v1.SelfSubjectRulesReviewSpec")]
pub struct SelfSubjectRulesReviewSpec {
    /// The namespace. It must be set.
    #[k8s(tag = 1, omit_zero)] pub namespace: Option<String>,
}

/// Asks whether some user may do something. Create one and read its status; nothing is stored.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#subjectaccessreview-v1-authorization-k8s-io).
#[resource(api = "authorization.k8s.io/v1", plural = "subjectaccessreviews", verbs(create), handle = AuthorizationV1, feature = "authorization", upstream = "authorization/v1.SubjectAccessReview")]
pub struct SubjectAccessReview {
    /// Leave it empty, since nothing is stored.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// The question.
    #[k8s(tag = 2, required)] pub spec: Option<SubjectAccessReviewSpec>,
    /// The server's answer.
    #[k8s(tag = 3)] pub status: Option<SubjectAccessReviewStatus>,
}

/// The user and the action to ask about. Set exactly one of the two kinds of attributes.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#subjectaccessreviewspec-v1-authorization-k8s-io).
#[resource(upstream = "authorization/v1.SubjectAccessReviewSpec")]
pub struct SubjectAccessReviewSpec {
    /// An action on a resource.
    #[k8s(tag = 1)] pub resource_attributes: Option<Box<ResourceAttributes>>,
    /// An action on some other path.
    #[k8s(tag = 2)] pub non_resource_attributes: Option<Box<NonResourceAttributes>>,
    /// The user's name. Their groups are not looked up.
    #[k8s(tag = 3, omit_zero)] pub user: Option<String>,
    /// The groups to assume that the user is in.
    #[k8s(tag = 4, atomic)] pub groups: Option<Vec<String>>,
    /// The user's further facts, as authentication gave them.
    #[k8s(tag = 5)] pub extra: Option<Map<Vec<String>>>,
    /// The user's uid.
    #[k8s(tag = 6, omit_zero)] pub uid: Option<String>,
}

/// The answer to an access review.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#subjectaccessreviewstatus-v1-authorization-k8s-io).
#[resource(upstream = "authorization/v1.SubjectAccessReviewStatus")]
pub struct SubjectAccessReviewStatus {
    /// Whether the action is permitted.
    #[k8s(tag = 1, required)] pub allowed: Option<bool>,
    /// An explicit refusal, as opposed to no rule that allows the action. Test `allowed` to get the verdict.
    #[k8s(tag = 4, omit_zero)] pub denied: Option<bool>,
    /// The authorizer's explanation, if it gave one.
    #[k8s(tag = 2, omit_zero)] pub reason: Option<String>,
    /// A fault during the check, such as a binding to a missing role. The answer may still hold.
    #[k8s(tag = 3, omit_zero)] pub evaluation_error: Option<String>,
}

/// What a user may do in a namespace.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#subjectrulesreviewstatus-v1-authorization-k8s-io).
#[resource(upstream = "authorization/v1.SubjectRulesReviewStatus")]
pub struct SubjectRulesReviewStatus {
    /// Permissions on resources, in no order and perhaps with repeats.
    #[k8s(tag = 1, required, atomic)] pub resource_rules: Option<Vec<ResourceRule>>,
    /// Permissions on other paths, in no order and perhaps with repeats.
    #[k8s(tag = 2, required, atomic)] pub non_resource_rules: Option<Vec<NonResourceRule>>,
    /// Whether some are missing, as when an authorizer cannot list its rules.
    #[k8s(tag = 3, required)] pub incomplete: Option<bool>,
    /// What went wrong while the rules were gathered.
    #[k8s(tag = 4, omit_zero)] pub evaluation_error: Option<String>,
}

#[cfg(all(feature = "client", feature = "authorization"))]
#[operation]
impl AuthorizationV1 {
    /// Lists the resources of this group version, with their verbs.
    #[operation(GET, "/apis/authorization.k8s.io/v1/", id = "getAuthorizationV1APIResources", upstream)]
    pub fn get_api_resources(&self) -> APIResourceList;
}
