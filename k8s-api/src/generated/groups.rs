// `k8s-specs declare` writes this file from specs/model. Do not edit it.

/// The `admission.k8s.io` API group.
#[cfg(feature = "admission-types")]
#[rustfmt::skip]
pub mod admission;

/// The `admissionregistration.k8s.io` API group.
#[cfg(feature = "admissionregistration-types")]
#[rustfmt::skip]
pub mod admissionregistration;

/// The `apidiscovery.k8s.io` API group.
#[cfg(feature = "apidiscovery-types")]
#[rustfmt::skip]
pub mod apidiscovery;

/// The `apiextensions.k8s.io` API group.
#[cfg(feature = "apiextensions-types")]
#[rustfmt::skip]
pub mod apiextensions;

/// The `apiregistration.k8s.io` API group.
#[cfg(feature = "apiregistration-types")]
#[rustfmt::skip]
pub mod apiregistration;

/// The `internal.apiserver.k8s.io` API group.
#[cfg(feature = "apiserverinternal-types")]
#[rustfmt::skip]
pub mod apiserverinternal;

/// The `apps` API group.
#[cfg(feature = "apps-types")]
#[rustfmt::skip]
pub mod apps;

/// The `authentication.k8s.io` API group.
#[cfg(feature = "authentication-types")]
#[rustfmt::skip]
pub mod authentication;

/// The `authorization.k8s.io` API group.
#[cfg(feature = "authorization-types")]
#[rustfmt::skip]
pub mod authorization;

/// The `autoscaling` API group.
#[cfg(feature = "autoscaling-types")]
#[rustfmt::skip]
pub mod autoscaling;

/// The `batch` API group.
#[cfg(feature = "batch-types")]
#[rustfmt::skip]
pub mod batch;

/// The `certificates.k8s.io` API group.
#[cfg(feature = "certificates-types")]
#[rustfmt::skip]
pub mod certificates;

/// The `coordination.k8s.io` API group.
#[cfg(feature = "coordination-types")]
#[rustfmt::skip]
pub mod coordination;

/// The core API group.
#[cfg(feature = "core-types")]
#[rustfmt::skip]
pub mod core;

/// The `discovery.k8s.io` API group.
#[cfg(feature = "discovery-types")]
#[rustfmt::skip]
pub mod discovery;

/// The `events.k8s.io` API group.
#[cfg(feature = "events-types")]
#[rustfmt::skip]
pub mod events;

/// The `extensions` API group.
#[cfg(feature = "extensions-types")]
#[rustfmt::skip]
pub mod extensions;

/// The `flowcontrol.apiserver.k8s.io` API group.
#[cfg(feature = "flowcontrol-types")]
#[rustfmt::skip]
pub mod flowcontrol;

/// The `imagepolicy.k8s.io` API group.
#[cfg(feature = "imagepolicy-types")]
#[rustfmt::skip]
pub mod imagepolicy;

/// The `metrics.k8s.io` API group.
#[cfg(feature = "metrics-types")]
#[rustfmt::skip]
pub mod metrics;

/// The `networking.k8s.io` API group.
#[cfg(feature = "networking-types")]
#[rustfmt::skip]
pub mod networking;

/// The `node.k8s.io` API group.
#[cfg(feature = "node-types")]
#[rustfmt::skip]
pub mod node;

/// The `policy` API group.
#[cfg(feature = "policy-types")]
#[rustfmt::skip]
pub mod policy;

/// The `rbac.authorization.k8s.io` API group.
#[cfg(feature = "rbac-types")]
#[rustfmt::skip]
pub mod rbac;

/// The `resource.k8s.io` API group.
#[cfg(feature = "resource-types")]
#[rustfmt::skip]
pub mod resource;

/// The `scheduling.k8s.io` API group.
#[cfg(feature = "scheduling-types")]
#[rustfmt::skip]
pub mod scheduling;

/// The `storage.k8s.io` API group.
#[cfg(feature = "storage-types")]
#[rustfmt::skip]
pub mod storage;

/// The `storagemigration.k8s.io` API group.
#[cfg(feature = "storagemigration-types")]
#[rustfmt::skip]
pub mod storagemigration;
