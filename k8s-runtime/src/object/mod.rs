//! What a resource is: its traits, owners, dynamic objects, CRD schemas and YAML.

mod api_resource;
mod conditions;
pub(crate) mod crd;
/// The documents of aggregated discovery.
#[rustfmt::skip]
pub mod discovery;
mod dynamic;
mod key;
mod label_selector;
mod list;
/// The lists among the types of `meta.k8s.io/v1`.
#[rustfmt::skip]
pub mod meta_v1_lists;
mod partial;
/// The body of the `scale` subresource.
#[rustfmt::skip]
pub mod scale;
mod scope;
mod table;
mod traits;
#[cfg(feature = "client")]
pub(crate) mod transformed;
#[cfg(feature = "yaml")]
pub mod yaml;

pub use api_resource::ApiResource;
#[cfg(feature = "yaml")]
pub(crate) use api_resource::without_empty_group;
#[cfg(feature = "client")]
pub(crate) use api_resource::{assert_declared, split_api_version};
pub use conditions::{Conditions, ConditionsMut};
pub use dynamic::DynamicObject;
#[cfg(feature = "client")]
pub(crate) use dynamic::label_items;
pub use key::ObjectKey;
pub use list::List;
pub use scope::{
    AllNamespaces, ClusterScoped, DynamicScope, NamesObjects, Namespaced, OneScope, Reach, Scope,
    SpansNamespaces,
};
pub use traits::as_resource::AsResource;
pub use traits::{HasScale, HasStatus, Kind, Object, Resource};
