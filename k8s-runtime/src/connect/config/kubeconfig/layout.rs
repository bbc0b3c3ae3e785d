//! The text of an edited kubeconfig, in which the entries that have not changed stay as they were typed.
//!
//! The old text is cut up by its lines, which is right for the block style that nearly every kubeconfig has. The
//! result counts only if it reads as the new document. Otherwise the file is written anew, below its comment lines.

use std::collections::{HashMap, HashSet};

use serde_json::{Value, json};

use super::fields::Origin;
use super::file::{File, first_document};
use crate::error::Error;
use crate::object::yaml::{encoding, manifest::to_yaml};

#[inline]
pub(super) fn text(file: &File) -> Result<String, Error> {
    let text = encoding::decode(file.bytes.as_deref().unwrap_or_default())?;
    let old = first_document(&text)?.0.value;
    if old == file.value {
        return Ok(text.into_owned());
    }
    // A key that is written a second time would hide the first, and a removed credential with it.
    let is_right = |text: &String| {
        first_document(text).is_ok_and(|(new, _)| {
            new.value == file.value && new.repeated_keys.len() <= file.repeated_keys.len()
        })
    };
    if let Some(text) = spliced(&text, &old, &file.value).filter(is_right) {
        return Ok(text);
    }
    if file.has_more_documents || !file.repeated_keys.is_empty() {
        return Err(Origin::of_file(&file.path).invalid(
            "it has a second document or a repeated key, which this edit would lose; join the parts first",
        ));
    }
    Ok(match text.trim_start().starts_with('{') {
        true => format!("{:#}\n", file.value),
        false => {
            let comments = text
                .lines()
                .map(str::trim)
                .filter(|line| line.starts_with('#'));
            String::from_iter(comments.flat_map(|line| [line, "\n"])) + &to_yaml(&file.value)?
        }
    })
}

#[inline]
fn spliced(text: &str, old: &Value, new: &Value) -> Option<String> {
    let newline = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let write = |value: Value, indent: &str| {
        let text = to_yaml(&value).ok()?;
        Some(String::from_iter(
            text.lines().flat_map(|line| [indent, line, newline]),
        ))
    };
    let text = match text.is_empty() || text.ends_with('\n') {
        true => text.to_owned(),
        false => format!("{text}{newline}"),
    };
    let starts_key =
        |line: &str| line.starts_with(|it: char| it.is_alphanumeric() || "\"'".contains(it));
    let ends_document = |line: &str| line.starts_with("---") || line.starts_with("...");
    let mut blocks = Vec::from_iter(
        parts(&text, |line| starts_key(line) || ends_document(line)).map(str::to_owned),
    );
    let first_line = |block: &str| {
        block
            .lines()
            .find(|line| !is_remark(line))
            .unwrap_or_default()
            .to_owned()
    };
    let start = (blocks.iter())
        .position(|block| starts_key(&first_line(block)))
        .unwrap_or(blocks.len());
    let length = blocks[start..]
        .iter()
        .position(|block| ends_document(&first_line(block)));
    let later_documents = blocks.split_off(length.map_or(blocks.len(), |length| start + length));

    for (key, value) in new
        .as_object()?
        .iter()
        .filter(|(key, value)| old[key] != **value)
    {
        let is_its = |block: &&mut String| {
            first_line(block)
                .split(':')
                .next()
                .map(|it| it.trim_matches(['"', '\'', ' ']))
                == Some(key)
        };
        // Of a repeated key the last counts.
        let Some(block) = blocks.iter_mut().rfind(is_its) else {
            blocks.push(write(json!({key: value}), "")?);
            continue;
        };
        *block = match (old[key].as_array(), value.as_array()) {
            (Some(old), Some(new)) => spliced_list(block, key, old, new, &write),
            _ => None,
        }
        .or_else(|| Some([remarks(block), &write(json!({key: value}), "")?].concat()))?;
    }
    Some(String::from_iter(blocks.into_iter().chain(later_documents)))
}

#[inline]
fn spliced_list(
    block: &str,
    key: &str,
    old: &[Value],
    new: &[Value],
    write: &dyn Fn(Value, &str) -> Option<String>,
) -> Option<String> {
    let first_item = block
        .lines()
        .find(|line| line.trim_start().starts_with('-'))?;
    let (indent, _) = first_item.split_once('-')?;
    let dash = format!("{indent}-");
    let mut parts = parts(block, |line| line.starts_with(&dash));
    let mut text = parts.next()?.to_owned();
    let parts = Vec::from_iter(parts);
    if parts.len() != old.len() {
        return None;
    }
    if new.is_empty() {
        text = [remarks(&text), &write(json!({key: []}), "")?].concat();
    }
    let positions: HashMap<_, _> = old
        .iter()
        .map(|item| item["name"].as_str())
        .zip(0..)
        .collect();
    let staying: HashSet<_> = new.iter().map(|item| item["name"].as_str()).collect();
    // The comments above a removed entry stay, since they may be the end of the one before, or a spare one.
    let remarks_of = |parts: &[&str]| String::from_iter(parts.iter().map(|part| remarks(part)));
    let mut next = 0;
    for item in new {
        let is_renamed = |it: &Value| !staying.contains(&it["name"].as_str());
        let own = positions.get(&item["name"].as_str()).copied();
        let Some(position) = own
            .or(old.get(next).is_some_and(is_renamed).then_some(next))
            .filter(|it| *it >= next)
        else {
            text += &write(json!([item]), indent)?;
            continue;
        };
        text += &remarks_of(&parts[next..position]);
        match old[position] == *item {
            true => text += parts[position],
            false => text.extend([remarks(parts[position]), &write(json!([item]), indent)?]),
        }
        next = position + 1;
    }
    Some(text + &remarks_of(&parts[next..]))
}

/// Cuts the text before each line that `starts` a part, and before the comments above that line. The first part is
/// what precedes them all.
fn parts(text: &str, starts: impl Fn(&str) -> bool) -> impl Iterator<Item = &str> {
    let (mut parts, mut start, mut content_end, mut end) = (Vec::new(), 0, 0, 0);
    for line in text.split_inclusive('\n') {
        if starts(line) {
            parts.push(&text[start..content_end]);
            start = content_end;
        }
        end += line.len();
        if !is_remark(line) {
            content_end = end;
        }
    }
    parts.push(&text[start..content_end]);
    // Comments at the end belong to nothing, and would go with the last part.
    parts.extend(Some(&text[content_end..]).filter(|rest| !rest.is_empty()));
    parts.into_iter()
}

/// The comments and empty lines that a part begins with.
#[inline]
fn remarks(part: &str) -> &str {
    let lines = part
        .split_inclusive('\n')
        .take_while(|line| is_remark(line));
    &part[..lines.map(str::len).sum()]
}

#[inline]
fn is_remark(line: &str) -> bool {
    line.trim_start()
        .chars()
        .next()
        .is_none_or(|first| first == '#')
}
