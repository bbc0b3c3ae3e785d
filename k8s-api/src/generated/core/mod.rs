// `k8s-specs declare` writes this file from specs/model. Do not edit it.

/// `v1`.
#[rustfmt::skip]
pub mod v1;
