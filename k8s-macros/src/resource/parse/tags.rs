//! Protobuf field numbers, and the lookup tables that the runtime reads them from.

use crate::attributes::value;
use crate::mistakes::Mistakes;
use k8s_rules::table::{FIRST_MESSAGE, MAX_TAG_DEPTH};
use proc_macro2::{Literal, Span, TokenStream};
use quote::quote;
use syn::meta::ParseNestedMeta;
use syn::spanned::Spanned;
use syn::{Expr, Ident, Lit};

/// The tables are dense, so numbers stay small.
const HIGHEST_NUMBER: usize = 4095;

pub struct Tag {
    /// From the outermost message inwards. Empty for a field that protobuf lacks.
    numbers: Vec<usize>,
    span: Span,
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

    pub fn is_none(&self) -> bool {
        self.numbers.is_empty()
    }

    pub fn is_path(&self) -> bool {
        self.numbers.len() != 1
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

/// One byte string per message, indexed by field number. An entry is 0 for an unknown number, a
/// member's position plus 1, or `FIRST_MESSAGE` plus the position of a nested message.
pub fn tables(members: &[(&Ident, Option<&Tag>)], mistakes: &mut Mistakes) -> TokenStream {
    if !members.is_empty() && members.iter().all(|(_, tag)| tag.is_none()) {
        return quote!(&[]);
    }
    let mut messages = vec![Vec::new()];
    let placed = members.iter().enumerate().try_for_each(|(position, (name, tag))| match tag {
        Some(tag) => place(&mut messages, position, tag),
        None => {
            let advice = format!("`{name}` has no protobuf number, though others here do; add `#[k8s(tag = N)]`, or remove every `tag`");
            Err(syn::Error::new_spanned(name, advice))
        }
    });
    mistakes.keep(placed);
    let messages = messages.iter().map(|entries| Literal::byte_string(entries));
    quote!(&[#(#messages),*])
}

fn place(messages: &mut Vec<Vec<u8>>, position: usize, tag: &Tag) -> syn::Result<()> {
    let too_many = || {
        syn::Error::new(
            tag.span,
            "too many members have protobuf numbers; move some into a nested struct",
        )
    };
    let mut message = 0;
    for (depth, &number) in tag.numbers.iter().enumerate() {
        if messages[message].len() <= number {
            messages[message].resize(number + 1, 0);
        }
        let is_last = depth + 1 == tag.numbers.len();
        match usize::from(messages[message][number]) {
            0 if is_last && position + 1 >= FIRST_MESSAGE => return Err(too_many()),
            0 => {
                let entry = if is_last {
                    position + 1
                } else {
                    FIRST_MESSAGE + messages.len()
                };
                messages[message][number] = u8::try_from(entry).map_err(|_| too_many())?;
                if !is_last {
                    message = messages.len();
                    messages.push(Vec::new());
                }
            }
            entry if entry >= FIRST_MESSAGE && !is_last => message = entry - FIRST_MESSAGE,
            _ => {
                return Err(syn::Error::new(
                    tag.span,
                    format!("protobuf number {number} is already taken; write a free one"),
                ));
            }
        }
    }
    Ok(())
}
