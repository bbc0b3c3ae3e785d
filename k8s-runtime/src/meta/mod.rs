//! The kinds that every API group shares, and the traits of declared types.

#[rustfmt::skip]
pub mod discovery;
mod list;
#[rustfmt::skip]
pub mod scale;
mod scope;
mod traits;
#[rustfmt::skip]
pub mod v1;

pub use list::List;
pub use scope::{AllNamespaces, ClusterScoped, Namespaced, OneScope, Reach, Scope};
pub use traits::{HasScale, HasStatus, Kind, Object, Resource};
