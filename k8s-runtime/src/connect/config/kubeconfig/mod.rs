//! Finds and merges kubeconfig files as kubectl does.

mod auth_provider;
mod edit;
mod entries;
mod exec;
mod fields;
mod resolve;
mod save;
mod user;

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use self::entries::{Cluster, Context};
use self::fields::Fields;
use self::user::User;
use super::Environment;
use crate::error::{Error, ErrorKind};
use crate::object::yaml::{self, Document, encoding};

/// The merged contents of any number of files.
#[derive(Default)]
pub(super) struct Kubeconfig {
    files: Vec<PathBuf>,
    missing_files: Vec<PathBuf>,
    current_context: Option<String>,
    clusters: HashMap<String, Cluster>,
    contexts: HashMap<String, Context>,
    users: HashMap<String, User>,
}

impl Kubeconfig {
    pub(super) fn from_environment(environment: Environment) -> Result<Self, Error> {
        let mut kubeconfig = Self::default();
        for path in search_path(environment) {
            if kubeconfig.files.contains(&path) {
                continue;
            }
            match fs::read(&path) {
                Ok(bytes) => kubeconfig.merge(&path, &bytes)?,
                Err(error) if error.kind() == io::ErrorKind::NotFound => {
                    kubeconfig.missing_files.push(path);
                }
                Err(error) => return Err(unreadable(&path).with_source(error)),
            }
        }
        Ok(kubeconfig)
    }

    pub(super) fn from_file(path: &Path) -> Result<Self, Error> {
        let bytes = fs::read(path).map_err(|error| unreadable(path).with_source(error))?;
        let mut kubeconfig = Self::default();
        kubeconfig.merge(path, &bytes)?;
        Ok(kubeconfig)
    }

    /// Adds a file. What an earlier file defined wins, and wins whole.
    fn merge(&mut self, path: &Path, bytes: &[u8]) -> Result<(), Error> {
        self.files.push(path.to_owned());
        let (document, has_more) = encoding::decode(bytes)
            .and_then(|text| first_document(&text))
            .map_err(|error| unreadable(path).with_source(error))?;
        let file = Fields::of_file(path, &document.value)?;
        if has_more {
            file.origin
                .warn("only the first YAML document is read, and the rest is ignored");
        }
        for line in &document.repeated_keys {
            file.origin.warn(&format!(
                "the key on line {line} is repeated, and its earlier value is ignored"
            ));
        }
        for (key, expected) in [("apiVersion", "v1"), ("kind", "Config")] {
            let is_expected = |found: &str| match key {
                "apiVersion" => crate::object::without_empty_group(found) == expected,
                _ => found == expected,
            };
            if file.string(key)?.is_some_and(|found| !is_expected(&found)) {
                return Err(file.invalid(&format!("{key} must be {expected}")));
            }
        }
        if let Some(preferences) = file.map("preferences")? {
            preferences.flag("colors")?;
            preferences.extensions()?;
        }
        file.extensions()?;
        let current_context = file.string("current-context")?;
        self.current_context = self.current_context.take().or(current_context);

        let clusters = file.named_list("clusters", "cluster")?;
        merge_list(&mut self.clusters, clusters, Cluster::read)?;
        let contexts = file.named_list("contexts", "context")?;
        merge_list(&mut self.contexts, contexts, Context::read)?;
        let users = file.named_list("users", "user")?;
        merge_list(&mut self.users, users, User::read)?;
        file.warn_of_unread_keys();
        Ok(())
    }
}

/// kubectl reads only the first document. Also tells whether anything but empty ones follows, valid or not.
fn first_document(text: &str) -> Result<(Document, bool), Error> {
    let mut documents = yaml::parse(text).into_iter();
    let first = documents.next().transpose()?.unwrap_or_default();
    let has_more = documents.any(|later| !later.is_ok_and(|later| later.value.is_null()));
    Ok((first, has_more))
}

fn search_path(environment: Environment) -> Vec<PathBuf> {
    if let Some(list) = environment("KUBECONFIG") {
        return env::split_paths(&list)
            .filter(|path| !path.as_os_str().is_empty())
            .collect();
    }
    Vec::from_iter(file_at_home(environment, cfg!(windows)))
}

/// Windows has three homes. kubectl takes the first that has the file, and otherwise prefers them in another order.
pub(super) fn file_at_home(environment: Environment, is_windows: bool) -> Option<PathBuf> {
    let file_in = |home: OsString| Path::new(&home).join(".kube").join("config");
    let [home, profile] = ["HOME", "USERPROFILE"].map(|name| environment(name).map(file_in));
    if !is_windows {
        return home.or(profile);
    }
    let parts = environment("HOMEDRIVE").zip(environment("HOMEPATH"));
    let drive = parts.map(|(drive, path)| file_in(OsString::from_iter([drive, path])));
    let existing = [&home, &drive, &profile]
        .into_iter()
        .flatten()
        .find(|file| file.exists());
    existing.cloned().or(home).or(profile).or(drive)
}

fn unreadable(path: &Path) -> Error {
    Error::new(
        ErrorKind::Config,
        format!("cannot read kubeconfig {path:?}"),
    )
}

fn merge_list<T>(
    merged: &mut HashMap<String, T>,
    list: Vec<(String, Fields)>,
    read: fn(&Fields) -> Result<T, Error>,
) -> Result<(), Error> {
    for (name, fields) in list {
        merged.entry(name).or_insert(read(&fields)?);
        fields.warn_of_unread_keys();
    }
    Ok(())
}
