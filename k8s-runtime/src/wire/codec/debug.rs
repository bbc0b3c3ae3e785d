//! `Debug` for every declared type: set fields by their wire names, and no secrets.

use super::{Node, View};
use crate::wire::value::RawJson;
use serde_json::Value;
use std::fmt::{self, Debug, Formatter, from_fn};

/// kubectl copies a whole manifest here, a Secret's data included.
const LAST_APPLIED: &str = "kubectl.kubernetes.io/last-applied-configuration";

struct Hidden;

impl Debug for Hidden {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        formatter.write_str("<hidden>")
    }
}

/// A map's value, unless its key says that it may hold a secret.
pub(crate) fn entry<'a>(key: &str, value: &'a dyn Debug) -> &'a dyn Debug {
    match key {
        LAST_APPLIED | "gmsaCredentialSpec" => &Hidden,
        _ => value,
    }
}

/// For objects without types: whether this member holds what the kind's declaration marks `secret`.
pub(crate) fn is_secret_member(kind: &str, key: &str) -> bool {
    matches!(
        (kind, key),
        ("Secret", "data" | "stringData")
            | ("SecretList", "items")
            | ("TokenRequest", "status")
            | ("TokenReview", "spec")
            | (
                "AdmissionReview" | "ConversionReview",
                "request" | "response"
            )
    )
}

fn shown(node: &dyn Node) -> impl Debug {
    from_fn(move |formatter| debug(node, formatter))
}

pub fn debug(node: &dyn Node, formatter: &mut Formatter<'_>) -> fmt::Result {
    debug_view(node.view(), formatter)
}

fn debug_view(view: View<'_>, formatter: &mut Formatter<'_>) -> fmt::Result {
    match view {
        View::Absent(_) => formatter.write_str("None"),
        View::Bool(value) => value.fmt(formatter),
        View::Signed(value) => value.fmt(formatter),
        View::Unsigned(value) => value.fmt(formatter),
        View::Float(value) => value.fmt(formatter),
        View::SingleFloat(value) => value.fmt(formatter),
        View::String(value) => value.fmt(formatter),
        View::Text("") => formatter.write_str("\"\""),
        View::Text(value) => write!(formatter, "{}", value.escape_debug()),
        View::Bytes(value) => value.fmt(formatter),
        View::Quantity(value) => value.fmt(formatter),
        View::IntOrString(value) => value.fmt(formatter),
        View::Time(value) => value.fmt(formatter),
        View::MicroTime(value) => value.fmt(formatter),
        View::Duration(value) => value.fmt(formatter),
        View::Raw(value) => value.fmt(formatter),
        View::Json(value) => json(value, formatter),
        View::Unknown(value) => value.fmt(formatter),
        View::List(items) => formatter
            .debug_list()
            .entries((0..items.count()).map(|position| shown(items.item(position))))
            .finish(),
        View::Map(entries) => {
            let mut map = formatter.debug_map();
            entries.visit(&mut |key, value| {
                match entries.hides(key) {
                    true => map.entry(&key, &Hidden),
                    false => map.entry(&key, entry(key, &shown(value))),
                };
                true
            });
            map.finish()
        }
        View::Null => formatter.write_str("null"),
        // Its own `Debug` knows what to hide.
        View::Foreign(value) => value.fmt(formatter),
        View::Union(union) if union.table().is_inline() => debug_view(union.content(), formatter),
        View::Union(union) => formatter
            .debug_tuple(union.table().name)
            .field(&shown(union.field(0)))
            .finish(),
        View::Record(record) if record.table().is_foreign() => {
            debug(record.field(usize::MAX), formatter)
        }
        View::Record(record) => {
            let mut fields = formatter.debug_struct(record.table().name);
            for (position, field) in record.table().fields.iter().enumerate() {
                let value = record.field(position);
                match value.view() {
                    View::Absent(_) => continue,
                    view if field.is_secret() => {
                        fields.field(field.name(), &from_fn(|formatter| secret(view, formatter)))
                    }
                    _ => fields.field(field.name(), &shown(value)),
                };
            }
            if !record.unknown().is_empty() {
                fields.field("<unknown>", record.unknown());
            }
            fields.finish()
        }
    }
}

/// A secret map still shows its keys.
fn secret(view: View<'_>, formatter: &mut Formatter<'_>) -> fmt::Result {
    let View::Map(entries) = view else {
        return Hidden.fmt(formatter);
    };
    let mut map = formatter.debug_map();
    entries.visit(&mut |key, _| {
        map.entry(&key, &Hidden);
        true
    });
    map.finish()
}

/// Free-form JSON, which may embed a whole Secret.
fn json(value: &Value, formatter: &mut Formatter<'_>) -> fmt::Result {
    match value {
        Value::Array(items) => formatter
            .debug_list()
            .entries(
                items
                    .iter()
                    .map(|item| from_fn(move |formatter| json(item, formatter))),
            )
            .finish(),
        Value::Object(members) => {
            let kind = value["kind"].as_str().unwrap_or_default();
            let mut map = formatter.debug_map();
            for (key, member) in members {
                match is_secret_member(kind, key) {
                    true => map.entry(key, &Hidden),
                    false => map.entry(
                        key,
                        entry(key, &from_fn(|formatter| json(member, formatter))),
                    ),
                };
            }
            map.finish()
        }
        scalar => write!(formatter, "{scalar}"),
    }
}

impl Debug for RawJson {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        json(&self.to_value(), formatter)
    }
}
