//! A variant of an enum with data, parsed and checked.

use super::arguments::Arguments;
use super::facets::Subject;
use super::field::Field;
use super::member::{DATA_VARIANT_ARGUMENTS, Member};
use super::tags::Tag;
use crate::mistakes::Mistakes;
use crate::{attributes, names, types};
use k8s_rules::names::snake_case;
use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::{Attribute, Fields, Ident, LitStr, Visibility};

pub struct Variant {
    pub attributes: Vec<Attribute>,
    pub name: Ident,
    pub wire_name: String,
    pub content: Content,
}

pub enum Content {
    /// The variant's own `#[k8s(..)]` is on the value.
    Value(Box<Field>),
    /// Named fields, or none.
    Inline {
        member: Box<Member>,
        fields: Vec<Field>,
        has_braces: bool,
    },
}

impl Variant {
    pub fn parse(
        mut variant: syn::Variant,
        owner: &Ident,
        arguments: &Arguments,
        mistakes: &mut Mistakes,
    ) -> Option<Self> {
        let member = Member::take(&mut variant.attrs, DATA_VARIANT_ARGUMENTS, mistakes);
        let (place, name) = (format!("{owner}::{}", variant.ident), variant.ident);
        let wire_name = match member.rename.as_ref().map(LitStr::value) {
            Some(given) => given,
            // Here it names a field.
            None if arguments.untagged.is_none() && arguments.tag.is_none() => {
                names::wire(&format_ident!("{}_", snake_case(&names::bare(&name))))
            }
            None => names::bare(&name),
        };
        if member.tag.as_ref().is_some_and(Tag::is_path) {
            mistakes.add(
                &name,
                "a variant has a single protobuf number; write `tag = N`",
            );
        }
        let content = match variant.fields {
            Fields::Unnamed(fields) if fields.unnamed.len() == 1 => {
                let ty = fields.unnamed.into_iter().next()?.ty;
                let (attributes, visibility) = (variant.attrs.clone(), Visibility::Inherited);
                let field = Field {
                    attributes,
                    visibility,
                    name: format_ident!("value"),
                    ty,
                    wire_name: String::new(),
                    member,
                    place,
                };
                check_value(&field, arguments, mistakes);
                Content::Value(Box::new(field))
            }
            Fields::Unnamed(_) => {
                mistakes.add(&name, format!("`{place}`: JSON has no tuples; write `{name}(Type)` or `{name} {{ field: Type }}`"));
                return None;
            }
            Fields::Unit if arguments.untagged.is_some() => {
                mistakes.add(&name, format!("`{place}`: a variant of an untagged enum holds something; write `{name}(Type)`"));
                return None;
            }
            declared => {
                let has_braces = matches!(declared, Fields::Named(_));
                let fields = Field::parse_all(&place, declared, mistakes);
                member.facets.check(
                    Subject {
                        place: &place,
                        ty: &syn::parse_quote!(#owner),
                    },
                    mistakes,
                );
                check_inline(&fields, arguments, mistakes);
                if member.tag.is_some() || member.implied.is_some() || member.serde.is_some() {
                    mistakes.add(&name, format!("`{place}`: `tag`, `implied` and `serde` go on a variant that holds one value"));
                }
                if let Some(argument) = member.facets.get("preserve_unknown") {
                    mistakes.add(
                        argument,
                        format!(
                            "`{place}`: a variant cannot keep unknown fields; hold a struct in it"
                        ),
                    );
                }
                Content::Inline {
                    member: Box::new(member),
                    fields,
                    has_braces,
                }
            }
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

    pub fn declaration(&self) -> TokenStream {
        let Self {
            attributes, name, ..
        } = self;
        let doc = attributes::find(attributes, "doc")
            .is_none()
            .then(|| quote!(#[doc = "One of the forms that the value may take."]));
        let (types, fields) = (
            self.fields().iter().map(|field| &field.ty),
            self.fields().iter().map(Field::declaration),
        );
        let content = match self.content {
            Content::Value(_) => quote!((#(#types)*)),
            Content::Inline {
                has_braces: true, ..
            } => quote!({ #(#fields),* }),
            Content::Inline { .. } => quote!(),
        };
        quote!(#(#attributes)* #doc #name #content)
    }

    /// What stands before the colon for this field, in a pattern or a literal with braces.
    pub fn key(&self, field: &Field) -> syn::Member {
        match self.content {
            Content::Value(_) => 0.into(),
            Content::Inline { .. } => field.name.clone().into(),
        }
    }
}

fn check_value(field: &Field, arguments: &Arguments, mistakes: &mut Mistakes) {
    let (member, place) = (&field.member, &field.place);
    field.check(mistakes);
    if let Some(implied) = member
        .implied
        .as_ref()
        .filter(|_| types::name(&field.ty) != "bool")
    {
        mistakes.add(
            implied,
            "`implied` writes `true` beside the other variants, so it goes on a `bool`",
        );
    }
    if field.optional().is_some() {
        mistakes.add(
            &field.ty,
            format!("`{place}`: a variant that is there has its value; remove the `Option`"),
        );
    }
    if let Some(serde) = member
        .serde
        .as_ref()
        .filter(|_| arguments.untagged.is_some() || arguments.tag.is_some())
    {
        mistakes.add(
            serde,
            format!(
                "`{place}`: the fields of a serde type are not known here; put it in a named field"
            ),
        );
    }
    if member.tag.is_some() && arguments.untagged.is_none() {
        mistakes.add(
            &field.ty,
            format!("`{place}`: only an `untagged` enum has a protobuf form; remove `tag`"),
        );
    }
}

fn check_inline(fields: &[Field], arguments: &Arguments, mistakes: &mut Mistakes) {
    Field::check_all(fields, mistakes);
    for field in fields {
        let place = &field.place;
        if arguments
            .tag
            .as_ref()
            .is_some_and(|tag| tag.value() == field.wire_name)
        {
            mistakes.add(
                &field.name,
                format!("`{place}`: the enum's `tag` has this name; `rename` the field"),
            );
        }
        if field.member.tag.is_some() {
            mistakes.add(
                &field.name,
                format!("`{place}`: a variant's fields have no protobuf form; remove `tag`"),
            );
        }
    }
}
