//! The text encodings that YAML files are saved in.

use crate::error::{Error, ErrorKind};
use encoding_rs::UTF_8;
use std::borrow::Cow;

/// Reads UTF-8, unless a byte order mark names another encoding.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    let (text, _, is_malformed) = UTF_8.decode(bytes);
    // The parser takes NUL for the end of the input, which would drop the rest in silence.
    let Some(fault) = text.find(|letter| letter == '\0' || (is_malformed && letter == '\u{fffd}'))
    else {
        return Ok(text);
    };
    let line = text[..fault].split('\n').count();
    let message =
        format!("the text is neither UTF-8 nor UTF-16 with a byte order mark (see line {line})");
    Err(Error::new(ErrorKind::Decode, message))
}

/// `text` in the encoding of `original`, with its byte order mark. encoding_rs does not write UTF-16.
#[cfg(feature = "client")]
pub(crate) fn encode_like(original: &[u8], text: &str) -> Vec<u8> {
    let marked = format!("\u{feff}{text}");
    let utf16 = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect();
    match encoding_rs::Encoding::for_bom(original).map(|(encoding, _)| encoding.name()) {
        Some("UTF-16LE") => utf16(u16::to_le_bytes),
        Some("UTF-16BE") => utf16(u16::to_be_bytes),
        Some(_) => marked.into(),
        None => text.into(),
    }
}
