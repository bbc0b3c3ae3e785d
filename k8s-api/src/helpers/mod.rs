//! Calls that are written by hand, because they need to know a particular kind.

#[cfg(feature = "apiextensions")]
mod established;
#[cfg(feature = "apiextensions")]
pub mod install;
