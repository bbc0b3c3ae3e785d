//! What a dynamic object holds, which the codecs see as a map.

use crate::codec::debug::is_secret_member;
use crate::codec::{Entries, Node, Shape, Slot, View, Wire, json};
use crate::meta::v1::ObjectMeta;
use crate::value::RawJson;
use serde_json::{Map, Value};

const METADATA: &str = "metadata";
const HEADER: [&str; 2] = ["apiVersion", "kind"];

#[derive(Clone)]
pub struct Members {
    pub metadata: ObjectMeta,
    pub content: Value,
    source: Source,
}

/// What `metadata` was read from.
#[derive(Clone)]
enum Source {
    Absent,
    /// The reader is not done with the object yet.
    Arriving(RawJson),
    /// JSON that `ObjectMeta` writes back.
    Faithful,
    /// JSON that it would change, as it does a `null`, and what it made of that.
    Changed(Box<(Value, Value)>),
}

impl Default for Members {
    fn default() -> Self {
        Self {
            metadata: ObjectMeta::default(),
            content: Map::new().into(),
            source: Source::Absent,
        }
    }
}

impl Members {
    pub fn text(&self, field: &str) -> &str {
        self.content[field].as_str().unwrap_or_default()
    }

    fn has_metadata(&self) -> bool {
        !matches!(self.source, Source::Absent) || self.metadata != ObjectMeta::default()
    }

    /// The metadata to write, where `ObjectMeta` alone would lose something.
    fn restored_metadata(&self) -> Option<Value> {
        let Source::Changed(versions) = &self.source else {
            return None;
        };
        let (written, understood) = &**versions;
        Some(restore(written, understood, tree(&self.metadata)))
    }
}

fn tree(metadata: &ObjectMeta) -> Value {
    // Only a NaN fails, and metadata has no floats.
    json::to_value(metadata).unwrap_or_default()
}

/// `now`, with each part that has not changed since it was `understood` as it was `written`.
fn restore(written: &Value, understood: &Value, now: Value) -> Value {
    match (written, now) {
        (_, now) if now == *understood => written.clone(),
        (Value::Object(written), Value::Object(mut now)) => {
            for (key, part) in written {
                let restored = match (understood.get(key), now.remove(key)) {
                    (Some(understood), Some(now)) => Some(restore(part, understood, now)),
                    (None, None) => Some(part.clone()),
                    (_, now) => now,
                };
                now.extend(restored.map(|part| (key.clone(), part)));
            }
            now.into()
        }
        (_, now) => now,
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
            let restored = members.restored_metadata();
            restored.filter(|restored| *restored != tree(&members.metadata))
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

    fn __view(&self) -> View<'_> {
        View::Map(self)
    }

    fn __slot(&mut self) -> Slot<'_> {
        Slot::Map(self)
    }
}

impl Entries for Members {
    fn count(&self) -> usize {
        let content = self.content.as_object().into_iter().flat_map(Map::keys);
        content.filter(|key| *key != METADATA).count() + usize::from(self.has_metadata())
    }

    /// In the order that people write a manifest in.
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

    fn hides(&self, key: &str) -> bool {
        match self.text("kind") {
            "" => is_secret_member("Secret", key),
            kind => is_secret_member(kind, key),
        }
    }

    fn push_blank(&mut self, key: String) -> &mut dyn Node {
        if key == METADATA {
            self.source = Source::Arriving(RawJson::default());
        }
        match (&mut self.source, &mut self.content) {
            (Source::Arriving(text), _) if key == METADATA => text,
            (_, Value::Object(content)) => content.entry(key).or_insert(Value::Null),
            (_, other) => other,
        }
    }

    fn finish(&mut self) {
        let Source::Arriving(text) = &self.source else {
            return;
        };
        self.metadata = text
            .decode()
            .unwrap_or_else(|_| valid_part(&text.to_value()));
        let understood = RawJson::encode(&self.metadata).unwrap_or_default();
        self.source = if understood == *text {
            Source::Faithful
        } else {
            Source::Changed(Box::new((text.to_value(), understood.to_value())))
        };
    }
}
