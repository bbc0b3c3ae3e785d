//! Reaching a server as someone, and the settings for that.

pub(crate) mod auth;
#[doc(hidden)]
mod backoff;
pub mod config;
mod retry;
pub(crate) mod transport;
pub(crate) mod url;
mod warning;

pub use retry::{Failure, Retry};
pub use warning::Warning;
pub(crate) use warning::WarningHandler;
#[doc(hidden)]
pub use {backoff::Backoff, transport::lock};
