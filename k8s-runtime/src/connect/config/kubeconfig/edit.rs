//! What `kubectl config` does to the documents of a kubeconfig's files.

use std::path::{Path, is_separator};

use serde_json::{Map, Value, json};

use super::fields::locate;
use super::file::File;
use crate::error::{Error, ErrorKind};

/// A list's key, and the key that holds the fields in each of its items.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Section(&'static str, pub(super) &'static str);

pub(super) const CLUSTERS: Section = Section("clusters", "cluster");
pub(super) const CONTEXTS: Section = Section("contexts", "context");
pub(super) const USERS: Section = Section("users", "user");

const PATHS: [&str; 4] = [
    "certificate-authority",
    "client-certificate",
    "client-key",
    "tokenFile",
];
const PLUGINS: [&str; 2] = ["exec", "auth-provider"];
/// Setting the first removes the others, as in kubectl.
const DISPLACED: [(&str, &[&str]); 13] = [
    ("server", &["tls-server-name", "insecure-skip-tls-verify"]),
    (
        "certificate-authority",
        &["certificate-authority-data", "insecure-skip-tls-verify"],
    ),
    (
        "certificate-authority-data",
        &["certificate-authority", "insecure-skip-tls-verify"],
    ),
    (
        "insecure-skip-tls-verify",
        &["certificate-authority", "certificate-authority-data"],
    ),
    ("client-certificate", &["client-certificate-data"]),
    ("client-certificate-data", &["client-certificate"]),
    ("client-key", &["client-key-data"]),
    ("client-key-data", &["client-key"]),
    ("token", &["username", "password"]),
    ("username", &["token"]),
    ("password", &["token"]),
    ("exec", &["auth-provider"]),
    ("auth-provider", &["exec"]),
];

/// A save makes each again, on the files as they are by then.
#[derive(Clone)]
pub(super) enum Edit {
    Use(String),
    Set(Section, String, Map<String, Value>),
    /// Fails if the name has other fields.
    Add(Section, String, Value),
    Remove(Section, String),
    RenameContext(String, String),
}

impl Edit {
    /// The files have to be valid kubeconfigs.
    #[inline]
    pub(super) fn make(&self, files: &mut [File]) -> Result<(), Error> {
        match self {
            Self::Use(name) => {
                CONTEXTS.list_with(files, name)?;
                if current_context(files) != Some(name) {
                    default_document(files)?["current-context"] = json!(name);
                }
            }
            Self::Set(section, name, fields) => {
                if section.find(files, name).is_none() {
                    section.push(files, name, json!({}))?;
                }
                let (list, position) = section.list_with(files, name)?;
                let entry = &mut list[position][section.1];
                *entry = changed(entry.take(), fields);
            }
            Self::Add(section, name, fields) => match section.find(files, name) {
                None => section.push(files, name, fields.clone())?,
                Some((file, own)) if with_whole_paths(own, &file.path) == *fields => {}
                Some(_) => return Err(section.taken(name)),
            },
            Self::Remove(section, name) => {
                let (list, position) = section.list_with(files, name)?;
                list.remove(position);
            }
            Self::RenameContext(old, new) => {
                if CONTEXTS.find(files, new).is_some() {
                    return Err(CONTEXTS.taken(new));
                }
                let (list, position) = CONTEXTS.list_with(files, old)?;
                list[position]["name"] = json!(new);
                if current_context(files) == Some(old) {
                    Self::Use(new.clone()).make(files)?;
                }
            }
        }
        Ok(())
    }
}

impl Section {
    /// The names and fields in one file.
    #[inline]
    pub(super) fn entries(self, file: &File) -> impl Iterator<Item = (&str, &Value)> {
        let items = file.value[self.0].as_array().into_iter().flatten();
        items.map(move |item| (name_of(item), &item[self.1]))
    }

    /// The definition that counts.
    #[inline]
    pub(super) fn find<'a>(self, files: &'a [File], name: &str) -> Option<(&'a File, &'a Value)> {
        (files.iter()).find_map(|file| Some((file, self.entries(file).find(|it| it.0 == name)?.1)))
    }

    #[inline]
    fn list_with<'a>(
        self,
        files: &'a mut [File],
        name: &str,
    ) -> Result<(&'a mut Vec<Value>, usize), Error> {
        let found = files.iter_mut().find_map(|file| {
            let list = file.value.get_mut(self.0)?.as_array_mut()?;
            let position = list.iter().position(|item| name_of(item) == name)?;
            Some((list, position))
        });
        found.ok_or_else(|| invalid(format!("the kubeconfig has no {} {name:?}", self.1)))
    }

    #[inline]
    fn push(self, files: &mut [File], name: &str, fields: Value) -> Result<(), Error> {
        let item = json!({"name": name, self.1: fields});
        match &mut default_document(files)?[self.0] {
            Value::Array(list) => list.push(item),
            absent => *absent = json!([item]),
        }
        Ok(())
    }

    #[inline]
    fn taken(self, name: &str) -> Error {
        invalid(format!(
            "the kubeconfig has another {} {name:?}; remove that first",
            self.1
        ))
    }
}

#[inline]
fn name_of(item: &Value) -> &str {
    item["name"].as_str().unwrap_or_default()
}

#[inline]
fn current_context(files: &[File]) -> Option<&str> {
    let mut names = (files.iter()).filter_map(|file| file.value["current-context"].as_str());
    names.find(|name| !name.is_empty())
}

/// What is new goes to the first file that exists, or else to the last.
#[inline]
fn default_document(files: &mut [File]) -> Result<&mut Value, Error> {
    let position = (files.iter().position(File::exists)).unwrap_or(files.len().saturating_sub(1));
    let nowhere = || invalid("there is no home folder; set KUBECONFIG to a path".to_owned());
    let document = &mut files.get_mut(position).ok_or_else(nowhere)?.value;
    if document.is_null() {
        *document = json!({"apiVersion": "v1", "kind": "Config"});
    }
    Ok(document)
}

#[inline]
fn changed(entry: Value, fields: &Map<String, Value>) -> Value {
    let mut entry = match entry {
        Value::Object(entry) => entry,
        _ => Map::new(),
    };
    for (key, others) in DISPLACED {
        if fields.get(key).is_some_and(is_set) {
            entry.retain(|key, _| !others.contains(&key.as_str()));
        }
    }
    for (key, value) in fields {
        match value {
            Value::Null => entry.remove(key),
            value => entry.insert(key.clone(), value.clone()),
        };
    }
    entry.into()
}

#[inline]
fn is_set(value: &Value) -> bool {
    !value.is_null() && *value != "" && *value != false
}

/// The key by which a cluster or a user would run a plugin or read a file.
#[inline]
pub(super) fn local_key(entry: &Value) -> Option<&'static str> {
    (PLUGINS.into_iter().chain(PATHS)).find(|key| is_set(&entry[key]))
}

/// An entry of the file at `path`, in a form that means the same in any file.
#[inline]
pub(super) fn with_whole_paths(entry: &Value, path: &Path) -> Value {
    let mut entry = entry.clone();
    let is_path = |command: &str| command.contains(is_separator);
    let command =
        (entry["exec"]["command"].as_str().is_some_and(is_path)).then_some("exec/command");
    for key in PATHS.into_iter().chain(command) {
        if let Some(Value::String(written)) = entry.pointer_mut(&format!("/{key}"))
            && !written.is_empty()
        {
            *written = locate(path, written).to_string_lossy().into_owned();
        }
    }
    entry
}

#[inline]
pub(super) fn invalid(message: String) -> Error {
    Error::new(ErrorKind::Config, message)
}
