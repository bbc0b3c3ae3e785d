//! Emits the static description of some fields, and the checks on their types.

use super::field::Field;
use crate::json::Json;
use crate::types;
use k8s_rules::table::{field as flag, form};
use proc_macro2::{Literal, TokenStream};
use quote::{ToTokens, quote, quote_spanned};
use syn::spanned::Spanned;
use syn::{Expr, Ident, Lit};

pub struct Table<'a> {
    pub name: &'a Ident,
    pub header: TokenStream,
    pub fields: &'a [Field],
    pub messages: TokenStream,
    pub form: u8,
    /// That of the type. Its fields' are added to it.
    pub overlay: Json,
}

/// Protobuf numbers mark a type of the server's own. Its docs are not written to be descriptions,
/// and checking a thousand of them would slow every build.
pub fn is_numbered(fields: &[Field]) -> bool {
    fields.iter().any(|field| field.member.tag.is_some())
}

pub fn schema_text(overlay: &Json) -> String {
    match overlay {
        Json::Null => "{}".to_owned(),
        overlay => overlay.to_string(),
    }
}

impl Table<'_> {
    pub fn emit(self, private: &TokenStream) -> TokenStream {
        let Self {
            name,
            header,
            fields,
            messages,
            form,
            mut overlay,
        } = self;
        let has_docs = !is_numbered(fields);
        for field in fields.iter().filter(|field| !field.is_flattened()) {
            let own = field
                .member
                .facets
                .described(if has_docs { &field.attributes } else { &[] });
            if own != Json::Null {
                overlay.set(&["properties", &field.wire_name], own);
            }
        }
        let entries = fields.iter().map(|field| {
            let (wire_name, flags) = (&field.wire_name, Literal::u16_unsuffixed(flags(field)));
            quote!(#private::Field(#wire_name, #flags))
        });
        let defaults = fields.iter().enumerate().filter_map(|(position, field)| {
            let (value, ty) = (default_value(field)?, types::unwrapped(field.optional()?));
            let boxed = if field.is_foreign() {
                quote!(serde_value::<#ty>)
            } else {
                quote!(Box::<#ty>::new)
            };
            Some(quote!((#position, || #private::#boxed(#value))))
        });
        let has_mandatory = fields
            .iter()
            .any(|field| flags(field) & flag::MANDATORY != 0);
        let form = form
            | if fields.iter().any(Field::is_flattened) {
                form::FLATTENS
            } else {
                0
            };
        let (name, schema) = (name.to_string(), schema_text(&overlay));
        quote!(&#private::Table {
            name: #name,
            header: #header,
            fields: &[#(#entries),*],
            has_mandatory: #has_mandatory,
            messages: #messages,
            form: #form,
            schema: #schema,
            defaults: &[#(#defaults),*],
        })
    }
}

fn flags(field: &Field) -> u16 {
    let member = &field.member;
    let is_bare = field.optional().is_none() && !field.is_metadata() && !field.is_flattened();
    let bits = [
        (member.omit_zero.is_some(), flag::OMIT_ZERO),
        (member.secret.is_some(), flag::SECRET),
        (
            member.tag.as_ref().is_some_and(|tag| tag.is_none()),
            flag::JSON_ONLY,
        ),
        (member.wrapped.is_some(), flag::WRAPPED),
        (is_bare && member.default.is_none(), flag::MANDATORY),
        (is_bare && member.default.is_some(), flag::DEFAULTED),
        (member.required.is_some(), flag::REQUIRED),
        (field.is_flattened(), flag::FLATTENED),
        (
            member.default.is_some()
                || member
                    .facets
                    .get("default_json")
                    .or(member.facets.get("schema"))
                    .is_some(),
            flag::SERVER_DEFAULT,
        ),
    ];
    bits.iter()
        .filter(|(is_set, _)| *is_set)
        .map(|(_, bit)| bit)
        .sum()
}

pub fn default_value(field: &Field) -> Option<TokenStream> {
    Some(match field.member.default.as_ref()? {
        Expr::Lit(syn::ExprLit {
            lit: Lit::Str(text),
            ..
        }) => quote_spanned!(text.span()=> ::core::convert::From::from(#text)),
        expression => expression.to_token_stream(),
    })
}

/// `reference` as a `Node`. `suffix` is `_mut` for a mutable one.
pub fn lend(
    field: &Field,
    reference: TokenStream,
    suffix: &str,
    private: &TokenStream,
) -> TokenStream {
    if !field.is_foreign() {
        return reference;
    }
    let stem = if field.optional().is_some() {
        "serde_option"
    } else {
        "serde_field"
    };
    let function = Ident::new(&format!("{stem}{suffix}"), field.ty.span());
    quote_spanned!(field.ty.span()=> #private::#function(#reference))
}

/// Assertions that hold wherever the type is used.
pub fn assertions(fields: &[Field], private: &TokenStream) -> TokenStream {
    let of_field = |field: &Field| {
        let (ty, message) = (
            &field.ty,
            format!(
                "`{}`: only a struct, or an enum of structs, can be flattened",
                field.place
            ),
        );
        match &field.member.flatten {
            Some(flatten) => {
                quote_spanned!(flatten.span()=> ::core::assert!(<#ty as #private::Wire>::__HAS_MEMBERS, #message);)
            }
            None => field.member.facets.assertions(field.subject(), private),
        }
    };
    fields
        .iter()
        .filter(|field| !field.is_foreign())
        .map(of_field)
        .collect()
}

/// An assertion that only counts in a CRD. It stands in a function that is generic over `__P`.
pub fn in_crd(span: proc_macro2::Span, holds: TokenStream, message: &str) -> TokenStream {
    quote_spanned!(span=> const { ::core::assert!(!__P::IS_CRD || #holds, "{}", #message) };)
}

/// The statements that check these fields of `owner` for a CRD.
pub fn crd_checks(owner: &Ident, fields: &[Field], private: &TokenStream) -> TokenStream {
    let of_field = |field: &Field| {
        let ty = &field.ty;
        if types::holds(ty, owner) {
            let why = format!(
                "`{}`: `{owner}` contains itself, which a CRD cannot describe; hold a `k8s_api::json::Value` here",
                field.place
            );
            return in_crd(ty.span(), quote!(false), &why);
        }
        quote!(#private::Inside::<#ty>::check::<__P>();)
    };
    let checks = fields
        .iter()
        .filter(|field| !field.is_foreign())
        .map(of_field);
    quote!({ use #private::Unchecked as _; #(#checks)* })
}
