// `k8s-specs declare` writes this file from specs/model. Do not edit it.

/// `admission.k8s.io/v1`.
#[rustfmt::skip]
pub mod v1;

/// `admission.k8s.io/v1beta1`. Needs the `beta` feature.
#[cfg(feature = "beta")]
#[rustfmt::skip]
pub mod v1beta1;
