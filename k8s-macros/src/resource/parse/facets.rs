//! Parses facets: the arguments of a field or type that become keywords of its schema.

use crate::attributes::{
    doc_text, flag, list, one_of, parenthesised, parse_arguments, text, unknown, value,
};
use crate::json::Json;
use crate::mistakes::fail;
use crate::names;
use k8s_rules::names::default_wire_name;
use syn::ext::IdentExt;
use syn::meta::ParseNestedMeta;
use syn::parse::{Parse, ParseStream, Parser};
use syn::{Attribute, Ident, LitInt, LitStr, Path, Token};

pub const KNOWN: &str = "min, max, exclusive_min, exclusive_max, multiple_of, min_length, max_length, pattern, \
    min_items, max_items, min_properties, max_properties, format, description, rule, immutable, list_keys, set, \
    atomic, granular, preserve_unknown, partial, items, values, default_json, schema";
const RULE_OPTIONS: &str = "message, message_expression, reason, field_path, optional_old_self";
const REASONS: [&str; 4] = [
    "FieldValueInvalid",
    "FieldValueForbidden",
    "FieldValueRequired",
    "FieldValueDuplicate",
];

#[derive(Default)]
pub struct Facets {
    /// The keywords, which the runtime merges into the schema of the Rust type.
    pub overlay: Json,
    /// Each argument's name as written.
    pub given: Vec<Path>,
    /// What `items(..)` or `values(..)` holds.
    pub inner: Option<Box<Facets>>,
}

/// A field of another struct, given by its Rust name or, in quotes, by its wire name.
struct WireName(String);

impl Parse for WireName {
    fn parse(input: ParseStream<'_>) -> syn::Result<Self> {
        if input.peek(LitStr) {
            return Ok(Self(input.parse::<LitStr>()?.value()));
        }
        Ok(Self(names::wire(&Ident::parse_any(input)?)))
    }
}

impl From<WireName> for Json {
    fn from(name: WireName) -> Self {
        Self::Text(name.0)
    }
}

impl Facets {
    pub fn get(&self, name: &str) -> Option<&Path> {
        self.given.iter().find(|given| given.is_ident(name))
    }

    pub fn has(&self, name: &str) -> bool {
        self.get(name).is_some()
    }

    pub fn list_keys(&self) -> Vec<&str> {
        let keys = self.overlay.list("x-kubernetes-list-map-keys");
        keys.iter().filter_map(Json::text).collect()
    }

    /// Says whether `name` is a facet, and reads it if so.
    pub fn read(&mut self, name: &str, meta: &ParseNestedMeta<'_>) -> syn::Result<bool> {
        let text =
            |example: &str| value::<LitStr>(meta, &format!("{name} = {example:?}")).map(Json::from);
        let word = |word: Json| flag(meta).map(|_| word);
        let (keyword, value) = match name {
            "min" | "exclusive_min" => ("minimum", number(meta, name)?),
            "max" | "exclusive_max" => ("maximum", number(meta, name)?),
            "multiple_of" => ("multipleOf", number(meta, name)?),
            "min_length" | "max_length" | "min_items" | "max_items" | "min_properties"
            | "max_properties" => (&*default_wire_name(name), count(meta, name)?),
            "pattern" => ("pattern", text("^[a-z]+$")?),
            "format" => ("format", text("hostname")?),
            "description" => ("description", text("What it is.")?),
            "immutable" => ("$immutable", word(true.into())?),
            "partial" => ("$partial", word(true.into())?),
            "atomic" | "granular" => ("$merging", word(name.into())?),
            "set" => ("x-kubernetes-list-type", word(name.into())?),
            "preserve_unknown" => ("x-kubernetes-preserve-unknown-fields", word(true.into())?),
            "list_keys" => (
                "x-kubernetes-list-map-keys",
                list::<WireName>(meta, "list_keys(name)")?.into(),
            ),
            "default_json" => ("default", value(meta, "default_json = {\"port\": 80}")?),
            "schema" => (
                "$patch",
                value(meta, "schema = {\"not\": {\"required\": [\"a\"]}}")?,
            ),
            "rule" => {
                let earlier = self.overlay.list("x-kubernetes-validations");
                let rules = [earlier, &[rule(meta)?]].concat();
                ("x-kubernetes-validations", rules.into())
            }
            "items" => ("items", self.read_inner(meta, name)?),
            "values" => ("additionalProperties", self.read_inner(meta, name)?),
            _ => return Ok(false),
        };
        self.overlay.set(&[keyword], value);
        match name {
            "exclusive_min" => self.overlay.set(&["exclusiveMinimum"], true),
            "exclusive_max" => self.overlay.set(&["exclusiveMaximum"], true),
            "list_keys" => self.overlay.set(&["x-kubernetes-list-type"], "map"),
            _ => {}
        }
        self.given.push(meta.path.clone());
        Ok(true)
    }

