//! Objects, discovery and tables without types.

mod calls;
mod discovery;
mod object;
mod tables;
