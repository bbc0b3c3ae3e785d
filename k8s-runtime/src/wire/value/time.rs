use crate::wire::parse_error::ParseError;
use jiff::civil::{Date, DateTime};
use jiff::{SignedDuration, Timestamp};
use std::fmt;
use std::num::NonZeroU64;
use std::str::FromStr;

const MICROS: i64 = 1_000_000;
const EPOCH: DateTime = DateTime::constant(1970, 1, 1, 0, 0, 0, 0);
/// Go's zero time, the start of year 1, in Unix seconds.
const ZERO: i64 = -62_135_596_800;
/// The years 0 to 9999, which RFC 3339 can write. jiff's `Timestamp` ends a day short of the last,
/// and `9999-12-31T23:59:59Z` is a common way to say "never", so times are held as integers.
const RANGE: std::ops::RangeInclusive<i64> =
    -62_167_219_200 * MICROS..=253_402_300_800 * MICROS - 1;

/// Counts microseconds from 1 at the start of `RANGE`. Since it is never 0, an `Option` of it is no larger.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Micros(NonZeroU64);

impl Micros {
    /// The nearest time in `RANGE`.
    fn from_unix(micros: i64) -> Self {
        let micros = micros.clamp(*RANGE.start(), *RANGE.end());
        Self(NonZeroU64::MIN.saturating_add(micros.abs_diff(*RANGE.start())))
    }

    fn unix(self) -> i64 {
        RANGE.start() + (self.0.get() - 1).cast_signed()
    }
}

