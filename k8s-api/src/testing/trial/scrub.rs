//! Takes out of an object what differs from run to run by nature.

use super::answers::TOUCHED;
use crate::json::{Value, json};
use crate::{DynamicObject, MicroTime, Resource};
use k8s_runtime::object::Kind;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::hash::{BuildHasher, RandomState};

/// At any depth.
const UNSTABLE_FIELDS: [&str; 3] = ["managedFields", "resourceVersion", TOUCHED];
/// In the built-in kinds, these tell of the way there or are picked at random.
const UNSTABLE_BUILT_IN_FIELDS: [&str; 9] = [
    "collisionCount",
    "controller-revision-hash",
    "currentRevision",
    "deployment.kubernetes.io/revision",
    "deprecated.daemonset.template.generation",
    "healthCheckNodePort",
    "nodePort",
    "pod-template-hash",
    "updateRevision",
];
const RANDOM_LETTERS: usize = 5;
const UID: &str = "xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx";

pub(super) struct Scrubber<'a> {
    /// Texts, and what stands for each. The longest comes first, since it may contain another.
    replacements: Vec<(String, String)>,
    hasher: &'a RandomState,
}

impl<'a> Scrubber<'a> {
    pub fn new<'o>(
        sandbox: &str,
        mut generated: BTreeMap<String, String>,
        objects: impl Iterator<Item = &'o DynamicObject>,
        hasher: &'a RandomState,
    ) -> Self {
        let mut replacements = vec![(sandbox.to_owned(), "<sandbox>".to_owned())];
        generated.retain(|name, prefix| is_generated(name, prefix));
        generated
            .values_mut()
            .for_each(|prefix| prefix.push_str("<gone>"));
        for object in objects {
            let (metadata, content) = (object.metadata(), object.content());
            let prefix =
                (metadata.generate_name.clone()).filter(|it| is_generated(object.name(), it));
            let name = prefix.as_ref().map_or(object.name(), |_| "...");
            // So that a reference to an object that has since been replaced shows.
            replacements.extend(
                (metadata.uid.clone())
                    .map(|uid| (uid, format!("<uid of {} {name}>", object.kind()))),
            );
            // The hash in the name of a ReplicaSet may come from the sandbox's name.
            let hash = metadata.labels().get("pod-template-hash");
            let prefix =
                prefix.map(|it| hash.map_or(it.clone(), |hash| it.replace(hash, "<hash>")));
            generated
                .extend(prefix.map(|prefix| (object.name().to_owned(), prefix + "<generated>")));
            let addresses = [&content["spec"]["clusterIP"], &content["status"]["podIP"]];
            let addresses = addresses
                .into_iter()
                .filter_map(Value::as_str)
                .filter(|it| it.contains('.'));
            replacements.extend(addresses.map(|address| (address.to_owned(), "<IP>".to_owned())));
        }
        replacements.extend(generated);
        replacements.sort_by_key(|(text, _)| Reverse(text.len()));
        Self {
            replacements,
            hasher,
        }
    }

    pub fn object(&self, mut object: Value) -> Value {
        let api_version = object["apiVersion"].as_str().unwrap_or_default();
        let is_built_in =
            (api_version.split_once('/')).is_none_or(|(group, _)| !group.contains('.'));
        let is_secret = api_version == "v1" && object["kind"] == "Secret";
        let generation = (object.get_mut("metadata").and_then(Value::as_object_mut))
            .and_then(|it| it.remove("generation"));
        if is_secret {
            let last_applied =
                "/metadata/annotations/kubectl.kubernetes.io~1last-applied-configuration";
            object.pointer_mut(last_applied).map(Value::take);
            let data = object.get_mut("data").and_then(Value::as_object_mut);
            for value in data
                .into_iter()
                .flat_map(|data| data.values_mut())
                .filter(|it| !it.is_null())
            {
                let bytes = crate::ByteString::from_base64(value.as_str().unwrap_or_default())
                    .unwrap_or_default();
                let text = str::from_utf8(&bytes).map(|text| self.text(text));
                let hash = self
                    .hasher
                    .hash_one(text.as_ref().map_or(&bytes[..], |it| it.as_bytes()));
                *value = format!("<hidden {hash:016x}>").into();
            }
        }
        self.value(object, is_built_in, &generation.unwrap_or_default())
    }

    fn value(&self, value: Value, is_built_in: bool, generation: &Value) -> Value {
        let scrub = |value| self.value(value, is_built_in, generation);
        match value {
            Value::String(text) => self.text(&text).into(),
            Value::Array(items) => items.into_iter().map(scrub).collect(),
            Value::Object(members) => {
                let is_unstable = |name: &str| {
                    UNSTABLE_FIELDS.contains(&name)
                        || is_built_in && UNSTABLE_BUILT_IN_FIELDS.contains(&name)
                };
                let kept = (members.into_iter())
                    .filter(|(name, value)| !value.is_null() && !is_unstable(name));
                let member = |(name, value): (String, Value)| {
                    let mut value = scrub(value);
                    match (name.as_str(), &mut value) {
                        ("observedGeneration", it) => {
                            *it = if it == generation {
                                "<current>"
                            } else {
                                "<old>"
                            }
                            .into()
                        }
                        ("finalizers" | "ownerReferences", Value::Array(items)) => {
                            items.sort_by_cached_key(Value::to_string)
                        }
                        ("conditions", Value::Array(items)) => {
                            items.sort_by_cached_key(|it| it["type"].to_string());
                            for condition in items
                                .iter_mut()
                                .filter_map(Value::as_object_mut)
                                .filter(|_| is_built_in)
                            {
                                condition.remove("message");
                            }
                        }
                        _ => {}
                    }
                    (self.text(&name), value)
                };
                let is_empty =
                    |(name, value): &(String, Value)| name == "annotations" && *value == json!({});
                kept.map(member).filter(|it| !is_empty(it)).collect()
            }
            other => other,
        }
    }

    pub fn text(&self, text: &str) -> String {
        if text.parse::<MicroTime>().is_ok() {
            return "<time>".to_owned();
        }
        let mut text = text.to_owned();
        // Twice, since what stands for a uid or a generated name may have the sandbox's name in it.
        for (from, to) in self.replacements.iter().chain(&self.replacements) {
            if text.contains(from) && !to.contains(from) {
                text = text.replace(from, to);
            }
        }
        without_uids(&text)
    }
}

/// The pods of a StatefulSet have a `generateName` too, and are numbered. A server cuts a long prefix short.
fn is_generated(name: &str, prefix: &str) -> bool {
    let parts = name.split_at_checked(name.len().saturating_sub(RANDOM_LETTERS));
    parts.is_some_and(|(start, _)| start == prefix || name.len() == 63 && prefix.starts_with(start))
}

fn without_uids(mut text: &str) -> String {
    let fits = |(found, wanted): (&u8, u8)| {
        if wanted == b'-' {
            *found == b'-'
        } else {
            found.is_ascii_hexdigit()
        }
    };
    let mut result = String::new();
    while let Some(at) =
        (text.as_bytes().windows(UID.len())).position(|it| it.iter().zip(UID.bytes()).all(fits))
    {
        result.extend([&text[..at], "<uid>"]);
        text = &text[at + UID.len()..];
    }
    result + text
}
