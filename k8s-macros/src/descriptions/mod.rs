//! Upstream's descriptions of the built-in declarations, which `build.rs` compiles in on request.
//!
//! Only a declaration that says `upstream` has one. It is added as the item is emitted, and never
//! joins the attributes from which a CRD takes its descriptions.

// `build.rs` runs these two.
#[cfg(test)]
mod file;
#[cfg(test)]
mod markdown;
#[cfg(test)]
mod tests;

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};

/// Markdown by keyword and name, sorted.
#[cfg(not(test))]
static TABLE: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/descriptions.rs"));
#[cfg(test)]
use tests::TABLE;

/// Doc attributes that make paragraphs of their own, or no tokens at all.
#[derive(Clone, Copy)]
pub struct Description(Option<&'static str>);

impl Description {
    pub fn of_type(upstream: Option<&str>) -> Self {
        Self(upstream.and_then(|name| find(&format!("type {name}"))))
    }

    pub fn of_field(upstream: Option<&str>, wire_name: &str) -> Self {
        Self(upstream.and_then(|name| find(&format!("field {name}#{wire_name}"))))
    }

    pub fn of_operation(upstream_id: Option<&str>) -> Self {
        Self(upstream_id.and_then(|id| find(&format!("operation {id}"))))
    }
}

fn find(key: &str) -> Option<&'static str> {
    let position = TABLE.binary_search_by_key(&key, |(key, _)| key).ok()?;
    Some(TABLE[position].1)
}

impl ToTokens for Description {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        if let Some(text) = self.0 {
            // Rustdoc trims the blank lines at either end of one attribute.
            tokens.extend(quote!(#[doc = ""] #[doc = #text] #[doc = ""]));
        }
    }
}
