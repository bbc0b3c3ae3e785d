//! Calls that are written by hand, because they need to know a particular kind.

pub mod apply;
mod established;
#[cfg(feature = "apiextensions")]
pub mod install;
pub mod report;
mod run;
