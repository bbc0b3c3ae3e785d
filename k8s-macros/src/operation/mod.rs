//! `#[operation]`: parse into a checked declaration, then emit.

mod arguments;
mod declaration;
mod emit;
mod template;

use crate::attributes::{self, Mistakes};
use declaration::{Declaration, Function};
use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::{Attribute, ImplItem, ItemImpl};

pub fn expand(arguments: TokenStream, item: TokenStream) -> TokenStream {
    let mut mistakes = Mistakes::default();
    let expansion = if let Ok(function) = syn::parse2::<Function>(item.clone()) {
        expand_function(arguments, function, &mut mistakes)
    } else if let Ok(block) = syn::parse2::<ItemImpl>(item.clone()) {
        if !arguments.is_empty() {
            mistakes.add(
                arguments,
                "on an `impl` block write `#[operation]` alone; each method has its own arguments",
            );
        }
        expand_block(block, &mut mistakes)
    } else {
        mistakes.add(
            TokenStream::new(),
            "`#[operation]` goes on a function without a body, or on an `impl` block of them",
        );
        item
    };
    mistakes.beside(expansion)
}

fn expand_function(
    arguments: TokenStream,
    function: Function,
    mistakes: &mut Mistakes,
) -> TokenStream {
    let stand_in = function.stand_in();
    let Some(declaration) = mistakes.keep(Declaration::parse(arguments, function)) else {
        return stand_in;
    };
    let emit::Expansion { function, types } = emit::expand(&declaration);
    if declaration.receiver.is_some() && !types.is_empty() {
        let advice = "setters and `errors(..)` need new types, which cannot stand inside an `impl`; put `#[operation]` on the `impl` block as well";
        mistakes.add(&declaration.name, advice);
        return stand_in;
    }
    quote!(#function #types)
}

/// Expands the marked methods in place, and puts the types that they need after the block.
fn expand_block(mut block: ItemImpl, mistakes: &mut Mistakes) -> TokenStream {
    let is_marker = |attribute: &Attribute| {
        attribute
            .path()
            .segments
            .last()
            .is_some_and(|last| last.ident == "operation")
    };
    let mut all_types = TokenStream::new();
    for item in &mut block.items {
        let Ok(mut function) = syn::parse2::<Function>(item.to_token_stream()) else {
            continue;
        };
        let Some(position) = function.attributes.iter().position(is_marker) else {
            continue;
        };
        let marker = function.attributes.remove(position);
        let stand_in = function.stand_in();
        let declaration = attributes::inner_tokens(&marker)
            .and_then(|arguments| Declaration::parse(arguments, function));
        *item = ImplItem::Verbatim(mistakes.keep(declaration).map_or(stand_in, |declaration| {
            let emit::Expansion { function, types } = emit::expand(&declaration);
            all_types.extend(types);
            function
        }));
    }
    quote!(#block #all_types)
}
