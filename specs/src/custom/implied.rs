//! Computes the merge patch from the schema that `crd()` gives a built-in type to the one that a CRD has for it.

use anyhow::Result;
use serde_json::{Map, Value, json};

use super::facets::{Facets, INT_OR_STRING, LIST_KEYS, LIST_TYPE, MAP_TYPE};
use crate::json::{members, strings};
use crate::model::{Field, Model, Scalar, Shape, Ty, TypeName};

type Keywords = Map<String, Value>;

/// The schema must be one that `builtin::find` has matched with the struct.
pub fn patch_of_struct(model: &Model, name: &TypeName, schema: &Value) -> Result<Keywords> {
    patch(model, &Ty::Named(name.clone()), json!({}), schema)
}

/// `implied` has the keywords that come from the field, not from its type.
fn patch(model: &Model, ty: &Ty, mut implied: Value, schema: &Value) -> Result<Keywords> {
    let mut wanted = Facets::of(schema)?;

    wanted.take("type");
    let mut inner = Keywords::new();
    let mut descend = |keyword: &str, ty: &Ty| -> Result<()> {
        let patch = patch(model, ty, json!({}), &wanted.take(keyword))?;
        inner.extend((!patch.is_empty()).then(|| (keyword.to_owned(), patch.into())));
        Ok(())
    };
    match ty {
        Ty::List(item) => descend("items", item)?,
        Ty::Map(value) => descend("additionalProperties", value)?,
        Ty::Scalar(Scalar::Int32) => implied["format"] = "int32".into(),
        Ty::Scalar(Scalar::Int64) => implied["format"] = "int64".into(),
        Ty::Scalar(Scalar::Time) => implied["format"] = "date-time".into(),
        // The library's pattern for a quantity is stricter, so the CRD's stays in the patch.
        Ty::Scalar(Scalar::IntOrString | Scalar::Quantity) => implied[INT_OR_STRING] = true.into(),
        Ty::Scalar(_) => {}
        Ty::Named(name) | Ty::Boxed(name) => {
            if let Shape::Struct(shape) = &model.get(name)?.shape {
                if shape.atomic && implied[MAP_TYPE].is_null() {
                    implied[MAP_TYPE] = "atomic".into();
                }
                let required = shape.fields.iter().filter(|field| field.facts.required);
                let mut required: Vec<&str> = required.map(|field| field.wire.as_str()).collect();
                required.sort_unstable();
                let mut asked: Vec<&str> = strings(&schema["required"]).collect();
                asked.sort_unstable();
                if asked == required {
                    wanted.take("required");
                } else if !required.is_empty() {
                    implied["required"] = required.into();
                }
                inner.extend(
                    properties(model, name, &wanted.take("properties"))?
                        .map(|patch| ("properties".to_owned(), patch)),
                );
            }
        }
    }
    for (keyword, value) in members(&implied) {
        match wanted.rest.get(keyword) {
            Some(asked) if asked == value => wanted.rest.remove(keyword),
            Some(_) => None,
            None => wanted.rest.insert(keyword.clone(), Value::Null),
        };
    }
    inner.append(&mut wanted.rest);
    Ok(inner)
}

fn properties(model: &Model, owner: &TypeName, wanted: &Value) -> Result<Option<Value>> {
    let fields = model.get(owner)?.fields();
    let Some(wanted) = wanted.as_object() else {
        return Ok((!fields.is_empty()).then_some(Value::Null));
    };
    // The struct keeps what it does not declare, so a newer release's field only needs its schema.
    let mut patches = wanted.clone();
    for field in fields {
        let patch = match patches.remove(&field.wire) {
            Some(schema) => {
                patch(model, &field.ty, of_field(model, owner, field)?, &schema)?.into()
            }
            None => Value::Null,
        };
        if patch != json!({}) {
            patches.insert(field.wire.clone(), patch);
        }
    }
    Ok((!patches.is_empty()).then(|| patches.into()))
}

fn of_field(model: &Model, owner: &TypeName, field: &Field) -> Result<Value> {
    let mut keywords = json!({});
    let facts = &field.facts;
    if let Some(merge) = &facts.merge {
        let keyword = if matches!(field.ty, Ty::List(_)) {
            LIST_TYPE
        } else {
            MAP_TYPE
        };
        keywords[keyword] = merge.as_str().into();
    }
    if !facts.list_keys.is_empty() {
        keywords[LIST_KEYS] = facts.list_keys.clone().into();
    }
    if let Some(default) = facts
        .default
        .as_ref()
        .filter(|_| model.is_optional_key(owner, field))
    {
        keywords["default"] = serde_json::from_str(default)?;
    }
    Ok(keywords)
}
