//! How a string has to be written to be read back as that string.
//!
//! The rules err towards quotes, so that they hold for YAML 1.1 and 1.2 alike.

use std::fmt::Write;

const RESERVED_WORDS: [&str; 9] = ["y", "n", "yes", "no", "on", "off", "true", "false", "null"];

/// Whether a character may stand for itself. YAML 1.1 breaks lines at U+0085, U+2028 and U+2029.
fn is_printable(letter: char) -> bool {
    !letter.is_control()
        && !matches!(
            letter,
            '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}'
        )
}

/// Whether some number, in any base, or some date holds this character.
fn is_numeric(letter: char) -> bool {
    letter.is_ascii_hexdigit() || "xXoOtTzZ_.,:+- ".contains(letter)
}

fn can_be_plain(text: &str) -> bool {
    let starts_as_text = match text.chars().next() {
        Some('0'..='9') => !text.chars().all(is_numeric),
        Some('-') => text
            .strip_prefix("--")
            .unwrap_or(&text[1..])
            .starts_with(char::is_alphabetic),
        Some(first) => first.is_alphabetic() || first == '/',
        None => false,
    };
    starts_as_text
        && text.chars().all(is_printable)
        && !text.ends_with(|last: char| last == ':' || last.is_whitespace())
        && !text.contains(": ")
        && !text.contains(" #")
        && !RESERVED_WORDS
            .iter()
            .any(|word| word.eq_ignore_ascii_case(text))
}

/// Whether a literal block holds the text, with no indentation indicator and with no space or
/// blank line at an end, which an editor would trim.
pub(super) fn suits_block(text: &str) -> bool {
    text.contains('\n')
        && !text.starts_with(char::is_whitespace)
        && !text.ends_with("\n\n")
        && text.split('\n').all(|line| {
            !line.ends_with(char::is_whitespace)
                && line
                    .chars()
                    .all(|letter| letter == '\t' || is_printable(letter))
        })
}

/// Writes the text on one line, in quotes if it needs them.
pub(super) fn write_inline(output: &mut String, text: &str) {
    if can_be_plain(text) {
        return output.push_str(text);
    }
    output.push('"');
    for letter in text.chars() {
        match letter {
            '"' => output.push_str("\\\""),
            '\\' => output.push_str("\\\\"),
            '\n' => output.push_str("\\n"),
            '\r' => output.push_str("\\r"),
            '\t' => output.push_str("\\t"),
            _ if is_printable(letter) => output.push(letter),
            _ => {
                // Writing to a string cannot fail.
                let _ = write!(output, "\\u{:04X}", u32::from(letter));
            }
        }
    }
    output.push('"');
}
