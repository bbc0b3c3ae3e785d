// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{Map, resource};
use crate::meta::v1::ObjectMeta;

/// A type of `authentication.k8s.io/v1beta1`.
#[resource(api = "authentication.k8s.io/v1beta1", plural = "selfsubjectreviews", upstream = "authentication/v1beta1.SelfSubjectReview")]
pub struct SelfSubjectReview {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2)] pub status: Option<SelfSubjectReviewStatus>,
}

/// A type of `authentication.k8s.io/v1beta1`.
#[resource(upstream = "authentication/v1beta1.SelfSubjectReviewStatus")]
pub struct SelfSubjectReviewStatus {
    #[k8s(tag = 1)] pub user_info: Option<crate::authentication::v1::UserInfo>,
}

/// A type of `authentication.k8s.io/v1beta1`.
#[resource(api = "authentication.k8s.io/v1beta1", plural = "tokenreviews", upstream = "authentication/v1beta1.TokenReview")]
pub struct TokenReview {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, required)] pub spec: Option<TokenReviewSpec>,
    #[k8s(tag = 3)] pub status: Option<TokenReviewStatus>,
}

/// A type of `authentication.k8s.io/v1beta1`.
#[resource(upstream = "authentication/v1beta1.TokenReviewSpec")]
pub struct TokenReviewSpec {
    #[k8s(tag = 1, omit_zero, secret, required)] pub token: Option<String>,
    #[k8s(tag = 2, atomic)] pub audiences: Option<Vec<String>>,
}

/// A type of `authentication.k8s.io/v1beta1`.
#[resource(upstream = "authentication/v1beta1.TokenReviewStatus")]
pub struct TokenReviewStatus {
    #[k8s(tag = 1, omit_zero)] pub authenticated: Option<bool>,
    #[k8s(tag = 2)] pub user: Option<UserInfo>,
    #[k8s(tag = 4, atomic)] pub audiences: Option<Vec<String>>,
    #[k8s(tag = 3, omit_zero)] pub error: Option<String>,
}

/// A type of `authentication.k8s.io/v1beta1`.
#[resource(upstream = "authentication/v1beta1.UserInfo")]
pub struct UserInfo {
    #[k8s(tag = 1, omit_zero)] pub username: Option<String>,
    #[k8s(tag = 2, omit_zero)] pub uid: Option<String>,
    #[k8s(tag = 3, atomic)] pub groups: Option<Vec<String>>,
    #[k8s(tag = 4)] pub extra: Option<Map<Vec<String>>>,
}
