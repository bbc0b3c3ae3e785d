//! The objects of files and folders, each with the place that it came from.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fmt, fs};

use serde_json::Value;

use super::objects::{self, invalid};
use crate::error::{Error, ErrorKind, one_line};
use crate::object::{DynamicObject, Kind, Resource};
use crate::wire::codec::{CodecError, json};
use crate::wire::meta_v1::ObjectMeta;

const EXTENSIONS: [&str; 3] = [".json", ".yaml", ".yml"];

/// Objects of any kinds, in order, to be applied together. Join several with `extend`.
///
/// Reading one fails, with the file's name and a line, on bad syntax and on an object that lacks an
/// `apiVersion`, a `kind` or a name.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Manifest(Vec<Entry>);

/// One object of a [`Manifest`]. It displays as `web.yaml:12: Deployment "prod/web"`.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    object: DynamicObject,
    place: Option<(Arc<Path>, usize)>,
}

impl Manifest {
    /// Reads a file, or the `.json`, `.yaml` and `.yml` files of a folder in the order of their names.
    pub fn from_path(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::walk(path.as_ref(), false)
    }

    /// As [`from_path`](Self::from_path), with the folders inside. Links to folders are not followed.
    pub fn from_path_recursive(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::walk(path.as_ref(), true)
    }

    /// Reads to the end of `reader`, such as stdin or a slice of bytes. Messages call it `name`.
    pub fn from_reader(name: &str, mut reader: impl Read) -> Result<Self, Error> {
        let (name, mut bytes) = (Path::new(name), Vec::new());
        (reader.read_to_end(&mut bytes)).map_err(|cause| unreadable(name, &cause))?;
        Self::parse(name, &bytes)
    }

    /// The objects, in the order that they were read.
    pub fn entries(&self) -> &[Entry] {
        &self.0
    }

    /// The objects, to change.
    pub fn entries_mut(&mut self) -> &mut [Entry] {
        &mut self.0
    }

    fn walk(path: &Path, is_recursive: bool) -> Result<Self, Error> {
        let mut manifest = Self::default();
        for file in files_at(path, is_recursive)? {
            let bytes = fs::read(&file).map_err(|cause| unreadable(&file, &cause))?;
            manifest.extend(Self::parse(&file, &bytes)?);
        }
        Ok(manifest)
    }

    fn parse(file: &Path, bytes: &[u8]) -> Result<Self, Error> {
        let (name, file) = (file.display(), Arc::<Path>::from(file));
        let objects =
            objects::objects(bytes).map_err(|cause| invalid(format!("{name}: {cause}")))?;
        let entries = objects.into_iter().map(|found| {
            let line = found.line;
            let object = checked(found.value).map_err(|cause| {
                invalid(format!("{name}:{line}: {cause}")).at_field(cause.field_path())
            })?;
            let place = Some((file.clone(), line));
            Ok(Entry { object, place })
        });
        entries.collect()
    }
}

/// The file itself, or the manifests of a folder in the order of their names.
pub fn files_at(path: &Path, is_recursive: bool) -> Result<Vec<PathBuf>, Error> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let mut files = Vec::new();
    find_files(path, is_recursive, &mut files)?;
    if files.is_empty() {
        let folder = path.display();
        let message = format!("{folder}: the folder has no .json, .yaml or .yml file");
        return Err(Error::new(ErrorKind::Io, message));
    }
    Ok(files)
}

fn find_files(folder: &Path, is_recursive: bool, files: &mut Vec<PathBuf>) -> Result<(), Error> {
    let entries = fs::read_dir(folder).and_then(Iterator::collect);
    let mut entries: Vec<fs::DirEntry> = entries.map_err(|cause| unreadable(folder, &cause))?;
    entries.sort_unstable_by_key(fs::DirEntry::file_name);
    for entry in entries {
        let path = entry.path();
        let name = path.as_os_str().as_encoded_bytes();
        if !path.is_dir() && EXTENSIONS.iter().any(|end| name.ends_with(end.as_bytes())) {
            files.push(path);
        } else if is_recursive && entry.file_type().is_ok_and(|type_| type_.is_dir()) {
            find_files(&path, true, files)?;
        }
    }
    Ok(())
}

fn checked(value: Value) -> Result<DynamicObject, CodecError> {
    let missing =
        |field| CodecError::new("every object needs this field, as a string").in_field(field);
    for field in ["apiVersion", "kind"] {
        if value[field].as_str().is_none_or(str::is_empty) {
            return Err(missing(field));
        }
    }
    // A dynamic object would pass over `namespace: 2024`, which would then land in the default one.
    let metadata: Option<ObjectMeta> =
        json::from_value(value["metadata"].clone()).map_err(|cause| cause.in_field("metadata"))?;
    if metadata
        .and_then(|metadata| metadata.name)
        .is_none_or(|name| name.is_empty())
    {
        return Err(missing("name").in_field("metadata"));
    }
    json::from_value(value)
}

fn unreadable(path: &Path, cause: &std::io::Error) -> Error {
    Error::new(ErrorKind::Io, format!("{}: {cause}", path.display()))
}

impl Entry {
    /// The object.
    pub fn object(&self) -> &DynamicObject {
        &self.object
    }

    /// The object, to change.
    pub fn object_mut(&mut self) -> &mut DynamicObject {
        &mut self.object
    }

    /// The file that it was read from, or the name of the reader.
    pub fn file(&self) -> Option<&Path> {
        self.place.as_ref().map(|(file, _)| &**file)
    }

    /// The line that it begins on, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.place.as_ref().map(|(_, line)| *line)
    }
}

impl From<DynamicObject> for Entry {
    fn from(object: DynamicObject) -> Self {
        Self {
            object,
            place: None,
        }
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((file, line)) = &self.place {
            write!(formatter, "{}:{line}: ", one_line(&file.to_string_lossy()))?;
        }
        let name = match self.object.namespace() {
            Some(namespace) => format!("{namespace}/{}", self.object.name()),
            None => self.object.name().to_owned(),
        };
        write!(formatter, "{} {name:?}", one_line(self.object.kind()))
    }
}

impl<T: Into<Entry>> FromIterator<T> for Manifest {
    fn from_iter<I: IntoIterator<Item = T>>(entries: I) -> Self {
        Self(entries.into_iter().map(Into::into).collect())
    }
}

impl<T: Into<Entry>> Extend<T> for Manifest {
    fn extend<I: IntoIterator<Item = T>>(&mut self, entries: I) {
        self.0.extend(entries.into_iter().map(Into::into));
    }
}

impl<'a> IntoIterator for &'a Manifest {
    type Item = &'a Entry;
    type IntoIter = std::slice::Iter<'a, Entry>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.iter()
    }
}

impl IntoIterator for Manifest {
    type Item = Entry;
    type IntoIter = std::vec::IntoIter<Entry>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}
