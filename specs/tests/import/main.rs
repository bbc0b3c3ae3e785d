//! The importer and the declaration writer, on a small made-up API.

mod command_line;
mod corrections;
mod growth;
mod reading;
mod sample;
