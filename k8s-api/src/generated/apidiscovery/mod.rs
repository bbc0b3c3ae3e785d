// `k8s-specs declare` writes this file from specs/model. Do not edit it.

/// `apidiscovery.k8s.io/v2`.
#[rustfmt::skip]
pub mod v2;

/// `apidiscovery.k8s.io/v2beta1`. Needs the `beta` feature.
#[cfg(feature = "beta")]
#[rustfmt::skip]
pub mod v2beta1;
