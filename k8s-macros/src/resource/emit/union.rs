//! Emits an enum with data.

use super::assertions::{self, in_crd};
use super::field::{self, as_node, initial_value, respanned};
use super::table::{self, Table};
use super::{allow_deprecated, derive, forwarding_impls};
use crate::descriptions::Description;
use crate::resource::parse::Item;
use crate::resource::parse::field::Field;
use crate::resource::parse::variant::{Content, Variant};
use crate::{attributes, types};
use k8s_rules::table::form;
use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};
use syn::spanned::Spanned;

pub fn expand(item: &Item, variants: &[Variant], messages: &[Vec<u8>]) -> TokenStream {
    let (name, visibility, private) = (&item.name, &item.visibility, &item.private);
    let (arguments, attributes) = (&item.arguments, &item.attributes);
    let of_variants = variants.iter().flat_map(|variant| &variant.attributes);
    let fields = variants.iter().flat_map(Variant::fields);
    let of_fields = fields.flat_map(|field| &field.attributes);
    let allow = allow_deprecated(item, of_variants.chain(of_fields));
    let derives = derive(item, &["Clone", "PartialEq"], &[]);

    let (tagging, shape) = match (&arguments.tag, &arguments.untagged) {
        (Some(tag), _) => (quote!(Internal(#tag)), quote!(Object)),
        (None, Some(_)) => (quote!(Untagged), quote!(Any)),
        (None, None) => (quote!(External), quote!(Object)),
    };
    let (type_name, messages) = (name.to_string(), table::messages(messages));
    let schema = table::schema_text(&arguments.facets.described(attributes));
    let declarations = variants.iter().map(declaration);
    let entries = variants.iter().map(|variant| entry(variant, private));
    let names = variants.iter().map(|variant| &variant.name);
    let positions: Vec<usize> = (0..variants.len()).collect();
    let blanks = Vec::from_iter(variants.iter().map(|variant| blank(variant, private)));
    let first_blank = blanks.first();
    let [shared_arms, mutable_arms] = ["", "_mut"].map(|suffix| arms(variants, suffix, private));
    let assertions = assertions::constant(item, variant_assertions(item, variants), &allow);
    let crd_checks = crd_checks(item, variants);
    let forwarding = forwarding_impls(item, &allow);
    let description = Description::of_type(arguments.upstream.as_deref());

    quote! {
        #derives
        #description
        #(#attributes)*
        #visibility enum #name { #(#declarations,)* }
        #allow
        impl #private::AnyRecord for #name {
            #[inline]
            fn table(&self) -> &'static #private::Table {
                <Self as #private::Variants>::TABLE.variants[#private::Variants::__position(self)].table
            }
            #[inline]
            fn field(&self, position: usize) -> &dyn #private::Node {
                match (self, position) { #shared_arms _ => &#private::NoField }
            }
            #[inline]
            fn field_mut(&mut self, position: usize) -> &mut dyn #private::Node {
                match (self, position) { #mutable_arms _ => #private::no_field() }
            }
        }
        #allow
        impl #private::Variants for #name {
            const TABLE: &'static #private::UnionTable = &#private::UnionTable {
                name: #type_name,
                tagging: #private::Tagging::#tagging,
                variants: &[#(#entries),*],
                messages: #messages,
                schema: #schema,
            };
            #[inline]
            fn __position(&self) -> usize {
                match self { #(Self::#names { .. } => #positions,)* }
            }
            #[inline]
            fn __choose(&mut self, position: usize) {
                match position { #(#positions => *self = #blanks,)* _ => {} }
            }
        }
        #allow
        impl #private::Wire for #name {
            const __SHAPE: #private::Shape = #private::Shape::#shape;
            const __HAS_MEMBERS: bool = <Self as #private::Variants>::TABLE.has_members();
            fn __check<__P: #private::Purpose>() { #crd_checks }
            #[inline]
            fn __blank() -> Self { #first_blank }
            #[inline]
            fn __value_ref(&self) -> #private::ValueRef<'_> { #private::ValueRef::Union(self) }
            #[inline]
            fn __slot(&mut self) -> #private::Slot<'_> { #private::Slot::Union(self) }
        }
        #assertions
        #forwarding
    }
}

fn declaration(variant: &Variant) -> TokenStream {
    let (attributes, name) = (&variant.attributes, &variant.name);
    let doc = attributes::find(attributes, "doc")
        .is_none()
        .then(|| quote!(#[doc = "One of the forms that the value may take."]));
    let fields = variant.fields().iter().map(field::declaration);
    let content = match &variant.content {
        Content::Value(value) => {
            let ty = &value.ty;
            quote!((#ty))
        }
        Content::Inline { has_braces, .. } if *has_braces => quote!({ #(#fields),* }),
        Content::Inline { .. } => quote!(),
    };
    quote!(#(#attributes)* #doc #name #content)
}

/// The field's name in a pattern or a literal with braces. An unnamed field is `0`.
fn key(variant: &Variant, field: &Field) -> syn::Member {
    match variant.content {
        Content::Value(_) => 0.into(),
        Content::Inline { .. } => field.name.clone().into(),
    }
}

/// The variant's entry in the enum's table.
fn entry(variant: &Variant, private: &TokenStream) -> TokenStream {
    let overlay = variant.member().facets.described(&variant.attributes);
    let table = match &variant.content {
        Content::Inline { fields, .. } => Table {
            name: &variant.name,
            header: quote!(#private::None),
            fields,
            messages: &[],
            form: form::INLINE,
            overlay,
        }
        .emit(private),
        Content::Value(_) => {
            let (name, schema) = (variant.name.to_string(), table::schema_text(&overlay));
            let serde_schemas = table::serde_schemas(variant.fields(), private);
            quote!(&#private::Table { name: #name, fields: &[#private::Field("", 0)], schema: #schema, serde_schemas: &[#serde_schemas], ..#private::Table::PLAIN })
        }
    };
    let (shape, has_members) = match &variant.content {
        Content::Inline { .. } => (quote!(#private::Shape::Object), quote!(true)),
        Content::Value(field) if field.is_foreign() => {
            (quote!(#private::Shape::Any), quote!(false))
        }
        Content::Value(field) => {
            let ty = &field.ty;
            let wire = quote!(<#ty as #private::Wire>);
            (quote!(#wire::__SHAPE), quote!(#wire::__HAS_MEMBERS))
        }
    };
    let (name, implied) = (&variant.wire_name, variant.member().implied.is_some());
    quote!(#private::Variant { name: #name, shape: #shape, has_members: #has_members, implied: #implied, table: #table })
}

/// The variant with initial values, into which the runtime decodes.
fn blank(variant: &Variant, private: &TokenStream) -> TokenStream {
    let values = variant.fields().iter().map(|field| {
        let fallback = if field.is_foreign() {
            quote!(BareField::initial())
        } else {
            quote!(Wire::__blank())
        };
        let (key, value) = (key(variant, field), initial_value(field, fallback, private));
        quote!(#key: #value)
    });
    let name = &variant.name;
    quote!(Self::#name { #(#values),* })
}

/// The match arms that borrow each field by its position. `suffix` is `_mut` for mutable borrows.
fn arms(variants: &[Variant], suffix: &str, private: &TokenStream) -> TokenStream {
    let mut arms = TokenStream::new();
    for variant in variants {
        for (position, field) in variant.fields().iter().enumerate() {
            let (name, key) = (&variant.name, key(variant, field));
            let value = respanned(quote!(__value), field);
            let node = as_node(field, value.clone(), suffix, private);
            arms.extend(quote!((Self::#name { #key: #value, .. }, #position) => #node,));
        }
    }
    arms
}

fn variant_assertions(item: &Item, variants: &[Variant]) -> TokenStream {
    let (name, arguments, private) = (&item.name, &item.arguments, &item.private);
    let mut tokens = TokenStream::new();
    for (position, variant) in variants.iter().enumerate() {
        tokens.extend(assertions::of_fields(variant.fields(), private));
        let (table, own_name) = (quote!(<#name as #private::Variants>::TABLE), &variant.name);
        let (holds, why) = match (&arguments.tag, &arguments.untagged) {
            (Some(_), _) => (
                quote!(#table.variants[#position].has_members),
                "the `tag` stands among a variant's fields, so this must hold a struct",
            ),
            (None, Some(_)) => (
                quote!(#table.is_distinct(#position)),
                "an earlier variant has the same JSON type, so this one could never be read",
            ),
            (None, None) => continue,
        };
        let message = format!("`{name}::{own_name}`: {why}");
        tokens.extend(quote_spanned!(own_name.span()=> ::core::assert!(#holds, #message);));
    }
    tokens
}

/// The statements that check whether a CRD can describe the enum.
fn crd_checks(item: &Item, variants: &[Variant]) -> TokenStream {
    let (name, arguments, private) = (&item.name, &item.arguments, &item.private);
    let of_variant = |variant: &Variant| assertions::crd_checks(item, variant.fields());
    let mut tokens: TokenStream = variants.iter().map(of_variant).collect();
    if let Some(untagged) = &arguments.untagged {
        let why = format!(
            "`{name}`: a CRD can describe an untagged enum of structs, or of an integer and a string, and no other mix; remove `untagged`, or hold a `k8s_api::json::Value`"
        );
        let holds = quote!(<Self as #private::Variants>::TABLE.is_structural());
        tokens.extend(in_crd(untagged.span(), holds, &why));
    }
    if arguments.is_externally_tagged() {
        return tokens;
    }
    let mut fields = Vec::from_iter(variants.iter().flat_map(Variant::fields));
    fields.retain(|it| !it.wire_name.is_empty() && !it.is_flattened() && !it.is_foreign());
    for (position, field) in fields.iter().enumerate() {
        let mut earlier = fields[..position].iter();
        if let Some(earlier) = earlier.find(|earlier| earlier.wire_name == field.wire_name) {
            let (left, right) = (types::unwrapped(&earlier.ty), types::unwrapped(&field.ty));
            let why = format!(
                "`{}`: the variants share one schema, and `{}` has another type; `rename` one",
                field.place, earlier.place
            );
            let holds = quote!(#private::have_one_shape::<#left, #right>());
            tokens.extend(in_crd(field.ty.span(), holds, &why));
        }
    }
    tokens
}
