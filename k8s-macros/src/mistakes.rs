//! Reporting what is wrong with a declaration.

use proc_macro2::TokenStream;
use quote::{ToTokens, format_ident, quote};
use std::fmt::Display;
use syn::Ident;

/// An error that underlines `tokens`.
pub fn fail<T>(tokens: impl ToTokens, message: impl Display) -> syn::Result<T> {
    Err(syn::Error::new_spanned(tokens, message))
}

/// Fails if there is an `offender`, and underlines it.
pub fn refuse(offender: Option<impl ToTokens>, message: impl Display) -> syn::Result<()> {
    offender.map_or(Ok(()), |tokens| fail(tokens, message))
}

/// Collects mistakes, so that one compilation reports them all.
#[derive(Default)]
pub struct Mistakes(pub Vec<syn::Error>);

impl Mistakes {
    pub fn add(&mut self, tokens: impl ToTokens, message: impl Display) {
        self.0.push(syn::Error::new_spanned(tokens, message));
    }

    /// Adds a mistake if there is an `offender`.
    pub fn refuse(&mut self, offender: Option<impl ToTokens>, message: impl Display) {
        self.keep(refuse(offender, message));
    }

    /// Records the error, if there is one.
    pub fn keep<T>(&mut self, result: syn::Result<T>) -> Option<T> {
        result.map_err(|error| self.0.extend(error)).ok()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Reports the mistakes, and gives a type for `name` whose uses add no errors of their own.
    ///
    /// The compiler says nothing about a name that it cannot resolve in a module that has a
    /// `compile_error!`, nor about any use of such a type. It shows a repeated message once.
    pub fn with_silent_type(self, name: &Ident) -> (TokenStream, TokenStream) {
        let errors = self.0.into_iter().map(syn::Error::into_compile_error);
        let errors = quote!(#(#errors)*);
        let module = format_ident!("__mistaken_{}", name);
        let items = quote! {
            #errors
            #[allow(non_snake_case)]
            mod #module { #errors pub type Silent = Unresolved; }
        };
        (items, quote!(#module::Silent))
    }
}

/// Leaves `item` as it is, after an error that underlines `tokens`.
pub fn beside(item: TokenStream, tokens: TokenStream, message: &str) -> TokenStream {
    let error = syn::Error::new_spanned(tokens, message).into_compile_error();
    quote!(#error #item)
}
