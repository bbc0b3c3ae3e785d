//! Decodes messages in place.

mod over;
mod view;

use super::wire::{Datum, Input, fields, or_empty};
use super::{FIRST_MESSAGE, no_protobuf, unknown_field, values};
use crate::wire::codec::node::table::Seen;
use crate::wire::codec::{
    AnyRecord, CodecError, Entries, Field, Node, Sequence, Shape, Shared, Slot, Union, ValueRef,
    json, text,
};
use crate::wire::error::NESTING_LIMIT;
use crate::wire::value::RawJson;

pub struct ProtobufReader<'s> {
    shared: Option<&'s mut Shared>,
    depth: usize,
    /// Some map came in more than one piece. Sorting after each would be quadratic.
    has_unsorted_maps: bool,
    on_unknown: OnUnknown,
}

/// What is done with a field that the type does not declare.
#[derive(Clone, Copy)]
pub enum OnUnknown {
    /// A client then reads the object again as JSON, which has the field's name.
    #[cfg_attr(not(feature = "client"), expect(dead_code))]
    Fail,
    Keep,
    /// Inside a view this is what happens, whatever was asked for.
    Skip,
}

/// What became of a value.
#[derive(PartialEq)]
enum Read {
    Set,
    /// It is what JSON writes as `null`.
    Null,
}

impl<'s> ProtobufReader<'s> {
    pub fn new(shared: Option<&'s mut Shared>, on_unknown: OnUnknown) -> Self {
        Self {
            shared,
            depth: 0,
            has_unsorted_maps: false,
            on_unknown,
        }
    }

    pub fn whole(mut self, message: &[u8], node: &mut dyn Node) -> Result<(), CodecError> {
        self.single(Datum::Bytes(message), node.slot())?;
        if self.has_unsorted_maps {
            sort_maps(node);
        }
        Ok(())
    }

