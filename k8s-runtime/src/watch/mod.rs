//! Changes to objects, as a server reports them.

pub mod cache;
mod change;
mod follower;
#[cfg(feature = "controller")]
pub(crate) mod hold_back;
mod known;
mod position;
mod reporter;
mod shard;
mod wait;
mod watcher;
mod witness;

pub use crate::client::{Bookmark, Event};
pub use change::Change;
pub(crate) use follower::Follower;
#[cfg(feature = "controller")]
pub(crate) use shard::fnv1a;
pub use wait::Progress;
pub(crate) use watcher::Selection;
pub use watcher::Watcher;
