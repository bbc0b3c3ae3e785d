//! Merges a user's derives with the traits that the macro provides.

use crate::attributes;
use crate::mistakes::Mistakes;
use proc_macro2::TokenStream;
use quote::quote;
use syn::punctuated::Punctuated;
use syn::{Attribute, Path, Token};

const ALWAYS_WRITTEN: [&str; 3] = ["Debug", "Serialize", "Deserialize"];

/// One `derive` attribute that holds `derived` and the user's own, less those that are `written` out.
pub fn merge(
    attributes: &mut Vec<Attribute>,
    derived: &[&str],
    written: &[&str],
    mistakes: &mut Mistakes,
) -> TokenStream {
    let is_provided = |path: &Path| {
        let last = path.segments.last();
        last.is_some_and(|last| {
            derived
                .iter()
                .chain(written)
                .chain(&ALWAYS_WRITTEN)
                .any(|name| last.ident == name)
        })
    };
    let mut own = Vec::new();
    for attribute in attributes::take(attributes, "derive") {
        let paths = mistakes
            .keep(attribute.parse_args_with(Punctuated::<Path, Token![,]>::parse_terminated));
        own.extend(
            paths
                .into_iter()
                .flatten()
                .filter(|path| !is_provided(path)),
        );
    }
    let derived = derived.iter().map(|name| quote::format_ident!("{name}"));
    quote!(#[derive(#(#derived,)* #(#own),*)])
}
