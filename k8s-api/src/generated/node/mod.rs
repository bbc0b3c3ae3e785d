// `k8s-specs declare` writes this file from specs/model. Do not edit it.

/// `node.k8s.io/v1`.
#[rustfmt::skip]
pub mod v1;

/// `node.k8s.io/v1alpha1`. Needs the `unserved` feature.
#[cfg(feature = "unserved")]
#[rustfmt::skip]
pub mod v1alpha1;

/// `node.k8s.io/v1beta1`. Needs the `unserved` feature.
#[cfg(feature = "unserved")]
#[rustfmt::skip]
pub mod v1beta1;
