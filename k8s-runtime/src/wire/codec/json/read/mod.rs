//! Decodes JSON in place.

mod members;
mod remember;
mod scalars;
mod view;

use super::write::Spellings;
use crate::wire::codec::node::table::Seen;
use crate::wire::codec::{
    AnyRecord, CodecError, Entries, Field, Node, Sequence, Shape, Shared, Slot, Tagging, Union,
    ValueRef, text,
};
use crate::wire::json_text::scan::{Scanner, finite};
use crate::wire::json_text::tree;
use crate::wire::value::RawJson;
use members::Members;
use remember::SpellingState;

pub struct JsonReader<'a, 's> {
    pub scanner: Scanner<'a>,
    shared: Option<&'s mut Shared>,
    pub(super) spelling: SpellingState<'a>,
    /// Unknown fields and spellings are not kept there, at any depth.
    is_in_view: bool,
}

impl<'a, 's> JsonReader<'a, 's> {
    pub fn new(text: &'a str, shared: Option<&'s mut Shared>) -> Self {
        Self {
            scanner: Scanner::new(text),
            shared,
            spelling: SpellingState::of(text),
            is_in_view: false,
        }
    }

    /// Reads `text`, a part of the same document that was set aside.
    pub fn aside<T>(&mut self, text: &'a str, read: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.scanner, Scanner::new(text));
        let outcome = read(self);
        self.scanner = outer;
        outcome
    }

    /// A whole object. Here `null` is no empty object, as it would be in a field.
    pub fn document(&mut self, node: &mut dyn Node) -> Result<(), CodecError> {
        if self.scanner.peek()? == b'n' && matches!(node.value_ref(), ValueRef::Record(_)) {
            return Err(self.scanner.unexpected("an object"));
        }
        self.value(node)
    }

    #[inline]
    pub fn value(&mut self, node: &mut dyn Node) -> Result<(), CodecError> {
        if self.scanner.peek()? == b'n' {
            return self.null(node);
        }
        match node.slot() {
            Slot::String(text) => *text = self.scanner.string()?.into_owned(),
            Slot::Record(record) => self.record(record)?,
            other => self.other(other)?,
        }
        Ok(())
    }

    /// `null` is a type's zero, as in Go, unless the type has none.
    fn null(&mut self, node: &mut dyn Node) -> Result<(), CodecError> {
        self.scanner.word("null")?;
        self.spelling.is_odd = true;
        node.reset();
        match node.value_ref() {
            ValueRef::Record(record) => Seen::default().check(record.table()),
            ValueRef::Absent(Shape::Nullable)
            | ValueRef::Text(_)
            | ValueRef::Union(_)
            | ValueRef::Foreign(_) => {
                match node.slot() {
                    // Taking the slot has made it `Some(Null)`.
                    Slot::Nullable(_) => Ok(()),
                    Slot::Foreign(value) => value.set("null"),
                    Slot::Text(value) => text::set(value, ""),
                    _ => Err(CodecError::new("expected a value, found null")),
                }
            }
            _ => Ok(()),
        }
    }

    fn other(&mut self, slot: Slot<'_>) -> Result<(), CodecError> {
        let scanner = &mut self.scanner;
        match slot {
            Slot::List(items) => self.list(items)?,
            Slot::Set(set) => {
                if set.try_edit(|items| self.list(items))? {
                    self.spelling.is_reordered = true;
                    self.spelling.note_if_stored();
                }
            }
            Slot::Map(entries) if self.shared.is_some() && entries.is_shareable() => {
                self.shared_map(entries)?
            }
            Slot::Map(entries) => self.map(entries)?,
            Slot::Union(union) => self.union(union)?,
            Slot::Bool(value) => *value = scanner.boolean()?,
            Slot::Integer(value) => self.integer(value)?,
            Slot::Float(value) => *value = finite(self.float()?)?,
            Slot::SingleFloat(value) => *value = self.single_float()?,
            Slot::Text(value) => text::set(value, &scanner.string()?)?,
            Slot::Bytes(value) => *value = self.bytes()?,
            Slot::Quantity(value) => *value = self.quantity()?,
            Slot::IntOrString(value) => *value = self.int_or_string()?,
            Slot::Time(value) => *value = self.time(20)?.into(),
            Slot::MicroTime(value) => *value = self.time(27)?,
            Slot::Duration(value) => *value = self.duration()?,
            Slot::Raw(value) => {
                let text = scanner.raw()?;
                let decode = || Ok(RawJson::from_valid(&text));
                *value = self
                    .shared
                    .as_mut()
                    .map_or_else(decode, |shared| shared.raw(text.as_bytes(), decode))?;
            }
            Slot::Json(value) => *value = tree(scanner)?,
            Slot::Nullable(nullable) => self.value(nullable.fill())?,
            Slot::Foreign(value) => {
                self.spelling.is_odd = true;
                value.set(&scanner.raw()?)?
            }
            Slot::String(_) | Slot::Record(_) | Slot::Unknown(_) | Slot::Nothing => {
                scanner.skip()?
            }
        }
        Ok(())
    }

