//! The procedural macros of `k8s-api`. Depend on that crate, which re-exports them.

#![warn(missing_docs)]

mod attributes;
mod descriptions;
mod json;
mod manual;
mod mistakes;
mod names;
mod operation;
mod resource;
mod types;

use proc_macro::{Span, TokenStream};

#[doc = include_str!("resource/usage.md")]
#[proc_macro_attribute]
pub fn resource(arguments: TokenStream, item: TokenStream) -> TokenStream {
    let above = resource::above::derives(Span::call_site()).unwrap_or_default();
    resource::expand(arguments.into(), item.into(), &above).into()
}

#[doc = include_str!("operation/usage.md")]
#[proc_macro_attribute]
pub fn operation(arguments: TokenStream, item: TokenStream) -> TokenStream {
    operation::expand(arguments.into(), item.into()).into()
}

#[doc(hidden)]
#[proc_macro]
pub fn manual_pages(_: TokenStream) -> TokenStream {
    manual::expand().into()
}
