//! Pods, rollouts, jobs and nodes: calls that need to know one of those kinds.
//!
//! What the default features include is `#[inline]`, so that only the programs which call it compile it
//! and the decoders of its kinds. No free `async fn` there is `pub`, since rustc always compiles those.

#[cfg(feature = "core")]
pub mod drain;
#[cfg(feature = "core")]
pub mod evict;
#[cfg(feature = "batch")]
pub mod job;
#[cfg(feature = "core")]
pub mod node;
#[cfg(feature = "core")]
pub mod pod;
#[cfg(feature = "core")]
pub mod proxy;
#[cfg(feature = "apps")]
mod revisions;
#[cfg(feature = "apps")]
pub mod rollout;
pub mod status;
#[cfg(any(feature = "apps", feature = "batch", feature = "core"))]
mod wait;
#[cfg(all(feature = "core", not(feature = "pod-streams")))]
mod without_pod_streams;
