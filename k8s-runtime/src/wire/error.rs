use crate::wire::parse_error::{ParseError, shortened};
use std::borrow::Cow;
use std::fmt;

/// The deepest nesting that a reader accepts. The deepest real objects, CRD schemas, reach about 40.
pub const NESTING_LIMIT: usize = 256;
/// Enough to find the place, however deep or long the real path is.
const SEGMENTS_SHOWN: usize = 48;
const KEY_LENGTH_SHOWN: usize = 320;

/// A value that could not be decoded or encoded: where, and why. It never quotes a field's data.
#[derive(Clone, PartialEq, Eq)]
pub struct CodecError(Box<Details>);

#[derive(Clone, PartialEq, Eq)]
struct Details {
    reason: Cow<'static, str>,
    /// Innermost first, as they are added on the way out.
    segments: Vec<String>,
    remedy: Remedy,
}

/// What might make the same object decode or encode.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Remedy {
    None,
    MoreInput,
    OtherFormat,
}

impl CodecError {
    #[cold]
    pub(crate) fn new(reason: impl Into<Cow<'static, str>>) -> Self {
        Self(Box::new(Details {
            reason: reason.into(),
            segments: Vec::new(),
            remedy: Remedy::None,
        }))
    }

    /// More input might mend this one.
    #[cold]
    pub(crate) fn incomplete() -> Self {
        let mut error = Self::new("the input ends too soon");
        error.0.remedy = Remedy::MoreInput;
        error
    }

    /// An unknown field has a number in protobuf and a name in JSON, so only the other format will do.
    #[cold]
    pub(crate) fn wrong_format(reason: impl Into<Cow<'static, str>>) -> Self {
        let mut error = Self::new(reason);
        error.0.remedy = Remedy::OtherFormat;
        error
    }

    #[cold]
    pub(crate) fn too_deep() -> Self {
        Self::new(format!(
            "nested deeper than the limit of {} levels",
            NESTING_LIMIT
        ))
    }

    #[cold]
    pub(crate) fn out_of_range(type_name: &str) -> Self {
        Self::new(format!("the number does not fit {type_name}"))
    }

    pub(crate) fn is_incomplete(&self) -> bool {
        self.0.remedy == Remedy::MoreInput
    }

    #[cfg(feature = "client")]
    pub(crate) fn is_wrong_format(&self) -> bool {
        self.0.remedy == Remedy::OtherFormat
    }

    pub(crate) fn because(mut self, reason: impl Into<Cow<'static, str>>) -> Self {
        (self.0.reason, self.0.remedy) = (reason.into(), Remedy::None);
        self
    }

    #[cold]
    pub(crate) fn in_field(mut self, name: &str) -> Self {
        self.0.segments.push(field_segment(name));
        self
    }

    #[cold]
    pub(crate) fn in_item(mut self, position: usize) -> Self {
        self.0.segments.push(format!("[{position}]"));
        self
    }

    /// The path to the field, such as `spec.containers[0].image`. Empty for the top level.
    pub fn field_path(&self) -> String {
        let mut path: String = self
            .0
            .segments
            .iter()
            .rev()
            .take(SEGMENTS_SHOWN)
            .map(String::as_str)
            .collect();
        if self.0.segments.len() > SEGMENTS_SHOWN {
            path.push('…');
        }
        path.trim_start_matches('.').to_owned()
    }
}

/// `.name`, or `["a.b/c"]` for a name that would not read as one step.
pub(crate) fn field_segment(name: &str) -> String {
    let name = shortened(name, KEY_LENGTH_SHOWN);
    let is_plain = !name.is_empty()
        && name
            .chars()
            .all(|letter| letter.is_alphanumeric() || "-_$#".contains(letter));
    if is_plain {
        format!(".{name}")
    } else {
        format!("[{name:?}]")
    }
}

impl From<ParseError> for CodecError {
    #[cold]
    fn from(error: ParseError) -> Self {
        Self::new(error.without_text())
    }
}

impl fmt::Display for CodecError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.0.segments.is_empty() {
            write!(formatter, "{}: ", self.field_path())?;
        }
        formatter.write_str(&self.0.reason)
    }
}

impl fmt::Debug for CodecError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_tuple("CodecError")
            .field(&self.to_string())
            .finish()
    }
}

impl std::error::Error for CodecError {}
