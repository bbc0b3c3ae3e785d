//! The tools that users test with.

mod controllers;
mod sandboxes;
#[cfg(target_os = "linux")]
mod sharing;
mod trials;
mod units;

use k8s_tests::cluster::with_controllers as cluster;
use std::time::Duration;

const SOON: Duration = Duration::from_secs(20);
