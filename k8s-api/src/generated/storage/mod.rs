// `k8s-specs declare` writes this file from specs/model. Do not edit it.

/// `storage.k8s.io/v1`.
#[rustfmt::skip]
pub mod v1;

/// `storage.k8s.io/v1alpha1`. Needs the `alpha` feature.
#[cfg(feature = "alpha")]
#[rustfmt::skip]
pub mod v1alpha1;

/// `storage.k8s.io/v1beta1`. Needs the `beta` feature.
#[cfg(feature = "beta")]
#[rustfmt::skip]
pub mod v1beta1;
