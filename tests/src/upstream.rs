//! Upstream's data, which the repository does not hold.

use std::path::PathBuf;

/// A folder inside `K8S_UPSTREAM_DIR`. Tests that call this are `#[ignore]`d.
pub fn folder(name: &str) -> PathBuf {
    let root = std::env::var_os("K8S_UPSTREAM_DIR")
        .expect("set K8S_UPSTREAM_DIR to the folder that holds openapi/, fixtures/ and crds/");
    PathBuf::from(root).join(name)
}
