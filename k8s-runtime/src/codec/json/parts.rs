//! Reads a part of an object, and passes over the rest.

use super::read::Reader;
use super::scan::Scanner;
use super::{NOT_UTF8, valid_prefix};
use crate::codec::{CodecError, Node};
use std::borrow::Cow;

/// Decodes one member of an object, if it is there, and reads no further.
pub fn read_member(bytes: &[u8], name: &str, node: &mut dyn Node) -> Result<(), CodecError> {
    let mut reader = Reader::new(valid_prefix(bytes, true).0);
    let mut more = reader.scanner.open(b'{')?;
    while more {
        if reader.scanner.key()? == name {
            return reader.value(node).map_err(|error| error.in_field(name));
        }
        reader.scanner.skip_however_deep()?;
        more = reader.scanner.another(b'}')?;
    }
    Ok(())
}

/// A watch event's type, and the text of its object.
pub fn split_event(frame: &[u8]) -> Result<(Cow<'_, str>, &[u8]), CodecError> {
    let (text, is_broken) = valid_prefix(frame, false);
    if is_broken {
        return Err(CodecError::new(NOT_UTF8));
    }
    let mut scanner = Scanner::new(text);
    let (mut change, mut object) = (Cow::Borrowed(""), "");
    scanner.members(|scanner, key| {
        let start = scanner.position;
        match key {
            "type" => change = scanner.string()?,
            "object" => object = scanner.skip_however_deep().map(|()| scanner.since(start))?,
            _ => scanner.skip()?,
        }
        Ok(())
    })?;
    scanner.expect_end()?;
    Ok((change, object.as_bytes()))
}
