//! A typed Kubernetes client for every API group and version.
//!
//! ```no_run
//! use k8s_api::{core::v1::Pod, prelude::*};
//!
//! # async fn list() -> Result<(), k8s_api::Error> {
//! let client = Client::infer().await?;
//! let mut pods = client.api::<Pod>().list().label_selector("app=web").items();
//! while let Some(pod) = pods.try_next().await? {
//!     println!("{} runs on {:?}", pod.name(), pod.spec().node_name);
//! }
//! # Ok(())
//! # }
//! ```
//!
//! Each API group is a module named as upstream's Go package is, with a module for each version.

#![warn(missing_docs)]
// What upstream has removed stays, marked deprecated, and refers to itself.
#![allow(deprecated)]

// Lets this crate use the macros, whose expansions name `k8s_api`.
extern crate self as k8s_api;

include!("groups.rs");

#[cfg(feature = "client")]
#[rustfmt::skip]
mod handles;
#[cfg(feature = "controller")]
pub mod controller;
#[cfg(feature = "client")]
mod helpers;
pub mod prelude;
#[cfg(feature = "client")]
#[rustfmt::skip]
mod server;

#[doc(hidden)]
#[path = "private.rs"]
pub mod __private;
#[cfg(feature = "apiextensions-types")]
mod custom_resource;

#[cfg(feature = "apiextensions-types")]
pub use custom_resource::CustomResource;
pub use k8s_runtime::error::ErrorKind;
pub use k8s_runtime::meta::{DynamicObject, Kind, Object, ObjectKey, Resource};
#[cfg(feature = "testing")]
pub use k8s_runtime::testing;
pub use k8s_runtime::{
    ByteString, Duration, Error, FieldSelector, IntOrString, List, Map, MapIntoIter, MapIter,
    MicroTime, Nullable, Quantity, RawJson, Selector, Time, Wire, deps, json, operation, resource,
};
#[cfg(feature = "client")]
pub use k8s_runtime::{Patch, api::Api, client::Client};

/// Following objects as they change, and keeping a copy of them.
#[cfg(feature = "client")]
pub mod watch {
    #[cfg(feature = "batch")]
    pub use crate::helpers::waits::job::JobExt;
    #[cfg(feature = "apps")]
    pub use crate::helpers::waits::rollout::RolloutExt;
    pub use k8s_runtime::cache::{Cache, Index, Subscription, Update};
    pub use k8s_runtime::watch::{Bookmark, Change, Event, Progress, Watcher};
}

/// How calls fail.
pub mod error {
    pub use k8s_runtime::error::{
        CreateError, DeleteError, Error, ErrorKind, GetError, PatchError, ReplaceError,
    };
    pub use k8s_runtime::{CodecError, ParseError};
}

/// Objects in files: YAML and JSON read as kubectl reads them, and YAML that it reads back.
///
/// ```
/// use k8s_api::{core::v1::ConfigMap, json::Value, manifest};
///
/// let text = "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: tuning\ndata:\n  fast: \"yes\"\n";
/// let untyped: Vec<Value> = manifest::read_all(text)?;
/// assert_eq!(untyped[0]["kind"], "ConfigMap");
/// let typed: ConfigMap = manifest::read_one(text)?;
/// assert_eq!(manifest::to_yaml(&typed)?, text);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[cfg(feature = "yaml")]
pub mod manifest {
    #[cfg(feature = "client")]
    pub use crate::helpers::{
        apply::{ApplyManifestCall, ManifestExt},
        report::{Effect, Outcome, Report},
    };
    pub use k8s_runtime::protobuf_kind;
    pub use k8s_runtime::yaml::manifest::{Entry, Manifest, read_all, read_one, to_yaml};
}

/// What every API group shares.
pub mod meta {
    pub use k8s_runtime::meta::scale::{Scale, ScaleSpec, ScaleStatus};
    pub use k8s_runtime::meta::{
        ApiResource, AsResource, ClusterScoped, Conditions, ConditionsMut, DynamicScope, HasScale,
        HasStatus, Namespaced, Scope, v1,
    };
}

/// A client's configuration, and the builders of its calls.
#[cfg(feature = "client")]
pub mod client {
    pub use crate::handles::ClientExt;
    #[cfg(feature = "apiextensions")]
    pub use crate::helpers::install::{CrdExt, InstallCrdCall};
    #[cfg(feature = "core")]
    pub use crate::helpers::{pod::PodExt, proxy::ProxyExt};
    pub use crate::server::Server;
    pub use k8s_runtime::api::{ModifyCall, ScaleApi, StatusApi};
    pub use k8s_runtime::client::{
        AttachCall, Body, Call, CallExt, CallFuture, Client, CreateCall, DeleteCall,
        DeleteCollectionCall, Deleted, ExecCall, Failure, FieldValidation, GetCall, HttpService,
        Items, ListCall, LogCall, LogStream, Optional, OptionalFuture, PatchCall, PortForwardCall,
        ProxyCall, RawCall, ReplaceCall, Retry, TableCall, Warning, WatchCall,
    };
    pub use k8s_runtime::config::{
        Config, Credentials, CredentialsProvider, ExecPlugin, Impersonation, InteractiveMode,
    };
    pub use k8s_runtime::discovery::{DiscoverCall, Discovery, ResolveCall};
    pub use k8s_runtime::meta::{AllNamespaces, NamesObjects, OneScope, Reach};
    #[cfg(feature = "pod-streams")]
    pub use k8s_runtime::streams::{
        Copied, CopyCall, ExecOutput, PortListener, PortStream, Process, ProcessReader,
        ProcessWriter, Terminal,
    };
}

#[cfg(feature = "client")]
mod sealed {
    pub trait Sealed {}

    impl Sealed for crate::Client {}
}

/// Declares the type whose methods are the operations under `$api`.
#[cfg(feature = "client")]
macro_rules! handle {
    ($name:ident, $api:literal) => {
        #[doc = concat!("The operations of `", $api, "`. [`ClientExt`](crate::client::ClientExt) gives it.")]
        #[derive(Clone, Debug)]
        pub struct $name(pub(crate) $crate::Client);

        impl AsRef<$crate::Client> for $name {
            #[inline]
            fn as_ref(&self) -> &$crate::Client {
                &self.0
            }
        }
    };
}
#[cfg(feature = "client")]
use handle;
