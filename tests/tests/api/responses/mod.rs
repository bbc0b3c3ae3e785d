//! How answers are read, where it takes a mock to choose their bytes and their pieces.

mod arrival;
mod content_type;
mod gzip;
mod heads;
mod limits;
#[cfg(target_os = "linux")]
mod memory;
mod undecodable;
pub mod wire;
