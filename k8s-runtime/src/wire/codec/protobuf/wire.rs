//! Protobuf's varints, keys and lengths.

use crate::wire::codec::CodecError;
use std::borrow::Cow;

const VARINT: u64 = 0;
const FIXED_64: u64 = 1;
const DELIMITED: u64 = 2;
const FIXED_32: u64 = 5;

/// A field's value as it stands on the wire.
#[derive(Clone, Copy)]
pub enum Datum<'a> {
    Varint(u64),
    Fixed64(u64),
    Bytes(&'a [u8]),
    Fixed32(u32),
}

impl<'a> Datum<'a> {
    #[inline]
    pub fn bytes(self) -> Result<&'a [u8], CodecError> {
        match self {
            Self::Bytes(bytes) => Ok(bytes),
            _ => Err(self.unexpected("a string or message")),
        }
    }

    #[inline]
    pub fn varint(self) -> Result<u64, CodecError> {
        match self {
            Self::Varint(number) => Ok(number),
            _ => Err(self.unexpected("an integer")),
        }
    }

    /// Go lets a string hold any bytes. As in its JSON, each one that is not UTF-8 becomes U+FFFD.
    #[inline(always)]
    pub fn text(self) -> Result<Cow<'a, str>, CodecError> {
        let bytes = self.bytes()?;
        Ok(std::str::from_utf8(bytes).map_or_else(|_| Cow::Owned(repaired(bytes)), Cow::Borrowed))
    }

    #[cold]
    pub fn unexpected(self, expected: &str) -> CodecError {
        let found = match self {
            Self::Varint(_) => "an integer",
            Self::Bytes(_) => "a string or message",
            Self::Fixed64(_) | Self::Fixed32(_) => "a fixed-width number",
        };
        CodecError::new(format!("expected {expected}, found {found}"))
    }
}

#[cold]
fn repaired(bytes: &[u8]) -> String {
    bytes
        .utf8_chunks()
        .flat_map(|chunk| {
            [chunk.valid()]
                .into_iter()
                .chain(chunk.invalid().iter().map(|_| "\u{fffd}"))
        })
        .collect()
}

/// The unread part of a message.
#[derive(Clone, Copy)]
pub struct Input<'a>(pub &'a [u8]);

impl<'a> Input<'a> {
    #[inline(always)]
    pub fn varint(&mut self) -> Result<u64, CodecError> {
        match self.0 {
            [byte @ ..0x80, rest @ ..] => {
                self.0 = rest;
                Ok((*byte).into())
            }
            [low, high @ ..0x80, rest @ ..] => {
                self.0 = rest;
                Ok(u64::from(low & 0x7f) | u64::from(*high) << 7)
            }
            _ => {
                let (number, rest) = long_varint(self.0)?;
                self.0 = rest;
                Ok(number)
            }
        }
    }

    #[inline(always)]
    pub fn length(&mut self) -> Result<usize, CodecError> {
        Ok(usize::try_from(self.varint()?).unwrap_or(usize::MAX))
    }

    #[inline(always)]
    pub fn fixed<const N: usize>(&mut self) -> Result<[u8; N], CodecError> {
        let (bytes, rest) = self
            .0
            .split_first_chunk()
            .ok_or_else(CodecError::incomplete)?;
        self.0 = rest;
        Ok(*bytes)
    }

