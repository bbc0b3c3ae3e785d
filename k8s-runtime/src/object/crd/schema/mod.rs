//! The schema of a type, found by decoding nothing into a blank value of it.

pub mod variants;

use super::cel;
use super::overlay::{
    self, BASE64, INT_OR_STRING, PRESERVE, RULES, members, push, push_all, remove,
};
use crate::wire::codec::json::write_text;
use crate::wire::codec::{AnyRecord, CodecError, Field, Header, Integer, Slot, Table};
use crate::wire::json_text::tree_of_valid;
use serde_json::{Value, json};

// Every value that these limits admit must decode, or one bad object would fail every list of its kind.
const QUANTITY: &str = r"^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE](-0*[0-9]{1,9}|\+?0*([0-3]?[0-9]{1,3}|40[0-8][0-9]|409[0-6])))?$";
const LONGEST_QUANTITY: usize = 4096;
const DURATION: &str = r"^[+-]?(0|(([0-9]+(\.[0-9]*)?|\.[0-9]+)(ns|us|µs|μs|ms|s|m|h))+)$";

/// Builds a schema.
#[derive(Default)]
struct Walk {
    /// The structs and variants around the current value, to detect recursion.
    enclosing: Vec<&'static Table>,
    /// A field around it says `partial`.
    is_partial: bool,
}

#[inline]
pub fn of_root(root: &mut dyn AnyRecord) -> Result<Value, CodecError> {
    Walk::default().record(root)
}

/// The schema of a value inside a custom resource.
#[cfg(feature = "schemars")]
pub fn of_value(slot: Slot<'_>) -> Result<Value, CodecError> {
    Walk::default().within(&Table::PLAIN, |walk| walk.value(slot))
}

#[inline]
fn int_or_string() -> Value {
    json!({INT_OR_STRING: true, "anyOf": [{"type": "integer"}, {"type": "string"}]})
}

impl Walk {
    #[inline]
    fn value(&mut self, slot: Slot<'_>) -> Result<Value, CodecError> {
        Ok(match slot {
            Slot::Bool(_) => json!({"type": "boolean"}),
            Slot::Integer(integer) => bounded(integer),
            Slot::Float(_) | Slot::SingleFloat(_) => json!({"type": "number"}),
            Slot::String(_) => json!({"type": "string"}),
            Slot::Text(text) => {
                let mut schema = json!({"type": "string"});
                overlay::apply(&mut schema, &tree_of_valid(text.__schema()));
                schema
            }
            Slot::Bytes(_) => json!({"type": "string", "pattern": BASE64}),
            Slot::Time(_) | Slot::MicroTime(_) => json!({"type": "string", "format": "date-time"}),
            Slot::Duration(_) => json!({"type": "string", "pattern": DURATION}),
            Slot::IntOrString(_) => {
                let mut schema = int_or_string();
                (schema["minimum"], schema["maximum"]) = (i32::MIN.into(), i32::MAX.into());
                schema
            }
            Slot::Quantity(_) => {
                let mut schema = int_or_string();
                schema["pattern"] = QUANTITY.into();
                schema["maxLength"] = LONGEST_QUANTITY.into();
                schema
            }
            Slot::Raw(_) | Slot::Json(_) | Slot::Unknown(_) | Slot::Nothing => {
                json!({PRESERVE: true})
            }
            Slot::Foreign(_) => json!({PRESERVE: true, "nullable": false}),
            Slot::List(items) => {
                let item = self.value(items.push_blank().slot());
                json!({"type": "array", "items": item.map_err(|error| error.in_item(0))?})
            }
            Slot::Set(set) => {
                let mut schema = Value::Null;
                set.try_edit(|items| self.value(Slot::List(items)).map(|list| schema = list))?;
                schema["x-kubernetes-list-type"] = "set".into();
                if schema["items"]["type"] == "object" {
                    schema["items"]["x-kubernetes-map-type"] = "atomic".into();
                }
                schema
            }
            Slot::Map(entries) => {
                let value = self.value(entries.push_blank("").slot())?;
                json!({"type": "object", "additionalProperties": value})
            }
            Slot::Nullable(nullable) => {
                let mut schema = self.value(nullable.fill().slot())?;
                schema["nullable"] = true.into();
                // An `enum` refuses null even if it lists it, but the server passes over `allOf` for a null.
                if let Some(values) = remove(&mut schema, "enum") {
                    push(&mut schema, "allOf", json!({"enum": values}));
                }
                schema
            }
            Slot::Record(record) => self.record(record)?,
            Slot::Union(union) => self.union(union)?,
        })
    }

