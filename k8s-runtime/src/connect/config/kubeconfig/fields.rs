//! Typed access to a map in a kubeconfig, with errors that say where but never quote a value.

use std::cell::RefCell;
use std::collections::HashSet;
use std::fmt;
use std::path::{self, Component, Path, PathBuf};

use serde_json::Value;

use crate::connect::config::SecretSource;
use crate::error::{Error, ErrorKind};
use crate::wire::value::ByteString;

/// Names a file and an entry in it.
#[derive(Clone)]
pub(super) struct Origin(String);

impl Origin {
    pub(super) fn of_file(path: &Path) -> Self {
        Self(match path.as_os_str().is_empty() {
            true => "the kubeconfig".to_owned(),
            false => format!("kubeconfig {path:?}"),
        })
    }

    pub(super) fn invalid(&self, why: &str) -> Error {
        Error::new(ErrorKind::Config, format!("{self}: {why}"))
    }

    pub(super) fn warn(&self, what: &str) {
        tracing::warn!(target: "k8s_api", "{self}: {what}");
    }

    pub(super) fn decode_base64(&self, key: &str, text: &str) -> Result<SecretSource, Error> {
        let bytes = ByteString::from_base64(text)
            .map_err(|_| self.invalid(&format!("{key} is not valid base64")))?;
        Ok(SecretSource::inline(self.setting(key), bytes.into_vec()))
    }

    pub(super) fn setting(&self, key: &str) -> String {
        format!("{self}: {key}")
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
    /// The kubeconfig that holds the map.
    pub(super) path: &'a Path,
    map: &'a Value,
    read_keys: RefCell<Vec<String>>,
}

impl<'a> Fields<'a> {
    pub(super) fn of_file(path: &'a Path, document: &'a Value) -> Result<Self, Error> {
        Self::new(Origin::of_file(path), path, document)
    }

    fn new(origin: Origin, path: &'a Path, map: &'a Value) -> Result<Self, Error> {
        if !map.is_object() && !map.is_null() {
            return Err(origin.invalid("expected a map"));
        }
        Ok(Self {
            origin,
            path,
            map,
            read_keys: RefCell::default(),
        })
    }

    fn child(&self, label: &str, map: &'a Value) -> Result<Self, Error> {
        Self::new(Origin(self.origin.setting(label)), self.path, map)
    }

    pub(super) fn invalid(&self, why: &str) -> Error {
        self.origin.invalid(why)
    }

    fn get(&self, key: &str) -> &'a Value {
        self.read_keys.borrow_mut().push(key.to_owned());
        &self.map[key]
    }

    pub(super) fn keys(&self) -> impl Iterator<Item = &'a String> + use<'a> {
        self.map.as_object().into_iter().flat_map(|map| map.keys())
    }

    /// Warns of each key that was never read. kubectl ignores a misspelt key silently, which is hard to debug.
    pub(super) fn warn_of_unread_keys(&self) {
        let read_keys = self.read_keys.borrow();
        for key in self.keys().filter(|key| !read_keys.contains(key)) {
            // A slip such as `{token:abc}` turns a secret into a key.
            let is_word = |letter: char| letter.is_ascii_alphabetic() || "-_".contains(letter);
            if key.len() <= 32 && key.chars().all(is_word) && !self.map[key].is_null() {
                self.origin
                    .warn(&format!("the unknown key {key:?} is ignored"));
            } else {
                self.origin.warn("an unknown key is ignored");
            }
        }
    }

    pub(super) fn map(&self, key: &str) -> Result<Option<Self>, Error> {
        match self.get(key) {
            Value::Null => Ok(None),
            map => self.child(key, map).map(Some),
        }
    }

