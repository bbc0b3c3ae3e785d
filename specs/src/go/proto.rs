//! Reads `generated.proto`, the authority on protobuf numbers.
//!
//! Upstream's generator writes one statement a line and nests nothing. Anything else is an error.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, bail};

pub type Message = Vec<ProtoField>;

pub struct ProtoField {
    pub name: String,
    pub number: u32,
    pub label: Label,
    /// The type of the field, its items or its values.
    pub ty: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Label {
    Optional,
    Repeated,
    Map,
}

pub fn parse(text: &str, path: &Path) -> Result<BTreeMap<String, Message>> {
    let mut messages = BTreeMap::new();
    let mut open: Option<(&str, Message)> = None;
    let mut in_comment = false;
    for (line, number) in text.lines().map(str::trim).zip(1..) {
        if in_comment || line.starts_with("/*") {
            in_comment = !line.ends_with("*/");
            continue;
        }
        let code = line.split("//").next().unwrap_or_default();
        let words: Vec<&str> = code
            .split([' ', ',', '<', '>', ';'])
            .filter(|word| !word.is_empty())
            .collect();
        match (&words[..], &mut open) {
            ([], _) | (["syntax" | "package" | "import" | "option", ..], None) => {}
            (["message", name, "{"], None) => open = Some((name, Message::new())),
            (["}"], Some((name, fields))) => {
                messages.insert((*name).to_owned(), std::mem::take(fields));
                open = None;
            }
            (words, open) => match (field(words), open) {
                (Some(field), Some((_, fields))) => fields.push(field),
                _ => bail!("{}:{number}: cannot read `{line}`", path.display()),
            },
        }
    }
    open.is_none()
        .then_some(messages)
        .with_context(|| format!("{} ends early", path.display()))
}

fn field(words: &[&str]) -> Option<ProtoField> {
    let (label, rest) = match words {
        ["optional", rest @ ..] => (Label::Optional, rest),
        ["repeated", rest @ ..] => (Label::Repeated, rest),
        ["map", "string", rest @ ..] => (Label::Map, rest),
        _ => return None,
    };
    let &[ty, name, "=", number] = rest else {
        return None;
    };
    Some(ProtoField {
        name: name.to_owned(),
        number: number.parse().ok()?,
        label,
        ty: ty.to_owned(),
    })
}
