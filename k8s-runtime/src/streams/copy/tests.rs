//! Archives that no honest `tar` would write.
#![cfg(unix)]

use super::unpack::unpack;
use super::{COMPLETE, Copied};
use crate::error::{Error, ErrorKind};
use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Path, PathBuf};
use tar::EntryType::{self, Char, Directory, GNULongName, Link, Regular, Symlink};
use tempfile::TempDir;

/// A type, a path, and the contents or what a link says.
type Item<'a> = (EntryType, &'a str, &'a str);

fn archive(items: &[Item<'_>]) -> Vec<u8> {
    let mut archive = tar::Builder::new(Vec::new());
    for (kind, path, text) in [(Directory, "./", "")].iter().chain(items) {
        let (link, contents) = if matches!(kind, Link | Symlink) {
            (*text, "")
        } else {
            ("", *text)
        };
        let mut header = tar::Header::new_gnu();
        // The setters would refuse these paths.
        header.as_old_mut().name[..path.len()].copy_from_slice(path.as_bytes());
        header.as_old_mut().linkname[..link.len()].copy_from_slice(link.as_bytes());
        header.set_entry_type(*kind);
        header.set_mode(0o6555);
        header.set_size(contents.len() as u64);
        header.set_cksum();
        archive.append(&header, contents.as_bytes()).unwrap();
    }
    [archive.into_inner().unwrap(), COMPLETE.into()].concat()
}

/// A target with one file, beside a file that must never change.
struct Ground(TempDir);

impl Ground {
    fn new() -> Self {
        let ground = Self(TempDir::new().unwrap());
        fs::create_dir(ground.target()).unwrap();
        fs::write(ground.target().join("old"), "old").unwrap();
        fs::write(ground.0.path().join("secret"), "secret").unwrap();
        ground
    }

    fn target(&self) -> PathBuf {
        self.0.path().join("target")
    }

    fn unpack(&self, archive: &[u8]) -> Result<Copied, Error> {
        let before = names(&self.target());
        let outcome = unpack(archive, &self.target(), None);
        assert_eq!(names(self.0.path()), ["secret", "target"]);
        assert_eq!(fs::read(self.0.path().join("secret")).unwrap(), b"secret");
        if outcome.is_err() {
            assert_eq!(names(&self.target()), before);
            assert_eq!(fs::read(self.target().join("old")).unwrap(), b"old");
        }
        outcome
    }
}

fn names(folder: &Path) -> Vec<std::ffi::OsString> {
    let mut names = Vec::from_iter(
        fs::read_dir(folder)
            .unwrap()
            .map(|it| it.unwrap().file_name()),
    );
    names.sort();
    names
}

#[test]
fn a_path_that_leads_out_fails_the_copy() {
    let ground = Ground::new();
    let absolute = ground.0.path().join("secret");
    let absolute = absolute.to_str().unwrap();
    for path in ["../secret", "../../../secret", "a/../../secret", absolute] {
        for item in [
            (Regular, path, "new"),
            (Directory, path, ""),
            (Symlink, path, "old"),
            (Link, "twin", path),
        ] {
            let error = ground
                .unpack(&archive(&[(Regular, "old", "new"), item]))
                .unwrap_err();
            assert_eq!(error.kind(), ErrorKind::CopyFailed);
            assert!(error.to_string().contains("leads out"), "{error}");
        }
    }
}

#[test]
fn a_link_that_was_there_is_not_written_through() {
    let ground = Ground::new();
    symlink("..", ground.target().join("up")).unwrap();
    symlink("../secret", ground.target().join("alias")).unwrap();
    let error = ground.unpack(&archive(&[
        (Regular, "old", "new"),
        (Regular, "up/secret", "new"),
    ]));
    assert!(error.unwrap_err().to_string().contains("is in the way"));
    ground
        .unpack(&archive(&[(Regular, "alias", "new")]))
        .unwrap();
    assert!(!ground.target().join("alias").is_symlink());
}

#[test]
fn no_mix_of_links_leads_out() {
    let mut random = fastrand::Rng::with_seed(7);
    let mut links_made = 0;
    for _ in 0..400 {
        let mut path = |parts: &[&str]| {
            let length = random.usize(1..=3);
            Vec::from_iter((0..length).map(|_| parts[random.usize(..parts.len())])).join("/")
        };
        let texts = Vec::from_iter((0..6).map(|_| {
            (
                path(&["a", "b", "secret"]),
                path(&["a", "b", ".", "..", ".."]),
            )
        }));
        let kinds = [Symlink, Symlink, Symlink, Symlink, Regular, Directory, Link];
        let items = (texts.iter())
            .map(|(path, text)| (kinds[random.usize(..kinds.len())], &**path, &**text));
        let (items, ground) = (Vec::from_iter(items), Ground::new());
        // The second archive meets the links of the first.
        for items in items.chunks(3) {
            drop(ground.unpack(&archive(items)));
        }
        let root = ground.target().canonicalize().unwrap();
        for (_, path, _) in &items {
            links_made += usize::from(root.join(path).is_symlink());
            let reached = root.join(path).canonicalize().unwrap_or(root.clone());
            assert!(reached.starts_with(&root), "{items:?}");
        }
    }
    assert!(links_made > 100, "{links_made}");
}

#[test]
fn an_archive_that_is_cut_anywhere_fails() {
    let whole = archive(&[(Regular, "old", "new"), (Regular, "b", &"b".repeat(512))]);
    let ground = Ground::new();
    for length in (0..whole.len()).step_by(64).chain([whole.len() - 1]) {
        assert!(ground.unpack(&whole[..length]).is_err(), "{length}");
    }
    assert_eq!(ground.unpack(&whole).unwrap().bytes, 515);
}

#[test]
fn devices_special_bits_and_endless_names_do_not_get_through() {
    let ground = Ground::new();
    let name = "n".repeat(2 << 20);
    let error = ground.unpack(&archive(&[(GNULongName, "@", &name), (Regular, "a", "")]));
    assert!(error.unwrap_err().to_string().contains("too long"));

    let copied = ground.unpack(&archive(&[(Char, "null", ""), (Regular, "a", "")]));
    assert_eq!(copied.unwrap().skipped, [Path::new("null")]);
    let mode = fs::metadata(ground.target().join("a"))
        .unwrap()
        .permissions()
        .mode();
    assert_eq!(mode & 0o7700, 0o500);
}

#[test]
fn a_folder_sent_in_place_of_a_file_stays_under_that_name() {
    let ground = Ground::new();
    let archive = archive(&[(Regular, "old", "new")]);
    unpack(&archive[..], &ground.target(), Some("asked-for")).unwrap();
    assert_eq!(names(&ground.target()), ["asked-for", "old"]);
    assert_eq!(fs::read(ground.target().join("old")).unwrap(), b"old");
}

#[test]
fn a_short_archive_cannot_fill_the_disk_or_a_long_one_the_memory() {
    let mut header = tar::Header::new_gnu();
    header.set_path("holes").unwrap();
    header.set_entry_type(EntryType::GNUSparse);
    header.set_size(0);
    let gnu = header.as_gnu_mut().unwrap();
    gnu.set_real_size(1 << 20);
    gnu.sparse[0].set_offset(1 << 20);
    gnu.sparse[0].set_length(0);
    header.set_cksum();
    let mut sparse = archive(&[]);
    sparse.splice(512..512, *header.as_bytes());
    let error = Ground::new().unpack(&sparse).unwrap_err();
    assert!(error.to_string().contains("has a sparse file"), "{error}");

    let name = "n".repeat(1_000_000);
    let devices = [(GNULongName, "@", &*name), (Char, "a", "")].repeat(70);
    let error = Ground::new().unpack(&archive(&devices)).unwrap_err();
    assert!(error.to_string().contains("too many"), "{error}");
}
