//! What nearly every program needs: `use k8s_api::prelude::*`.

#[cfg(feature = "apiextensions-types")]
pub use crate::CustomResource;
#[cfg(all(feature = "client", feature = "apiextensions"))]
pub use crate::client::CrdExt;
#[cfg(feature = "client")]
pub use crate::client::{CallExt, ClientExt};
#[cfg(all(feature = "client", feature = "core"))]
pub use crate::client::{NodeExt, PodExt, ProxyExt};
#[cfg(feature = "apiextensions-types")]
#[doc(hidden)]
pub use crate::custom_resource::NeedsCrd as _;
#[cfg(feature = "client")]
pub use crate::manifest::ManifestExt;
pub use crate::meta::v1::ObjectMeta;
pub use crate::meta::{Conditions, ConditionsMut};
#[cfg(all(feature = "client", feature = "batch"))]
pub use crate::watch::JobExt;
#[cfg(all(feature = "client", feature = "apps"))]
pub use crate::watch::RolloutExt;
#[cfg(feature = "client")]
pub use crate::{Api, Client, Patch};
pub use crate::{Kind, Object, Resource};
// From the runtime, because at this crate's root `resource` is also an API group.
pub use k8s_runtime::{operation, resource};