    #[inline(always)]
    pub fn datum(&mut self, key: u64) -> Result<Datum<'a>, CodecError> {
        if key & 7 == DELIMITED {
            let length = self.length()?;
            let (bytes, rest) = self
                .0
                .split_at_checked(length)
                .ok_or_else(CodecError::incomplete)?;
            self.0 = rest;
            return Ok(Datum::Bytes(bytes));
        }
        match key & 7 {
            VARINT => self.varint().map(Datum::Varint),
            FIXED_64 => self
                .fixed()
                .map(|bytes| Datum::Fixed64(u64::from_le_bytes(bytes))),
            FIXED_32 => self
                .fixed()
                .map(|bytes| Datum::Fixed32(u32::from_le_bytes(bytes))),
            _ => Err(CodecError::new(
                "a field has a wire type that Kubernetes does not use",
            )),
        }
    }

    /// What follows the value after `key`, if that is zero or empty.
    #[inline(always)]
    pub fn after_zero(self, key: u64) -> Option<Self> {
        match (self.0, key & 7) {
            ([0, rest @ ..], VARINT | DELIMITED)
            | ([0, 0, 0, 0, 0, 0, 0, 0, rest @ ..], FIXED_64) => Some(Self(rest)),
            _ => None,
        }
    }

    /// The next field's number and value.
    #[inline(always)]
    pub fn field(&mut self) -> Result<Option<(u64, Datum<'a>)>, CodecError> {
        if self.0.is_empty() {
            return Ok(None);
        }
        let key = self.varint()?;
        Ok(Some((key >> 3, self.datum(key)?)))
    }

    /// Takes the fields from here on that have `key`, and counts them.
    #[inline(always)]
    pub fn run(&mut self, key: u64) -> Result<(Self, usize), CodecError> {
        let (start, mut count) = (*self, 0);
        let mut ahead = *self;
        while !ahead.0.is_empty() && ahead.varint()? == key {
            ahead.datum(key)?;
            (*self, count) = (ahead, count + 1);
        }
        Ok((Self(start.up_to(*self)), count))
    }

    /// The bytes between this position and a later one.
    #[inline]
    pub fn up_to(self, later: Self) -> &'a [u8] {
        &self.0[..self.0.len() - later.0.len()]
    }
}

/// Takes the input by value, so that callers can keep theirs in registers.
fn long_varint(bytes: &[u8]) -> Result<(u64, &[u8]), CodecError> {
    let mut number = 0;
    for (position, byte) in bytes.iter().take(10).enumerate() {
        number |= u64::from(byte & 0x7f) << (7 * position);
        if *byte < 0x80 {
            return Ok((number, &bytes[position + 1..]));
        }
    }
    Err(if bytes.len() < 10 {
        CodecError::incomplete()
    } else {
        CodecError::new("a varint is longer than ten bytes")
    })
}

/// The last value of each of the first `N` fields of a small message.
#[inline(always)]
pub fn fields<const N: usize>(datum: Datum<'_>) -> Result<[Option<Datum<'_>>; N], CodecError> {
    let (mut input, mut found) = (Input(datum.bytes()?), [None; N]);
    while let Some((number, datum)) = input.field()? {
        if let Some(place) = usize::try_from(number)
            .ok()
            .and_then(|number| found.get_mut(number.checked_sub(1)?))
        {
            *place = Some(datum);
        }
    }
    Ok(found)
}

/// An absent string or message reads as an empty one.
pub fn or_empty(datum: Option<Datum<'_>>) -> Datum<'_> {
    datum.unwrap_or(Datum::Bytes(&[]))
}

#[derive(Default)]
pub struct Output(pub Vec<u8>);

impl Output {
    fn varint(&mut self, mut number: u64) {
        while number >= 0x80 {
            self.0.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.0.push(number as u8);
    }

    fn key(&mut self, number: usize, wire_type: u64) {
        self.varint((number as u64) << 3 | wire_type);
    }

    pub fn field(&mut self, number: usize, datum: Datum<'_>) {
        match datum {
            Datum::Varint(value) => {
                self.key(number, VARINT);
                self.varint(value);
            }
            Datum::Fixed64(value) => {
                self.key(number, FIXED_64);
                self.0.extend(value.to_le_bytes());
            }
            Datum::Bytes(bytes) => {
                self.key(number, DELIMITED);
                self.varint(bytes.len() as u64);
                self.0.extend_from_slice(bytes);
            }
            Datum::Fixed32(value) => {
                self.key(number, FIXED_32);
                self.0.extend(value.to_le_bytes());
            }
        }
    }

    pub fn text(&mut self, number: usize, text: &str) {
        self.field(number, Datum::Bytes(text.as_bytes()));
    }

    pub fn signed(&mut self, number: usize, value: i64) {
        self.field(number, Datum::Varint(value.cast_unsigned()));
    }

    /// Writes the content first and then moves its length in front, so that nothing is measured twice.
    pub fn message(
        &mut self,
        number: usize,
        content: impl FnOnce(&mut Self) -> Result<(), CodecError>,
    ) -> Result<(), CodecError> {
        self.key(number, DELIMITED);
        let start = self.0.len();
        content(self)?;
        let end = self.0.len();
        self.varint((end - start) as u64);
        let width = self.0.len() - end;
        self.0[start..].rotate_right(width);
        Ok(())
    }
}
