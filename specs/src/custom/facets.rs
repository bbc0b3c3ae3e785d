//! Turns the keywords of a schema into attribute arguments.

use anyhow::{Context, Result, bail, ensure};
use serde_json::{Map, Value};

use super::text::Argument;
use super::types::{Type, Typed};
use crate::json::{items, strings};
use crate::naming;

pub const PRESERVE: &str = "x-kubernetes-preserve-unknown-fields";
pub const INT_OR_STRING: &str = "x-kubernetes-int-or-string";
pub const EMBEDDED: &str = "x-kubernetes-embedded-resource";
pub const LIST_TYPE: &str = "x-kubernetes-list-type";
pub const LIST_KEYS: &str = "x-kubernetes-list-map-keys";
pub const MAP_TYPE: &str = "x-kubernetes-map-type";
const RULES: &str = "x-kubernetes-validations";

type Check = fn(&Value) -> bool;

/// The keywords that a CRD can have, by what their values must be.
const KEYWORDS: &[(&[&str], &str, Check)] = &[
    (
        &[
            "type",
            "format",
            "pattern",
            "description",
            "title",
            LIST_TYPE,
            MAP_TYPE,
        ],
        "a string",
        Value::is_string,
    ),
    (
        &["minimum", "maximum", "multipleOf"],
        "a number",
        Value::is_number,
    ),
    (
        &[
            "minLength",
            "maxLength",
            "minItems",
            "maxItems",
            "minProperties",
            "maxProperties",
        ],
        "a count",
        Value::is_u64,
    ),
    (&FLAGS, "true or false", Value::is_boolean),
    (
        &["enum", "allOf", "anyOf", "oneOf", RULES],
        "a list",
        Value::is_array,
    ),
    (&["required", LIST_KEYS], "a list of strings", |value| {
        value
            .as_array()
            .is_some_and(|items| items.iter().all(Value::is_string))
    }),
    (
        &["properties", "items", "not", "externalDocs"],
        "a map",
        Value::is_object,
    ),
    (&["additionalProperties"], "a map, true or false", |value| {
        value.is_object() || value.is_boolean()
    }),
    (&["default", "example"], "anything", |_| true),
];
const FLAGS: [&str; 7] = [
    "nullable",
    "exclusiveMinimum",
    "exclusiveMaximum",
    "uniqueItems",
    PRESERVE,
    INT_OR_STRING,
    EMBEDDED,
];

/// One schema, as its keywords are turned into arguments.
#[derive(Default)]
pub struct Facets {
    /// The schema's description.
    pub doc: String,
    /// The keywords that no argument or Rust type expresses yet.
    pub rest: Map<String, Value>,
    pub arguments: Vec<Argument>,
}

pub fn is_keyword(name: &str) -> bool {
    KEYWORDS.iter().any(|(names, ..)| names.contains(&name))
}

impl Facets {
    /// Checks the keywords, and leaves out unknown ones and those that say nothing.
    pub fn of(schema: &Value) -> Result<Self> {
        let mut rest = Map::new();
        for (name, value) in schema.as_object().context("a schema must be a map")? {
            let Some((_, expected, fits)) = KEYWORDS
                .iter()
                .find(|entry| entry.0.contains(&name.as_str()))
            else {
                continue;
            };
            let is_idle = match value {
                Value::Null => true,
                _ if name == "default" || name == "example" => false,
                Value::Bool(set) => !set && FLAGS.contains(&name.as_str()),
                Value::Array(items) => items.is_empty(),
                Value::String(text) => text.is_empty(),
                _ => false,
            };
            if !is_idle {
                ensure!(fits(value), "`{name}` must be {expected}");
                rest.insert(name.clone(), value.clone());
            }
        }
        // Generators repeat `x-kubernetes-int-or-string` in this form.
        let either = serde_json::json!([{"type": "integer"}, {"type": "string"}]);
        if rest.contains_key(INT_OR_STRING) && rest.get("anyOf") == Some(&either) {
            rest.remove("anyOf");
        }
        let mut this = Self {
            rest,
            ..Self::default()
        };
        this.doc = this.take_text("description");
        Ok(this)
    }

    pub fn take(&mut self, keyword: &str) -> Value {
        self.rest.remove(keyword).unwrap_or_default()
    }

    pub fn take_text(&mut self, keyword: &str) -> String {
        self.take(keyword).as_str().unwrap_or_default().to_owned()
    }

