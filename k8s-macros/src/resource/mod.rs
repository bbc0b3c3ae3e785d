//! `#[resource]`, in three stages: parse, check, emit.

pub mod above;
mod check;
mod emit;
mod parse;

use crate::mistakes::{Mistakes, beside};
use parse::arguments::Arguments;
use proc_macro2::TokenStream;
use syn::DeriveInput;

pub fn expand(
    arguments: TokenStream,
    tokens: TokenStream,
    derived_above: &[String],
) -> TokenStream {
    let Ok(input) = syn::parse2::<DeriveInput>(tokens.clone()) else {
        let advice = "`#[resource]` goes on a struct or an enum";
        return beside(tokens, TokenStream::new(), advice);
    };
    let mut mistakes = Mistakes::default();
    let arguments = Arguments::parse(arguments, &mut mistakes);
    let checked = check::declaration(arguments, &input, &mut mistakes);
    if let Some((item, body)) = &checked {
        check::derives_above(item, body, derived_above, &mut mistakes);
    }
    match checked {
        Some((item, body)) if mistakes.is_empty() => emit::declaration(&item, &body, &input),
        _ => emit::stand_in(input, mistakes),
    }
}
