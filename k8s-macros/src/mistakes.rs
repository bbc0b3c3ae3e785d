//! Reporting what is wrong with a declaration.

use proc_macro2::TokenStream;
use quote::{ToTokens, format_ident, quote};
use std::fmt::Display;
use syn::Ident;

/// Collects mistakes, so that one compilation reports them all.
#[derive(Default)]
pub struct Mistakes(Vec<syn::Error>);

impl From<syn::Error> for Mistakes {
    fn from(mistake: syn::Error) -> Self {
        Self(vec![mistake])
    }
}

impl Mistakes {
    pub fn add(&mut self, tokens: impl ToTokens, message: impl Display) {
        self.0.push(syn::Error::new_spanned(tokens, message));
    }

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
        let errors = self.beside(TokenStream::new());
        let module = format_ident!("__mistaken_{}", name);
        let items = quote! {
            #errors
            #[allow(non_snake_case)]
            mod #module { #errors pub type Silent = Unresolved; }
        };
        (items, quote!(#module::Silent))
    }

    pub fn beside(self, expansion: TokenStream) -> TokenStream {
        self.0
            .into_iter()
            .map(syn::Error::into_compile_error)
            .chain([expansion])
            .collect()
    }
}
