//! Writes a kubeconfig under kubectl's lock, so that readers see the old file or the new one, whole.

use std::fs::{self, File, Metadata, OpenOptions, Permissions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

const LOCK_ATTEMPTS: u32 = 40;
const LOCK_PAUSE: Duration = Duration::from_millis(50);
const MOST_LINKS: usize = 40;

/// A kubeconfig may have come through a pipe, which would block a second reader.
pub(super) fn read_regular(path: &Path) -> io::Result<Vec<u8>> {
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("it is not a regular file"));
    }
    fs::read(path)
}

/// A file's next contents, beside it. Links to the file, its owner and its mode stay. A new one is private.
pub(super) struct Draft {
    path: PathBuf,
    target: PathBuf,
}

impl Draft {
    pub(super) fn write(path: &Path, bytes: &[u8]) -> io::Result<Self> {
        let target = behind_links(path);
        let original = match fs::metadata(&target) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            other => Some(other?),
        };
        if (original.as_ref()).is_some_and(|file| file.permissions().readonly()) {
            return Err(io::Error::other("the file is read-only"));
        }
        let path = beside(&target, &format!(".{:016x}.tmp", fastrand::u64(..)));
        let mut options = OpenOptions::new();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let mut file = options.write(true).create_new(true).open(&path)?;
        let draft = Self { path, target };
        if let Some(original) = original {
            file.set_permissions(take_owner(&file, &original)?)?;
        }
        file.write_all(bytes)?;
        file.sync_all()?;
        Ok(draft)
    }

    pub(super) fn commit(self) -> io::Result<()> {
        fs::rename(&self.path, &self.target)
    }
}

/// Gives `file` the original's owner, and tells the permissions that it may then have.
#[cfg(unix)]
fn take_owner(file: &File, original: &Metadata) -> io::Result<Permissions> {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown};
    fchown(file, Some(original.uid()), None)?;
    // After `sudo cp` and `chown`, the group is one that the user is not in. Their own must not get its rights.
    let withheld = fchown(file, None, Some(original.gid())).map_or(0o070, |()| 0);
    Ok(Permissions::from_mode(original.mode() & !withheld))
}

#[cfg(not(unix))]
fn take_owner(_: &File, original: &Metadata) -> io::Result<Permissions> {
    Ok(original.permissions())
}

impl Drop for Draft {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}

/// Unlike `canonicalize`, this also follows a link to a file that is yet to be made.
fn behind_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        match fs::read_link(&path) {
            Ok(next) => path = path.parent().unwrap_or(&path).join(next),
            Err(_) => break,
        }
    }
    path
}

fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// The file that kubectl creates beside a kubeconfig while it writes.
pub(super) struct Lock(PathBuf);

impl Lock {
    /// Waits two seconds for another's. Gives None in a folder that takes no new file, where nobody can save either.
    pub(super) fn take(kubeconfig: &Path) -> io::Result<Option<Self>> {
        let path = beside(kubeconfig, ".lock");
        for _ in 0..LOCK_ATTEMPTS {
            match File::create_new(&path) {
                Ok(_) => return Ok(Some(Self(path))),
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
                    thread::sleep(LOCK_PAUSE);
                }
                Err(_) => return Ok(None),
            }
        }
        Err(io::Error::other(format!(
            "another program holds the lock {path:?}; if none is running, delete that file"
        )))
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.0);
    }
}
