//! The procedural macros of `k8s-api`. Depend on that crate, which re-exports and documents them.

mod attributes;
mod json;
mod mistakes;
mod names;
mod operation;
mod resource;
mod types;

use proc_macro::TokenStream;

/// Declares a Kubernetes kind, a nested struct or an enum.
#[proc_macro_attribute]
pub fn resource(arguments: TokenStream, item: TokenStream) -> TokenStream {
    resource::expand(arguments.into(), item.into()).into()
}

/// Declares a request that is not one of a resource's standard verbs.
#[proc_macro_attribute]
pub fn operation(arguments: TokenStream, item: TokenStream) -> TokenStream {
    operation::expand(arguments.into(), item.into()).into()
}
