use super::near_copy::NearCopy;
use crate::wire::json_text::{is_key_tree, tree_of_valid};
use serde_json::Value;
use std::borrow::Cow;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::panic::RefUnwindSafe;
use std::sync::Arc;

/// Valid JSON, kept as text: `fieldsV1`, or an object embedded in another.
///
/// A server compares some of these byte for byte, so key order and escapes are preserved. Two
/// values are equal when they are the same JSON value. Cloning shares the text.
#[derive(Clone, Default)]
pub struct RawJson(Text);

#[derive(Clone, Default)]
enum Text {
    #[default]
    Null,
    Whole(Arc<str>),
    /// Behind `dyn`, or clippy would see its `OnceLock` and warn of every declared type in a set or as a key.
    Near(Arc<dyn AsRef<NearCopy> + Send + Sync + RefUnwindSafe>),
}

impl RawJson {
    pub(crate) fn from_valid(text: &str) -> Self {
        match text.trim_ascii() {
            "null" => Self(Text::Null),
            _ => Self(Text::Whole(text.into())),
        }
    }

    /// The value and its storage, if `text` is a tree of keys, which others can be [`near`](Self::near).
    pub(crate) fn from_key_tree(text: &[u8]) -> Option<(Self, Arc<str>)> {
        let text = str::from_utf8(text).ok().filter(|text| is_key_tree(text))?;
        let tree = Arc::<str>::from(text);
        Some((Self(Text::Whole(tree.clone())), tree))
    }

    /// How many values share this one's storage.
    pub(crate) fn holders(&self) -> usize {
        match &self.0 {
            Text::Null => 1,
            Text::Whole(text) => Arc::strong_count(text),
            Text::Near(copy) => Arc::strong_count(copy),
        }
    }

    /// `text` in the storage of `key_tree`, if it is the same or nearly so.
    pub(crate) fn near(key_tree: &Arc<str>, text: &[u8]) -> Option<Self> {
        let copy = NearCopy::of(key_tree, text)?;
        Some(Self(match copy.is_exact() {
            true => Text::Whole(key_tree.clone()),
            false => Text::Near(Arc::new(copy)),
        }))
    }

    /// Unlike `as_str`, it leaves no text behind in a near copy.
    pub(crate) fn text(&self) -> Cow<'_, str> {
        match &self.0 {
            Text::Near(copy) => (**copy).as_ref().to_text().into(),
            _ => self.as_str().into(),
        }
    }

    /// The JSON text.
    pub fn as_str(&self) -> &str {
        match &self.0 {
            Text::Null => "null",
            Text::Whole(text) => text,
            Text::Near(copy) => (**copy).as_ref().as_str(),
        }
    }

    /// Whether this is JSON's `null`, which is also the default.
    pub fn is_null(&self) -> bool {
        matches!(self.0, Text::Null)
    }

    /// The JSON as a tree.
    pub fn to_value(&self) -> Value {
        tree_of_valid(&self.text())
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
        self.text() == other.text() || self.to_value() == other.to_value()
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
        formatter.write_str(&self.text())
    }
}
