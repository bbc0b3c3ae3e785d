//! Changes one value in the text of a kubeconfig, and keeps its comments, anchors and layout.
//!
//! Each place where the value may stand is tried in turn. An edit counts only if the result, read
//! again, differs from the original in that value alone.

use std::ops::Range;

use serde_json::Value;

use super::file::first_document;

/// The `config` of this user's auth provider.
pub(super) fn provider_config<'a>(document: &'a Value, user: &str) -> Option<&'a Value> {
    let users = document["users"].as_array()?;
    let entry = users
        .iter()
        .find(|entry| entry["name"].as_str().unwrap_or_default() == user)?;
    Some(&entry["user"]["auth-provider"]["config"])
}

/// `text` with `key` set in the user's [`provider_config`], or `None` if no safe edit is found.
pub(super) fn with_value(text: &str, user: &str, key: &str, value: &str) -> Option<String> {
    let before = first_document(text).ok()?.0.value;
    let old = provider_config(&before, user)?[key].as_str();
    if old == Some(value) {
        return Some(text.to_owned());
    }
    let quoted = Value::from(value).to_string();
    let mut edits = Vec::new();
    // In place of the old value, which keeps its quotes or its block.
    if let Some(old) = old.filter(|old| !old.is_empty()) {
        let places = text.match_indices(old);
        edits.extend(places.map(|(at, _)| (at..at + old.len(), value.to_owned())));
    }
    // After the key, where the old value is empty or the new one needs quotes.
    let places = text.match_indices(key);
    let places = places.filter_map(|(at, _)| word_after_colon(text, at + key.len()));
    edits.extend(places.map(|place| (place, format!(" {quoted}"))));
    // As a new entry, before one that every OIDC user has.
    for (at, _) in text.match_indices("idp-issuer-url") {
        let head = text[..at].trim_end_matches(['"', '\'']);
        let indent = head.rsplit(['\n', '\r']).next().unwrap_or_default();
        let newline = if text.contains("\r\n") { "\r\n" } else { "\n" };
        let place = head.len()..head.len();
        edits.push((place.clone(), format!("{key}: {quoted}{newline}{indent}")));
        edits.push((place, format!("\"{key}\": {quoted}, ")));
    }
    edits.into_iter().find_map(|(place, replacement)| {
        let edited = [&text[..place.start], &replacement, &text[place.end..]].concat();
        let after = first_document(&edited).ok()?.0.value;
        (provider_config(&after, user)?[key] == value && agree(&before, &after, key, value))
            .then_some(edited)
    })
}

/// What follows the colon of the key that ends at `at`, if it is one word or none.
fn word_after_colon(text: &str, at: usize) -> Option<Range<usize>> {
    let rest = text[at..].trim_start_matches(['"', '\'', ' ']);
    let rest = rest.strip_prefix(':')?;
    let word = rest.trim_start_matches([' ', '\t']);
    let after = if word.starts_with('#') {
        rest
    } else {
        word.trim_start_matches(|letter: char| !letter.is_whitespace() && !",}".contains(letter))
    };
    Some(text.len() - rest.len()..text.len() - after.len())
}

/// Whether the two are equal but for `key` now being `value`, as an anchor makes it in several places.
fn agree(before: &Value, after: &Value, key: &str, value: &str) -> bool {
    match (before, after) {
        (Value::Object(old), Value::Object(new)) => {
            old.keys().all(|name| new.contains_key(name))
                && new.iter().all(|(name, item)| {
                    (name == key && item == value)
                        || (old.get(name)).is_some_and(|old| agree(old, item, key, value))
                })
        }
        (Value::Array(old), Value::Array(new)) => {
            old.len() == new.len()
                && (old.iter().zip(new)).all(|(old, new)| agree(old, new, key, value))
        }
        _ => before == after,
    }
}
