//! One kubeconfig, as it was read.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use serde_json::Value;

use super::fields::Origin;
use crate::error::{Error, ErrorKind};
use crate::object::yaml::{self, Document, encoding};

#[derive(Clone, Default)]
pub(super) struct File {
    /// Empty for a kubeconfig from bytes.
    pub(super) path: PathBuf,
    /// None if there was no such file.
    pub(super) bytes: Option<Arc<[u8]>>,
    /// The first document, with the edits so far.
    pub(super) value: Value,
    pub(super) repeated_keys: Vec<usize>,
    pub(super) has_more_documents: bool,
}

impl File {
    pub(super) fn read(path: &Path) -> Result<Self, Error> {
        let bytes = fs::read(path).map_err(|error| unreadable(path).with_source(error))?;
        Self::parse(path, &bytes)
    }

    pub(super) fn read_if_there(path: PathBuf) -> Result<Self, Error> {
        match fs::read(&path) {
            Ok(bytes) => Self::parse(&path, &bytes),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Self {
                path,
                ..Self::default()
            }),
            Err(error) => Err(unreadable(&path).with_source(error)),
        }
    }

    pub(super) fn parse(path: &Path, bytes: &[u8]) -> Result<Self, Error> {
        let (document, has_more_documents) = encoding::decode(bytes)
            .and_then(|text| first_document(&text))
            .map_err(|error| unreadable(path).with_source(error))?;
        Ok(Self {
            path: path.to_owned(),
            bytes: Some(bytes.into()),
            value: document.value,
            repeated_keys: document.repeated_keys,
            has_more_documents,
        })
    }

    /// Whether it is there, or will be once the edits are saved.
    pub(super) fn exists(&self) -> bool {
        self.bytes.is_some() || !self.value.is_null()
    }
}

/// kubectl reads only the first document. Also tells whether anything but empty ones follows, valid or not.
pub(super) fn first_document(text: &str) -> Result<(Document, bool), Error> {
    let mut documents = yaml::parse(text).into_iter();
    let first = documents.next().transpose()?.unwrap_or_default();
    let has_more = documents.any(|later| !later.is_ok_and(|later| later.value.is_null()));
    Ok((first, has_more))
}

fn unreadable(path: &Path) -> Error {
    let message = format!("cannot read {}", Origin::of_file(path));
    Error::new(ErrorKind::Config, message)
}
