// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{Map, resource};
use crate::meta::v1::ObjectMeta;

/// Asks the server who it takes you to be. Create one and read its status; nothing is stored.
#[resource(api = "authentication.k8s.io/v1beta1", plural = "selfsubjectreviews", upstream = "authentication/v1beta1.SelfSubjectReview")]
pub struct SelfSubjectReview {
    /// Leave it empty, since nothing is stored.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// The server's answer.
    #[k8s(tag = 2)] pub status: Option<SelfSubjectReviewStatus>,
}

/// The answer to a SelfSubjectReview.
#[resource(upstream = "authentication/v1beta1.SelfSubjectReviewStatus")]
pub struct SelfSubjectReviewStatus {
    #[k8s(tag = 1)] pub user_info: Option<crate::authentication::v1::UserInfo>,
}

/// Asks the server whose a bearer token is. Create one and read its status; nothing is stored.
#[resource(api = "authentication.k8s.io/v1beta1", plural = "tokenreviews", upstream = "authentication/v1beta1.TokenReview")]
pub struct TokenReview {
    /// Leave it empty, since nothing is stored.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// The question.
    #[k8s(tag = 2, required)] pub spec: Option<TokenReviewSpec>,
    /// The server's answer.
    #[k8s(tag = 3)] pub status: Option<TokenReviewStatus>,
}

/// The token to check.
#[resource(upstream = "authentication/v1beta1.TokenReviewSpec")]
pub struct TokenReviewSpec {
    /// The bearer token.
    #[k8s(tag = 1, omit_zero, secret, required)] pub token: Option<String>,
    /// The token must be meant for one of these. Empty means the API server.
    #[k8s(tag = 2, atomic)] pub audiences: Option<Vec<String>>,
}

/// The answer to a TokenReview.
#[resource(upstream = "authentication/v1beta1.TokenReviewStatus")]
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
#[resource(upstream = "authentication/v1beta1.UserInfo")]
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
