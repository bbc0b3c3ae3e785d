//! Encodes compact JSON.

use crate::wire::codec::node::foreign::Foreign;
use crate::wire::codec::{AnyRecord, CodecError, Field, Node, Table, Tagging, View};
use crate::wire::json_text::push_string;
use crate::wire::json_text::scan::compacted;
use crate::wire::json_text::{Gaps, Spelling};
use crate::wire::value::{IntOrString, MicroTime, RawJson};
use std::borrow::Cow;
use std::fmt::{Display, LowerExp, Write};

/// Whether [`Spelling`]s count. The outermost struct decides.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Spellings {
    #[default]
    Undecided,
    Kept,
    /// Values are written as their types have them, to be compared with a spelling.
    SetAside,
    /// A built-in kind is written as Go writes it.
    BuiltIn,
}

impl Spellings {
    #[inline]
    pub fn within(self, table: &Table) -> Self {
        match self {
            Self::Undecided if table.is_built_in_kind() => Self::BuiltIn,
            Self::Undecided => Self::Kept,
            decided => decided,
        }
    }

    /// Go writes the zero time as `null`. In a custom resource that would remove the field.
    #[inline]
    pub fn nulls(self, time: impl Into<MicroTime>) -> bool {
        self == Self::BuiltIn && time.into().is_zero()
    }
}

#[derive(Default)]
pub struct Writer {
    pub output: String,
    spellings: Spellings,
}

impl Writer {
    pub fn new(spellings: Spellings) -> Self {
        Self {
            output: String::new(),
            spellings,
        }
    }

    /// A field as its type writes it. A flattened one gives an object of its members.
    pub fn understood(
        record: &dyn AnyRecord,
        position: usize,
    ) -> Result<Option<String>, CodecError> {
        let (table, mut writer) = (record.table(), Self::new(Spellings::SetAside));
        let field = &table.fields[position];
        match record.field(position).view() {
            View::Absent(_) => return Ok(None),
            view if field.is_flattened() => writer.object(view, Some(table))?,
            view => (writer.view(view, Some(table))).map_err(|why| why.in_field(field.name()))?,
        }
        Ok(Some(writer.output))
    }

    /// A field with its spelling, unless it is left out.
    pub fn respelled(
        record: &dyn AnyRecord,
        position: usize,
        spelling: &Spelling,
    ) -> Result<Option<String>, CodecError> {
        let now = Self::understood(record, position)?;
        Ok(match (record.field(position).view(), now) {
            (View::Foreign(value), Some(now)) => respelled_foreign(value, now, spelling),
            (_, now) => spelling
                .restore(now.as_deref(), Gaps::IfAlike)
                .map(Cow::into_owned),
        })
    }

    pub fn value(&mut self, node: &dyn Node, parent: Option<&Table>) -> Result<(), CodecError> {
        self.view(node.view(), parent)
    }

    pub fn view(&mut self, view: View<'_>, parent: Option<&Table>) -> Result<(), CodecError> {
        match view {
            View::String(text) | View::Text(text) => self.string(text),
            View::Record(record) => self.record(record, parent)?,
            View::List(items) => {
                self.output.push('[');
                for position in 0..items.count() {
                    self.value(items.item(position), parent)
                        .map_err(|error| error.in_item(position))?;
                    self.output.push(',');
                }
                self.close(']');
            }
            View::Map(entries) => {
                entries.check()?;
                self.output.push('{');
                entries.try_each(|key, value| self.member(key, value.view(), parent))?;
                self.close('}');
            }
            View::Union(union) if matches!(union.variants().tagging, Tagging::Untagged) => {
                self.view(union.content(), parent)?
            }
            View::Union(_) => self.object(view, parent)?,
            View::Foreign(value) => self.display(value.to_json()?),
            View::Bool(value) => self.output.push_str(if value { "true" } else { "false" }),
            View::Signed(number) => self.output.push_str(itoa::Buffer::new().format(number)),
            View::Unsigned(number) => self.output.push_str(itoa::Buffer::new().format(number)),
            View::Float(number) => self.float(number)?,
            View::SingleFloat(number) => self.float(number)?,
            View::Bytes(bytes) => self.string(&bytes.to_base64()),
            View::Quantity(quantity) => self.string(quantity.wire_text()),
            View::IntOrString(IntOrString::Int(number)) => {
                self.output.push_str(itoa::Buffer::new().format(*number))
            }
            View::IntOrString(IntOrString::String(text)) => self.string(text),
            View::Time(time) if self.spellings.nulls(time) => self.output.push_str("null"),
            View::MicroTime(time) if self.spellings.nulls(time) => self.output.push_str("null"),
            View::Time(time) => self.string(time.text().as_str()),
            View::MicroTime(time) => self.string(time.text().as_str()),
            View::Duration(duration) => self.string(&duration.to_string()),
            View::Raw(raw) => self.raw(raw),
            View::Json(value) => self.display(value),
            View::Absent(_) | View::Unknown(_) | View::Null => self.output.push_str("null"),
        }
        Ok(())
    }

    fn record(&mut self, record: &dyn AnyRecord, parent: Option<&Table>) -> Result<(), CodecError> {
        let table = record.table();
        self.output.push('{');
        if let Some(header) = table.header_within(parent) {
            self.member("apiVersion", View::String(header.api_version), None)?;
            self.member("kind", View::String(header.kind), None)?;
        }
        self.fields(record)?;
        self.close('}');
        Ok(())
    }

    fn object(&mut self, view: View<'_>, parent: Option<&Table>) -> Result<(), CodecError> {
        self.output.push('{');
        self.members(view, parent)?;
        self.close('}');
        Ok(())
    }

