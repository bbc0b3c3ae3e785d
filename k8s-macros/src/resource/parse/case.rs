//! The values of `rename_all`. They spell names as serde's do, so that a type can move here and keep its stored form.

use crate::attributes::{one_of, value};
use k8s_rules::names::{capitalised, default_wire_name};
use syn::meta::ParseNestedMeta;

const CASES: [&str; 8] = [
    "camelCase",
    "PascalCase",
    "snake_case",
    "SCREAMING_SNAKE_CASE",
    "kebab-case",
    "SCREAMING-KEBAB-CASE",
    "lowercase",
    "UPPERCASE",
];

pub struct Case(String);

impl Case {
    pub fn parse(meta: &ParseNestedMeta<'_>) -> syn::Result<Self> {
        let name = value(meta, "rename_all = \"snake_case\"")?;
        Ok(Self(one_of(name, &CASES)?.value()))
    }

    /// The wire name of a field, whose Rust name is in snake case.
    pub fn of_field(&self, name: &str) -> String {
        match self.0.as_str() {
            "camelCase" => self.of_variant(&default_wire_name(name)),
            "PascalCase" => capitalised(&default_wire_name(name)),
            "SCREAMING_SNAKE_CASE" | "UPPERCASE" => name.to_ascii_uppercase(),
            "kebab-case" => name.replace('_', "-"),
            "SCREAMING-KEBAB-CASE" => name.replace('_', "-").to_ascii_uppercase(),
            _ => name.to_owned(),
        }
    }

    /// The wire name of a variant, in whose Rust name each capital starts a word.
    pub fn of_variant(&self, name: &str) -> String {
        let (first, rest) = name.split_at(name.ceil_char_boundary(1));
        match self.0.as_str() {
            "camelCase" => first.to_ascii_lowercase() + rest,
            "PascalCase" => name.to_owned(),
            "lowercase" => name.to_ascii_lowercase(),
            "UPPERCASE" => name.to_ascii_uppercase(),
            _ => {
                let mut snake = first.to_owned();
                for letter in rest.chars() {
                    snake.extend(letter.is_uppercase().then_some('_'));
                    snake.push(letter);
                }
                self.of_field(&snake.to_ascii_lowercase())
            }
        }
    }
}
