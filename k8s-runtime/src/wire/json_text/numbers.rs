//! Numbers as a server stores them.
//!
//! It writes a whole float without its fraction, and reads that back as an integer. To the server
//! `2.0` then differs from the stored value, so every write of it counts as a change.

use std::borrow::Cow;

/// The integer that a server makes of this float, if it makes one.
pub fn whole(number: f64) -> Option<i64> {
    // By way of text: above 2^53 the server writes the shortest digits and pads them with zeros.
    (number.fract() == 0.0).then(|| number.to_string().parse().ok())?
}

/// One value's text, as an integer if it is a whole float.
pub fn as_stored(json: &str) -> Cow<'_, str> {
    let float = json.contains(['.', 'e', 'E']).then(|| json.parse().ok());
    (float.flatten().and_then(whole)).map_or(json.into(), |whole| whole.to_string().into())
}

/// Valid JSON, with its whole floats as integers.
#[cfg(feature = "client")]
pub fn with_stored_numbers(json: String) -> String {
    let mut scanner = super::Scanner::new(&json);
    let (mut rewritten, mut copied) = (String::new(), 0);
    while let Ok(first) = scanner.peek() {
        let start = scanner.position;
        if !matches!(first, b'"' | b'-' | b'0'..=b'9') || scanner.skip().is_err() {
            scanner.position = start + 1;
        } else if first != b'"'
            && let Cow::Owned(integer) = as_stored(scanner.since(start))
        {
            rewritten.extend([&json[copied..start], &integer]);
            copied = scanner.position;
        }
    }
    match copied {
        0 => json,
        _ => rewritten + &json[copied..],
    }
}
