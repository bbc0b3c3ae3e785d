//! The schema of an enum with data.
//!
//! A structural schema declares every field once, outside `oneOf`. The branches only say which go together.

use super::overlay::{self, PRESERVE, RULES, push, remove};
use super::schema::{Walk, add_property, int_or_string};
use crate::wire::codec::{CodecError, Tagging, Union, UnionTable, Variant};
use serde_json::{Value, json};

type Contents = Vec<(&'static Variant, Value)>;

impl Walk {
    pub fn union(&mut self, union: &mut dyn Union) -> Result<Value, CodecError> {
        let table = union.variants();
        let mut contents = Contents::new();
        for (position, variant) in table.variants.iter().enumerate() {
            union.choose(position);
            let content = if variant.table.is_inline() {
                self.value(union.content_mut())
            } else {
                let declared = overlay::parse(variant.table.schema);
                self.within(variant.table, |walk| walk.field(union, 0, &declared))
            };
            contents.push((
                variant,
                content.map_err(|error| match table.tagging {
                    Tagging::External => error.in_field(variant.name),
                    _ => error,
                })?,
            ));
        }
        let mut schema = match table.tagging {
            Tagging::External => one_member(contents)?,
            _ if table.has_members() => shared_members(table, contents)?,
            _ => scalar(table, contents)?,
        };
        overlay::apply(&mut schema, &overlay::parse(table.schema));
        Ok(schema)
    }
}

fn one_member(contents: Contents) -> Result<Value, CodecError> {
    let mut schema = json!({"type": "object"});
    for (variant, content) in contents {
        add_property(&mut schema, variant.name, content)?;
        push(&mut schema, "oneOf", json!({"required": [variant.name]}));
    }
    Ok(schema)
}

fn scalar(table: &UnionTable, contents: Contents) -> Result<Value, CodecError> {
    let mut contents: Vec<Value> = contents.into_iter().map(|(_, content)| content).collect();
    if !table.is_structural() {
        return Err(CodecError::new(format!(
            "no schema describes every variant of `{}`",
            table.name
        )));
    }
    if contents.len() == 1 || contents[1]["type"] == "number" {
        return Ok(contents.pop().unwrap_or_default());
    }
    // Bounds pass over a string, and patterns over a number, so both can stand side by side.
    let mut schema = int_or_string();
    for mut content in contents {
        if let Some(values) = remove(&mut content, "enum").filter(|_| content["type"] == "string") {
            content["pattern"] = any_of_words(&values).into();
        }
        for keyword in [
            "minimum",
            "maximum",
            "exclusiveMinimum",
            "exclusiveMaximum",
            "multipleOf",
            "minLength",
            "maxLength",
            "pattern",
        ] {
            if let Some(value) = remove(&mut content, keyword) {
                schema[keyword] = value;
            }
        }
    }
    Ok(schema)
}

/// A pattern in place of an `enum`, which would refuse every number.
fn any_of_words(values: &Value) -> String {
    let escaped = |word: &str| -> String {
        word.chars()
            .flat_map(|letter| {
                letter
                    .is_ascii_punctuation()
                    .then_some('\\')
                    .into_iter()
                    .chain([letter])
            })
            .collect()
    };
    let words = values
        .as_array()
        .into_iter()
        .flatten()
        .filter_map(Value::as_str);
    format!("^({})$", words.map(escaped).collect::<Vec<_>>().join("|"))
}

fn shared_members(table: &UnionTable, mut contents: Contents) -> Result<Value, CodecError> {
    let mut schema = json!({"type": "object"});
    for (variant, content) in &mut contents {
        let properties = content.get_mut("properties").and_then(Value::as_object_mut);
        for (name, property) in properties.into_iter().flatten() {
            // The server would add it to every variant. The type still fills it in when it reads.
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
    let all_names: Vec<String> = schema["properties"]
        .as_object()
        .into_iter()
        .flat_map(|all| all.keys().cloned())
        .collect();

    let (mut branches, tag) = (
        Vec::new(),
        match table.tagging {
            Tagging::Internal(tag) => Some(tag),
            _ => None,
        },
    );
    for (variant, content) in &contents {
        let mut branch = json!({});
        for keyword in ["required", "oneOf", "anyOf", "allOf", "not"] {
            if let Some(value) = content.get(keyword) {
                branch[keyword] = value.clone();
            }
        }
        let alien = all_names
            .iter()
            .filter(|name| content["properties"].get(name).is_none());
        let alien: Vec<Value> = alien.map(|name| json!({"required": [name]})).collect();
        if !alien.is_empty() {
            overlay::constrain(&mut branch, "not", json!({"anyOf": alien}));
        }
        if let Some(tag) = tag {
            branch["properties"][tag] = json!({"enum": [variant.name]});
        }
        branches.push(branch);
        if content.get(PRESERVE).is_some() {
            schema[PRESERVE] = true.into();
        }
        for rule in content[RULES].as_array().into_iter().flatten() {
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

/// A branch may hold no rule, so a variant's rule goes on the whole and asks for the tag first.
fn only_for(variant: &Variant, tag: Option<&str>, rule: &Value) -> Result<Value, CodecError> {
    let Some(tag) = tag.and_then(super::schema::cel_name) else {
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

fn undescribed(property: &Value) -> Value {
    let mut property = property.clone();
    remove(&mut property, "description");
    property
}
