//! What calls do against a real API server, above all where a naive client goes wrong.

mod decoding;
mod delete;
mod empty_values;
mod errors;
mod expiry;
mod guards;
mod gzip;
mod list;
mod metadata_only;
mod names;
pub mod objects;
mod patch;
mod protobuf;
mod streaming_list;
mod subresources;
mod unknown_fields;
mod watch;
pub mod widget;
mod write;
