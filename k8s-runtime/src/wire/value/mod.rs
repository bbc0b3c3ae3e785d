//! The types of fields that are neither structs nor plain Rust values.

mod byte_string;
mod duration;
mod field_selector;
mod int_or_string;
pub mod map;
pub(crate) mod map_key;
mod near_copy;
mod nullable;
mod quantity;
mod raw_json;
mod selector;
#[cfg(test)]
mod tests;
mod time;

pub use byte_string::ByteString;
pub use duration::Duration;
pub use field_selector::FieldSelector;
pub(crate) use field_selector::escaped;
pub use int_or_string::IntOrString;
pub use map::Map;
pub use nullable::Nullable;
pub use quantity::Quantity;
pub use raw_json::RawJson;
pub use selector::Selector;
pub(crate) use selector::{Requirement, Test};
pub use time::{MicroTime, Time};
