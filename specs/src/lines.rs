//! The syntax that the model and the corrections share: `keyword name flag key=value ...`.
//!
//! A value that is empty, or has anything but visible ASCII, is a JSON string.

use std::fmt::{self, Display};
use std::path::Path;
use std::str::FromStr;

use anyhow::{Context, Result, anyhow, bail, ensure};

pub struct Line {
    pub keyword: String,
    pub name: String,
    attributes: Vec<(String, Option<String>)>,
}

/// Hands each line of a file to `visit`, which must take all of its attributes.
pub fn read(path: &Path, visit: impl FnMut(&mut Line, usize) -> Result<()>) -> Result<()> {
    parse(path, &read_text(path)?, visit)
}

/// As [`read`], for a file whose text is at hand.
pub fn parse(
    path: &Path,
    text: &str,
    mut visit: impl FnMut(&mut Line, usize) -> Result<()>,
) -> Result<()> {
    for (text, number) in text.lines().map(str::trim).zip(1..) {
        if text.is_empty() || text.starts_with('#') {
            continue;
        }
        Line::parse(text)
            .and_then(|mut line| {
                visit(&mut line, number)?;
                match line.attributes.first() {
                    Some((key, _)) => bail!("unexpected `{key}` on a `{}` line", line.keyword),
                    None => Ok(()),
                }
            })
            .with_context(|| format!("{}:{number}", path.display()))?;
    }
    Ok(())
}

/// Reads a file, naming it in the error.
pub fn read_text(path: &Path) -> Result<String> {
    std::fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}

impl Line {
    pub fn new(keyword: &str, name: impl Display) -> Self {
        Self {
            keyword: keyword.to_owned(),
            name: name.to_string(),
            attributes: Vec::new(),
        }
    }

    pub fn flag(mut self, key: &str, set: bool) -> Self {
        self.attributes.extend(set.then(|| (key.to_owned(), None)));
        self
    }

    pub fn value(self, key: &str, value: impl Display) -> Self {
        self.optional(key, Some(value))
    }

    pub fn optional(mut self, key: &str, value: Option<impl Display>) -> Self {
        self.attributes
            .extend(value.map(|value| (key.to_owned(), Some(value.to_string()))));
        self
    }

    /// Adds the items, separated by commas, unless there are none.
    pub fn list(self, key: &str, items: &[impl Display]) -> Self {
        let items: Vec<_> = items.iter().map(ToString::to_string).collect();
        self.optional(key, (!items.is_empty()).then(|| items.join(",")))
    }

    pub fn take_flag(&mut self, key: &str) -> bool {
        self.take(key, false).is_some()
    }

    pub fn take_value<T: FromStr<Err: Display>>(&mut self, key: &str) -> Result<T> {
        self.take_optional(key)?
            .with_context(|| format!("`{key}=` is missing"))
    }

    pub fn take_optional<T: FromStr<Err: Display>>(&mut self, key: &str) -> Result<Option<T>> {
        self.take(key, true)
            .flatten()
            .map(|text| parse_value(key, &text))
            .transpose()
    }

    pub fn take_list<T: FromStr<Err: Display>>(&mut self, key: &str) -> Result<Vec<T>> {
        let text = self.take(key, true).flatten();
        let items = text.iter().flat_map(|text| text.split(','));
        items.map(|item| parse_value(key, item)).collect()
    }

    /// Takes all remaining `key=value` pairs.
    pub fn take_pairs(&mut self) -> Vec<(String, String)> {
        let pairs = self.attributes.extract_if(.., |(_, value)| value.is_some());
        pairs
            .filter_map(|(key, value)| Some((key, value?)))
            .collect()
    }

    fn take(&mut self, key: &str, has_value: bool) -> Option<Option<String>> {
        let mut attributes = self.attributes.iter();
        let index = attributes.position(|(k, value)| k == key && value.is_some() == has_value)?;
        Some(self.attributes.remove(index).1)
    }

    fn parse(mut rest: &str) -> Result<Self> {
        let keyword = take_word(&mut rest, &[]);
        rest = rest.trim_start();
        let mut line = Self::new(keyword, take_word(&mut rest, &[]));
        ensure!(!line.name.is_empty(), "`{keyword}` needs a name");
        loop {
            rest = rest.trim_start();
            if rest.is_empty() {
                return Ok(line);
            }
            let key = take_word(&mut rest, &['=']).to_owned();
            let mut value = None;
            if let Some(after) = rest.strip_prefix('=') {
                rest = after;
                value = Some(take_text(&mut rest).with_context(|| format!("bad `{key}=`"))?);
            }
            line.attributes.push((key, value));
        }
    }
}

fn parse_value<T: FromStr<Err: Display>>(key: &str, text: &str) -> Result<T> {
    text.parse()
        .map_err(|error| anyhow!("bad `{key}=`: {error}"))
}

fn take_word<'a>(rest: &mut &'a str, stops: &[char]) -> &'a str {
    let end = rest.find(|c: char| c.is_whitespace() || stops.contains(&c));
    let word;
    (word, *rest) = rest.split_at(end.unwrap_or(rest.len()));
    word
}

fn take_text(rest: &mut &str) -> Result<String> {
    if !rest.starts_with('"') {
        return Ok(take_word(rest, &[]).to_owned());
    }
    let mut strings = serde_json::Deserializer::from_str(rest).into_iter::<String>();
    let text = strings.next().context("the string is missing")??;
    *rest = &rest[strings.byte_offset()..];
    Ok(text)
}

impl Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_bare =
            |text: &str| !text.is_empty() && text.chars().all(|c| c.is_ascii_graphic() && c != '"');
        write!(f, "{} {}", self.keyword, self.name)?;
        self.attributes
            .iter()
            .try_for_each(|(key, value)| match value.as_deref() {
                None => write!(f, " {key}"),
                Some(text) if is_bare(text) => write!(f, " {key}={text}"),
                Some(text) => write!(f, " {key}={}", serde_json::Value::from(text)),
            })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_text_survives_as_a_value() {
        for text in [
            "",
            "plain",
            "a=b",
            "two words",
            "\"quoted\"",
            "new\nline",
            "é\\",
        ] {
            let written = Line::new("value", "X")
                .value("wire", text)
                .flag("last", true)
                .to_string();
            assert_eq!(written.lines().count(), 1);
            let mut line = Line::parse(&written).unwrap();
            assert_eq!(line.take_value::<String>("wire").unwrap(), text);
            assert!(line.take_flag("last"));
        }
    }

    #[test]
    fn malformed_lines_are_errors() {
        assert!(Line::parse("field").is_err());
        assert!(Line::parse("field x wire=\"open").is_err());
    }
}
