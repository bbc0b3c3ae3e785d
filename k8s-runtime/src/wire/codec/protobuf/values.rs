//! The messages that stand for value types.

use super::wire::{Datum, Output, fields, or_empty};
use crate::wire::codec::{CodecError, json};
use crate::wire::value::{Duration, IntOrString, MicroTime, Quantity};

fn signed(datum: Option<Datum<'_>>) -> Result<i64, CodecError> {
    Ok(datum.map_or(Ok(0), Datum::varint)?.cast_signed())
}

pub fn read_quantity(message: Datum<'_>) -> Result<Quantity, CodecError> {
    match fields(message)? {
        [Some(text)] => Ok(text.text()?.parse()?),
        [None] => Ok(Quantity::default()),
    }
}

pub fn read_int_or_string(message: Datum<'_>) -> Result<IntOrString, CodecError> {
    let [form, number, text] = fields(message)?;
    match signed(form)? {
        0 => signed(number)?
            .try_into()
            .map(IntOrString::Int)
            .map_err(|_| CodecError::out_of_range("i32")),
        1 => Ok(or_empty(text).text()?.into_owned().into()),
        _ => Err(CodecError::new(
            "expected an integer or a string, found a third type",
        )),
    }
}

pub fn write_int_or_string(output: &mut Output, value: &IntOrString) {
    output.signed(1, value.as_str().is_some().into());
    output.signed(2, value.as_int().unwrap_or_default().into());
    output.text(3, value.as_str().unwrap_or_default());
}

/// An empty message is the zero time, not 1970.
pub fn read_time(message: Datum<'_>) -> Result<MicroTime, CodecError> {
    if message.bytes()?.is_empty() {
        return Ok(MicroTime::default());
    }
    let [seconds, nanos] = fields(message)?;
    let micros = signed(seconds)?
        .saturating_mul(1_000_000)
        .saturating_add(signed(nanos)? / 1000);
    MicroTime::from_unix_micros(micros)
        .ok_or_else(|| CodecError::new("the time is outside the years 0 to 9999"))
}

pub fn write_time(output: &mut Output, time: MicroTime) {
    if !time.is_zero() {
        output.signed(1, time.unix_seconds());
        output.signed(2, time.unix_micros().rem_euclid(1_000_000) * 1000);
    }
}

pub fn read_duration(message: Datum<'_>) -> Result<Duration, CodecError> {
    let [nanos] = fields(message)?;
    signed(nanos).map(Duration::from_nanos)
}

/// The JSON that a message wraps, which is yet to be checked.
pub fn wrapped_json(message: Datum<'_>) -> Result<&[u8], CodecError> {
    let [json] = fields(message)?.map(or_empty);
    json.bytes()
        .map(|json| if json.is_empty() { b"null" } else { json })
}

pub fn write_json(output: &mut Output, json: &str) {
    if json != "null" {
        output.text(1, json);
    }
}

/// An error inside embedded JSON is final, even if it says that the JSON ends too soon.
pub fn embedded(error: CodecError) -> CodecError {
    if error.is_incomplete() {
        error.because("the embedded JSON ends too soon")
    } else {
        error
    }
}

pub fn read_tree(message: Datum<'_>) -> Result<serde_json::Value, CodecError> {
    json::from_slice(wrapped_json(message)?).map_err(embedded)
}