    /// Runs `inside` with `table` on the stack.
    #[inline]
    fn within(
        &mut self,
        table: &'static Table,
        inside: impl FnOnce(&mut Self) -> Result<Value, CodecError>,
    ) -> Result<Value, CodecError> {
        // Tables are constants without a stable address, so they are compared by their names. Two nested types
        // may have the same names by chance, so only a third occurrence counts as recursion.
        let field_names = |table: &Table| table.fields.iter().map(Field::name);
        let is_alike =
            |other: &&&Table| other.name == table.name && field_names(other).eq(field_names(table));
        if self.enclosing.iter().filter(is_alike).count() == 2 {
            return Err(CodecError::new(format!(
                "`{}` contains itself, which no schema can describe; hold it as a `json::Value` somewhere on this path",
                table.name
            )));
        }
        self.enclosing.push(table);
        let schema = inside(self);
        self.enclosing.pop();
        schema
    }

    #[inline]
    fn record(&mut self, record: &mut dyn AnyRecord) -> Result<Value, CodecError> {
        let (table, parent) = (record.table(), self.enclosing.last().copied());
        let declared = tree_of_valid(table.schema);
        let is_whole_object = parent.is_none() || table.header_within(parent).is_some();
        let mut schema = self.within(table, |walk| {
            let whole = serde_schema(table, table.fields.len(), &declared)?;
            let mut schema = whole.unwrap_or_else(|| match table.is_foreign() {
                true => json!({"type": "object", PRESERVE: true}),
                false => json!({"type": "object"}),
            });
            for (position, field) in table.fields.iter().enumerate() {
                let declared = &declared["properties"][field.name()];
                if is_whole_object && field.name() == "metadata" {
                    // The server knows an object's metadata, and refuses even a description of it.
                    let mut metadata = json!({"type": "object"});
                    overlay::apply(&mut metadata, &json!({"$patch": declared["$patch"]}));
                    schema["properties"]["metadata"] = metadata;
                    if field.is_required() {
                        push(&mut schema, "required", "metadata".into());
                    }
                } else if field.is_flattened() {
                    flatten_into(&mut schema, walk.value(record.field_mut(position).slot())?)?;
                } else {
                    let property = walk.field(record, position, declared);
                    let property = property.map_err(|error| error.in_field(field.name()))?;
                    let is_required =
                        field.is_mandatory() || field.is_required() && !walk.is_partial;
                    add_field(&mut schema, field.name(), is_required, property, declared)?;
                }
            }
            Ok(schema)
        })?;
        if let Some(header) = table.header {
            add_header(&mut schema, header, parent.is_some());
            if is_whole_object && parent.is_some() {
                schema["x-kubernetes-embedded-resource"] = true.into();
            }
        }
        overlay::apply(&mut schema, &declared);
        Ok(schema)
    }

    #[inline]
    fn field(
        &mut self,
        record: &mut dyn AnyRecord,
        position: usize,
        declared: &Value,
    ) -> Result<Value, CodecError> {
        let (table, node) = (record.table(), record.field_mut(position));
        let default = match table.defaults.iter().find(|(field, _)| *field == position) {
            Some((_, default)) => Some(write_text(&*default())?),
            None if table.fields[position].is_defaulted() => Some(write_text(node)?),
            None => None,
        };
        // Clear the field's default, so that the nested schema shows the defaults of the field's type.
        node.reset();
        let patched_type = declared["$patch"]["type"].as_str();
        let was_partial = self.is_partial;
        self.is_partial |= declared["$partial"] == true;
        let mut schema = match (serde_schema(table, position, declared)?, node.slot()) {
            (Some(schema), _) => schema,
            (_, Slot::Foreign(_)) if patched_type.is_some_and(|name| name != "object") => json!({}),
            (_, slot) => self.value(slot)?,
        };
        if let Some(default) = default.filter(|default| default != "null") {
            schema["default"] = tree_of_valid(&default);
        }
        overlay::apply(&mut schema, declared);
        if std::mem::replace(&mut self.is_partial, was_partial) {
            require_list_keys(&mut schema);
        }
        Ok(schema)
    }
}

