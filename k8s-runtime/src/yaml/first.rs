//! The first document of a stream, which is all that kubectl reads of a kubeconfig.

use granit_parser::Options;
use serde_json::Value;

use super::repair::with_comments_set_off;
use super::tree::Reader;
use crate::error::Error;

/// Line breaks in YAML 1.1, and text in the parser's YAML 1.2.
const OLD_LINE_BREAKS: [char; 3] = ['\u{85}', '\u{2028}', '\u{2029}'];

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
        let text = with_comments_set_off(text.replace(OLD_LINE_BREAKS, "\n"), options);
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

/// What brings the parser closest to kubectl's.
fn options() -> Options {
    granit_parser::options! {
        bom_inside_document_as_content: true,
        block_scalar_eof_without_line_feed: true,
    }
}
