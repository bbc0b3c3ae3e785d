//! Real servers for tests, with no set-up, and trials that find an operator's crash bugs. Needs the feature `testing`.

mod cluster;
mod layer;
mod narrowing;
mod pods;
mod removal;
mod rights;
mod sandbox;
mod target;
mod trial;

pub use cluster::{LocalCluster, LocalClusterBuilder};
pub use pods::PodOutcome;
pub use sandbox::Sandbox;
pub use trial::Trial;

use crate::{Error, ErrorKind};

fn misuse(why: impl Into<String>) -> Error {
    Error::new(ErrorKind::Config, why)
}
