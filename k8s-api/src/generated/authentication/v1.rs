// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{Map, Time, resource};
use crate::meta::v1::ObjectMeta;

#[cfg(all(feature = "client", feature = "authentication"))]
use crate::operation;
#[cfg(all(feature = "client", feature = "authentication"))]
use crate::meta::v1::APIResourceList;

#[cfg(all(feature = "client", feature = "authentication"))]
crate::handle!(AuthenticationV1, "authentication.k8s.io/v1");

/// The object without which a token is no longer valid.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#boundobjectreference-v1-authentication-k8s-io).
#[resource(upstream = "authentication/v1.BoundObjectReference")]
pub struct BoundObjectReference {
    /// `Pod`, `Secret` or `Node`.
    #[k8s(tag = 1, omit_zero)] pub kind: Option<String>,
    /// The object's API version, which is `v1`.
    #[k8s(tag = 2, omit_zero)] pub api_version: Option<String>,
    /// The object's name.
    #[k8s(tag = 3, omit_zero)] pub name: Option<String>,
    /// The object's uid. If given, it must be that of the object which has the name now.
    #[k8s(tag = 4, omit_zero)] pub uid: Option<String>,
}

/// Asks the server who it takes you to be. Create one and read its status; nothing is stored.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#selfsubjectreview-v1-authentication-k8s-io).
#[resource(api = "authentication.k8s.io/v1", plural = "selfsubjectreviews", verbs(create), handle = AuthenticationV1, feature = "authentication", upstream = "authentication/v1.SelfSubjectReview")]
pub struct SelfSubjectReview {
    /// Leave it empty, since nothing is stored.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// The server's answer.
    #[k8s(tag = 2)] pub status: Option<SelfSubjectReviewStatus>,
}

/// The answer to a SelfSubjectReview.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#selfsubjectreviewstatus-v1-authentication-k8s-io).
#[resource(upstream = "authentication/v1.SelfSubjectReviewStatus")]
pub struct SelfSubjectReviewStatus {
    /// The caller, after any impersonation.
    #[k8s(tag = 1)] pub user_info: Option<UserInfo>,
}

/// Asks for a token of a ServiceAccount, through its `token` subresource. Nothing is stored.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#tokenrequest-v1-authentication-k8s-io).
#[resource(api = "authentication.k8s.io/v1", upstream = "authentication/v1.TokenRequest")]
pub struct TokenRequest {
    /// The ServiceAccount's name and namespace, which you can leave out.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// What is asked for.
    #[k8s(tag = 2)] pub spec: Option<TokenRequestSpec>,
    /// The token, in the answer.
    #[k8s(tag = 3)] pub status: Option<TokenRequestStatus>,
}

/// The token that is wanted.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#tokenrequestspec-v1-authentication-k8s-io).
#[resource(upstream = "authentication/v1.TokenRequestSpec")]
pub struct TokenRequestSpec {
    /// Who should accept the token. Empty means the API server.
    #[k8s(tag = 1, atomic)] pub audiences: Option<Vec<String>>,
    /// How long it should last, at least 600. The server may choose otherwise, so read `expiration_timestamp`.
    #[k8s(tag = 4)] pub expiration_seconds: Option<i64>,
    /// Ties the token to an object. The API server refuses it once that is gone.
    #[k8s(tag = 3)] pub bound_object_ref: Option<Box<BoundObjectReference>>,
}

/// The token that was issued.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#tokenrequeststatus-v1-authentication-k8s-io).
#[resource(upstream = "authentication/v1.TokenRequestStatus")]
pub struct TokenRequestStatus {
    /// The bearer token.
    #[k8s(tag = 1, secret)] pub token: Option<String>,
    /// When it stops working.
    #[k8s(tag = 2, omit_zero)] pub expiration_timestamp: Option<Time>,
}

/// Asks the server whose a bearer token is. Create one and read its status; nothing is stored.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#tokenreview-v1-authentication-k8s-io).
#[resource(api = "authentication.k8s.io/v1", plural = "tokenreviews", verbs(create), handle = AuthenticationV1, feature = "authentication", upstream = "authentication/v1.TokenReview")]
pub struct TokenReview {
    /// Leave it empty, since nothing is stored.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// The question.
    #[k8s(tag = 2, required)] pub spec: Option<TokenReviewSpec>,
    /// The server's answer.
    #[k8s(tag = 3)] pub status: Option<TokenReviewStatus>,
}

/// The token to check.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#tokenreviewspec-v1-authentication-k8s-io).
#[resource(upstream = "authentication/v1.TokenReviewSpec")]
pub struct TokenReviewSpec {
    /// The bearer token.
    #[k8s(tag = 1, omit_zero, secret, required)] pub token: Option<String>,
    /// The token must be meant for one of these. Empty means the API server.
    #[k8s(tag = 2, atomic)] pub audiences: Option<Vec<String>>,
}

/// The answer to a TokenReview.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#tokenreviewstatus-v1-authentication-k8s-io).
#[resource(upstream = "authentication/v1.TokenReviewStatus")]
pub struct TokenReviewStatus {
    /// Whether the token is valid.
    #[k8s(tag = 1, omit_zero)] pub authenticated: Option<bool>,
    /// Whose it is.
    #[k8s(tag = 2)] pub user: Option<UserInfo>,
    /// Those of the spec's audiences that the token is meant for. If you gave any, check that one is here.
    #[k8s(tag = 4, atomic)] pub audiences: Option<Vec<String>>,
    /// Why the token could not be verified.
    #[k8s(tag = 3, omit_zero)] pub error: Option<String>,
}

/// A user, as authentication found them.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#userinfo-v1-authentication-k8s-io).
#[resource(upstream = "authentication/v1.UserInfo")]
pub struct UserInfo {
    /// Such as `system:serviceaccount:default:builder`.
    #[k8s(tag = 1, omit_zero)] pub username: Option<String>,
    /// Tells this user from an earlier one with the same name.
    #[k8s(tag = 2, omit_zero)] pub uid: Option<String>,
    /// The user's groups.
    #[k8s(tag = 3, atomic)] pub groups: Option<Vec<String>>,
    /// Further facts from the authenticator, such as the pod that a token is bound to.
    #[k8s(tag = 4)] pub extra: Option<Map<Vec<String>>>,
}

#[cfg(all(feature = "client", feature = "authentication"))]
#[operation]
impl AuthenticationV1 {
    /// Lists the resources of this group version, with their verbs.
    #[operation(GET, "/apis/authentication.k8s.io/v1/", id = "getAuthenticationV1APIResources", upstream)]
    pub fn get_api_resources(&self) -> APIResourceList;
}
