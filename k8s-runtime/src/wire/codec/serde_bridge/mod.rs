//! `Serialize` and `Deserialize` for every declared type.

mod deserialize;
mod serialize;

pub use deserialize::deserialize;
pub use serialize::serialize;
