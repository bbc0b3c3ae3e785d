mod nanos;
mod notation;

use crate::wire::parse_error::ParseError;
use nanos::Nanos;
use notation::{Format, Notation};
use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::iter::Sum;
use std::ops::{Add, AddAssign, Mul, MulAssign, Neg, Sub, SubAssign};
use std::str::FromStr;

const PLACES: i64 = Nanos::PLACES as i64;

/// An exact amount, such as `500m` of CPU or `1.5Gi` of memory.
///
/// It keeps the text that it was read from, and compares and hashes by value. Arithmetic is exact
/// and cannot overflow; a result is written in the style of its first operand that is not zero.
/// As on the server, a value is rounded away from zero to billionths, and one with a binary suffix
/// is capped at `i64::MAX`.
#[derive(Clone, Default)]
pub struct Quantity {
    /// Valid notation, or empty for the default.
    text: Box<str>,
}

impl Quantity {
    /// That many thousandths: `from_millis(250)` is `250m`.
    pub fn from_millis(millis: i64) -> Self {
        let value = Nanos::from_integer(millis.into(), PLACES - 3);
        Self::written(&value, Format::Decimal)
    }

    /// That many bytes, with a binary suffix where one is exact: `from_bytes(2048)` is `2Ki`.
    pub fn from_bytes(bytes: u64) -> Self {
        Self::written(&Nanos::from_integer(bytes.into(), PLACES), Format::Binary)
    }

    fn written(value: &Nanos, format: Format) -> Self {
        Self {
            text: notation::write(value, format).into(),
        }
    }

    fn notation(&self) -> Notation<'_> {
        Notation::parse(&self.text).unwrap_or_default()
    }

    fn value(&self) -> Nanos {
        self.notation().value()
    }

    /// The text that this was read from.
    pub fn as_str(&self) -> &str {
        if self.text.is_empty() {
            "0"
        } else {
            &self.text
        }
    }

    /// The text to send. A suffix without a number is zero to Go, but a CRD refuses it.
    pub(crate) fn wire_text(&self) -> &str {
        match self.text.trim_start_matches(['+', '-', '.']).as_bytes() {
            [b'0'..=b'9', ..] => &self.text,
            _ => "0",
        }
    }

    /// The text that a server returns for this quantity: `0.5` gives `500m`.
    ///
    /// A server leaves a few odd spellings alone, such as `+3` and `1.250`, and so does this;
    /// [`normalized`](Self::normalized) does not.
    pub fn canonical(&self) -> String {
        let notation = self.notation();
        if notation.is_kept_by_server() {
            self.as_str().to_owned()
        } else {
            notation::write(&notation.value(), notation.format)
        }
    }

    /// The same amount as a whole number with the largest exact suffix: `1.250` gives `1250m`.
    #[must_use]
    pub fn normalized(&self) -> Self {
        Self::written(&self.value(), self.notation().format)
    }

    /// Whether the amount is zero.
    pub fn is_zero(&self) -> bool {
        self.value().is_zero()
    }

    /// Whether the amount is below zero.
    pub fn is_negative(&self) -> bool {
        self.value().is_negative()
    }

    /// The amount in whole units, rounded away from zero, if it fits.
    pub fn to_i64(&self) -> Option<i64> {
        self.value().shifted(-PLACES).to_text().parse().ok()
    }

    /// The amount in thousandths, rounded away from zero, if it fits.
    pub fn to_millis(&self) -> Option<i64> {
        self.value().shifted(3 - PLACES).to_text().parse().ok()
    }

    /// The exact amount in billionths, if it fits.
    pub fn to_nanos(&self) -> Option<i128> {
        self.value().to_text().parse().ok()
    }

    /// The nearest floating-point number, for display and ratios.
    pub fn to_f64(&self) -> f64 {
        format!("{}e-{PLACES}", self.value().to_text())
            .parse()
            .unwrap_or(f64::NAN)
    }
}

