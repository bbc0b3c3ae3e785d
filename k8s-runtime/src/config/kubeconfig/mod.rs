//! Finds and merges kubeconfig files as kubectl does.

mod entries;
mod fields;
mod resolve;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use self::entries::{Cluster, Context, User};
use self::fields::Fields;
use super::{Config, Environment};
use crate::error::{Error, ErrorKind};
use crate::yaml;

/// The merged contents of one or more files.
#[derive(Default)]
struct Kubeconfig {
    files: Vec<PathBuf>,
    current_context: Option<String>,
    clusters: BTreeMap<String, Cluster>,
    contexts: BTreeMap<String, Context>,
    users: BTreeMap<String, User>,
}

pub(super) fn from_environment(
    context: Option<&str>,
    environment: Environment,
) -> Result<Config, Error> {
    let paths = search_path(environment);
    let mut kubeconfig = Kubeconfig::default();
    for path in &paths {
        match fs::read(path) {
            Ok(bytes) => kubeconfig.merge(path, &bytes)?,
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            Err(error) => return Err(unreadable(path).with_source(error)),
        }
    }
    if kubeconfig.files.is_empty() {
        let message =
            format!("found no kubeconfig in {paths:?}; set KUBECONFIG to the path of one");
        return Err(Error::new(ErrorKind::Config, message));
    }
    kubeconfig.resolve(context, environment)
}

pub(super) fn from_file(
    path: &Path,
    context: Option<&str>,
    environment: Environment,
) -> Result<Config, Error> {
    let bytes = fs::read(path).map_err(|error| unreadable(path).with_source(error))?;
    let mut kubeconfig = Kubeconfig::default();
    kubeconfig.merge(path, &bytes)?;
    kubeconfig.resolve(context, environment)
}

fn search_path(environment: Environment) -> Vec<PathBuf> {
    if let Some(list) = environment("KUBECONFIG") {
        return env::split_paths(&list)
            .filter(|path| !path.as_os_str().is_empty())
            .collect();
    }
    let home = environment("HOME").or_else(|| environment("USERPROFILE"));
    Vec::from_iter(home.map(|home| Path::new(&home).join(".kube").join("config")))
}

fn unreadable(path: &Path) -> Error {
    Error::new(
        ErrorKind::Config,
        format!("cannot read kubeconfig {path:?}"),
    )
}

impl Kubeconfig {
    /// Adds a file. What an earlier file defined wins, and wins whole.
    fn merge(&mut self, path: &Path, bytes: &[u8]) -> Result<(), Error> {
        self.files.push(path.to_owned());
        let documents = yaml::documents(bytes)
            .map_err(|error| unreadable(path).with_source(error.to_string()))?;
        let Some(document) = documents.first() else {
            return Ok(());
        };
        if documents.len() > 1 {
            tracing::warn!(
                ?path,
                "only the first YAML document of a kubeconfig is read"
            );
        }
        let file = Fields::of_file(path, document)?;
        for (key, expected) in [("apiVersion", "v1"), ("kind", "Config")] {
            if file.string(key)?.is_some_and(|found| found != expected) {
                return Err(file.invalid(&format!("{key} must be {expected}")));
            }
        }
        self.current_context = self
            .current_context
            .take()
            .or(file.string("current-context")?);
        merge_list(
            &mut self.clusters,
            file.named_list("clusters", "cluster")?,
            Cluster::read,
        )?;
        merge_list(
            &mut self.contexts,
            file.named_list("contexts", "context")?,
            Context::read,
        )?;
        merge_list(
            &mut self.users,
            file.named_list("users", "user")?,
            User::read,
        )
    }
}

fn merge_list<T>(
    merged: &mut BTreeMap<String, T>,
    list: BTreeMap<String, Fields>,
    read: fn(&Fields) -> Result<T, Error>,
) -> Result<(), Error> {
    for (name, fields) in list {
        merged.entry(name).or_insert(read(&fields)?);
    }
    Ok(())
}
