//! Changes to objects, as a server reports them.

mod change;
mod follower;
mod known;
mod position;
mod reporter;
mod shard;
mod wait;
mod watcher;

pub use crate::client::{Bookmark, Event};
pub use change::Change;
pub(crate) use follower::Follower;
pub use wait::Progress;
pub use watcher::Watcher;
