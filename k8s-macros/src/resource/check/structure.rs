//! Checks a struct.

use super::arguments::{check_companions, refuse};
use super::{Body, crd, field, protobuf};
use crate::mistakes::Mistakes;
use crate::resource::parse::Item;
use crate::resource::parse::field::{Field, object_metadata};
use syn::Fields;

pub fn check(item: &mut Item, mut declared: Fields, mistakes: &mut Mistakes) -> Body {
    // Of a kind with its own serde impls, the runtime reaches only the metadata directly.
    if let (Some(_), Fields::Named(all)) = (&item.arguments.serde, &mut declared) {
        let is_metadata =
            |field: &&syn::Field| field.ident.as_ref().is_some_and(|name| name == "metadata");
        all.named = all.named.iter().filter(is_metadata).cloned().collect();
        all.named.iter_mut().for_each(|field| field.attrs.clear());
    }
    let case = item.arguments.rename_all.as_ref();
    let fields = Field::parse_all(&item.name.to_string(), &declared, case, mistakes);
    // After a mistake the numbers are not checked: a `tag` that did not parse would seem to be missing.
    let mut tables = None;
    if mistakes.is_empty() {
        let members = fields.iter().map(|field| (&field.name, &field.member));
        tables = mistakes.keep(protobuf::tables(members.collect()));
    }
    item.take_derives(mistakes);

    let arguments = &item.arguments;
    check_companions(arguments, mistakes);
    let is_of_enums = |name: &str| matches!(name, "open" | "enforced" | "tag" | "untagged");
    refuse(
        arguments,
        is_of_enums,
        "goes on an enum; remove it",
        mistakes,
    );
    if arguments.serde.is_some() {
        let why = "does nothing beside `serde`; write it in `#[serde(..)]`";
        refuse(arguments, |name| name == "rename_all", why, mistakes);
    }
    crd::check(item, &fields, mistakes);
    field::check_all(&fields, mistakes);
    check_standard_fields(item, &fields, mistakes);
    Body::Struct(fields, tables.unwrap_or_default())
}

/// Refuses the fields that the macro adds itself, and asks for those that the arguments need.
fn check_standard_fields(item: &Item, fields: &[Field], mistakes: &mut Mistakes) {
    let (name, arguments) = (&item.name, &item.arguments);
    for field in fields {
        let wire_name = &field.wire_name;
        if field.name == "__end_with_dot_dot_default" {
            mistakes.add(&field.name, "`__end_with_dot_dot_default` is added for you, to hold undeclared fields; write another name");
        }
        if arguments.api.is_some() && matches!(wire_name.as_str(), "apiVersion" | "kind") {
            mistakes.add(&field.name, format!("`{wire_name}` is a constant of a kind, which is written for you; remove this field"));
        }
    }
    let find = |wire_name: &str| fields.iter().find(|field| field.wire_name == wire_name);
    let needs_metadata = arguments.plural.is_some() || arguments.serde.is_some();
    if needs_metadata && object_metadata(fields).is_none() {
        match find("metadata") {
            Some(field) => mistakes.add(
                &field.ty,
                "a resource always has metadata; write `ObjectMeta` as this field's type",
            ),
            None => mistakes.add(
                name,
                "a resource needs metadata; add `pub metadata: ObjectMeta`",
            ),
        }
    }
    let may_have_status = find("status").is_some()
        || arguments.serde.is_some()
        || arguments.facets.has("preserve_unknown")
        || fields.iter().any(Field::is_flattened);
    if !may_have_status {
        let advice =
            format!("the status subresource needs a field; add `pub status: Option<{name}Status>`");
        mistakes.refuse(arguments.status.as_ref(), advice);
    }
}
