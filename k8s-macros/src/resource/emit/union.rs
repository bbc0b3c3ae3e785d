//! Enums with data.

use super::arguments::Arguments;
use super::field::Field;
use super::record::respanned;
use super::table::{self, Table};
use super::variant::{Content, Variant};
use super::{allow_deprecated, checked_constant, derives, forwarding_impls, tags};
use crate::attributes::Library;
use crate::descriptions::Description;
use crate::mistakes::Mistakes;
use crate::types;
use k8s_rules::table::form;
use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};
use syn::spanned::Spanned;
use syn::{Data, DeriveInput, Ident};

pub fn expand(
    input: DeriveInput,
    arguments: &Arguments,
    library: &Library,
    mistakes: &mut Mistakes,
) -> Option<TokenStream> {
    let DeriveInput {
        attrs: mut attributes,
        vis: visibility,
        ident: name,
        data: Data::Enum(data),
        ..
    } = input
    else {
        return None;
    };
    let variants = parse(data, &name, arguments, mistakes)?;
    let private = &library.private;
    let of_variants = variants.iter().flat_map(|variant| &variant.attributes);
    let of_fields = variants
        .iter()
        .flat_map(Variant::fields)
        .flat_map(|field| &field.attributes);
    let allow = allow_deprecated(attributes.iter().chain(of_variants).chain(of_fields));
    let derives = derives::merge(&mut attributes, &["Clone", "PartialEq"], &[], mistakes);
    let tagged: Vec<_> = variants
        .iter()
        .map(|variant| (&variant.name, variant.member().tag.as_ref()))
        .collect();
    let messages = tags::tables(&tagged, mistakes);

    let (tagging, shape) = match (&arguments.tag, &arguments.untagged) {
        (Some(tag), _) => (quote!(Internal(#tag)), quote!(Object)),
        (None, Some(_)) => (quote!(Untagged), quote!(Any)),
        (None, None) => (quote!(External), quote!(Object)),
    };
    let (type_name, schema) = (
        name.to_string(),
        table::schema_text(&arguments.facets.described(&attributes)),
    );
    let declarations = variants.iter().map(Variant::declaration);
    let entries = variants.iter().map(|variant| entry(variant, private));
    let names: Vec<&Ident> = variants.iter().map(|variant| &variant.name).collect();
    let positions: Vec<usize> = (0..variants.len()).collect();
    let blanks: Vec<TokenStream> = variants
        .iter()
        .map(|variant| blank(variant, private))
        .collect();
    let first_blank = blanks.first();
    let (shared_arms, mutable_arms) = (
        arms(&variants, "", private),
        arms(&variants, "_mut", private),
    );
    let assertions = checked_constant(
        &name,
        arguments,
        assertions(&name, &variants, arguments, private),
        &allow,
        private,
    );
    let crd_checks = crd_checks(&name, &variants, arguments, private);
    let forwarding = forwarding_impls(&name, &allow, library);
    let description = Description::of_type(arguments.upstream.as_deref());

    Some(quote! {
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
            fn __view(&self) -> #private::View<'_> { #private::View::Union(self) }
            #[inline]
            fn __slot(&mut self) -> #private::Slot<'_> { #private::Slot::Union(self) }
        }
        #assertions
        #forwarding
    })
}

fn parse(
    data: syn::DataEnum,
    name: &Ident,
    arguments: &Arguments,
    mistakes: &mut Mistakes,
) -> Option<Vec<Variant>> {
    let allowed = if arguments.untagged.is_some() {
        "untagged"
    } else {
        "tag"
    };
    arguments.refuse(
        |name| name != allowed && name != "crate",
        "does not go on this enum with data; remove it",
        mistakes,
    );
    let parsed: Vec<_> = data
        .variants
        .into_iter()
        .map(|variant| Variant::parse(variant, name, arguments, mistakes))
        .collect();
    let variants: Vec<Variant> = parsed.into_iter().collect::<Option<_>>()?;
    for (
        position,
        Variant {
            name, wire_name, ..
        },
    ) in variants.iter().enumerate()
    {
        if let Some(earlier) = variants[..position]
            .iter()
            .find(|earlier| earlier.wire_name == *wire_name)
        {
            mistakes.add(
                name,
                format!(
                    "`{}` is already {wire_name:?} on the wire; give one of them another `rename`",
                    earlier.name
                ),
            );
        }
    }
    if variants.is_empty() {
        mistakes.add(name, "no value fits this enum; add a variant");
    }
    Some(variants)
}

fn entry(variant: &Variant, private: &TokenStream) -> TokenStream {
    let overlay = variant.member().facets.described(&variant.attributes);
    let (shape, has_members, table) = match &variant.content {
        Content::Inline { fields, .. } => {
            let (header, messages) = (quote!(#private::None), quote!(&[]));
            let table = Table {
                name: &variant.name,
                header,
                fields,
                messages,
                form: form::INLINE,
                overlay,
            };
            (
                quote!(#private::Shape::Object),
                quote!(true),
                table.emit(private),
            )
        }
        Content::Value(field) => {
            let (name, schema) = (variant.name.to_string(), table::schema_text(&overlay));
            let table = quote!(&#private::Table { name: #name, fields: &[#private::Field("", 0)], schema: #schema, ..#private::Table::PLAIN });
            let ty = &field.ty;
            if field.is_foreign() {
                (quote!(#private::Shape::Any), quote!(false), table)
            } else {
                (
                    quote!(<#ty as #private::Wire>::__SHAPE),
                    quote!(<#ty as #private::Wire>::__HAS_MEMBERS),
                    table,
                )
            }
        }
    };
    let (name, implied) = (&variant.wire_name, variant.member().implied.is_some());
    quote!(#private::Variant { name: #name, shape: #shape, has_members: #has_members, implied: #implied, table: #table })
}

fn blank(variant: &Variant, private: &TokenStream) -> TokenStream {
    let values = variant.fields().iter().map(|field| {
        let value = match table::default_value(field) {
            _ if field.optional().is_some() => quote!(#private::None),
            Some(value) => value,
            None if field.is_foreign() => respanned(&quote!(#private::BareField::initial()), field),
            None => respanned(&quote!(#private::Wire::__blank()), field),
        };
        let key = variant.key(field);
        quote!(#key: #value)
    });
    let name = &variant.name;
    quote!(Self::#name { #(#values),* })
}

fn arms(variants: &[Variant], suffix: &str, private: &TokenStream) -> TokenStream {
    let of_variant = |variant: &Variant| -> TokenStream {
        let arm = |(position, field): (usize, &Field)| {
            let (name, key, value) = (
                &variant.name,
                variant.key(field),
                respanned(&quote!(__value), field),
            );
            let node = table::lend(field, value.clone(), suffix, private);
            quote!((Self::#name { #key: #value, .. }, #position) => #node,)
        };
        variant.fields().iter().enumerate().map(arm).collect()
    };
    variants.iter().map(of_variant).collect()
}

fn assertions(
    name: &Ident,
    variants: &[Variant],
    arguments: &Arguments,
    private: &TokenStream,
) -> TokenStream {
    let mut tokens = TokenStream::new();
    for (position, variant) in variants.iter().enumerate() {
        tokens.extend(table::assertions(variant.fields(), private));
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

fn crd_checks(
    name: &Ident,
    variants: &[Variant],
    arguments: &Arguments,
    private: &TokenStream,
) -> TokenStream {
    let mut tokens: TokenStream = variants
        .iter()
        .map(|variant| table::crd_checks(name, variant.fields(), private))
        .collect();
    if let Some(untagged) = &arguments.untagged {
        let why = format!(
            "`{name}`: a CRD can describe an untagged enum of structs, or of an integer and a string, and no other mix; remove `untagged`, or hold a `k8s_api::json::Value`"
        );
        tokens.extend(table::in_crd(
            untagged.span(),
            quote!(<Self as #private::Variants>::TABLE.is_structural()),
            &why,
        ));
    }
    if arguments.untagged.is_none() && arguments.tag.is_none() {
        return tokens;
    }
    let is_named = |field: &&Field| {
        !field.wire_name.is_empty() && !field.is_flattened() && !field.is_foreign()
    };
    let fields: Vec<&Field> = variants
        .iter()
        .flat_map(Variant::fields)
        .filter(is_named)
        .collect();
    for (position, field) in fields.iter().enumerate() {
        if let Some(earlier) = fields[..position]
            .iter()
            .find(|earlier| earlier.wire_name == field.wire_name)
        {
            let (left, right) = (types::unwrapped(&earlier.ty), types::unwrapped(&field.ty));
            let why = format!(
                "`{}`: the variants share one schema, and `{}` has another type; `rename` one",
                field.place, earlier.place
            );
            tokens.extend(table::in_crd(
                field.ty.span(),
                quote!(#private::have_one_shape::<#left, #right>()),
                &why,
            ));
        }
    }
    tokens
}
