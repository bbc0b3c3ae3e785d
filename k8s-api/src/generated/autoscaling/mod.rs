// `k8s-specs declare` writes this file from specs/model. Do not edit it.

/// `autoscaling/v1`.
#[rustfmt::skip]
pub mod v1;

/// `autoscaling/v2`.
#[rustfmt::skip]
pub mod v2;

/// `autoscaling/v2beta1`. Needs the `unserved` feature.
#[cfg(feature = "unserved")]
#[rustfmt::skip]
pub mod v2beta1;

/// `autoscaling/v2beta2`. Needs the `unserved` feature.
#[cfg(feature = "unserved")]
#[rustfmt::skip]
pub mod v2beta2;
