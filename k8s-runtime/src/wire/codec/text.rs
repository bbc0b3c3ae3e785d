//! What generated string enums share.

use super::{CodecError, Text, Wire};
use crate::wire::parse_error::ParseError;

/// The text of a value that an open enum has no variant for. One word wide.
#[derive(Clone, PartialEq, Eq)]
pub struct OtherText(Option<Box<Box<str>>>);

pub const NO_TEXT: OtherText = OtherText(None);

impl OtherText {
    pub fn as_str(&self) -> &str {
        self.0.as_deref().map_or("", |text| text)
    }
}

pub fn other_text(text: &str) -> OtherText {
    OtherText((!text.is_empty()).then(|| Box::new(text.into())))
}

#[inline(never)]
pub fn open_from_text<T: Wire + Text>(text: &str) -> T {
    let mut value = T::__blank();
    // An open enum takes any text.
    let _ = value.__set(text);
    value
}

pub fn closed_from_text<T: Wire + Text>(text: &str) -> Result<T, ParseError> {
    let mut value = T::__blank();
    value.__set(text).map_err(|known| not_one_of(known, text))?;
    Ok(value)
}

pub(crate) fn set(value: &mut dyn Text, text: &str) -> Result<(), CodecError> {
    value
        .__set(text)
        .map_err(|known| not_one_of(known, text).into())
}

fn not_one_of(known: &[&str], text: &str) -> ParseError {
    ParseError::new("a known value", text, format!("write one of {known:?}"))
}
