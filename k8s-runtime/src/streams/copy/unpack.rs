//! Unpacks an archive that cannot be trusted.
//!
//! All goes into a new folder first, in which links are made last, so nothing is ever written through one.

use super::place::{self, Stage};
use super::{COMPLETE, Copied, at, failed};
use crate::error::Error;
use std::cell::Cell;
use std::fs;
use std::io::{self, BufReader, Read};
use std::path::{Component, Path, PathBuf};
use std::time::{Duration, SystemTime};
use tar::{Archive, Entry, EntryType};

/// Limits what may come between two files' contents, because `tar` keeps long names in memory.
const MAX_HEADER_BYTES: u64 = 1 << 20;
/// Limits the memory of the links and skipped paths, which are kept until the end.
const MAX_PATH_BYTES: usize = 64 << 20;

/// Reads the archive of one file or of the folder `.`, and the word that must follow it.
pub(super) fn unpack(
    source: impl Read,
    target: &Path,
    name: Option<&str>,
) -> Result<Copied, Error> {
    let remaining = Cell::new(MAX_HEADER_BYTES);
    let source = BufReader::with_capacity(64 << 10, source);
    let mut archive = Archive::new(Limited {
        source,
        remaining: &remaining,
    });
    let mut unpacked: Option<Unpacked> = None;
    for entry in archive.entries().map_err(unreadable)? {
        let mut entry = entry.map_err(unreadable)?;
        remaining.set(u64::MAX);
        match &mut unpacked {
            None => unpacked = Some(Unpacked::begin(&mut entry, target, name)?),
            Some(unpacked) => unpacked.add(&mut entry)?,
        }
        remaining.set(MAX_HEADER_BYTES);
    }
    expect_complete(archive.into_inner())?;
    unpacked
        .ok_or_else(|| failed("the archive is empty"))?
        .finish()
}

fn expect_complete(rest: impl Read) -> Result<(), Error> {
    #[expect(clippy::unbuffered_bytes, reason = "the source has a buffer")]
    let word = rest.bytes().skip_while(|byte| matches!(byte, Ok(0)));
    let word: io::Result<Vec<u8>> = word.take(COMPLETE.len()).collect();
    match word.map_err(unreadable)? == COMPLETE.as_bytes() {
        true => Ok(()),
        false => Err(failed("the archive is not complete")),
    }
}

struct Unpacked {
    stage: Stage,
    is_folder: bool,
    /// Each symbolic link's place, and what it says.
    links: Vec<(PathBuf, PathBuf)>,
    copied: Copied,
    remembered: usize,
}

impl Unpacked {
    fn begin(
        entry: &mut Entry<'_, impl Read>,
        target: &Path,
        name: Option<&str>,
    ) -> Result<Self, Error> {
        let path = entry_path(entry)?;
        let is_folder = match entry.header().entry_type() {
            EntryType::Directory if path.as_os_str().is_empty() => true,
            EntryType::Regular => false,
            _ => return Err(failed("the archive does not begin with what was asked for")),
        };
        let stage = Stage::new(target, name.map(|name| inside(name.as_ref())).transpose()?)?;
        let mut unpacked = Self {
            stage,
            is_folder,
            links: Vec::new(),
            copied: Copied::default(),
            remembered: 0,
        };
        let item = unpacked.stage.item();
        match is_folder {
            true => place::create_folder(&item, mode(entry)).map_err(at(target))?,
            false => unpacked.write(entry, &item).map_err(at(target))?,
        }
        Ok(unpacked)
    }

