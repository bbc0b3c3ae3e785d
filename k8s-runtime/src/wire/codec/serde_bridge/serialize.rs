use crate::wire::codec::json::{self, Spellings, Writer};
use crate::wire::codec::{AnyRecord, Node, Table, Tagging, View};
use crate::wire::json_text;
use crate::wire::json_text::numbers;
use crate::wire::value::IntOrString;
use serde::ser::{Error, Serialize, SerializeMap, Serializer};
use serde_json::Value;

#[inline(never)]
pub fn serialize<S: Serializer>(node: &dyn Node, serializer: S) -> Result<S::Ok, S::Error> {
    Within {
        view: node.view(),
        parent: None,
        spellings: Spellings::Undecided,
    }
    .serialize(serializer)
}

#[derive(Clone, Copy)]
struct Within<'a> {
    view: View<'a>,
    parent: Option<&'static Table>,
    spellings: Spellings,
}

impl Serialize for Within<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.view {
            View::Bool(value) => serializer.serialize_bool(value),
            View::Signed(number) => serializer.serialize_i64(number),
            View::Unsigned(number) => serializer.serialize_u64(number),
            View::Float(number) => float(number, serializer),
            // By way of text, or a tree of `f64` would give it more digits.
            View::SingleFloat(number) => {
                float(number.to_string().parse().unwrap_or(f64::NAN), serializer)
            }
            View::String(text) | View::Text(text) => serializer.serialize_str(text),
            View::Bytes(bytes) => serializer.serialize_str(&bytes.to_base64()),
            View::Quantity(quantity) => serializer.serialize_str(quantity.wire_text()),
            View::IntOrString(IntOrString::Int(number)) => serializer.serialize_i32(*number),
            View::IntOrString(IntOrString::String(text)) => serializer.serialize_str(text),
            View::Time(time) if self.spellings.nulls(time) => serializer.serialize_none(),
            View::MicroTime(time) if self.spellings.nulls(time) => serializer.serialize_none(),
            View::Time(time) => serializer.serialize_str(time.text().as_str()),
            View::MicroTime(time) => serializer.serialize_str(time.text().as_str()),
            View::Duration(duration) => serializer.collect_str(&duration),
            View::Raw(raw) => raw.to_value().serialize(serializer),
            View::Json(value) => value.serialize(serializer),
            View::Record(fields) if fields.table().is_plain() => self.record(fields, serializer),
            View::Union(union) if matches!(union.variants().tagging, Tagging::Untagged) => {
                self.of(union.content()).serialize(serializer)
            }
            View::Record(_) | View::Union(_) | View::Foreign(_) => {
                json::tree_of(self.view, self.parent, self.spellings)
                    .map_err(S::Error::custom)?
                    .serialize(serializer)
            }
            View::List(items) => {
                serializer.collect_seq((0..items.count()).map(|at| self.of(items.item(at).view())))
            }
            View::Map(entries) => {
                entries.check().map_err(S::Error::custom)?;
                let mut map = serializer.serialize_map(Some(entries.count()))?;
                entries.try_each(|key, value| map.serialize_entry(key, &self.of(value.view())))?;
                map.end()
            }
            View::Absent(_) | View::Unknown(_) | View::Null => serializer.serialize_none(),
        }
    }
}

impl Within<'_> {
    fn of(self, view: View<'_>) -> Within<'_> {
        Within {
            view,
            parent: self.parent,
            spellings: self.spellings,
        }
    }

    fn record<S: Serializer>(
        self,
        record: &dyn AnyRecord,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        let (table, unknown) = (record.table(), record.unknown());
        unknown.check_names().map_err(S::Error::custom)?;
        let inner = Self {
            parent: Some(table),
            spellings: self.spellings.within(table),
            ..self
        };
        // Collected, because binary formats need the count first.
        let mut members: Vec<(&str, Member<'_>)> = Vec::new();
        let plain = |view| Member::Plain(inner.of(view));
        if let Some(header) = table.header_within(self.parent) {
            members.push(("apiVersion", plain(View::String(header.api_version))));
            members.push(("kind", plain(View::String(header.kind))));
        }
        for (position, field) in table.fields.iter().enumerate() {
            let spelling = unknown.spelling(field.name());
            let member = match (spelling, record.field(position).view()) {
                (Some(spelling), _) if inner.spellings == Spellings::Kept => {
                    Writer::respelled(record, position, spelling)
                        .map_err(S::Error::custom)?
                        .map(|text| Member::Respelled(json_text::tree_of_valid(&text)))
                }
                (_, View::Absent(_)) => None,
                (_, view) => Some(plain(view)),
            };
            members.extend(member.map(|member| (field.name(), member)));
        }
        members.extend((unknown.json()).map(|(name, raw)| (name.as_str(), plain(View::Raw(raw)))));
        serializer.collect_map(members)
    }
}

enum Member<'a> {
    Plain(Within<'a>),
    Respelled(Value),
}

impl Serialize for Member<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Plain(value) => value.serialize(serializer),
            Self::Respelled(value) => value.serialize(serializer),
        }
    }
}

fn float<S: Serializer>(number: f64, serializer: S) -> Result<S::Ok, S::Error> {
    match numbers::whole(number) {
        Some(integer) => serializer.serialize_i64(integer),
        // serde_json would write `null`, which in a patch removes the field.
        None if !number.is_finite() => Err(S::Error::custom("JSON has no NaN or infinity")),
        None => serializer.serialize_f64(number),
    }
}
