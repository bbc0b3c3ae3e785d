//! The schema of an enum with data.
//!
//! A structural schema declares every field once, outside `oneOf`. The branches only say which go together.

use super::{Walk, add_property, int_or_string};
use crate::object::crd::cel;
use crate::object::crd::overlay::{self, PRESERVE, RULES, items, members, push, remove};
use crate::wire::codec::{CodecError, Tagging, Union, UnionTable, Variant};
use crate::wire::json_text::tree_of_valid;
use crate::wire::value::escaped;
use serde_json::{Value, json};

type Contents = Vec<(&'static Variant, Value)>;

impl Walk {
    #[inline]
    pub(super) fn union(&mut self, union: &mut dyn Union) -> Result<Value, CodecError> {
        let table = union.variants();
        let mut contents = Contents::new();
        for (position, variant) in table.variants.iter().enumerate() {
            union.choose(position);
            let content = if variant.table.is_inline() {
                self.value(union.content_mut())
            } else {
                let declared = tree_of_valid(variant.table.schema);
                self.within(variant.table, |walk| walk.field(union, 0, &declared))
            };
            let content = content.map_err(|error| match table.tagging {
                Tagging::External => error.in_field(variant.name),
                _ => error,
            })?;
            contents.push((variant, content));
        }
        let mut schema = match table.tagging {
            Tagging::External => one_member(contents)?,
            _ if table.has_members() => shared_members(table, contents)?,
            _ => scalar(table, contents)?,
        };
        overlay::apply(&mut schema, &tree_of_valid(table.schema));
        Ok(schema)
    }
}

#[inline]
fn one_member(contents: Contents) -> Result<Value, CodecError> {
    let mut schema = json!({"type": "object"});
    for (variant, content) in contents {
        add_property(&mut schema, variant.name, content)?;
        push(&mut schema, "oneOf", json!({"required": [variant.name]}));
    }
    Ok(schema)
}

#[inline]
fn scalar(table: &UnionTable, contents: Contents) -> Result<Value, CodecError> {
    let mut contents: Vec<Value> = contents.into_iter().map(|(_, content)| content).collect();
    if !table.is_structural() {
        let why = format!("no schema describes every variant of `{}`", table.name);
        return Err(CodecError::new(why));
    }
    if contents.len() == 1 || contents[1]["type"] == "number" {
        return Ok(contents.pop().unwrap_or_default());
    }
    Ok(with_limits_of(int_or_string(), contents))
}

/// Gives an integer-or-string the limits of its two sides. A server ignores bounds for a string and patterns for a
/// number, so one schema can hold both.
#[inline]
pub fn with_limits_of(mut schema: Value, sides: Vec<Value>) -> Value {
    for mut content in sides {
        if let Some(values) = remove(&mut content, "enum").filter(|_| content["type"] == "string") {
            content["pattern"] = any_of_words(&values).into();
        }
        let bounds = ["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"];
        let others = ["multipleOf", "minLength", "maxLength", "pattern"];
        for keyword in bounds.into_iter().chain(others) {
            if let Some(value) = remove(&mut content, keyword) {
                schema[keyword] = value;
            }
        }
    }
    schema
}

/// A pattern in place of an `enum`, which would refuse every number.
#[inline]
fn any_of_words(values: &Value) -> String {
    let words = items(values).filter_map(Value::as_str);
    let words = Vec::from_iter(words.map(|word| escaped(word, |it| it.is_ascii_punctuation())));
    format!("^({})$", words.join("|"))
}

#[inline]
fn shared_members(table: &UnionTable, mut contents: Contents) -> Result<Value, CodecError> {
    let mut schema = json!({"type": "object"});
    for (variant, content) in &mut contents {
        let properties = content.get_mut("properties").and_then(Value::as_object_mut);
        for (name, property) in properties.into_iter().flatten() {
            // The server would apply a default to every variant. The Rust type still applies it when it decodes.
            remove(property, "default");
            let known = &mut schema["properties"][name];
            if known.is_null() {
                known.clone_from(property);
            } else if undescribed(known) != undescribed(property) {
                let why = format!(
                    "`{}` has another type or other validation for this field than an earlier variant; make them alike, or `rename` one",
                    variant.table.name
                );
                return Err(CodecError::new(why).in_field(name));
            }
        }
    }
    let all_names = Vec::from_iter(members(&schema["properties"]).map(|(name, _)| name.clone()));

    let tag = match table.tagging {
        Tagging::Internal(tag) => Some(tag),
        _ => None,
    };
    let mut branches = Vec::new();
    for (variant, content) in &contents {
        let mut branch = json!({});
        for keyword in ["required", "oneOf", "anyOf", "allOf", "not"] {
            if let Some(value) = content.get(keyword) {
                branch[keyword] = value.clone();
            }
        }
        let is_absent = |name: &&String| content["properties"].get(name).is_none();
        let absent = all_names.iter().filter(is_absent);
        let forbidden = Vec::from_iter(absent.map(|name| json!({"required": [name]})));
        if !forbidden.is_empty() {
            overlay::constrain(&mut branch, "not", json!({"anyOf": forbidden}));
        }
        if let Some(tag) = tag {
            branch["properties"][tag] = json!({"enum": [variant.name]});
        }
        branches.push(branch);
        if content.get(PRESERVE).is_some() {
            schema[PRESERVE] = true.into();
        }
        for rule in items(&content[RULES]) {
            push(&mut schema, RULES, only_for(variant, tag, rule)?);
        }
    }
    if let Some(tag) = tag {
        let names: Vec<&str> = table.variants.iter().map(|variant| variant.name).collect();
        add_property(&mut schema, tag, json!({"type": "string", "enum": names}))?;
        push(&mut schema, "required", tag.into());
    }
    schema[if tag.is_some() { "oneOf" } else { "anyOf" }] = branches.into();
    Ok(schema)
}

/// A `oneOf` branch may not hold CEL rules, so a variant's rule goes on the enum and checks the tag first.
#[inline]
fn only_for(variant: &Variant, tag: Option<&str>, rule: &Value) -> Result<Value, CodecError> {
    let Some(tag) = tag.and_then(cel::field_name) else {
        let why = format!(
            "CEL cannot tell when the rules of `{}` apply; put them on the enum, or give it a `tag`",
            variant.table.name
        );
        return Err(CodecError::new(why));
    };
    let (mut rule, name) = (rule.clone(), Value::from(variant.name));
    let text = rule["rule"].as_str().unwrap_or_default().to_owned();
    rule["rule"] = format!("self.{tag} != {name} || ({text})").into();
    if rule.get("message").is_none() {
        rule["message"] = format!("failed rule: {}", text.replace('\n', " ")).into();
    }
    Ok(rule)
}

#[inline]
fn undescribed(property: &Value) -> Value {
    let mut property = property.clone();
    remove(&mut property, "description");
    property
}
