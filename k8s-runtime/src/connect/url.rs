//! Keeps users' text from changing the shape of a URL.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

/// Everything but the characters that RFC 3986 calls unreserved.
pub const RESERVED: &AsciiSet = &without(NON_ALPHANUMERIC, b"-._~");
/// A Service's port is addressed as `name:port`, and RBAC names are full of colons.
pub const SEGMENT: &AsciiSet = &RESERVED.remove(b':');
pub const PATH: &AsciiSet = &SEGMENT.remove(b'/');

pub const fn without(set: &AsciiSet, kept: &[u8]) -> AsciiSet {
    match kept {
        [first, rest @ ..] => without(&set.remove(*first), rest),
        [] => set.union(AsciiSet::EMPTY),
    }
}

/// Why `text` cannot be one segment of a path, if it cannot.
pub fn segment_flaw(text: &str) -> Option<&'static str> {
    match text {
        "" => Some("may not be empty"),
        "." | ".." => Some("may not be `.` or `..`"),
        _ if text.contains(['/', '%']) => Some("may not contain `/` or `%`"),
        _ => None,
    }
}

pub fn with_query<'a>(path: &str, parameters: impl Iterator<Item = (&'a str, &'a str)>) -> String {
    let mut url = String::with_capacity(path.len() + 64);
    url.push_str(path);
    for (position, (name, value)) in parameters.enumerate() {
        url.push(if position == 0 { '?' } else { '&' });
        url.extend(utf8_percent_encode(name, RESERVED));
        url.push('=');
        url.extend(utf8_percent_encode(value, RESERVED));
    }
    url
}
