//! Builds JSON values from the parser's events.

use std::collections::{HashMap, HashSet};

use granit_parser::{Event, Marker, Parser, ScalarStyle, ScanError, StrInput};
use serde_json::{Map, Value};

use super::{repair, scalar};
use crate::error::{Error, ErrorKind};

/// Bounds recursion, here and in whatever walks the result.
const MAX_DEPTH: usize = 200;
/// Bounds what anchors and aliases copy: a few lines can otherwise expand to gigabytes.
const MAX_COPIED_BYTES: usize = 128 << 20;
/// What an allocator adds to each request, at the most.
const ALLOCATION: usize = 32;
/// A map is a B-tree, whose nodes have room for eleven entries and hold at least five, or all.
const MAP_NODE: usize = 11 * (size_of::<String>() + size_of::<Value>()) + 128;

#[derive(Default)]
pub(crate) struct Document {
    /// Null if the document is empty.
    pub value: Value,
    /// The line that the value begins on.
    pub line: usize,
    /// The line of each of its `items`, if it has any.
    pub item_lines: Vec<usize>,
    /// The lines of the keys that replaced an earlier one of their map.
    pub repeated_keys: Vec<usize>,
}

/// The documents of a stream, up to and including the first error. All YAML is read through this.
pub(crate) fn parse(text: &str) -> Vec<Result<Document, Error>> {
    let text = &repair::repaired(text);
    let mut builder = TreeBuilder {
        text,
        parser: repair::parser(text),
        position: Marker::default(),
        anchors: HashMap::new(),
        copied_bytes: 0,
        document: Document::default(),
        is_in_items: false,
    };
    let mut documents = Vec::new();
    while documents.last().is_none_or(Result::is_ok)
        && let Some(document) = builder.next_document().transpose()
    {
        documents.push(document);
    }
    documents
}

struct TreeBuilder<'a> {
    text: &'a str,
    parser: Parser<'a, StrInput<'a>>,
    position: Marker,
    anchors: HashMap<usize, Value>,
    copied_bytes: usize,
    /// The one that is being read.
    document: Document,
    is_in_items: bool,
}

impl<'a> TreeBuilder<'a> {
    fn next_document(&mut self) -> Result<Option<Document>, Error> {
        loop {
            match self.next_event()? {
                Event::StreamEnd { .. } => return Ok(None),
                // A no-break space after the first key's colon makes the whole document one string.
                event if matches!(event.scalar(), Some((text, ScalarStyle::Plain { .. })) if has_odd_colon(text)) =>
                {
                    return Err(self.invalid(ODD_COLON));
                }
                event if event.is_node() => {
                    self.document.line = self.position.line();
                    self.document.value = self.node(event, 0)?;
                    return Ok(Some(std::mem::take(&mut self.document)));
                }
                _ => self.anchors.clear(),
            }
        }
    }

