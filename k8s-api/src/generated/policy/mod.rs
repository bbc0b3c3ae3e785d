// `k8s-specs declare` writes this file from specs/model. Do not edit it.

/// `policy/v1`.
#[rustfmt::skip]
pub mod v1;

/// `policy/v1beta1`. Needs the `unserved` feature.
#[cfg(feature = "unserved")]
#[rustfmt::skip]
pub mod v1beta1;
