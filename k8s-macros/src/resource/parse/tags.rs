//! Parses `tag = ..`, the protobuf number of a field or variant.

use crate::attributes::value;
use k8s_rules::table::MAX_TAG_DEPTH;
use proc_macro2::Span;
use syn::meta::ParseNestedMeta;
use syn::spanned::Spanned;
use syn::{Expr, Lit};

/// A look-up table has an entry for every number up to the highest, so numbers must stay small.
const HIGHEST_NUMBER: usize = 4095;

pub struct Tag {
    /// From the outermost message inwards. Empty for a field that protobuf lacks.
    pub numbers: Vec<usize>,
    pub span: Span,
}

impl Tag {
    pub fn parse(meta: &ParseNestedMeta<'_>) -> syn::Result<Self> {
        let expression: Expr = value(meta, "tag = 1")?;
        let numbers = match &expression {
            Expr::Path(path) if path.path.is_ident("none") => Vec::new(),
            Expr::Tuple(path) if (1..=MAX_TAG_DEPTH).contains(&path.elems.len()) => {
                path.elems.iter().map(number).collect::<syn::Result<_>>()?
            }
            single => vec![number(single)?],
        };
        Ok(Self {
            numbers,
            span: expression.span(),
        })
    }
}

fn number(expression: &Expr) -> syn::Result<usize> {
    let number = match expression {
        Expr::Group(group) => return number(&group.expr),
        Expr::Lit(syn::ExprLit {
            lit: Lit::Int(integer),
            ..
        }) => integer.base10_parse().ok(),
        _ => None,
    };
    number.filter(|number| (1..=HIGHEST_NUMBER).contains(number)).ok_or_else(|| {
        let advice = format!("write a number from 1 to {HIGHEST_NUMBER}, a path of up to {MAX_TAG_DEPTH} such as `(2, 1)`, or `none`");
        syn::Error::new_spanned(expression, advice)
    })
}
