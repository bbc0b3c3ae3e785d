//! A signed integer of any size, counted in billionths, with just the arithmetic that quantities need.

use std::cmp::Ordering;

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Nanos {
    /// Never set for zero.
    negative: bool,
    /// Decimal digits, lowest first, with no zero at the top.
    digits: Vec<u8>,
}

impl Nanos {
    pub const PLACES: usize = 9;

    fn new(negative: bool, digits: Vec<u8>) -> Self {
        Self { negative, digits }.trimmed()
    }

    /// From ASCII digits, highest first.
    pub fn from_digits(negative: bool, digits: impl DoubleEndedIterator<Item = u8>) -> Self {
        Self::new(negative, digits.rev().map(|digit| digit - b'0').collect())
    }

    pub fn from_integer(number: i128, power_of_ten: i64) -> Self {
        Self::from_digits(number < 0, number.unsigned_abs().to_string().bytes())
            .shifted(power_of_ten)
    }

    fn trimmed(mut self) -> Self {
        while self.digits.last() == Some(&0) {
            self.digits.pop();
        }
        self.negative &= !self.digits.is_empty();
        self
    }

    pub fn is_zero(&self) -> bool {
        self.digits.is_empty()
    }

    pub fn is_negative(&self) -> bool {
        self.negative
    }

    pub fn trailing_zeros(&self) -> usize {
        self.digits.iter().take_while(|digit| **digit == 0).count()
    }

    pub fn negated(self) -> Self {
        Self::new(!self.negative, self.digits)
    }

    /// Multiplies by a power of ten, rounding away from zero as the server does.
    pub fn shifted(mut self, power_of_ten: i64) -> Self {
        let places = usize::try_from(power_of_ten.unsigned_abs()).unwrap_or(usize::MAX);
        if self.is_zero() {
            return self;
        }
        if power_of_ten >= 0 {
            self.digits.splice(..0, std::iter::repeat_n(0, places));
            return self;
        }
        let is_exact = self.trailing_zeros() >= places;
        let step = Self::new(self.negative, vec![1]);
        self.digits.drain(..places.min(self.digits.len()));
        if is_exact {
            self
        } else {
            self.trimmed().plus(&step)
        }
    }

    pub fn plus(&self, other: &Self) -> Self {
        let (larger, smaller) = if self.compare_magnitude(other).is_ge() {
            (self, other)
        } else {
            (other, self)
        };
        let sign = if self.negative == other.negative {
            1
        } else {
            -1
        };
        let mut carry = 0_i16;
        let mut digits = Vec::with_capacity(larger.digits.len() + 1);
        for (place, digit) in larger.digits.iter().chain(&[0]).enumerate() {
            carry += i16::from(*digit)
                + sign * i16::from(smaller.digits.get(place).copied().unwrap_or(0));
            digits.push(carry.rem_euclid(10) as u8);
            carry = carry.div_euclid(10);
        }
        Self::new(larger.negative, digits)
    }

    pub fn times(mut self, factor: i64) -> Self {
        self.negative ^= factor < 0;
        let mut carry = 0_u128;
        self.digits.extend([0; 20]);
        for digit in &mut self.digits {
            carry += u128::from(*digit) * u128::from(factor.unsigned_abs());
            *digit = (carry % 10) as u8;
            carry /= 10;
        }
        self.trimmed()
    }

    /// The quotient, if `divisor` leaves no remainder.
    pub fn divided_exactly(&self, divisor: u16) -> Option<Self> {
        let mut quotient = self.clone();
        let mut remainder = 0_u32;
        for digit in quotient.digits.iter_mut().rev() {
            remainder = remainder * 10 + u32::from(*digit);
            *digit = (remainder / u32::from(divisor)) as u8;
            remainder %= u32::from(divisor);
        }
        (remainder == 0).then(|| quotient.trimmed())
    }

    pub fn compare_magnitude(&self, other: &Self) -> Ordering {
        let (own, others) = (self.digits.iter().rev(), other.digits.iter().rev());
        own.len().cmp(&others.len()).then_with(|| own.cmp(others))
    }

    pub fn compare(&self, other: &Self) -> Ordering {
        match (self.negative, other.negative) {
            (false, false) => self.compare_magnitude(other),
            (true, true) => other.compare_magnitude(self),
            (_, other_is_negative) => other_is_negative.cmp(&self.negative),
        }
    }

    /// The number of billionths, in decimal.
    pub fn to_text(&self) -> String {
        if self.is_zero() {
            return "0".to_owned();
        }
        let digits = self.digits.iter().rev().map(|it| char::from(b'0' + it));
        let sign = self.negative.then_some('-');
        sign.into_iter().chain(digits).collect()
    }
}
