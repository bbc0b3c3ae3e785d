//! Keeps users' text from changing the shape of a URL.

/// A Service's port is addressed as `name:port`, and RBAC names are full of colons.
pub const SEGMENT_EXTRAS: &[u8] = b":";
pub const PATH_EXTRAS: &[u8] = b":/";

/// Why `text` cannot be one segment of a path, if it cannot.
pub fn segment_flaw(text: &str) -> Option<&'static str> {
    match text {
        "" => Some("may not be empty"),
        "." | ".." => Some("may not be `.` or `..`"),
        _ if text.contains(['/', '%']) => Some("may not contain `/` or `%`"),
        _ => None,
    }
}

/// Percent-encodes all but the unreserved characters and `extras`.
pub fn percent_encoded(text: &str, extras: &[u8]) -> String {
    let mut encoded = String::with_capacity(text.len());
    encode_into(&mut encoded, text, extras);
    encoded
}

/// Appends what `percent_encoded` would give.
pub fn encode_into(url: &mut String, text: &str, extras: &[u8]) {
    const HEX: &[u8; 16] = b"0123456789ABCDEF";
    for byte in text.bytes() {
        if byte.is_ascii_alphanumeric() || b"-._~".contains(&byte) || extras.contains(&byte) {
            url.push(byte.into());
        } else {
            url.extend(
                [
                    b'%',
                    HEX[usize::from(byte >> 4)],
                    HEX[usize::from(byte & 15)],
                ]
                .map(char::from),
            );
        }
    }
}

pub fn with_query<'a>(path: &str, parameters: impl Iterator<Item = (&'a str, &'a str)>) -> String {
    let mut url = path.to_owned();
    for (position, (name, value)) in parameters.enumerate() {
        url.push(if position == 0 { '?' } else { '&' });
        encode_into(&mut url, name, b"");
        url.push('=');
        encode_into(&mut url, value, b"");
    }
    url
}
