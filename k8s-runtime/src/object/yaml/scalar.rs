//! What a scalar means to kubectl.

use base64::prelude::{BASE64_STANDARD, Engine};
use granit_parser::{ScalarStyle, Tag};
use serde_json::{Number, Value};

/// The largest range in which a float holds every integer.
const MAX_EXACT_INTEGER: f64 = (1u64 << 53) as f64;

pub(super) fn resolve(
    text: &str,
    style: ScalarStyle,
    tag: Option<&Tag>,
) -> Result<Value, &'static str> {
    let fits: fn(&Value) -> bool =
        match tag.map(|tag| tag.suffix_in_namespace("tag:yaml.org,2002:")) {
            None if matches!(style, ScalarStyle::Plain { .. }) => return plain(text),
            Some(Some(name)) if name == "binary" => return binary(text),
            Some(Some(name)) if name == "bool" => Value::is_boolean,
            Some(Some(name)) if name == "null" => Value::is_null,
            Some(Some(name)) if name == "int" || name == "float" => Value::is_number,
            _ => return Ok(text.into()),
        };
    Some(plain(text)?)
        .filter(fits)
        .ok_or("a value does not fit its tag")
}

fn plain(text: &str) -> Result<Value, &'static str> {
    Ok(match text {
        "" | "~" | "null" | "Null" | "NULL" => Value::Null,
        "y" | "Y" | "yes" | "Yes" | "YES" | "true" | "True" | "TRUE" | "on" | "On" | "ON" => {
            true.into()
        }
        "n" | "N" | "no" | "No" | "NO" | "false" | "False" | "FALSE" | "off" | "Off" | "OFF" => {
            false.into()
        }
        ".nan" | ".NaN" | ".NAN" | ".inf" | ".Inf" | ".INF" | "+.inf" | "+.Inf" | "+.INF"
        | "-.inf" | "-.Inf" | "-.INF" => return Err("JSON has no infinity or NaN"),
        _ => number(text).map_or_else(|| text.into(), Value::Number),
    })
}

fn number(text: &str) -> Option<Number> {
    if !text.starts_with(|first| matches!(first, '0'..='9' | '+' | '-' | '.')) {
        return None;
    }
    // After a leading point, kubectl takes an underscore only between two digits.
    let is_digit = |letter: char| letter.is_ascii_digit();
    let joins_digits = |(at, _): (usize, &str)| {
        text[..at].ends_with(is_digit) && text[at + 1..].starts_with(is_digit)
    };
    if text.starts_with('.') && !text.match_indices('_').all(joins_digits) {
        return None;
    }
    let text = text.replace('_', "");
    integer(&text).or_else(|| float(&text))
}

fn integer(text: &str) -> Option<Number> {
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    let (radix, digits) = match unsigned.split_at_checked(2) {
        Some(("0x" | "0X", digits)) => (16, digits),
        Some(("0o" | "0O", digits)) => (8, digits),
        Some(("0b" | "0B", digits)) => (2, digits),
        _ if unsigned.starts_with('0') => (8, unsigned),
        _ => (10, unsigned),
    };
    if digits.starts_with('+') {
        return None;
    }
    let magnitude = u64::from_str_radix(digits, radix).ok()?;
    if text.starts_with('-') {
        0i64.checked_sub_unsigned(magnitude).map(Number::from)
    } else {
        Some(magnitude.into())
    }
}

/// `None` for what overflows, so that a commit id such as `12e4567` stays a string.
fn float(text: &str) -> Option<Number> {
    let value: f64 = text.parse().ok()?;
    // Go writes 3.0 as 3, which an integer field then accepts.
    if value.fract() == 0.0 && value.abs() <= MAX_EXACT_INTEGER {
        return Some((value as i64).into());
    }
    Number::from_f64(value)
}

fn binary(text: &str) -> Result<Value, &'static str> {
    let bytes = BASE64_STANDARD
        .decode(text.replace(['\r', '\n'], ""))
        .map_err(|_| "a !!binary value is not base64")?;
    Ok(String::from_utf8_lossy(&bytes).into())
}
