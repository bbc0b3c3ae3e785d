//! Parses the variants of an enum.

use super::Item;
use super::case::Case;
use super::field::Field;
use super::member::{DATA_VARIANT_ARGUMENTS, Member, STRING_VARIANT_ARGUMENTS};
use crate::mistakes::Mistakes;
use crate::names;
use k8s_rules::names::{default_wire_name, snake_case};
use quote::format_ident;
use syn::{Attribute, Fields, Ident, Visibility};

/// A variant of an enum that is a string on the wire.
pub struct StringVariant {
    /// The variant as it was written, without `#[k8s(..)]`.
    pub syntax: syn::Variant,
    pub member: Member,
    pub wire_name: String,
}

impl StringVariant {
    pub fn parse(mut syntax: syn::Variant, case: Option<&Case>, mistakes: &mut Mistakes) -> Self {
        let member = Member::take(&mut syntax.attrs, STRING_VARIANT_ARGUMENTS, mistakes);
        let name = names::bare(&syntax.ident);
        Self {
            wire_name: member.wire_name(case.map(|case| case.of_variant(&name)).unwrap_or(name)),
            syntax,
            member,
        }
    }
}

/// A variant of an enum with data.
pub struct Variant {
    pub attributes: Vec<Attribute>,
    pub name: Ident,
    pub wire_name: String,
    pub content: Content,
}

pub enum Content {
    /// One unnamed field, which also holds the variant's `#[k8s(..)]`.
    Value(Box<Field>),
    /// Named fields, or none.
    Inline {
        member: Box<Member>,
        fields: Vec<Field>,
        has_braces: bool,
    },
}

impl Variant {
    pub fn parse(mut variant: syn::Variant, owner: &Item, mistakes: &mut Mistakes) -> Option<Self> {
        let member = Member::take(&mut variant.attrs, DATA_VARIANT_ARGUMENTS, mistakes);
        let (place, name) = (format!("{}::{}", owner.name, variant.ident), variant.ident);
        let bare = names::bare(&name);
        let wire_name = member.wire_name(match &owner.arguments.rename_all {
            Some(case) => case.of_variant(&bare),
            // The name is the key of an object, so it is spelled like a field's.
            None if owner.arguments.is_externally_tagged() => default_wire_name(&snake_case(&bare)),
            None => bare,
        });
        if member
            .tag
            .as_ref()
            .is_some_and(|tag| tag.numbers.len() != 1)
        {
            let advice = "a variant has a single protobuf number; write `tag = N`";
            mistakes.add(&name, advice);
        }
        let content = match &variant.fields {
            Fields::Unnamed(fields) if fields.unnamed.len() == 1 => {
                Content::Value(Box::new(Field {
                    attributes: variant.attrs.clone(),
                    visibility: Visibility::Inherited,
                    name: format_ident!("value"),
                    ty: fields.unnamed[0].ty.clone(),
                    wire_name: String::new(),
                    member,
                    place,
                }))
            }
            Fields::Unnamed(_) => {
                mistakes.add(&name, format!("`{place}`: JSON has no tuples; write `{name}(Type)` or `{name} {{ field: Type }}`"));
                return None;
            }
            Fields::Unit if owner.arguments.untagged.is_some() => {
                mistakes.add(&name, format!("`{place}`: a variant of an untagged enum holds something; write `{name}(Type)`"));
                return None;
            }
            declared => Content::Inline {
                member: Box::new(member),
                fields: Field::parse_all(&place, declared, None, mistakes),
                has_braces: matches!(declared, Fields::Named(_)),
            },
        };
        Some(Self {
            attributes: variant.attrs,
            name,
            wire_name,
            content,
        })
    }

    pub fn fields(&self) -> &[Field] {
        match &self.content {
            Content::Value(field) => std::slice::from_ref(field),
            Content::Inline { fields, .. } => fields,
        }
    }

    pub fn member(&self) -> &Member {
        match &self.content {
            Content::Value(field) => &field.member,
            Content::Inline { member, .. } => member,
        }
    }
}
