//! The kubeconfig that users list, edit and save.

use std::collections::HashSet;
use std::path::{self, Path};
use std::sync::Arc;
use std::{fmt, fs, io};

use serde_json::Value;

use super::edit::{self, CLUSTERS, CONTEXTS, Edit, Section, USERS, invalid};
use super::file::File;
use super::save::{Draft, Lock, read_regular};
use super::{Merged, layout, resolve, search_path};
use crate::connect::config::{Config, process_environment};
use crate::error::{Error, ErrorKind};
use crate::object::yaml::encoding;

/// Kubeconfig files or bytes, to list and edit as `kubectl config` does. Nothing is written before [`save`](Self::save).
///
/// Every failure has the kind `Config`, or in a save perhaps `Io`. An edit that fails changes nothing.
///
/// # Examples
///
/// ```no_run
/// use k8s_api::client::Kubeconfig;
///
/// let mut kubeconfig = Kubeconfig::load()?;
/// kubeconfig.use_context("staging")?;
/// kubeconfig.save()?;
/// # Ok::<(), k8s_api::Error>(())
/// ```
#[derive(Clone)]
pub struct Kubeconfig {
    files: Vec<File>,
    merged: Arc<Merged>,
    unsaved: Vec<Edit>,
    is_trusted: bool,
}

/// One context of a [`Kubeconfig`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ContextEntry<'a> {
    /// Its own name.
    pub name: &'a str,
    /// The name of its cluster.
    pub cluster: Option<&'a str>,
    /// The name of its user.
    pub user: Option<&'a str>,
    /// Its default namespace.
    pub namespace: Option<&'a str>,
}

impl Kubeconfig {
    /// Reads the files in `KUBECONFIG`, or else `~/.kube/config`. They need not exist yet.
    #[inline]
    pub fn load() -> Result<Self, Error> {
        Self::from_paths(search_path(&process_environment))
    }

    /// Reads one file, which need not exist yet.
    pub fn from_path(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::from_paths([path])
    }

    /// Reads several files, as if `KUBECONFIG` listed them.
    pub fn from_paths(paths: impl IntoIterator<Item = impl AsRef<Path>>) -> Result<Self, Error> {
        let mut files = Vec::<File>::new();
        for path in paths {
            // The working directory may change before the save.
            let path = path::absolute(path).map_err(|cause| {
                invalid("cannot find the kubeconfig".to_owned()).with_source(cause)
            })?;
            if files.iter().all(|file| file.path != path) {
                files.push(File::read_if_there(path)?);
            }
        }
        Self::of(files, true)
    }

    /// Reads a kubeconfig that may be someone else's, as from a Secret. It runs no plugin and reads no file
    /// of this machine, unless it is [`trusted`](Self::trusted).
    pub fn from_bytes(bytes: impl AsRef<[u8]>) -> Result<Self, Error> {
        Self::of(vec![File::parse(Path::new(""), bytes.as_ref())?], false)
    }

    #[inline]
    fn of(files: Vec<File>, is_trusted: bool) -> Result<Self, Error> {
        Ok(Self {
            merged: Arc::new(Merged::of(&files)?),
            files,
            unsaved: Vec::new(),
            is_trusted,
        })
    }

    /// Lets one from bytes run any program and send any file to its server. Its relative paths start at the working directory.
    #[inline]
    #[must_use]
    pub fn trusted(mut self) -> Self {
        self.is_trusted = true;
        self
    }

    /// The name of the current context, if one is set.
    #[inline]
    pub fn current_context(&self) -> Option<&str> {
        self.merged.current_context.as_deref()
    }

