// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::resource;
use crate::authentication::v1::UserInfo;
use crate::meta::v1::ObjectMeta;

/// Asks the server who it takes you to be. Create one and read its status; nothing is stored.
#[resource(api = "authentication.k8s.io/v1alpha1", plural = "selfsubjectreviews", upstream = "authentication/v1alpha1.SelfSubjectReview")]
pub struct SelfSubjectReview {
    /// Leave it empty, since nothing is stored.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// The server's answer.
    #[k8s(tag = 2)] pub status: Option<SelfSubjectReviewStatus>,
}

/// The answer to a SelfSubjectReview.
#[resource(upstream = "authentication/v1alpha1.SelfSubjectReviewStatus")]
pub struct SelfSubjectReviewStatus {
    #[k8s(tag = 1)] pub user_info: Option<UserInfo>,
}
