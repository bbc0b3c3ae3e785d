//! Connects types that have only serde's impls to the engine.
//!
//! A field has to be lent as a `&dyn Node`, and a foreign type cannot implement that. An array of
//! one is the only wrapper that safe code can lay over a reference, so nested ones stand in.

use crate::wire::codec::{CodecError, Node, Shape, Slot, ValueRef};
use crate::wire::json_text::tree_of_valid;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use std::array::{from_mut, from_ref};
use std::fmt::Debug;

pub trait Foreign: Debug {
    fn to_json(&self) -> Result<Value, CodecError>;
    fn set(&mut self, json: &str) -> Result<(), CodecError>;
    /// Whether `json` reads as this value.
    fn is_read_from(&self, json: &str) -> bool;
}

type Bare<T> = [[[T; 1]; 1]; 1];
type Optional<T> = [[Option<T>; 1]; 1];

pub fn serde_field<T: Serialize + DeserializeOwned + Debug>(field: &T) -> &dyn Node {
    from_ref(from_ref(from_ref(field)))
}

pub fn serde_field_mut<T: Serialize + DeserializeOwned + Debug>(field: &mut T) -> &mut dyn Node {
    from_mut(from_mut(from_mut(field)))
}

pub fn serde_option<T: Serialize + DeserializeOwned + Debug>(field: &Option<T>) -> &dyn Node {
    from_ref(from_ref(field))
}

pub fn serde_option_mut<T: Serialize + DeserializeOwned + Debug>(
    field: &mut Option<T>,
) -> &mut dyn Node {
    from_mut(from_mut(field))
}

pub fn serde_value<T: Serialize + DeserializeOwned + Debug + 'static>(value: T) -> Box<dyn Node> {
    Box::new([[[value]]])
}

#[diagnostic::do_not_recommend]
impl<T: Serialize + DeserializeOwned + Debug> Node for Bare<T> {
    fn value_ref(&self) -> ValueRef<'_> {
        ValueRef::Foreign(&self[0][0][0])
    }

    fn slot(&mut self) -> Slot<'_> {
        Slot::Foreign(&mut self[0][0][0])
    }

    /// There may be no blank value, and `set` replaces the whole of it anyway.
    fn reset(&mut self) {}
}

#[diagnostic::do_not_recommend]
impl<T: Serialize + DeserializeOwned + Debug> Node for Optional<T> {
    fn value_ref(&self) -> ValueRef<'_> {
        match &self[0][0] {
            Some(value) => ValueRef::Foreign(value),
            None => ValueRef::Absent(Shape::Any),
        }
    }

    fn slot(&mut self) -> Slot<'_> {
        Slot::Foreign(&mut self[0][0])
    }

    fn reset(&mut self) {
        self[0][0] = None;
    }
}

impl<T: Serialize + DeserializeOwned + Debug> Foreign for T {
    fn to_json(&self) -> Result<Value, CodecError> {
        // Through text, or an `f32` would gain digits.
        let text =
            serde_json::to_string(self).map_err(|cause| CodecError::new(cause.to_string()))?;
        Ok(tree_of_valid(&text))
    }

    fn set(&mut self, json: &str) -> Result<(), CodecError> {
        *self =
            serde_json::from_str(json).map_err(|cause| CodecError::new(without_value(&cause)))?;
        Ok(())
    }

    fn is_read_from(&self, json: &str) -> bool {
        // Trees, since the type need not have `PartialEq`. A hashed set fails this, and is written as serde has it.
        serde_json::from_str::<T>(json).is_ok_and(|read| read.to_json() == self.to_json())
    }
}

/// serde quotes the value that it refuses, ahead of what it expected.
pub(crate) fn without_value(cause: &serde_json::Error) -> String {
    let text = cause.to_string();
    match text.rsplit_once(", expected ") {
        Some((_, expected)) => format!("expected {expected}"),
        None if !cause.is_data() || text.starts_with("missing field") => text,
        None => format!(
            "a value is refused at line {} column {}",
            cause.line(),
            cause.column()
        ),
    }
}
