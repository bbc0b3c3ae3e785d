//! Rewrites a JSON Schema as the structural schema that a CRD needs.
//!
//! There, every field has one type and is declared outside `oneOf` and its kin, whose branches only validate.

use crate::object::crd::overlay::{self, INT_OR_STRING, PRESERVE, items, members, push, remove};
use crate::object::crd::schema::variants::with_limits_of;
use crate::wire::codec::CodecError;
use serde_json::{Value, json};

const BRANCHING: [&str; 3] = ["allOf", "anyOf", "oneOf"];
/// The keywords that a branch may have, beside `properties` and `items`.
const VALIDATING: &str = "allOf anyOf oneOf not enum format pattern required minimum maximum exclusiveMinimum \
    exclusiveMaximum multipleOf minLength maxLength minItems maxItems minProperties maxProperties";
const STRUCTURING: &str =
    "type nullable default title description example properties additionalProperties items";

fn is_among(keywords: &str, keyword: &str) -> bool {
    keywords.split(' ').any(|known| known == keyword)
}

pub fn of(mut schema: Value) -> Result<Value, CodecError> {
    rewrite(&mut schema)?;
    complete(&mut schema);
    Ok(schema)
}

fn rewrite(schema: &mut Value) -> Result<(), CodecError> {
    if !schema.is_object() {
        *schema = json!({});
    }
    if schema.get("$ref").is_some() {
        let why = "this type contains itself, which no schema can describe; give the field a `schema` with a `type`";
        return Err(CodecError::new(why));
    }
    rewrite_children(schema)?;
    rewrite_type(schema);
    for keyword in BRANCHING {
        if let Some(Value::Array(mut branches)) = remove(schema, keyword) {
            branches.iter_mut().try_for_each(rewrite)?;
            hoist(schema, keyword, branches);
        }
    }
    if let Value::Object(keywords) = schema {
        keywords.retain(|keyword, value| {
            let is_known = is_among(VALIDATING, keyword) || is_among(STRUCTURING, keyword);
            (is_known || keyword.starts_with("x-kubernetes-")) && !value.is_null()
        });
    }
    Ok(())
}

fn rewrite_children(schema: &mut Value) -> Result<(), CodecError> {
    let properties = schema.get_mut("properties").and_then(Value::as_object_mut);
    for (name, property) in properties.into_iter().flatten() {
        rewrite(property).map_err(|error| error.in_field(name))?;
    }

    // A CRD has one schema for all the items of a tuple, and one for all the values of a map.
    let mut parts = |single: &[&str], several: &str| {
        let mut parts: Vec<Value> = match remove(schema, several) {
            Some(Value::Array(parts)) => parts,
            Some(Value::Object(parts)) => parts.into_values().collect(),
            _ => Vec::new(),
        };
        parts.extend(single.iter().filter_map(|keyword| remove(schema, keyword)));
        parts.retain(|part| *part != false);
        parts.iter_mut().try_for_each(rewrite)?;
        Ok::<_, CodecError>(parts.into_iter().reduce(either))
    };
    let item = parts(&["items"], "prefixItems").map_err(|error| error.in_item(0))?;
    let value = parts(
        &["additionalProperties", "unevaluatedProperties"],
        "patternProperties",
    )?;
    if let Some(item) = item {
        schema["items"] = item;
    }
    if let Some(value) = value {
        schema["additionalProperties"] = value;
    }
    Ok(())
}

