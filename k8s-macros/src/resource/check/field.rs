//! Checks the fields of a struct or of a variant.

use super::facets::{self, NOT_A_LIST};
use crate::mistakes::Mistakes;
use crate::resource::parse::field::Field;
use crate::types;

/// Checks each field, and that no two have the same name on the wire.
pub fn check_all(fields: &[Field], mistakes: &mut Mistakes) {
    for (position, field) in fields.iter().enumerate() {
        check(field, mistakes);
        let wire_name = &field.wire_name;
        let is_rival = |earlier: &&Field| {
            earlier.wire_name == *wire_name && !earlier.is_flattened() && !field.is_flattened()
        };
        if let Some(earlier) = fields[..position].iter().find(is_rival) {
            mistakes.add(&field.name, format!("`{}` is already called {wire_name:?} on the wire; give one of them another `rename`", earlier.name));
        }
    }
}

pub fn check(field: &Field, mistakes: &mut Mistakes) {
    let (member, place) = (&field.member, &field.place);
    facets::check(&member.facets, place, &field.ty, mistakes);
    if member.serde.is_some() {
        let why = "`partial` cannot reach into a serde type; remove it";
        mistakes.refuse(member.facets.get("partial"), format!("`{place}`: {why}"));
    }
    if let Some(default) = &member.default {
        facets::check_default(&member.facets, default, place, mistakes);
    }
    if types::inside(field.content(), "Option").is_some() {
        mistakes.add(&field.ty, format!("`{place}`: the wire has only one way to be absent; to keep a `null` write `Option<Nullable<T>>`"));
    }
    if types::inside(field.content(), "Vec").is_none() {
        mistakes.refuse(member.wrapped.as_ref(), format!("`{place}`: {NOT_A_LIST}"));
    }
    if member.tag.is_none() {
        let of_protobuf = [&member.omit_zero, &member.wrapped, &member.implied];
        let why = format!("`{place}`: this describes protobuf; add `tag = N`, or remove it");
        mistakes.refuse(of_protobuf.into_iter().flatten().next(), why);
    }
    let Some(flatten) = &member.flatten else {
        return;
    };
    let why = if types::is_map(field.content()) {
        "a schema has declared fields or is a map, never both; to keep other fields put `preserve_unknown` on the struct"
    } else if field.optional().is_some() {
        "a flattened field cannot be absent; remove the `Option`, or put it on the fields inside"
    } else if !member.facets.given.is_empty()
        || member.rename.is_some()
        || member.tag.is_some()
        || field.is_foreign()
    {
        "a flattened field has no name, schema or number of its own; remove the other arguments"
    } else {
        return;
    };
    mistakes.add(flatten, format!("`{place}`: {why}"));
}
