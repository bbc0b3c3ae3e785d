//! Certificates, keys and tokens, given inline or as a file.

use std::path::PathBuf;
use std::{fmt, fs};

use crate::error::{Error, ErrorKind};

/// Bytes that may be secret. Formatting shows where they are set, never what they are.
#[derive(Clone)]
pub(crate) struct SecretSource {
    setting: String,
    place: Place,
}

#[derive(Clone)]
enum Place {
    Inline(Vec<u8>),
    File(PathBuf),
}

impl SecretSource {
    pub(crate) fn inline(setting: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Self {
        Self {
            setting: setting.into(),
            place: Place::Inline(bytes.into()),
        }
    }

    pub(crate) fn file(setting: impl Into<String>, path: PathBuf) -> Self {
        // Pinned now, since the working directory may change before the file is read again.
        let path = std::path::absolute(&path).unwrap_or(path);
        Self {
            setting: setting.into(),
            place: Place::File(path),
        }
    }

    pub(crate) fn is_file(&self) -> bool {
        matches!(self.place, Place::File(_))
    }

    pub(crate) fn read(&self) -> Result<Vec<u8>, Error> {
        match &self.place {
            Place::Inline(bytes) => Ok(bytes.clone()),
            Place::File(path) => {
                fs::read(path).map_err(|error| self.invalid("cannot be read").with_source(error))
            }
        }
    }

    /// An error that names the setting and continues with `why`.
    pub(crate) fn invalid(&self, why: &str) -> Error {
        Error::new(ErrorKind::Config, format!("{self:?} {why}"))
    }
}

impl fmt::Debug for SecretSource {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.place {
            Place::Inline(_) => f.write_str(&self.setting),
            Place::File(path) => write!(f, "{} {path:?}", self.setting),
        }
    }
}
