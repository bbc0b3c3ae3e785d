//! The watcher, through every fault.

mod chaos;
mod connections;
mod follower;
mod ledger;
mod listing;
mod pacing;
mod refusals;
mod resuming;
mod script;
mod servers;
mod shards;
mod unreadable;
