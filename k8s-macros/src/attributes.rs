//! Attribute handling that both macros share.

use crate::mistakes::fail;
use proc_macro2::{TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::meta::ParseNestedMeta;
use syn::parse::{Parse, Parser};
use syn::punctuated::Punctuated;
use syn::{Attribute, Expr, Lit, LitStr, Path, Token};

/// The path of the library's `__private` module, given the value of `crate = ..`.
pub fn private_path(library: Option<&Path>) -> TokenStream {
    library.map_or_else(
        || quote!(::k8s_api::__private),
        |root| quote!(#root::__private),
    )
}

/// Calls `each` with the name of every comma-separated argument, and refuses a repeated one.
/// `first` is the name to suggest for a value that has none.
pub fn parse_arguments(
    tokens: TokenStream,
    first: &str,
    mut each: impl FnMut(&str, &ParseNestedMeta<'_>) -> syn::Result<()>,
) -> syn::Result<()> {
    if let Some(TokenTree::Literal(literal)) = tokens.clone().into_iter().next() {
        let advice = format!("this value needs a name; write `{first} = {literal}`");
        return fail(literal, advice);
    }
    let mut seen = Vec::new();
    syn::meta::parser(|meta| {
        let name = meta.path.get_ident().map(ToString::to_string);
        let name = name.unwrap_or_default();
        refuse_repeat(&mut seen, &name, &meta)?;
        each(&name, &meta)
    })
    .parse2(tokens)
}

/// Adds `name` to `seen`. Only `rule` and `column` may be given more than once.
pub fn refuse_repeat(
    seen: &mut Vec<String>,
    name: &str,
    meta: &ParseNestedMeta<'_>,
) -> syn::Result<()> {
    if !matches!(name, "rule" | "column") && seen.iter().any(|earlier| earlier == name) {
        return Err(meta.error(format!("`{name}` is given twice; remove one")));
    }
    seen.push(name.to_owned());
    Ok(())
}

/// Reads `= value`, showing `example` if something else stands there.
pub fn value<T: Parse>(meta: &ParseNestedMeta<'_>, example: &str) -> syn::Result<T> {
    let advice = || format!("write this as `{example}`");
    let input = meta.value().map_err(|_| meta.error(advice()))?;
    let span = input.span();
    input.parse().map_err(|_| syn::Error::new(span, advice()))
}

/// Reads `(a, b)`, showing `example` if something else stands there.
pub fn list<T: Parse>(meta: &ParseNestedMeta<'_>, example: &str) -> syn::Result<Vec<T>> {
    let advice = || format!("write this as `{example}`");
    let items = Punctuated::<T, Token![,]>::parse_terminated
        .parse2(parenthesised(meta, example)?)
        .map_err(|error| syn::Error::new(error.span(), advice()))?;
    if items.is_empty() {
        return Err(meta.error(advice()));
    }
    Ok(items.into_iter().collect())
}

/// The tokens in `(..)`, showing `example` if something else stands there.
pub fn parenthesised(meta: &ParseNestedMeta<'_>, example: &str) -> syn::Result<TokenStream> {
    if !meta.input.peek(syn::token::Paren) {
        return Err(meta.error(format!("write this as `{example}`")));
    }
    let content;
    syn::parenthesized!(content in meta.input);
    content.parse()
}

/// Reads an argument that takes no value, and keeps its token for later messages.
pub fn flag(meta: &ParseNestedMeta<'_>) -> syn::Result<Option<Path>> {
    if meta.input.is_empty() || meta.input.peek(Token![,]) {
        return Ok(Some(meta.path.clone()));
    }
    let name = meta.path.to_token_stream();
    if meta.input.peek(syn::Ident) {
        return Err(meta.input.error(format!("write a comma after `{name}`")));
    }
    let advice = format!("`{name}` takes no value; write `{name}` alone");
    fail(name, advice)
}

/// Refuses the argument, and lists the `known` ones.
pub fn unknown(meta: &ParseNestedMeta<'_>, known: &str) -> syn::Result<()> {
    let name = meta.path.to_token_stream();
    let advice = format!("unknown argument `{name}`; write one of: {known}");
    fail(name, advice)
}

/// Reads `name = ".."`.
pub fn text(meta: &ParseNestedMeta<'_>, name: &str) -> syn::Result<LitStr> {
    value(meta, &format!("{name} = \"..\""))
}

/// Refuses text that is not among the `known` values.
pub fn one_of(text: LitStr, known: &[&str]) -> syn::Result<LitStr> {
    if known.contains(&text.value().as_str()) {
        return Ok(text);
    }
    fail(text, format!("write one of: {}", known.join(", ")))
}

/// Docs to follow those among `attributes`, as a paragraph of their own.
pub fn paragraph(attributes: &[Attribute], text: &str) -> TokenStream {
    // Rustdoc trims a blank line that starts an attribute.
    let blank = find(attributes, "doc").map(|_| quote!(#[doc = ""]));
    quote!(#blank #[doc = #text])
}

/// The text of the doc comments.
pub fn doc_text(attributes: &[Attribute]) -> String {
    let mut lines = Vec::new();
    for attribute in attributes {
        if attribute.path().is_ident("doc")
            && let Ok(pair) = attribute.meta.require_name_value()
            && let Expr::Lit(literal) = &pair.value
            && let Lit::Str(text) = &literal.lit
        {
            let line = text.value();
            lines.push(line.strip_prefix(' ').unwrap_or(&line).to_owned());
        }
    }
    lines.join("\n").trim().to_owned()
}

/// Removes the attributes called `name` and returns them.
pub fn take(attributes: &mut Vec<Attribute>, name: &str) -> Vec<Attribute> {
    attributes
        .extract_if(.., |attribute| attribute.path().is_ident(name))
        .collect()
}

/// The tokens between an attribute's parentheses, if it has any.
pub fn inner_tokens(attribute: &Attribute) -> syn::Result<TokenStream> {
    match &attribute.meta {
        syn::Meta::Path(_) => Ok(TokenStream::new()),
        syn::Meta::List(list) => Ok(list.tokens.clone()),
        syn::Meta::NameValue(pair) => {
            let name = pair.path.to_token_stream();
            let advice = format!("arguments go in parentheses; write `#[{name}(..)]`");
            fail(pair, advice)
        }
    }
}

pub fn find<'a>(attributes: &'a [Attribute], name: &str) -> Option<&'a Attribute> {
    attributes
        .iter()
        .find(|attribute| attribute.path().is_ident(name))
}
