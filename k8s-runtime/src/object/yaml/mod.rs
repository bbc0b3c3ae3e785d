//! YAML, read the way kubectl reads it and written so that kubectl reads it back.
//!
//! kubectl follows YAML 1.1 with quirks of its own, so the parser supplies only the syntax and
//! this module decides what scalars, keys and merges mean.

pub(crate) mod encoding;
mod files;
pub mod manifest;
mod objects;
mod repair;
mod scalar;
mod style;
#[cfg(test)]
mod tests;
mod tree;
mod write;

pub use files::files_at;
pub(crate) use tree::{Document, parse};

use serde_json::Value;

use crate::error::Error;

/// Reads every document of a YAML stream, leaving out the empty ones.
///
/// The input is UTF-8, or UTF-16 with a byte order mark. As in kubectl, `yes` and `off` are
/// booleans, `0755` is octal, a date is a string, and a repeated key takes its last value.
///
/// ```
/// let documents = k8s_runtime::object::yaml::documents(b"mode: 0755\n---\ntty: yes")?;
/// assert_eq!(documents[0]["mode"], 493);
/// assert_eq!(documents[1]["tty"], true);
/// # Ok::<(), k8s_runtime::error::Error>(())
/// ```
///
/// # Errors
///
/// Fails on invalid YAML and on YAML that has no JSON form. The error gives the line and column
/// but never quotes the input, which may hold secrets.
pub fn documents(bytes: &[u8]) -> Result<Vec<Value>, Error> {
    let documents = objects::yaml_stream(&encoding::decode(bytes)?)?;
    Ok(documents
        .into_iter()
        .map(|document| document.value)
        .collect())
}
