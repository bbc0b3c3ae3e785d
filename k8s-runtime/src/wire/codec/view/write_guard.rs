//! Keeps views out of what is sent to a server, which would drop the fields that they lack.
//!
//! Where a call's type says that it writes a view, the build fails. This is for a view inside another
//! type or behind `impl Serialize`, whose encoder has no other way to tell its caller.

use crate::wire::codec::{CodecError, Record, Table};
use std::cell::Cell;

thread_local! {
    static LAST_ENCODED: Cell<Option<&'static str>> = const { Cell::new(None) };
}

/// For a `const` block in a function that would have a server store a `T`.
pub const fn assert_whole<T: Record>() {
    assert!(
        !T::__RECORD.is_view(),
        "a view cannot be written, since the fields that it lacks would be lost: use `patch`, or the whole type"
    );
}

/// Encoders call this for each struct.
#[inline]
pub fn note(table: &Table) {
    if table.is_view() {
        LAST_ENCODED.set(Some(table.name));
    }
}

/// Runs an encoder, and fails if that met a view.
pub fn refusing_views<T>(encode: impl FnOnce() -> Result<T, CodecError>) -> Result<T, CodecError> {
    LAST_ENCODED.set(None);
    let encoded = encode();
    match LAST_ENCODED.take() {
        Some(name) => Err(CodecError::new(format!(
            "{name} is a view, and the fields that it lacks would be lost; send the whole type, or a patch of your own"
        ))),
        None => encoded,
    }
}
