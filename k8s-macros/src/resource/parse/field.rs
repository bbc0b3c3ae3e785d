//! A named field of a struct or of a variant, parsed and checked.

use super::facets::Subject;
use super::member::{FIELD_ARGUMENTS, Member};
use crate::mistakes::Mistakes;
use crate::{names, types};
use proc_macro2::TokenStream;
use quote::quote;
use syn::{Attribute, Ident, LitStr, Type, Visibility};

pub struct Field {
    pub attributes: Vec<Attribute>,
    pub visibility: Visibility,
    pub name: Ident,
    pub ty: Type,
    pub wire_name: String,
    pub member: Member,
    /// Such as `DatabaseSpec.replicas`, for messages.
    pub place: String,
}

impl Field {
    pub fn parse_all(owner: &str, declared: syn::Fields, mistakes: &mut Mistakes) -> Vec<Self> {
        let parse = |mut field: syn::Field| {
            let name = field.ident?;
            let member = Member::take(&mut field.attrs, FIELD_ARGUMENTS, mistakes);
            Some(Self {
                attributes: field.attrs,
                visibility: field.vis,
                ty: field.ty,
                wire_name: member
                    .rename
                    .as_ref()
                    .map_or_else(|| names::wire(&name), LitStr::value),
                member,
                place: format!("{owner}.{name}"),
                name,
            })
        };
        declared.into_iter().filter_map(parse).collect()
    }

    pub fn check_all(fields: &[Self], mistakes: &mut Mistakes) {
        for (position, field) in fields.iter().enumerate() {
            field.check(mistakes);
            let wire_name = &field.wire_name;
            let is_rival = |earlier: &&Self| {
                earlier.wire_name == *wire_name && !earlier.is_flattened() && !field.is_flattened()
            };
            if let Some(earlier) = fields[..position].iter().find(is_rival) {
                mistakes.add(&field.name, format!("`{}` is already called {wire_name:?} on the wire; give one of them another `rename`", earlier.name));
            }
        }
    }

    /// The `T` of an `Option<T>` field.
    pub fn optional(&self) -> Option<&Type> {
        types::inside(&self.ty, "Option")
    }

    pub fn content(&self) -> &Type {
        self.optional().unwrap_or(&self.ty)
    }

    pub fn is_metadata(&self) -> bool {
        self.wire_name == "metadata"
            && matches!(types::name(&self.ty).as_str(), "ObjectMeta" | "ListMeta")
    }

    pub fn is_flattened(&self) -> bool {
        self.member.flatten.is_some()
    }

    pub fn is_foreign(&self) -> bool {
        self.member.serde.is_some()
    }

    pub fn subject(&self) -> Subject<'_> {
        Subject {
            place: &self.place,
            ty: &self.ty,
        }
    }

    /// The field as it stands in the declaration that is emitted.
    pub fn declaration(&self) -> TokenStream {
        let Self {
            attributes,
            visibility,
            name,
            ty,
            ..
        } = self;
        let facts = crate::attributes::paragraph(attributes, &self.member.facts(&self.wire_name));
        quote!(#(#attributes)* #(#facts)* #visibility #name: #ty)
    }

    pub fn check(&self, mistakes: &mut Mistakes) {
        let (member, place) = (&self.member, &self.place);
        member.facets.check(self.subject(), mistakes);
        if let Some(default) = &member.default {
            member.facets.check_default(default, place, mistakes);
        }
        if self
            .optional()
            .is_some_and(|inner| types::inside(inner, "Option").is_some())
        {
            mistakes.add(&self.ty, format!("`{place}`: the wire has only one way to be absent; to keep a `null` write `Option<Nullable<T>>`"));
        }
        if let Some(wrapped) = member
            .wrapped
            .as_ref()
            .filter(|_| types::inside(self.content(), "Vec").is_none())
        {
            mistakes.add(
                wrapped,
                format!("`{place}`: this describes a list, and the type is not a `Vec`; remove it"),
            );
        }
        let of_protobuf = [&member.omit_zero, &member.wrapped, &member.implied];
        if let Some(argument) = of_protobuf.into_iter().flatten().next()
            && member.tag.is_none()
        {
            mistakes.add(
                argument,
                format!("`{place}`: this describes protobuf; add `tag = N`, or remove it"),
            );
        }
        let Some(flatten) = &member.flatten else {
            return;
        };
        let why = if types::is_map(self.content()) {
            "a schema has declared fields or is a map, never both; to keep other fields put `preserve_unknown` on the struct"
        } else if self.optional().is_some() {
            "a flattened field cannot be absent; remove the `Option`, or put it on the fields inside"
        } else if member.facets.all().next().is_some()
            || member.rename.is_some()
            || member.tag.is_some()
            || self.is_foreign()
        {
            "a flattened field has no name, schema or number of its own; remove the other arguments"
        } else {
            return;
        };
        mistakes.add(flatten, format!("`{place}`: {why}"));
    }
}
