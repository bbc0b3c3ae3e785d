// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{Map, Time, resource};
use crate::meta::v1::ObjectMeta;

#[cfg(all(feature = "client", feature = "authentication"))]
use crate::operation;
#[cfg(all(feature = "client", feature = "authentication"))]
use crate::meta::v1::APIResourceList;

#[cfg(all(feature = "client", feature = "authentication"))]
crate::handle!(AuthenticationV1, "authentication.k8s.io/v1");

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#boundobjectreference-v1-authentication-k8s-io).
#[resource(upstream = "authentication/v1.BoundObjectReference")]
pub struct BoundObjectReference {
    #[k8s(tag = 1, omit_zero)] pub kind: Option<String>,
    #[k8s(tag = 2, omit_zero)] pub api_version: Option<String>,
    #[k8s(tag = 3, omit_zero)] pub name: Option<String>,
    #[k8s(tag = 4, omit_zero)] pub uid: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#selfsubjectreview-v1-authentication-k8s-io).
#[resource(api = "authentication.k8s.io/v1", plural = "selfsubjectreviews", verbs(create), handle = AuthenticationV1, feature = "authentication", upstream = "authentication/v1.SelfSubjectReview")]
pub struct SelfSubjectReview {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2)] pub status: Option<SelfSubjectReviewStatus>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#selfsubjectreviewstatus-v1-authentication-k8s-io).
#[resource(upstream = "authentication/v1.SelfSubjectReviewStatus")]
pub struct SelfSubjectReviewStatus {
    #[k8s(tag = 1)] pub user_info: Option<UserInfo>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#tokenrequest-v1-authentication-k8s-io).
#[resource(api = "authentication.k8s.io/v1", upstream = "authentication/v1.TokenRequest")]
pub struct TokenRequest {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2)] pub spec: Option<TokenRequestSpec>,
    #[k8s(tag = 3)] pub status: Option<TokenRequestStatus>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#tokenrequestspec-v1-authentication-k8s-io).
#[resource(upstream = "authentication/v1.TokenRequestSpec")]
pub struct TokenRequestSpec {
    #[k8s(tag = 1, atomic)] pub audiences: Option<Vec<String>>,
    #[k8s(tag = 4)] pub expiration_seconds: Option<i64>,
    #[k8s(tag = 3)] pub bound_object_ref: Option<Box<BoundObjectReference>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#tokenrequeststatus-v1-authentication-k8s-io).
#[resource(upstream = "authentication/v1.TokenRequestStatus")]
pub struct TokenRequestStatus {
    #[k8s(tag = 1, secret)] pub token: Option<String>,
    #[k8s(tag = 2, omit_zero)] pub expiration_timestamp: Option<Time>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#tokenreview-v1-authentication-k8s-io).
#[resource(api = "authentication.k8s.io/v1", plural = "tokenreviews", verbs(create), handle = AuthenticationV1, feature = "authentication", upstream = "authentication/v1.TokenReview")]
pub struct TokenReview {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, required)] pub spec: Option<TokenReviewSpec>,
    #[k8s(tag = 3)] pub status: Option<TokenReviewStatus>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#tokenreviewspec-v1-authentication-k8s-io).
#[resource(upstream = "authentication/v1.TokenReviewSpec")]
pub struct TokenReviewSpec {
    #[k8s(tag = 1, omit_zero, secret, required)] pub token: Option<String>,
    #[k8s(tag = 2, atomic)] pub audiences: Option<Vec<String>>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#tokenreviewstatus-v1-authentication-k8s-io).
#[resource(upstream = "authentication/v1.TokenReviewStatus")]
pub struct TokenReviewStatus {
    #[k8s(tag = 1, omit_zero)] pub authenticated: Option<bool>,
    #[k8s(tag = 2)] pub user: Option<UserInfo>,
    #[k8s(tag = 4, atomic)] pub audiences: Option<Vec<String>>,
    #[k8s(tag = 3, omit_zero)] pub error: Option<String>,
}

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#userinfo-v1-authentication-k8s-io).
#[resource(upstream = "authentication/v1.UserInfo")]
pub struct UserInfo {
    #[k8s(tag = 1, omit_zero)] pub username: Option<String>,
    #[k8s(tag = 2, omit_zero)] pub uid: Option<String>,
    #[k8s(tag = 3, atomic)] pub groups: Option<Vec<String>>,
    #[k8s(tag = 4)] pub extra: Option<Map<Vec<String>>>,
}

#[cfg(all(feature = "client", feature = "authentication"))]
#[operation]
impl AuthenticationV1 {
    #[operation(GET, "/apis/authentication.k8s.io/v1/", id = "getAuthenticationV1APIResources", upstream)]
    pub fn get_api_resources(&self) -> APIResourceList;
}
