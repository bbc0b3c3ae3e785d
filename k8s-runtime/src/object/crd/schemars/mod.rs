//! Schemas from types that implement `JsonSchema`, and `JsonSchema` for ours.

mod structural;

use super::compile_time::SchemaOf;
use super::overlay::{INT_OR_STRING, PRESERVE, remove};
use super::{finalize, schema};
use crate::object::DynamicObject;
use crate::wire::codec::{CodecError, Wire};
use crate::wire::value::{
    ByteString, Duration, IntOrString, Map, MicroTime, Nullable, Quantity, RawJson, Time,
};
use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde_json::{Value, json};
use std::borrow::Cow;
use std::collections::BTreeMap;

impl<T: JsonSchema> SchemaOf<T> {
    pub fn structural() -> Option<Result<Value, CodecError>> {
        let settings = SchemaSettings::draft2020_12().with(|it| it.inline_subschemas = true);
        let schema = settings.into_generator().subschema_for::<T>();
        Some(structural::of(schema.to_value()))
    }
}

/// The schema that a CRD has for `T`, or one that allows any object if none can describe it.
pub fn json_schema<T: Wire>() -> Schema {
    let mut schema = schema::of_value(T::__blank().__slot())
        .unwrap_or_else(|_| json!({"type": "object", PRESERVE: true}));
    finalize::tree(&mut schema);
    without_int_or_string_branches(&mut schema);
    Schema::try_from(schema).unwrap_or_default()
}

/// They are optional, and kube's rewriting of schemas takes them for an enum's variants.
fn without_int_or_string_branches(schema: &mut Value) {
    if schema[INT_OR_STRING] == true {
        remove(schema, "anyOf");
    }
    let members = schema.as_object_mut().into_iter();
    members
        .flat_map(|it| it.values_mut())
        .for_each(without_int_or_string_branches);
}

crate::__impl_json_schema!(
    ByteString,
    Duration,
    DynamicObject,
    IntOrString,
    MicroTime,
    Quantity,
    RawJson,
    Time
);

macro_rules! same_schema {
    ($($ours:ty => $theirs:ty),*) => {$(
        impl<T: JsonSchema> JsonSchema for $ours {
            fn inline_schema() -> bool {
                true
            }

            fn schema_name() -> Cow<'static, str> {
                <$theirs>::schema_name()
            }

            fn schema_id() -> Cow<'static, str> {
                <$theirs>::schema_id()
            }

            fn json_schema(generator: &mut SchemaGenerator) -> Schema {
                <$theirs>::json_schema(generator)
            }
        }
    )*};
}
same_schema!(Map<T> => BTreeMap<String, T>, Nullable<T> => Option<T>);
