//! Objects in files: YAML documents or a stream of JSON objects, with lists among them.

use serde::de::IgnoredAny;
use serde_json::Value;

use super::{documents_of_text, encoding, write};
use crate::codec::{CodecError, Wire, json};
use crate::error::{Error, ErrorKind};

/// Reads every object of a YAML or JSON manifest, as kubectl does. `T` is a declared type, or
/// [`Value`] for objects of any kind.
///
/// The input is UTF-8, or UTF-16 with a byte order mark. Empty documents are left out, and a list
/// such as `List` or `PodList` gives its items. In YAML, `yes` and `off` are booleans, `0755` is
/// octal, a date is a string, and a repeated key takes its last value.
///
/// # Errors
///
/// Bad syntax is reported with its line, and an object that is not a `T` with its position and
/// field. No error quotes a value, which may be a secret.
pub fn read_all<T: Wire>(manifest: impl AsRef<[u8]>) -> Result<Vec<T>, Error> {
    let numbered = objects(manifest.as_ref())?.into_iter().zip(1..);
    numbered
        .map(|(object, number)| json::from_value(object).map_err(|cause| misfit(&cause, number)))
        .collect()
}

/// Reads a YAML or JSON manifest that has exactly one document. A list stays whole.
///
/// # Errors
///
/// Fails as [`read_all`] does, and when there is no document or more than one.
pub fn read_one<T: Wire>(manifest: impl AsRef<[u8]>) -> Result<T, Error> {
    match <[Value; 1]>::try_from(documents(manifest.as_ref())?) {
        Ok([document]) => json::from_value(document).map_err(|cause| misfit(&cause, 1)),
        Err(all) => Err(invalid(format!(
            "expected one document, found {}",
            all.len()
        ))),
    }
}

/// Writes one YAML document that kubectl reads back as the same value, with fields in their
/// declared order. It ends in a line break, so `"---\n"` joins several.
///
/// # Errors
///
/// Fails only on a NaN or an infinity.
pub fn to_yaml<T: Wire>(value: &T) -> Result<String, CodecError> {
    write::from_json(&json::to_string(value)?)
}

fn documents(bytes: &[u8]) -> Result<Vec<Value>, Error> {
    let text = encoding::decode(bytes)?;
    let after_brace = text.trim_start().strip_prefix('{').map(str::trim_start);
    if !after_brace.is_some_and(|rest| rest.starts_with(['"', '}'])) {
        return documents_of_text(&text);
    }
    // YAML may begin as JSON does, and go on with a comment or a `---`.
    json_stream(&text).or_else(|not_json| {
        let has_separator = text.lines().any(|line| line.starts_with("---"));
        documents_of_text(&text).map_err(|not_yaml| if has_separator { not_yaml } else { not_json })
    })
}

fn json_stream(text: &str) -> Result<Vec<Value>, Error> {
    // serde_json only finds each value's end, or a fault's line: it rounds floats and limits depth
    // differently from the reader that everything else goes through.
    let mut stream = serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>();
    let (mut values, mut start) = (Vec::new(), 0);
    while let Some(outcome) = stream.next() {
        outcome.map_err(|cause| invalid(format!("invalid JSON: {cause}")))?;
        let end = stream.byte_offset();
        let value: Value =
            json::from_str(&text[start..end]).map_err(|cause| misfit(&cause, values.len() + 1))?;
        values.extend((!value.is_null()).then_some(value));
        start = end;
    }
    Ok(values)
}

fn objects(bytes: &[u8]) -> Result<Vec<Value>, Error> {
    let mut objects = Vec::new();
    for document in documents(bytes)? {
        flatten(document, &mut objects)?;
    }
    Ok(objects)
}

fn flatten(mut value: Value, objects: &mut Vec<Value>) -> Result<(), Error> {
    let refuse = |cause| misfit(&cause, objects.len() + 1);
    if !value.is_object() {
        return Err(refuse(CodecError::new("expected a map of fields")));
    }
    // kubectl takes anything with `items` for a list, and so loses an object that has such a field.
    let item_kind = value["kind"]
        .as_str()
        .and_then(|kind| kind.strip_suffix("List"))
        .map(Value::from);
    let (Some(item_kind), Some(items)) = (item_kind, value.get_mut("items")) else {
        objects.push(value);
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
    for mut item in items {
        let lacks = |field| item[field].is_null() || item[field] == "";
        // A server leaves these out of the items of a list of one kind.
        if item.is_object() && item_kind != "" && lacks("kind") && lacks("apiVersion") {
            item["kind"] = item_kind.clone();
            item["apiVersion"] = value["apiVersion"].clone();
        }
        flatten(item, objects)?;
    }
    Ok(())
}

fn misfit(cause: &CodecError, number: usize) -> Error {
    invalid(format!("object {number}: {cause}")).at_field(cause.field_path())
}

fn invalid(message: String) -> Error {
    Error::new(ErrorKind::Decode, message)
}
