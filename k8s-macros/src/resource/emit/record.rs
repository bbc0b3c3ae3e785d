//! Emits a struct with its field table and the accessor pair through which the engine reaches it.

use super::arguments::Arguments;
use super::field::Field;
use super::structure::Structure;
use super::table::{self, Table};
use super::{checked_constant, forwarding_impls};
use crate::attributes::Library;
use crate::descriptions::Description;
use k8s_rules::table::form;
use proc_macro2::{Literal, TokenStream};
use quote::{quote, quote_spanned};
use syn::spanned::Spanned;

pub fn expand(structure: &Structure, arguments: &Arguments, library: &Library) -> TokenStream {
    let Structure {
        attributes,
        derives,
        visibility,
        name,
        fields,
        allow_deprecated: allow,
        ..
    } = structure;
    let private = &library.private;

    let upstream = arguments.upstream.as_deref();
    let description = Description::of_type(upstream);
    let declarations = fields.iter().map(|field| {
        let description = Description::of_field(upstream, &field.wire_name);
        let declaration = field.declaration();
        quote!(#description #declaration)
    });
    let merging = arguments
        .facets
        .get("atomic")
        .map(|_| crate::attributes::paragraph(attributes, "Applied as a whole."))
        .unwrap_or_default();
    let initial_values = fields.iter().map(|field| initial_value(field, private));
    // The span puts "this type cannot be a field" on the type.
    let arms = |mutability: TokenStream, suffix: &str| -> TokenStream {
        let this = quote!(self);
        let arm = |(position, field): (usize, &Field)| {
            let (position, mut name) = (Literal::usize_unsuffixed(position), field.name.clone());
            name.set_span(name.span().located_at(field.ty.span()));
            let this = respanned(&this, field);
            let node = table::lend(
                field,
                quote_spanned!(field.ty.span()=> &#mutability #this.#name),
                suffix,
                private,
            );
            quote!(#position => #node,)
        };
        fields.iter().enumerate().map(arm).collect()
    };
    let (shared_arms, mutable_arms) = (arms(quote!(), ""), arms(quote!(mut), "_mut"));
    let (table, forwarding) = (
        table(structure, arguments, 0, private),
        forwarding_impls(name, allow, library),
    );
    let (assertions, crd_checks) = if table::is_numbered(fields) {
        Default::default()
    } else {
        let (assertions, checks) = (
            table::assertions(fields, private),
            table::crd_checks(name, fields, private),
        );
        (
            checked_constant(name, arguments, assertions, allow, private),
            quote!(fn __check_fields<__P: #private::Purpose>() { #checks }),
        )
    };

    quote! {
        #derives
        #description
        #(#attributes)*
        #(#merging)*
        #visibility struct #name {
            #(#declarations,)*
            #[doc(hidden)]
            pub __end_with_dot_dot_default: #private::Unknown,
        }
        #allow
        impl #private::Default for #name {
            #[inline]
            fn default() -> Self {
                Self { #(#initial_values,)* __end_with_dot_dot_default: #private::NOTHING_UNKNOWN }
            }
        }
        #allow
        impl #private::Record for #name {
            const __RECORD: &'static #private::Table = #table;
            #[inline]
            fn __field(&self, position: usize) -> &dyn #private::Node {
                match position { #shared_arms _ => &self.__end_with_dot_dot_default }
            }
            #[inline]
            fn __field_mut(&mut self, position: usize) -> &mut dyn #private::Node {
                match position { #mutable_arms _ => &mut self.__end_with_dot_dot_default }
            }
            #crd_checks
        }
        #assertions
        #forwarding
    }
}

/// For a kind that has serde's impls of its own, and is left as it was written.
pub fn expand_foreign(
    structure: &Structure,
    arguments: &Arguments,
    library: &Library,
) -> TokenStream {
    let (name, private) = (&structure.name, &library.private);
    let table = table(structure, arguments, form::FOREIGN, private);
    let metadata = structure.object_metadata().map(|field| &field.name);
    quote! {
        #[allow(deprecated)]
        impl #private::Record for #name {
            const __RECORD: &'static #private::Table = #table;
            #[inline]
            fn __field(&self, position: usize) -> &dyn #private::Node {
                if position == 0 { &self.#metadata } else { #private::serde_field(self) }
            }
            #[inline]
            fn __field_mut(&mut self, position: usize) -> &mut dyn #private::Node {
                if position == 0 { &mut self.#metadata } else { #private::serde_field_mut(self) }
            }
        }
    }
}

fn table(
    structure: &Structure,
    arguments: &Arguments,
    form: u8,
    private: &TokenStream,
) -> TokenStream {
    let Structure {
        name,
        fields,
        attributes,
        ..
    } = structure;
    let header = match &arguments.api {
        Some(api) => {
            let (kind, any_version) = (arguments.kind_name(name), arguments.any_version.is_some());
            quote!(#private::Some(&#private::Header { api_version: #api, kind: #kind, any_version: #any_version }))
        }
        None => quote!(#private::None),
    };
    let mut overlay = arguments.facets.overlay.clone();
    if !table::is_numbered(fields) {
        overlay = arguments.facets.described(attributes);
        arguments.definition.add_to(&mut overlay, arguments);
    }
    let form = form | arguments.facets.get("atomic").map_or(0, |_| form::ATOMIC);
    Table {
        name,
        header,
        fields,
        messages: structure.protobuf_tables.clone(),
        form,
        overlay,
    }
    .emit(private)
}

/// Moves tokens to a field's type for diagnostics, without changing what their names refer to.
pub fn respanned(tokens: &TokenStream, field: &Field) -> TokenStream {
    let relocate = |mut token: proc_macro2::TokenTree| {
        token.set_span(token.span().located_at(field.ty.span()));
        token
    };
    tokens.clone().into_iter().map(relocate).collect()
}

fn initial_value(field: &Field, private: &TokenStream) -> TokenStream {
    let name = &field.name;
    let value = match table::default_value(field) {
        _ if field.optional().is_some() => quote!(#private::None),
        Some(value) => value,
        None => respanned(&quote!(#private::BareField::initial()), field),
    };
    quote!(#name: #value)
}
