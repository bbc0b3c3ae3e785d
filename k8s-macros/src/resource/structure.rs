//! A struct declaration, parsed and checked.

use super::arguments::Arguments;
use super::member::{FIELD_ARGUMENTS, Member};
use super::{allow_deprecated, derives, tags};
use crate::mistakes::Mistakes;
use crate::{names, types};
use proc_macro2::TokenStream;
use syn::{Attribute, Data, DeriveInput, Ident, LitStr, Type, Visibility};

pub struct Structure {
    pub attributes: Vec<Attribute>,
    pub derives: TokenStream,
    pub visibility: Visibility,
    pub name: Ident,
    pub fields: Vec<Field>,
    pub protobuf_tables: TokenStream,
    pub allow_deprecated: TokenStream,
}

pub struct Field {
    pub attributes: Vec<Attribute>,
    pub visibility: Visibility,
    pub name: Ident,
    pub ty: Type,
    pub wire_name: String,
    pub member: Member,
}

impl Field {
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

    fn check(&self, mistakes: &mut Mistakes) {
        let member = &self.member;
        if let (Some(default), Some(_)) = (&member.default, self.optional()) {
            mistakes.add(
                default,
                "an `Option` field defaults to `None`; remove `default`, or the `Option`",
            );
        }
        if self
            .optional()
            .is_some_and(|inner| types::inside(inner, "Option").is_some())
        {
            mistakes.add(
                &self.ty,
                "the wire has only one way to be absent; write a single `Option`",
            );
        }
        let list_keys = member.list_keys.as_ref().map(|(argument, _)| argument);
        if types::inside(self.content(), "Vec").is_none() {
            for argument in [list_keys, member.set.as_ref(), member.wrapped.as_ref()]
                .into_iter()
                .flatten()
            {
                mistakes.add(
                    argument,
                    format!(
                        "this describes a list, and `{}` is not a `Vec`; remove it",
                        self.name
                    ),
                );
            }
        }
        let merging = [
            list_keys,
            member.set.as_ref(),
            member.atomic.as_ref(),
            member.granular.as_ref(),
        ];
        if let Some(second) = merging.into_iter().flatten().nth(1) {
            mistakes.add(second, "a field merges in one way; keep one of `list_keys`, `set`, `atomic` and `granular`");
        }
    }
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
        let mut fields = Vec::new();
        for syn::Field {
            attrs: mut attributes,
            vis: visibility,
            ident,
            ty,
            ..
        } in declared
        {
            let Some(name) = ident else { continue };
            let member = Member::take(&mut attributes, FIELD_ARGUMENTS, mistakes);
            let wire_name = member
                .rename
                .as_ref()
                .map_or_else(|| names::wire(&name), LitStr::value);
            fields.push(Field {
                attributes,
                visibility,
                name,
                ty,
                wire_name,
                member,
            });
        }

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
            |name| matches!(name, "open" | "untagged"),
            "goes on an enum; remove it",
            mistakes,
        );
        for (position, field) in self.fields.iter().enumerate() {
            field.check(mistakes);
            let wire_name = &field.wire_name;
            if let Some(earlier) = self.fields[..position]
                .iter()
                .find(|earlier| earlier.wire_name == *wire_name)
            {
                mistakes.add(&field.name, format!("`{}` is already called {wire_name:?} on the wire; give one of them another `rename`", earlier.name));
            }
            if field.name == "__unknown" {
                mistakes.add(
                    &field.name,
                    "`__unknown` is added for you, to hold undeclared fields; write another name",
                );
            }
            if arguments.api.is_some() && matches!(wire_name.as_str(), "apiVersion" | "kind") {
                mistakes.add(&field.name, format!("`{wire_name}` is a constant of a kind, which is written for you; remove this field"));
            }
        }
        if arguments.plural.is_some() && self.object_metadata().is_none() {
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
        if let Some(status) = arguments
            .status
            .as_ref()
            .filter(|_| self.fields.iter().all(|field| field.wire_name != "status"))
        {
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
