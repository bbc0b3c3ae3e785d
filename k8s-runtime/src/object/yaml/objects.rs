//! Finds a manifest's documents and objects, and the lines that they begin on.

use serde::de::IgnoredAny;
use serde_json::Value;

use super::{Document, encoding, parse};
use crate::error::{Error, ErrorKind};
use crate::object::without_empty_group;
use crate::wire::codec::{CodecError, json};

pub(super) fn documents(bytes: &[u8]) -> Result<Vec<Document>, Error> {
    let text = encoding::decode(bytes)?;
    let after_brace = text.trim_start().strip_prefix('{').map(str::trim_start);
    if !after_brace.is_some_and(|rest| rest.starts_with(['"', '}'])) {
        return yaml_stream(&text);
    }
    // YAML may begin as JSON does, and go on with a comment or a `---`.
    json_stream(&text).or_else(|not_json| {
        let has_separator = text.lines().any(|line| line.starts_with("---"));
        yaml_stream(&text).map_err(|not_yaml| if has_separator { not_yaml } else { not_json })
    })
}

pub(super) fn yaml_stream(text: &str) -> Result<Vec<Document>, Error> {
    let is_empty = |document: &Document| document.value.is_null();
    let documents = parse(text).into_iter();
    documents
        .filter(|document| !document.as_ref().is_ok_and(is_empty))
        .collect()
}

fn json_stream(text: &str) -> Result<Vec<Document>, Error> {
    // serde_json only finds each value's end, or a fault's line: it rounds floats and limits depth
    // differently from the reader that everything else goes through.
    let mut stream = serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>();
    let (mut documents, mut start) = (Vec::new(), 0);
    let (mut counted, mut lines) = (0, 1);
    let mut line_at = |offset: usize| {
        lines += memchr::memchr_iter(b'\n', &text.as_bytes()[counted..offset]).count();
        counted = offset;
        lines
    };
    while let Some(outcome) = stream.next() {
        outcome.map_err(|cause| invalid(format!("invalid JSON: {cause}")))?;
        let end = stream.byte_offset();
        let own = text[start..end].trim_ascii_start();
        let line = line_at(end - own.len());
        let value: Value = json::from_str(own)
            .map_err(|cause| invalid_object(&cause, documents.len() + 1, line))?;
        let offsets = item_offsets(own).into_iter();
        let item_lines = offsets
            .map(|offset| line_at(end - own.len() + offset))
            .collect();
        documents.extend((!value.is_null()).then_some(Document {
            value,
            line,
            item_lines,
            ..Document::default()
        }));
        start = end;
    }
    Ok(documents)
}

/// Where each of the `items` of a JSON document begins.
fn item_offsets(document: &str) -> Vec<usize> {
    let mut offsets = Vec::new();
    // The text is valid, so this fails only on what is no object, and that has no items.
    let _ = crate::wire::json_text::Scanner::new(document).members(|scanner, key| {
        if key != "items" || scanner.peek()? != b'[' {
            return scanner.skip();
        }
        offsets.clear();
        let mut more = scanner.open(b'[')?;
        while more {
            scanner.peek()?;
            offsets.push(scanner.position);
            scanner.skip()?;
            more = scanner.another(b']')?;
        }
        Ok(())
    });
    offsets
}

/// The documents, with each list replaced by its items.
pub(super) fn objects(bytes: &[u8]) -> Result<Vec<Document>, Error> {
    let mut objects = Vec::new();
    for document in documents(bytes)? {
        flatten(document, &mut objects)?;
    }
    Ok(objects)
}

fn flatten(mut whole: Document, objects: &mut Vec<Document>) -> Result<(), Error> {
    let refuse = |cause| invalid_object(&cause, objects.len() + 1, whole.line);
    let value = &mut whole.value;
    if !value.is_object() {
        return Err(refuse(CodecError::new("expected a map of fields")));
    }
    normalize_api_version(value);
    // kubectl takes anything with `items` for a list, and so loses an object that has such a field.
    let item_kind = value["kind"]
        .as_str()
        .and_then(|kind| kind.strip_suffix("List"))
        .filter(|kind| kind.is_empty() || !is_named_object(value))
        .map(Value::from);
    let (Some(item_kind), Some(items)) = (item_kind, value.get_mut("items")) else {
        objects.push(whole);
        return Ok(());
    };
    let items = match items.take() {
        Value::Array(items) => items,
        Value::Null => Vec::new(),
        _ => {
            return Err(refuse(
                CodecError::new("expected an array").in_field("items"),
            ));
        }
    };
    for (position, mut item) in items.into_iter().enumerate() {
        let lacks = |field| item[field].is_null() || item[field] == "";
        // A server leaves these out of the items of a list of one kind.
        if item.is_object() && item_kind != "" && lacks("kind") && lacks("apiVersion") {
            if let Some(field) = ["apiVersion", "kind"]
                .into_iter()
                .find(|field| !is_type_name(&value[field]))
            {
                let cause = CodecError::new("expected a name of at most 320 bytes").in_field(field);
                return Err(invalid_object(&cause, objects.len() + 1, whole.line));
            }
            item["kind"] = item_kind.clone();
            item["apiVersion"] = value["apiVersion"].clone();
        }
        let item = Document {
            value: item,
            line: whole
                .item_lines
                .get(position)
                .copied()
                .unwrap_or(whole.line),
            ..Document::default()
        };
        flatten(item, objects)?;
    }
    Ok(())
}

/// A kind such as `AllowList` may have `items` of its own.
fn is_named_object(value: &Value) -> bool {
    let is_named = |value: &Value| {
        ["name", "generateName"]
            .iter()
            .any(|field| value["metadata"][field].is_string())
    };
    let items = value["items"].as_array().filter(|items| !items.is_empty());
    is_named(value) && !items.is_some_and(|items| items.iter().all(is_named))
}

/// Each item gets a copy, which must not multiply the size of the input.
fn is_type_name(value: &Value) -> bool {
    value.is_null() || value.as_str().is_some_and(|name| name.len() <= 320)
}

pub(super) fn normalize_api_version(object: &mut Value) {
    if let Some(Value::String(api_version)) = object.get_mut("apiVersion") {
        *api_version = without_empty_group(api_version).to_owned();
    }
}

pub(super) fn invalid_object(cause: &CodecError, number: usize, line: usize) -> Error {
    invalid(format!(
        "object {number}: {cause} (the object at line {line})"
    ))
    .at_field(cause.field_path())
}

pub(super) fn invalid(message: String) -> Error {
    Error::new(ErrorKind::Decode, message)
}
