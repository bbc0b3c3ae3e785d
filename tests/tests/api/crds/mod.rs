//! Declarations of every shape, installed on the real server and tried with good and bad objects.

#[macro_use]
mod installed;

mod built_in;
mod composite;
mod decoding;
mod enums;
mod refused;
mod resource;
mod sets;
mod validation;
mod versions;