    fn next_event(&mut self) -> Result<Event<'a>, Error> {
        let next = self
            .parser
            .next()
            .ok_or_else(|| self.invalid("the text ends early"))?;
        let (event, span) = next.map_err(|error| syntax_error(&error, self.text))?;
        self.position = span.start;
        Ok(event)
    }

    fn node(&mut self, event: Event<'a>, depth: usize) -> Result<Value, Error> {
        if depth > MAX_DEPTH {
            return Err(self.invalid("values are nested too deeply"));
        }
        let anchor = event.anchor_id();
        let value = match event {
            Event::Scalar {
                value, style, tag, ..
            } => scalar::resolve(&value, style, tag.as_deref()).map_err(|why| self.invalid(why))?,
            Event::SequenceStart { .. } => self.sequence(depth + 1)?,
            Event::MappingStart { .. } => self.mapping(depth + 1)?,
            Event::Alias { anchor_id, .. } => {
                let value = self.anchors.get(&anchor_id).ok_or_else(|| {
                    self.invalid("an alias refers to itself or to another document")
                })?;
                return copy(value, depth, &mut self.copied_bytes, &self.position);
            }
            _ => return Err(self.invalid("expected a value")),
        };
        if let Some(anchor) = anchor {
            let copy = copy(&value, depth, &mut self.copied_bytes, &self.position)?;
            self.anchors.insert(anchor, copy);
        }
        Ok(value)
    }

    fn sequence(&mut self, depth: usize) -> Result<Value, Error> {
        let mut items = Vec::new();
        loop {
            match self.next_event()? {
                Event::SequenceEnd { .. } => return Ok(items.into()),
                event => {
                    if depth == 2 && self.is_in_items {
                        self.document.item_lines.push(self.position.line());
                    }
                    items.push(self.node(event, depth)?);
                }
            }
        }
    }

    fn mapping(&mut self, depth: usize) -> Result<Value, Error> {
        let mut map = Map::new();
        // Keys that came from a `<<` merge. Overriding one is no repeated key.
        let mut merged = HashSet::new();
        loop {
            let key = match self.next_event()? {
                Event::MappingEnd { .. } => return Ok(map.into()),
                event if matches!(event.scalar(), Some(("<<", ScalarStyle::Plain { .. }))) => None,
                event => Some(self.key(event, depth)?),
            };
            if key
                .as_ref()
                .is_some_and(|key| map.contains_key(key) && !merged.remove(key))
            {
                self.document.repeated_keys.push(self.position.line());
            }
            if depth == 1 {
                self.is_in_items = key.as_deref() == Some("items");
            }
            let event = self.next_event()?;
            let value = self.node(event, depth)?;
            match key {
                Some(key) => drop(map.insert(key, value)),
                None => {
                    let entries = self.merged(value)?;
                    merged.extend(entries.keys().cloned());
                    // Unlike the specification, kubectl lets them override the keys before them.
                    map.extend(entries);
                }
            }
        }
    }

    fn key(&mut self, event: Event<'a>, depth: usize) -> Result<String, Error> {
        if matches!(event.scalar(), Some((text, ScalarStyle::Plain { .. })) if is_oddly_indented(text))
        {
            return Err(self.invalid(ODD_INDENT));
        }
        match self.node(event, depth)? {
            Value::String(key) => Ok(key),
            key @ (Value::Bool(_) | Value::Number(_)) => Ok(key.to_string()),
            _ => Err(self.invalid("a key must be a string, a number or a boolean")),
        }
    }

    /// The entries that `<<` brings in.
    fn merged(&self, sources: Value) -> Result<Map<String, Value>, Error> {
        let mut map = Map::new();
        let sources = match sources {
            Value::Array(sources) => sources,
            source => vec![source],
        };
        for source in sources.into_iter().rev() {
            let Value::Object(entries) = source else {
                return Err(self.invalid("`<<` takes a map or a list of maps"));
            };
            map.extend(entries);
        }
        Ok(map)
    }

    fn invalid(&self, why: &str) -> Error {
        invalid_at(&self.position, why)
    }
}

fn copy(value: &Value, depth: usize, copied: &mut usize, at: &Marker) -> Result<Value, Error> {
    *copied = copied.saturating_add(heap_of(value, depth).saturating_add(size_of::<Value>()));
    match *copied <= MAX_COPIED_BYTES {
        true => Ok(value.clone()),
        false => Err(invalid_at(at, "aliases expand too far")),
    }
}

/// The most memory that a copy takes. One that would be nested too deeply counts as endless.
fn heap_of(value: &Value, depth: usize) -> usize {
    let inner = |item| heap_of(item, depth + 1);
    match value {
        _ if depth > MAX_DEPTH => usize::MAX,
        Value::String(text) => ALLOCATION + text.len(),
        Value::Array(items) => (items.iter().map(inner))
            .fold(ALLOCATION + size_of_val(&items[..]), usize::saturating_add),
        Value::Object(map) => (map.iter())
            .map(|(key, item)| inner(item).saturating_add(ALLOCATION + key.len()))
            .fold(MAP_NODE * map.len().div_ceil(5), usize::saturating_add),
        _ => 0,
    }
}

const ODD_INDENT: &str = "it is indented with a no-break space or the like, as text from a web page may be; use plain spaces";

const ODD_COLON: &str =
    "a colon here or just above is followed by a no-break space; use a plain space";

fn has_odd_colon(text: &str) -> bool {
    text.contains(":\u{a0}")
}

fn is_oddly_indented(line: &str) -> bool {
    let rest = line.trim_start_matches([' ', '-']);
    rest.starts_with(|first: char| first.is_whitespace() && !first.is_ascii())
}

fn syntax_error(error: &ScanError, text: &str) -> Error {
    let line_at = |back| text.lines().nth(error.marker().line().checked_sub(back)?);
    let [before, line] = [2, 1].map(|back| line_at(back).unwrap_or_default());
    match error.kind() {
        _ if line.trim_start().starts_with("```") => invalid_at(
            error.marker(),
            "this is the fence of a Markdown code block; remove it",
        ),
        _ if is_oddly_indented(line) => invalid_at(error.marker(), ODD_INDENT),
        _ if [before, line].into_iter().any(has_odd_colon) => invalid_at(error.marker(), ODD_COLON),
        // The only message of the parser that repeats a part of the input.
        granit_parser::ErrorKind::UnexpectedCharacter { .. } => {
            invalid_at(error.marker(), "unexpected character")
        }
        _ => invalid_at(error.marker(), &error.info()),
    }
}

fn invalid_at(position: &Marker, why: &str) -> Error {
    let (line, column) = (position.line(), position.col() + 1);
    Error::new(
        ErrorKind::Decode,
        format!("invalid YAML at line {line}, column {column}: {why}"),
    )
}