    #[inline(always)]
    fn nested<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Result<T, CodecError>,
    ) -> Result<T, CodecError> {
        if self.depth >= NESTING_LIMIT {
            return Err(CodecError::too_deep());
        }
        self.depth += 1;
        let outcome = read(self);
        self.depth -= 1;
        outcome
    }

    #[inline(always)]
    fn record(&mut self, bytes: &[u8], record: &mut dyn AnyRecord) -> Result<(), CodecError> {
        let table = record.table();
        if !table.has_mandatory {
            return self.nested(|this| this.message::<false>(bytes, record, 0, None));
        }
        self.record_with_mandatory_fields(bytes, record)
    }

    fn record_with_mandatory_fields(
        &mut self,
        bytes: &[u8],
        record: &mut dyn AnyRecord,
    ) -> Result<(), CodecError> {
        let mut seen = Seen::default();
        self.nested(|this| this.message::<false>(bytes, record, 0, Some(&mut seen)))?;
        seen.check_protobuf(record)
    }

    /// Reads one of a struct's messages: its own, or one that Go inlines into it.
    /// With `OVER`, the fields that are not yet `seen` hold another object's values.
    #[inline(always)]
    fn message<const OVER: bool>(
        &mut self,
        bytes: &[u8],
        record: &mut dyn AnyRecord,
        message: usize,
        seen: Option<&mut Seen>,
    ) -> Result<(), CodecError> {
        let (table, outer) = (record.table(), self.on_unknown);
        let numbers = *table
            .messages
            .get(message)
            .ok_or_else(|| no_protobuf(table.name))?;
        if table.is_view() {
            self.on_unknown = OnUnknown::Skip;
        }
        self.fields::<OVER>(bytes, record, (message, numbers), seen)?;
        self.on_unknown = outer;
        Ok(())
    }

    /// Reads the fields of one message, which `numbers` looks up.
    fn fields<const OVER: bool>(
        &mut self,
        bytes: &[u8],
        record: &mut dyn AnyRecord,
        (message, numbers): (usize, &[u8]),
        mut seen: Option<&mut Seen>,
    ) -> Result<(), CodecError> {
        let table = record.table();
        let mut input = Input(bytes);
        while !input.0.is_empty() {
            let start = input;
            let key = input.varint()?;
            let entry = usize::try_from(key >> 3)
                .ok()
                .and_then(|number| numbers.get(number))
                .map_or(0, |entry| usize::from(*entry));
            let Some(field) = table
                .fields
                .get(entry.wrapping_sub(1))
                .filter(|_| entry < FIRST_MESSAGE)
            else {
                let datum = input.datum(key)?;
                match entry.checked_sub(FIRST_MESSAGE) {
                    Some(inlined) => {
                        self.message::<OVER>(datum.bytes()?, record, inlined, seen.as_deref_mut())?
                    }
                    None if key >> 3 == 0 => {
                        return Err(CodecError::new("a field has the number 0"));
                    }
                    None => match self.on_unknown {
                        OnUnknown::Skip => {}
                        OnUnknown::Fail => return Err(unknown_field(key >> 3)),
                        OnUnknown::Keep => record.update_unknown(|unknown| {
                            unknown.keep_protobuf(message, key >> 3, start.up_to(input))
                        }),
                    },
                }
                continue;
            };
            let position = entry - 1;
            let is_stale = OVER && seen.as_ref().is_some_and(|seen| !seen.contains(position));
            if let Some(seen) = &mut seen {
                seen.insert(position);
            }
            // The bytes are tested first, since they are at hand sooner than the flags.
            if let Some(rest) = input.after_zero(key)
                && field.omits_zero()
            {
                input = rest;
                if is_stale {
                    record.field_mut(position).reset();
                }
                continue;
            }
            let node = record.field_mut(position);
            let outcome = match is_stale {
                true => self.field_over(field, node, key, start, &mut input),
                false => self.field(field, node, key, start, &mut input),
            };
            outcome.map_err(|error| error.in_field(field.name()))?;
        }
        Ok(())
    }

    /// Reads the value after `key`. A list or map also takes the fields of the same key that follow.
    #[inline(always)]
    fn field<'a>(
        &mut self,
        field: &Field,
        node: &mut dyn Node,
        key: u64,
        start: Input<'a>,
        input: &mut Input<'a>,
    ) -> Result<(), CodecError> {
        if field.is_defaulted() {
            node.reset();
        }
        let read = match node.slot() {
            Slot::String(text) => {
                *text = input.datum(key)?.text()?.into_owned();
                return Ok(());
            }
            Slot::Record(record) => {
                let bytes = input.datum(key)?.bytes()?;
                match field.is_view_metadata() {
                    true => self.view_metadata::<false>(field, bytes, record, None)?,
                    false => self.record(bytes, record)?,
                }
                if is_omitted(field, record, bytes) {
                    Read::Null
                } else {
                    Read::Set
                }
            }
            Slot::Bool(value) => {
                *value = input.datum(key)?.varint()? != 0;
                return Ok(());
            }
            Slot::List(items) if !field.is_wrapped() => {
                *input = start;
                return self.list(input.run(key)?, items);
            }
            Slot::Map(entries) => {
                *input = start;
                return self.map(input.run(key)?, entries);
            }
            other => self.single(input.datum(key)?, other)?,
        };
        if read == Read::Null {
            node.reset();
        }
        Ok(())
    }

    /// An item of a list or a value of a map.
    #[inline(always)]
    fn element(&mut self, datum: Datum<'_>, slot: Slot<'_>) -> Result<(), CodecError> {
        match slot {
            Slot::String(text) => *text = datum.text()?.into_owned(),
            Slot::Record(record) => self.record(datum.bytes()?, record)?,
            other => _ = self.single(datum, other)?,
        }
        Ok(())
    }

    fn single(&mut self, datum: Datum<'_>, slot: Slot<'_>) -> Result<Read, CodecError> {
        let null_if = |is_null: bool| Ok(if is_null { Read::Null } else { Read::Set });
        match slot {
            Slot::String(text) => *text = datum.text()?.into_owned(),
            Slot::Record(record) => self.record(datum.bytes()?, record)?,
            Slot::Text(value) => text::set(value, &datum.text()?)?,
            Slot::Bool(value) => *value = datum.varint()? != 0,
            Slot::Integer(value) => {
                let bits = datum.varint()?;
                value
                    .set(bits.cast_signed().into())
                    .or_else(|_| value.set(bits.into()))
                    .map_err(CodecError::out_of_range)?;
            }
            Slot::Float(value) => *value = float(datum)?,
            Slot::SingleFloat(value) => *value = float(datum)? as f32,
            Slot::Bytes(value) => *value = datum.bytes()?.into(),
            Slot::Quantity(value) => *value = values::read_quantity(datum)?,
            Slot::IntOrString(value) => *value = values::read_int_or_string(datum)?,
            Slot::Duration(value) => *value = values::read_duration(datum)?,
            Slot::Time(value) => {
                *value = values::read_time(datum)?.into();
                return null_if(value.is_zero());
            }
            Slot::MicroTime(value) => {
                *value = values::read_time(datum)?;
                return null_if(value.is_zero());
            }
            Slot::Raw(value) => {
                *value = self
                    .raw(values::wrapped_json(datum)?)
                    .map_err(values::embedded)?;
                return null_if(value.is_null());
            }
            Slot::Json(value) => {
                *value = values::read_tree(datum)?;
                return null_if(value.is_null());
            }
            // A list that is not directly a repeated field is field 1 of a message of its own.
            Slot::List(items) => {
                self.list((Input(datum.bytes()?), 0), items)?;
                items.finish();
                return null_if(items.count() == 0);
            }
            Slot::Union(union) => return self.nested(|this| this.union(datum.bytes()?, union)),
            Slot::Nullable(_) | Slot::Set(_) | Slot::Foreign(_) | Slot::Nothing => {
                return Err(no_protobuf("this field's type"));
            }
            Slot::Map(_) | Slot::Unknown(_) => {
                return Err(CodecError::new(
                    "protobuf has no map directly inside a list or map",
                ));
            }
        }
        Ok(Read::Set)
    }

    fn raw(&mut self, bytes: &[u8]) -> Result<RawJson, CodecError> {
        match &mut self.shared {
            Some(shared) => shared.raw(bytes, || json::verbatim(bytes)),
            None => json::verbatim(bytes),
        }
    }

    #[inline(never)]
    fn list(
        &mut self,
        (mut run, count): (Input<'_>, usize),
        items: &mut dyn Sequence,
    ) -> Result<(), CodecError> {
        let (mut position, may_be_packed) = (
            items.count(),
            matches!(items.item_shape(), Shape::Integer | Shape::Bool),
        );
        if position == 0 {
            items.reserve(count);
        }
        self.nested(|this| {
            while let Some((_, datum)) = run.field()? {
                match datum {
                    Datum::Bytes(packed) if may_be_packed => {
                        let mut packed = Input(packed);
                        while !packed.0.is_empty() {
                            this.single(
                                Datum::Varint(packed.varint()?),
                                items.push_blank().slot(),
                            )?;
                        }
                    }
                    _ => {
                        this.element(datum, items.push_blank().slot())
                            .map_err(|error| error.in_item(position))?;
                    }
                }
                position += 1;
            }
            Ok(())
        })
    }

    #[inline(never)]
    fn map(
        &mut self,
        (run, count): (Input<'_>, usize),
        entries: &mut dyn Entries,
    ) -> Result<(), CodecError> {
        let is_first_piece = entries.count() == 0;
        if is_first_piece
            && self
                .shared
                .as_mut()
                .is_some_and(|shared| shared.reuse_map(run.0, entries))
        {
            return Ok(());
        }
        if is_first_piece {
            entries.reserve(count);
        }
        let mut rest = run;
        self.nested(|this| {
            while let Some((_, entry)) = rest.field()? {
                let [key, value] = fields(entry)?;
                let key = or_empty(key).text()?;
                let node = entries.push_blank(&key);
                if let Some(value) = value {
                    this.element(value, node.slot())
                        .map_err(|error| error.in_field(&key))?;
                }
            }
            Ok(())
        })?;
        if !is_first_piece {
            self.has_unsorted_maps = true;
            return Ok(());
        }
        entries.finish();
        if let Some(shared) = &mut self.shared {
            shared.remember_map(run.0, entries);
        }
        Ok(())
    }

    /// Go writes some alternatives beside each other, and the later one is the one that counts.
    fn union(&mut self, bytes: &[u8], union: &mut dyn Union) -> Result<Read, CodecError> {
        let numbers = *union
            .variants()
            .messages
            .first()
            .ok_or_else(|| no_protobuf("this enum"))?;
        let (mut input, mut read) = (Input(bytes), Read::Null);
        while !input.0.is_empty() {
            let start = input;
            let key = input.varint()?;
            let entry = usize::try_from(key >> 3)
                .ok()
                .and_then(|number| numbers.get(number)?.checked_sub(1));
            union.choose(
                entry
                    .ok_or_else(|| {
                        CodecError::wrong_format("the value has a form that this enum lacks")
                    })?
                    .into(),
            );
            self.field(&Field("", 0), union.field_mut(0), key, start, &mut input)?;
            read = Read::Set;
        }
        Ok(read)
    }
}

fn float(datum: Datum<'_>) -> Result<f64, CodecError> {
    match datum {
        Datum::Fixed64(bits) => Ok(f64::from_bits(bits)),
        Datum::Fixed32(bits) => Ok(f32::from_bits(bits).into()),
        _ => Err(datum.unexpected("a float")),
    }
}

/// Whether Go's `omitzero` would leave this struct, which was read from `bytes`, out of JSON.
#[inline]
fn is_omitted(field: &Field, record: &dyn AnyRecord, bytes: &[u8]) -> bool {
    field.omits_zero()
        && is_zero(ValueRef::Record(record))
        && (!record.table().is_view() || view::has_only_zeros(bytes, NESTING_LIMIT))
}

fn is_zero(value: ValueRef<'_>) -> bool {
    match value {
        ValueRef::Absent(_)
        | ValueRef::String("")
        | ValueRef::Text("")
        | ValueRef::Signed(0)
        | ValueRef::Bool(false) => true,
        ValueRef::Unknown(unknown) => unknown.is_empty(),
        ValueRef::Record(record) => (0..=record.table().fields.len())
            .all(|position| is_zero(record.field(position).value_ref())),
        _ => false,
    }
}

fn sort_maps(node: &mut dyn Node) {
    if matches!(node.value_ref(), ValueRef::Absent(_)) {
        return;
    }
    let mut slot = node.slot();
    if let Slot::Map(entries) = &mut slot {
        entries.finish();
    }
    slot.each_child(&mut sort_maps);
}
