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
//! The descriptions of their types and fields are model-written, from Kubernetes' sources.
//!
//! Start with [`Client`] and [`Api`], or with the [`manual`]. An item's docs name any [feature](manual::features)
//! that it needs beyond the default ones.

#![cfg_attr(docsrs, feature(doc_cfg))]
#![warn(missing_docs)]
// What upstream has removed stays, marked deprecated, and refers to itself.
#![allow(deprecated)]

// Lets this crate use the macros, whose expansions name `k8s_api`.
extern crate self as k8s_api;

include!("generated/groups.rs");

#[cfg(feature = "client")]
#[rustfmt::skip]
#[path = "generated/handles.rs"]
mod handles;
#[cfg(feature = "controller")]
pub mod controller;
#[cfg(feature = "yaml")]
pub mod manifest;
pub mod prelude;
#[cfg(feature = "client")]
mod settings;
#[cfg(feature = "testing")]
pub mod testing;
#[cfg(feature = "webhook")]
pub mod webhook;
#[cfg(feature = "client")]
mod workloads;
#[cfg(feature = "client")]
#[rustfmt::skip]
#[path = "generated/server.rs"]
mod server;

#[doc(hidden)]
#[path = "private.rs"]
pub mod __private;
#[cfg(feature = "apiextensions-types")]
mod custom_resource;

#[cfg(feature = "apiextensions-types")]
pub use custom_resource::CustomResource;
pub use k8s_runtime::error::ErrorKind;
pub use k8s_runtime::object::{DynamicObject, Kind, Object, ObjectKey, Resource};
pub use k8s_runtime::{
    ByteString, Duration, Error, FieldSelector, IntOrString, List, Map, MapIntoIter, MapIter,
    MicroTime, Nullable, Quantity, RawJson, Selector, Time, Wire, json, operation, resource,
};
#[cfg(feature = "client")]
pub use k8s_runtime::{Patch, client::Client, client::api::Api};

/// The crates whose types stand in this one's signatures, at the versions that it uses.
pub mod deps {
    pub use k8s_runtime::deps::*;
    #[cfg(feature = "controller")]
    pub use prometheus_client;
}

/// The manual. [`calling`](manual::calling) is the page to start with.
#[cfg(all(doc, not(doctest)))]
pub mod manual {
    crate::__private::manual_pages!();
}

/// Following objects as they change, and keeping a copy of them.
#[cfg(feature = "client")]
pub mod watch {
    #[cfg(feature = "batch")]
    pub use crate::workloads::job::JobExt;
    #[cfg(feature = "apps")]
    pub use crate::workloads::rollout::RolloutExt;
    pub use k8s_runtime::watch::cache::{Cache, Index, Subscription, Update};
    pub use k8s_runtime::watch::{Bookmark, Change, Event, Progress, Watcher};
}

/// How calls fail.
pub mod error {
    pub use k8s_runtime::error::{
        CreateError, DeleteError, Error, ErrorKind, GetError, PatchError, ReplaceError,
    };
    pub use k8s_runtime::{CodecError, ParseError};
}

/// What every API group shares.
pub mod meta {
    pub use k8s_runtime::object::scale::{Scale, ScaleSpec, ScaleStatus};
    pub use k8s_runtime::object::{
        ApiResource, AsResource, ClusterScoped, Conditions, ConditionsMut, DynamicScope, HasScale,
        HasStatus, Namespaced, Scope,
    };

    /// The types of `meta.k8s.io/v1`.
    pub mod v1 {
        pub use k8s_runtime::object::meta_v1_lists::*;
        pub use k8s_runtime::wire::meta_v1::*;
    }
}

/// A client's configuration, and the builders of its calls.
#[cfg(feature = "client")]
pub mod client {
    pub use crate::handles::ClientExt;
    #[cfg(feature = "apiextensions")]
    pub use crate::manifest::install_crd::{CrdExt, InstallCrdCall};
    pub use crate::server::Server;
    #[cfg(feature = "apps")]
    pub use crate::workloads::rollout::RolloutCall;
    #[cfg(feature = "core")]
    pub use crate::workloads::{
        drain::DrainCall, drain::Drained, evict::EvictCall, node::NodeExt, pod::PodExt,
        proxy::ProxyExt,
    };
    pub use k8s_runtime::client::api::{ModifyCall, ScaleApi, StatusApi, SubresourceApi};
    pub use k8s_runtime::client::discovery::{DiscoverCall, Discovery, ResolveCall};
    pub use k8s_runtime::client::{
        AttachCall, Body, Call, CallExt, CallFuture, Client, CreateCall, DeleteCall,
        DeleteCollectionCall, Deleted, ExecCall, Failure, FieldValidation, GetCall, HttpService,
        Items, ListCall, LogCall, LogStream, Optional, OptionalFuture, PatchCall, PortForwardCall,
        ProxyCall, RawCall, ReplaceCall, Retry, TableCall, TableWatchCall, Warning, WatchCall,
    };
    pub use k8s_runtime::connect::config::{
        Config, ContextEntry, Credentials, CredentialsProvider, ExecPlugin, Impersonation,
        InteractiveMode, Kubeconfig,
    };
    pub use k8s_runtime::object::{AllNamespaces, NamesObjects, OneScope, Reach, SpansNamespaces};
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
