//! What an apply would change.

use super::call::ApplyManifestCall;
use super::item::{Item, group, has_status_subresource, report};
use super::report::Effect;
use crate::client::CallFuture;
use crate::json::{self, Value, json};
use crate::manifest::export::{remove, remove_assigned, remove_records};
use crate::manifest::to_yaml;
use crate::{DynamicObject, Error, Kind, Resource};
use similar::TextDiff;
use std::fmt;

/// The objects that an apply would create, change or prune. It displays as a unified diff of their YAML.
#[derive(Clone, Debug, PartialEq)]
pub struct Diff(Vec<Difference>);

/// One object of a [`Diff`], without what the server manages. A Secret's values and annotations are `***`, or `*** (before)` and
/// `*** (after)` where they change.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Difference {
    /// `Created`, `Configured`, `Pruned`, or `Unchecked` for an object that is shown as the manifest has it.
    pub effect: Effect,
    /// What the server has now.
    pub before: Option<DynamicObject>,
    /// What it would have.
    pub after: Option<DynamicObject>,
}

impl ApplyManifestCall {
    /// What this call would do, from a dry run on the server. It fails if any object would.
    #[inline]
    pub fn diff(self) -> CallFuture<Result<Diff, Error>> {
        Box::pin(async move {
            let mut items = self.dry_run().items().await;
            let mut differences = Vec::new();
            for item in &mut items {
                match Difference::of(item) {
                    Ok(difference) => differences.extend(difference),
                    Err(error) => item.outcome.result = Err(error),
                }
            }
            report(items).into_result()?;
            Ok(Diff(differences))
        })
    }
}

impl Diff {
    /// In the order of the apply.
    #[inline]
    pub fn differences(&self) -> &[Difference] {
        &self.0
    }

    /// Whether the apply would change nothing.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl Difference {
    #[inline]
    fn of(item: &Item) -> Result<Option<Self>, Error> {
        let effect = item.outcome.result.clone()?;
        let (before, mut after) = match effect {
            Effect::Created | Effect::Configured | Effect::Applied => {
                (item.live.clone()?, item.outcome.applied.clone())
            }
            Effect::Unchecked => (item.live.clone()?, Some(item.object().clone())),
            Effect::Pruned => (item.live.clone()?, None),
            _ => return Ok(None),
        };
        // The real apply would pick other values.
        if let Some(new) = after.as_mut().filter(|_| effect == Effect::Created) {
            remove_assigned(new)?;
        }
        let has_status = (item.api.iter()).any(|api| has_status_subresource(&api.resource()));
        let plain = |object: Option<DynamicObject>| {
            object.map_or(Ok(Value::Null), |mut object| {
                remove_records(&mut object);
                remove(
                    object.content_mut(),
                    "",
                    if has_status { &["status"] } else { &[] },
                );
                json::to_value(&object)
            })
        };
        let (mut before, mut after) = (plain(before)?, plain(after)?);
        if before == after {
            return Ok(None);
        }
        if (group(item.object()), item.object().kind()) == ("", "Secret") {
            (before, after) = (
                hidden(&before, &after, "before"),
                hidden(&after, &before, "after"),
            );
        }
        Ok(Some(Self {
            effect,
            before: json::from_value(before)?,
            after: json::from_value(after)?,
        }))
    }
}

/// A Secret without its values. Those that differ in `other` are marked with `side`.
#[inline]
fn hidden(secret: &Value, other: &Value, side: &str) -> Value {
    let mask = |own: &Value, other: &Value| match other.is_null() || own == other {
        true => json!("***"),
        false => json!(format!("*** ({side})")),
    };
    let mut secret = secret.clone();
    for (name, member) in secret.as_object_mut().into_iter().flatten() {
        match (name.as_str(), member) {
            ("apiVersion" | "kind" | "type" | "immutable", _) => {}
            ("metadata", metadata) => {
                let annotations = metadata
                    .get_mut("annotations")
                    .and_then(Value::as_object_mut);
                // Deploy tools keep copies of the manifest there, some of them compressed.
                for (key, value) in annotations.into_iter().flatten() {
                    *value = mask(value, &other["metadata"]["annotations"][key]);
                }
            }
            // Not only `data`: the server has not seen an unchecked Secret, which may misspell that.
            (_, Value::Object(values)) => values
                .iter_mut()
                .for_each(|(key, value)| *value = mask(value, &other[name][key])),
            (_, value) => *value = mask(value, &other[name]),
        }
    }
    secret
}

impl fmt::Display for Diff {
    #[inline]
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0
            .iter()
            .try_for_each(|difference| difference.fmt(formatter))
    }
}

impl fmt::Display for Difference {
    #[inline]
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(object) = self.after.as_ref().or(self.before.as_ref()) else {
            return Ok(());
        };
        // As kubectl names its files.
        let (api, namespace) = (
            object.api_version().replace('/', "."),
            object.namespace().unwrap_or_default(),
        );
        let name = [&api, object.kind(), namespace, object.name()].join(".");
        let name = name.escape_debug();
        let text = |side: &Option<DynamicObject>| {
            (side.as_ref()).map_or_else(String::new, |it| {
                to_yaml(it).unwrap_or_else(|cause| format!("# {cause}\n"))
            })
        };
        let (before, after) = (text(&self.before), text(&self.after));
        let lines = TextDiff::from_lines(&before, &after);
        (lines
            .unified_diff()
            .header(&format!("live/{name}"), &format!("merged/{name}")))
        .fmt(formatter)
    }
}
