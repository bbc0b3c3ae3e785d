//! Writes a local file or folder as an archive.

use super::{COMPLETE, Copied, at};
use crate::error::Error;
use std::fs::{self, File, Metadata};
use std::io::{self, BufWriter, Read, Take, Write};
use std::path::{Path, PathBuf};
use tar::{Builder, Header};

/// Archives `source` under the name `item`. An empty file named `complete` follows only if all went well.
pub(super) fn pack(source: &Path, output: impl Write) -> Result<Copied, Error> {
    let mut archive = Builder::new(BufWriter::with_capacity(32 << 10, output));
    let mut copied = Copied::default();
    let mut pending = vec![(source.to_owned(), PathBuf::new())];
    while let Some((path, relative)) = pending.pop() {
        add(&mut archive, &path, relative, &mut pending, &mut copied).map_err(at(&path))?;
    }
    let mut last = Header::new_gnu();
    last.set_mode(0o600);
    last.set_size(0);
    archive.append_data(&mut last, COMPLETE, io::empty())?;
    archive.into_inner()?.flush()?;
    Ok(copied)
}

fn add(
    archive: &mut Builder<impl Write>,
    path: &Path,
    relative: PathBuf,
    pending: &mut Vec<(PathBuf, PathBuf)>,
    copied: &mut Copied,
) -> io::Result<()> {
    // A link that the user has named is followed. None below it is.
    let found = match relative.as_os_str().is_empty() {
        true => fs::metadata(path)?,
        false => fs::symlink_metadata(path)?,
    };
    let name: PathBuf = Path::new("item").iter().chain(&relative).collect();
    let mut header = header(&found)?;
    if found.is_dir() {
        for entry in fs::read_dir(path)? {
            let entry = entry?;
            pending.push((entry.path(), relative.join(entry.file_name())));
        }
        archive.append_data(&mut header, name, io::empty())
    } else if found.is_symlink() {
        archive.append_link(&mut header, name, fs::read_link(path)?)
    } else if found.is_file() {
        let contents = ExactSize(File::open(path)?.take(found.len()));
        (copied.files, copied.bytes) = (copied.files + 1, copied.bytes + found.len());
        archive.append_data(&mut header, name, contents)
    } else {
        copied.skipped.push(relative);
        Ok(())
    }
}

fn header(found: &Metadata) -> io::Result<Header> {
    let mut header = Header::new_gnu();
    header.set_metadata(found);
    // A folder's owner must be able to write to it, or it could not be filled.
    let at_least = if found.is_dir() { 0o700 } else { 0 };
    header.set_mode(header.mode()? & 0o777 | at_least);
    header.set_uid(0);
    header.set_gid(0);
    Ok(header)
}

/// Fails unless the file has the size that its header has promised.
struct ExactSize(Take<File>);

impl Read for ExactSize {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.0.read(buffer)?;
        let has_ended = length == 0 && !buffer.is_empty();
        if has_ended && (self.0.limit() > 0 || self.0.get_mut().read(&mut [0])? > 0) {
            return Err(io::Error::other("its size changed while it was read"));
        }
        Ok(length)
    }
}
