//! Decodes the objects that cannot be read in one pass: those whose members belong to several
//! types, or to a variant that a later member names.

use super::JsonReader;
use crate::wire::codec::node::table::Seen;
use crate::wire::codec::{
    AnyRecord, CodecError, Header, Shape, Slot, Tagging, Union, ValueRef, Variant,
};
use crate::wire::json_text::Spelling;
use crate::wire::json_text::object;
use crate::wire::json_text::scan::Scanner;
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::mem::{replace, take};

type Texts<'a> = BTreeMap<Cow<'a, str>, &'a str>;

pub struct Members<'a, 'r, 's> {
    /// The members that no type has taken yet, each as its text.
    rest: Texts<'a>,
    reader: &'r mut JsonReader<'a, 's>,
}

impl<'a, 'r, 's> Members<'a, 'r, 's> {
    fn scan(reader: &'r mut JsonReader<'a, 's>) -> Result<Self, CodecError> {
        let (scanner, mut rest) = (&mut reader.scanner, Texts::new());
        let mut more = scanner.open(b'{')?;
        while more {
            let key = scanner.key()?;
            let text = scanner.text().map_err(|error| error.in_field(&key))?;
            rest.insert(key, text);
            more = scanner.another(b'}')?;
        }
        Ok(Self { rest, reader })
    }

    pub fn read_record(
        reader: &'r mut JsonReader<'a, 's>,
        record: &mut dyn AnyRecord,
    ) -> Result<(), CodecError> {
        let mut members = Self::scan(reader)?;
        members.fill_record(record)?;
        members.keep_rest(Slot::Record(record))
    }

    pub fn read_union(
        reader: &'r mut JsonReader<'a, 's>,
        union: &mut dyn Union,
    ) -> Result<(), CodecError> {
        let mut members = Self::scan(reader)?;
        members.fill_union(union)?;
        members.keep_rest(Slot::Union(union))
    }

    fn has(&self, name: &str) -> bool {
        self.rest.get(name).is_some_and(|text| *text != "null")
    }

    fn fill(&mut self, slot: Slot<'_>) -> Result<(), CodecError> {
        match slot {
            Slot::Record(record) => self.fill_record(record),
            Slot::Union(union) => self.fill_union(union),
            _ => Err(CodecError::new("this type has no fields to flatten")),
        }
    }

    fn fill_record(&mut self, record: &mut dyn AnyRecord) -> Result<(), CodecError> {
        let (table, mut seen) = (record.table(), Seen::default());
        if let Some(header) = table.header.filter(|_| table.is_foreign()) {
            return self.fill_foreign(record, header);
        }
        let fields = || table.fields.iter().enumerate();
        for (position, field) in fields().filter(|(_, field)| !field.is_flattened()) {
            let read = |reader: &mut JsonReader<'a, 's>| reader.remembered_field(record, position);
            match self.rest.remove(field.name()) {
                Some(text) if self.reader.aside(text, read)? => seen.insert(position),
                None if field.is_filled_in() => self.reader.remember(record, position, None),
                _ => {}
            }
        }
        for (position, _) in fields().filter(|(_, field)| field.is_flattened()) {
            let (mut taken, was_odd) = (self.rest.clone(), take(&mut self.reader.spelling.is_odd));
            let was_reordered = take(&mut self.reader.spelling.is_reordered);
            self.fill(record.field_mut(position).slot())?;
            if replace(&mut self.reader.spelling.is_odd, was_odd) {
                taken.retain(|key, _| !self.rest.contains_key(key));
                (self.reader).remember(record, position, Some(&object(&taken)));
            }
            self.reader.spelling.is_reordered |= was_reordered;
        }
        seen.check(table)
    }

    /// Its serde impl may need `apiVersion` and `kind`, or may refuse them.
    fn fill_foreign(
        &mut self,
        record: &mut dyn AnyRecord,
        header: &Header,
    ) -> Result<(), CodecError> {
        let constants = [("apiVersion", header.api_version), ("kind", header.kind)]
            .map(|(key, text)| (key, format!("\"{text}\"")));
        for (key, _) in &constants {
            if let Some(text) = self.rest.remove(*key) {
                (self.reader).aside(text, |reader| reader.undeclared_field(record, key))?;
            }
        }
        let Slot::Foreign(whole) = record.field_mut(usize::MAX).slot() else {
            return Ok(());
        };
        let mut members: Texts<'_> = take(&mut self.rest);
        let without_header = object(&members);
        members.extend(constants.iter().map(|(key, text)| ((*key).into(), &**text)));
        let mut written = object(&members);
        if let Err(error) = whole.set(&written) {
            whole.set(&without_header).map_err(|_| error)?;
            written = without_header;
        }

        let understood = whole.to_json().ok().map(|tree| tree.to_string());
        let is_exact = self.reader.spelling.is_stored();
        let spelling = Spelling::between(Some(&written), understood.as_deref(), is_exact);
        let name = record.table().name;
        if let Slot::Record(metadata) = record.field_mut(0).slot() {
            metadata.update_unknown(|unknown| unknown.set_spelling(name, spelling));
        }
        Ok(())
    }

