//! How a quantity is read from text and written back.

use super::nanos::Nanos;

/// The most digits that a quantity may be written with, and its highest power of ten.
pub const LIMIT: usize = 4096;

const DECIMAL_SUFFIXES: [&str; 10] = ["n", "u", "m", "", "k", "M", "G", "T", "P", "E"];
const BINARY_SUFFIXES: [&str; 7] = ["", "Ki", "Mi", "Gi", "Ti", "Pi", "Ei"];
const PLACES: i64 = Nanos::PLACES as i64;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Format {
    #[default]
    Decimal,
    Binary,
    Exponent,
}

#[derive(Default)]
pub struct Notation<'a> {
    negative: bool,
    /// Without leading zeros.
    whole: &'a str,
    fraction: &'a str,
    pub format: Format,
    /// A power of two for the binary format, and of ten otherwise.
    exponent: i64,
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

impl<'a> Notation<'a> {
    pub fn parse(text: &'a str) -> Option<Self> {
        let (whole, rest) = split_digits(text.strip_prefix(['+', '-']).unwrap_or(text));
        let (fraction, suffix) = rest.strip_prefix('.').map_or(("", rest), split_digits);
        let position = |suffixes: &[&str]| suffixes.iter().position(|known| *known == suffix);
        let (format, exponent) = if let Some(position) = position(&DECIMAL_SUFFIXES) {
            (Format::Decimal, position as i64 * 3 - PLACES)
        } else if let Some(position) = position(&BINARY_SUFFIXES) {
            (Format::Binary, position as i64 * 10)
        } else {
            let exponent: i32 = suffix.strip_prefix(['e', 'E'])?.parse().ok()?;
            (Format::Exponent, exponent.into())
        };
        let negative = text.starts_with('-');
        (!text.is_empty()).then(|| Self {
            negative,
            whole: whole.trim_start_matches('0'),
            fraction,
            format,
            exponent,
        })
    }

    pub fn is_within_limit(&self) -> bool {
        self.whole.len() + self.fraction.len() <= LIMIT && self.exponent <= LIMIT as i64
    }

    /// The value after the server's rounding to billionths and its cap on binary suffixes.
    pub fn value(&self) -> Nanos {
        let digits = self.whole.bytes().chain(self.fraction.bytes());
        let digits = Nanos::from_digits(self.negative, digits);
        let scale = PLACES - self.fraction.len() as i64;
        if self.format != Format::Binary {
            return digits.shifted(scale + self.exponent);
        }
        let value = digits.times(1 << self.exponent).shifted(scale);
        let cap = binary_cap(self.negative);
        if value.compare_magnitude(&cap).is_gt() {
            cap
        } else {
            value
        }
    }

    /// Whether the server hands this spelling back untouched. It does when its fast parser takes
    /// the number and a quick look suggests that no larger suffix fits.
    pub fn is_kept_by_server(&self) -> bool {
        let length = (self.whole.len().max(1) + self.fraction.len()) as i64;
        if self.format == Format::Binary {
            let fits = self.fraction.is_empty() && length + self.exponent * 3 / 10 <= 14;
            let number = self.whole.parse::<u64>();
            return fits && number.is_ok_and(|number| !number.is_multiple_of(8));
        }
        let scale = self.exponent - self.fraction.len() as i64;
        let ends_in_thousand = [self.whole, self.fraction].concat().ends_with("000");
        length <= 18
            && scale >= -PLACES
            && scale % 3 == 0
            && !self.whole.is_empty()
            && !ends_in_thousand
    }
}

fn binary_cap(negative: bool) -> Nanos {
    Nanos::from_integer(i128::from(i64::MAX) * if negative { -1 } else { 1 }, PLACES)
}

/// Writes `value` as a whole number with the largest suffix of `format` that keeps it exact.
pub fn write(value: &Nanos, format: Format) -> String {
    if value.is_zero() {
        return "0".to_owned();
    }
    let zeros = value.trailing_zeros();
    // A binary suffix beyond the cap would read back as the cap.
    let suits_binary = || {
        let one_kibi = || Nanos::from_integer(1024, PLACES);
        zeros >= Nanos::PLACES
            && value.compare_magnitude(&one_kibi()).is_ge()
            && value.compare_magnitude(&binary_cap(false)).is_le()
    };
    if format == Format::Binary && suits_binary() {
        let (mut number, mut suffix) = (value.clone().shifted(-PLACES), 0);
        while let Some(quotient) = number.divided_exactly(1024) {
            (number, suffix) = (quotient, suffix + 1);
        }
        return number.to_text() + BINARY_SUFFIXES[suffix];
    }
    let thousands = zeros / 3;
    let number = value.clone().shifted(-3 * thousands as i64).to_text();
    match DECIMAL_SUFFIXES.get(thousands) {
        Some(suffix) if format != Format::Exponent || suffix.is_empty() => number + suffix,
        // Past `E` the server would drop the magnitude; it keeps an exponent.
        _ => format!("{number}e{}", 3 * thousands as i64 - PLACES),
    }
}
