//! Enums that hold one of several types, told apart by the JSON type of the value.

use super::arguments::Arguments;
use super::member::{DATA_VARIANT_ARGUMENTS, Member};
use super::{allow_deprecated, derives, forwarding_impls, tags};
use crate::attributes::{self, Library};
use crate::mistakes::Mistakes;
use crate::types;
use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};
use syn::spanned::Spanned;
use syn::{Data, DeriveInput, Fields, Ident, Type};

pub fn expand(
    mut input: DeriveInput,
    arguments: &Arguments,
    library: &Library,
    mistakes: &mut Mistakes,
) -> Option<TokenStream> {
    arguments.refuse(
        |name| !matches!(name, "untagged" | "crate"),
        "does not go with `untagged`; remove it",
        mistakes,
    );
    let Data::Enum(data) = &mut input.data else {
        return None;
    };
    let mut members: Vec<(Ident, Type, Member)> = Vec::new();
    for variant in &mut data.variants {
        let member = Member::take(&mut variant.attrs, DATA_VARIANT_ARGUMENTS, mistakes);
        let name = &variant.ident;
        let ty = match &variant.fields {
            Fields::Unnamed(fields) if fields.unnamed.len() == 1 => fields.unnamed[0].ty.clone(),
            _ => {
                mistakes.add(
                    name,
                    format!("a variant of an untagged enum holds one value; write `{name}(Type)`"),
                );
                return None;
            }
        };
        if let Some(implied) = member
            .implied
            .as_ref()
            .filter(|_| types::name(&ty) != "bool")
        {
            mistakes.add(
                implied,
                "`implied` writes `true` beside the other variants, so it goes on a `bool`",
            );
        }
        if member.tag.as_ref().is_some_and(tags::Tag::is_path) {
            mistakes.add(
                name,
                "a variant has a single protobuf number; write `tag = N`",
            );
        }
        if attributes::find(&variant.attrs, "doc").is_none() {
            variant
                .attrs
                .push(syn::parse_quote!(#[doc = "One of the forms that the value may take."]));
        }
        members.push((name.clone(), ty, member));
    }
    let Some((first, ..)) = members.first() else {
        mistakes.add(&input.ident, "no value fits this enum; add a variant");
        return None;
    };

    let (attributes, visibility, name) = (&mut input.attrs, &input.vis, &input.ident);
    let private = &library.private;
    let allow = allow_deprecated(
        attributes
            .iter()
            .chain(data.variants.iter().flat_map(|variant| &variant.attrs)),
    );
    let derives = derives::merge(attributes, &["Clone", "PartialEq"], &[], mistakes);
    let declared = &data.variants;
    let tagged: Vec<_> = members
        .iter()
        .map(|(name, _, member)| (name, member.tag.as_ref()))
        .collect();
    let messages = tags::tables(&tagged, mistakes);
    let entries = members.iter().map(|(variant, ty, member)| {
        let (variant, implied) = (variant.to_string(), member.implied.is_some());
        quote!(#private::Variant { name: #variant, shape: <#ty as #private::Wire>::__SHAPE, implied: #implied })
    });
    let distinct = members.iter().enumerate().skip(1).map(|(position, (variant, ty, _))| {
        let message = format!("`{variant}` has the same JSON type as an earlier variant, so it could never be read; give each variant its own");
        let check = quote!(<#name as #private::Variants>::TABLE.is_distinct(#position));
        quote_spanned!(ty.span()=> #allow const _: () = ::core::assert!(#check, #message);)
    });
    let variants: Vec<&Ident> = members.iter().map(|(variant, ..)| variant).collect();
    let positions: Vec<usize> = (0..members.len()).collect();
    let forwarding = forwarding_impls(name, &allow, library);

    Some(quote! {
        #derives
        #(#attributes)*
        #visibility enum #name { #declared }
        #allow
        impl #private::Variants for #name {
            const TABLE: &'static #private::UnionTable = &#private::UnionTable { variants: &[#(#entries),*], messages: #messages };
            #[inline]
            fn __chosen(&self) -> (usize, &dyn #private::Node) {
                match self { #(Self::#variants(value) => (#positions, value),)* }
            }
            #[inline]
            fn __chosen_mut(&mut self) -> &mut dyn #private::Node {
                match self { #(Self::#variants(value) => value,)* }
            }
            #[inline]
            fn __choose(&mut self, position: usize) {
                match position { #(#positions => *self = Self::#variants(#private::Wire::__blank()),)* _ => {} }
            }
        }
        #allow
        impl #private::Wire for #name {
            const __SHAPE: #private::Shape = #private::Shape::Any;
            #[inline]
            fn __blank() -> Self { Self::#first(#private::Wire::__blank()) }
            #[inline]
            fn __view(&self) -> #private::View<'_> { #private::View::Union(self) }
            #[inline]
            fn __slot(&mut self) -> #private::Slot<'_> { #private::Slot::Union(self) }
        }
        #(#distinct)*
        #forwarding
    })
}
