//! Reads a part of an object, and passes over the rest.

use super::read::JsonReader;
use super::{NOT_UTF8, valid_prefix};
use crate::wire::codec::{CodecError, Node, Wire};
use crate::wire::json_text::scan::Scanner;
use std::borrow::Cow;

/// Decodes one member of an object, if it is there, and reads no further.
pub fn read_member(bytes: &[u8], name: &str, node: &mut dyn Node) -> Result<(), CodecError> {
    let mut reader = JsonReader::new(valid_prefix(bytes, true).0, None);
    if reader.scanner.find_member(name)? {
        reader.value(node).map_err(|error| error.in_field(name))?;
    }
    Ok(())
}

/// Decodes one member of an object's `metadata`, whatever faults the others have.
pub fn read_from_metadata<T: Wire>(bytes: &[u8], name: &str) -> Option<T> {
    let mut reader = JsonReader::new(valid_prefix(bytes, true).0, None);
    for name in ["metadata", name] {
        reader.scanner.find_member(name).ok()?.then_some(())?;
    }
    let mut value = T::__blank();
    reader.value(&mut value).ok().map(|()| value)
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

pub fn is_status(bytes: &[u8]) -> bool {
    let member = |name| {
        let mut text = String::new();
        read_member(bytes, name, &mut text).map(|()| text)
    };
    member("kind").is_ok_and(|kind| kind == "Status")
        && member("apiVersion")
            .is_ok_and(|version| matches!(&*version, "" | "v1" | "meta.k8s.io/v1"))
}
