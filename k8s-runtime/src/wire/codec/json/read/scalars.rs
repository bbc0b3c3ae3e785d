//! Reads numbers and value types.
//!
//! A CRD's schema cannot rule out all that these types cannot hold, and one such object would break
//! every list. So in a stored custom resource it reads as the nearest value, and its spelling is kept.

use super::JsonReader;
use crate::wire::codec::{CodecError, Integer};
use crate::wire::json_text::scan::finite;
use crate::wire::value::{ByteString, Duration, IntOrString, MicroTime, Quantity};

/// A server takes a float for an integer if they differ by less than this share.
const INTEGER_TOLERANCE: f64 = 1e-9;

impl<'a> JsonReader<'a, '_> {
    /// An integer, which may be written `2.0` or `1e3` while a float holds it exactly.
    fn whole_number(&mut self, expected: &str) -> Result<i128, CodecError> {
        const EXACT: f64 = (1_u64 << f64::MANTISSA_DIGITS) as f64;
        let number = self.scanner.number(expected)?;
        if let Ok(integer) = (number.parse::<i64>().map(i128::from)).or_else(|_| number.parse()) {
            return Ok(integer);
        }
        let float = finite(number)?;
        let is_near = (float - float.round()).abs() <= 2.0 * INTEGER_TOLERANCE * float.abs();
        if float.fract() != 0.0 && !(is_near && self.spelling.may_approximate()) {
            let reason = format!("expected {expected}, found a fraction");
            return Err(CodecError::new(reason));
        }
        match float.abs() > EXACT {
            true => Err(CodecError::out_of_range("an integer")),
            false => Ok(float.round() as i128),
        }
    }

    pub(super) fn integer(&mut self, value: &mut dyn Integer) -> Result<(), CodecError> {
        let number = self.whole_number("an integer")?;
        let mut outcome = value.set(number);
        // A user can widen a field of their own, but not one of a built-in struct.
        if outcome.is_err() && self.spelling.is_in_built_in && self.spelling.may_approximate() {
            let range = value.range();
            outcome = value.set(number.clamp(*range.start(), *range.end()));
        }
        outcome.map_err(CodecError::out_of_range)
    }

    pub(super) fn int_or_string(&mut self) -> Result<IntOrString, CodecError> {
        if self.scanner.peek()? == b'"' {
            return Ok(self.scanner.string()?.into_owned().into());
        }
        let number = self.whole_number("an integer or a string")?;
        match i32::try_from(number) {
            Ok(number) => Ok(number.into()),
            Err(_) if self.spelling.may_approximate() => Ok(number.to_string().into()),
            Err(_) => Err(CodecError::out_of_range("i32")),
        }
    }

    /// The text of a float.
    pub(super) fn float(&mut self) -> Result<&'a str, CodecError> {
        let number = self.scanner.number("a number")?;
        // An `f32` holds any six digits, unless an exponent takes them out of its range.
        self.spelling.is_odd |= number.len() > 6 || number.contains(['e', 'E']);
        Ok(number)
    }

    pub(super) fn single_float(&mut self) -> Result<f32, CodecError> {
        match self.float()?.parse::<f32>() {
            Ok(single) if single.is_finite() || self.spelling.may_approximate() => {
                Ok(single.clamp(f32::MIN, f32::MAX))
            }
            _ => Err(CodecError::out_of_range("f32")),
        }
    }

    pub(super) fn quantity(&mut self) -> Result<Quantity, CodecError> {
        if self.scanner.peek()? != b'"' {
            self.spelling.is_odd = true;
            return Ok(self.scanner.number("a quantity")?.parse()?);
        }
        let text = self.scanner.string()?;
        let quantity: Quantity = text.parse()?;
        if quantity.wire_text() != text {
            self.spelling.note_if_stored();
        }
        Ok(quantity)
    }

    pub(super) fn bytes(&mut self) -> Result<ByteString, CodecError> {
        let text = self.scanner.string()?;
        let bytes = ByteString::from_base64(&text)?;
        if !bytes.is_written_as(&text) {
            self.spelling.note_if_stored();
        }
        Ok(bytes)
    }

    /// `length` is that of the text which the type writes.
    pub(super) fn time(&mut self, length: usize) -> Result<MicroTime, CodecError> {
        let text = self.scanner.string()?;
        let bytes = text.as_bytes();
        self.spelling.is_odd |= bytes.len() != length
            || (bytes[10], bytes[length - 1]) != (b'T', b'Z')
            || bytes[19] == b',';
        text.parse().or_else(|error| {
            let nearest = MicroTime::nearest(&text).filter(|_| self.spelling.may_approximate());
            nearest.ok_or_else(|| CodecError::from(error))
        })
    }

    pub(super) fn duration(&mut self) -> Result<Duration, CodecError> {
        let text = self.scanner.string()?;
        self.spelling.is_odd = true;
        text.parse().or_else(|error| {
            let nearest = Duration::nearest(&text).filter(|_| self.spelling.may_approximate());
            nearest.ok_or_else(|| CodecError::from(error))
        })
    }
}
