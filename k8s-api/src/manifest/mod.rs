//! Objects in files: YAML and JSON read as kubectl reads them, and YAML that it reads back.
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
#[cfg(feature = "client")]
mod apply;
#[cfg(feature = "client")]
mod apply_object;
#[cfg(feature = "client")]
mod call;
#[cfg(feature = "client")]
mod crd_wait;
#[cfg(all(feature = "client", feature = "apiextensions"))]
pub(crate) mod install_crd;
#[cfg(feature = "client")]
mod report;
#[cfg(feature = "client")]
mod takeover;

pub use k8s_runtime::object::yaml::manifest::{Entry, Manifest, read_all, read_one, to_yaml};
pub use k8s_runtime::protobuf_kind;
#[cfg(feature = "client")]
pub use {
    call::{ApplyManifestCall, ManifestExt},
    report::{Effect, Outcome, Report},
};
