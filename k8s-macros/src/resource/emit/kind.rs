//! Emits the traits that make a struct a kind, and a resource that `Api` can address.

use crate::resource::parse::Item;
use crate::resource::parse::field::{Field, object_metadata};
use proc_macro2::TokenStream;
use quote::quote;
use syn::LitStr;

pub fn expand(item: &Item, fields: &[Field], allow: &TokenStream) -> TokenStream {
    let (name, arguments, private) = (&item.name, &item.arguments, &item.private);
    let Some(api) = &arguments.api else {
        return TokenStream::new();
    };
    let (kind, list_kind) = (item.kind(), arguments.list_kind.as_ref());
    let list_kind = list_kind.map_or_else(|| format!("{kind}List"), LitStr::value);
    let mut tokens = quote! {
        #allow
        impl #private::Kind for #name {
            const __FROM_THE_MACRO: () = ();
            const API_VERSION: &'static str = #api;
            const KIND: &'static str = #kind;
            const LIST_KIND: &'static str = #list_kind;
        }
    };

    let (Some(plural), Some(metadata)) = (&arguments.plural, object_metadata(fields)) else {
        return tokens;
    };
    let metadata = &metadata.name;
    let scope = if arguments.namespaced.is_some() {
        quote!(Namespaced)
    } else {
        quote!(ClusterScoped)
    };
    tokens.extend(quote! {
        #allow
        impl #private::Resource for #name {
            const __FROM_THE_MACRO: () = ();
            type Scope = #private::#scope;
            const PLURAL: &'static str = #plural;
            #[inline]
            fn metadata(&self) -> &#private::ObjectMeta {
                &self.#metadata
            }
            #[inline]
            fn metadata_mut(&mut self) -> &mut #private::ObjectMeta {
                &mut self.#metadata
            }
        }
    });
    // Without this attribute, an error about one kind would list all the kinds that have the trait.
    let allow = quote!(#allow #[diagnostic::do_not_recommend]);
    let status = arguments.status.as_ref().map(|_| quote!(HasStatus));
    let scale = arguments.scale.as_ref().map(|_| quote!(HasScale));
    let markers = status.into_iter().chain(scale);
    quote!(#tokens #(#allow impl #private::#markers for #name { const __FROM_THE_MACRO: () = (); })*)
}
