//! Nothing that is read is lost or rewritten, and no call destroys what it does not name.

mod destructive;
mod generated;
mod newer_server;
mod newer_streams;
mod probe;
mod values;
