//! Emits the traits that make a struct a kind, and a resource that `Api` can address.

use super::arguments::Arguments;
use super::structure::Structure;
use crate::attributes::Library;
use proc_macro2::TokenStream;
use quote::quote;
use syn::LitStr;

pub fn expand(structure: &Structure, arguments: &Arguments, library: &Library) -> TokenStream {
    let Structure {
        name,
        allow_deprecated: allow,
        ..
    } = structure;
    let private = &library.private;
    let Some(api) = &arguments.api else {
        return TokenStream::new();
    };
    let kind = arguments.kind_name(name);
    let list_kind = arguments
        .list_kind
        .as_ref()
        .map_or_else(|| format!("{kind}List"), LitStr::value);
    let mut tokens = quote! {
        #allow
        impl #private::Kind for #name {
            const __FROM_THE_MACRO: () = ();
            const API_VERSION: &'static str = #api;
            const KIND: &'static str = #kind;
            const LIST_KIND: &'static str = #list_kind;
        }
    };

    let (Some(plural), Some(metadata)) = (&arguments.plural, structure.object_metadata()) else {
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
    // Without this a message about one kind would quote the declarations of all the others.
    let allow = quote!(#allow #[diagnostic::do_not_recommend]);
    if arguments.status.is_some() {
        tokens.extend(
            quote!(#allow impl #private::HasStatus for #name { const __FROM_THE_MACRO: () = (); }),
        );
    }
    if arguments.scale.is_some() {
        tokens.extend(
            quote!(#allow impl #private::HasScale for #name { const __FROM_THE_MACRO: () = (); }),
        );
    }
    tokens
}
