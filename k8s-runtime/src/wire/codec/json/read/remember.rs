//! Has each struct of a custom resource keep the [`Spelling`] of its fields as they are read.

use super::{JsonReader, find};
use crate::wire::codec::json::write::{Spellings, Writer};
use crate::wire::codec::node::table::Seen;
use crate::wire::codec::{AnyRecord, CodecError};
use crate::wire::json_text::Spelling;
use crate::wire::json_text::scan::Scanner;
use std::mem::{replace, take};

pub struct SpellingState<'a> {
    document: &'a str,
    is_stored: Option<bool>,
    pub spellings: Spellings,
    /// Something in the present field may be written otherwise than it was read.
    pub is_odd: bool,
    /// A set in the present field has sorted its items, so they cannot be compared by position with those read.
    pub is_reordered: bool,
    /// The present field belongs to a built-in struct.
    pub is_in_built_in: bool,
}

impl<'a> SpellingState<'a> {
    pub fn of(document: &'a str) -> Self {
        Self {
            document,
            is_stored: None,
            spellings: Spellings::Undecided,
            is_odd: false,
            is_reordered: false,
            is_in_built_in: false,
        }
    }

    /// Whether this is a custom resource that a server has admitted, and not one that a person wrote.
    pub fn is_stored(&mut self) -> bool {
        let has_version = || {
            let mut scanner = Scanner::new(self.document);
            let mut enter = |name| scanner.find_member(name) == Ok(true);
            enter("metadata")
                && enter("resourceVersion")
                && scanner.string().is_ok_and(|version| !version.is_empty())
        };
        self.spellings == Spellings::Kept && *self.is_stored.get_or_insert_with(has_version)
    }

    pub fn note_if_stored(&mut self) {
        self.is_odd |= self.is_stored();
    }

    /// Whether a value that its type cannot hold may be read as the nearest one.
    pub fn may_approximate(&mut self) -> bool {
        self.note_if_stored();
        self.is_stored()
    }
}

impl JsonReader<'_, '_> {
    pub(super) fn remembered_record(
        &mut self,
        record: &mut dyn AnyRecord,
    ) -> Result<(), CodecError> {
        let table = record.table();
        let (mut given, mut present) = (Seen::default(), Seen::default());
        let (mut expected, mut header_members) = (0, 0);
        let mut more = self.scanner.open(b'{')?;
        while more {
            let key = self.scanner.key()?;
            if let Some(position) = find(table.fields, &key, expected) {
                if present.contains(position) {
                    let name = table.fields[position].name();
                    record.update_unknown(|unknown| unknown.set_spelling(name, None));
                }
                if self.remembered_field(record, position)? {
                    given.insert(position);
                }
                present.insert(position);
                expected = position + 1;
            } else {
                header_members += usize::from(key == "apiVersion" || key == "kind");
                self.undeclared_field(record, &key)?;
            }
            more = self.scanner.another(b'}')?;
        }
        for (position, field) in table.fields.iter().enumerate() {
            if field.is_filled_in() && !present.contains(position) {
                self.remember(record, position, None);
            }
        }
        // Whether an embedded kind is written with its header depends on the struct around it.
        if table.header.is_some() && (header_members != 2 || table.has_protobuf()) {
            self.spelling.note_if_stored();
        }
        given.check(table)
    }

    /// As [`field`](Self::field).
    pub(super) fn remembered_field(
        &mut self,
        record: &mut dyn AnyRecord,
        position: usize,
    ) -> Result<bool, CodecError> {
        let table = record.table();
        self.scanner.peek()?;
        let start = self.scanner.position;
        let was_odd = take(&mut self.spelling.is_odd);
        let was_reordered = take(&mut self.spelling.is_reordered);
        let was_built_in = replace(&mut self.spelling.is_in_built_in, table.has_protobuf());
        let is_given = self.field(&table.fields[position], record.field_mut(position))?;
        self.spelling.is_in_built_in = was_built_in;
        if replace(&mut self.spelling.is_odd, was_odd) {
            self.remember(record, position, Some(self.scanner.since(start)));
        }
        self.spelling.is_reordered |= was_reordered;
        Ok(is_given)
    }

    /// Keeps how `written` differs from the field. A variant has no place for that, and leaves it to the struct around it.
    pub(super) fn remember(
        &mut self,
        record: &mut dyn AnyRecord,
        position: usize,
        written: Option<&str>,
    ) {
        let table = record.table();
        if table.is_inline() {
            self.spelling.is_odd = true;
        } else if self.spelling.spellings == Spellings::Kept
            && !self.is_in_view
            && let Ok(understood) = Writer::understood(record, position)
            && written != understood.as_deref()
        {
            let name = table.fields[position].name();
            let is_exact = name == "metadata" || self.spelling.is_stored();
            let spelling = match self.spelling.is_reordered {
                true => Spelling::whole(written, understood.as_deref(), is_exact),
                false => Spelling::between(written, understood.as_deref(), is_exact),
            };
            record.update_unknown(|unknown| unknown.set_spelling(name, spelling));
        }
    }
}
