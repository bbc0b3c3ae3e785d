//! `#[resource]`, in three stages: parse, check, emit.

mod check;
mod emit;
mod parse;

use crate::mistakes::{Mistakes, beside};
use parse::arguments::Arguments;
use proc_macro2::TokenStream;
use syn::DeriveInput;

pub fn expand(arguments: TokenStream, tokens: TokenStream) -> TokenStream {
    let Ok(input) = syn::parse2::<DeriveInput>(tokens.clone()) else {
        let advice = "`#[resource]` goes on a struct or an enum";
        return beside(tokens, TokenStream::new(), advice);
    };
    let mut mistakes = Mistakes::default();
    let arguments = Arguments::parse(arguments, &mut mistakes);
    match check::declaration(arguments, &input, &mut mistakes) {
        Some((item, body)) if mistakes.is_empty() => emit::declaration(&item, &body, &input),
        _ => emit::stand_in(input, mistakes),
    }
}
