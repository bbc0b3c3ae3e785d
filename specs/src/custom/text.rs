//! Writes attributes, string literals and doc comments. Text from the input never becomes code.

use serde_json::Value;

const WIDTH: usize = 120;

/// One argument of an attribute.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Argument {
    Text(String),
    Call(&'static str, Vec<Argument>),
    Json(&'static str, serde_json::Value),
}

impl Argument {
    pub fn flag(name: &str) -> Self {
        Self::Text(name.to_owned())
    }

    pub fn literal(text: &str) -> Self {
        Self::Text(literal(text))
    }

    pub fn string(name: &str, value: &str) -> Self {
        Self::Text(format!("{name} = {}", literal(value)))
    }

    /// `name = value`, for a string, a number or a boolean.
    pub fn scalar(name: &str, value: &Value) -> Self {
        match value {
            Value::String(text) => Self::string(name, text),
            _ => Self::Text(format!("{name} = {value}")),
        }
    }
}

/// Whether the character shows as itself. rustc or clippy refuses some of the others, even in a comment.
fn is_visible(c: char) -> bool {
    let is_format = matches!(c, '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{feff}');
    !c.is_control() && !is_format
}

pub fn literal(text: &str) -> String {
    if text.contains(['\\', '"']) && text.chars().all(is_visible) && !text.contains("\"#") {
        let hash = if text.contains('"') { "#" } else { "" };
        return format!("r{hash}\"{text}\"{hash}");
    }
    format!("{text:?}")
}

/// `#[name(..)]`, on one line if it fits.
pub fn attribute(name: &'static str, arguments: &[Argument], indent: &str) -> String {
    if arguments.is_empty() {
        return format!("{indent}#[{name}]\n");
    }
    format!(
        "{indent}#[{}]\n",
        Bracketed::of(&Argument::Call(name, arguments.to_vec())).lay_out(indent)
    )
}

/// Text that may break into lines between its brackets.
struct Bracketed {
    open: String,
    items: Vec<Bracketed>,
    close: &'static str,
}

impl Bracketed {
    fn leaf(open: String) -> Self {
        Self {
            open,
            items: Vec::new(),
            close: "",
        }
    }

    fn of(argument: &Argument) -> Self {
        match argument {
            Argument::Text(text) => Self::leaf(text.clone()),
            Argument::Call(name, items) => Self {
                open: format!("{name}("),
                items: items.iter().map(Self::of).collect(),
                close: ")",
            },
            Argument::Json(name, value) => Self::json(format!("{name} = "), value),
        }
    }

    fn json(prefix: String, value: &Value) -> Self {
        let (items, open, close) = match value {
            Value::Array(items) => (
                items
                    .iter()
                    .map(|item| Self::json(String::new(), item))
                    .collect(),
                "[",
                "]",
            ),
            Value::Object(entries) => {
                let entries = entries
                    .iter()
                    .map(|(key, value)| Self::json(literal(key) + ": ", value));
                (entries.collect(), "{", "}")
            }
            Value::String(text) => return Self::leaf(prefix + &literal(text)),
            other => return Self::leaf(format!("{prefix}{other}")),
        };
        Self {
            open: prefix + open,
            items,
            close,
        }
    }

    fn flat(&self) -> String {
        let items: Vec<String> = self.items.iter().map(Self::flat).collect();
        format!("{}{}{}", self.open, items.join(", "), self.close)
    }

    fn lay_out(&self, indent: &str) -> String {
        let flat = self.flat();
        match &self.items[..] {
            _ if indent.len() + flat.len() + "#[]".len() <= WIDTH => flat,
            [] => flat,
            // A chain of single keys, as in a patch deep inside a type, stays on one line.
            [only] if !only.items.is_empty() => {
                format!("{}{}{}", self.open, only.lay_out(indent), self.close)
            }
            items => {
                let inner = format!("{indent}    ");
                let lines: Vec<String> = items
                    .iter()
                    .map(|item| format!("{inner}{}", item.lay_out(&inner)))
                    .collect();
                format!(
                    "{}\n{}\n{indent}{}",
                    self.open,
                    lines.join(",\n"),
                    self.close
                )
            }
        }
    }
}

/// A description as `///` lines.
pub fn doc(description: &str, indent: &str) -> String {
    let mut text = String::new();
    for c in description.replace("\r\n", "\n").chars() {
        match c {
            '\n' | '\r' => text.push('\n'),
            '\t' => text += "    ",
            _ if is_visible(c) => text.push(c),
            _ => text.extend(c.escape_unicode()),
        }
    }
    let lines: Vec<&str> = text.lines().map(str::trim_end).collect();
    let paragraphs = lines
        .split(|line| line.is_empty())
        .filter(|lines| !lines.is_empty());
    let paragraphs: Vec<String> = paragraphs.map(paragraph).collect();
    let comment = |line: &str| {
        format!(
            "{indent}///{}{line}\n",
            if line.is_empty() { "" } else { " " }
        )
    };
    paragraphs.join("\n\n").lines().map(comment).collect()
}

/// Prose and flat lists are escaped. Whatever else Markdown would take for a block is shown as it is.
fn paragraph(lines: &[&str]) -> String {
    let mut escaped = Vec::new();
    let mut in_list = false;
    for line in lines {
        let item = line.strip_prefix("* ").or_else(|| line.strip_prefix("- "));
        let content = item.unwrap_or(line).trim_start();
        if starts_block(content) || (!in_list && line.starts_with("  ")) {
            let text = lines.join("\n");
            let longest = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
            let fence = "`".repeat(longest.max(2) + 1);
            return format!("{fence}text\n{text}\n{fence}");
        }
        in_list |= item.is_some();
        let marker = match item {
            Some(_) => "- ",
            None if in_list => "  ",
            None => "",
        };
        escaped.push(format!("{marker}{}", inline(content)));
    }
    escaped.join("\n")
}

fn starts_block(line: &str) -> bool {
    let after_digits = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let first_word = after_digits.split(' ').next().unwrap_or_default();
    let markers: &[&str] = if after_digits.len() < line.len() {
        &[".", ")"]
    } else {
        &["*", "-", "+"]
    };
    markers.contains(&first_word)
        || ["#", ">", "|", "```", "~~~"]
            .iter()
            .any(|start| line.starts_with(start))
        || line.chars().all(|c| "-=*_:| ".contains(c))
}

fn inline(line: &str) -> String {
    let spans: Vec<&str> = line.split('`').collect();
    if spans.len().is_multiple_of(2) || line.contains("``") {
        return prose(line);
    }
    let spans = spans.iter().enumerate();
    spans
        .map(|(index, span)| {
            if index % 2 == 1 {
                format!("`{span}`")
            } else {
                prose(span)
            }
        })
        .collect()
}

fn prose(text: &str) -> String {
    let mut escaped = String::new();
    let mut rest = text;
    while let Some(c) = rest.chars().next() {
        if rest.starts_with("http://") || rest.starts_with("https://") {
            let end = rest.find(|c: char| !c.is_ascii_graphic() || "<>\"'`()[]\\".contains(c));
            let url = rest[..end.unwrap_or(rest.len())].trim_end_matches(['.', ',', ';', ':']);
            escaped += &format!("<{url}>");
            rest = &rest[url.len()..];
            continue;
        }
        if "\\`[]<*~".contains(c) {
            escaped.push('\\');
        }
        escaped.push(c);
        rest = &rest[c.len_utf8()..];
    }
    escaped
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn descriptions_stay_text() {
        for (description, comment) in [
            ("a[0] <b> `c[0]`", "/// a\\[0\\] \\<b> `c[0]`\n"),
            (
                "See https://example.com/a.",
                "/// See <https://example.com/a>.\n",
            ),
            ("a\rb\u{202e}", "/// a\n/// b\\\\u{202e}\n"),
            ("* a\nb", "/// - a\n///   b\n"),
            (
                "So:\n\n\tcode",
                "/// So:\n///\n/// ```text\n///     code\n/// ```\n",
            ),
            ("```\ncode", "/// ````text\n/// ```\n/// code\n/// ````\n"),
            (" \n", ""),
        ] {
            assert_eq!(doc(description, ""), comment);
        }
    }

    #[test]
    fn literals_cannot_be_left() {
        assert_eq!(literal(r"^\d$"), r#"r"^\d$""#);
        assert_eq!(literal("\"#"), r##""\"#""##);
        assert_eq!(literal("\\\r\u{202e}"), r#""\\\r\u{202e}""#);
    }
}
