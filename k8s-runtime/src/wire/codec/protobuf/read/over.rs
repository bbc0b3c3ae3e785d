//! Decodes over an object that is no longer needed, to use its strings and lists again.
//!
//! That saves a cache most calls to the allocator. It also keeps the cache's memory where it is: glibc
//! has a heap for each thread, so freeing one object and making the next can shrink one heap and grow another.

use super::{ProtobufReader, Read, is_omitted};
use crate::wire::codec::node::table::Seen;
use crate::wire::codec::protobuf::wire::{Datum, Input};
use crate::wire::codec::{AnyRecord, CodecError, Field, Node, Sequence, Shape, Slot, Table};

/// An allocator rounds sizes up by about this much anyway.
const SPARE_BYTES: usize = 16;

impl ProtobufReader<'_> {
    /// Gives the same value or error as `whole` does from a blank node.
    #[cfg(feature = "client")]
    pub fn whole_over(mut self, message: &[u8], node: &mut dyn Node) -> Result<(), CodecError> {
        self.single_over(Datum::Bytes(message), node)?;
        if self.has_unsorted_maps {
            super::sort_maps(node);
        }
        Ok(())
    }

    fn single_over(&mut self, datum: Datum<'_>, node: &mut dyn Node) -> Result<(), CodecError> {
        match node.slot() {
            Slot::String(text) => string_over(datum, text),
            Slot::Record(record) if starts_blank(record.table()) => {
                self.record_over(datum.bytes()?, record)
            }
            _ => {
                node.reset();
                self.single(datum, node.slot()).map(drop)
            }
        }
    }

    fn record_over(&mut self, bytes: &[u8], record: &mut dyn AnyRecord) -> Result<(), CodecError> {
        replacing_fields(record, |record, seen| {
            self.nested(|this| this.message::<true>(bytes, record, 0, Some(seen)))
        })
    }

    fn view_metadata_over(
        &mut self,
        field: &Field,
        bytes: &[u8],
        metadata: &mut dyn AnyRecord,
    ) -> Result<(), CodecError> {
        replacing_fields(metadata, |metadata, seen| {
            self.view_metadata::<true>(field, bytes, metadata, Some(seen))
        })
    }

    pub(super) fn field_over<'a>(
        &mut self,
        field: &Field,
        node: &mut dyn Node,
        key: u64,
        start: Input<'a>,
        input: &mut Input<'a>,
    ) -> Result<(), CodecError> {
        let is_null = match node.slot() {
            Slot::String(text) => return string_over(input.datum(key)?, text),
            Slot::Record(record) if starts_blank(record.table()) => {
                let bytes = input.datum(key)?.bytes()?;
                match field.is_view_metadata() {
                    true => self.view_metadata_over(field, bytes, record)?,
                    false => self.record_over(bytes, record)?,
                }
                is_omitted(field, record, bytes)
            }
            // Numbers may be packed, and so cannot be counted ahead.
            Slot::List(items)
                if !field.is_wrapped()
                    && matches!(items.item_shape(), Shape::String | Shape::Object) =>
            {
                *input = start;
                return self.list_over(input.run(key)?, items);
            }
            // Reading adds to these, and replaces any other value.
            Slot::Record(_) | Slot::List(_) | Slot::Map(_) | Slot::Union(_) => {
                node.reset();
                return self.field(field, node, key, start, input);
            }
            other => self.single(input.datum(key)?, other)? == Read::Null,
        };
        if is_null {
            node.reset();
        }
        Ok(())
    }

    fn list_over(
        &mut self,
        (mut run, count): (Input<'_>, usize),
        items: &mut dyn Sequence,
    ) -> Result<(), CodecError> {
        let kept = items.count();
        if kept > count {
            items.truncate(count);
            items.finish();
        } else if kept < count {
            items.reserve(count - kept);
        }
        self.nested(|this| {
            let mut position = 0;
            while let Some((_, datum)) = run.field()? {
                let outcome = match position < kept {
                    true => this.single_over(datum, items.item_mut(position)),
                    false => this.single(datum, items.push_blank().slot()).map(drop),
                };
                outcome.map_err(|error| error.in_item(position))?;
                position += 1;
            }
            Ok(())
        })
    }
}

/// Runs `read`, and then blanks the fields that it has not seen.
#[inline]
fn replacing_fields(
    record: &mut dyn AnyRecord,
    read: impl FnOnce(&mut dyn AnyRecord, &mut Seen) -> Result<(), CodecError>,
) -> Result<(), CodecError> {
    let (mut seen, count) = (Seen::default(), record.table().fields.len());
    // Its unknown fields.
    record.field_mut(count).reset();
    read(record, &mut seen)?;
    for position in (0..count).filter(|position| !seen.contains(*position)) {
        record.field_mut(position).reset();
    }
    Ok(())
}

/// Whether a field that is not on the wire is simply blank.
fn starts_blank(table: &Table) -> bool {
    table.is_plain() && !table.has_mandatory && !table.fields.iter().any(Field::is_defaulted)
}

fn string_over(datum: Datum<'_>, text: &mut String) -> Result<(), CodecError> {
    let new = datum.text()?;
    if (new.len()..new.len() + SPARE_BYTES).contains(&text.capacity()) {
        text.clear();
        text.push_str(&new);
    } else {
        *text = new.into_owned();
    }
    Ok(())
}