fn rewrite_type(schema: &mut Value) {
    if let Some(value) = remove(schema, "const") {
        schema["enum"] = json!([value]);
    }
    if let Some(Value::Array(values)) = schema.get_mut("enum") {
        values.retain(|value| !value.is_null());
    }
    if let Some(Value::Array(mut types)) = remove_if(schema, "type", Value::is_array) {
        if types.extract_if(.., |name| name == "null").count() > 0 {
            schema["nullable"] = true.into();
        }
        let typed = types.into_iter().map(|name| json!({"type": name}));
        overlay::merge_patch(schema, &typed.reduce(either).unwrap_or_else(|| json!({})));
    }
    for (bound, exclusive) in [
        ("minimum", "exclusiveMinimum"),
        ("maximum", "exclusiveMaximum"),
    ] {
        if let Some(number) = remove_if(schema, exclusive, Value::is_number) {
            (schema[bound], schema[exclusive]) = (number, true.into());
        }
    }
    // A server enforces no format of an integer, and warns of most. Bounds refuse what the type cannot read.
    let (format, bounds) = match schema["format"].as_str() {
        _ if schema["type"] != "integer" => return,
        Some("int32") => ("int32", json!({"minimum": i32::MIN, "maximum": i32::MAX})),
        Some("uint32") => ("int64", json!({"maximum": u32::MAX})),
        _ => ("int64", json!({})),
    };
    schema["format"] = format.into();
    add_missing(schema, &bounds);
}

fn remove_if(schema: &mut Value, keyword: &str, test: fn(&Value) -> bool) -> Option<Value> {
    test(&schema[keyword]).then(|| remove(schema, keyword))?
}

/// Adds the keywords that `schema` lacks, and the fields.
fn add_missing(schema: &mut Value, other: &Value) {
    for (keyword, value) in members(other) {
        match keyword.as_str() {
            _ if schema.get(keyword).is_none() => schema[keyword] = value.clone(),
            "properties" => add_missing(&mut schema[keyword], value),
            _ => {}
        }
    }
}

/// Moves what the branches declare to `schema`, and leaves them what they validate.
fn hoist(schema: &mut Value, keyword: &str, mut branches: Vec<Value>) {
    if branches.extract_if(.., |it| it["type"] == "null").count() > 0 {
        schema["nullable"] = true.into();
    }
    // What is left of an `Option`, or of a flattened enum. It holds as a whole.
    if let [only] = &branches[..]
        && !members(only)
            .any(|(keyword, _)| is_among(VALIDATING, keyword) && schema.get(keyword).is_some())
    {
        return add_missing(schema, only);
    }
    // A flattened `Option` has an empty branch for `None`, which is still an object.
    let declares = |branch: &&Value| schema["type"] != "object" || **branch != json!({});
    if keyword == "allOf" {
        (branches.iter()).for_each(|branch| add_missing(schema, &structure_of(branch)));
    } else if let Some(common) = branches.iter().filter(declares).cloned().reduce(either) {
        let is_listed = common.get("enum").is_some() && schema.get("enum").is_none();
        // The values of a string enum, each with its docs. Or variants of unlike types, which no branch could tell apart.
        if is_listed
            || common[PRESERVE] == true && common.get("type").is_none()
            || common[INT_OR_STRING] == true
        {
            return add_missing(schema, &common);
        }
        add_missing(schema, &structure_of(&common));
    }
    let branches = branches.iter().map(|branch| validation_of(branch, schema));
    let branches = branches.collect();
    overlay::constrain(schema, keyword, branches);
}

/// What a branch declares. Its fields keep their own validation.
fn structure_of(branch: &Value) -> Value {
    let is_structure = |keyword: &str| {
        let is_about_itself = matches!(keyword, "title" | "description" | "default");
        !is_among(VALIDATING, keyword) && !is_about_itself
    };
    let kept = members(branch).filter(|(keyword, _)| is_structure(keyword));
    Value::Object(
        kept.map(|(keyword, value)| (keyword.clone(), value.clone()))
            .collect(),
    )
}

/// What `branch` demands beyond `declared`.
fn validation_of(branch: &Value, declared: &Value) -> Value {
    let mut kept = json!({});
    for (keyword, value) in members(branch) {
        match keyword.as_str() {
            _ if declared[keyword] == *value => {}
            "properties" if declared.get(keyword).is_some() => {
                for (name, property) in members(value) {
                    let own = validation_of(property, &declared[keyword][name]);
                    if own != json!({}) {
                        kept[keyword][name] = own;
                    }
                }
            }
            "items" if declared.get(keyword).is_some() => {
                kept[keyword] = validation_of(value, &declared[keyword]);
            }
            _ if is_among(VALIDATING, keyword) => kept[keyword] = value.clone(),
            _ => {}
        }
    }
    kept
}

