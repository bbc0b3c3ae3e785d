// `k8s-specs declare` writes this file from specs/model. Do not edit it.

/// `metrics.k8s.io/v1alpha1`.
#[rustfmt::skip]
pub mod v1alpha1;

/// `metrics.k8s.io/v1beta1`.
#[rustfmt::skip]
pub mod v1beta1;
