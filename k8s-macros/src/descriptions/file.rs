//! Reads a descriptions file. Users keep these, so every version that was released stays readable.

use std::collections::BTreeMap;

const MARKER: &str = "k8s-descriptions";
const REMEDY: &str = "write it again with `k8s-specs descriptions`";

/// Plain text by keyword and name, such as `type apps/v1.Deployment`.
pub type Entries = BTreeMap<String, String>;

pub fn parse(bytes: &[u8]) -> Result<Entries, String> {
    let text = match str::from_utf8(bytes) {
        Ok(text) => text.strip_prefix('\u{feff}').unwrap_or(text),
        Err(error) if error.error_len().is_none() => return Err(truncated()),
        Err(_) => return Err("it is not UTF-8; save it in that encoding".to_owned()),
    };
    let mut lines = (1..)
        .zip(text.lines().map(str::trim))
        .filter(|(_, line)| !line.is_empty());
    let Some((_, first)) = lines.next() else {
        return Err(format!("it is empty; {REMEDY}"));
    };
    check_version(first)?;
    // Before the entries, so that half a line is not taken for a malformed one.
    let lines: Vec<(usize, &str)> = lines.collect();
    let end = lines.iter().position(|(_, line)| *line == "end");
    let (body, rest) = lines.split_at(end.ok_or_else(truncated)?);
    if let Some((number, _)) = rest.get(1) {
        return Err(format!("line {number} comes after `end`; {REMEDY}"));
    }

    let mut entries = Entries::new();
    for (number, line) in body {
        add(&mut entries, line).map_err(|cause| format!("line {number} {cause}; {REMEDY}"))?;
    }
    Ok(entries)
}

fn truncated() -> String {
    format!("it is truncated, for it lacks the last line, `end`; {REMEDY}")
}

fn check_version(first_line: &str) -> Result<(), String> {
    let (marker, rest) = word(first_line);
    match (marker, word(rest).0.parse::<u32>()) {
        (MARKER, Ok(1)) => Ok(()),
        (MARKER, Ok(version)) => Err(format!(
            "it has format version {version}, and this release of k8s-api reads only version 1; \
             update k8s-api, or write the file with k8s-specs {}",
            env!("CARGO_PKG_VERSION"),
        )),
        (MARKER, _) => Err(format!(
            "its first line is not `{MARKER}` and a version number; {REMEDY}"
        )),
        _ => Err(format!(
            "it does not start with `{MARKER}`, so it is no descriptions file; \
             `k8s-specs descriptions` writes one from an OpenAPI document"
        )),
    }
}

fn add(entries: &mut Entries, line: &str) -> Result<(), &'static str> {
    let (keyword, rest) = word(line);
    let (name, text) = word(rest);
    if !matches!(keyword, "type" | "field" | "operation") {
        return Err("does not start with `type`, `field` or `operation`");
    }
    if text.is_empty() {
        return Err("needs a name and a description");
    }
    match entries.insert(format!("{keyword} {name}"), unescape(text)?) {
        Some(_) => Err("repeats an earlier line's name"),
        None => Ok(()),
    }
}

/// The first word, and what follows it.
fn word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once([' ', '\t']).unwrap_or((text, ""));
    (word, rest.trim_start())
}

fn unescape(text: &str) -> Result<String, &'static str> {
    let mut letters = text.chars();
    let mut plain = String::new();
    while let Some(letter) = letters.next() {
        plain.push(match letter {
            '\\' => match letters.next() {
                Some('\\') => '\\',
                Some('n') => '\n',
                _ => return Err(r"has an escape other than `\n` and `\\`"),
            },
            _ => letter,
        });
    }
    Ok(plain)
}
