use crate::wire::parse_error::ParseError;
use std::fmt;

/// A number or a string, such as a port or a percentage. It keeps its JSON type: `"8080"` is a name.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum IntOrString {
    /// A JSON number.
    Int(i32),
    /// A JSON string.
    String(String),
}

impl IntOrString {
    /// A percentage, such as `25%`.
    pub fn percent(percent: i32) -> Self {
        Self::String(format!("{percent}%"))
    }

    /// The number, if this is one.
    pub fn as_int(&self) -> Option<i32> {
        match self {
            Self::Int(number) => Some(*number),
            Self::String(_) => None,
        }
    }

    /// The string, if this is one.
    pub fn as_str(&self) -> Option<&str> {
        match self {
            Self::Int(_) => None,
            Self::String(text) => Some(text),
        }
    }

    /// The 25 of `25%`, if this is a percentage.
    pub fn as_percent(&self) -> Option<i32> {
        self.as_str()?.strip_suffix('%')?.parse().ok()
    }

    /// The number itself, or the percentage of `total` rounded up, as for `maxSurge`.
    pub fn of_rounded_up(&self, total: i32) -> Result<i32, ParseError> {
        self.of(total, 99)
    }

    /// The number itself, or the percentage of `total` rounded down, as for a Deployment's `maxUnavailable`.
    pub fn of_rounded_down(&self, total: i32) -> Result<i32, ParseError> {
        self.of(total, 0)
    }

    fn of(&self, total: i32, rounding: i64) -> Result<i32, ParseError> {
        let text = match self {
            Self::Int(number) => return Ok(*number),
            Self::String(text) => text,
        };
        let refuse = |reason| ParseError::new("a usable percentage", text, reason);
        let percent = self
            .as_percent()
            .ok_or_else(|| refuse("write a whole number followed by `%`"))?;
        let share = (i64::from(percent) * i64::from(total) + rounding).div_euclid(100);
        i32::try_from(share).map_err(|_| refuse("the result does not fit 32 bits"))
    }
}

impl Default for IntOrString {
    fn default() -> Self {
        Self::Int(0)
    }
}

impl fmt::Display for IntOrString {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Int(number) => number.fmt(formatter),
            Self::String(text) => text.fmt(formatter),
        }
    }
}

impl From<i32> for IntOrString {
    fn from(number: i32) -> Self {
        Self::Int(number)
    }
}

impl From<u16> for IntOrString {
    fn from(port: u16) -> Self {
        Self::Int(port.into())
    }
}

impl From<&str> for IntOrString {
    fn from(text: &str) -> Self {
        Self::String(text.to_owned())
    }
}

impl From<String> for IntOrString {
    fn from(text: String) -> Self {
        Self::String(text)
    }
}
