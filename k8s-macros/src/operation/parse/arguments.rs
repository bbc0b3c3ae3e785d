//! The arguments of `#[operation(..)]`.

use crate::attributes::{self, flag, list, value};
use proc_macro2::TokenStream;
use syn::parse::{Parse, ParseStream};
use syn::{Attribute, Ident, LitStr, Path, Token};

const HOW_TO_START: &str =
    "start with a method and a path: `#[operation(POST, \"/apis/acme.io/v1/backups\")]`";
const METHODS: [&str; 7] = ["GET", "POST", "PUT", "PATCH", "DELETE", "HEAD", "OPTIONS"];

/// The failures that can have a variant: the reasons that a server's `Status` gives.
const FAILURES: [&str; 20] = [
    "NotFound",
    "Forbidden",
    "AlreadyExists",
    "Conflict",
    "Invalid",
    "UnprocessableEntity",
    "BadRequest",
    "Unauthorized",
    "Gone",
    "Expired",
    "TooManyRequests",
    "MethodNotAllowed",
    "NotAcceptable",
    "RequestEntityTooLarge",
    "UnsupportedMediaType",
    "InternalError",
    "ServiceUnavailable",
    "ServerTimeout",
    "GatewayTimeout",
    "StorageReadError",
];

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
        if !METHODS.iter().any(|known| method == known) {
            return Err(syn::Error::new_spanned(
                &method,
                format!(
                    "unknown method `{method}`; write one of: {}",
                    METHODS.join(", ")
                ),
            ));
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
        attributes::parse_arguments(input.parse::<TokenStream>()?, "id", |name, meta| {
            match name {
                "errors" => this.errors = list(meta, "errors(NotFound, Conflict)")?,
                "id" => {
                    this.id = Some(attributes::checked_alias(value(
                        meta,
                        "id = \"backupDatabase\"",
                    )?)?)
                }
                "builder" => this.builder = flag(meta)?,
                "upstream" => this.is_upstream = flag(meta)?.is_some(),
                "crate" => this.library = Some(value(meta, "crate = path::to::k8s_api")?),
                _ => {
                    return Err(attributes::unknown(
                        meta,
                        "errors, id, builder, upstream, crate",
                    ));
                }
            }
            Ok(())
        })?;
        if this.is_upstream && this.id.is_none() {
            return Err(syn::Error::new_spanned(
                &this.path,
                "`upstream` finds a description by the id; add `id = \"..\"`",
            ));
        }
        this.check_errors()?;
        Ok(this)
    }
}

impl Arguments {
    /// Reads a method's attribute. The macro's own call site is then the whole block, which is no place for a message.
    pub fn of(marker: &Attribute) -> syn::Result<Self> {
        match &marker.meta {
            syn::Meta::List(list) => list.parse_args(),
            _ => Err(syn::Error::new_spanned(marker, HOW_TO_START)),
        }
    }

    fn check_errors(&self) -> syn::Result<()> {
        for (position, failure) in self.errors.iter().enumerate() {
            let mistake = if self.builder.is_some() {
                "a shared builder has its own error type; remove `errors(..)` or `builder`"
                    .to_owned()
            } else if !FAILURES.iter().any(|known| failure == known) {
                format!(
                    "unknown failure `{failure}`; write one of: {}",
                    FAILURES.join(", ")
                )
            } else if self.errors[..position]
                .iter()
                .any(|earlier| error_kind(earlier) == error_kind(failure))
            {
                format!("`{failure}` names a failure that is already listed; remove it")
            } else {
                continue;
            };
            return Err(syn::Error::new_spanned(failure, mistake));
        }
        Ok(())
    }
}
