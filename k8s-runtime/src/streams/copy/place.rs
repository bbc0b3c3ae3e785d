//! Gives what has arrived its final name on this machine.

use super::{at, failed};
use crate::error::Error;
use std::fs::{self, DirBuilder, File};
use std::io;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

/// A hidden folder on the target's file system, which goes when this is dropped.
pub(super) struct Stage {
    folder: TempDir,
    pub target: PathBuf,
}

impl Stage {
    /// The final name comes from `target` and `name` alone, and never from the archive.
    pub fn new(target: &Path, name: Option<PathBuf>) -> Result<Self, Error> {
        // A link that the user has named is followed. None below it is.
        let mut target = fs::canonicalize(target).unwrap_or_else(|_| target.to_owned());
        if target.is_dir() {
            target.extend(name);
        }
        let is_folder = fs::symlink_metadata(&target).is_ok_and(|found| found.is_dir());
        let home = match target.parent() {
            _ if is_folder => &target,
            Some(parent) if !parent.as_os_str().is_empty() => parent,
            _ => Path::new("."),
        };
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        builder.prefix(".k8s-copy-");
        let folder = builder.tempdir_in(home).map_err(at(home))?;
        Ok(Self { folder, target })
    }

    /// Where the file or folder is put together.
    pub fn item(&self) -> PathBuf {
        self.folder.path().join("item")
    }

    /// Moves the staged item to the target, merging folders. It moves nothing if anything is in the way.
    pub fn commit(self) -> Result<(), Error> {
        let mut moves = Vec::new();
        let mut pending = vec![(self.item(), self.target.clone())];
        while let Some((from, to)) = pending.pop() {
            let is_folder = fs::symlink_metadata(&from).map_err(at(&to))?.is_dir();
            match fs::symlink_metadata(&to) {
                Ok(found) if is_folder && found.is_dir() => {
                    for entry in fs::read_dir(&from).map_err(at(&to))? {
                        let name = entry.map_err(at(&to))?.file_name();
                        pending.push((from.join(&name), to.join(&name)));
                    }
                }
                Ok(found) if is_folder || !(found.is_file() || found.is_symlink()) => {
                    return Err(failed(format!("{to:?} is in the way")));
                }
                _ => moves.push((from, to)),
            }
        }
        (moves.iter()).try_for_each(|(from, to)| fs::rename(from, to).map_err(at(to)))
    }
}

#[cfg_attr(not(unix), allow(unused_variables))]
pub(super) fn create_file(path: &Path, mode: u32) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, mode);
    options.write(true).create_new(true).open(path)
}

/// Its owner may always write to it, or it could be neither filled, moved nor removed.
#[cfg_attr(not(unix), allow(unused_variables))]
pub(super) fn create_folder(path: &Path, mode: u32) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, mode | 0o700);
    builder.recursive(true).create(path)
}

#[cfg(unix)]
pub(super) fn create_link(path: &Path, link: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(link, path)
}

#[cfg(not(unix))]
pub(super) fn create_link(_: &Path, _: &Path) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
