//! Objects, discovery and tables without types.

mod aggregated;
mod calls;
mod discovery;
mod object;
mod tables;
