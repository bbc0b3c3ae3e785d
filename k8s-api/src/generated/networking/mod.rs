// `k8s-specs declare` writes this file from specs/model. Do not edit it.

/// `networking.k8s.io/v1`.
#[rustfmt::skip]
pub mod v1;

/// `networking.k8s.io/v1alpha1`. Needs the `unserved` feature.
#[cfg(feature = "unserved")]
#[rustfmt::skip]
pub mod v1alpha1;

/// `networking.k8s.io/v1beta1`. Needs the `beta` feature.
#[cfg(feature = "beta")]
#[rustfmt::skip]
pub mod v1beta1;
