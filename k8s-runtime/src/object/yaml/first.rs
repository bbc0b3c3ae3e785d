//! The first document of a stream, which is all that kubectl reads of a kubeconfig.

use granit_parser::{Options, Parser, ScalarStyle};
use serde_json::Value;

use super::repair::with_comments_set_off;
use super::tree::Reader;
use crate::error::Error;

/// Line breaks in YAML 1.1, as U+0085 is, and text in the parser's YAML 1.2. Between quotes they stand for themselves.
const SEPARATORS: [char; 2] = ['\u{2028}', '\u{2029}'];

pub(crate) struct FirstDocument {
    /// Null if the document is empty, whatever follows it.
    pub(crate) value: Value,
    /// The lines of the keys that replaced an earlier one of their map.
    pub(crate) repeated_keys: Vec<usize>,
    /// Whether anything but empty documents follows, valid or not.
    pub(crate) has_more: bool,
}

impl FirstDocument {
    pub(crate) fn of(text: &str) -> Result<Self, Error> {
        let text = with_comments_set_off(with_plain_line_breaks(text), options);
        let mut reader = Reader::with_options(&text, options());
        let first = reader.next_document()?;
        let repeated_keys = std::mem::take(&mut reader.repeated_keys);
        let has_more = first.is_some()
            && loop {
                match reader.next_document() {
                    Ok(Some(Value::Null)) => {}
                    Ok(None) => break false,
                    Ok(Some(_)) | Err(_) => break true,
                }
            };
        Ok(Self {
            value: first.unwrap_or_default(),
            repeated_keys,
            has_more,
        })
    }
}

fn with_plain_line_breaks(text: &str) -> String {
    let text = text.replace('\u{85}', "\n");
    if !text.contains(SEPARATORS) {
        return text;
    }
    let events = Parser::new_from_str_with_options(&text, options()).map_while(Result::ok);
    let mut quoted = events
        .filter(|(event, _)| {
            matches!(
                event.scalar(),
                Some((
                    _,
                    ScalarStyle::SingleQuoted { .. } | ScalarStyle::DoubleQuoted { .. }
                ))
            )
        })
        .map(|(_, span)| span.start.index()..span.end.index())
        .peekable();
    let letters = text.chars().enumerate().map(|(at, letter)| {
        while quoted.next_if(|span| span.end <= at).is_some() {}
        let is_quoted = quoted.peek().is_some_and(|span| span.contains(&at));
        if SEPARATORS.contains(&letter) && !is_quoted {
            '\n'
        } else {
            letter
        }
    });
    letters.collect()
}

/// What brings the parser closest to kubectl's.
fn options() -> Options {
    granit_parser::options! {
        bom_inside_document_as_content: true,
        block_scalar_eof_without_line_feed: true,
    }
}
