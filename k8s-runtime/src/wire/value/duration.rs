use crate::wire::parse_error::ParseError;
use jiff::SignedDuration;
use std::fmt;
use std::str::FromStr;

const SECOND: u64 = 1_000_000_000;
const UNITS: [(&str, u64); 8] = [
    ("ns", 1),
    ("us", 1_000),
    ("µs", 1_000),
    ("μs", 1_000),
    ("ms", 1_000_000),
    ("s", SECOND),
    ("m", 60 * SECOND),
    ("h", 3600 * SECOND),
];
const TOO_LONG: &str = "it is longer than 292 years";

/// A signed length of time in nanoseconds, written as Go writes it: `1h30m0s`, `250ms`.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Duration(i64);

impl Duration {
    /// That many nanoseconds.
    pub const fn from_nanos(nanos: i64) -> Self {
        Self(nanos)
    }

    /// That many seconds.
    pub const fn from_secs(seconds: i32) -> Self {
        Self(seconds as i64 * SECOND as i64)
    }

    /// The length in nanoseconds.
    pub const fn as_nanos(self) -> i64 {
        self.0
    }

    /// The standard library's type, unless this is negative.
    pub fn to_std(self) -> Option<std::time::Duration> {
        let nanos = u64::try_from(self.0).ok()?;
        Some(std::time::Duration::from_nanos(nanos))
    }

    /// As `from_str`, but what is too long gives the longest duration.
    pub(crate) fn nearest(text: &str) -> Option<Self> {
        let nanos = parse(text)?.clamp(i64::MIN.into(), i64::MAX.into());
        i64::try_from(nanos).ok().map(Self)
    }

    fn from_wide(nanos: i128, source: &dyn fmt::Debug) -> Result<Self, ParseError> {
        i64::try_from(nanos)
            .map(Self)
            .map_err(|_| ParseError::new("a duration", &format!("{source:?}"), TOO_LONG))
    }
}

impl TryFrom<std::time::Duration> for Duration {
    type Error = ParseError;

    fn try_from(duration: std::time::Duration) -> Result<Self, ParseError> {
        let nanos = i128::try_from(duration.as_nanos()).unwrap_or(i128::MAX);
        Self::from_wide(nanos, &duration)
    }
}

impl TryFrom<SignedDuration> for Duration {
    type Error = ParseError;

    fn try_from(duration: SignedDuration) -> Result<Self, ParseError> {
        Self::from_wide(duration.as_nanos(), &duration)
    }
}

impl From<Duration> for SignedDuration {
    fn from(duration: Duration) -> Self {
        Self::from_nanos(duration.0)
    }
}

impl FromStr for Duration {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let refuse = |reason| ParseError::new("a duration", text, reason);
        let nanos = parse(text).ok_or_else(|| {
            refuse("write numbers with the units h, m, s, ms, us or ns, such as 1h30m")
        })?;
        i64::try_from(nanos).map(Self).map_err(|_| refuse(TOO_LONG))
    }
}

/// Reads a duration such as `1h30m` as nanoseconds.
fn parse(text: &str) -> Option<i128> {
    let mut rest = text.strip_prefix(['-', '+']).unwrap_or(text);
    if rest == "0" {
        return Some(0);
    }
    let mut total: i128 = 0;
    loop {
        let nanos;
        (nanos, rest) = term(rest)?;
        total = total.saturating_add(nanos);
        if rest.is_empty() {
            return Some(if text.starts_with('-') { -total } else { total });
        }
    }
}

/// Reads one number with its unit, and gives nanoseconds and the text after it.
fn term(text: &str) -> Option<(i128, &str)> {
    let is_numeric = |letter: char| letter.is_ascii_digit() || letter == '.';
    let (number, rest) = text.split_at(text.find(|letter| !is_numeric(letter))?);
    let (unit, rest) = rest.split_at(rest.find(is_numeric).unwrap_or(rest.len()));
    let unit = i128::from(UNITS.iter().find(|(name, _)| *name == unit)?.1);
    let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
    if fraction.contains('.') || (whole.is_empty() && fraction.is_empty()) {
        return None;
    }
    let whole = whole.bytes().fold(0_i128, |sum, digit| {
        sum.saturating_mul(10).saturating_add((digit - b'0').into())
    });
    let fraction = fraction.bytes().rev().fold(0, |lower, digit| {
        (i128::from(digit - b'0') * unit + lower) / 10
    });
    Some((whole.saturating_mul(unit).saturating_add(fraction), rest))
}

impl fmt::Display for Duration {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let nanos = self.0.unsigned_abs();
        let seconds = || decimal(nanos % (60 * SECOND), 9) + "s";
        let magnitude = match (nanos, nanos / (60 * SECOND)) {
            (0, _) => "0s".to_owned(),
            (..1_000, _) => format!("{nanos}ns"),
            (..1_000_000, _) => decimal(nanos, 3) + "µs",
            (..SECOND, _) => decimal(nanos, 6) + "ms",
            (_, 0) => seconds(),
            (_, minutes @ ..60) => format!("{minutes}m{}", seconds()),
            (_, minutes) => format!("{}h{}m{}", minutes / 60, minutes % 60, seconds()),
        };
        formatter.pad(&format!("{}{magnitude}", if self.0 < 0 { "-" } else { "" }))
    }
}

fn decimal(number: u64, places: u32) -> String {
    let scale = 10_u64.pow(places);
    let (whole, fraction, width) = (number / scale, number % scale, places as usize);
    let text = format!("{whole}.{fraction:0width$}");
    text.trim_end_matches('0').trim_end_matches('.').to_owned()
}

impl fmt::Debug for Duration {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}
