//! Staying current: watchers, caches and waits.
//!
//! `watcher` is the builder, `machine` decides which request comes next, and `differ` turns the objects
//! that arrive into changes. A `cache` applies those to a map.

pub mod cache;
mod change;
mod differ;
#[cfg(feature = "controller")]
#[doc(hidden)]
pub mod hold_back;
mod known;
mod last_change;
mod machine;
mod merge;
#[doc(hidden)]
mod selection;
mod settings;
#[doc(hidden)]
mod shard;
mod wait;
mod watcher;

pub use crate::client::{Bookmark, Event};
pub use change::Change;
pub use wait::Progress;
pub use watcher::Watcher;
#[doc(hidden)]
pub use {selection::Selection, shard::fnv1a, wait::is_refusal, wait::what_holds_up};
