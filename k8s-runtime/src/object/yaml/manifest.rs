//! Objects in files: YAML documents or a stream of JSON objects, with lists among them.

pub use super::files::{Entry, Manifest};

use super::objects::{documents, invalid, invalid_object, normalize_api_version, objects};
use super::{Document, write};
use crate::error::Error;
use crate::wire::codec::{CodecError, Wire, json};

/// Reads every object of a YAML or JSON manifest, as kubectl does. `T` is a declared type, or
/// [`DynamicObject`](crate::object::DynamicObject) for objects of any kind.
///
/// The input is UTF-8, or UTF-16 with a byte order mark. Empty documents are left out, and a list
/// such as `List` or `PodList` gives its items. In YAML, `yes` and `off` are booleans, `0755` is
/// octal, a date is a string, and a repeated key takes its last value.
///
/// # Errors
///
/// Bad syntax is reported with its line, and an object that is not a `T` with its position and
/// field. No error quotes a value, which may be a secret.
pub fn read_all<T: Wire>(manifest: impl AsRef<[u8]>) -> Result<Vec<T>, Error> {
    let numbered = objects(manifest.as_ref())?.into_iter().zip(1..);
    numbered
        .map(|(object, number)| decode(object, number))
        .collect()
}

/// Reads a YAML or JSON manifest that has exactly one document. A list stays whole.
///
/// # Errors
///
/// Fails as [`read_all`] does, and when there is no document or more than one.
pub fn read_one<T: Wire>(manifest: impl AsRef<[u8]>) -> Result<T, Error> {
    match <[Document; 1]>::try_from(documents(manifest.as_ref())?) {
        Ok([mut document]) => {
            normalize_api_version(&mut document.value);
            decode(document, 1)
        }
        Err(all) => Err(invalid(format!(
            "expected one document, found {}",
            all.len()
        ))),
    }
}

/// Writes one YAML document that kubectl reads back as the same value, with fields in their
/// declared order. It ends in a line break, so `"---\n"` joins several.
///
/// # Errors
///
/// Fails as [`to_string`](crate::json::to_string) does.
pub fn to_yaml<T: Wire>(value: &T) -> Result<String, CodecError> {
    write::from_json(&json::to_string(value)?)
}

fn decode<T: Wire>(object: Document, number: usize) -> Result<T, Error> {
    json::from_value(object.value).map_err(|cause| invalid_object(&cause, number, object.line))
}