/// The tightest schema without branches that admits what either admits.
fn either(left: Value, right: Value) -> Value {
    let mut both = match (left["type"].as_str(), right["type"].as_str()) {
        (one, other) if one == other => json!({}),
        (Some("integer" | "number"), Some("integer" | "number")) => json!({"type": "number"}),
        (Some("integer"), Some("string")) | (Some("string"), Some("integer")) => with_limits_of(
            json!({INT_OR_STRING: true}),
            vec![left.clone(), right.clone()],
        ),
        // One of them only validates.
        (None, _) | (_, None) if [&left, &right].iter().any(|it| is_only_validation(it)) => {
            return if is_only_validation(&left) {
                structure_of(&right)
            } else {
                structure_of(&left)
            };
        }
        _ => json!({PRESERVE: true}),
    };
    if left["type"] == right["type"] {
        for (keyword, value) in members(&left).chain(members(&right)) {
            if both.get(keyword).is_none()
                && let Some(value) = either_keyword(keyword, value, &left[keyword], &right[keyword])
            {
                both[keyword] = value;
            }
        }
    }
    if left["nullable"] == true || right["nullable"] == true {
        both["nullable"] = true.into();
    }
    both
}

fn is_only_validation(schema: &Value) -> bool {
    let mut keywords = members(schema).map(|(keyword, _)| keyword).peekable();
    keywords.peek().is_some() && keywords.all(|keyword| is_among(VALIDATING, keyword))
}

/// `given` is whichever of the two values is not null.
fn either_keyword(keyword: &str, given: &Value, left: &Value, right: &Value) -> Option<Value> {
    let is_in_both = !left.is_null() && !right.is_null();
    Some(match keyword {
        "properties" => {
            let mut fields = json!({});
            for (name, field) in members(left).chain(members(right)) {
                fields[name] = match remove(&mut fields, name) {
                    Some(earlier) => either(earlier, field.clone()),
                    None => field.clone(),
                };
                // A server would give it to every variant.
                remove(&mut fields[name], "default");
            }
            fields
        }
        _ if left == right => given.clone(),
        "items" | "additionalProperties" if is_in_both => either(left.clone(), right.clone()),
        "enum" if is_in_both => {
            let new = items(right).filter(|value| !items(left).any(|known| known == *value));
            items(left).chain(new).cloned().collect()
        }
        "items" | "additionalProperties" | PRESERVE => given.clone(),
        _ => return None,
    })
}

/// Settles what only shows once all the branches are hoisted.
fn complete(schema: &mut Value) {
    if schema["type"] == "null" {
        *schema = json!({"nullable": true});
    }
    let is_mixed =
        schema.get("properties").is_some() && schema.get("additionalProperties").is_some();
    if is_mixed {
        remove(schema, "additionalProperties");
    }
    if is_mixed || schema.get("type").is_none() && schema[INT_OR_STRING] != true {
        schema[PRESERVE] = true.into();
    }
    if schema["type"] == "array" && schema.get("items").is_none() {
        schema["items"] = json!({});
    }
    // An `enum` refuses null even if it lists it, but the server passes over `allOf` for a null.
    if schema["nullable"] == true
        && let Some(values) = remove(schema, "enum")
    {
        push(schema, "allOf", json!({"enum": values}));
    }
    let properties = schema.get_mut("properties").and_then(Value::as_object_mut);
    properties
        .into_iter()
        .flat_map(|it| it.values_mut())
        .for_each(complete);
    for keyword in ["items", "additionalProperties"] {
        schema.get_mut(keyword).map(complete);
    }
}
