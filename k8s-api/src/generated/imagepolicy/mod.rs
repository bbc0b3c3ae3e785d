// `k8s-specs declare` writes this file from specs/model. Do not edit it.

/// `imagepolicy.k8s.io/v1alpha1`. Needs the `alpha` feature.
#[cfg(feature = "alpha")]
#[rustfmt::skip]
pub mod v1alpha1;
