// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::resource;
use crate::authentication::v1::UserInfo;
use crate::meta::v1::ObjectMeta;

/// A type of `authentication.k8s.io/v1alpha1`.
#[resource(api = "authentication.k8s.io/v1alpha1", plural = "selfsubjectreviews", upstream = "authentication/v1alpha1.SelfSubjectReview")]
pub struct SelfSubjectReview {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2)] pub status: Option<SelfSubjectReviewStatus>,
}

/// A type of `authentication.k8s.io/v1alpha1`.
#[resource(upstream = "authentication/v1alpha1.SelfSubjectReviewStatus")]
pub struct SelfSubjectReviewStatus {
    #[k8s(tag = 1)] pub user_info: Option<UserInfo>,
}
