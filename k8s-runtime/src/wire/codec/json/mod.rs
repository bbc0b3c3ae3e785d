//! JSON, straight from and to the tables.

#[cfg(feature = "webhook")]
pub(crate) mod envelope;
#[cfg(feature = "client")]
mod list;
#[cfg(feature = "client")]
mod parts;
mod read;
mod write;

#[cfg(feature = "client")]
pub(crate) use list::ListDecoder;
#[cfg(feature = "client")]
pub(crate) use parts::{is_status, read_from_metadata, read_member, split_event};
pub(crate) use write::{Spellings, Writer};

use super::{CodecError, Node, Shared, Table, ValueRef, Wire};
use crate::wire::json_text::{Scanner, tree_of_valid};
use crate::wire::value::RawJson;
use serde_json::Value;

const NOT_UTF8: &str = "the text is not valid UTF-8";

/// Decodes JSON bytes. This is about twice as fast as going through serde, and errors have a field path.
pub fn from_slice<T: Wire>(json: &[u8]) -> Result<T, CodecError> {
    let mut value = T::__blank();
    read_bytes(json, &mut value, Shared::for_one::<T>().as_mut())?;
    Ok(value)
}

/// Decodes JSON text.
pub fn from_str<T: Wire>(json: &str) -> Result<T, CodecError> {
    let mut value = T::__blank();
    read_text(json, &mut value, Shared::for_one::<T>().as_mut())?;
    Ok(value)
}

/// Decodes a JSON tree, such as one from `json!`.
pub fn from_value<T: Wire>(json: Value) -> Result<T, CodecError> {
    from_str(&json.to_string())
}

/// Encodes compact JSON text. It fails on a NaN, an infinity, a serde type's own error, or an
/// unknown field that `from_protobuf` kept.
pub fn to_string<T: Wire>(value: &T) -> Result<String, CodecError> {
    write_text(value)
}

/// Encodes compact JSON bytes.
pub fn to_vec<T: Wire>(value: &T) -> Result<Vec<u8>, CodecError> {
    write_text(value).map(String::into_bytes)
}

/// Encodes a JSON tree.
pub fn to_value<T: Wire>(value: &T) -> Result<Value, CodecError> {
    write_text(value).map(|text| tree_of_valid(&text))
}

pub(crate) fn write_text(node: &dyn Node) -> Result<String, CodecError> {
    let mut writer = Writer::default();
    writer.output.reserve(1024);
    writer.value(node, None)?;
    Ok(writer.output)
}

/// The tree of anything whose JSON is not simply its fields.
pub(crate) fn tree_of(
    value: ValueRef<'_>,
    parent: Option<&Table>,
    spellings: Spellings,
) -> Result<Value, CodecError> {
    let mut writer = Writer::new(spellings);
    writer.value_ref(value, parent)?;
    Ok(tree_of_valid(&writer.output))
}

pub(crate) fn read_text(
    text: &str,
    node: &mut dyn Node,
    shared: Option<&mut Shared>,
) -> Result<(), CodecError> {
    let mut reader = read::JsonReader::new(text, shared);
    reader.document(node)?;
    reader.scanner.expect_end()
}

pub(crate) fn read_bytes(
    bytes: &[u8],
    node: &mut dyn Node,
    shared: Option<&mut Shared>,
) -> Result<(), CodecError> {
    match valid_prefix(bytes, true) {
        (text, false) => read_text(text, node, shared),
        // Reading up to the bad byte finds the field that it is in.
        (text, true) => Err(match read_text(text, node, shared) {
            Err(error) if !error.is_incomplete() => error,
            Err(error) => error.because(NOT_UTF8),
            Ok(()) => CodecError::new(NOT_UTF8),
        }),
    }
}

/// Checks JSON that came inside protobuf, and keeps it byte for byte.
pub(crate) fn verbatim(bytes: &[u8]) -> Result<RawJson, CodecError> {
    let text = std::str::from_utf8(bytes).map_err(|_| CodecError::new(NOT_UTF8))?;
    let mut scanner = Scanner::new(text);
    scanner.skip()?;
    scanner.expect_end().map(|()| RawJson::from_valid(text))
}

/// The UTF-8 that `bytes` start with, and whether what follows can never be UTF-8.
fn valid_prefix(bytes: &[u8], is_last: bool) -> (&str, bool) {
    match std::str::from_utf8(bytes) {
        Ok(text) => (text, false),
        Err(error) => (
            std::str::from_utf8(&bytes[..error.valid_up_to()]).unwrap_or_default(),
            is_last || error.error_len().is_some(),
        ),
    }
}

impl RawJson {
    /// The JSON of a declared type. It fails as [`to_string`](crate::json::to_string) does.
    pub fn encode<T: Wire>(value: &T) -> Result<Self, CodecError> {
        to_string(value).map(|text| Self::from_valid(&text))
    }

    /// Reads the JSON as a declared type.
    pub fn decode<T: Wire>(&self) -> Result<T, CodecError> {
        from_str(&self.text())
    }
}

impl std::str::FromStr for RawJson {
    type Err = CodecError;

    fn from_str(text: &str) -> Result<Self, CodecError> {
        from_str(text)
    }
}
