//! `#[resource]`: parse into a checked declaration, then emit.

mod accessors;
mod arguments;
mod derives;
mod enumeration;
mod handle;
mod kind;
mod member;
mod record;
mod structure;
mod tags;
mod union;

use crate::attributes::{self, Library, Mistakes};
use arguments::Arguments;
use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::{Data, DeriveInput, Fields, Ident};

pub fn expand(arguments: TokenStream, item: TokenStream) -> TokenStream {
    let mut mistakes = Mistakes::default();
    let Ok(mut input) = syn::parse2::<DeriveInput>(item.clone()) else {
        mistakes.add(
            TokenStream::new(),
            "`#[resource]` goes on a struct or an enum",
        );
        return mistakes.beside(item);
    };
    let arguments = Arguments::parse(arguments, &mut mistakes);
    let library = Library::at(arguments.library.as_ref());
    for misplaced in attributes::take(&mut input.attrs, "k8s") {
        mistakes.add(
            misplaced,
            "`#[k8s(..)]` goes on a field or variant; a type's arguments go in `#[resource(..)]`",
        );
    }
    member::refuse_serde(&mut input.attrs, &mut mistakes);

    let expansion = match &input.data {
        _ if !input.generics.params.is_empty() => {
            mistakes.add(
                &input.generics,
                "a resource has one schema, so it cannot be generic; write concrete types",
            );
            stand_in(input)
        }
        Data::Struct(data) if matches!(data.fields, Fields::Named(_)) => {
            let structure = structure::Structure::parse(input, &arguments, &mut mistakes);
            let mut tokens = record::expand(&structure, &arguments, &library);
            tokens.extend(accessors::expand(&structure, &arguments, &library));
            tokens.extend(kind::expand(&structure, &arguments, &library));
            tokens.extend(handle::expand(&structure, &arguments, &library));
            tokens
        }
        Data::Enum(_) if arguments.untagged.is_some() => {
            union::expand(input, &arguments, &library, &mut mistakes)
        }
        Data::Enum(_) => enumeration::expand(input, &arguments, &library, &mut mistakes),
        _ => {
            let name = &input.ident;
            mistakes.add(
                name,
                format!("a resource has named fields; write `struct {name} {{ .. }}`"),
            );
            stand_in(input)
        }
    };
    mistakes.beside(expansion)
}

/// The item as it was written, so that one mistake does not fail every use of the type.
fn stand_in(mut input: DeriveInput) -> TokenStream {
    let members: Vec<&mut Vec<syn::Attribute>> = match &mut input.data {
        Data::Struct(data) => data
            .fields
            .iter_mut()
            .map(|field| &mut field.attrs)
            .collect(),
        Data::Enum(data) => data
            .variants
            .iter_mut()
            .map(|variant| &mut variant.attrs)
            .collect(),
        Data::Union(data) => data
            .fields
            .named
            .iter_mut()
            .map(|field| &mut field.attrs)
            .collect(),
    };
    for attributes in members {
        attributes::take(attributes, "k8s");
    }
    input.into_token_stream()
}

/// `Debug`, `Serialize` and `Deserialize`, each of which forwards to the runtime's one engine.
fn forwarding_impls(name: &Ident, allow: &TokenStream, library: &Library) -> TokenStream {
    let private = &library.private;
    quote! {
        #allow
        impl #private::Debug for #name {
            #[inline]
            fn fmt(&self, formatter: &mut #private::Formatter<'_>) -> #private::FmtResult {
                #private::debug(self, formatter)
            }
        }
        #allow
        impl #private::Serialize for #name {
            #[inline]
            fn serialize<__S: #private::Serializer>(&self, serializer: __S) -> #private::Result<__S::Ok, __S::Error> {
                #private::serialize(self, serializer)
            }
        }
        #allow
        impl<'de> #private::Deserialize<'de> for #name {
            #[inline]
            fn deserialize<__D: #private::Deserializer<'de>>(deserializer: __D) -> #private::Result<Self, __D::Error> {
                #private::deserialize(deserializer)
            }
        }
    }
}

/// Silences deprecation warnings in generated code, but only where the declaration has any.
fn allow_deprecated<'a>(mut attributes: impl Iterator<Item = &'a syn::Attribute>) -> TokenStream {
    if attributes.any(|attribute| attribute.path().is_ident("deprecated")) {
        quote!(#[allow(deprecated)])
    } else {
        TokenStream::new()
    }
}