macro_rules! time_type {
    ($(#[$doc:meta])* $name:ident, unit = $unit:expr) => {
        $(#[$doc])*
        ///
        /// The default is Go's zero time, `0001-01-01T00:00:00Z`. In a built-in kind's JSON that is `null`.
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(Micros);

        impl $name {
            /// The current time.
            pub fn now() -> Self {
                Timestamp::now().into()
            }

            /// The time that many seconds after 1970 began, if it lies in the years 0 to 9999.
            pub fn from_unix_seconds(seconds: i64) -> Option<Self> {
                Self::from_unix_micros(seconds.checked_mul(MICROS)?)
            }

            pub(crate) fn from_unix_micros(micros: i64) -> Option<Self> {
                RANGE.contains(&micros).then(|| Self(Micros::from_unix(micros - micros.rem_euclid($unit))))
            }

            /// Whole seconds since 1970 began.
            pub fn unix_seconds(self) -> i64 {
                self.0.unix().div_euclid(MICROS)
            }

            /// Whether this is Go's zero time, which stands for "not set".
            pub fn is_zero(self) -> bool {
                self == Self::default()
            }

            /// The time as jiff's type. The last 26 hours of the year 9999 give its maximum.
            pub fn to_timestamp(self) -> Timestamp {
                Timestamp::from_microsecond(self.0.unix()).unwrap_or(Timestamp::MAX)
            }

            pub(crate) fn text(self) -> Rfc3339 {
                Rfc3339::new(self.0.unix(), $unit != MICROS)
            }
        }

        impl Default for $name {
            fn default() -> Self {
                Self(Micros::from_unix(ZERO * MICROS))
            }
        }

        impl From<Timestamp> for $name {
            /// Drops what is finer than the type holds. A time before the year 0 becomes its start.
            fn from(time: Timestamp) -> Self {
                let micros = i64::try_from(time.as_nanosecond().div_euclid(1000)).ok();
                micros.and_then(Self::from_unix_micros).unwrap_or(Self(Micros::from_unix(i64::MIN)))
            }
        }

        impl From<$name> for Timestamp {
            fn from(time: $name) -> Self {
                time.to_timestamp()
            }
        }

        impl FromStr for $name {
            type Err = ParseError;

            fn from_str(text: &str) -> Result<Self, ParseError> {
                parse(text.as_bytes(), (24, 60)).and_then(Self::from_unix_micros).ok_or_else(|| {
                    ParseError::new("a time", text, "write RFC 3339, such as 2026-01-31T08:00:00Z")
                })
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                formatter.pad(self.text().as_str())
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Display::fmt(self, formatter)
            }
        }
    };
}

time_type! {
    /// An instant in whole seconds, written in UTC as `2026-01-31T08:00:00Z`.
    Time, unit = MICROS
}
time_type! {
    /// An instant in whole microseconds, written in UTC as `2026-01-31T08:00:00.000000Z`.
    MicroTime, unit = 1
}

impl MicroTime {
    /// Microseconds since 1970 began.
    pub fn unix_micros(self) -> i64 {
        self.0.unix()
    }

    /// The nearest time to whatever a server's check of `date-time` lets through: any offset, any
    /// character before the fraction, and anything after a second `T`.
    pub(crate) fn nearest(text: &str) -> Option<Self> {
        let (civil, rest) = text.split_at_checked(19)?;
        let rest = rest.split(['T', 't']).next()?;
        let read = |rest: &str| parse([civil, rest].concat().as_bytes(), (99, 99));
        let micros = read(rest).or_else(|| read(&rest.replacen(rest.chars().next()?, ".", 1)))?;
        Some(Self(Micros::from_unix(micros)))
    }
}

impl From<Time> for MicroTime {
    fn from(time: Time) -> Self {
        Self(time.0)
    }
}

impl From<MicroTime> for Time {
    fn from(time: MicroTime) -> Self {
        Self(Micros::from_unix(time.unix_seconds() * MICROS))
    }
}

/// A formatted time on the stack, since an object has many.
pub(crate) struct Rfc3339 {
    bytes: [u8; 27],
    length: usize,
}

impl Rfc3339 {
    fn new(micros: i64, with_fraction: bool) -> Self {
        let time = EPOCH.saturating_add(SignedDuration::from_secs(micros.div_euclid(MICROS)));
        let mut bytes = *b"0000-00-00T00:00:00.000000Z";
        let parts: [(_, i64); 7] = [
            (0..4, time.year().into()),
            (5..7, time.month().into()),
            (8..10, time.day().into()),
            (11..13, time.hour().into()),
            (14..16, time.minute().into()),
            (17..19, time.second().into()),
            (20..26, micros.rem_euclid(MICROS)),
        ];
        for (place, mut number) in parts {
            for digit in bytes[place].iter_mut().rev() {
                *digit = b'0' + (number % 10) as u8;
                number /= 10;
            }
        }
        let length = if with_fraction { 27 } else { 20 };
        bytes[length - 1] = b'Z';
        Self { bytes, length }
    }

    pub(crate) fn as_str(&self) -> &str {
        std::str::from_utf8(&self.bytes[..self.length]).unwrap_or_default()
    }
}

fn number(digits: &[u8]) -> Option<i64> {
    digits.iter().try_fold(0, |number, digit| {
        Some(number * 10 + i64::from(char::from(*digit).to_digit(10)?))
    })
}

/// Reads RFC 3339 as Unix microseconds. `widest` is the most hours and minutes that the offset may have.
fn parse(text: &[u8], widest: (i64, i64)) -> Option<i64> {
    let (civil, mut rest) = text.split_first_chunk::<19>()?;
    let separators = [civil[4], civil[7], civil[10], civil[13], civil[16]];
    if !matches!(&separators, b"--T::" | b"--t::") {
        return None;
    }
    let pair = |start: usize| i8::try_from(number(&civil[start..start + 2])?).ok();
    let year = i16::try_from(number(&civil[..4])?).ok()?;
    let date = Date::new(year, pair(5)?, pair(8)?).ok()?;
    let clock = jiff::civil::Time::new(pair(11)?, pair(14)?, pair(17)?, 0).ok()?;

    let mut fraction = 0;
    if let [b'.' | b',', after @ ..] = rest {
        let length = after.iter().take_while(|it| it.is_ascii_digit()).count();
        let kept = after.get(..length.min(6)).filter(|kept| !kept.is_empty())?;
        fraction = number(kept)? * 10_i64.pow(6 - kept.len() as u32);
        rest = &after[length..];
    }
    let offset = match *rest {
        [b'Z' | b'z'] => 0,
        [sign @ (b'+' | b'-'), h1, h2, b':', m1, m2] => {
            let hours = number(&[h1, h2]).filter(|hours| *hours <= widest.0)?;
            let minutes = number(&[m1, m2]).filter(|minutes| *minutes <= widest.1)?;
            (hours * 3600 + minutes * 60) * if sign == b'+' { 1 } else { -1 }
        }
        _ => return None,
    };
    Some((date.to_datetime(clock).duration_since(EPOCH).as_secs() - offset) * MICROS + fraction)
}
