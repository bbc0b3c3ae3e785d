//! Emits a view: a read-only struct with some of another type's fields.
//!
//! The macro cannot see the original. So the runtime makes the view's table from the original's, and the
//! conversion from the original has the compiler check each field's name and type.

use super::record::field_methods;
use super::table::rust_names;
use super::{accessors, assertions, derive, forwarding_impls};
use crate::resource::parse::Item;
use crate::resource::parse::field::{Field, object_metadata};
use crate::types;
use k8s_rules::table::field as flag;
use proc_macro2::{Span, TokenStream};
use quote::{quote, quote_spanned};
use syn::ext::IdentExt;
use syn::spanned::Spanned;
use syn::{Ident, Path, Type};

pub fn expand(item: &Item, original: &Path, fields: &[Field]) -> TokenStream {
    let (name, visibility, private) = (&item.name, &item.visibility, &item.private);
    let (attributes, allow) = (&item.attributes, quote!(#[allow(deprecated)]));
    let derives = derive(item, &["Clone", "PartialEq"], &["Default"]);
    let declarations = fields.iter().map(|field| {
        let (attributes, visibility) = (&field.attributes, &field.visibility);
        let (name, ty) = (&field.name, &field.ty);
        quote!(#(#attributes)* #visibility #name: #ty)
    });
    let table = table(item, original, fields);
    let reach = field_methods(fields, quote!(*#private::no_field()), private);
    let why = format!("`{name}` is a view, which cannot be part of a CRD; use the whole type");
    let not_in_crd = assertions::in_crd(name.span(), quote!(false), &why);
    let conversions = conversions(item, original, fields);
    let kind = kind(item, original, fields);
    let forwarding = forwarding_impls(item, &allow);
    let accessors = accessors::expand(item, fields, &allow);
    quote! {
        #derives
        #(#attributes)*
        #visibility struct #name { #(#declarations,)* }
        #allow
        impl #private::Record for #name {
            const __RECORD: &'static #private::Table = #table;
            #reach
            fn __check_fields<__P: #private::Purpose>() { #not_in_crd }
        }
        #conversions
        #kind
        #forwarding
        #accessors
    }
}

fn table(item: &Item, original: &Path, fields: &[Field]) -> TokenStream {
    let (name, private) = (item.name.to_string(), &item.private);
    let choices = fields.iter().map(|field| {
        let (name, flags) = (field.name.unraw().to_string(), flags(field));
        quote!(#private::view::Choice(#name, #flags))
    });
    let (count, rust_names) = (fields.len(), rust_names(fields));
    quote!({
        const __ORIGINAL: &#private::Table = <#original as #private::Record>::__RECORD;
        const __CHOSEN: &[#private::view::Choice] = &[#(#choices),*];
        const __FIELDS: &[#private::Field] = &#private::view::fields::<#count>(__ORIGINAL, __CHOSEN);
        const __NUMBERS: &[[u8; #private::view::longest_message(__ORIGINAL)]; __ORIGINAL.messages.len()] =
            &#private::view::numbers(__ORIGINAL, __CHOSEN);
        const __MESSAGES: &[&[u8]] = &#private::view::slices(__NUMBERS);
        &#private::view::table(__ORIGINAL, #name, #rust_names, __FIELDS, __MESSAGES)
    })
}

fn flags(field: &Field) -> u16 {
    let without = |name: &str| field.member.without.iter().any(|given| given == name);
    let bits = [
        (field.holds_object_metadata(), flag::WITHOUT_MANAGED_FIELDS),
        (field.is_foreign(), flag::SERDE),
        (without("labels"), flag::WITHOUT_LABELS),
        (without("annotations"), flag::WITHOUT_ANNOTATIONS),
    ];
    let set = bits.into_iter().filter(|(is_set, _)| *is_set);
    set.map(|(_, bit)| bit).sum()
}

/// `From<&Original>`, and the traits that rest on it.
fn conversions(item: &Item, original: &Path, fields: &[Field]) -> TokenStream {
    let (name, private) = (&item.name, &item.private);
    let names: Vec<&Ident> = fields.iter().map(|field| &field.name).collect();
    let copies = fields.iter().map(|field| {
        let (name, whole) = (&field.name, local("whole", field.ty.span()));
        let reference = quote_spanned!(field.ty.span()=> &#whole.#name);
        match field.is_foreign() {
            true => leaf(&field.ty, reference, private),
            false => copy(&field.ty, reference, private),
        }
    });
    let whole = local("whole", Span::call_site());
    // A bare field may have a default in the original, which it takes when it is absent.
    let is_blank = |field: &Field| field.optional().is_some() || field.is_metadata();
    let default = match fields.iter().all(is_blank) {
        true => quote!(Self { #(#names: #private::Default::default(),)* }),
        false => quote!(<Self as #private::From<&#original>>::from(&#private::Default::default())),
    };
    quote! {
        #[allow(deprecated)]
        impl #private::From<&#original> for #name {
            #[inline]
            #[allow(unused_variables, clippy::redundant_closure)]
            fn from(#whole: &#original) -> Self {
                #private::view::trimmed(Self { #(#names: #copies,)* })
            }
        }
        #[allow(deprecated)]
        impl #private::Default for #name {
            #[inline]
            fn default() -> Self { #default }
        }
        #[allow(deprecated)]
        #[diagnostic::do_not_recommend]
        impl #private::view::ViewOf<#original> for #name {
            #[inline]
            fn __of(#whole: &#original) -> Self { <Self as #private::From<&#original>>::from(#whole) }
        }
        #[allow(deprecated)]
        #[diagnostic::do_not_recommend]
        impl #private::view::ViewOf<#private::Box<#original>> for #name {
            #[inline]
            fn __of(#whole: &#private::Box<#original>) -> Self { <Self as #private::From<&#original>>::from(#whole) }
        }
    }
}

/// A variable that users' names cannot shadow, whose errors underline `place`.
fn local(name: &str, place: Span) -> Ident {
    Ident::new(&format!("__{name}"), Span::call_site().located_at(place))
}

/// An expression of type `ty`, made from a `reference` to what the original has in its place.
fn copy(ty: &Type, reference: TokenStream, private: &TokenStream) -> TokenStream {
    if let Some(inner) = types::inside(ty, "Box") {
        let content = copy(inner, reference, private);
        return quote_spanned!(ty.span()=> #private::Box::new(#content));
    }
    let (function, inner) = match types::name(ty).as_str() {
        "Option" => ("option", types::inside(ty, "Option")),
        "Nullable" => ("nullable", types::inside(ty, "Nullable")),
        "Vec" => ("list", types::element(ty)),
        "Map" => ("map", types::element(ty)),
        "BTreeMap" => ("btree_map", types::element(ty)),
        "HashMap" => ("hash_map", types::element(ty)),
        _ => ("", None),
    };
    let Some(inner) = inner else {
        return leaf(ty, reference, private);
    };
    let (function, item) = (Ident::new(function, ty.span()), local("item", ty.span()));
    let content = copy(inner, quote!(#item), private);
    quote_spanned!(ty.span()=> #private::view::#function(#reference, |#item| #content))
}

fn leaf(ty: &Type, reference: TokenStream, private: &TokenStream) -> TokenStream {
    quote_spanned!(ty.span()=> <#ty as #private::view::ViewOf<_>>::__of(#reference))
}

/// The view is a kind, a resource and so on wherever its original is. A bound that mentions a lifetime
/// may be false, and then the impl does not apply.
fn kind(item: &Item, original: &Path, fields: &[Field]) -> TokenStream {
    let (name, private) = (&item.name, &item.private);
    let like_original = |bound: TokenStream, items: TokenStream| {
        quote! {
            #[allow(deprecated)]
            #[diagnostic::do_not_recommend]
            impl #private::#bound for #name where for<'__a> #original: #private::#bound {
                const __FROM_THE_MACRO: () = ();
                #items
            }
        }
    };
    let mut tokens = like_original(
        quote!(Kind),
        quote! {
            const API_VERSION: &'static str = <#original as #private::Kind>::API_VERSION;
            const KIND: &'static str = <#original as #private::Kind>::KIND;
            const LIST_KIND: &'static str = <#original as #private::Kind>::LIST_KIND;
        },
    );
    if let Some(Field { name: metadata, .. }) = object_metadata(fields) {
        let items = quote! {
            type Scope = <#original as #private::Resource>::Scope;
            const PLURAL: &'static str = <#original as #private::Resource>::PLURAL;
            #[inline]
            fn metadata(&self) -> &#private::ObjectMeta { &self.#metadata }
            #[inline]
            fn metadata_mut(&mut self) -> &mut #private::ObjectMeta { &mut self.#metadata }
        };
        tokens.extend(like_original(quote!(Resource), items));
        tokens.extend(like_original(quote!(HasStatus), quote!()));
        tokens.extend(like_original(quote!(HasScale), quote!()));
    }
    tokens
}
