//! Lays JSON text out as block YAML. Starting from text keeps the fields in their declared order.

use super::style;
use crate::wire::codec::CodecError;
use crate::wire::json_text::Scanner;

/// YAML looks no further than 1024 characters for the colon after a key.
const LONGEST_IMPLICIT_KEY: usize = 1000;
const INDENT: usize = 2;

pub(super) fn from_json(json: &str) -> Result<String, CodecError> {
    let mut writer = Writer {
        json: Scanner::without_nesting_limit(json),
        output: String::with_capacity(json.len()),
    };
    writer.value(Place::Top, 0)?;
    Ok(writer.output)
}

/// What stands before a value on its line.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    Top,
    AfterKey,
    AfterDash,
}

struct Writer<'a> {
    json: Scanner<'a>,
    output: String,
}

impl Writer<'_> {
    /// Writes a value and ends its last line. Its members or lines start at column `indent`.
    fn value(&mut self, place: Place, indent: usize) -> Result<(), CodecError> {
        let first = self.json.peek()?;
        let has_members = matches!(first, b'{' | b'[') && self.json.open(first)?;
        // As in kubectl's output, a list's dashes line up with its key.
        let indent = match (place, first) {
            (Place::AfterKey, b'[') => indent - INDENT,
            _ => indent,
        };
        match place {
            Place::Top => {}
            Place::AfterKey if has_members => {
                self.output.push('\n');
                self.indent(indent);
            }
            _ => self.output.push(' '),
        }
        match first {
            b'{' if has_members => return self.entries(indent),
            b'[' if has_members => return self.items(indent),
            b'{' => self.output.push_str("{}"),
            b'[' => self.output.push_str("[]"),
            b'"' => match self.json.string()? {
                text if place != Place::Top && style::suits_block(&text) => {
                    self.block(&text, indent)
                }
                text => style::write_inline(&mut self.output, &text),
            },
            _ => self.output.push_str(&self.json.raw()?),
        }
        self.output.push('\n');
        Ok(())
    }

    fn entries(&mut self, indent: usize) -> Result<(), CodecError> {
        loop {
            let start = self.output.len();
            style::write_inline(&mut self.output, &self.json.key()?);
            if self.output.len() - start > LONGEST_IMPLICIT_KEY {
                self.output.insert_str(start, "? ");
                self.output.push('\n');
                self.indent(indent);
            }
            self.output.push(':');
            self.value(Place::AfterKey, indent + INDENT)?;
            if !self.json.another(b'}')? {
                return Ok(());
            }
            self.indent(indent);
        }
    }

    fn items(&mut self, indent: usize) -> Result<(), CodecError> {
        loop {
            self.output.push('-');
            self.value(Place::AfterDash, indent + INDENT)?;
            if !self.json.another(b']')? {
                return Ok(());
            }
            self.indent(indent);
        }
    }

    fn block(&mut self, text: &str, indent: usize) {
        self.output
            .push_str(if text.ends_with('\n') { "|" } else { "|-" });
        for line in text.split_terminator('\n') {
            self.output.push('\n');
            if !line.is_empty() {
                self.indent(indent);
                self.output.push_str(line);
            }
        }
    }

    fn indent(&mut self, columns: usize) {
        self.output.extend(std::iter::repeat_n(' ', columns));
    }
}
