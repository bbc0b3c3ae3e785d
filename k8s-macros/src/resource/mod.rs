//! `#[resource]`: parse into a checked declaration, then emit.

mod accessors;
mod arguments;
mod definition;
mod derives;
mod enumeration;
mod facets;
mod field;
mod handle;
mod kind;
mod member;
mod record;
mod structure;
mod table;
mod tags;
mod union;
mod variant;

use crate::attributes::{self, Library};
use crate::mistakes::Mistakes;
use arguments::Arguments;
use facets::Subject;
use proc_macro2::TokenStream;
use quote::quote;
use syn::{Data, DeriveInput, Fields, Ident};

type Emitter = fn(&structure::Structure, &Arguments, &Library) -> TokenStream;

pub fn expand(arguments: TokenStream, item: TokenStream) -> TokenStream {
    let mut mistakes = Mistakes::default();
    let Ok(input) = syn::parse2::<DeriveInput>(item.clone()) else {
        mistakes.add(
            TokenStream::new(),
            "`#[resource]` goes on a struct or an enum",
        );
        return mistakes.beside(item);
    };
    match declare(arguments, input.clone(), &mut mistakes) {
        Some(expansion) if mistakes.is_empty() => expansion,
        _ => stand_in(input, mistakes),
    }
}

fn declare(
    arguments: TokenStream,
    mut input: DeriveInput,
    mistakes: &mut Mistakes,
) -> Option<TokenStream> {
    let arguments = Arguments::parse(arguments, mistakes);
    let library = Library::at(arguments.library.as_ref());
    for misplaced in attributes::take(&mut input.attrs, "k8s") {
        mistakes.add(
            misplaced,
            "`#[k8s(..)]` goes on a field or variant; a type's arguments go in `#[resource(..)]`",
        );
    }
    if arguments.serde.is_none() {
        member::refuse_serde(&mut input.attrs, mistakes);
    }
    let name = &input.ident;
    arguments.facets.check(
        Subject {
            place: &name.to_string(),
            ty: &syn::parse_quote!(#name),
        },
        mistakes,
    );

    match &input.data {
        _ if !input.generics.params.is_empty() => {
            mistakes.add(
                &input.generics,
                "a resource has one schema, so it cannot be generic; write concrete types",
            );
            None
        }
        Data::Struct(data) if matches!(data.fields, Fields::Named(_)) => {
            let as_written = arguments.serde.as_ref().map(|_| quote!(#input));
            let structure = structure::Structure::parse(input, &arguments, mistakes);
            let own: &[Emitter] = match as_written {
                Some(_) => &[record::expand_foreign],
                None => &[record::expand, accessors::expand],
            };
            let shared: [Emitter; 3] = [kind::expand, handle::expand, definition::expand];
            let parts = own
                .iter()
                .chain(&shared)
                .map(|emit| emit(&structure, &arguments, &library));
            mistakes
                .is_empty()
                .then(|| parts.chain(as_written).collect())
        }
        Data::Enum(data)
            if arguments.untagged.is_some()
                || arguments.tag.is_some()
                || data
                    .variants
                    .iter()
                    .any(|variant| !matches!(variant.fields, Fields::Unit)) =>
        {
            union::expand(input, &arguments, &library, mistakes)
        }
        Data::Enum(_) => enumeration::expand(input, &arguments, &library, mistakes),
        _ => {
            let name = &input.ident;
            mistakes.add(
                name,
                format!("a resource has named fields; write `struct {name} {{ .. }}`"),
            );
            None
        }
    }
}

/// Keeps the name defined, so that one mistake does not fail every use of it.
/// The members' types stay in a hidden item, where they keep their imports in use.
fn stand_in(input: DeriveInput, mistakes: Mistakes) -> TokenStream {
    let DeriveInput {
        vis: visibility,
        ident: name,
        generics,
        data,
        ..
    } = input;
    let fields: Vec<syn::Field> = match data {
        Data::Struct(data) => data.fields.into_iter().collect(),
        Data::Enum(data) => data
            .variants
            .into_iter()
            .flat_map(|variant| variant.fields)
            .collect(),
        Data::Union(data) => data.fields.named.into_iter().collect(),
    };
    let types = fields
        .iter()
        .filter(|field| attributes::find(&field.attrs, "cfg").is_none())
        .map(|field| &field.ty);
    let (errors, silent) = mistakes.with_silent_type(&name);
    quote! {
        #errors
        #visibility type #name #generics = #silent;
        const _: () = { type __Members #generics = (#(#types,)* #silent); };
    }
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

/// A constant that holds the assertions about a type's members and about its own facets, if there are any.
/// It is an associated one, because the members' types may say `Self`.
fn checked_constant(
    name: &Ident,
    arguments: &Arguments,
    mut assertions: TokenStream,
    allow: &TokenStream,
    private: &TokenStream,
) -> TokenStream {
    let subject = Subject {
        place: &name.to_string(),
        ty: &syn::parse_quote!(#name),
    };
    assertions.extend(arguments.facets.assertions(subject, private));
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

/// Silences deprecation warnings in generated code, but only where the declaration has any.
fn allow_deprecated<'a>(mut attributes: impl Iterator<Item = &'a syn::Attribute>) -> TokenStream {
    if attributes.any(|attribute| attribute.path().is_ident("deprecated")) {
        quote!(#[allow(deprecated)])
    } else {
        TokenStream::new()
    }
}
