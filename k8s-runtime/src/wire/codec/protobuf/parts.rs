//! Reads a part of an object, and passes over the rest.

use super::envelope::{Envelope, MAGIC};
use super::read::{OnUnknown, ProtobufReader};
use super::wire::{Datum, Input, fields, or_empty};
use crate::wire::codec::{CodecError, Node};
use std::borrow::Cow;

/// Every kind has its metadata as field 1. A list's items have no envelope, and no message begins as one does.
pub fn read_metadata(bytes: &[u8], metadata: &mut dyn Node) -> Result<(), CodecError> {
    let mut input = Input(if bytes.starts_with(MAGIC) {
        Envelope::parse(bytes)?.message
    } else {
        bytes
    });
    while let Some((number, datum)) = input.field()? {
        if number == 1 {
            return ProtobufReader::new(None, OnUnknown::Skip)
                .whole(datum.bytes()?, metadata)
                .map_err(|error| error.in_field("metadata"));
        }
    }
    Ok(())
}

pub fn is_status(bytes: &[u8]) -> bool {
    Envelope::parse(bytes).is_ok_and(|envelope| envelope.kind == "Status")
}

/// A watch event's type, and its object. The event has no envelope, but the object does.
pub fn split_event(frame: &[u8]) -> Result<(Cow<'_, str>, &[u8]), CodecError> {
    let [change, wrapper] = fields(Datum::Bytes(frame))?.map(or_empty);
    let [object] = fields(wrapper)?.map(or_empty);
    Ok((change.text()?, object.bytes()?))
}
