use std::borrow::Cow;
use std::fmt;

const LONGEST_QUOTE: usize = 80;

/// Text that is not a valid quantity, time, selector or other value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError {
    expected: &'static str,
    quoted: String,
    reason: Cow<'static, str>,
}

impl ParseError {
    pub(crate) fn new(
        expected: &'static str,
        text: &str,
        reason: impl Into<Cow<'static, str>>,
    ) -> Self {
        Self {
            expected,
            quoted: shortened(text, LONGEST_QUOTE),
            reason: reason.into(),
        }
    }

    /// The message without the text itself, which may be a secret when it comes from an object.
    pub(crate) fn without_text(&self) -> String {
        format!("not {}: {}", self.expected, self.reason)
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:?} is {}", self.quoted, self.without_text())
    }
}

impl std::error::Error for ParseError {}

pub(crate) fn shortened(text: &str, characters: usize) -> String {
    match text.char_indices().nth(characters) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
