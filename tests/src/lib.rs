//! What the tests share.

pub mod cluster;
#[rustfmt::skip]
mod kinds;
pub mod mock;
#[rustfmt::skip]
mod operations;
pub mod upstream;
