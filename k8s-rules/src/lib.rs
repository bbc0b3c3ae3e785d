//! What the macros, the runtime and the generator of `k8s-api` must agree on.
//!
//! Depend on `k8s-api` instead: any release of this crate may change its interface.

#![warn(missing_docs)]

pub mod names;
pub mod operations;
pub mod table;
