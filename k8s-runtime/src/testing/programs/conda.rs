//! Installs the programs from conda-forge.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{io, thread};

use super::{KUBERNETES_VERSION, find_program};
use crate::testing::supervisor::{Folder, Process};

const TIMEOUT: Duration = Duration::from_secs(20 * 60);

/// The package managers on `path`, fastest first.
pub(super) fn managers(path: &[PathBuf]) -> Vec<PathBuf> {
    ["micromamba", "mamba", "conda"]
        .iter()
        .filter_map(|name| find_program(name, path))
        .collect()
}

/// Creates an environment at `prefix`. The manager shows its own progress on stderr.
pub(super) fn install(manager: &Path, folder: &Folder, prefix: &Path) -> io::Result<()> {
    let mut command = folder.command(manager)?;
    command.args(["create", "--yes", "--prefix"]).arg(prefix);
    command.args(["--override-channels", "--channel", "conda-forge"]);
    command.args([&format!("kubernetes-server={KUBERNETES_VERSION}"), "etcd"]);
    let mut process = Process::spawn(command)?;
    let started = Instant::now();
    while started.elapsed() < TIMEOUT {
        match process.exit_status()? {
            Some(status) if status.success() => return Ok(()),
            Some(status) => return Err(io::Error::other(format!("it ended with {status}"))),
            None => thread::sleep(Duration::from_millis(50)),
        }
    }
    Err(io::Error::other(format!(
        "it did not finish in {TIMEOUT:?}"
    )))
}
