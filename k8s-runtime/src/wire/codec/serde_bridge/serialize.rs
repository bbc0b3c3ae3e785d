use crate::wire::codec::json::{self, Spellings, Writer};
use crate::wire::codec::view::write_guard;
use crate::wire::codec::{AnyRecord, Node, Table, Tagging, ValueRef};
use crate::wire::json_text;
use crate::wire::json_text::numbers;
use crate::wire::value::IntOrString;
use serde::ser::{Error, Serialize, SerializeMap, Serializer};
use serde_json::Value;

#[inline(never)]
pub fn serialize<S: Serializer>(node: &dyn Node, serializer: S) -> Result<S::Ok, S::Error> {
    Within {
        value: node.value_ref(),
        parent: None,
        spellings: Spellings::Undecided,
    }
    .serialize(serializer)
}

#[derive(Clone, Copy)]
struct Within<'a> {
    value: ValueRef<'a>,
    parent: Option<&'static Table>,
    spellings: Spellings,
}

impl Serialize for Within<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.value {
            ValueRef::Bool(value) => serializer.serialize_bool(value),
            ValueRef::Signed(number) => serializer.serialize_i64(number),
            ValueRef::Unsigned(number) => serializer.serialize_u64(number),
            ValueRef::Float(number) => float(number, serializer),
            // By way of text, or a tree of `f64` would give it more digits.
            ValueRef::SingleFloat(number) => {
                float(number.to_string().parse().unwrap_or(f64::NAN), serializer)
            }
            ValueRef::String(text) | ValueRef::Text(text) => serializer.serialize_str(text),
            ValueRef::Bytes(bytes) => serializer.serialize_str(&bytes.to_base64()),
            ValueRef::Quantity(quantity) => serializer.serialize_str(quantity.wire_text()),
            ValueRef::IntOrString(IntOrString::Int(number)) => serializer.serialize_i32(*number),
            ValueRef::IntOrString(IntOrString::String(text)) => serializer.serialize_str(text),
            ValueRef::Time(time) if self.spellings.nulls(time) => serializer.serialize_none(),
            ValueRef::MicroTime(time) if self.spellings.nulls(time) => serializer.serialize_none(),
            ValueRef::Time(time) => serializer.serialize_str(time.text().as_str()),
            ValueRef::MicroTime(time) => serializer.serialize_str(time.text().as_str()),
            ValueRef::Duration(duration) => serializer.collect_str(&duration),
            ValueRef::Raw(raw) => raw.to_value().serialize(serializer),
            ValueRef::Json(value) => value.serialize(serializer),
            ValueRef::Record(fields) if fields.table().is_plain() => {
                self.record(fields, serializer)
            }
            ValueRef::Union(union) if matches!(union.variants().tagging, Tagging::Untagged) => {
                self.of(union.content()).serialize(serializer)
            }
            ValueRef::Record(_) | ValueRef::Union(_) | ValueRef::Foreign(_) => {
                json::tree_of(self.value, self.parent, self.spellings)
                    .map_err(S::Error::custom)?
                    .serialize(serializer)
            }
            ValueRef::List(items) => serializer
                .collect_seq((0..items.count()).map(|at| self.of(items.item(at).value_ref()))),
            ValueRef::Set(set) => serializer.collect_seq(
                set.items()
                    .into_iter()
                    .map(|item| self.of(item.value_ref())),
            ),
            ValueRef::Map(entries) => {
                entries.check().map_err(S::Error::custom)?;
                let mut map = serializer.serialize_map(Some(entries.count()))?;
                entries
                    .try_each(|key, value| map.serialize_entry(key, &self.of(value.value_ref())))?;
                map.end()
            }
            ValueRef::Absent(_) | ValueRef::Unknown(_) | ValueRef::Null => {
                serializer.serialize_none()
            }
        }
    }
}

impl Within<'_> {
    fn of(self, value: ValueRef<'_>) -> Within<'_> {
        Within {
            value,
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
        write_guard::note(table);
        unknown.check_names().map_err(S::Error::custom)?;
        let inner = Self {
            parent: Some(table),
            spellings: self.spellings.within(table),
            ..self
        };
        // Collected, because binary formats need the count first.
        let mut members: Vec<(&str, Member<'_>)> = Vec::new();
        let plain = |value| Member::Plain(inner.of(value));
        if let Some(header) = table.header_within(self.parent) {
            members.push(("apiVersion", plain(ValueRef::String(header.api_version))));
            members.push(("kind", plain(ValueRef::String(header.kind))));
        }
        for (position, field) in table.fields.iter().enumerate() {
            let spelling = unknown.spelling(field.name());
            let member = match (spelling, record.field(position).value_ref()) {
                (Some(spelling), _) if inner.spellings == Spellings::Kept => {
                    Writer::respelled(record, position, spelling)
                        .map_err(S::Error::custom)?
                        .map(|text| Member::Respelled(json_text::tree_of_valid(&text)))
                }
                (_, ValueRef::Absent(_)) => None,
                (_, value) => Some(plain(value)),
            };
            members.extend(member.map(|member| (field.name(), member)));
        }
        members
            .extend((unknown.json()).map(|(name, raw)| (name.as_str(), plain(ValueRef::Raw(raw)))));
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
