//! What a dynamic object holds, which the codecs see as a map.

use crate::wire::codec::debug::is_secret_member;
use crate::wire::codec::{CodecError, Entries, Node, Shape, Slot, ValueRef, Wire, json};
use crate::wire::json_text;
use crate::wire::json_text::{Gaps, Spelling};
use crate::wire::meta_v1::ObjectMeta;
use crate::wire::value::RawJson;
use serde_json::{Map, Value};

const METADATA: &str = "metadata";
const HEADER: [&str; 2] = ["apiVersion", "kind"];

#[derive(Clone)]
pub struct Members {
    pub metadata: ObjectMeta,
    pub content: Value,
    metadata_state: MetadataState,
}

/// Whether the object was read with a `metadata`, and how well `ObjectMeta` represents it.
#[derive(Clone)]
enum MetadataState {
    Absent,
    /// The JSON is kept as text until the whole object has been read.
    Undecoded(RawJson),
    /// `ObjectMeta` writes the same JSON back.
    Lossless,
    /// `ObjectMeta` would change the JSON, as when a field has the wrong type. This holds the differences.
    Lossy(Box<Spelling>),
}

impl Default for Members {
    fn default() -> Self {
        Self {
            metadata: ObjectMeta::default(),
            content: Map::new().into(),
            metadata_state: MetadataState::Absent,
        }
    }
}

impl Members {
    pub fn text(&self, field: &str) -> &str {
        self.content[field].as_str().unwrap_or_default()
    }

    fn has_metadata(&self) -> bool {
        !matches!(self.metadata_state, MetadataState::Absent)
            || self.metadata != ObjectMeta::default()
    }

    /// The metadata to write, where `ObjectMeta` alone would lose something.
    fn restored_metadata(&self) -> Option<Value> {
        let MetadataState::Lossy(spelling) = &self.metadata_state else {
            return None;
        };
        let now = json::to_string(&self.metadata).ok()?;
        let restored = spelling.restore(Some(&now), Gaps::Always)?;
        Some(json_text::tree_of_valid(&restored))
    }
}

/// The fields of `written` that are valid metadata.
fn valid_part(written: &Value) -> ObjectMeta {
    let mut members = written.as_object().cloned().unwrap_or_default();
    members.retain(|key, value| {
        json::from_value::<ObjectMeta>(serde_json::json!({key.as_str(): value})).is_ok()
    });
    json::from_value(members.into()).unwrap_or_default()
}

impl PartialEq for Members {
    fn eq(&self, other: &Self) -> bool {
        let written = |members: &Self| {
            (members.restored_metadata()).or_else(|| json::to_value(&members.metadata).ok())
        };
        self.metadata == other.metadata
            && self.content == other.content
            && written(self) == written(other)
    }
}

impl Wire for Members {
    const __SHAPE: Shape = Shape::Object;

    fn __blank() -> Self {
        Self::default()
    }

    fn __value_ref(&self) -> ValueRef<'_> {
        ValueRef::Map(self)
    }

    fn __slot(&mut self) -> Slot<'_> {
        Slot::Map(self)
    }
}

impl Entries for Members {
    fn count(&self) -> usize {
        self.content.as_object().map_or(0, Map::len) + usize::from(self.has_metadata())
    }

    /// Visits `apiVersion`, `kind` and `metadata` first, as a manifest is usually written.
    fn visit(&self, each: &mut dyn FnMut(&str, &dyn Node) -> bool) {
        let restored = self.restored_metadata();
        let metadata: &dyn Node = match &restored {
            Some(restored) => restored,
            None => &self.metadata,
        };
        let header = HEADER
            .into_iter()
            .filter_map(|key| Some((key, self.content.get(key)? as &dyn Node)));
        let rest = (self.content.as_object().into_iter().flatten())
            .map(|(key, value)| (key.as_str(), value as &dyn Node))
            .filter(|(key, _)| *key != METADATA && !HEADER.contains(key));
        header
            .chain(self.has_metadata().then_some((METADATA, metadata)))
            .chain(rest)
            .all(|(key, value)| each(key, value));
    }

    /// Only `metadata` is visited: the rest is free-form, and has no declared fields to walk.
    fn visit_mut(&mut self, each: &mut dyn FnMut(&mut dyn Node)) {
        each(&mut self.metadata);
    }

    fn clear(&mut self) {
        *self = Self::default();
    }

    fn check(&self) -> Result<(), CodecError> {
        match self.content.as_object() {
            None => Err(CodecError::new("the content of a dynamic object must be a JSON object")),
            Some(content) if content.contains_key(METADATA) => Err(CodecError::new(
                "this was set through `content_mut()`, which holds all but the metadata; use `metadata_mut()`",
            )
            .in_field(METADATA)),
            Some(_) => Ok(()),
        }
    }

    fn hides(&self, key: &str) -> bool {
        match self.text("kind") {
            "" => is_secret_member("Secret", key),
            kind => is_secret_member(kind, key),
        }
    }

    fn push_blank(&mut self, key: &str) -> &mut dyn Node {
        if key == METADATA {
            self.metadata_state = MetadataState::Undecoded(RawJson::default());
        }
        match (&mut self.metadata_state, &mut self.content) {
            (MetadataState::Undecoded(text), _) if key == METADATA => text,
            (_, Value::Object(content)) => content.entry(key).or_insert(Value::Null),
            (_, other) => other,
        }
    }

    fn finish(&mut self) {
        let MetadataState::Undecoded(text) = &self.metadata_state else {
            return;
        };
        let decoded = text.decode();
        self.metadata = decoded.unwrap_or_else(|_| valid_part(&text.to_value()));
        let understood = json::to_string(&self.metadata).ok();
        let spelling = Spelling::between(Some(text.as_str()), understood.as_deref(), true);
        self.metadata_state = spelling.map_or(MetadataState::Lossless, |odd| {
            MetadataState::Lossy(Box::new(odd))
        });
    }
}
