//! The labels and annotations that deploy tools leave on objects.

/// A copy of the manifest, from client-side `kubectl apply`.
pub(super) const LAST_APPLIED: &str = "kubectl.kubernetes.io/last-applied-configuration";
/// The id of the ApplySet that an object is a member of.
pub(super) const PART_OF: &str = "applyset.kubernetes.io/part-of";
