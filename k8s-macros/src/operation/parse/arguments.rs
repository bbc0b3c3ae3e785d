//! Parses the arguments of `#[operation(..)]`.

use crate::attributes::{flag, list, parse_arguments, unknown, value};
use crate::mistakes::fail;
use k8s_rules::operations::HTTP_METHODS;
use syn::parse::{Parse, ParseStream};
use syn::{Attribute, Ident, LitStr, Path, Token};

const HOW_TO_START: &str =
    "start with a method and a path: `#[operation(POST, \"/apis/acme.io/v1/backups\")]`";

pub struct Arguments {
    pub method: Ident,
    pub path: LitStr,
    pub id: Option<LitStr>,
    pub errors: Vec<Ident>,
    pub builder: Option<Path>,
    pub library: Option<Path>,
    /// Whether `id` is upstream's, under which a descriptions file has the operation.
    pub is_upstream: bool,
}

/// The `ErrorKind` that a name in `errors(..)` stands for.
pub fn error_kind(failure: &Ident) -> Ident {
    if failure == "UnprocessableEntity" {
        Ident::new("Invalid", failure.span())
    } else {
        failure.clone()
    }
}

impl Parse for Arguments {
    fn parse(input: ParseStream<'_>) -> syn::Result<Self> {
        let advice = |error: syn::Error| syn::Error::new(error.span(), HOW_TO_START);
        let method: Ident = input.parse().map_err(advice)?;
        if !HTTP_METHODS.iter().any(|known| method == known) {
            let known = HTTP_METHODS.join(", ");
            let advice = format!("unknown method `{method}`; write one of: {known}");
            return fail(method, advice);
        }
        input.parse::<Token![,]>().map_err(advice)?;
        let path = input.parse().map_err(advice)?;
        if !input.is_empty() {
            input.parse::<Token![,]>()?;
        }

        let mut this = Self {
            method,
            path,
            id: None,
            errors: Vec::new(),
            builder: None,
            library: None,
            is_upstream: false,
        };
        parse_arguments(input.parse()?, "id", |name, meta| {
            match name {
                "errors" => this.errors = list(meta, "errors(NotFound, Conflict)")?,
                "id" => this.id = Some(doc_alias(value(meta, "id = \"backupDatabase\"")?)?),
                "builder" => this.builder = flag(meta)?,
                "upstream" => this.is_upstream = flag(meta)?.is_some(),
                "crate" => this.library = Some(value(meta, "crate = path::to::k8s_api")?),
                _ => unknown(meta, "errors, id, builder, upstream, crate")?,
            }
            Ok(())
        })?;

        Ok(this)
    }
}

impl Arguments {
    /// Parses the attribute of a method in an `impl` block. An error underlines that attribute,
    /// because the macro's call site is the whole block.
    pub fn of(marker: &Attribute) -> syn::Result<Self> {
        match &marker.meta {
            syn::Meta::List(list) => list.parse_args(),
            _ => fail(marker, HOW_TO_START),
        }
    }
}

/// Refuses an id that rustdoc would not accept in `#[doc(alias)]`.
fn doc_alias(id: LitStr) -> syn::Result<LitStr> {
    let is_allowed = |letter: char| letter.is_alphanumeric() || "_-.".contains(letter);
    if !id.value().is_empty() && id.value().chars().all(is_allowed) {
        return Ok(id);
    }
    let advice = "write an id of letters and digits, such as \"backupDatabase\"";
    fail(id, advice)
}
