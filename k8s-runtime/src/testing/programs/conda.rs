//! Installs the programs from conda-forge.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{io, thread};

use super::{KUBERNETES_VERSION, find_program};
use crate::testing::supervisor::{Folder, Process, supervised};

const LOG: &str = "installer";
const TIMEOUT: Duration = Duration::from_secs(20 * 60);

/// The package managers on `path`, fastest first.
pub(super) fn managers(path: &[PathBuf]) -> Vec<PathBuf> {
    let found = ["micromamba", "mamba", "conda"].map(|name| find_program(name, path));
    found.into_iter().flatten().collect()
}

/// Creates an environment at `prefix`. The manager's output is shown only in the error.
pub(super) fn install(manager: &Path, folder: &Folder, prefix: &Path) -> io::Result<()> {
    let mut command = supervised(manager);
    command.args(["create", "--yes", "--prefix"]).arg(prefix);
    command.args(["--override-channels", "--channel", "conda-forge"]);
    command.args([&format!("kubernetes-server={KUBERNETES_VERSION}"), "etcd"]);
    let outcome = wait(folder.spawn(LOG, command)?);
    outcome.map_err(|error| io::Error::other(format!("{error}{}", folder.log_tail(LOG))))
}

fn wait(mut process: Process) -> io::Result<()> {
    let started = Instant::now();
    while started.elapsed() < TIMEOUT {
        match process.exit_status()? {
            Some(status) if status.success() => return Ok(()),
            Some(status) => return Err(io::Error::other(format!("it ended with {status}"))),
            None => thread::sleep(Duration::from_millis(50)),
        }
    }
    let message = format!("it did not finish in {TIMEOUT:?}");
    Err(io::Error::other(message))
}
