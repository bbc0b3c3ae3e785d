//! Makes copies of an object that break its schema in one place.

use k8s_api::json::{Value, json};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sort {
    Pattern,
    Bound,
    Required,
    Rule,
}

impl Sort {
    pub const ALL: [Self; 4] = [Self::Pattern, Self::Bound, Self::Required, Self::Rule];

    /// Whether a server's complaint is about this sort of mistake.
    pub fn explains(self, cause: &str, crd_text: &str) -> bool {
        match self {
            Self::Pattern => cause.contains("should match"),
            Self::Bound => {
                cause.contains("should be less than or equal to") || cause.contains("Too long")
            }
            Self::Required => cause.contains("Required value"),
            Self::Rule => cause.rsplit(": ").next().is_some_and(|message| {
                crd_text.contains(&format!("\"message\":{}", json!(message)))
            }),
        }
    }
}

/// Copies that are meant to break in this way. A rule cannot be read, so not all of those for it do.
pub fn copies(value: &Value, schema: &Value, sort: Sort) -> Vec<Value> {
    let has_rules = sort == Sort::Rule && schema["x-kubernetes-validations"].is_array();
    let mut found = Vec::new();
    match value {
        Value::String(_) if sort == Sort::Pattern && schema["pattern"].is_string() => {
            found.push(json!("\u{1} !"))
        }
        Value::String(_) if sort == Sort::Bound => {
            found.extend(
                schema["maxLength"]
                    .as_u64()
                    .map(|most| json!("a".repeat(most as usize + 1))),
            );
        }
        Value::Number(_) if sort == Sort::Bound => {
            found.extend(schema["maximum"].as_i64().map(|most| json!(most + 1)))
        }
        Value::Array(items) => {
            if has_rules {
                found.push(items.iter().chain(items.first()).cloned().collect());
            }
            for (index, item) in items.iter().enumerate() {
                for broken in copies(item, &schema["items"], sort) {
                    let mut copy = value.clone();
                    copy[index] = broken;
                    found.push(copy);
                }
            }
        }
        Value::Object(fields) => {
            for (name, field) in fields {
                let is_required = schema["required"]
                    .as_array()
                    .is_some_and(|names| names.contains(&json!(name)));
                if (sort == Sort::Required && is_required) || (has_rules && !is_required) {
                    let mut copy = fields.clone();
                    copy.remove(name);
                    found.push(copy.into());
                }
                for broken in copies(field, &schema["properties"][name], sort) {
                    let mut copy = value.clone();
                    copy[name] = broken;
                    found.push(copy);
                }
            }
        }
        _ => {}
    }
    found
}
