//! Calls that are written by hand, because they need to know a particular kind.
//!
//! What the default features include is `#[inline]`, so that only the programs which call it compile it
//! and the decoders of its kinds. No free `async fn` there is `pub`, since rustc always compiles those.

pub mod apply;
#[cfg(feature = "controller")]
pub mod election;
mod established;
#[cfg(feature = "controller")]
mod host;
#[cfg(feature = "apiextensions")]
pub mod install;
#[cfg(feature = "core")]
pub mod pod;
#[cfg(feature = "core")]
pub mod proxy;
#[cfg(feature = "controller")]
pub mod recorder;
pub mod report;
mod run;
mod send;
mod takeover;
#[cfg(any(feature = "apps", feature = "batch", feature = "core"))]
pub mod waits;
#[cfg(all(feature = "core", not(feature = "pod-streams")))]
mod without_pod_streams;
