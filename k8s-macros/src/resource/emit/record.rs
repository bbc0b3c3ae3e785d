//! Emits a struct, its table, and the pair of methods through which the runtime reaches its fields.

use super::field::{self, as_node, initial_value, respanned};
use super::table::Table;
use super::{assertions, crd, derive, forwarding_impls};
use crate::attributes::paragraph;
use crate::descriptions::Description;
use crate::resource::parse::Item;
use crate::resource::parse::field::{Field, is_numbered, object_metadata};
use k8s_rules::table::form;
use proc_macro2::{Literal, TokenStream};
use quote::{quote, quote_spanned};
use syn::spanned::Spanned;

pub fn expand(
    item: &Item,
    fields: &[Field],
    messages: &[Vec<u8>],
    allow: &TokenStream,
) -> TokenStream {
    let (name, visibility, private) = (&item.name, &item.visibility, &item.private);
    let (arguments, attributes) = (&item.arguments, &item.attributes);
    let derives = derive(item, &["Clone", "PartialEq"], &["Default"]);
    let upstream = arguments.upstream.as_deref();
    let description = Description::of_type(upstream);
    let declarations = fields.iter().map(|field| {
        let description = Description::of_field(upstream, &field.wire_name);
        let declaration = field::declaration(field);
        quote!(#description #declaration)
    });
    let atomic = arguments.facets.get("atomic");
    let merging = atomic.map(|_| paragraph(attributes, "Applied as a whole."));
    let names = fields.iter().map(|field| &field.name);
    let initial_values = fields
        .iter()
        .map(|field| initial_value(field, quote!(BareField::initial()), private));
    let reach = field_methods(fields, quote!(self.__end_with_dot_dot_default), private);
    let table = table(item, fields, messages, 0);
    let forwarding = forwarding_impls(item, allow);
    // Checking the thousand built-in types would slow every build.
    let (assertions, crd_checks) = if is_numbered(fields) {
        Default::default()
    } else {
        let checks = assertions::crd_checks(item, fields);
        let storable = assertions::storable(item, fields);
        let constant = assertions::constant(item, assertions::of_fields(fields, private), allow);
        (
            quote!(#storable #constant),
            quote!(fn __check_fields<__P: #private::Purpose>() { #checks }),
        )
    };

    quote! {
        #derives
        #description
        #(#attributes)*
        #merging
        #visibility struct #name {
            #(#declarations,)*
            #[doc(hidden)]
            pub __end_with_dot_dot_default: #private::Unknown,
        }
        #allow
        impl #private::Default for #name {
            #[inline]
            fn default() -> Self {
                Self { #(#names: #initial_values,)* __end_with_dot_dot_default: #private::NOTHING_UNKNOWN }
            }
        }
        #allow
        impl #private::Record for #name {
            const __RECORD: &'static #private::Table = #table;
            #reach
            #crd_checks
        }
        #assertions
        #forwarding
    }
}

/// The methods that give a field by its position. `last` is the place of what follows the fields.
pub fn field_methods(fields: &[Field], last: TokenStream, private: &TokenStream) -> TokenStream {
    // The spans make the error "this type cannot be a field" underline the field's type.
    let arms = |mutability: TokenStream, suffix: &str| -> TokenStream {
        let arm = |(position, field): (usize, &Field)| {
            let (position, mut name) = (Literal::usize_unsuffixed(position), field.name.clone());
            name.set_span(name.span().located_at(field.ty.span()));
            let this = respanned(quote!(self), field);
            let reference = quote_spanned!(field.ty.span()=> &#mutability #this.#name);
            let node = as_node(field, reference, suffix, private);
            quote!(#position => #node,)
        };
        fields.iter().enumerate().map(arm).collect()
    };
    let (shared_arms, mutable_arms) = (arms(quote!(), ""), arms(quote!(mut), "_mut"));
    quote! {
        #[inline]
        fn __field(&self, position: usize) -> &dyn #private::Node {
            match position { #shared_arms _ => &#last }
        }
        #[inline]
        fn __field_mut(&mut self, position: usize) -> &mut dyn #private::Node {
            match position { #mutable_arms _ => &mut #last }
        }
    }
}

/// The `Record` impl of a kind that has serde impls of its own, and is emitted as it was written.
pub fn expand_foreign(item: &Item, fields: &[Field]) -> TokenStream {
    let (name, private) = (&item.name, &item.private);
    let table = table(item, fields, &[], form::FOREIGN);
    let metadata = object_metadata(fields).map(|field| &field.name);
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

fn table(item: &Item, fields: &[Field], messages: &[Vec<u8>], form: u8) -> TokenStream {
    let (name, arguments, private) = (&item.name, &item.arguments, &item.private);
    let header = match &arguments.api {
        Some(api) => {
            let (kind, any_version) = (item.kind(), arguments.any_version.is_some());
            quote!(#private::Some(&#private::Header { api_version: #api, kind: #kind, any_version: #any_version }))
        }
        None => quote!(#private::None),
    };
    let mut overlay = arguments.facets.overlay.clone();
    if !is_numbered(fields) {
        overlay = arguments.facets.described(&item.attributes);
        crd::add_to(&mut overlay, arguments);
    }
    let form = form | arguments.facets.get("atomic").map_or(0, |_| form::ATOMIC);
    Table {
        name,
        header,
        fields,
        messages,
        form,
        overlay,
    }
    .emit(private)
}