    /// Writes what stands between the braces of a struct or a variant.
    fn members(&mut self, view: View<'_>, parent: Option<&Table>) -> Result<(), CodecError> {
        match view {
            View::Record(record) => self.fields(record),
            View::Union(union) => match (union.variants().tagging, union.chosen().name) {
                (Tagging::External, name) => self.member(name, union.content(), parent),
                (Tagging::Internal(tag), name) => {
                    self.member(tag, View::String(name), None)?;
                    self.members(union.content(), parent)
                }
                (Tagging::Untagged, _) => self.members(union.content(), parent),
            },
            _ => Err(CodecError::new("this type has no fields to flatten")),
        }
    }

    fn fields(&mut self, record: &dyn AnyRecord) -> Result<(), CodecError> {
        let table = record.table();
        self.spellings = self.spellings.within(table);
        if table.is_foreign() {
            return self.foreign_kind(record);
        }
        if self.spellings == Spellings::Kept {
            self.spelled_fields(record)?;
        } else {
            for (position, field) in table.fields.iter().enumerate() {
                self.field(field, record.field(position).view(), table)?;
            }
        }
        let unknown = record.unknown();
        unknown.check_names()?;
        for (name, value) in unknown.json() {
            self.member(name, View::Raw(value), None)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn field(&mut self, field: &Field, view: View<'_>, table: &Table) -> Result<(), CodecError> {
        match view {
            View::Absent(_) => Ok(()),
            view if field.is_flattened() => self.members(view, Some(table)),
            view => self.member(field.name(), view, Some(table)),
        }
    }

    /// Apart, to keep the loop for built-in kinds small.
    #[inline(never)]
    fn spelled_fields(&mut self, record: &dyn AnyRecord) -> Result<(), CodecError> {
        let (table, unknown) = (record.table(), record.unknown());
        for (position, field) in table.fields.iter().enumerate() {
            match unknown.spelling(field.name()) {
                None => self.field(field, record.field(position).view(), table)?,
                Some(spelling) => match Self::respelled(record, position, spelling)? {
                    Some(text) if field.is_flattened() => self.splice(&text),
                    Some(text) => self.member_as(field.name(), &text),
                    None => {}
                },
            }
        }
        Ok(())
    }

    /// A kind with serde impls of its own. Its metadata holds its spelling, under the name of the kind.
    #[inline(never)]
    fn foreign_kind(&mut self, record: &dyn AnyRecord) -> Result<(), CodecError> {
        let (View::Record(metadata), View::Foreign(value)) =
            (record.field(0).view(), record.field(usize::MAX).view())
        else {
            return Ok(());
        };
        let mut whole = value.to_json()?;
        if self.spellings == Spellings::Kept
            && let Some(spelling) = metadata.unknown().spelling(record.table().name)
            && let Some(text) = respelled_foreign(value, whole.to_string(), spelling)
        {
            whole = crate::wire::json_text::tree_of_valid(&text);
        }
        (whole.as_object().into_iter().flatten())
            .filter(|(key, _)| !matches!(key.as_str(), "apiVersion" | "kind"))
            .try_for_each(|(key, value)| self.member(key, View::Json(value), None))
    }

    /// Writes the members of an object that is already JSON.
    fn splice(&mut self, object: &str) {
        if let Some(members) = object
            .get(1..object.len() - 1)
            .filter(|all| !all.is_empty())
        {
            self.output.extend([members, ","]);
        }
    }

    /// Writes a member whose value is already JSON.
    fn member_as(&mut self, key: &str, json: &str) {
        self.string(key);
        self.output.extend([":", json, ","]);
    }

    #[inline]
    fn member(
        &mut self,
        key: &str,
        value: View<'_>,
        parent: Option<&Table>,
    ) -> Result<(), CodecError> {
        self.string(key);
        self.output.push(':');
        self.view(value, parent)
            .map_err(|error| error.in_field(key))?;
        self.output.push(',');
        Ok(())
    }

    /// Every member is followed by a comma, and the last one's gives way to the bracket.
    pub fn close(&mut self, bracket: char) {
        if self.output.ends_with(',') {
            self.output.pop();
        }
        self.output.push(bracket);
    }

    #[inline]
    pub fn string(&mut self, text: &str) {
        push_string(&mut self.output, text);
    }

    /// As Go writes it: no `.0`, and an exponent only at the extremes.
    pub fn float<F: Copy + Into<f64> + Display + LowerExp>(
        &mut self,
        number: F,
    ) -> Result<(), CodecError> {
        match number.into().abs() {
            magnitude if !magnitude.is_finite() => {
                return Err(CodecError::new("JSON has no NaN or infinity"));
            }
            0.0 | 1e-6..1e21 => self.display(number),
            _ => self.display(format_args!("{number:e}")),
        }
        Ok(())
    }

    /// Verbatim, as long as the output stays on one line.
    fn raw(&mut self, raw: &RawJson) {
        let text = raw.text();
        match memchr::memchr2(b'\n', b'\r', text.as_bytes()) {
            Some(_) => self.output.push_str(&compacted(&text)),
            None => self.output.push_str(&text),
        }
    }

    pub fn display(&mut self, value: impl Display) {
        // Writing to a string cannot fail.
        let _ = write!(self.output, "{value}");
    }
}

/// A serde impl may have rules that a spelling breaks, such as two names for one field.
fn respelled_foreign(value: &dyn Foreign, now: String, spelling: &Spelling) -> Option<String> {
    let restored = spelling.restore(Some(&now), Gaps::Always)?;
    let is_sound = matches!(restored, Cow::Borrowed(_)) || value.is_read_from(&restored);
    Some(if is_sound { restored.into_owned() } else { now })
}
