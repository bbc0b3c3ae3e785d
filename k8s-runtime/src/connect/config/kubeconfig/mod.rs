//! Finds and merges kubeconfig files as kubectl does.

mod auth_provider;
mod edit;
mod editor;
mod entries;
mod exec;
mod fields;
mod file;
mod layout;
mod resolve;
mod save;
mod token_text;
mod tokens;
mod user;

pub use editor::{ContextEntry, Kubeconfig};

use std::collections::{HashMap, HashSet};
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use self::entries::{Cluster, Context};
use self::fields::Fields;
use self::file::File;
use self::user::User;
use super::Environment;
use crate::error::Error;

/// The merged contents of any number of files.
#[derive(Default)]
pub(super) struct Merged {
    files: Vec<PathBuf>,
    missing_files: Vec<PathBuf>,
    current_context: Option<String>,
    clusters: HashMap<String, Cluster>,
    contexts: HashMap<String, Context>,
    users: HashMap<String, User>,
}

impl Merged {
    pub(super) fn from_environment(environment: Environment) -> Result<Self, Error> {
        let files = search_path(environment)
            .into_iter()
            .map(File::read_if_there);
        Self::of(&files.collect::<Result<Vec<_>, _>>()?)
    }

    pub(super) fn from_file(path: &Path) -> Result<Self, Error> {
        Self::of(&[File::read(path)?])
    }

    fn of(files: &[File]) -> Result<Self, Error> {
        let mut merged = Self::default();
        for file in files {
            match file.exists() {
                true => merged.merge(file)?,
                false => merged.missing_files.push(file.path.clone()),
            }
        }
        Ok(merged)
    }

    /// Adds a file. What an earlier file defined wins, and wins whole.
    fn merge(&mut self, source: &File) -> Result<(), Error> {
        self.files.push(source.path.clone());
        let file = Fields::of_file(&source.path, &source.value)?;
        if source.has_more_documents {
            file.origin
                .warn("only the first YAML document is read, and the rest is ignored");
        }
        for line in &source.repeated_keys {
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

fn search_path(environment: Environment) -> Vec<PathBuf> {
    if let Some(list) = environment("KUBECONFIG") {
        let mut seen = HashSet::new();
        return env::split_paths(&list)
            .filter(|path| !path.as_os_str().is_empty() && seen.insert(path.clone()))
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
