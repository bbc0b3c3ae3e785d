use crate::codec::{Node, View, json, omitted, protobuf};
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

    /// JSON, unless only protobuf can carry the object's unknown fields.
    pub(crate) fn object(object: &dyn Node) -> Result<Self, String> {
        let encoded = match (
            omitted::refusing(|| json::write_text(object)),
            object.view(),
        ) {
            (Some(text), _) => text.map(|text| Self {
                content_type: JSON,
                bytes: text.into(),
            }),
            (None, View::Record(record))
                if record.table().has_protobuf() && record.table().header.is_some() =>
            {
                protobuf::write_object(record).map(|bytes| Self {
                    content_type: PROTOBUF,
                    bytes: bytes.into(),
                })
            }
            (None, _) => return Err(omitted::would_drop_fields()),
        };
        encoded.map_err(|error| error.to_string())
    }

    pub(crate) fn serialized(value: &(impl Serialize + ?Sized)) -> Result<Self, String> {
        let text = omitted::refusing(|| serde_json::to_string(value))
            .ok_or_else(omitted::would_drop_fields)?;
        Ok(Self {
            content_type: JSON,
            bytes: text.map_err(|error| error.to_string())?.into(),
        })
    }

    /// This JSON as an apply patch. The server reads that as YAML, which refuses or folds some
    /// characters that JSON leaves bare. They can only stand inside strings, so they are escaped.
    pub(crate) fn into_apply(self) -> Self {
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

    pub(crate) fn is_protobuf(&self) -> bool {
        self.content_type == PROTOBUF
    }

    pub(crate) fn is_apply(&self) -> bool {
        self.content_type == APPLY
    }
}
