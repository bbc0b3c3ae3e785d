//! Reporting what is wrong with a declaration.

use proc_macro2::TokenStream;
use quote::ToTokens;
use std::fmt::Display;

/// Collects mistakes, so that one compilation reports them all.
#[derive(Default)]
pub struct Mistakes(Vec<syn::Error>);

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

    /// The first mistake, to stand where a type would. The compiler reports nothing about the uses
    /// of a type that failed to expand, and shows a repeated message once.
    pub fn as_type(&self) -> TokenStream {
        self.0
            .first()
            .map(syn::Error::to_compile_error)
            .unwrap_or_default()
    }

    pub fn beside(self, expansion: TokenStream) -> TokenStream {
        self.0
            .into_iter()
            .map(syn::Error::into_compile_error)
            .chain([expansion])
            .collect()
    }
}