    /// The contexts, by name.
    #[inline]
    pub fn contexts(&self) -> Vec<ContextEntry<'_>> {
        let mut all =
            Vec::from_iter(
                self.merged
                    .contexts
                    .iter()
                    .map(|(name, context)| ContextEntry {
                        name,
                        cluster: context.cluster.as_deref(),
                        user: context.user.as_deref(),
                        namespace: context.namespace.as_deref(),
                    }),
            );
        all.sort_unstable_by_key(|context| context.name);
        all
    }

    /// The settings of this context, or else of the current one, for `Client::new`.
    #[inline]
    pub fn config(&self, context: Option<&str>) -> Result<Config, Error> {
        let name = context.or(self.current_context());
        if let Ok(context) = resolve::find(&self.merged.contexts, "context", name) {
            for (section, name) in [(CLUSTERS, &context.cluster), (USERS, &context.user)] {
                let name = name.as_deref().unwrap_or_default();
                if let Some((_, fields)) = section.find(&self.files, name) {
                    self.check_trust(section, name, fields)?;
                }
            }
        }
        self.merged.resolve(context, &process_environment)
    }

    #[inline]
    fn check_trust(&self, section: Section, name: &str, fields: &Value) -> Result<(), Error> {
        match edit::local_key(fields).filter(|_| !self.is_trusted) {
            None => Ok(()),
            Some(key) => Err(invalid(format!(
                "the kubeconfig's {} {name:?} has {key}, but one from bytes may run no plugin and read no file; \
                 if you trust its author with this machine, call `trusted()`",
                section.1
            ))),
        }
    }

    /// Makes this context the current one.
    #[inline]
    pub fn use_context(&mut self, name: &str) -> Result<(), Error> {
        self.edit(vec![Edit::Use(name.to_owned())])
    }

    /// Adds a context, or changes these of its keys. `fields` is a map as the file has it, in which null removes a key.
    ///
    /// ```
    /// # use k8s_api::{client::Kubeconfig, json::json};
    /// let mut kubeconfig = Kubeconfig::from_bytes("")?;
    /// kubeconfig.set_cluster("east", json!({"server": "https://east.example:6443"}))?;
    /// kubeconfig.set_context("shop", json!({"cluster": "east", "namespace": "shop"}))?;
    /// assert_eq!(kubeconfig.config(Some("shop"))?.namespace(), "shop");
    /// # Ok::<(), k8s_api::Error>(())
    /// ```
    #[inline]
    pub fn set_context(&mut self, name: &str, fields: Value) -> Result<(), Error> {
        self.set(CONTEXTS, name, fields)
    }

    /// As [`set_context`](Self::set_context), for a cluster. A `server` removes `tls-server-name` and
    /// `insecure-skip-tls-verify`, and a new way to trust it removes the old one.
    #[inline]
    pub fn set_cluster(&mut self, name: &str, fields: Value) -> Result<(), Error> {
        self.set(CLUSTERS, name, fields)
    }

    /// As [`set_context`](Self::set_context), for a user. A key removes those that cannot stand beside it, as
    /// `client-key-data` does `client-key`.
    #[inline]
    pub fn set_user(&mut self, name: &str, fields: Value) -> Result<(), Error> {
        self.set(USERS, name, fields)
    }

    #[inline]
    fn set(&mut self, section: Section, name: &str, fields: Value) -> Result<(), Error> {
        let Value::Object(fields) = fields else {
            return Err(invalid(format!(
                "the fields of a {} must be a map",
                section.1
            )));
        };
        self.edit(vec![Edit::Set(section, not_empty(name)?, fields)])
    }

    /// Gives a context another name. If it is the current one, it stays so.
    #[inline]
    pub fn rename_context(&mut self, name: &str, new_name: &str) -> Result<(), Error> {
        self.edit(vec![Edit::RenameContext(
            not_empty(name)?,
            not_empty(new_name)?,
        )])
    }

    /// Removes a context, and leaves its cluster and user.
    #[inline]
    pub fn remove_context(&mut self, name: &str) -> Result<(), Error> {
        self.edit(vec![Edit::Remove(CONTEXTS, name.to_owned())])
    }

    /// Removes a cluster.
    #[inline]
    pub fn remove_cluster(&mut self, name: &str) -> Result<(), Error> {
        self.edit(vec![Edit::Remove(CLUSTERS, name.to_owned())])
    }

    /// Removes a user.
    #[inline]
    pub fn remove_user(&mut self, name: &str) -> Result<(), Error> {
        self.edit(vec![Edit::Remove(USERS, name.to_owned())])
    }

    /// Adds the clusters, users and contexts of `other`. It fails on a name that stands for something else here.
    ///
    /// Unless `other` is trusted, it also fails on an entry that has a plugin or a path. Unless both are, it fails on a
    /// context that names an entry of the other: that could send your credentials to someone else's server.
    #[inline]
    pub fn merge(&mut self, other: &Self) -> Result<(), Error> {
        let mut edits = Vec::new();
        for section in [CLUSTERS, USERS, CONTEXTS] {
            let mut seen = HashSet::new();
            for file in &other.files {
                for (name, fields) in section.entries(file).filter(|it| seen.insert(it.0)) {
                    other.check_trust(section, name, fields)?;
                    let fields = edit::with_whole_paths(fields, &file.path);
                    edits.push(Edit::Add(section, not_empty(name)?, fields));
                }
            }
        }
        for (ours, theirs) in [(&*self, other), (other, self)] {
            if !theirs.is_trusted {
                ours.check_apart_from(theirs)?;
            }
        }
        self.edit(edits)
    }

    /// Fails if, once merged, a context of either would use an entry that only the other has.
    #[inline]
    fn check_apart_from(&self, other: &Self) -> Result<(), Error> {
        let (ours, theirs) = (&*self.merged, &*other.merged);
        for (home, away, needs_user) in [(theirs, ours, true), (ours, theirs, false)] {
            for (name, context) in &home.contexts {
                let [cluster, user] =
                    [&context.cluster, &context.user].map(|it| it.as_deref().unwrap_or_default());
                // A user that theirs lacks today could be one of ours tomorrow.
                let is_loose = !home.users.contains_key(user)
                    && (away.users.contains_key(user) || needs_user && !user.is_empty());
                if is_loose
                    || !home.clusters.contains_key(cluster) && away.clusters.contains_key(cluster)
                {
                    return Err(invalid(format!(
                        "the context {name:?} names a cluster or user that its own kubeconfig lacks, \
                         so a merge could send credentials to the wrong server"
                    )));
                }
            }
        }
        Ok(())
    }

    #[inline]
    fn edit(&mut self, edits: Vec<Edit>) -> Result<(), Error> {
        let mut files = self.files.clone();
        edits.iter().try_for_each(|edit| edit.make(&mut files))?;
        self.merged = Arc::new(Merged::of(&files)?);
        self.files = files;
        self.unsaved.extend(edits);
        Ok(())
    }

    /// The text of a kubeconfig from bytes or from one file, with the edits. It holds the credentials.
    #[inline]
    pub fn to_yaml(&self) -> Result<String, Error> {
        match &self.files[..] {
            [only] => layout::text(only),
            _ => Err(invalid(
                "this kubeconfig is not one file; `merge` it into one from bytes, and pick the context there".to_owned(),
            )),
        }
    }

    /// Takes kubectl's lock, reads the files again, makes the edits, and replaces those that change. It blocks.
    ///
    /// An entry stays in its file. New ones and the current context go to the first file that exists.
    #[inline]
    pub fn save(&mut self) -> Result<(), Error> {
        let mut paths = Vec::from_iter(self.files.iter().map(|file| file.path.as_path()));
        if paths.contains(&Path::new("")) {
            return Err(invalid(
                "a kubeconfig from bytes has no file to be saved in; use `to_yaml`".to_owned(),
            ));
        }
        // A folder has to be there before a lock can be.
        for file in self.files.iter().filter(|file| file.exists()) {
            (file.path.parent().map_or(Ok(()), fs::create_dir_all)).map_err(unsaved(&file.path))?;
        }
        // kubectl takes them in this order too.
        paths.sort_unstable_by_key(|path| path.as_os_str());
        let locks = paths
            .into_iter()
            .map(|path| Lock::take(path).map_err(unsaved(path)));
        let _locks = locks.collect::<Result<Vec<_>, _>>()?;

        let stored = self
            .files
            .iter()
            .map(|file| match read_regular(&file.path) {
                Ok(bytes) => File::parse(&file.path, &bytes),
                Err(error) if error.kind() == io::ErrorKind::NotFound => {
                    File::read_if_there(file.path.clone())
                }
                Err(error) => Err(unsaved(&file.path)(error)),
            });
        let stored = stored.collect::<Result<Vec<_>, _>>()?;
        let mut next = Self::of(stored.clone(), self.is_trusted)?;
        next.edit(self.unsaved.clone())?;

        let mut drafts = Vec::new();
        for (file, before) in next.files.iter_mut().zip(&stored) {
            if file.value != before.value {
                let bytes = encoding::encode_like(
                    before.bytes.as_deref().unwrap_or_default(),
                    &layout::text(file)?,
                );
                drafts.push((
                    Draft::write(&file.path, &bytes).map_err(unsaved(&file.path))?,
                    &before.path,
                ));
                file.bytes = Some(bytes.into());
            }
        }
        for (draft, path) in drafts {
            draft.commit().map_err(unsaved(path))?;
        }
        next.unsaved.clear();
        *self = next;
        Ok(())
    }
}

#[inline]
fn not_empty(name: &str) -> Result<String, Error> {
    match name {
        "" => Err(invalid(
            "a name in a kubeconfig may not be empty".to_owned(),
        )),
        name => Ok(name.to_owned()),
    }
}

#[inline]
fn unsaved(path: &Path) -> impl FnOnce(io::Error) -> Error {
    move |cause| {
        Error::new(ErrorKind::Io, format!("cannot save kubeconfig {path:?}")).with_source(cause)
    }
}

/// Without the clusters and users, which hold secrets.
impl fmt::Debug for Kubeconfig {
    #[inline]
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Kubeconfig")
            .field("files", &self.merged.files)
            .field("current_context", &self.current_context())
            .finish_non_exhaustive()
    }
}
