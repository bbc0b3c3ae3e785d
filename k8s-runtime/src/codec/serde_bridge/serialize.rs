use crate::codec::{AnyRecord, Node, Table, Tagging, View, json, omitted};
use crate::value::IntOrString;
use serde::ser::{Error, Serialize, SerializeMap, Serializer};

#[inline(never)]
pub fn serialize<S: Serializer>(node: &dyn Node, serializer: S) -> Result<S::Ok, S::Error> {
    Within {
        view: node.view(),
        parent: None,
    }
    .serialize(serializer)
}

struct Within<'a> {
    view: View<'a>,
    parent: Option<&'static Table>,
}

impl Serialize for Within<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let parent = self.parent;
        match self.view {
            View::Bool(value) => serializer.serialize_bool(value),
            View::Signed(number) => serializer.serialize_i64(number),
            View::Unsigned(number) => serializer.serialize_u64(number),
            View::Float(number) => serializer.serialize_f64(number),
            View::SingleFloat(number) => serializer.serialize_f32(number),
            View::String(text) | View::Text(text) => serializer.serialize_str(text),
            View::Bytes(bytes) => serializer.serialize_str(&bytes.to_base64()),
            View::Quantity(quantity) => serializer.serialize_str(quantity.as_str()),
            View::IntOrString(IntOrString::Int(number)) => serializer.serialize_i32(*number),
            View::IntOrString(IntOrString::String(text)) => serializer.serialize_str(text),
            View::Time(time) if !time.is_zero() => serializer.serialize_str(time.text().as_str()),
            View::MicroTime(time) if !time.is_zero() => {
                serializer.serialize_str(time.text().as_str())
            }
            View::Duration(duration) => serializer.collect_str(&duration),
            View::Raw(raw) => raw.to_value().serialize(serializer),
            View::Json(value) => value.serialize(serializer),
            View::Record(fields) if fields.table().is_plain() => record(fields, parent, serializer),
            View::Union(union) if matches!(union.variants().tagging, Tagging::Untagged) => Within {
                view: union.content(),
                parent,
            }
            .serialize(serializer),
            View::Record(_) | View::Union(_) | View::Foreign(_) => json::tree_of(self.view, parent)
                .map_err(S::Error::custom)?
                .serialize(serializer),
            View::List(items) => {
                serializer.collect_seq((0..items.count()).map(|position| Within {
                    view: items.item(position).view(),
                    parent,
                }))
            }
            View::Map(entries) => {
                let mut map = serializer.serialize_map(Some(entries.count()))?;
                entries.try_each(|key, value| {
                    map.serialize_entry(
                        key,
                        &Within {
                            view: value.view(),
                            parent,
                        },
                    )
                })?;
                map.end()
            }
            View::Absent(_)
            | View::Time(_)
            | View::MicroTime(_)
            | View::Unknown(_)
            | View::Null => serializer.serialize_none(),
        }
    }
}

fn record<S: Serializer>(
    record: &dyn AnyRecord,
    parent: Option<&Table>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let table = record.table();
    if record.unknown().has_protobuf() {
        omitted::notice(table.name);
    }
    let header = table
        .header_within(parent)
        .into_iter()
        .flat_map(|header| [("apiVersion", header.api_version), ("kind", header.kind)]);
    let declared = table
        .fields
        .iter()
        .enumerate()
        .map(|(position, field)| (field.name(), record.field(position).view()));
    // Collected, because binary formats need the count first.
    let members: Vec<(&str, View<'_>)> = header
        .map(|(name, text)| (name, View::String(text)))
        .chain(declared.filter(|(_, view)| !matches!(view, View::Absent(_))))
        .chain(
            record
                .unknown()
                .json()
                .map(|(name, value)| (name.as_str(), View::Raw(value))),
        )
        .collect();
    serializer.collect_map(members.into_iter().map(|(name, view)| {
        (
            name,
            Within {
                view,
                parent: Some(table),
            },
        )
    }))
}