impl FromStr for Quantity {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let trimmed = text.trim();
        let reason = match Notation::parse(trimmed) {
            Some(notation) if notation.is_within_limit() => return Ok(Self { text: trimmed.into() }),
            Some(_) => format!("it has more than {} digits", notation::LIMIT),
            None => "write a number with an optional suffix: n, u, m, k, M, G, T, P, E, Ki, Mi, Gi, Ti, Pi, Ei or an exponent".to_owned(),
        };
        Err(ParseError::new("a quantity", text, reason))
    }
}

impl TryFrom<&str> for Quantity {
    type Error = ParseError;

    fn try_from(text: &str) -> Result<Self, ParseError> {
        text.parse()
    }
}

macro_rules! from_integers {
    ($($integer:ty),*) => {$(
        impl From<$integer> for Quantity {
            fn from(number: $integer) -> Self {
                Self::written(&Nanos::from_integer(number.into(), PLACES), Format::Decimal)
            }
        }
    )*};
}
from_integers!(i32, i64, u32, u64);

impl fmt::Display for Quantity {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.as_str())
    }
}

impl fmt::Debug for Quantity {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

impl PartialEq for Quantity {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text || self.value() == other.value()
    }
}

impl Eq for Quantity {}

impl PartialOrd for Quantity {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Quantity {
    fn cmp(&self, other: &Self) -> Ordering {
        self.value().compare(&other.value())
    }
}

impl Hash for Quantity {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.value().hash(state);
    }
}

/// A running total that remembers the style of its first operand that is not zero.
#[derive(Default)]
struct Total {
    value: Nanos,
    format: Option<Format>,
}

impl Total {
    fn with(mut self, operand: &Quantity, signed: fn(Nanos) -> Nanos) -> Self {
        let notation = operand.notation();
        let value = signed(notation.value());
        self.format = self
            .format
            .or((!value.is_zero()).then_some(notation.format));
        self.value = self.value.plus(&value);
        self
    }

    fn plus(self, operand: &Quantity) -> Self {
        self.with(operand, std::convert::identity)
    }

    fn minus(self, operand: &Quantity) -> Self {
        self.with(operand, Nanos::negated)
    }

    fn finish(self) -> Quantity {
        Quantity::written(&self.value, self.format.unwrap_or_default())
    }
}

macro_rules! operator {
    ($operator:ident::$method:ident, $assign:ident::$assign_method:ident, $step:ident) => {
        operator!(@for Quantity, $operator::$method, $assign::$assign_method, $step);
        operator!(@for &Quantity, $operator::$method, $assign::$assign_method, $step);
    };
    (@for $right:ty, $operator:ident::$method:ident, $assign:ident::$assign_method:ident, $step:ident) => {
        impl $operator<$right> for &Quantity {
            type Output = Quantity;

            fn $method(self, other: $right) -> Quantity {
                Total::default().plus(self).$step(&other).finish()
            }
        }

        impl $operator<$right> for Quantity {
            type Output = Quantity;

            fn $method(self, other: $right) -> Quantity {
                (&self).$method(other)
            }
        }

        impl $assign<$right> for Quantity {
            fn $assign_method(&mut self, other: $right) {
                *self = (&*self).$method(other);
            }
        }
    };
}
operator!(Add::add, AddAssign::add_assign, plus);
operator!(Sub::sub, SubAssign::sub_assign, minus);

impl Mul<i64> for &Quantity {
    type Output = Quantity;

    fn mul(self, factor: i64) -> Quantity {
        Quantity::written(&self.value().times(factor), self.notation().format)
    }
}

impl Mul<i64> for Quantity {
    type Output = Self;

    fn mul(self, factor: i64) -> Self {
        &self * factor
    }
}

impl MulAssign<i64> for Quantity {
    fn mul_assign(&mut self, factor: i64) {
        *self = &*self * factor;
    }
}

impl Neg for Quantity {
    type Output = Self;

    fn neg(self) -> Self {
        self * -1
    }
}

impl<'a> Sum<&'a Self> for Quantity {
    fn sum<I: Iterator<Item = &'a Self>>(quantities: I) -> Self {
        quantities.fold(Total::default(), Total::plus).finish()
    }
}

impl Sum for Quantity {
    fn sum<I: Iterator<Item = Self>>(quantities: I) -> Self {
        quantities
            .fold(Total::default(), |total, quantity| total.plus(&quantity))
            .finish()
    }
}
