//! Any self-describing format is copied to JSON text and read from there, so that the rules for
//! nulls, defaults and unknown fields exist once.

use crate::wire::codec::json::{self, Writer};
use crate::wire::codec::{CodecError, Wire};
use crate::wire::error::NESTING_LIMIT;
use crate::wire::value::ByteString;
use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use std::fmt;

/// With its `arbitrary_precision` feature, serde_json passes a number as a map with this key.
const NUMBER_KEY: &str = "\"$serde_json::private::Number\"";

#[inline(never)]
pub fn deserialize<'de, T: Wire, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    let mut writer = Writer::default();
    Transcriber {
        writer: &mut writer,
        depth: 0,
    }
    .deserialize(deserializer)?;
    json::from_str(&writer.output).map_err(D::Error::custom)
}

struct Transcriber<'a> {
    writer: &'a mut Writer,
    depth: usize,
}

impl Transcriber<'_> {
    fn inner(&mut self) -> Transcriber<'_> {
        Transcriber {
            writer: self.writer,
            depth: self.depth + 1,
        }
    }
}

impl<'de> DeserializeSeed<'de> for Transcriber<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        if self.depth > NESTING_LIMIT {
            return Err(D::Error::custom(CodecError::too_deep()));
        }
        deserializer.deserialize_any(self)
    }
}

macro_rules! displayed {
    ($($method:ident: $ty:ty),*) => {$(
        fn $method<E: Error>(self, value: $ty) -> Result<(), E> {
            self.writer.display(value);
            Ok(())
        }
    )*};
}

impl<'de> Visitor<'de> for Transcriber<'_> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a value that JSON can hold")
    }

    displayed!(visit_bool: bool, visit_i64: i64, visit_u64: u64, visit_i128: i128, visit_u128: u128);

    fn visit_f64<E: Error>(self, number: f64) -> Result<(), E> {
        // serde_json's own spelling keeps `1.0` a float in free-form fields.
        match serde_json::Number::from_f64(number) {
            Some(number) => self.writer.display(number),
            None => self.writer.float(number).map_err(E::custom)?,
        }
        Ok(())
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<(), E> {
        self.writer.string(text);
        Ok(())
    }

    fn visit_bytes<E: Error>(self, bytes: &[u8]) -> Result<(), E> {
        self.visit_str(&ByteString::from(bytes).to_base64())
    }

    fn visit_unit<E: Error>(self) -> Result<(), E> {
        self.writer.output.push_str("null");
        Ok(())
    }

    fn visit_none<E: Error>(self) -> Result<(), E> {
        self.visit_unit()
    }

    fn visit_some<D: Deserializer<'de>>(mut self, deserializer: D) -> Result<(), D::Error> {
        self.inner().deserialize(deserializer)
    }

    fn visit_newtype_struct<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        self.visit_some(deserializer)
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<(), A::Error> {
        self.writer.output.push('[');
        while items.next_element_seed(self.inner())?.is_some() {
            self.writer.output.push(',');
        }
        self.writer.close(']');
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut members: A) -> Result<(), A::Error> {
        let start = self.writer.output.len();
        self.writer.output.push('{');
        loop {
            let key_start = self.writer.output.len();
            if members.next_key_seed(self.inner())?.is_none() {
                break;
            }
            if self.writer.output[start + 1..] == *NUMBER_KEY {
                let number: serde_json::Number = members
                    .next_value::<String>()?
                    .parse()
                    .map_err(A::Error::custom)?;
                self.writer.output.truncate(start);
                self.writer.display(number);
                return Ok(());
            }
            // YAML has keys that are numbers or booleans.
            if !self.writer.output[key_start..].starts_with('"') {
                let key = self.writer.output.split_off(key_start);
                self.writer.string(&key);
            }
            self.writer.output.push(':');
            members.next_value_seed(self.inner())?;
            self.writer.output.push(',');
        }
        self.writer.close('}');
        Ok(())
    }
}
