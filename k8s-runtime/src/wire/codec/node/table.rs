//! The static description of a declared type.

use crate::wire::codec::{AnyRecord, CodecError, Node, ValueRef};
use k8s_rules::table::{field, form};

/// A field's position, and the default that only a server gives it.
pub type ServerDefault = (usize, fn() -> Box<dyn Node>);

/// A `serde` field's position, and its schema if its type has one. A `serde` kind's own follows its fields.
pub type SerdeSchema = (usize, fn() -> Option<Result<serde_json::Value, CodecError>>);

pub struct Table {
    pub name: &'static str,
    pub header: Option<&'static Header>,
    pub fields: &'static [Field],
    /// The fields' names in Rust, with a space between them. Views find their fields by these.
    pub rust_names: &'static str,
    pub has_mandatory: bool,
    /// Look-up tables by protobuf number; the first is the struct's own message. None for JSON alone.
    pub messages: &'static [&'static [u8]],
    /// The flags of [`form`].
    pub form: u8,
    /// What the declaration says beyond its Rust types, as JSON that is laid over their schema.
    pub schema: &'static str,
    pub defaults: &'static [ServerDefault],
    pub serde_schemas: &'static [SerdeSchema],
}

impl Table {
    pub const PLAIN: Self = Self {
        name: "",
        header: None,
        fields: &[],
        rust_names: "",
        has_mandatory: false,
        messages: &[],
        form: 0,
        schema: "{}",
        defaults: &[],
        serde_schemas: &[],
    };

    pub(crate) const fn flattens(&self) -> bool {
        self.form & form::FLATTENS != 0
    }

    pub(crate) fn is_inline(&self) -> bool {
        self.form & form::INLINE != 0
    }

    pub(crate) const fn is_foreign(&self) -> bool {
        self.form & form::FOREIGN != 0
    }

    pub(crate) const fn is_view(&self) -> bool {
        self.form & form::VIEW != 0
    }

    /// Whether each field is simply one member of an object.
    pub(crate) fn is_plain(&self) -> bool {
        self.form & (form::FLATTENS | form::INLINE | form::FOREIGN) == 0
    }

    pub(crate) const fn is_atomic(&self) -> bool {
        self.form & form::ATOMIC != 0
    }

    pub const fn has_protobuf(&self) -> bool {
        !self.messages.is_empty()
    }

    /// A kind of the server's own. It stores those through Go's structs, so spellings mean nothing there.
    pub(crate) const fn is_built_in_kind(&self) -> bool {
        self.has_protobuf() && self.header.is_some()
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

    /// The header to write for this kind inside `parent`. Built-in types leave it out of each other.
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
    pub(crate) fn check_api_version(&self, found: &str) -> Result<(), CodecError> {
        if self.any_version {
            Ok(())
        } else {
            check("apiVersion", self.api_version, found)
        }
    }

    pub(crate) fn check_kind(&self, found: &str) -> Result<(), CodecError> {
        // A server that has no metadata forms sends whole objects in their place.
        match self.kind {
            "PartialObjectMetadata" if found != "Status" => Ok(()),
            "PartialObjectMetadataList" if found.ends_with("List") => Ok(()),
            expected => check("kind", expected, found),
        }
    }
}

fn check(field: &'static str, expected: &str, found: &str) -> Result<(), CodecError> {
    if found == expected || found.is_empty() {
        return Ok(());
    }
    let found = crate::wire::parse_error::shortened(found, 80);
    Err(CodecError::new(format!("expected {expected:?}, found {found:?}")).in_field(field))
}

/// A field's wire name and its flags, which [`field`] explains.
pub struct Field(pub &'static str, pub u16);

impl Field {
    pub(crate) fn name(&self) -> &'static str {
        self.0
    }

    pub(crate) fn omits_zero(&self) -> bool {
        self.1 & field::OMIT_ZERO != 0
    }

    pub(crate) fn is_wrapped(&self) -> bool {
        self.1 & field::WRAPPED != 0
    }

    pub(crate) fn is_json_only(&self) -> bool {
        self.1 & field::JSON_ONLY != 0
    }

    pub(crate) fn has_plain_name(&self) -> bool {
        self.1 & field::ESCAPED == 0
    }

    pub(crate) fn is_secret(&self) -> bool {
        self.1 & field::SECRET != 0
    }

    pub(crate) const fn is_mandatory(&self) -> bool {
        self.1 & field::MANDATORY != 0
    }

    pub(crate) fn is_defaulted(&self) -> bool {
        self.1 & field::DEFAULTED != 0
    }

    pub(crate) fn is_required(&self) -> bool {
        self.1 & field::REQUIRED != 0
    }

    /// Whether it is written even if it was not read.
    pub(crate) fn is_filled_in(&self) -> bool {
        self.is_defaulted() || self.0 == "metadata"
    }

    pub(crate) const fn is_flattened(&self) -> bool {
        self.1 & field::FLATTENED != 0
    }

    pub(crate) fn is_view_metadata(&self) -> bool {
        self.1 & field::WITHOUT_MANAGED_FIELDS != 0
    }

    /// Whether this is a view's `metadata`, and is read without its member `name`.
    pub(crate) fn leaves_out(&self, name: &str) -> bool {
        let flag = match name {
            "managedFields" => field::WITHOUT_MANAGED_FIELDS,
            "labels" => field::WITHOUT_LABELS,
            "annotations" => field::WITHOUT_ANNOTATIONS,
            _ => 0,
        };
        self.1 & flag != 0
    }

    /// Whether this is a view's `metadata`, of which a write would remove labels or annotations.
    pub(crate) const fn is_incomplete_metadata(&self) -> bool {
        self.1 & (field::WITHOUT_LABELS | field::WITHOUT_ANNOTATIONS) != 0
    }

    /// Mandatory, defaulted, required, or given a default by the server.
    pub(crate) const fn is_always_set(&self) -> bool {
        self.1 & (field::MANDATORY | field::DEFAULTED | field::REQUIRED | field::SERVER_DEFAULT)
            != 0
    }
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
    pub(crate) fn check_protobuf(mut self, record: &dyn AnyRecord) -> Result<(), CodecError> {
        for (position, field) in record.table().fields.iter().enumerate() {
            if field.is_json_only()
                || matches!(
                    record.field(position).value_ref(),
                    ValueRef::List(_) | ValueRef::Map(_)
                )
            {
                self.insert(position);
            }
        }
        self.check(record.table())
    }

    pub(crate) fn check(&self, table: &Table) -> Result<(), CodecError> {
        match table
            .fields
            .iter()
            .enumerate()
            .find(|(position, field)| field.is_mandatory() && !self.contains(*position))
        {
            Some((_, field)) => {
                Err(CodecError::new("this field is required").in_field(field.name()))
            }
            None => Ok(()),
        }
    }
}
