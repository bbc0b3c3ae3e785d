use crate::wire::codec::view::write_guard::refusing_views;
use crate::wire::codec::{CodecError, Node, ValueRef, json, protobuf};
use crate::wire::json_text::numbers::with_stored_numbers;
use bytes::Bytes;
use serde::Serialize;
use std::fmt::Write;

const JSON: &str = "application/json";
const PROTOBUF: &str = "application/vnd.kubernetes.protobuf";
const APPLY: &str = "application/apply-patch+yaml";

/// An encoded body.
#[derive(Clone)]
pub struct Payload {
    pub(crate) content_type: &'static str,
    pub(crate) bytes: Bytes,
}

impl Payload {
    pub(crate) fn opaque(bytes: Bytes) -> Self {
        Self {
            content_type: "application/octet-stream",
            bytes,
        }
    }

    pub(crate) fn presumed_json(bytes: Bytes) -> Self {
        Self {
            content_type: JSON,
            bytes,
        }
    }

    pub(crate) fn object(object: &dyn Node) -> Result<Self, String> {
        let text = refusing_views(|| json::write_text(object)).map_err(|why| why.to_string())?;
        Ok(Self::presumed_json(match object.value_ref() {
            // A server compares the JSON inside some of these byte for byte.
            ValueRef::Record(record) if record.table().is_built_in_kind() => text.into(),
            _ => with_stored_numbers(text).into(),
        }))
    }

    /// For a create or replace, which can take the unknown fields that `from_protobuf` kept.
    pub(crate) fn in_either_format(object: &dyn Node) -> Result<Self, String> {
        let has_numbers = || json::write_text(object).is_err_and(|why| why.is_wrong_format());
        Self::object(object).or_else(|why| match object.value_ref() {
            ValueRef::Record(record) if record.table().is_built_in_kind() && has_numbers() => {
                Ok(Self {
                    content_type: PROTOBUF,
                    bytes: protobuf::write_object(record).map_err(|_| why)?.into(),
                })
            }
            _ => Err(why),
        })
    }

    pub(crate) fn serialized(value: &(impl Serialize + ?Sized)) -> Result<Self, String> {
        let encode =
            || serde_json::to_string(value).map_err(|why| CodecError::new(why.to_string()));
        let text = refusing_views(encode).map_err(|why| why.to_string())?;
        Ok(Self::presumed_json(with_stored_numbers(text).into()))
    }

    /// This JSON as an apply patch. The server reads that as YAML, which refuses or folds some
    /// characters that JSON leaves bare. They can only stand inside strings, so they are escaped.
    pub(crate) fn into_apply(self) -> Self {
        if self.bytes.is_ascii() && !self.bytes.contains(&0x7f) {
            return Self {
                content_type: APPLY,
                ..self
            };
        }
        let mut escaped = String::with_capacity(self.bytes.len());
        for letter in String::from_utf8_lossy(&self.bytes).chars() {
            match letter {
                '\u{7f}'..='\u{9f}'
                | '\u{2028}'
                | '\u{2029}'
                | '\u{feff}'
                | '\u{fffe}'
                | '\u{ffff}' => {
                    let _ = write!(escaped, "\\u{:04x}", u32::from(letter));
                }
                _ => escaped.push(letter),
            }
        }
        Self {
            content_type: APPLY,
            bytes: escaped.into(),
        }
    }

    pub(crate) fn is_json(&self) -> bool {
        self.content_type == JSON
    }

    pub(crate) fn is_apply(&self) -> bool {
        self.content_type == APPLY
    }
}
