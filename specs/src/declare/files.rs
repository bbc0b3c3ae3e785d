//! Compares the generated text with the workspace's files, and brings them in line.

use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::path::Path;
use std::{fmt, fs};

use anyhow::{Context, Result};

/// The first line of each generated file, by which surplus ones are found.
pub const HEADER: &str =
    "// `k8s-specs declare` writes this file from specs/model. Do not edit it.\n";
const SEARCHED_FOLDERS: &[&str] = &[
    "k8s-api/examples",
    "k8s-api/src",
    "k8s-runtime/src",
    "tests/src",
];

/// A file that differs from what the model gives, by its path in the workspace.
#[derive(Debug)]
pub enum Change {
    Missing { path: String, text: String },
    Stale { path: String, text: String },
    Surplus { path: String },
}

pub fn compare(root: &Path, wanted: BTreeMap<String, String>) -> Result<Vec<Change>> {
    let mut generated = Vec::new();
    for folder in SEARCHED_FOLDERS
        .iter()
        .filter(|folder| root.join(folder).is_dir())
    {
        find_generated(root, folder, &mut generated)
            .with_context(|| format!("cannot search {}", root.join(folder).display()))?;
    }
    generated.sort();
    let surplus = generated
        .into_iter()
        .filter(|path| !wanted.contains_key(path));
    let mut changes: Vec<Change> = surplus.map(|path| Change::Surplus { path }).collect();
    for (path, text) in wanted {
        match fs::read(root.join(&path)) {
            Ok(found) if found == text.as_bytes() => {}
            Ok(_) => changes.push(Change::Stale { path, text }),
            Err(error) if error.kind() == ErrorKind::NotFound => {
                changes.push(Change::Missing { path, text });
            }
            Err(error) => return Err(error).context(format!("cannot read {path}")),
        }
    }
    Ok(changes)
}

fn find_generated(root: &Path, folder: &str, found: &mut Vec<String>) -> std::io::Result<()> {
    for entry in fs::read_dir(root.join(folder))? {
        let entry = entry?;
        let path = format!("{folder}/{}", entry.file_name().to_string_lossy());
        if entry.file_type()?.is_dir() {
            find_generated(root, &path, found)?;
        } else if path.ends_with(".rs") && fs::read(entry.path())?.starts_with(HEADER.as_bytes()) {
            found.push(path);
        }
    }
    Ok(())
}

impl Change {
    pub fn apply(&self, root: &Path) -> Result<()> {
        match self {
            Self::Missing { path, text } | Self::Stale { path, text } => {
                let file = root.join(path);
                (file.parent().map_or(Ok(()), fs::create_dir_all))
                    .and_then(|()| fs::write(&file, text))
                    .with_context(|| format!("cannot write {path}"))
            }
            Self::Surplus { path } => {
                fs::remove_file(root.join(path)).with_context(|| format!("cannot delete {path}"))
            }
        }
    }
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Missing { path, .. } => write!(f, "missing: {path}"),
            Self::Stale { path, .. } => write!(f, "stale: {path}"),
            Self::Surplus { path } => write!(f, "surplus: {path}"),
        }
    }
}