    pub fn record(&mut self, record: &mut dyn AnyRecord) -> Result<(), CodecError> {
        let table = record.table();
        if table.is_view() && !self.is_in_view {
            return self.outermost_view(record);
        }
        self.spelling.spellings = self.spelling.spellings.within(table);
        if !table.is_plain() {
            return Members::read_record(self, record);
        }
        if self.spelling.spellings == Spellings::Kept {
            return self.remembered_record(record);
        }
        let mut seen = Seen::default();
        let mut expected = 0;
        let mut more = self.scanner.open(b'{')?;
        while more {
            let key = self.scanner.key()?;
            match find(table.fields, &key, expected) {
                Some(position) => {
                    if self.field(&table.fields[position], record.field_mut(position))? {
                        seen.insert(position);
                    }
                    expected = position + 1;
                }
                None => self.undeclared_field(record, &key)?,
            }
            more = self.scanner.another(b'}')?;
        }
        if table.has_mandatory {
            seen.check(table)
        } else {
            Ok(())
        }
    }

    /// Says whether it is a bare field that was given.
    #[inline]
    pub fn field(&mut self, field: &Field, node: &mut dyn Node) -> Result<bool, CodecError> {
        let outcome = if field.is_mandatory() || field.is_defaulted() {
            self.bare_field(field, node)
        } else if field.is_view_metadata() {
            self.view_metadata(field, node).map(|()| false)
        } else {
            self.value(node).map(|()| false)
        };
        outcome.map_err(|error| error.in_field(field.name()))
    }

    /// Says whether the field was given. `null` leaves it out, unless that is how its type is empty.
    fn bare_field(&mut self, field: &Field, node: &mut dyn Node) -> Result<bool, CodecError> {
        let null_is_empty = || {
            matches!(
                node.value_ref(),
                ValueRef::List(_)
                    | ValueRef::Set(_)
                    | ValueRef::Map(_)
                    | ValueRef::Time(_)
                    | ValueRef::MicroTime(_)
                    | ValueRef::Raw(_)
                    | ValueRef::Json(_)
            )
        };
        if self.scanner.peek()? == b'n'
            && (field.is_defaulted() || !null_is_empty())
            && !is_nullable(node)
        {
            self.spelling.is_odd = true;
            return self.scanner.word("null").map(|()| false);
        }
        if field.is_defaulted() {
            node.reset();
        }
        self.value(node).map(|()| true)
    }

    pub fn undeclared_field(
        &mut self,
        record: &mut dyn AnyRecord,
        key: &str,
    ) -> Result<(), CodecError> {
        match (record.table().header, key) {
            (Some(header), "apiVersion") => header.check_api_version(&self.header_text(key)?),
            (Some(header), "kind") => header.check_kind(&self.header_text(key)?),
            _ if self.is_in_view || record.table().is_view() => {
                self.scanner.skip().map_err(|error| error.in_field(key))
            }
            _ => {
                let value =
                    RawJson::from_valid(&self.scanner.raw().map_err(|error| error.in_field(key))?);
                record.update_unknown(|unknown| unknown.keep_json(key.to_owned(), value));
                Ok(())
            }
        }
    }

