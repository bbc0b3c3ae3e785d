//! Calls that are written by hand, because they need to know a particular kind.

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
#[cfg(any(feature = "apps", feature = "batch", feature = "core"))]
pub mod waits;
