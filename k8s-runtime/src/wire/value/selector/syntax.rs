//! What a label's key and value may be.

use crate::wire::parse_error::ParseError;

const NAME_RULE: &str =
    "write at most 63 letters, digits, `-`, `_` and `.`, with a letter or digit at each end";

fn is_word(text: &str, edge: fn(&u8) -> bool, inner: &[u8]) -> bool {
    let bytes = text.as_bytes();
    bytes.first().is_some_and(edge)
        && bytes.last().is_some_and(edge)
        && bytes.iter().all(|byte| edge(byte) || inner.contains(byte))
}

fn is_name(text: &str) -> bool {
    text.len() <= 63 && is_word(text, u8::is_ascii_alphanumeric, b"-_.")
}

fn is_domain(text: &str) -> bool {
    let edge = |byte: &u8| byte.is_ascii_lowercase() || byte.is_ascii_digit();
    text.len() <= 253 && text.split('.').all(|label| is_word(label, edge, b"-"))
}

pub fn check_key(key: &str) -> Result<(), ParseError> {
    let reason = match key.split_once('/') {
        Some((prefix, _)) if !is_domain(prefix) => {
            "before the slash write a domain name in lower case"
        }
        Some((_, name)) if is_name(name) => return Ok(()),
        None if is_name(key) => return Ok(()),
        _ => NAME_RULE,
    };
    Err(ParseError::new("a label key", key, reason))
}

pub fn check_value(value: &str) -> Result<(), ParseError> {
    if value.is_empty() || is_name(value) {
        Ok(())
    } else {
        Err(ParseError::new("a label value", value, NAME_RULE))
    }
}
