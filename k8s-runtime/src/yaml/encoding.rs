//! The text encodings that YAML files are saved in.

use std::borrow::Cow;

use crate::error::{Error, ErrorKind};

pub(super) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    let text = match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => str::from_utf8(rest).ok().map(Cow::Borrowed),
    };
    // The parser takes NUL for the end of the input, which would drop the rest in silence.
    text.filter(|text| !text.contains('\0')).ok_or_else(|| {
        Error::new(
            ErrorKind::Decode,
            "the text is neither UTF-8 nor UTF-16 with a byte order mark",
        )
    })
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<Cow<'static, str>> {
    let (pairs, []) = bytes.as_chunks() else {
        return None;
    };
    let units = pairs.iter().copied().map(unit);
    char::decode_utf16(units).map(Result::ok).collect()
}
