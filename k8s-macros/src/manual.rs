//! Makes modules of the manual's pages, for rustdoc.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// A module for each page of `docs/`.
pub fn expand() -> TokenStream {
    pages().unwrap_or_else(|cause| {
        let message = format!("cannot read the manual: {cause}");
        quote!(::core::compile_error!(#message);)
    })
}

fn pages() -> io::Result<TokenStream> {
    let root = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default());
    // The crate's `docs` is a link, which packaging follows, and which a checkout on Windows may lack.
    let folder = Some(root.join("docs")).filter(|own| own.is_dir());
    let mut modules = TokenStream::new();
    for entry in fs::read_dir(folder.unwrap_or_else(|| root.join("../docs")))? {
        let path = entry?.path();
        let name = path.file_name().and_then(|name| module_of(name.to_str()?));
        if let Some(name) = name.map(|name| format_ident!("{name}")) {
            let text = with_module_links(&fs::read_to_string(&path)?);
            let tracked = tracked(&path);
            modules.extend(quote!(#[doc = #text] pub mod #name { #tracked }));
        }
    }
    Ok(modules)
}

/// Has cargo notice when the file changes.
fn tracked(path: &Path) -> TokenStream {
    let path = path.to_string_lossy();
    quote!(
        const _: &str = ::core::include_str!(#path);
    )
}

fn module_of(file: &str) -> Option<String> {
    let stem = file.strip_suffix(".md")?;
    k8s_rules::names::is_dns_label(stem).then(|| stem.replace('-', "_"))
}

/// Links to other pages lead to their modules. Those to other files of the repository become plain text.
fn with_module_links(page: &str) -> String {
    let mut pieces = page.split("](");
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (target, rest) = piece.split_once(')').unwrap_or_default();
        let (file, anchor) = target.split_at(target.find('#').unwrap_or(target.len()));
        match (module_of(file), text.rfind('[')) {
            (Some(module), _) => text += &format!("](crate::manual::{module}{anchor}){rest}"),
            (None, Some(start)) if file.starts_with("../") => {
                text.remove(start);
                text += rest;
            }
            _ => text += &format!("]({piece}"),
        }
    }
    text
}

#[cfg(test)]
mod tests {
    #[test]
    fn links_lead_to_modules() {
        assert_eq!(
            super::with_module_links(
                "[a](large-clusters.md#views), [b](../README.md), [c](#d), [e](https://x.io/f.md)"
            ),
            "[a](crate::manual::large_clusters#views), b, [c](#d), [e](https://x.io/f.md)"
        );
    }
}
