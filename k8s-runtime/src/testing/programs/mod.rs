//! Finds a cluster's programs, and installs them if there are none.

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
pub(super) const CONTROLLER_MANAGER: &str = "kube-controller-manager";
/// The minor version that gets installed. Change it together with the envtest archives.
const KUBERNETES_VERSION: &str = "1.34";
/// An installation that ends within this time, as one from a package cache does, prints nothing.
const ANNOUNCE_AFTER: Duration = Duration::from_secs(5);

#[derive(Clone, Debug, PartialEq, Hash)]
pub(super) struct Programs {
    pub(super) etcd: PathBuf,
    pub(super) api_server: PathBuf,
    /// Only if it is wanted.
    pub(super) controller_manager: Option<PathBuf>,
}

impl Programs {
    /// Blocks, for minutes if it has to install.
    pub(super) fn find_or_install(has_controllers: bool) -> Result<Self, Error> {
        let archive = Archive::for_this_platform(&process_environment);
        Self::find_or_install_with(&process_environment, archive.as_ref(), has_controllers)
    }

    fn find_or_install_with(
        environment: Environment,
        archive: Option<&Archive>,
        has_controllers: bool,
    ) -> Result<Self, Error> {
        if cfg!(not(unix)) {
            let why = "a local cluster needs Linux or macOS; on Windows, run the tests in WSL";
            return Err(Error::new(ErrorKind::Config, why));
        }
        let missing = |why: &dyn fmt::Display| missing(why, has_controllers, env::consts::ARCH);
        let path = Vec::from_iter(environment("PATH").iter().flat_map(env::split_paths));
        let prefix = cache_prefix(environment);
        let mut folders = Vec::from_iter(environment("KUBEBUILDER_ASSETS").map(PathBuf::from));
        folders.extend(path.iter().cloned());
        folders.extend(prefix.iter().map(|prefix| prefix.join("bin")));
        if let Some(programs) = Self::find(&folders, has_controllers) {
            return Ok(programs);
        }
        let prefix = prefix
            .ok_or_else(|| missing(&"neither XDG_CACHE_HOME nor HOME names a cache folder"))?;
        install(&prefix, &path, archive, has_controllers).map_err(|why| missing(&why))?;
        Self::find(&folders, has_controllers)
            .ok_or_else(|| missing(&"they vanished after the installation"))
    }

    fn find(folders: &[PathBuf], has_controllers: bool) -> Option<Self> {
        Some(Self {
            etcd: find_program(ETCD, folders)?,
            api_server: find_program(API_SERVER, folders)?,
            controller_manager: match has_controllers {
                true => Some(find_program(CONTROLLER_MANAGER, folders)?),
                false => None,
            },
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
fn install(
    prefix: &Path,
    path: &[PathBuf],
    archive: Option<&Archive>,
    has_controllers: bool,
) -> Result<(), Error> {
    let cache = prefix.parent().unwrap_or(prefix);
    let _lock = lock(cache).map_err(cannot(format!("lock the cache folder {cache:?}")))?;
    if is_complete(prefix, has_controllers) {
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
        match stage(cache, prefix, has_controllers, fill) {
            Ok(()) => return Ok(()),
            Err(error) => failures.push(format!("{}: {error}", manager.display())),
        }
    }
    match archive {
        _ if has_controllers => failures.push(format!("envtest has no {CONTROLLER_MANAGER}")),
        Some(archive) => match stage(cache, prefix, has_controllers, |_, staged| {
            archive.install(staged)
        }) {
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
    has_controllers: bool,
    fill: impl FnOnce(&Folder, &Path) -> io::Result<()>,
) -> io::Result<()> {
    let folder = Folder::create(cache, "partial")?;
    let staged = folder.path().join("prefix");
    fill(&folder, &staged)?;
    if !is_complete(&staged, has_controllers) {
        return Err(io::Error::other("it did not provide all the programs"));
    }
    if prefix.exists() {
        // An installation that lacks a program.
        fs::remove_dir_all(prefix)?;
    }
    fs::rename(staged, prefix)
}

fn is_complete(prefix: &Path, has_controllers: bool) -> bool {
    Programs::find(&[prefix.join("bin")], has_controllers).is_some()
}

fn missing(why: &dyn fmt::Display, has_controllers: bool, arch: &str) -> Error {
    let programs = match has_controllers {
        true => "etcd, kube-apiserver and kube-controller-manager",
        false => "etcd and kube-apiserver",
    };
    // conda-forge cannot be relied on to have them for other processors.
    let sources = match (arch, has_controllers) {
        ("x86_64", _) => "the conda-forge packages kubernetes-server and etcd",
        (_, false) => "with setup-envtest",
        (_, true) => {
            "etcd from your system's packages, and the others from Kubernetes' server binaries (Linux) or its source (macOS)"
        }
    };
    let message = format!(
        "{programs} were not all found, and could not be installed ({why}). \
         Install them, for example {sources}, and put their folder on PATH or in KUBEBUILDER_ASSETS"
    );
    Error::new(ErrorKind::Io, message)
}

/// Prints one line after `ANNOUNCE_AFTER`, unless the returned guard has been dropped by then.
fn announce_if_slow() -> mpsc::Sender<()> {
    let (guard, dropped) = mpsc::channel();
    _ = thread::Builder::new().spawn(move || {
        if dropped.recv_timeout(ANNOUNCE_AFTER) == Err(RecvTimeoutError::Timeout) {
            // The test harness would hide `eprintln!` until the wait is over.
            let line = "LocalCluster: downloading its programs (first run only)";
            _ = writeln!(io::stderr(), "{line}");
        }
    });
    guard
}
