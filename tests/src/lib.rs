//! What the tests share.

pub mod cluster;
pub mod difference;
pub mod format;
#[rustfmt::skip]
mod kinds;
pub mod kubectl;
pub mod lag;
pub mod logs;
#[cfg(doctest)]
mod manual;
pub mod mock;
pub mod older;
#[rustfmt::skip]
mod operations;
pub mod pods;
pub mod relay;
pub mod spy;
pub mod upstream;
