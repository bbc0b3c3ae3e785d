//! The procedural macros of `k8s-api`. Depend on that crate, which re-exports them.

#![warn(missing_docs)]

mod attributes;
mod descriptions;
mod json;
mod mistakes;
mod names;
mod operation;
mod resource;
mod types;

use proc_macro::TokenStream;

#[doc = include_str!("resource/usage.md")]
#[proc_macro_attribute]
pub fn resource(arguments: TokenStream, item: TokenStream) -> TokenStream {
    resource::expand(arguments.into(), item.into()).into()
}

#[doc = include_str!("operation/usage.md")]
#[proc_macro_attribute]
pub fn operation(arguments: TokenStream, item: TokenStream) -> TokenStream {
    operation::expand(arguments.into(), item.into()).into()
}
