//! Unusual declarations that have to compile, without a warning, and what they then do.

#![deny(warnings)]

mod cases;
mod handles;
mod operations;
mod resources;
mod surroundings;
