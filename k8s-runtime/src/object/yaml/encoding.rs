//! The text encodings that YAML files are saved in.

use std::borrow::Cow;

use crate::error::{Error, ErrorKind};

pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    let text = match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => str::from_utf8(rest).ok().map(Cow::Borrowed),
    };
    // The parser takes NUL for the end of the input, which would drop the rest in silence.
    text.filter(|text| !text.contains('\0')).ok_or_else(|| {
        let valid = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
        let line = valid
            .split('\0')
            .next()
            .unwrap_or_default()
            .split('\n')
            .count();
        Error::new(
            ErrorKind::Decode,
            format!(
                "the text is neither UTF-8 nor UTF-16 with a byte order mark (see line {line})"
            ),
        )
    })
}

/// `text` in the encoding of `original`, with its byte order mark.
#[cfg(feature = "client")]
pub(crate) fn encode_like(original: &[u8], text: &str) -> Vec<u8> {
    let units = [0xFEFF].into_iter().chain(text.encode_utf16());
    match original {
        [0xFF, 0xFE, ..] => units.flat_map(u16::to_le_bytes).collect(),
        [0xFE, 0xFF, ..] => units.flat_map(u16::to_be_bytes).collect(),
        [0xEF, 0xBB, 0xBF, ..] => format!("\u{FEFF}{text}").into_bytes(),
        _ => text.into(),
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<Cow<'static, str>> {
    let (pairs, []) = bytes.as_chunks() else {
        return None;
    };
    let units = pairs.iter().copied().map(unit);
    char::decode_utf16(units).map(Result::ok).collect()
}
