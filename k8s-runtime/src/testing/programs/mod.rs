//! Finds etcd and kube-apiserver, and installs them if there are none.

mod conda;
mod envtest;
#[cfg(all(test, unix))]
mod tests;

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{env, fmt, thread};

use self::envtest::Archive;
use super::cannot;
use super::supervisor::Folder;
use crate::connect::config::{Environment, process_environment};
use crate::error::{Error, ErrorKind};

pub(super) const ETCD: &str = "etcd";
pub(super) const API_SERVER: &str = "kube-apiserver";
/// The minor version that gets installed. Change it together with the envtest archives.
const KUBERNETES_VERSION: &str = "1.34";
/// An installation that ends within this time, as one from a package cache does, prints nothing.
const ANNOUNCE_AFTER: Duration = Duration::from_secs(5);

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Programs {
    pub(super) etcd: PathBuf,
    pub(super) api_server: PathBuf,
}

impl Programs {
    /// Blocks, for minutes if it has to install.
    pub(super) fn find_or_install() -> Result<Self, Error> {
        Self::find_or_install_with(&process_environment, Archive::for_this_platform().as_ref())
    }

    fn find_or_install_with(
        environment: Environment,
        archive: Option<&Archive>,
    ) -> Result<Self, Error> {
        let path = Vec::from_iter(environment("PATH").iter().flat_map(env::split_paths));
        let prefix = cache_prefix(environment);
        let mut folders = Vec::from_iter(environment("KUBEBUILDER_ASSETS").map(PathBuf::from));
        folders.extend(path.iter().cloned());
        folders.extend(prefix.iter().map(|prefix| prefix.join("bin")));
        if let Some(programs) = Self::find(&folders) {
            return Ok(programs);
        }
        let prefix = prefix
            .ok_or_else(|| missing("neither XDG_CACHE_HOME nor HOME names a cache folder"))?;
        install(&prefix, &path, archive).map_err(missing)?;
        Self::find(&folders).ok_or_else(|| missing("they vanished after the installation"))
    }

    fn find(folders: &[PathBuf]) -> Option<Self> {
        Some(Self {
            etcd: find_program(ETCD, folders)?,
            api_server: find_program(API_SERVER, folders)?,
        })
    }
}

/// Where an installation goes. The programs are in its `bin`.
fn cache_prefix(environment: Environment) -> Option<PathBuf> {
    let cache = environment("XDG_CACHE_HOME").map(PathBuf::from);
    let cache = cache.or_else(|| Some(Path::new(&environment("HOME")?).join(".cache")))?;
    let (os, arch) = (env::consts::OS, env::consts::ARCH);
    let name = format!("cluster-{KUBERNETES_VERSION}-{os}-{arch}");
    Some(cache.join("k8s-api").join(name))
}

fn find_program(name: &str, folders: &[PathBuf]) -> Option<PathBuf> {
    let mut candidates = folders
        .iter()
        .filter_map(|folder| std::path::absolute(folder.join(name)).ok());
    candidates.find(|path| fs::metadata(path).is_ok_and(|file| is_executable(&file)))
}

fn is_executable(file: &fs::Metadata) -> bool {
    #[cfg(unix)]
    if std::os::unix::fs::MetadataExt::mode(file) & 0o111 == 0 {
        return false;
    }
    file.is_file()
}

/// Tries each way of installing in turn. Only a whole installation ever appears at `prefix`.
fn install(prefix: &Path, path: &[PathBuf], archive: Option<&Archive>) -> Result<(), Error> {
    let cache = prefix.parent().unwrap_or(prefix);
    let _lock = lock(cache).map_err(cannot(format!("lock the cache folder {cache:?}")))?;
    if is_complete(prefix) {
        return Ok(());
    }
    let _announcement = announce_if_slow();
    let mut failures = Vec::new();
    let managers = conda::managers(path);
    if managers.is_empty() {
        failures.push("none of micromamba, mamba and conda is on PATH".to_owned());
    }
    for manager in managers {
        let fill = |folder: &Folder, staged: &Path| conda::install(&manager, folder, staged);
        match stage(cache, prefix, fill) {
            Ok(()) => return Ok(()),
            Err(error) => failures.push(format!("{}: {error}", manager.display())),
        }
    }
    match archive {
        Some(archive) => match stage(cache, prefix, |_, staged| archive.install(staged)) {
            Ok(()) => return Ok(()),
            Err(error) => failures.push(format!("{}: {error}", archive.url)),
        },
        None => failures.push("there is no envtest archive for this platform".to_owned()),
    }
    Err(Error::new(ErrorKind::Io, failures.join("; ")))
}

/// Excludes other threads and processes until the file is closed, which a kill also does.
fn lock(cache: &Path) -> io::Result<File> {
    fs::create_dir_all(cache)?;
    let file = File::create(cache.join("install.lock"))?;
    file.lock()?;
    Ok(file)
}

/// Has `fill` install into a temporary folder, and moves the result to `prefix` in one step.
fn stage(
    cache: &Path,
    prefix: &Path,
    fill: impl FnOnce(&Folder, &Path) -> io::Result<()>,
) -> io::Result<()> {
    let folder = Folder::create(cache, "partial")?;
    let staged = folder.path().join("prefix");
    fill(&folder, &staged)?;
    if !is_complete(&staged) {
        return Err(io::Error::other("it did not provide both programs"));
    }
    if prefix.exists() {
        // What is left of an installation that someone deleted a program from.
        fs::remove_dir_all(prefix)?;
    }
    fs::rename(staged, prefix)
}

fn is_complete(prefix: &Path) -> bool {
    Programs::find(&[prefix.join("bin")]).is_some()
}

fn missing(why: impl fmt::Display) -> Error {
    let message = format!(
        "etcd and kube-apiserver were not both found, and could not be installed ({why}). \
         Install them, for example the conda-forge packages kubernetes-server and etcd, \
         and put their folder on PATH or in KUBEBUILDER_ASSETS"
    );
    Error::new(ErrorKind::Io, message)
}

/// Prints one line after `ANNOUNCE_AFTER`, unless the returned guard has been dropped by then.
fn announce_if_slow() -> mpsc::Sender<()> {
    let (guard, dropped) = mpsc::channel();
    _ = thread::Builder::new().spawn(move || {
        if dropped.recv_timeout(ANNOUNCE_AFTER) == Err(RecvTimeoutError::Timeout) {
            // The test harness would hide `eprintln!` until the wait is over.
            let line = "LocalCluster: downloading etcd and kube-apiserver (first run only)";
            _ = writeln!(io::stderr(), "{line}");
        }
    });
    guard
}
