// `k8s-specs declare` writes this file from specs/model. Do not edit it.

/// `apiextensions.k8s.io/v1`.
#[rustfmt::skip]
pub mod v1;

/// `apiextensions.k8s.io/v1beta1`. Needs the `unserved` feature.
#[cfg(feature = "unserved")]
#[rustfmt::skip]
pub mod v1beta1;
