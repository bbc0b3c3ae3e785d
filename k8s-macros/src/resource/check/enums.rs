//! Checks enums: those that are strings on the wire, and those with data.

use super::arguments::refuse;
use super::{Body, facets, field, protobuf};
use crate::mistakes::Mistakes;
use crate::resource::parse::Item;
use crate::resource::parse::arguments::Arguments;
use crate::resource::parse::field::Field;
use crate::resource::parse::variant::{Content, StringVariant, Variant};
use crate::types;
use std::collections::HashMap;
use syn::{DataEnum, Ident, parse_quote};

pub fn check_strings(item: &mut Item, data: &DataEnum, mistakes: &mut Mistakes) -> Option<Body> {
    let arguments = &item.arguments;
    let misplaced = |name: &str| !matches!(name, "open" | "enforced" | "rename_all" | "crate");
    refuse(
        arguments,
        misplaced,
        "goes on a struct; remove it",
        mistakes,
    );
    if arguments.open.is_none() {
        let why = "an enum that is not `open` is always enforced; remove this";
        mistakes.refuse(arguments.enforced.as_ref(), why);
        if data.variants.is_empty() {
            let why = "no value fits this enum; add a variant, or write `#[resource(open)]`";
            mistakes.add(&item.name, why);
            return None;
        }
    }
    let (mut variants, mut wire_names) = (Vec::new(), WireNames::default());
    for declared in &data.variants {
        let variant =
            StringVariant::parse(declared.clone(), arguments.rename_all.as_ref(), mistakes);
        wire_names.claim(&variant.wire_name, &declared.ident, mistakes);
        variants.push(variant);
    }
    item.take_derives(mistakes);
    Some(Body::StringEnum(variants))
}

pub fn check_union(item: &mut Item, data: &DataEnum, mistakes: &mut Mistakes) -> Option<Body> {
    let is_untagged = item.arguments.untagged.is_some();
    let allowed: &[&str] = if is_untagged {
        &["untagged", "crate"]
    } else {
        &["tag", "rename_all", "crate"]
    };
    let misplaced = |name: &str| !allowed.contains(&name);
    let why = "does not go on this enum with data; remove it";
    refuse(&item.arguments, misplaced, why, mistakes);
    let mut variants = Vec::new();
    for declared in &data.variants {
        if let Some(variant) = Variant::parse(declared.clone(), item, mistakes) {
            match &variant.content {
                Content::Value(field) => check_value(field, &item.arguments, mistakes),
                Content::Inline { .. } => check_inline(&variant, item, mistakes),
            }
            variants.push(variant);
        }
    }
    if variants.len() < data.variants.len() {
        return None;
    }
    let mut wire_names = WireNames::default();
    for variant in &variants {
        wire_names.claim(&variant.wire_name, &variant.name, mistakes);
    }
    if variants.is_empty() {
        mistakes.add(&item.name, "no value fits this enum; add a variant");
    }
    item.take_derives(mistakes);
    let members = variants.iter().map(|it| (&it.name, it.member()));
    let tables = mistakes.keep(protobuf::tables(members.collect()))?;
    Some(Body::Union(variants, tables))
}

/// The first variant that has each name on the wire.
#[derive(Default)]
struct WireNames<'a>(HashMap<String, &'a Ident>);

impl<'a> WireNames<'a> {
    fn claim(&mut self, wire_name: &str, variant: &'a Ident, mistakes: &mut Mistakes) {
        match self.0.get(wire_name) {
            Some(earlier) => mistakes.add(variant, format!("`{earlier}` is already {wire_name:?} on the wire; give one of them another `rename`")),
            None => _ = self.0.insert(wire_name.to_owned(), variant),
        }
    }
}

/// Checks a variant that holds one unnamed value.
fn check_value(field: &Field, arguments: &Arguments, mistakes: &mut Mistakes) {
    let (member, place) = (&field.member, &field.place);
    field::check(field, mistakes);
    if types::name(&field.ty) != "bool" {
        let why = "`implied` writes `true` beside the other variants, so it goes on a `bool`";
        mistakes.refuse(member.implied.as_ref(), why);
    }
    if field.optional().is_some() {
        let why = "a variant that is there has its value; remove the `Option`";
        mistakes.add(&field.ty, format!("`{place}`: {why}"));
    }
    if !arguments.is_externally_tagged() {
        let why = "the fields of a serde type are not known here; put it in a named field";
        mistakes.refuse(member.serde.as_ref(), format!("`{place}`: {why}"));
    }
    if member.tag.is_some() && arguments.untagged.is_none() {
        let why = "only an `untagged` enum has a protobuf form; remove `tag`";
        mistakes.add(&field.ty, format!("`{place}`: {why}"));
    }
}

/// Checks a variant that has named fields, or none.
fn check_inline(variant: &Variant, item: &Item, mistakes: &mut Mistakes) {
    let (owner, member) = (&item.name, variant.member());
    let place = format!("{owner}::{}", variant.name);
    facets::check(&member.facets, &place, &parse_quote!(#owner), mistakes);
    field::check_all(variant.fields(), mistakes);
    let tag = item.arguments.tag.as_ref();
    for field in variant.fields() {
        if tag.is_some_and(|tag| tag.value() == field.wire_name) {
            let why = "the enum's `tag` has this name; `rename` the field";
            mistakes.add(&field.name, format!("`{}`: {why}", field.place));
        }
        if field.member.tag.is_some() {
            let why = "a variant's fields have no protobuf form; remove `tag`";
            mistakes.add(&field.name, format!("`{}`: {why}", field.place));
        }
    }
    if member.tag.is_some() || member.implied.is_some() || member.serde.is_some() {
        let why = "`tag`, `implied` and `serde` go on a variant that holds one value";
        mistakes.add(&variant.name, format!("`{place}`: {why}"));
    }
    let why = format!("`{place}`: a variant cannot keep unknown fields; hold a struct in it");
    mistakes.refuse(member.facets.get("preserve_unknown"), why);
}
