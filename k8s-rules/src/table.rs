//! The encoding of the static tables that `#[resource]` writes and the runtime reads.

/// The flags of one field.
pub mod field {
    /// Go holds the field by value, so protobuf has its zero where JSON has nothing.
    pub const OMIT_ZERO: u16 = 1;
    /// `Debug` hides the value.
    pub const SECRET: u16 = 2;
    /// The field is a list that protobuf puts in a message of its own.
    pub const WRAPPED: u16 = 4;
    /// The field is not an `Option` and has no default, so decoding fails without it.
    pub const MANDATORY: u16 = 8;
    /// The field is not an `Option`, and takes its default when it is absent.
    pub const DEFAULTED: u16 = 16;
    /// The field has no protobuf number.
    pub const JSON_ONLY: u16 = 32;
    /// The schema requires the field, even if it is an `Option`.
    pub const REQUIRED: u16 = 64;
    /// The field's own fields stand among its parent's on the wire.
    pub const FLATTENED: u16 = 128;
    /// The schema may have a default for the field, which a server fills in.
    pub const SERVER_DEFAULT: u16 = 256;
    /// The field's type is encoded by serde impls of its own.
    pub const SERDE: u16 = 512;
    /// The field is a view's `metadata`, which is read without its `managedFields`.
    pub const WITHOUT_MANAGED_FIELDS: u16 = 1024;
    /// Such a field is read without its `labels` too.
    pub const WITHOUT_LABELS: u16 = 2048;
    /// Such a field is read without its `annotations` too.
    pub const WITHOUT_ANNOTATIONS: u16 = 4096;
    /// The field's name has a character that JSON escapes.
    pub const ESCAPED: u16 = 8192;
}

/// The flags of a whole table.
pub mod form {
    /// At least one field is flattened.
    pub const FLATTENS: u8 = 1;
    /// The fields are those of an enum's variant, which has no place for unknown ones.
    pub const INLINE: u8 = 2;
    /// The type is a kind with serde impls of its own, and the table lists only `metadata`.
    pub const FOREIGN: u8 = 4;
    /// Server-side apply replaces the value as a whole.
    pub const ATOMIC: u8 = 8;
    /// The type is a view: it has some of another type's fields, and readers step over the rest.
    pub const VIEW: u8 = 16;
}

/// In a protobuf look-up table, entries from this one up name a nested message, not a field.
pub const FIRST_MESSAGE: usize = 224;

/// The most numbers that a `tag` can have, one for each level of nested messages.
pub const MAX_TAG_DEPTH: usize = 3;