    fn read_inner(&mut self, meta: &ParseNestedMeta<'_>, name: &str) -> syn::Result<Json> {
        let inner = self.inner.insert(Box::default());
        let tokens = parenthesised(meta, &format!("{name}(max_length = 63)"))?;
        parse_arguments(tokens, "pattern", |name, meta| {
            match inner.read(name, meta)? {
                true => Ok(()),
                false => unknown(meta, KNOWN),
            }
        })?;
        Ok(inner.overlay.clone())
    }

    /// The overlay, with the doc comment for a description unless it has one.
    pub fn described(&self, attributes: &[Attribute]) -> Json {
        let (mut overlay, docs) = (self.overlay.clone(), doc_text(attributes));
        if !docs.is_empty() && overlay.get("description").is_none() {
            overlay.set(&["description"], docs.as_str());
        }
        overlay
    }
}

fn number(meta: &ParseNestedMeta<'_>, name: &str) -> syn::Result<Json> {
    let example = format!("{name} = 1");
    match value(meta, &example)? {
        number @ Json::Number(_) => Ok(number),
        _ => Err(meta.error(format!("write this as `{example}`"))),
    }
}

fn count(meta: &ParseNestedMeta<'_>, name: &str) -> syn::Result<Json> {
    let count: LitInt = value(meta, &format!("{name} = 1"))?;
    match count.base10_parse::<i64>() {
        Ok(count @ 0..) => Ok(Json::Number(count.to_string())),
        _ => fail(count, "write a count of 0 or more"),
    }
}

fn rule(meta: &ParseNestedMeta<'_>) -> syn::Result<Json> {
    const EXAMPLE: &str = "rule(\"self.min <= self.max\", message = \"min is over max\")";
    let split = |input: ParseStream<'_>| {
        let expression: LitStr = input
            .parse()
            .map_err(|_| meta.error(format!("write this as `{EXAMPLE}`")))?;
        if !input.is_empty() {
            input.parse::<Token![,]>()?;
        }
        Ok((expression, input.parse()?))
    };
    let (expression, options) = split.parse2(parenthesised(meta, EXAMPLE)?)?;
    if expression.value().trim().is_empty() {
        return fail(expression, "write a CEL expression");
    }
    let mut rule = Json::Null;
    rule.set(&["rule"], expression);
    parse_arguments(options, "message", |name, meta| {
        let value = match name {
            "message" => one_line(text(meta, name)?)?.into(),
            "reason" => one_of(text(meta, name)?, &REASONS)?.into(),
            "message_expression" | "field_path" => text(meta, name)?.into(),
            "optional_old_self" => Json::Bool(flag(meta)?.is_some()),
            _ => return unknown(meta, RULE_OPTIONS),
        };
        rule.set(&[&default_wire_name(name)], value);
        Ok(())
    })?;
    Ok(rule)
}

fn one_line(message: LitStr) -> syn::Result<LitStr> {
    if message.value().trim().contains(['\n', '\r']) {
        return fail(message, "a rule's message is one line");
    }
    Ok(message)
}