    pub fn is(&self, keyword: &str, text: &str) -> bool {
        self.rest.get(keyword).is_some_and(|value| value == text)
    }

    /// Moves each keyword to the argument of the same name.
    pub fn copy(&mut self, keywords: &[&str]) {
        for keyword in keywords {
            if let Some(value) = self.rest.remove(*keyword) {
                let argument = Argument::scalar(&naming::snake_case(keyword), &value);
                self.arguments.push(argument);
            }
        }
    }

    /// Takes the bounds that a literal of the type can state.
    pub fn bounds(&mut self, is_integer: bool) {
        for (keyword, exclusive, name) in [
            ("minimum", "exclusiveMinimum", "min"),
            ("maximum", "exclusiveMaximum", "max"),
            ("multipleOf", "", "multiple_of"),
        ] {
            let bound = self.rest.get(keyword);
            if bound.is_some_and(|bound| !is_integer || bound.is_i64()) {
                let is_exclusive = self.take(exclusive) == true;
                let prefix = if is_exclusive { "exclusive_" } else { "" };
                let argument = Argument::scalar(&format!("{prefix}{name}"), &self.take(keyword));
                self.arguments.push(argument);
            }
        }
    }

    /// Turns the list type into an argument. It stays raw schema if the items fit it only through
    /// their own raw schema, because the macro cannot see that and would refuse the argument.
    pub fn list_type(&mut self, item: &Typed) -> Result<()> {
        let changes_key = |argument: &Argument| {
            let Argument::Json("schema", patch) = argument else {
                return false;
            };
            let mut keys = self.rest.get(LIST_KEYS).into_iter().flat_map(strings);
            keys.any(|key| {
                let field = &patch["properties"][key];
                !(patch["required"].is_null()
                    && field["default"].is_null()
                    && field["type"].is_null())
            })
        };
        let is_own = matches!(item.ty, Type::Plain(_) | Type::Declared(_));
        if item.arguments.iter().any(changes_key) || (self.is(LIST_TYPE, "set") && !is_own) {
            return Ok(());
        }
        let argument = match self.take_text(LIST_TYPE).as_str() {
            "" => return Ok(()),
            name @ ("atomic" | "set") => Argument::flag(name),
            "map" => {
                let keys: Vec<_> = strings(&self.take(LIST_KEYS)).map(list_key).collect();
                ensure!(
                    !keys.is_empty(),
                    "a list of the type `map` needs `{LIST_KEYS}`"
                );
                Argument::Call("list_keys", keys)
            }
            other => bail!("`{LIST_TYPE}` must be atomic, set or map, not {other:?}"),
        };
        self.arguments.push(argument);
        Ok(())
    }

    /// Takes what structs and maps have in common.
    pub fn object(&mut self) -> Result<()> {
        self.copy(&["minProperties", "maxProperties"]);
        match self.take_text(MAP_TYPE).as_str() {
            "" => {}
            name @ ("atomic" | "granular") => self.arguments.push(Argument::flag(name)),
            other => bail!("`{MAP_TYPE}` must be atomic or granular, not {other:?}"),
        }
        Ok(())
    }

    /// The arguments, with the CEL rules, and with all other keywords as raw schema.
    pub fn finish(mut self) -> Result<Vec<Argument>> {
        for rule in items(&self.take(RULES)) {
            let text = rule["rule"]
                .as_str()
                .with_context(|| format!("each of `{RULES}` needs a `rule`"))?;
            let mut arguments = vec![Argument::literal(text)];
            for key in ["message", "messageExpression", "reason", "fieldPath"] {
                let value = rule[key].as_str().filter(|value| !value.is_empty());
                arguments
                    .extend(value.map(|value| Argument::string(&naming::snake_case(key), value)));
            }
            arguments.extend(
                (rule["optionalOldSelf"] == true).then(|| Argument::flag("optional_old_self")),
            );
            self.arguments.push(Argument::Call("rule", arguments));
        }
        if !self.rest.is_empty() {
            self.arguments
                .push(Argument::Json("schema", self.rest.into()));
        }
        Ok(self.arguments)
    }
}

fn list_key(wire: &str) -> Argument {
    if naming::is_identifier(wire) && wire.chars().all(|c| c.is_ascii_lowercase()) {
        Argument::flag(wire)
    } else {
        Argument::literal(wire)
    }
}
