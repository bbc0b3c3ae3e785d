//! `#[operation]`: parse into a checked declaration, then emit.

mod arguments;
mod declaration;
mod emit;
mod stand_in;
mod template;

use crate::mistakes::Mistakes;
use arguments::Arguments;
use declaration::{Declaration, Function};
use emit::Expansion;
use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::{Attribute, ImplItem, ItemImpl};

pub fn expand(arguments: TokenStream, item: TokenStream) -> TokenStream {
    let mut mistakes = Mistakes::default();
    let expansion = if let Ok(function) = syn::parse2::<Function>(item.clone()) {
        let is_method = function.is_method();
        let Expansion { function, types } =
            expand_function(syn::parse2(arguments), function, !is_method);
        quote!(#function #types)
    } else if let Ok(block) = syn::parse2::<ItemImpl>(item.clone()) {
        if !arguments.is_empty() {
            mistakes.add(
                arguments,
                "on an `impl` block write `#[operation]` alone; each method has its own arguments",
            );
        }
        expand_block(block)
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
    arguments: syn::Result<Arguments>,
    function: Function,
    may_add_types: bool,
) -> Expansion {
    let expansion = arguments.and_then(|arguments| Declaration::parse(arguments, function.clone())).and_then(|declaration| {
        let expansion = emit::expand(&declaration);
        if may_add_types || expansion.types.is_empty() {
            return Ok(expansion);
        }
        let advice = "setters and `errors(..)` need new types, which cannot stand inside an `impl`; put `#[operation]` on the `impl` block as well";
        Err(syn::Error::new_spanned(&declaration.name, advice))
    });
    match expansion {
        Ok(expansion) => expansion,
        Err(mistake) if may_add_types => stand_in::expand(&function, mistake),
        Err(mistake) => Expansion {
            function: mistake.into_compile_error(),
            types: TokenStream::new(),
        },
    }
}

/// Expands the marked methods in place, and puts the types that they need after the block.
fn expand_block(mut block: ItemImpl) -> TokenStream {
    let is_marker = |attribute: &Attribute| {
        attribute
            .path()
            .segments
            .last()
            .is_some_and(|last| last.ident == "operation")
    };
    let mut all_types = Vec::new();
    for item in &mut block.items {
        let Ok(mut function) = syn::parse2::<Function>(item.to_token_stream()) else {
            continue;
        };
        let Some(position) = function.attributes.iter().position(is_marker) else {
            continue;
        };
        let marker = function.attributes.remove(position);
        let Expansion { function, types } = expand_function(Arguments::of(&marker), function, true);
        *item = ImplItem::Verbatim(function);
        all_types.push(types);
    }
    quote!(#block #(#all_types)*)
}
