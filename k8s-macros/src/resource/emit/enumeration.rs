//! Emits an enum whose variants are strings on the wire.

use super::field::facts;
use super::{allow_deprecated, assertions, derive, forwarding_impls, table};
use crate::attributes::paragraph;
use crate::json::Json;
use crate::resource::parse::Item;
use crate::resource::parse::variant::StringVariant;
use proc_macro2::TokenStream;
use quote::quote;
use syn::Ident;

const COMPARISONS: [&str; 3] = ["PartialOrd", "Ord", "Hash"];

pub fn expand(item: &Item, values: &[StringVariant]) -> TokenStream {
    let (name, visibility, private) = (&item.name, &item.visibility, &item.private);
    let (arguments, attributes) = (&item.arguments, &item.attributes);
    let is_open = arguments.open.is_some();
    let allow = allow_deprecated(item, values.iter().flat_map(|value| &value.syntax.attrs));
    let declared = values.iter().map(|value| {
        let mut variant = value.syntax.clone();
        let attributes = std::mem::take(&mut variant.attrs);
        let facts = paragraph(&attributes, &facts(&value.member, &value.wire_name));
        quote!(#(#attributes)* #facts #variant)
    });
    let variants = Vec::from_iter(values.iter().map(|value| &value.syntax.ident));
    let texts = Vec::from_iter(values.iter().map(|value| value.wire_name.as_str()));

    // Unless an open enum is `enforced`, its schema has neither values nor docs. It may be a built-in
    // one, whose values are not all known and whose docs are not written to be a description.
    let mut overlay = arguments.facets.overlay.clone();
    if !is_open || arguments.enforced.is_some() {
        overlay = arguments.facets.described(attributes);
        overlay.set(&["enum"], texts.clone());
    }
    let schema = (overlay != Json::Null).then(|| {
        let text = table::schema_text(&overlay);
        quote!(#[inline] fn __schema(&self) -> &'static str { #text })
    });
    let assertions = assertions::constant(item, TokenStream::new(), &allow);

    // The hidden variant never holds a known value's text, so derived equality is equality of text.
    let (derives, conversions) = if is_open {
        let derives = derive(item, &["Clone", "PartialEq", "Eq"], &COMPARISONS);
        (
            quote!(#derives #[non_exhaustive]),
            open_impls(name, &allow, private),
        )
    } else {
        let derived = [&["Clone", "Copy", "PartialEq", "Eq"][..], &COMPARISONS].concat();
        (
            derive(item, &derived, &[]),
            closed_impls(name, &allow, private),
        )
    };
    let hidden_variant = is_open.then(|| quote!(#[doc(hidden)] __Other(#private::OtherText)));
    let other_text = is_open.then(|| quote!(Self::__Other(other) => other.as_str()));
    let text_lifetime = (!is_open).then(|| quote!('static));
    let (blank, unmatched) = match variants.first() {
        Some(first) if !is_open => (
            quote!(Self::#first),
            quote!(return #private::Err(&[#(#texts),*])),
        ),
        _ => (
            quote!(Self::__Other(#private::NO_TEXT)),
            quote!(Self::__Other(#private::other_text(text))),
        ),
    };
    let forwarding = forwarding_impls(item, &allow);

    quote! {
        #derives
        #(#attributes)*
        #visibility enum #name { #(#declared,)* #hidden_variant }
        #allow
        #[allow(dead_code)]
        impl #name {
            /// The value as it is written on the wire.
            #[inline]
            #visibility fn as_str(&self) -> &#text_lifetime str {
                match self { #(Self::#variants => #texts,)* #other_text }
            }
        }
        #allow
        impl #private::Text for #name {
            #[inline]
            fn __set(&mut self, text: &str) -> #private::Result<(), &'static [&'static str]> {
                *self = match text { #(#texts => Self::#variants,)* _ => #unmatched };
                #private::Ok(())
            }
            #schema
        }
        #assertions
        #allow
        impl #private::Wire for #name {
            const __SHAPE: #private::Shape = #private::Shape::String;
            #[inline]
            fn __blank() -> Self { #blank }
            #[inline]
            fn __value_ref(&self) -> #private::ValueRef<'_> { #private::ValueRef::Text(self.as_str()) }
            #[inline]
            fn __slot(&mut self) -> #private::Slot<'_> { #private::Slot::Text(self) }
        }
        #allow
        impl #private::Display for #name {
            #[inline]
            fn fmt(&self, formatter: &mut #private::Formatter<'_>) -> #private::FmtResult { formatter.pad(self.as_str()) }
        }
        #conversions
        #forwarding
    }
}

fn open_impls(name: &Ident, allow: &TokenStream, private: &TokenStream) -> TokenStream {
    quote! {
        #allow
        impl #private::From<&str> for #name {
            #[inline]
            fn from(text: &str) -> Self { #private::open_from_text(text) }
        }
        #allow
        impl #private::From<#private::String> for #name {
            #[inline]
            fn from(text: #private::String) -> Self { #private::open_from_text(&text) }
        }
        #allow
        impl #private::FromStr for #name {
            type Err = #private::Infallible;
            #[inline]
            fn from_str(text: &str) -> #private::Result<Self, #private::Infallible> { #private::Ok(#private::open_from_text(text)) }
        }
        #allow
        impl #private::PartialOrd for #name {
            #[inline]
            fn partial_cmp(&self, other: &Self) -> #private::Option<#private::Ordering> { #private::Some(#private::Ord::cmp(self, other)) }
        }
        #allow
        impl #private::Ord for #name {
            #[inline]
            fn cmp(&self, other: &Self) -> #private::Ordering { #private::Ord::cmp(self.as_str(), other.as_str()) }
        }
        #allow
        impl #private::Hash for #name {
            #[inline]
            fn hash<__H: #private::Hasher>(&self, state: &mut __H) { #private::Hash::hash(self.as_str(), state) }
        }
    }
}

fn closed_impls(name: &Ident, allow: &TokenStream, private: &TokenStream) -> TokenStream {
    quote! {
        #allow
        impl #private::FromStr for #name {
            type Err = #private::ParseError;
            #[inline]
            fn from_str(text: &str) -> #private::Result<Self, #private::ParseError> { #private::closed_from_text(text) }
        }
    }
}
