//! The engine: one reader and writer per format, which walk the tables that `#[resource]` emits.

pub mod accessors;
mod containers;
pub mod debug;
mod empty;
mod error;
pub mod foreign;
#[cfg(feature = "client")]
mod format;
pub mod json;
mod leaves;
#[cfg(feature = "client")]
pub mod list;
mod node;
pub mod omitted;
pub mod protobuf;
pub mod serde_bridge;
mod shared;
mod table;
#[cfg(test)]
mod tests;
pub mod text;
mod union;
pub mod unknown;

pub use error::CodecError;
#[cfg(feature = "client")]
pub use format::Format;
pub use node::{
    AnyRecord, Entries, Integer, MaybeNull, Node, Record, Sequence, Shape, Slot, Text, View, Wire,
};
pub use shared::Shared;
pub use table::{Field, Header, Table};
pub use union::{NoField, Tagging, Union, UnionTable, Variant, Variants, no_field};
pub use unknown::Unknown;

/// The deepest nesting that a reader accepts. The deepest real objects, CRD schemas, reach about 40.
pub const NESTING_LIMIT: usize = 256;
