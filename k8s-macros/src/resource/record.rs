//! Emits a struct with its field table and the accessor pair through which the engine reaches it.

use super::arguments::Arguments;
use super::forwarding_impls;
use super::structure::{Field, Structure};
use crate::attributes::Library;
use proc_macro2::{Literal, TokenStream};
use quote::{ToTokens, quote, quote_spanned};
use syn::spanned::Spanned;
use syn::{Expr, Lit};

// The runtime's `Field` gives these bits their meaning.
const OMIT_ZERO: u8 = 1;
const SECRET: u8 = 2;
const WRAPPED: u8 = 4;
const MANDATORY: u8 = 8;
const DEFAULTED: u8 = 16;
const JSON_ONLY: u8 = 32;

pub fn expand(structure: &Structure, arguments: &Arguments, library: &Library) -> TokenStream {
    let Structure {
        attributes,
        derives,
        visibility,
        name,
        fields,
        protobuf_tables,
        allow_deprecated: allow,
    } = structure;
    let private = &library.private;

    let declarations = fields.iter().map(
        |Field {
             attributes,
             visibility,
             name,
             ty,
             wire_name,
             member,
         }| {
            let facts = member.facts(wire_name);
            quote!(#(#attributes)* #[doc = #facts] #visibility #name: #ty)
        },
    );
    let merging = arguments
        .atomic
        .as_ref()
        .map(|_| quote!(#[doc = "\nApplied as a whole."]));
    let initial_values = fields.iter().map(|field| initial_value(field, private));
    let entries = fields.iter().map(|field| {
        let (wire_name, flags) = (&field.wire_name, Literal::u8_unsuffixed(flags(field)));
        quote!(#private::Field(#wire_name, #flags))
    });
    let has_mandatory = fields.iter().any(|field| flags(field) & MANDATORY != 0);
    let header = match &arguments.api {
        Some(api) => {
            let (kind, any_version) = (arguments.kind_name(name), arguments.any_version.is_some());
            quote!(#private::Some(&#private::Header { api_version: #api, kind: #kind, any_version: #any_version }))
        }
        None => quote!(#private::None),
    };
    // The span puts "this type cannot be a field" on the type.
    let arms = |mutability: TokenStream| -> TokenStream {
        let this = quote!(self);
        let arm = |(position, field): (usize, &Field)| {
            let (position, mut name) = (Literal::usize_unsuffixed(position), field.name.clone());
            name.set_span(name.span().located_at(field.ty.span()));
            let this = respanned(&this, field);
            quote_spanned!(field.ty.span()=> #position => &#mutability #this.#name,)
        };
        fields.iter().enumerate().map(arm).collect()
    };
    let (shared_arms, mutable_arms) = (arms(quote!()), arms(quote!(mut)));
    let type_name = name.to_string();
    let forwarding = forwarding_impls(name, allow, library);

    quote! {
        #derives
        #(#attributes)*
        #merging
        #visibility struct #name {
            #(#declarations,)*
            #[doc(hidden)]
            pub __unknown: #private::Unknown,
        }
        #allow
        impl #private::Default for #name {
            #[inline]
            fn default() -> Self {
                Self { #(#initial_values,)* __unknown: #private::NOTHING_UNKNOWN }
            }
        }
        #allow
        impl #private::Record for #name {
            const TABLE: &'static #private::Table = &#private::Table {
                name: #type_name,
                header: #header,
                fields: &[#(#entries),*],
                has_mandatory: #has_mandatory,
                messages: #protobuf_tables,
            };
            #[inline]
            fn __field(&self, position: usize) -> &dyn #private::Node {
                match position { #shared_arms _ => &self.__unknown }
            }
            #[inline]
            fn __field_mut(&mut self, position: usize) -> &mut dyn #private::Node {
                match position { #mutable_arms _ => &mut self.__unknown }
            }
        }
        #forwarding
    }
}

/// Moves tokens to a field's type for diagnostics, without changing what their names refer to.
fn respanned(tokens: &TokenStream, field: &Field) -> TokenStream {
    let relocate = |mut token: proc_macro2::TokenTree| {
        token.set_span(token.span().located_at(field.ty.span()));
        token
    };
    tokens.clone().into_iter().map(relocate).collect()
}

fn flags(field: &Field) -> u8 {
    let member = &field.member;
    let is_bare = field.optional().is_none() && !field.is_metadata();
    let bits = [
        (member.omit_zero.is_some(), OMIT_ZERO),
        (member.secret.is_some(), SECRET),
        (
            member.tag.as_ref().is_some_and(|tag| tag.is_none()),
            JSON_ONLY,
        ),
        (member.wrapped.is_some(), WRAPPED),
        (is_bare && member.default.is_none(), MANDATORY),
        (is_bare && member.default.is_some(), DEFAULTED),
    ];
    bits.iter()
        .filter(|(is_set, _)| *is_set)
        .map(|(_, bit)| bit)
        .sum()
}

fn initial_value(field: &Field, private: &TokenStream) -> TokenStream {
    let name = &field.name;
    let value = match &field.member.default {
        _ if field.optional().is_some() => quote!(#private::None),
        Some(Expr::Lit(syn::ExprLit {
            lit: Lit::Str(text),
            ..
        })) => quote_spanned!(text.span()=> ::core::convert::From::from(#text)),
        Some(expression) => expression.to_token_stream(),
        None => respanned(&quote!(#private::BareField::initial()), field),
    };
    quote!(#name: #value)
}