    fn add(&mut self, entry: &mut Entry<'_, impl Read>) -> Result<(), Error> {
        if !self.is_folder {
            let why = "the archive has more than the file that was asked for";
            return Err(failed(why));
        }
        let path = entry_path(entry)?;
        let link = entry.link_name().map_err(unreadable)?;
        let link = link.unwrap_or_default().into_owned();
        let (root, shown) = (self.stage.item(), self.stage.target.join(&path));
        let staged = root.join(&path);
        let parent = root.join(path.parent().unwrap_or(&path));
        fs::create_dir_all(parent).map_err(at(&shown))?;
        match entry.header().entry_type() {
            EntryType::Directory => place::create_folder(&staged, mode(entry)),
            EntryType::Regular | EntryType::Continuous => self.write(entry, &staged),
            // Its holes could fill the disk, and the script asks for none.
            EntryType::GNUSparse => return Err(failed("the archive has a sparse file")),
            EntryType::Link if root.join(inside(&link)?).is_file() => {
                self.copied.files += 1;
                fs::hard_link(root.join(&link), &staged)
            }
            EntryType::Symlink if cfg!(unix) && stays_inside(&path, &link) => {
                self.remember(&[&path, &link])?;
                self.links.push((path, link));
                Ok(())
            }
            _ => {
                self.remember(&[&path])?;
                self.copied.skipped.push(path);
                Ok(())
            }
        }
        .map_err(at(&shown))
    }

    fn remember(&mut self, paths: &[&Path]) -> Result<(), Error> {
        let sizes = paths.iter().map(|path| 64 + path.as_os_str().len());
        self.remembered += sizes.sum::<usize>();
        match self.remembered > MAX_PATH_BYTES {
            true => Err(failed("the archive has too many links and special files")),
            false => Ok(()),
        }
    }

    fn write(&mut self, entry: &mut Entry<'_, impl Read>, staged: &Path) -> io::Result<()> {
        let mut file = place::create_file(staged, mode(entry))?;
        let mut writer = io::BufWriter::with_capacity(64 << 10, &mut file);
        self.copied.bytes += io::copy(entry, &mut writer)?;
        writer.into_inner()?;
        self.copied.files += 1;
        if let Ok(seconds) = entry.header().mtime()
            && let Some(time) = SystemTime::UNIX_EPOCH.checked_add(Duration::from_secs(seconds))
        {
            // Not every file system keeps every time.
            _ = file.set_modified(time);
        }
        Ok(())
    }

    fn finish(self) -> Result<Copied, Error> {
        for (path, link) in &self.links {
            let shown = self.stage.target.join(path);
            place::create_link(&self.stage.item().join(path), link).map_err(at(&shown))?;
        }
        self.stage.commit()?;
        Ok(self.copied)
    }
}

fn entry_path(entry: &Entry<'_, impl Read>) -> Result<PathBuf, Error> {
    inside(&entry.path().map_err(unreadable)?)
}

/// The entry's permissions, without the setuid, setgid and sticky bits.
fn mode(entry: &Entry<'_, impl Read>) -> u32 {
    entry.header().mode().unwrap_or(0o644) & 0o777
}

/// Normalizes `path`, and refuses one that could lead out of the target.
fn inside(path: &Path) -> Result<PathBuf, Error> {
    let parts = path.components().filter(|part| *part != Component::CurDir);
    let name = |part| match part {
        // On Windows a colon names a drive or a file's stream.
        Component::Normal(name) if !(cfg!(windows) && name.as_encoded_bytes().contains(&b':')) => {
            Ok(name)
        }
        _ => Err(failed(format!(
            "the archive's path {path:?} leads out of the target"
        ))),
    };
    parts.map(name).collect()
}

/// Whether a link at `path` stays in the copy. A `..` after a name is refused, since that name may be a link too.
fn stays_inside(path: &Path, link: &Path) -> bool {
    let mut parts = Vec::from_iter(link.components());
    parts.retain(|part| *part != Component::CurDir);
    let climbs = parts
        .iter()
        .take_while(|it| **it == Component::ParentDir)
        .count();
    let is_name = |part: &Component| matches!(part, Component::Normal(_));
    !link.as_os_str().is_empty()
        && climbs < path.components().count()
        && parts[climbs..].iter().all(is_name)
}

fn unreadable(cause: io::Error) -> Error {
    failed("the archive is not readable").with_source(cause)
}

struct Limited<'a, R> {
    source: R,
    remaining: &'a Cell<u64>,
}

impl<R: Read> Read for Limited<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.source.read(buffer)?;
        let left = self.remaining.get().checked_sub(length as u64);
        self.remaining
            .set(left.ok_or_else(|| io::Error::other("a header is too long"))?);
        Ok(length)
    }
}
