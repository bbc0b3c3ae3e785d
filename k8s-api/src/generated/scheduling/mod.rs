// `k8s-specs declare` writes this file from specs/model. Do not edit it.

/// `scheduling.k8s.io/v1`.
#[rustfmt::skip]
pub mod v1;

/// `scheduling.k8s.io/v1alpha1`. Needs the `alpha` feature.
#[cfg(feature = "alpha")]
#[rustfmt::skip]
pub mod v1alpha1;

/// `scheduling.k8s.io/v1alpha2`. Needs the `alpha` feature.
#[cfg(feature = "alpha")]
#[rustfmt::skip]
pub mod v1alpha2;

/// `scheduling.k8s.io/v1beta1`. Needs the `unserved` feature.
#[cfg(feature = "unserved")]
#[rustfmt::skip]
pub mod v1beta1;
