//! Writes pieces of JSON text.

use super::scan::find_special;

pub fn push_string(output: &mut String, text: &str) {
    output.reserve(text.len() + 4);
    output.push('"');
    let mut start = 0;
    loop {
        let end = find_special(text.as_bytes(), start);
        output.push_str(&text[start..end]);
        match text.as_bytes().get(end) {
            None => break,
            Some(b'"') => output.push_str("\\\""),
            Some(b'\\') => output.push_str("\\\\"),
            Some(b'\n') => output.push_str("\\n"),
            Some(b'\r') => output.push_str("\\r"),
            Some(b'\t') => output.push_str("\\t"),
            Some(control) => output.push_str(&format!("\\u{control:04x}")),
        }
        start = end + 1;
    }
    output.push('"');
}

/// An object of these members, whose values are JSON already.
pub fn object(members: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<str>)>) -> String {
    let mut output = String::from("{");
    for (key, json) in members {
        output.extend((output.len() > 1).then_some(','));
        push_string(&mut output, key.as_ref());
        output.extend([":", json.as_ref()]);
    }
    output + "}"
}
