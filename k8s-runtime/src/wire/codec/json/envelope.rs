//! Reads a document that has objects inside it in one pass, each as if it stood alone.

use super::read::JsonReader;
use super::{CodecError, Wire};
use crate::wire::json_text::Scanner;

/// A value that is valid JSON, whether or not it is a `T`.
#[doc(hidden)]
pub struct Enclosed<'a, T> {
    pub text: &'a str,
    pub value: Result<T, CodecError>,
}

/// Reads the value that comes next, unless it is `null`.
pub fn read_enclosed<'a, T: Wire>(
    scanner: &mut Scanner<'a>,
) -> Result<Option<Enclosed<'a, T>>, CodecError> {
    if scanner.peek()? == b'n' {
        return scanner.word("null").map(|()| None);
    }
    let (start, mut value) = (scanner.position, T::__blank());
    let mut reader = JsonReader::new(scanner.remaining_text(), None);
    let outcome = reader.value(&mut value);
    match outcome {
        Ok(()) => scanner.position += reader.scanner.position,
        Err(_) => scanner.skip()?,
    }
    Ok(Some(Enclosed {
        text: scanner.since(start),
        value: outcome.map(|()| value),
    }))
}
