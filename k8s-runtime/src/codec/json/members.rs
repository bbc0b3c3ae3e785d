//! Decodes the objects that cannot be read in one pass: those whose members belong to several
//! types, or to a variant that a later member names.

use super::read::Reader;
use super::scan::Scanner;
use crate::codec::table::Seen;
use crate::codec::{AnyRecord, CodecError, Header, Slot, Tagging, Union, Variant, View};
use std::borrow::Cow;
use std::collections::BTreeMap;

/// The members that no type has taken yet, each as its text.
pub struct Members<'a>(BTreeMap<Cow<'a, str>, &'a str>);

impl<'a> Members<'a> {
    fn scan(scanner: &mut Scanner<'a>) -> Result<Self, CodecError> {
        let mut members = BTreeMap::new();
        let mut more = scanner.open(b'{')?;
        while more {
            let key = scanner.key()?;
            scanner.peek()?;
            let start = scanner.position;
            scanner.skip().map_err(|error| error.in_field(&key))?;
            members.insert(key, scanner.since(start));
            more = scanner.another(b'}')?;
        }
        Ok(Self(members))
    }

    pub fn read_record(
        scanner: &mut Scanner<'a>,
        record: &mut dyn AnyRecord,
    ) -> Result<(), CodecError> {
        let mut members = Self::scan(scanner)?;
        members.fill_record(record)?;
        members.keep_rest(Slot::Record(record))
    }

    pub fn read_union(scanner: &mut Scanner<'a>, union: &mut dyn Union) -> Result<(), CodecError> {
        let mut members = Self::scan(scanner)?;
        members.fill_union(union)?;
        members.keep_rest(Slot::Union(union))
    }

    fn has(&self, name: &str) -> bool {
        self.0.get(name).is_some_and(|text| *text != "null")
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
            if let Some(text) = self.0.remove(field.name())
                && Reader::new(text, None).field(field, record.field_mut(position))?
            {
                seen.insert(position);
            }
        }
        for (position, _) in fields().filter(|(_, field)| field.is_flattened()) {
            self.fill(record.field_mut(position).slot())?;
        }
        seen.check(table)
    }

    /// Its serde impl may need `apiVersion` and `kind`, or may refuse them.
    fn fill_foreign(
        &mut self,
        record: &mut dyn AnyRecord,
        header: &Header,
    ) -> Result<(), CodecError> {
        for key in ["apiVersion", "kind"] {
            if let Some(text) = self.0.remove(key) {
                Reader::new(text, None).undeclared_field(record, key)?;
            }
        }
        let member = |key: &str, text: &str| format!("{}:{text}", serde_json::Value::from(key));
        let mut members: Vec<String> = std::mem::take(&mut self.0)
            .iter()
            .map(|(key, text)| member(key, text))
            .collect();
        let Slot::Foreign(whole) = record.field_mut(usize::MAX).slot() else {
            return Ok(());
        };
        let without_header = format!("{{{}}}", members.join(","));
        for (key, text) in [("apiVersion", header.api_version), ("kind", header.kind)] {
            members.push(member(key, &format!("\"{text}\"")));
        }
        whole
            .set(&format!("{{{}}}", members.join(",")))
            .or_else(|error| whole.set(&without_header).map_err(|_| error))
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
                let mut given = variants
                    .iter()
                    .enumerate()
                    .filter(|(_, variant)| self.has(variant.name));
                let (Some((position, Variant { name, .. })), None) = (given.next(), given.next())
                else {
                    return Err(CodecError::new(format!(
                        "expected exactly one of the fields {:?}",
                        names()
                    )));
                };
                union.choose(position);
                let text = self.0.remove(*name).unwrap_or_default();
                self.0
                    .retain(|key, _| variants.iter().all(|variant| variant.name != key));
                return Reader::new(text, None)
                    .content(union)
                    .map_err(|error| error.in_field(name));
            }
            Tagging::Internal(tag) => {
                let given = self
                    .0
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
    fn known_to(&self, view: View<'_>) -> Option<usize> {
        let View::Record(record) = view else {
            return Some(0);
        };
        let count = |(position, field): (usize, &crate::codec::Field)| match self.has(field.name())
        {
            _ if field.is_flattened() => self.known_to(record.field(position).view()),
            false if field.is_mandatory() => None,
            is_there => Some(usize::from(is_there)),
        };
        record.table().fields.iter().enumerate().map(count).sum()
    }

    /// An enum has nowhere to keep unknown fields, so it refuses them rather than lose them.
    fn keep_rest(self, slot: Slot<'_>) -> Result<(), CodecError> {
        match slot {
            Slot::Record(record) if !record.table().is_inline() => self
                .0
                .iter()
                .try_for_each(|(key, text)| Reader::new(text, None).undeclared_field(record, key)),
            Slot::Union(union) if !matches!(union.variants().tagging, Tagging::External) => {
                self.keep_rest(union.content_mut())
            }
            _ => match self.0.keys().find(|key| self.has(key)) {
                Some(key) => Err(CodecError::new(
                    "this variant has no such field, and cannot keep it",
                )
                .in_field(key)),
                None => Ok(()),
            },
        }
    }
}
