//! Emits what structs and variants both need for a field: its declaration, first value and borrow.

use crate::attributes::paragraph;
use crate::resource::parse::field::Field;
use crate::resource::parse::member::Member;
use proc_macro2::{TokenStream, TokenTree};
use quote::{ToTokens, quote, quote_spanned};
use syn::spanned::Spanned;
use syn::{Expr, Ident, Lit};

pub fn declaration(field: &Field) -> TokenStream {
    let (attributes, visibility) = (&field.attributes, &field.visibility);
    let (name, ty) = (&field.name, &field.ty);
    let facts = paragraph(attributes, &facts(&field.member, &field.wire_name));
    quote!(#(#attributes)* #facts #visibility #name: #ty)
}

/// A paragraph of documentation that repeats what `#[k8s(..)]` says.
pub fn facts(member: &Member, wire_name: &str) -> String {
    if member.flatten.is_some() {
        return "Its fields stand among this type's on the wire.".to_owned();
    }
    let mut facts = format!("{} on the wire.", code(wire_name));
    let flags = [
        (member.required.as_ref(), " Required."),
        (member.facets.get("immutable"), " Immutable."),
        (member.facets.get("set"), " A set."),
        (member.facets.get("atomic"), " Applied as a whole."),
        (member.facets.get("granular"), " Applied key by key."),
        (member.secret.as_ref(), " Hidden from `Debug`."),
    ];
    for (given, fact) in flags {
        facts.extend(given.map(|_| fact));
    }
    let keys = member.facets.list_keys();
    if !keys.is_empty() {
        facts += &format!(" Items are merged by `{}`.", keys.join("`, `"));
    }
    if let Some(release) = &member.since {
        facts += &format!(" Since {}.", release.value());
    }
    if let Some(gate) = &member.gate {
        facts += &format!(" Feature gate `{}`.", gate.value());
    }
    facts
}

/// The text in quotes and in a Markdown code span. A backtick in it is escaped.
fn code(text: &str) -> String {
    format!("`{}`", format!("{text:?}").replace('`', "\\u{60}"))
}

/// The expression in `default = ..`. A string literal is converted to the field's type.
pub fn default_value(field: &Field) -> Option<TokenStream> {
    Some(match field.member.default.as_ref()? {
        Expr::Lit(syn::ExprLit {
            lit: Lit::Str(text),
            ..
        }) => quote_spanned!(text.span()=> ::core::convert::From::from(#text)),
        expression => expression.to_token_stream(),
    })
}

/// The value of a field before anything is decoded. `fallback` is for one that has no default.
pub fn initial_value(field: &Field, fallback: TokenStream, private: &TokenStream) -> TokenStream {
    if field.optional().is_some() {
        return quote!(#private::None);
    }
    default_value(field).unwrap_or_else(|| respanned(quote!(#private::#fallback), field))
}

/// Turns a reference to the field into one to a `Node`. `suffix` is `_mut` for a mutable one.
pub fn as_node(
    field: &Field,
    reference: TokenStream,
    suffix: &str,
    private: &TokenStream,
) -> TokenStream {
    let stem = match field.optional() {
        _ if !field.is_foreign() => return reference,
        Some(_) => "serde_option",
        None => "serde_field",
    };
    let function = Ident::new(&format!("{stem}{suffix}"), field.ty.span());
    quote_spanned!(field.ty.span()=> #private::#function(#reference))
}

/// Makes errors in `tokens` underline the field's type, without changing what their names refer to.
pub fn respanned(tokens: TokenStream, field: &Field) -> TokenStream {
    let relocate = |mut token: TokenTree| {
        token.set_span(token.span().located_at(field.ty.span()));
        token
    };
    tokens.into_iter().map(relocate).collect()
}
