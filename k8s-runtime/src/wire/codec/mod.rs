//! The engine: one reader and writer per format, which walk the tables that `#[resource]` emits.

#[expect(missing_docs, reason = "only expansions use it")]
pub mod accessors;
mod containers;
#[expect(missing_docs, reason = "only expansions use it")]
pub mod debug;
mod empty;
mod error;
#[expect(missing_docs, reason = "only expansions use it")]
pub mod foreign;
#[cfg(feature = "client")]
mod format;
pub mod json;
mod leaves;
#[cfg(feature = "client")]
pub mod list;
#[expect(missing_docs, reason = "only expansions use it")]
mod node;
pub mod protobuf;
#[expect(missing_docs, reason = "only expansions use it")]
pub mod serde_bridge;
pub(crate) mod shared;
#[expect(missing_docs, reason = "only expansions use it")]
mod table;
#[cfg(test)]
mod tests;
#[expect(missing_docs, reason = "only expansions use it")]
pub mod text;
#[expect(missing_docs, reason = "only expansions use it")]
mod union;
#[expect(missing_docs, reason = "only expansions use it")]
pub mod unknown;

pub use error::CodecError;
#[cfg(feature = "client")]
pub use format::Format;
pub use node::{
    AnyRecord, Entries, Integer, MaybeNull, Node, Purpose, Record, Sequence, Shape, Slot, Text,
    View, Wire,
};
pub use shared::Shared;
pub use table::{Field, Header, Table};
pub use union::{NoField, Tagging, Union, UnionTable, Variant, Variants, no_field};
pub use unknown::Unknown;

/// The deepest nesting that a reader accepts. The deepest real objects, CRD schemas, reach about 40.
pub const NESTING_LIMIT: usize = 256;