    fn fill_union(&mut self, union: &mut dyn Union) -> Result<(), CodecError> {
        let variants = union.variants().variants;
        let names = || {
            variants
                .iter()
                .map(|variant| variant.name)
                .collect::<Vec<_>>()
        };
        match union.variants().tagging {
            Tagging::External => {
                // A `null` is no variant, unless it is all there is and the variant can hold it.
                let has_value = variants.iter().any(|variant| self.has(variant.name));
                let is_given = |variant: &Variant| match variant.shape {
                    Shape::Nullable | Shape::Any if !has_value => {
                        self.rest.contains_key(variant.name)
                    }
                    _ => self.has(variant.name),
                };
                let mut given = (variants.iter().enumerate()).filter(|(_, one)| is_given(one));
                let (Some((position, Variant { name, .. })), None) = (given.next(), given.next())
                else {
                    return Err(CodecError::new(format!(
                        "expected exactly one of the fields {:?}",
                        names()
                    )));
                };
                union.choose(position);
                let text = self.rest.remove(*name).unwrap_or_default();
                for other in variants {
                    self.reader.spelling.is_odd |= self.rest.remove(other.name).is_some();
                }
                return (self.reader)
                    .aside(text, |reader| reader.content(union))
                    .map_err(|error| error.in_field(name));
            }
            Tagging::Internal(tag) => {
                let given = self
                    .rest
                    .remove(tag)
                    .and_then(|text| Scanner::new(text).string().ok());
                let position = variants
                    .iter()
                    .position(|variant| given.as_deref() == Some(variant.name));
                union.choose(position.ok_or_else(|| {
                    CodecError::new(format!("expected one of {:?}", names())).in_field(tag)
                })?);
            }
            Tagging::Untagged => {
                let position = self.best_variant(union).ok_or_else(|| {
                    CodecError::new(format!(
                        "the required fields of none of {:?} are all there",
                        names()
                    ))
                })?;
                union.choose(position);
            }
        }
        self.fill(union.content_mut())
    }

    /// By names alone: trying each variant in turn would take exponential time on nested ones.
    fn best_variant(&self, union: &mut dyn Union) -> Option<usize> {
        let variants = union.variants().variants.iter().enumerate();
        let fitting = variants
            .filter(|(_, variant)| variant.has_members)
            .filter_map(|(position, _)| {
                union.choose(position);
                Some((self.known_to(union.content())?, std::cmp::Reverse(position)))
            });
        fitting.max().map(|(_, position)| position.0)
    }

    /// How many of the members a struct declares, unless it needs one that is not there.
    fn known_to(&self, value: ValueRef<'_>) -> Option<usize> {
        let ValueRef::Record(record) = value else {
            return Some(0);
        };
        let count =
            |(position, field): (usize, &crate::wire::codec::Field)| match self.has(field.name()) {
                _ if field.is_flattened() => self.known_to(record.field(position).value_ref()),
                false if field.is_mandatory() => {
                    let holds_null = matches!(record.field(position).value_ref(), ValueRef::Null);
                    (holds_null && self.rest.contains_key(field.name())).then_some(1)
                }
                is_there => Some(usize::from(is_there)),
            };
        record.table().fields.iter().enumerate().map(count).sum()
    }

    /// An enum has nowhere to keep unknown fields, so it refuses them rather than lose them.
    fn keep_rest(self, slot: Slot<'_>) -> Result<(), CodecError> {
        match slot {
            Slot::Record(record) if !record.table().is_inline() => {
                self.rest.iter().try_for_each(|(key, text)| {
                    (self.reader).aside(text, |reader| reader.undeclared_field(record, key))
                })
            }
            Slot::Union(union) if !matches!(union.variants().tagging, Tagging::External) => {
                self.keep_rest(union.content_mut())
            }
            _ => match self.rest.keys().find(|key| self.has(key)) {
                Some(key) => Err(CodecError::new(
                    "this variant has no such field, and cannot keep it",
                )
                .in_field(key)),
                None => {
                    self.reader.spelling.is_odd |= !self.rest.is_empty();
                    Ok(())
                }
            },
        }
    }
}
