//! What the expansion of a view calls. A view is a read-only type with some of another type's fields.

mod copy;
mod table;
pub(crate) mod write_guard;

pub use copy::{ViewOf, btree_map, hash_map, list, map, nullable, option, trimmed};
pub use table::{Choice, fields, longest_message, numbers, slices, table};
