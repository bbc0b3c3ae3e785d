//! Encodes messages as Go does: fields in the order of their numbers, and zeros written out.

use super::wire::{Datum, Output};
use super::{FIRST_MESSAGE, no_protobuf, values};
use crate::wire::codec::{AnyRecord, CodecError, Field, Shape, Union, ValueRef};

/// Writes one of a struct's messages: its own, or one that Go inlines into it.
pub fn record(
    output: &mut Output,
    fields: &dyn AnyRecord,
    message: usize,
) -> Result<(), CodecError> {
    let table = fields.table();
    let numbers = *table
        .messages
        .get(message)
        .ok_or_else(|| no_protobuf(table.name))?;
    if message == 0 {
        refuse_what_would_be_lost(fields)?;
    }
    let mut unknown = fields.unknown().protobuf(message).peekable();
    for (number, entry) in numbers
        .iter()
        .map(|entry| usize::from(*entry))
        .enumerate()
        .filter(|(_, entry)| *entry != 0)
    {
        while let Some((_, bytes)) =
            unknown.next_if(|(unknown_number, _)| *unknown_number < number as u64)
        {
            output.0.extend_from_slice(bytes);
        }
        if let Some(inlined) = entry.checked_sub(FIRST_MESSAGE) {
            output.message(number, |output| record(output, fields, inlined))?;
        } else if let Some(declared) = table.fields.get(entry - 1) {
            field(
                output,
                number,
                declared,
                fields.field(entry - 1).value_ref(),
            )
            .map_err(|error| error.in_field(declared.name()))?;
        }
    }
    unknown.for_each(|(_, bytes)| output.0.extend_from_slice(bytes));
    Ok(())
}

fn refuse_what_would_be_lost(fields: &dyn AnyRecord) -> Result<(), CodecError> {
    if let Some((name, _)) = fields.unknown().json().next() {
        let reason = "an unknown field that was read from JSON has no protobuf number; write JSON, or call `drop_unknown_fields()`";
        return Err(CodecError::new(reason).in_field(name));
    }
    let table = fields.table();
    let mut untagged = table
        .fields
        .iter()
        .enumerate()
        .filter(|(_, field)| field.is_json_only());
    match untagged
        .find(|(position, _)| !matches!(fields.field(*position).value_ref(), ValueRef::Absent(_)))
    {
        Some((_, field)) => Err(
            CodecError::new("this field has no protobuf number; write JSON").in_field(field.name()),
        ),
        None => Ok(()),
    }
}

fn field(
    output: &mut Output,
    number: usize,
    field: &Field,
    value: ValueRef<'_>,
) -> Result<(), CodecError> {
    match value {
        ValueRef::Absent(shape) if field.omits_zero() => output.field(number, zero(shape)),
        ValueRef::Absent(_) => {}
        ValueRef::List(items) if !field.is_wrapped() => {
            for position in 0..items.count() {
                single(output, number, items.item(position).value_ref())
                    .map_err(|error| error.in_item(position))?;
            }
        }
        ValueRef::Map(entries) => entries.try_each(|key, value| {
            output.message(number, |entry| {
                entry.text(1, key);
                single(entry, 2, value.value_ref()).map_err(|error| error.in_field(key))
            })
        })?,
        other => single(output, number, other)?,
    }
    Ok(())
}

fn zero(shape: Shape) -> Datum<'static> {
    match shape {
        Shape::Bool | Shape::Integer => Datum::Varint(0),
        Shape::Number => Datum::Fixed64(0),
        _ => Datum::Bytes(&[]),
    }
}

fn single(output: &mut Output, number: usize, value: ValueRef<'_>) -> Result<(), CodecError> {
    let datum = match value {
        ValueRef::String(text) | ValueRef::Text(text) => Datum::Bytes(text.as_bytes()),
        ValueRef::Bytes(bytes) => Datum::Bytes(bytes),
        ValueRef::Bool(value) => Datum::Varint(value.into()),
        ValueRef::Signed(value) => Datum::Varint(value.cast_unsigned()),
        ValueRef::Unsigned(value) => Datum::Varint(value),
        ValueRef::Float(value) => Datum::Fixed64(value.to_bits()),
        ValueRef::SingleFloat(value) => Datum::Fixed32(value.to_bits()),
        _ => return output.message(number, |output| message(output, value)),
    };
    output.field(number, datum);
    Ok(())
}

fn message(output: &mut Output, value: ValueRef<'_>) -> Result<(), CodecError> {
    match value {
        ValueRef::Record(fields) => record(output, fields, 0)?,
        ValueRef::List(_) => field(output, 1, &Field("", 0), value)?,
        ValueRef::Union(value) => union(output, value)?,
        ValueRef::Null | ValueRef::Set(_) | ValueRef::Foreign(_) => {
            return Err(no_protobuf("this field's type"));
        }
        ValueRef::Quantity(quantity) => output.text(1, quantity.as_str()),
        ValueRef::IntOrString(value) => values::write_int_or_string(output, value),
        ValueRef::Time(time) => values::write_time(output, time.into()),
        ValueRef::MicroTime(time) => values::write_time(output, time),
        ValueRef::Duration(duration) => output.signed(1, duration.as_nanos()),
        ValueRef::Raw(raw) => values::write_json(output, &raw.text()),
        ValueRef::Json(value) => values::write_json(output, &value.to_string()),
        _ => {
            return Err(CodecError::new(
                "protobuf has no map or `None` directly inside a list or map",
            ));
        }
    }
    Ok(())
}

fn union(output: &mut Output, union: &dyn Union) -> Result<(), CodecError> {
    let (table, chosen) = (union.variants(), union.position());
    let numbers = table
        .messages
        .first()
        .ok_or_else(|| no_protobuf("this enum"))?;
    let numbered = || {
        numbers
            .iter()
            .enumerate()
            .filter_map(|(number, entry)| Some((number, usize::from(*entry).checked_sub(1)?)))
    };
    // The implied flag goes first, since a reader takes the last alternative.
    for (number, _) in
        numbered().filter(|(_, variant)| *variant != chosen && table.variants[*variant].implied)
    {
        output.field(number, Datum::Varint(1));
    }
    numbered()
        .filter(|(_, variant)| *variant == chosen)
        .try_for_each(|(number, _)| field(output, number, &Field("", 0), union.content()))
}
