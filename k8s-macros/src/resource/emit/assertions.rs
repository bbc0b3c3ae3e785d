//! Emits constant assertions for the checks that need to know more than a type's spelling.

use crate::resource::parse::Item;
use crate::resource::parse::facets::Facets;
use crate::resource::parse::field::Field;
use crate::types;
use proc_macro2::{Span, TokenStream};
use quote::{ToTokens, quote, quote_spanned};
use syn::spanned::Spanned;
use syn::{Path, Type, parse_quote};

/// A constant that evaluates `assertions` and those about the type's own facets, if there are any.
/// It is an associated constant, because the members' types may say `Self`.
pub fn constant(item: &Item, mut assertions: TokenStream, allow: &TokenStream) -> TokenStream {
    let (name, facets) = (&item.name, &item.arguments.facets);
    let ty = parse_quote!(#name);
    assertions.extend(of_facets(facets, &name.to_string(), &ty, &item.private));
    if assertions.is_empty() {
        return assertions;
    }
    quote! {
        #allow
        impl #name { const __CHECKED: () = { #assertions }; }
        #allow
        const _: () = #name::__CHECKED;
    }
}

/// Bounds are checked before bodies, so a type that cannot be stored is named ahead of the derives that it lacks.
pub fn storable(item: &Item, fields: &[Field]) -> TokenStream {
    let (name, private) = (&item.name, &item.private);
    let bounds = fields.iter().filter(|it| !it.is_foreign()).map(|field| {
        let ty = types::innermost(&field.ty);
        let wire = super::field::respanned(quote!(: #private::Wire), field);
        quote!(#ty #wire)
    });
    quote!(#[allow(deprecated, private_bounds)] impl #name where #(#bounds),* {})
}

/// The assertions about fields that must hold wherever their owner is used.
pub fn of_fields(fields: &[Field], private: &TokenStream) -> TokenStream {
    let of_field = |field: &Field| {
        let (ty, place) = (&field.ty, &field.place);
        let Some(flatten) = &field.member.flatten else {
            return of_facets(&field.member.facets, place, ty, private);
        };
        let message = format!("`{place}`: only a struct, or an enum of structs, can be flattened");
        quote_spanned!(flatten.span()=> ::core::assert!(<#ty as #private::Wire>::__HAS_MEMBERS, #message);)
    };
    let fields = fields.iter().filter(|field| !field.is_foreign());
    fields.map(of_field).collect()
}

fn of_facets(facets: &Facets, place: &str, ty: &Type, private: &TokenStream) -> TokenStream {
    let content = types::unwrapped(ty);
    let mut tokens = TokenStream::new();
    let mut assert = |argument: &Path, holds: TokenStream, why: &str| {
        let message = format!("`{place}`: {why}");
        tokens.extend(quote_spanned!(argument.span()=> ::core::assert!(#holds, "{}", #message);));
    };
    for argument in &facets.given {
        let name = argument.to_token_stream().to_string();
        let (shape, noun) = match name.as_str() {
            "min" | "max" | "exclusive_min" | "exclusive_max" | "multiple_of" => {
                (quote!(Number), "a number")
            }
            "min_length" | "max_length" | "pattern" => (quote!(String), "a string"),
            "min_items" | "max_items" => (quote!(Array), "a list"),
            "min_properties" | "max_properties" | "preserve_unknown" | "granular" => {
                (quote!(Object), "a map or a struct")
            }
            _ => continue,
        };
        let holds = quote!(#private::suits::<#content>(#private::Shape::#shape));
        assert(argument, holds, &format!("`{name}` goes on {noun}"));
    }
    let Some(element) = types::element(content) else {
        return tokens;
    };
    let item = types::unwrapped(element);
    let items_have = |name| facets.inner.as_ref().is_some_and(|items| items.has(name));
    // `schema = {..}` can override what the items' type says, so then only `crd()` can check them.
    if !facets.has("schema") && !items_have("schema") {
        if let Some(set) = facets.get("set").filter(|_| !items_have("atomic")) {
            let why = "the objects in a `set` must be atomic; add `items(atomic)`";
            assert(set, quote!(#private::can_be_in_set::<#item>()), why);
        }
        if let Some(keys) = facets.get("list_keys") {
            for key in facets.list_keys() {
                let why = format!("its items have no field {key:?} on the wire");
                assert(keys, quote!(#private::has_field::<#item>(#key)), &why);
                let why =
                    format!("the list key {key:?} must be bare, `required` or have a `default`");
                assert(keys, quote!(#private::is_always_set::<#item>(#key)), &why);
            }
        }
    }
    if let Some(inner) = &facets.inner {
        tokens.extend(of_facets(inner, place, element, private));
    }
    tokens
}

/// An assertion that must hold only in a CRD. It goes in a function that is generic over `__P`.
pub fn in_crd(span: Span, holds: TokenStream, message: &str) -> TokenStream {
    quote_spanned!(span=> const { ::core::assert!(!__P::IS_CRD || #holds, "{}", #message) };)
}

/// The statements that check whether a CRD can describe these fields of `item`.
pub fn crd_checks(item: &Item, fields: &[Field]) -> TokenStream {
    let (owner, private) = (&item.name, &item.private);
    let of_field = |Field { ty, place, .. }: &Field| {
        if types::holds(ty, owner) {
            let why = format!(
                "`{place}`: `{owner}` contains itself, which a CRD cannot describe; hold a `k8s_api::json::Value` here"
            );
            return in_crd(ty.span(), quote!(false), &why);
        }
        quote!(#private::Inside::<#ty>::check::<__P>();)
    };
    let checks = fields.iter().filter(|it| !it.is_foreign()).map(of_field);
    quote!({ use #private::Unchecked as _; #(#checks)* })
}
