//! Objects in files, read and written as kubectl does, and the calls that deploy them.
//!
//! ```
//! use k8s_api::{core::v1::ConfigMap, json::Value, manifest};
//!
//! let text = "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: tuning\ndata:\n  fast: \"yes\"\n";
//! let untyped: Vec<Value> = manifest::read_all(text)?;
//! assert_eq!(untyped[0]["kind"], "ConfigMap");
//! let typed: ConfigMap = manifest::read_one(text)?;
//! assert_eq!(manifest::to_yaml(&typed)?, text);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// As in `workloads`, functions are `#[inline]`, so that only the programs which call them compile them.
mod export;
mod field_sets;
mod keys;

#[cfg(feature = "client")]
mod crd_wait;
#[cfg(feature = "client")]
mod deploy;
#[cfg(all(feature = "client", feature = "apiextensions"))]
pub(crate) mod install_crd;

#[cfg(feature = "client")]
pub use deploy::{
    ApplyManifestCall, DeleteManifestCall, Diff, Difference, Effect, ManifestExt, Outcome, Report,
};
pub use export::{export, extract};
pub use k8s_runtime::object::yaml::manifest::{Entry, Manifest, read_all, read_one, to_yaml};
pub use k8s_runtime::protobuf_kind;
