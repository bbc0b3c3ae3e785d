//! Enums whose variants are strings on the wire.

use super::arguments::Arguments;
use super::member::{Member, STRING_VARIANT_ARGUMENTS};
use super::{allow_deprecated, checked_constant, derives, forwarding_impls, table};
use crate::attributes::Library;
use crate::json::Json;
use crate::mistakes::Mistakes;
use crate::names;
use proc_macro2::TokenStream;
use quote::quote;
use syn::{Data, DeriveInput, Ident, LitStr};

const COMPARISONS: [&str; 3] = ["PartialOrd", "Ord", "Hash"];

pub fn expand(
    mut input: DeriveInput,
    arguments: &Arguments,
    library: &Library,
    mistakes: &mut Mistakes,
) -> Option<TokenStream> {
    arguments.refuse(
        |name| !matches!(name, "open" | "enforced" | "crate"),
        "goes on a struct; remove it",
        mistakes,
    );
    let is_open = arguments.open.is_some();
    let Data::Enum(data) = &mut input.data else {
        return None;
    };
    if let Some(enforced) = arguments.enforced.as_ref().filter(|_| !is_open) {
        mistakes.add(
            enforced,
            "an enum that is not `open` is always enforced; remove this",
        );
    }
    if data.variants.is_empty() && !is_open {
        mistakes.add(
            &input.ident,
            "no value fits this enum; add a variant, or write `#[resource(open)]`",
        );
        return None;
    }

    let mut values: Vec<(Ident, String)> = Vec::new();
    for variant in &mut data.variants {
        let member = Member::take(&mut variant.attrs, STRING_VARIANT_ARGUMENTS, mistakes);
        let text = member
            .rename
            .as_ref()
            .map_or_else(|| names::bare(&variant.ident), LitStr::value);
        if let Some((earlier, _)) = values.iter().find(|(_, earlier)| *earlier == text) {
            mistakes.add(
                &variant.ident,
                format!(
                    "`{earlier}` is already {text:?} on the wire; give one of them another `rename`"
                ),
            );
        }
        let facts = crate::attributes::paragraph(&variant.attrs, &member.facts(&text));
        variant.attrs.extend(facts);
        values.push((variant.ident.clone(), text));
    }

    let (attributes, visibility, name) = (&mut input.attrs, &input.vis, &input.ident);
    let private = &library.private;
    let allow = allow_deprecated(
        attributes
            .iter()
            .chain(data.variants.iter().flat_map(|variant| &variant.attrs)),
    );
    let declared = data.variants.iter();
    let (variants, texts): (Vec<Ident>, Vec<String>) = values.into_iter().unzip();

    // An open enum may be a built-in one, whose docs are no description and whose values are not all known.
    let mut overlay = arguments.facets.overlay.clone();
    if !is_open || arguments.enforced.is_some() {
        overlay = arguments.facets.described(attributes);
        overlay.set(&["enum"], Vec::from_iter(texts.iter().map(String::as_str)));
    }
    let schema = (overlay != Json::Null).then(|| {
        let text = table::schema_text(&overlay);
        quote!(#[inline] fn __schema(&self) -> &'static str { #text })
    });
    let assertions = checked_constant(name, arguments, TokenStream::new(), &allow, private);

    // The hidden variant never holds a known value's text, so derived equality is equality of text.
    let (derives, hidden_variant, other_text, text_lifetime) = if is_open {
        let derives = derives::merge(
            attributes,
            &["Clone", "PartialEq", "Eq"],
            &COMPARISONS,
            mistakes,
        );
        (
            quote!(#derives #[non_exhaustive]),
            quote!(#[doc(hidden)] __Other(#private::OtherText)),
            quote!(Self::__Other(other) => other.as_str()),
            quote!(),
        )
    } else {
        let derived = [
            "Clone",
            "Copy",
            "PartialEq",
            "Eq",
            "PartialOrd",
            "Ord",
            "Hash",
        ];
        (
            derives::merge(attributes, &derived, &[], mistakes),
            quote!(),
            quote!(),
            quote!('static),
        )
    };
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
    let conversions = if is_open {
        open_impls(name, &allow, private)
    } else {
        closed_impls(name, &allow, private)
    };
    let forwarding = forwarding_impls(name, &allow, library);

    Some(quote! {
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
            fn __view(&self) -> #private::View<'_> { #private::View::Text(self.as_str()) }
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
    })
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
