//! Typed access to a map in a kubeconfig, with errors that say where but never quote a value.

use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;

use base64::alphabet::STANDARD;
use base64::engine::{Engine, GeneralPurpose, GeneralPurposeConfig};
use serde_json::Value;

use crate::config::Source;
use crate::error::{Error, ErrorKind};

/// Base64 as Go reads it: padded, and indifferent to the spare bits at the end.
const BASE64: GeneralPurpose = GeneralPurpose::new(
    &STANDARD,
    GeneralPurposeConfig::new().with_decode_allow_trailing_bits(true),
);

/// Names a file and an entry in it.
#[derive(Clone)]
pub(super) struct Origin(String);

impl Origin {
    pub(super) fn invalid(&self, why: &str) -> Error {
        Error::new(ErrorKind::Config, format!("{self}: {why}"))
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// A map in which null and the empty string mean the same as no value.
pub(super) struct Fields<'a> {
    pub(super) origin: Origin,
    folder: &'a Path,
    map: &'a Value,
}

impl<'a> Fields<'a> {
    pub(super) fn of_file(path: &'a Path, document: &'a Value) -> Result<Self, Error> {
        let folder = path.parent().unwrap_or(path);
        Self::new(Origin(format!("kubeconfig {path:?}")), folder, document)
    }

    fn new(origin: Origin, folder: &'a Path, map: &'a Value) -> Result<Self, Error> {
        if !map.is_object() && !map.is_null() {
            return Err(origin.invalid("expected a map"));
        }
        Ok(Self {
            origin,
            folder,
            map,
        })
    }

    fn child(&self, label: &str, map: &'a Value) -> Result<Self, Error> {
        Self::new(
            Origin(format!("{}: {label}", self.origin)),
            self.folder,
            map,
        )
    }

    pub(super) fn invalid(&self, why: &str) -> Error {
        self.origin.invalid(why)
    }

    /// Reads a list such as `clusters`, whose items each hold a `name` and a `cluster`.
    pub(super) fn named_list(
        &self,
        key: &str,
        item_key: &str,
    ) -> Result<BTreeMap<String, Self>, Error> {
        let items = match &self.map[key] {
            Value::Null => &[][..],
            Value::Array(items) => items,
            _ => return Err(self.invalid(&format!("{key} must be a list"))),
        };
        let mut named = BTreeMap::new();
        for (index, item) in items.iter().enumerate() {
            let name = self
                .child(&format!("{key}[{index}]"), item)?
                .string("name")?
                .unwrap_or_default();
            let fields = self.child(&format!("{item_key} {name:?}"), &item[item_key])?;
            if let Some(earlier) = named.insert(name, fields) {
                return Err(earlier.invalid("the name is defined twice"));
            }
        }
        Ok(named)
    }

    /// The first of `keys` that has a value.
    pub(super) fn first_set(&self, keys: &[&'static str]) -> Option<&'static str> {
        keys.iter().copied().find(|key| match &self.map[*key] {
            Value::Null => false,
            Value::String(text) => !text.is_empty(),
            Value::Array(items) => !items.is_empty(),
            Value::Object(entries) => !entries.is_empty(),
            Value::Bool(_) | Value::Number(_) => true,
        })
    }

    pub(super) fn string(&self, key: &str) -> Result<Option<String>, Error> {
        match &self.map[key] {
            Value::Null => Ok(None),
            Value::String(text) => Ok((!text.is_empty()).then(|| text.clone())),
            Value::Bool(_) | Value::Number(_) => {
                Err(self.invalid(&format!("{key} must be a string; put it in quotes")))
            }
            _ => Err(self.invalid(&format!("{key} must be a string"))),
        }
    }

    pub(super) fn flag(&self, key: &str) -> Result<bool, Error> {
        match self.map[key] {
            Value::Null => Ok(false),
            Value::Bool(flag) => Ok(flag),
            _ => Err(self.invalid(&format!("{key} must be true or false, without quotes"))),
        }
    }

    pub(super) fn secret(&self, key: &str) -> Result<Option<Source>, Error> {
        Ok(self
            .string(key)?
            .map(|text| Source::inline(self.setting(key), text)))
    }

    /// A path, which is relative to the kubeconfig that holds it.
    pub(super) fn file(&self, key: &str) -> Result<Option<Source>, Error> {
        Ok(self
            .string(key)?
            .map(|path| Source::file(self.setting(key), self.folder.join(path))))
    }

    pub(super) fn base64(&self, key: &str) -> Result<Option<Source>, Error> {
        let Some(text) = self.string(key)? else {
            return Ok(None);
        };
        let bytes = BASE64
            .decode(text.replace(['\r', '\n'], ""))
            .map_err(|_| self.invalid(&format!("{key} is not valid base64")))?;
        Ok(Some(Source::inline(self.setting(key), bytes)))
    }

    fn setting(&self, key: &str) -> String {
        format!("{}: {key}", self.origin)
    }
}
