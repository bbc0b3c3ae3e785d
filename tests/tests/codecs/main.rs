//! The formats agree. A binary of its own, so that it is cheap to build in release as well.

mod fixtures;
mod pods;
