//! A struct declaration, parsed and checked.

use super::arguments::Arguments;
use super::field::Field;
use super::{allow_deprecated, derives, tags};
use crate::mistakes::Mistakes;
use crate::types;
use proc_macro2::TokenStream;
use syn::{Attribute, Data, DeriveInput, Ident, Visibility};

pub struct Structure {
    pub attributes: Vec<Attribute>,
    pub derives: TokenStream,
    pub visibility: Visibility,
    pub name: Ident,
    pub fields: Vec<Field>,
    pub protobuf_tables: TokenStream,
    pub allow_deprecated: TokenStream,
}

impl Structure {
    pub fn parse(input: DeriveInput, arguments: &Arguments, mistakes: &mut Mistakes) -> Self {
        let DeriveInput {
            attrs: mut attributes,
            vis: visibility,
            ident: name,
            data,
            ..
        } = input;
        let declared = match data {
            Data::Struct(data) => data.fields,
            _ => syn::Fields::Unit,
        };
        // A type with its own serde impls lends the engine nothing but its metadata.
        let declared = match declared {
            syn::Fields::Named(mut all) if arguments.serde.is_some() => {
                all.named = all
                    .named
                    .into_iter()
                    .filter(|field| field.ident.as_ref().is_some_and(|name| name == "metadata"))
                    .collect();
                all.named.iter_mut().for_each(|field| field.attrs.clear());
                syn::Fields::Named(all)
            }
            all => all,
        };
        let fields = Field::parse_all(&name.to_string(), declared, mistakes);

        // A tag that did not parse would be reported a second time, as missing.
        let mut repeated = Mistakes::default();
        let tag_mistakes = if mistakes.is_empty() {
            &mut *mistakes
        } else {
            &mut repeated
        };
        let tagged: Vec<_> = fields
            .iter()
            .map(|field| (&field.name, field.member.tag.as_ref()))
            .collect();
        let protobuf_tables = tags::tables(&tagged, tag_mistakes);

        let derives = derives::merge(
            &mut attributes,
            &["Clone", "PartialEq"],
            &["Default"],
            mistakes,
        );
        let allow_deprecated = allow_deprecated(
            attributes
                .iter()
                .chain(fields.iter().flat_map(|field| &field.attributes)),
        );
        let this = Self {
            attributes,
            derives,
            visibility,
            name,
            fields,
            protobuf_tables,
            allow_deprecated,
        };
        this.check(arguments, mistakes);
        this
    }

    pub fn object_metadata(&self) -> Option<&Field> {
        self.fields
            .iter()
            .find(|field| field.is_metadata() && types::name(&field.ty) == "ObjectMeta")
    }

    fn check(&self, arguments: &Arguments, mistakes: &mut Mistakes) {
        arguments.check_companions(mistakes);
        arguments.refuse(
            |name| matches!(name, "open" | "enforced" | "tag" | "untagged"),
            "goes on an enum; remove it",
            mistakes,
        );
        arguments.definition.check(self, arguments, mistakes);
        Field::check_all(&self.fields, mistakes);
        for field in &self.fields {
            let wire_name = &field.wire_name;
            if field.name == "__end_with_dot_dot_default" {
                mistakes.add(
                    &field.name,
                    "`__end_with_dot_dot_default` is added for you, to hold undeclared fields; write another name",
                );
            }
            if arguments.api.is_some() && matches!(wire_name.as_str(), "apiVersion" | "kind") {
                mistakes.add(&field.name, format!("`{wire_name}` is a constant of a kind, which is written for you; remove this field"));
            }
        }
        if (arguments.plural.is_some() || arguments.serde.is_some())
            && self.object_metadata().is_none()
        {
            match self
                .fields
                .iter()
                .find(|field| field.wire_name == "metadata")
            {
                Some(field) => mistakes.add(
                    &field.ty,
                    "a resource always has metadata; write `ObjectMeta` as this field's type",
                ),
                None => mistakes.add(
                    &self.name,
                    "a resource needs metadata; add `pub metadata: ObjectMeta`",
                ),
            }
        }
        let may_have_status = arguments.serde.is_some()
            || arguments.facets.get("preserve_unknown").is_some()
            || self
                .fields
                .iter()
                .any(|field| field.wire_name == "status" || field.is_flattened());
        if let Some(status) = arguments.status.as_ref().filter(|_| !may_have_status) {
            mistakes.add(
                status,
                format!(
                    "the status subresource needs a field; add `pub status: Option<{}Status>`",
                    self.name
                ),
            );
        }
    }
}