    fn list(&self, key: &str) -> Result<&'a [Value], Error> {
        match self.get(key) {
            Value::Null => Ok(&[]),
            Value::Array(items) => Ok(items),
            _ => Err(self.invalid(&format!("{key} must be a list"))),
        }
    }

    pub(super) fn maps(&self, key: &str) -> Result<Vec<Self>, Error> {
        let items = self.list(key)?.iter().enumerate();
        items
            .map(|(index, item)| self.child(&format!("{key}[{index}]"), item))
            .collect()
    }

    /// Reads a list such as `clusters`, whose items each hold a `name` and a `cluster`.
    pub(super) fn named_list(
        &self,
        key: &str,
        item_key: &str,
    ) -> Result<Vec<(String, Self)>, Error> {
        let (mut named, mut names) = (Vec::new(), HashSet::new());
        for item in self.maps(key)? {
            let name = item.string("name")?.unwrap_or_default();
            let fields = self.child(&format!("{item_key} {name:?}"), item.get(item_key))?;
            item.warn_of_unread_keys();
            if !names.insert(name.clone()) {
                return Err(fields.invalid("the name is defined twice"));
            }
            named.push((name, fields));
        }
        Ok(named)
    }

    /// The values in `extensions`, which can be anything, with their names.
    pub(super) fn extensions(&self) -> Result<Vec<(String, &'a Value)>, Error> {
        let (mut named, mut names) = (Vec::new(), HashSet::new());
        for item in self.maps("extensions")? {
            let name = item.string("name")?.unwrap_or_default();
            if !names.insert(name.clone()) {
                return Err(item.invalid("the name is defined twice"));
            }
            named.push((name, item.get("extension")));
        }
        Ok(named)
    }

    pub(super) fn string(&self, key: &str) -> Result<Option<String>, Error> {
        let text = self.text(key, self.get(key))?;
        Ok(Some(text).filter(|text| !text.is_empty()))
    }

    pub(super) fn strings(&self, key: &str) -> Result<Vec<String>, Error> {
        let items = self.list(key)?.iter().enumerate();
        items
            .map(|(index, item)| self.text(&format!("{key}[{index}]"), item))
            .collect()
    }

    fn text(&self, label: &str, value: &Value) -> Result<String, Error> {
        match value {
            Value::Null => Ok(String::new()),
            Value::String(text) => Ok(text.clone()),
            Value::Bool(_) | Value::Number(_) => {
                Err(self.invalid(&format!("{label} must be a string; put it in quotes")))
            }
            _ => Err(self.invalid(&format!("{label} must be a string"))),
        }
    }

    pub(super) fn flag(&self, key: &str) -> Result<bool, Error> {
        match self.get(key) {
            Value::Null => Ok(false),
            Value::Bool(flag) => Ok(*flag),
            _ => Err(self.invalid(&format!("{key} must be true or false, without quotes"))),
        }
    }

    pub(super) fn secret(&self, key: &str) -> Result<Option<SecretSource>, Error> {
        Ok(self
            .string(key)?
            .map(|text| SecretSource::inline(self.origin.setting(key), text)))
    }

    pub(super) fn file(&self, key: &str) -> Result<Option<SecretSource>, Error> {
        Ok(self
            .string(key)?
            .map(|path| SecretSource::file(self.origin.setting(key), self.locate(&path))))
    }

    pub(super) fn locate(&self, written: &str) -> PathBuf {
        locate(self.path, written)
    }

    /// Base64, or the list of numbers that some generators make of bytes.
    pub(super) fn bytes(&self, key: &str) -> Result<Option<SecretSource>, Error> {
        let Value::Array(items) = self.get(key) else {
            let text = self.string(key)?;
            return text
                .filter(|text| !text.trim_matches(['\r', '\n']).is_empty())
                .map(|text| self.origin.decode_base64(key, &text))
                .transpose();
        };
        let bytes: Vec<u8> = items
            .iter()
            .map(|item| u8::try_from(item.as_u64()?).ok())
            .collect::<Option<_>>()
            .ok_or_else(|| self.invalid(&format!("{key} must be a string")))?;
        Ok((!bytes.is_empty()).then(|| SecretSource::inline(self.origin.setting(key), bytes)))
    }
}

/// A relative path starts at the kubeconfig that holds it.
///
/// As in kubectl, `..` undoes the step before it, even if that followed a symbolic link.
pub(super) fn locate(kubeconfig: &Path, written: &str) -> PathBuf {
    if Path::new(written).is_absolute() {
        return written.into();
    }
    let beside = kubeconfig.with_file_name(written);
    let mut located = PathBuf::new();
    for step in path::absolute(&beside).unwrap_or(beside).components() {
        if step == Component::ParentDir {
            located.pop();
        } else {
            located.push(step);
        }
    }
    located
}
