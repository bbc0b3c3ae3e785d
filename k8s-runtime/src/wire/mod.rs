//! Values and their bytes: the codec engine, the value types and the structs of meta/v1. Nothing here does I/O.

pub(crate) mod codec;
pub(crate) mod error;
pub(crate) mod json_text;
/// The types of `meta.k8s.io/v1`.
#[rustfmt::skip]
pub mod meta_v1;
pub(crate) mod parse_error;
#[cfg(feature = "webhook")]
#[doc(hidden)]
pub mod patch;
pub(crate) mod value;
