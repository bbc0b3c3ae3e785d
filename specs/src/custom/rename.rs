//! The argument of `--rename`.

use std::str::FromStr;

use anyhow::{Context, Error, Result, ensure};

use crate::naming;

/// Another Rust name for a type of the module.
#[derive(Clone)]
pub struct Rename {
    /// The name that it would have, after its submodule if only that one's is meant.
    pub(super) old: String,
    pub(super) new: String,
}

impl Rename {
    pub(super) fn is_for(&self, module: &str, name: &str) -> bool {
        match self.old.split_once("::") {
            Some(path) => path == (module, name),
            None => self.old == name,
        }
    }
}

impl FromStr for Rename {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (old, new) = text.split_once('=').context("write it as OLD=NEW")?;
        let (old, new) = (old.trim().to_owned(), new.trim().to_owned());
        ensure!(
            naming::is_identifier(&new)
                && new.starts_with(|first: char| first.is_ascii_uppercase()),
            "{new:?} is no name for a type; write letters and digits, with a capital first"
        );
        Ok(Self { old, new })
    }
}
