//! Single measurements, each in a fresh process whose client has connected. They print a `Meter`'s line.

pub mod cache;
pub mod client;
mod older;
mod placed;
