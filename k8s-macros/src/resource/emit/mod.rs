//! Emits a checked declaration and its impls. Nothing can fail at this stage.

mod accessors;
mod assertions;
mod crd;
mod enumeration;
mod field;
mod handle;
mod kind;
mod record;
mod table;
mod union;
mod view;

use super::check::Body;
use super::parse::Item;
use crate::attributes;
use crate::mistakes::Mistakes;
use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::{Attribute, Data, DeriveInput, Path};

pub fn declaration(item: &Item, body: &Body, input: &DeriveInput) -> TokenStream {
    let mut tokens = own_items(item, body, input);
    if has_json_schema(item) {
        let (name, private) = (&item.name, &item.private);
        tokens.extend(quote!(#private::impl_json_schema!(#name);));
    }
    tokens
}

/// A view is part of no CRD, and a `serde` kind has its own impl.
fn has_json_schema(item: &Item) -> bool {
    cfg!(feature = "schemars") && item.arguments.view.is_none() && item.arguments.serde.is_none()
}

fn own_items(item: &Item, body: &Body, input: &DeriveInput) -> TokenStream {
    match body {
        Body::StringEnum(variants) => enumeration::expand(item, variants),
        Body::Union(variants, tables) => union::expand(item, variants, tables),
        Body::View(original, fields) => view::expand(item, original, fields),
        Body::Struct(fields, tables) => {
            let allow = allow_deprecated(item, fields.iter().flat_map(|field| &field.attributes));
            let kind = kind::expand(item, fields, &allow);
            let (handle, crd) = (handle::expand(item, &allow), crd::expand(item, fields));
            if item.arguments.serde.is_some() {
                let record = record::expand_foreign(item, fields);
                return quote!(#record #kind #handle #crd #input);
            }
            let record = record::expand(item, fields, tables, &allow);
            let accessors = accessors::expand(item, fields, &allow);
            quote!(#record #accessors #kind #handle #crd)
        }
    }
}

/// Keeps the name defined, so that one mistake does not fail every use of it.
/// The members' types stay in a hidden item, where they keep their imports in use.
pub fn stand_in(input: DeriveInput, mistakes: Mistakes) -> TokenStream {
    let (visibility, name, generics) = (input.vis, input.ident, input.generics);
    let fields: Vec<syn::Field> = match input.data {
        Data::Struct(data) => data.fields.into_iter().collect(),
        Data::Enum(data) => data.variants.into_iter().flat_map(|it| it.fields).collect(),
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

/// One attribute that derives `derived` and the user's own traits, except those in `implemented`.
fn derive(item: &Item, derived: &[&str], implemented: &[&str]) -> TokenStream {
    let mut provided = [derived, implemented, &["Debug", "Serialize", "Deserialize"]].concat();
    provided.extend(has_json_schema(item).then_some("JsonSchema"));
    let is_provided = |path: &Path| {
        let last = path.segments.last();
        last.is_some_and(|last| provided.iter().any(|name| last.ident == name))
    };
    let own = item.derives.iter().filter(|path| !is_provided(path));
    let derived = derived.iter().map(|name| format_ident!("{name}"));
    quote!(#[derive(#(#derived,)* #(#own),*)])
}

/// `Debug`, `Serialize` and `Deserialize`, each of which forwards to the runtime.
fn forwarding_impls(item: &Item, allow: &TokenStream) -> TokenStream {
    let (name, private) = (&item.name, &item.private);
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

/// `#[allow(deprecated)]` for the impls, if the type or one of its members is deprecated.
fn allow_deprecated<'a>(
    item: &'a Item,
    of_members: impl Iterator<Item = &'a Attribute>,
) -> TokenStream {
    let mut attributes = item.attributes.iter().chain(of_members);
    if attributes.any(|attribute| attribute.path().is_ident("deprecated")) {
        return quote!(#[allow(deprecated)]);
    }
    TokenStream::new()
}
