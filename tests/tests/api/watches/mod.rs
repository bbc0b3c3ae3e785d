//! The watcher, through every fault.

mod chaos;
mod connections;
pub mod follower;
mod ledger;
mod listing;
mod pacing;
mod refusals;
mod restored;
mod resuming;
mod script;
mod servers;
mod shards;
mod unreadable;
