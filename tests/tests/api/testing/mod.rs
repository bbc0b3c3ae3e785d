//! The tools that users test with.

mod controllers;
mod sandboxes;
#[cfg(target_os = "linux")]
mod sharing;
mod trials;
mod units;

use k8s_api::testing::LocalCluster;
use std::time::Duration;

const SOON: Duration = Duration::from_secs(20);

async fn cluster() -> &'static LocalCluster {
    LocalCluster::builder()
        .controllers()
        .shared()
        .await
        .unwrap()
}
