// `k8s-specs declare` writes this file from specs/model. Do not edit it.

/// `storagemigration.k8s.io/v1alpha1`.
#[rustfmt::skip]
pub mod v1alpha1;

/// `storagemigration.k8s.io/v1beta1`.
#[rustfmt::skip]
pub mod v1beta1;
