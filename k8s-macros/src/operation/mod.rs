//! `#[operation]`, in three stages: parse, check, emit.

mod check;
mod emit;
mod parse;

use crate::mistakes::{beside, fail};
use emit::{Expansion, stand_in};
use parse::arguments::Arguments;
use parse::{Declaration, Function};
use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::{Attribute, ImplItem, ItemImpl};

pub fn expand(arguments: TokenStream, item: TokenStream) -> TokenStream {
    if let Ok(function) = syn::parse2::<Function>(item.clone()) {
        let may_add_types = function.signature.receiver().is_none();
        let Expansion { function, types } =
            match expand_function(syn::parse2(arguments), &function, may_add_types) {
                Ok(expansion) => expansion,
                Err(mistake) if may_add_types => stand_in::expand(&function, mistake),
                Err(mistake) => return mistake.into_compile_error(),
            };
        return quote!(#function #types);
    }
    let Ok(block) = syn::parse2::<ItemImpl>(item.clone()) else {
        let advice =
            "`#[operation]` goes on a function without a body, or on an `impl` block of them";
        return beside(item, TokenStream::new(), advice);
    };
    if arguments.is_empty() {
        return expand_block(block);
    }
    let advice = "on an `impl` block write `#[operation]` alone; each method has its own arguments";
    beside(expand_block(block), arguments, advice)
}

fn expand_function(
    arguments: syn::Result<Arguments>,
    function: &Function,
    may_add_types: bool,
) -> syn::Result<Expansion> {
    let arguments = arguments?;
    check::arguments(&arguments)?;
    let declaration = Declaration::parse(arguments, function)?;
    check::declaration(&declaration)?;
    let expansion = emit::expand(&declaration);
    if may_add_types || expansion.types.is_empty() {
        return Ok(expansion);
    }
    let advice = "setters and `errors(..)` need new types, which cannot stand inside an `impl`; put `#[operation]` on the `impl` block as well";
    fail(&function.signature.ident, advice)
}

/// Expands the marked methods in place, and puts the types that they need after the block.
fn expand_block(mut block: ItemImpl) -> TokenStream {
    let is_marker = |attribute: &Attribute| {
        let last = attribute.path().segments.last();
        last.is_some_and(|last| last.ident == "operation")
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
        let Expansion { function, types } =
            expand_function(Arguments::of(&marker), &function, true)
                .unwrap_or_else(|mistake| stand_in::expand(&function, mistake));
        *item = ImplItem::Verbatim(function);
        all_types.push(types);
    }
    quote!(#block #(#all_types)*)
}
