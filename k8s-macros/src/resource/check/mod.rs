//! Checks that the parts of a declaration fit each other.
//!
//! The checks walk the declaration and have each part parsed as they reach it, so that the syntax
//! errors of a variant are reported together with its other mistakes.

mod arguments;
mod crd;
mod enums;
mod facets;
mod field;
mod protobuf;
mod raw_schema;
mod structure;
mod view;

use super::parse::Item;
use super::parse::arguments::Arguments;
use super::parse::field::Field;
use super::parse::variant::{StringVariant, Variant};
use crate::mistakes::Mistakes;
use proc_macro2::TokenStream;
pub use protobuf::ProtobufTables;
use syn::{Data, DeriveInput, Fields, Path, parse_quote};

/// The checked fields or variants of a declaration.
pub enum Body {
    Struct(Vec<Field>, ProtobufTables),
    /// A struct with some of the fields of the type at this path.
    View(Path, Vec<Field>),
    StringEnum(Vec<StringVariant>),
    /// An enum with data.
    Union(Vec<Variant>, ProtobufTables),
}

/// The result may only be emitted if `mistakes` stays empty.
pub fn declaration(
    arguments: Arguments,
    input: &DeriveInput,
    mistakes: &mut Mistakes,
) -> Option<(Item, Body)> {
    arguments::check_values(&arguments, mistakes);
    let mut item = Item::parse(arguments, input, mistakes);
    let (name, arguments) = (&input.ident, &item.arguments);
    let ty = parse_quote!(#name);
    facets::check(&arguments.facets, &name.to_string(), &ty, mistakes);
    mistakes.refuse(arguments.facets.get("partial"), facets::PARTIAL_ON_FIELD);
    if !input.generics.params.is_empty() {
        let advice = "a resource has one schema, so it cannot be generic; write concrete types";
        mistakes.add(&input.generics, advice);
        return None;
    }
    if let Some(original) = arguments.view.clone() {
        let fields = view::check(&mut item, &input.data, mistakes)?;
        return Some((item, Body::View(original, fields)));
    }
    let is_unit = |variant: &syn::Variant| matches!(variant.fields, Fields::Unit);
    let body = match &input.data {
        Data::Struct(data) if matches!(data.fields, Fields::Named(_)) => {
            structure::check(&mut item, data.fields.clone(), mistakes)
        }
        Data::Enum(data)
            if arguments.is_externally_tagged() && data.variants.iter().all(is_unit) =>
        {
            enums::check_strings(&mut item, data, mistakes)?
        }
        Data::Enum(data) => enums::check_union(&mut item, data, mistakes)?,
        _ => {
            let advice = format!("a resource has named fields; write `struct {name} {{ .. }}`");
            mistakes.add(name, advice);
            return None;
        }
    };
    Some((item, body))
}

/// Refuses those that would clash with the macro's own impls.
pub fn derives_above(item: &Item, body: &Body, derived: &[String], mistakes: &mut Mistakes) {
    let common = ["Clone", "Debug", "PartialEq", "Serialize", "Deserialize"];
    let own: &[&str] = match body {
        Body::Struct(..) if item.arguments.serde.is_some() => return,
        Body::Struct(..) | Body::View(..) => &["Default"],
        Body::StringEnum(_) => &["Copy", "Eq", "PartialOrd", "Ord", "Hash"],
        Body::Union(..) => &[],
    };
    let is_provided = |name: &&String| common.iter().chain(own).any(|known| known == name);
    if let Some(name) = derived.iter().find(is_provided) {
        let why = format!(
            "`#[resource]` implements `{name}` itself; move the `#[derive(..)]` below it, or remove it"
        );
        mistakes.add(TokenStream::new(), why);
    }
}
