//! What happened, and the Event that a server accepts for it.

use crate::core::v1::ObjectReference;
use crate::events::v1::Event;
use crate::meta::v1::PartialObjectMetadata;
use crate::{Kind, MicroTime, Resource};
use std::sync::Arc;

// The server's limits, in bytes.
const LONGEST_NOTE: usize = 1024;
const LONGEST_WORD: usize = 128;
/// Leaves room for the suffix within a name's 253.
const LONGEST_STEM: usize = 220;

#[derive(Clone, Debug)]
pub struct Occurrence {
    pub topic: Topic,
    pub note: String,
}

/// All of an event but its note.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Topic {
    pub reporter: Reporter,
    pub type_: &'static str,
    pub regarding: Reference,
    pub related: Option<Reference>,
    pub reason: String,
    pub action: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Reporter {
    pub controller: Arc<str>,
    pub instance: Arc<str>,
}

/// An object, at whichever resource version.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Reference {
    api_version: String,
    kind: String,
    namespace: Option<String>,
    name: String,
    uid: Option<String>,
}

impl Reference {
    pub fn to(object: &impl Resource) -> Self {
        Self {
            api_version: object.api_version().to_owned(),
            kind: object.kind().to_owned(),
            namespace: object.namespace().map(str::to_owned),
            name: object.name().to_owned(),
            uid: object.metadata().uid.clone(),
        }
    }

    /// Whether the object's real kind is known. Without it `kubectl describe` would never find the event.
    pub fn has_kind(&self) -> bool {
        !self.kind.is_empty() && self.kind != PartialObjectMetadata::KIND
    }

    fn to_object_reference(&self) -> ObjectReference {
        ObjectReference {
            api_version: Some(self.api_version.clone()),
            kind: Some(self.kind.clone()),
            namespace: self.namespace.clone(),
            name: Some(self.name.clone()),
            uid: self.uid.clone(),
            ..Default::default()
        }
    }
}

impl Occurrence {
    pub fn new(topic: Topic, note: String) -> Self {
        let note = cut(&note, LONGEST_NOTE).to_owned();
        Self { topic, note }
    }

    /// A new Event, under a name of its own.
    pub fn to_event(&self) -> Event {
        let (topic, now) = (&self.topic, MicroTime::now());
        let (stem, micros) = (stem(&topic.regarding.name), now.unix_micros());
        let mut event = Event::named(format!("{stem}.{micros:x}{:08x}", fastrand::u32(..)))
            .with_event_time(now)
            .with_type(topic.type_)
            .with_reporting_controller(&*topic.reporter.controller)
            .with_reporting_instance(cut(&topic.reporter.instance, LONGEST_WORD))
            .with_reason(cut(&topic.reason, LONGEST_WORD))
            .with_action(cut(&topic.action, LONGEST_WORD))
            .with_note(&self.note)
            .with_regarding(topic.regarding.to_object_reference());
        event.related = topic
            .related
            .as_ref()
            .map(|it| Box::new(it.to_object_reference()));
        event
    }

    /// A server takes the events of a cluster-scoped object in `default`.
    pub fn namespace(&self) -> &str {
        let namespace = self.topic.regarding.namespace.as_deref();
        namespace.unwrap_or("default")
    }
}

fn cut(text: &str, bytes: usize) -> &str {
    &text[..text.floor_char_boundary(bytes)]
}

/// An Event's name is a DNS name, which that of a role such as `system:node` is not.
fn stem(name: &str) -> String {
    let name = cut(name, LONGEST_STEM).to_ascii_lowercase();
    let words = name.split(|c: char| !c.is_ascii_alphanumeric());
    let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
    if words.is_empty() {
        return "event".to_owned();
    }
    words.join("-")
}
