//! JSON as text, with no knowledge of declared types. Both the value types and the engine build on it.

pub mod numbers;
pub mod parts;
pub mod scan;
mod spelling;
mod tree;
mod write;

pub use scan::{Scanner, is_key_tree};
pub use spelling::{Gaps, Spelling};
pub use tree::{tree, tree_of_valid};
pub use write::{object, push_string};
