use crate::codec::{self, CodecError, Wire, omitted};
use serde_json::Value;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;
use std::sync::Arc;

/// Valid JSON, kept as text: `fieldsV1`, or an object embedded in another.
///
/// A server compares some of these byte for byte, so key order and escapes are preserved. Two
/// values are equal when they are the same JSON value. Cloning shares the text.
#[derive(Clone, Default)]
pub struct RawJson(Option<Arc<str>>);

impl RawJson {
    pub(crate) fn from_valid(text: &str) -> Self {
        Self((text.trim_ascii() != "null").then(|| text.into()))
    }

    /// The JSON of a declared type. It fails on unknown fields that were read as protobuf.
    pub fn encode<T: Wire>(value: &T) -> Result<Self, CodecError> {
        let text = omitted::refusing(|| codec::json::to_string(value))
            .ok_or_else(|| CodecError::new(omitted::would_drop_fields()))??;
        Ok(Self::from_valid(&text))
    }

    /// Reads the JSON as a declared type.
    pub fn decode<T: Wire>(&self) -> Result<T, CodecError> {
        codec::json::from_str(self.as_str())
    }

    /// The JSON text.
    pub fn as_str(&self) -> &str {
        self.0.as_deref().unwrap_or("null")
    }

    /// Whether this is JSON's `null`, which is also the default.
    pub fn is_null(&self) -> bool {
        self.0.is_none()
    }

    /// The JSON as a tree.
    pub fn to_value(&self) -> Value {
        codec::json::tree_of_valid(self.as_str())
    }
}

impl FromStr for RawJson {
    type Err = CodecError;

    fn from_str(text: &str) -> Result<Self, CodecError> {
        codec::json::from_str(text)
    }
}

impl From<&Value> for RawJson {
    fn from(value: &Value) -> Self {
        Self::from_valid(&value.to_string())
    }
}

impl From<Value> for RawJson {
    fn from(value: Value) -> Self {
        Self::from(&value)
    }
}

impl From<RawJson> for Value {
    fn from(raw: RawJson) -> Self {
        raw.to_value()
    }
}

impl PartialEq for RawJson {
    fn eq(&self, other: &Self) -> bool {
        self.as_str() == other.as_str() || self.to_value() == other.to_value()
    }
}

impl Eq for RawJson {}

impl PartialEq<Value> for RawJson {
    fn eq(&self, other: &Value) -> bool {
        self.to_value() == *other
    }
}

impl Hash for RawJson {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.to_value().hash(state);
    }
}

impl fmt::Display for RawJson {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.as_str())
    }
}

impl fmt::Debug for RawJson {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        codec::debug::json(&self.to_value(), formatter)
    }
}
