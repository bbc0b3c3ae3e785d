//! The engine: one reader and writer per format, which walk the tables that `#[resource]` emits.

#[expect(missing_docs, reason = "only expansions use it")]
pub mod accessors;
mod containers;
#[expect(missing_docs, reason = "only expansions use it")]
pub mod debug;
mod empty;
#[cfg(feature = "client")]
mod format;
pub mod json;
mod leaves;
#[cfg(feature = "client")]
pub mod list;
#[expect(missing_docs, reason = "only expansions use it")]
pub(crate) mod node;
pub mod protobuf;
#[expect(missing_docs, reason = "only expansions use it")]
pub mod serde_bridge;
mod set;
pub(crate) mod shared;
#[cfg(test)]
mod tests;
#[expect(missing_docs, reason = "only expansions use it")]
pub mod text;
#[expect(missing_docs, reason = "only expansions use it")]
pub mod view;

pub use super::error::CodecError;
#[cfg(feature = "client")]
pub use format::{Format, ListDecoder};
pub use node::table::{Field, Header, Table};
pub use node::union::{NoField, Tagging, Union, UnionTable, Variant, Variants, no_field};
pub use node::unknown::Unknown;
pub use node::{
    AnyRecord, Entries, Integer, MaybeNull, Node, Purpose, Record, Sequence, Set, Shape, Slot,
    Text, ValueRef, Wire,
};
pub use shared::Shared;