/// The schema that a `serde` type gives itself, unless the declaration has a whole one of its own.
#[inline]
fn serde_schema(
    table: &Table,
    position: usize,
    declared: &Value,
) -> Result<Option<Value>, CodecError> {
    let found = table.serde_schemas.iter().find(|(at, _)| *at == position);
    let wanted = found.filter(|_| declared["$patch"]["type"].is_null());
    wanted.and_then(|(_, schema)| schema()).transpose()
}

/// A server needs the keys of a list even where nothing else is required.
#[inline]
fn require_list_keys(list: &mut Value) {
    for key in overlay::items(&list["x-kubernetes-list-map-keys"].clone()) {
        let item = &mut list["items"];
        let field = &item["properties"][key.as_str().unwrap_or_default()];
        if field.get("default").is_none() && !overlay::items(&item["required"]).any(|it| it == key)
        {
            push(item, "required", key.clone());
        }
    }
}

/// Bounds of 64-bit types are left out: a bound is a float, which cannot hold them, and the server checks `i64` itself.
#[inline]
fn bounded(integer: &dyn Integer) -> Value {
    let range = integer.range();
    let least = i32::try_from(*range.start()).ok();
    let most = u32::try_from(*range.end()).ok();
    let fits_i32 = *range.end() <= i32::MAX.into();
    let mut schema = json!({"type": "integer"});
    let bounds = json!({"format": if fits_i32 { "int32" } else { "int64" }, "minimum": least, "maximum": most});
    overlay::merge_patch(&mut schema, &bounds);
    schema
}

#[inline]
fn add_header(schema: &mut Value, header: &Header, is_nested: bool) {
    for (name, constant) in [("apiVersion", header.api_version), ("kind", header.kind)] {
        schema["properties"][name] = if is_nested && !header.any_version {
            // A server demands both of an embedded resource, and nobody should have to write what cannot vary.
            json!({"type": "string", "enum": [constant], "default": constant})
        } else {
            json!({"type": "string"})
        };
    }
}

#[inline]
fn add_field(
    schema: &mut Value,
    name: &str,
    is_required: bool,
    property: Value,
    declared: &Value,
) -> Result<(), CodecError> {
    if is_required {
        push(schema, "required", name.into());
    } else if declared["$immutable"] == true && property.get("default").is_none() {
        // A field's own rule only runs when both the old and the new object have it.
        let why = "CEL cannot spell this name, so an `Option` with it cannot be `immutable`";
        let field = cel::field_name(name).ok_or_else(|| CodecError::new(why).in_field(name))?;
        let rule = format!("has(self.{field}) == has(oldSelf.{field})");
        let message = format!("{name} is immutable");
        push(schema, RULES, json!({"rule": rule, "message": message}));
    }
    add_property(schema, name, property)
}

#[inline]
fn add_property(schema: &mut Value, name: &str, property: Value) -> Result<(), CodecError> {
    if !std::mem::replace(&mut schema["properties"][name], property).is_null() {
        let why = "two fields of one object have this name; `rename` one";
        return Err(CodecError::new(why).in_field(name));
    }
    Ok(())
}

/// Adds the properties of a flattened field, and its constraints on them, to the enclosing `schema`.
#[inline]
fn flatten_into(schema: &mut Value, inner: Value) -> Result<(), CodecError> {
    for (name, property) in members(&inner["properties"]) {
        add_property(schema, name, property.clone())?;
    }
    for (keyword, value) in members(&inner) {
        match keyword.as_str() {
            "required" | RULES => push_all(schema, keyword, value),
            "oneOf" | "anyOf" | "allOf" | "not" => {
                overlay::constrain(schema, keyword, value.clone())
            }
            PRESERVE => schema[keyword] = value.clone(),
            _ => {}
        }
    }
    Ok(())
}
