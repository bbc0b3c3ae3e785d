//! Encodes compact JSON.

use crate::wire::codec::node::foreign::Foreign;
use crate::wire::codec::view::write_guard;
use crate::wire::codec::{AnyRecord, CodecError, Field, Node, Table, Tagging, ValueRef};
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
        Self::field_text(record, position, Spellings::SetAside)
    }

    fn field_text(
        record: &dyn AnyRecord,
        position: usize,
        spellings: Spellings,
    ) -> Result<Option<String>, CodecError> {
        let (table, mut writer) = (record.table(), Self::new(spellings));
        let field = &table.fields[position];
        match record.field(position).value_ref() {
            ValueRef::Absent(_) => return Ok(None),
            value if field.is_flattened() => writer.object(value, Some(table))?,
            value => {
                (writer.value_ref(value, Some(table))).map_err(|why| why.in_field(field.name()))?
            }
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
        if matches!(spelling, Spelling::Whole { understood, .. } if understood.as_deref() != now.as_deref())
        {
            // The structs inside it have spellings of their own.
            return Self::field_text(record, position, Spellings::Kept);
        }
        Ok(match (record.field(position).value_ref(), now) {
            (ValueRef::Foreign(value), Some(now)) => respelled_foreign(value, now, spelling),
            (_, now) => spelling
                .restore(now.as_deref(), Gaps::IfAlike)
                .map(Cow::into_owned),
        })
    }

    pub fn value(&mut self, node: &dyn Node, parent: Option<&Table>) -> Result<(), CodecError> {
        self.value_ref(node.value_ref(), parent)
    }

    pub fn value_ref(
        &mut self,
        value: ValueRef<'_>,
        parent: Option<&Table>,
    ) -> Result<(), CodecError> {
        match value {
            ValueRef::String(text) | ValueRef::Text(text) => self.string(text),
            ValueRef::Record(record) => self.record(record, parent)?,
            ValueRef::List(items) => {
                self.list((0..items.count()).map(|at| items.item(at)), parent)?
            }
            ValueRef::Set(set) => self.list(set.items().into_iter(), parent)?,
            ValueRef::Map(entries) => {
                entries.check()?;
                self.output.push('{');
                entries.try_each(|key, value| self.member(key, value.value_ref(), parent))?;
                self.close('}');
            }
            ValueRef::Union(union) if matches!(union.variants().tagging, Tagging::Untagged) => {
                self.value_ref(union.content(), parent)?
            }
            ValueRef::Union(_) => self.object(value, parent)?,
            ValueRef::Foreign(value) => self.display(value.to_json()?),
            ValueRef::Bool(value) => self.output.push_str(if value { "true" } else { "false" }),
            ValueRef::Signed(number) => self.output.push_str(itoa::Buffer::new().format(number)),
            ValueRef::Unsigned(number) => self.output.push_str(itoa::Buffer::new().format(number)),
            ValueRef::Float(number) => self.float(number)?,
            ValueRef::SingleFloat(number) => self.float(number)?,
            ValueRef::Bytes(bytes) => self.string(&bytes.to_base64()),
            ValueRef::Quantity(quantity) => self.string(quantity.wire_text()),
            ValueRef::IntOrString(IntOrString::Int(number)) => {
                self.output.push_str(itoa::Buffer::new().format(*number))
            }
            ValueRef::IntOrString(IntOrString::String(text)) => self.string(text),
            ValueRef::Time(time) if self.spellings.nulls(time) => self.output.push_str("null"),
            ValueRef::MicroTime(time) if self.spellings.nulls(time) => self.output.push_str("null"),
            ValueRef::Time(time) => self.string(time.text().as_str()),
            ValueRef::MicroTime(time) => self.string(time.text().as_str()),
            ValueRef::Duration(duration) => self.string(&duration.to_string()),
            ValueRef::Raw(raw) => self.raw(raw),
            ValueRef::Json(value) => self.display(value),
            ValueRef::Absent(_) | ValueRef::Unknown(_) | ValueRef::Null => {
                self.output.push_str("null")
            }
        }
        Ok(())
    }

    fn list<'a>(
        &mut self,
        items: impl Iterator<Item = &'a dyn Node>,
        parent: Option<&Table>,
    ) -> Result<(), CodecError> {
        self.output.push('[');
        for (position, item) in items.enumerate() {
            self.value(item, parent)
                .map_err(|error| error.in_item(position))?;
            self.output.push(',');
        }
        self.close(']');
        Ok(())
    }

    fn record(&mut self, record: &dyn AnyRecord, parent: Option<&Table>) -> Result<(), CodecError> {
        let table = record.table();
        self.output.push('{');
        if let Some(header) = table.header_within(parent) {
            self.member("apiVersion", ValueRef::String(header.api_version), None)?;
            self.member("kind", ValueRef::String(header.kind), None)?;
        }
        self.fields(record)?;
        self.close('}');
        Ok(())
    }

    fn object(&mut self, value: ValueRef<'_>, parent: Option<&Table>) -> Result<(), CodecError> {
        self.output.push('{');
        self.members(value, parent)?;
        self.close('}');
        Ok(())
    }

    /// Writes what stands between the braces of a struct or a variant.
    fn members(&mut self, value: ValueRef<'_>, parent: Option<&Table>) -> Result<(), CodecError> {
        match value {
            ValueRef::Record(record) => self.fields(record),
            ValueRef::Union(union) => match (union.variants().tagging, union.chosen().name) {
                (Tagging::External, name) => self.member(name, union.content(), parent),
                (Tagging::Internal(tag), name) => {
                    self.member(tag, ValueRef::String(name), None)?;
                    self.members(union.content(), parent)
                }
                (Tagging::Untagged, _) => self.members(union.content(), parent),
            },
            _ => Err(CodecError::new("this type has no fields to flatten")),
        }
    }

    fn fields(&mut self, record: &dyn AnyRecord) -> Result<(), CodecError> {
        let table = record.table();
        write_guard::note(table);
        self.spellings = self.spellings.within(table);
        if table.is_foreign() {
            return self.foreign_kind(record);
        }
        if self.spellings == Spellings::Kept {
            self.spelled_fields(record)?;
        } else {
            for (position, field) in table.fields.iter().enumerate() {
                self.field(field, record.field(position).value_ref(), table)?;
            }
        }
        let unknown = record.unknown();
        unknown.check_names()?;
        for (name, value) in unknown.json() {
            self.member(name, ValueRef::Raw(value), None)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn field(
        &mut self,
        field: &Field,
        value: ValueRef<'_>,
        table: &Table,
    ) -> Result<(), CodecError> {
        match value {
            ValueRef::Absent(_) => Ok(()),
            value if field.is_flattened() => self.members(value, Some(table)),
            value if field.has_plain_name() => {
                self.output.push('"');
                self.output.push_str(field.name());
                self.output.push('"');
                self.after_key(field.name(), value, Some(table))
            }
            value => self.member(field.name(), value, Some(table)),
        }
    }

    /// Apart, to keep the loop for built-in kinds small.
    #[inline(never)]
    fn spelled_fields(&mut self, record: &dyn AnyRecord) -> Result<(), CodecError> {
        let (table, unknown) = (record.table(), record.unknown());
        for (position, field) in table.fields.iter().enumerate() {
            match unknown.spelling(field.name()) {
                None => self.field(field, record.field(position).value_ref(), table)?,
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
        let (ValueRef::Record(metadata), ValueRef::Foreign(value)) = (
            record.field(0).value_ref(),
            record.field(usize::MAX).value_ref(),
        ) else {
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
            .try_for_each(|(key, value)| self.member(key, ValueRef::Json(value), None))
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
        value: ValueRef<'_>,
        parent: Option<&Table>,
    ) -> Result<(), CodecError> {
        self.string(key);
        self.after_key(key, value, parent)
    }

    #[inline]
    fn after_key(
        &mut self,
        key: &str,
        value: ValueRef<'_>,
        parent: Option<&Table>,
    ) -> Result<(), CodecError> {
        self.output.push(':');
        self.value_ref(value, parent)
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
