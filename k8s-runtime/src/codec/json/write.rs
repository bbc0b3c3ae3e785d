//! Encodes compact JSON.

use super::scan::{compacted, find_special};
use crate::codec::{AnyRecord, CodecError, Node, Table, Tagging, View, omitted};
use crate::value::{IntOrString, RawJson};
use std::fmt::{Display, LowerExp, Write};

#[derive(Default)]
pub struct Writer {
    pub output: String,
}

impl Writer {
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
                self.output.push('{');
                entries.try_each(|key, value| self.member(key, value.view(), parent))?;
                self.close('}');
            }
            View::Union(union) if matches!(union.variants().tagging, Tagging::Untagged) => {
                self.view(union.content(), parent)?
            }
            View::Union(_) => {
                self.output.push('{');
                self.members(view, parent)?;
                self.close('}');
            }
            View::Foreign(value) => self.display(value.to_json()?),
            View::Bool(value) => self.output.push_str(if value { "true" } else { "false" }),
            View::Signed(number) => self.output.push_str(itoa::Buffer::new().format(number)),
            View::Unsigned(number) => self.output.push_str(itoa::Buffer::new().format(number)),
            View::Float(number) => self.float(number)?,
            View::SingleFloat(number) => self.float(number)?,
            View::Bytes(bytes) => self.string(&bytes.to_base64()),
            View::Quantity(quantity) => self.string(quantity.as_str()),
            View::IntOrString(IntOrString::Int(number)) => {
                self.output.push_str(itoa::Buffer::new().format(*number))
            }
            View::IntOrString(IntOrString::String(text)) => self.string(text),
            View::Time(time) if !time.is_zero() => self.string(time.text().as_str()),
            View::MicroTime(time) if !time.is_zero() => self.string(time.text().as_str()),
            View::Duration(duration) => self.string(&duration.to_string()),
            View::Raw(raw) => self.raw(raw),
            View::Json(value) => self.display(value),
            View::Absent(_)
            | View::Time(_)
            | View::MicroTime(_)
            | View::Unknown(_)
            | View::Null => self.output.push_str("null"),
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
            View::Foreign(whole) => {
                let whole = whole.to_json()?;
                let mut members = whole
                    .as_object()
                    .into_iter()
                    .flatten()
                    .filter(|(key, _)| !matches!(key.as_str(), "apiVersion" | "kind"));
                members.try_for_each(|(key, value)| self.member(key, View::Json(value), None))
            }
            _ => Err(CodecError::new("this type has no fields to flatten")),
        }
    }

    fn fields(&mut self, record: &dyn AnyRecord) -> Result<(), CodecError> {
        let table = record.table();
        if table.is_foreign() {
            return self.members(record.field(usize::MAX).view(), None);
        }
        for (position, field) in table.fields.iter().enumerate() {
            match record.field(position).view() {
                View::Absent(_) => {}
                view if field.is_flattened() => self.members(view, Some(table))?,
                view => self.member(field.name(), view, Some(table))?,
            }
        }
        let unknown = record.unknown();
        if unknown.has_protobuf() {
            omitted::notice(table.name);
        }
        for (name, value) in unknown.json() {
            self.member(name, View::Raw(value), None)?;
        }
        Ok(())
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

    pub fn string(&mut self, text: &str) {
        self.output.reserve(text.len() + 4);
        self.output.push('"');
        let mut start = 0;
        loop {
            let end = find_special(text.as_bytes(), start);
            self.output.push_str(&text[start..end]);
            match text.as_bytes().get(end) {
                None => break,
                Some(b'"') => self.output.push_str("\\\""),
                Some(b'\\') => self.output.push_str("\\\\"),
                Some(b'\n') => self.output.push_str("\\n"),
                Some(b'\r') => self.output.push_str("\\r"),
                Some(b'\t') => self.output.push_str("\\t"),
                Some(control) => self.display(format_args!("\\u{control:04x}")),
            }
            start = end + 1;
        }
        self.output.push('"');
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
