//! The static description of a declared type.

use super::Shape;

pub struct Table {
    pub name: &'static str,
    pub header: Option<&'static Header>,
    pub fields: &'static [Field],
    pub has_mandatory: bool,
    /// Look-up tables by protobuf number; the first is the struct's own message. None for JSON alone.
    pub messages: &'static [&'static [u8]],
}

impl Table {
    pub const fn has_protobuf(&self) -> bool {
        !self.messages.is_empty()
    }

    pub(crate) fn is_list(&self) -> bool {
        matches!(self.fields, [Field("metadata", _), Field("items", _)])
    }

    pub const fn has_any_version(&self) -> bool {
        matches!(
            self.header,
            Some(Header {
                any_version: true,
                ..
            })
        )
    }

    /// The header to write for a kind that `self` holds. Built-in types leave it out of each other.
    pub(crate) fn header_within(&self, parent: Option<&Self>) -> Option<&'static Header> {
        self.header
            .filter(|_| !(self.has_protobuf() && parent.is_some_and(Self::has_protobuf)))
    }
}

/// A kind's `apiVersion` and `kind`.
pub struct Header {
    pub api_version: &'static str,
    pub kind: &'static str,
    /// Servers label meta/v1 kinds with the group version that was asked for.
    pub any_version: bool,
}

impl Header {
    pub(crate) fn check_api_version(&self, found: &str) -> Result<(), super::CodecError> {
        if self.any_version {
            Ok(())
        } else {
            check("apiVersion", self.api_version, found)
        }
    }

    pub(crate) fn check_kind(&self, found: &str) -> Result<(), super::CodecError> {
        check("kind", self.kind, found)
    }
}

fn check(field: &'static str, expected: &str, found: &str) -> Result<(), super::CodecError> {
    if found == expected || found.is_empty() {
        return Ok(());
    }
    let found = crate::value::shortened(found, 80);
    Err(super::CodecError::new(format!("expected {expected:?}, found {found:?}")).in_field(field))
}

/// A field's wire name and its flags, whose bits the macro sets.
pub struct Field(pub &'static str, pub u8);

impl Field {
    pub(crate) fn name(&self) -> &'static str {
        self.0
    }

    /// Go holds it by value, so protobuf has its zero where JSON has nothing.
    pub(crate) fn omits_zero(&self) -> bool {
        self.1 & 1 != 0
    }

    /// A list that protobuf puts in a message of its own.
    pub(crate) fn is_wrapped(&self) -> bool {
        self.1 & 4 != 0
    }

    pub(crate) fn is_json_only(&self) -> bool {
        self.1 & 32 != 0
    }

    pub(crate) fn is_secret(&self) -> bool {
        self.1 & 2 != 0
    }

    /// Bare and without a default, so it has to be on the wire.
    pub(crate) fn is_mandatory(&self) -> bool {
        self.1 & 8 != 0
    }

    /// Bare, and holds its declared default until the wire says otherwise.
    pub(crate) fn is_defaulted(&self) -> bool {
        self.1 & 16 != 0
    }
}

pub struct UnionTable {
    pub variants: &'static [Variant],
    pub messages: &'static [&'static [u8]],
}

impl UnionTable {
    /// Whether no earlier variant takes every value that the one at `position` would.
    pub const fn is_distinct(&self, position: usize) -> bool {
        let mut earlier = 0;
        while earlier < position {
            if self.variants[earlier]
                .shape
                .covers(self.variants[position].shape)
            {
                return false;
            }
            earlier += 1;
        }
        true
    }
}

pub struct Variant {
    pub name: &'static str,
    pub shape: Shape,
    /// A flag that protobuf sets to `true` beside any other variant.
    pub implied: bool,
}

/// The fields of one struct that a reader has met, to find a mandatory one that it has not.
#[derive(Default)]
pub(crate) struct Seen {
    first: u64,
    later: Vec<bool>,
}

impl Seen {
    #[inline]
    pub(crate) fn insert(&mut self, position: usize) {
        match position.checked_sub(64) {
            None => self.first |= 1 << position,
            Some(later) => {
                self.later.resize(self.later.len().max(later + 1), false);
                self.later[later] = true;
            }
        }
    }

    pub(crate) fn contains(&self, position: usize) -> bool {
        position.checked_sub(64).map_or_else(
            || self.first >> position & 1 == 1,
            |later| self.later.get(later) == Some(&true),
        )
    }

    /// Protobuf has no way to write an empty list or map, so those are never missing.
    pub(crate) fn check_protobuf(
        mut self,
        record: &dyn super::AnyRecord,
    ) -> Result<(), super::CodecError> {
        for (position, field) in record.table().fields.iter().enumerate() {
            if field.is_json_only()
                || matches!(
                    record.field(position).view(),
                    super::View::List(_) | super::View::Map(_)
                )
            {
                self.insert(position);
            }
        }
        self.check(record.table())
    }

    pub(crate) fn check(&self, table: &Table) -> Result<(), super::CodecError> {
        match table
            .fields
            .iter()
            .enumerate()
            .find(|(position, field)| field.is_mandatory() && !self.contains(*position))
        {
            Some((_, field)) => {
                Err(super::CodecError::new("this field is required").in_field(field.name()))
            }
            None => Ok(()),
        }
    }
}