    fn header_text(&mut self, key: &str) -> Result<std::borrow::Cow<'a, str>, CodecError> {
        let text = if self.scanner.peek()? == b'n' {
            self.scanner.word("null").map(|()| "".into())
        } else {
            self.scanner.string()
        };
        text.map_err(|error| error.in_field(key))
    }

    fn list(&mut self, items: &mut dyn Sequence) -> Result<(), CodecError> {
        items.truncate(0);
        let mut position = 0;
        let mut more = self.scanner.open(b'[')?;
        while more {
            self.value(items.push_blank())
                .map_err(|error| error.in_item(position))?;
            position += 1;
            more = self.scanner.another(b']')?;
        }
        items.finish();
        Ok(())
    }

    fn shared_map(&mut self, entries: &mut dyn Entries) -> Result<(), CodecError> {
        let start = self.scanner.position;
        let mut ahead = self.scanner.clone();
        if ahead.skip().is_ok()
            && self
                .shared
                .as_mut()
                .is_some_and(|shared| shared.reuse_map(ahead.since(start).as_bytes(), entries))
        {
            self.scanner = ahead;
            return Ok(());
        }
        let was_odd = std::mem::take(&mut self.spelling.is_odd);
        self.map(entries)?;
        // Whoever took it over would not notice its spelling.
        let is_spelled = self.spelling.is_odd && self.spelling.spellings == Spellings::Kept;
        if let Some(shared) = self.shared.as_mut().filter(|_| !is_spelled) {
            shared.remember_map(self.scanner.since(start).as_bytes(), entries);
        }
        self.spelling.is_odd |= was_odd;
        Ok(())
    }

    fn map(&mut self, entries: &mut dyn Entries) -> Result<(), CodecError> {
        entries.clear();
        let mut more = self.scanner.open(b'{')?;
        while more {
            let key = self.scanner.key()?;
            self.value(entries.push_blank(&key))
                .map_err(|error| error.in_field(&key))?;
            more = self.scanner.another(b'}')?;
        }
        entries.finish();
        Ok(())
    }

    fn union(&mut self, union: &mut dyn Union) -> Result<(), CodecError> {
        let table = union.variants();
        let structs = table.variants.iter().filter(|variant| variant.has_members);
        if !matches!(table.tagging, Tagging::Untagged)
            || (self.scanner.peek()? == b'{' && structs.count() > 1)
        {
            return Members::read_union(self, union);
        }
        let shape = match self.scanner.peek()? {
            b'{' => Shape::Object,
            b'[' => Shape::Array,
            b'"' => Shape::String,
            b't' | b'f' => Shape::Bool,
            _ => {
                let start = self.scanner.position;
                let is_integer = self.scanner.number("a value")?.parse::<i128>().is_ok();
                self.scanner.position = start;
                if is_integer {
                    Shape::Integer
                } else {
                    Shape::Number
                }
            }
        };
        let variants = table.variants;
        let mut fitting = (0..variants.len()).filter(|at| variants[*at].shape.covers(shape));
        let Some(position) = fitting.next() else {
            let names: Vec<&str> = variants.iter().map(|variant| variant.name).collect();
            return Err(self.scanner.unexpected(&names.join(" or ")));
        };
        let start = self.scanner.position;
        union.choose(position);
        let outcome = self.content(union);
        // An integer that is too large for its variant may fit a float.
        match fitting.next() {
            Some(wider) if outcome.is_err() && shape == Shape::Integer => {
                self.scanner.position = start;
                union.choose(wider);
                self.content(union)
            }
            _ => outcome,
        }
    }

    pub fn content(&mut self, union: &mut dyn Union) -> Result<(), CodecError> {
        if union.table().is_inline() {
            self.record(union)
        } else {
            self.value(union.field_mut(0))
        }
    }
}

/// For a bare field, whose slot changes nothing.
fn is_nullable(node: &mut dyn Node) -> bool {
    matches!(node.slot(), Slot::Nullable(_))
}

/// Servers write fields in the order of their declaration, so the search starts after the last one.
#[inline]
pub fn find(fields: &[Field], name: &str, expected: usize) -> Option<usize> {
    let (earlier, later) = fields.split_at_checked(expected)?;
    let matches = |field: &Field| field.name() == name;
    later
        .iter()
        .position(matches)
        .map(|offset| expected + offset)
        .or_else(|| earlier.iter().position(matches))
}
