//! The watcher, through every fault.
