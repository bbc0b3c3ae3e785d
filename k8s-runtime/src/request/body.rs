use crate::codec::{Node, json};
use bytes::Bytes;
use serde::Serialize;
use std::fmt::Write;

const JSON: &str = "application/json";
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

    pub(crate) fn object(object: &dyn Node) -> Result<Self, String> {
        let text = json::write_text(object).map_err(|error| error.to_string())?;
        Ok(Self {
            content_type: JSON,
            bytes: text.into(),
        })
    }

    pub(crate) fn serialized(value: &(impl Serialize + ?Sized)) -> Result<Self, String> {
        let text = serde_json::to_string(value).map_err(|error| error.to_string())?;
        Ok(Self {
            content_type: JSON,
            bytes: text.into(),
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

    pub(crate) fn is_apply(&self) -> bool {
        self.content_type == APPLY
    }
}
