//! `Debug` for every declared type: set fields by their wire names, and no secrets.

use super::{Node, ValueRef};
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
    debug_value(node.value_ref(), formatter)
}

fn debug_value(value: ValueRef<'_>, formatter: &mut Formatter<'_>) -> fmt::Result {
    match value {
        ValueRef::Absent(_) => formatter.write_str("None"),
        ValueRef::Bool(value) => value.fmt(formatter),
        ValueRef::Signed(value) => value.fmt(formatter),
        ValueRef::Unsigned(value) => value.fmt(formatter),
        ValueRef::Float(value) => value.fmt(formatter),
        ValueRef::SingleFloat(value) => value.fmt(formatter),
        ValueRef::String(value) => value.fmt(formatter),
        ValueRef::Text("") => formatter.write_str("\"\""),
        ValueRef::Text(value) => write!(formatter, "{}", value.escape_debug()),
        ValueRef::Bytes(value) => value.fmt(formatter),
        ValueRef::Quantity(value) => value.fmt(formatter),
        ValueRef::IntOrString(value) => value.fmt(formatter),
        ValueRef::Time(value) => value.fmt(formatter),
        ValueRef::MicroTime(value) => value.fmt(formatter),
        ValueRef::Duration(value) => value.fmt(formatter),
        ValueRef::Raw(value) => value.fmt(formatter),
        ValueRef::Json(value) => json(value, formatter),
        ValueRef::Unknown(value) => value.fmt(formatter),
        ValueRef::List(items) => formatter
            .debug_list()
            .entries((0..items.count()).map(|position| shown(items.item(position))))
            .finish(),
        ValueRef::Set(set) => (formatter
            .debug_set()
            .entries(set.items().into_iter().map(shown)))
        .finish(),
        ValueRef::Map(entries) => {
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
        ValueRef::Null => formatter.write_str("null"),
        // Its own `Debug` knows what to hide.
        ValueRef::Foreign(value) => value.fmt(formatter),
        ValueRef::Union(union) if union.table().is_inline() => {
            debug_value(union.content(), formatter)
        }
        ValueRef::Union(union) => formatter
            .debug_tuple(union.table().name)
            .field(&shown(union.field(0)))
            .finish(),
        ValueRef::Record(record) if record.table().is_foreign() => {
            debug(record.field(usize::MAX), formatter)
        }
        ValueRef::Record(record) => {
            let mut fields = formatter.debug_struct(record.table().name);
            for (position, field) in record.table().fields.iter().enumerate() {
                let value = record.field(position);
                match value.value_ref() {
                    ValueRef::Absent(_) => continue,
                    value if field.is_secret() => {
                        fields.field(field.name(), &from_fn(|formatter| secret(value, formatter)))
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
fn secret(value: ValueRef<'_>, formatter: &mut Formatter<'_>) -> fmt::Result {
    let ValueRef::Map(entries) = value else {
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
