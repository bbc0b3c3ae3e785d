// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{Map, resource};
use crate::meta::v1::ObjectMeta;

/// A type of `imagepolicy.k8s.io/v1alpha1`.
#[resource(api = "imagepolicy.k8s.io/v1alpha1", upstream = "imagepolicy/v1alpha1.ImageReview")]
pub struct ImageReview {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2)] pub spec: Option<ImageReviewSpec>,
    #[k8s(tag = 3)] pub status: Option<ImageReviewStatus>,
}

/// A type of `imagepolicy.k8s.io/v1alpha1`.
#[resource(upstream = "imagepolicy/v1alpha1.ImageReviewContainerSpec")]
pub struct ImageReviewContainerSpec {
    #[k8s(tag = 1, omit_zero)] pub image: Option<String>,
}

/// A type of `imagepolicy.k8s.io/v1alpha1`.
#[resource(upstream = "imagepolicy/v1alpha1.ImageReviewSpec")]
pub struct ImageReviewSpec {
    #[k8s(tag = 1, atomic)] pub containers: Option<Vec<ImageReviewContainerSpec>>,
    #[k8s(tag = 2)] pub annotations: Option<Map<String>>,
    #[k8s(tag = 3, omit_zero)] pub namespace: Option<String>,
}

/// A type of `imagepolicy.k8s.io/v1alpha1`.
#[resource(upstream = "imagepolicy/v1alpha1.ImageReviewStatus")]
pub struct ImageReviewStatus {
    #[k8s(tag = 1)] pub allowed: Option<bool>,
    #[k8s(tag = 2, omit_zero)] pub reason: Option<String>,
    #[k8s(tag = 3)] pub audit_annotations: Option<Map<String>>,
}
