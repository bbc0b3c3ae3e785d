//! Reads JSON text into a `Value`.

use super::scan::{Scanner, finite};
use crate::wire::error::CodecError;
use serde_json::{Number, Value};

/// For text that is known to be valid, however deep it is.
pub fn tree_of_valid(text: &str) -> Value {
    tree(&mut Scanner::without_nesting_limit(text)).unwrap_or_default()
}

pub fn tree(scanner: &mut Scanner<'_>) -> Result<Value, CodecError> {
    Ok(match scanner.peek()? {
        b'"' => Value::String(scanner.string()?.into_owned()),
        b't' | b'f' => Value::Bool(scanner.boolean()?),
        b'n' => scanner.word("null").map(|()| Value::Null)?,
        b'{' => {
            let mut members = serde_json::Map::new();
            scanner.members(|scanner, key| {
                tree(scanner).map(|value| drop(members.insert(key.to_owned(), value)))
            })?;
            Value::Object(members)
        }
        b'[' => {
            let mut items = Vec::new();
            let mut more = scanner.open(b'[')?;
            while more {
                items.push(tree(scanner).map_err(|error| error.in_item(items.len()))?);
                more = scanner.another(b']')?;
            }
            Value::Array(items)
        }
        _ => {
            let number = scanner.number("a value")?;
            match number.parse().ok().and_then(Number::from_i128) {
                Some(integer) => Value::Number(integer),
                None => finite(number)?.into(),
            }
        }
    })
}
