//! Checks that an operation's arguments, path and parameters fit each other.

use super::parse::arguments::{Arguments, error_kind};
use super::parse::template::Piece;
use super::parse::{Declaration, Parameter, Role};
use crate::mistakes::{fail, refuse};
use crate::{names, types};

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

pub fn arguments(arguments: &Arguments) -> syn::Result<()> {
    if arguments.is_upstream && arguments.id.is_none() {
        let advice = "`upstream` finds a description by the id; add `id = \"..\"`";
        return fail(&arguments.path, advice);
    }
    if arguments.builder.is_some() {
        let advice = "a shared builder has its own error type; remove `errors(..)` or `builder`";
        refuse(arguments.errors.first(), advice)?;
    }
    let mut kinds = Vec::new();
    for failure in &arguments.errors {
        if !FAILURES.iter().any(|known| failure == known) {
            let known = FAILURES.join(", ");
            let advice = format!("unknown failure `{failure}`; write one of: {known}");
            return fail(failure, advice);
        }
        if kinds.contains(&error_kind(failure)) {
            let advice = format!("`{failure}` names a failure that is already listed; remove it");
            return fail(failure, advice);
        }
        kinds.push(error_kind(failure));
    }
    Ok(())
}

pub fn declaration(declaration: &Declaration<'_>) -> syn::Result<()> {
    let (arguments, method) = (&declaration.arguments, &declaration.arguments.method);
    if types::name(&declaration.output) == "Result" {
        let advice = "write the response's type alone: awaiting the call gives the `Result`";
        return fail(&declaration.output, advice);
    }
    let placeholders = || declaration.path.iter().filter_map(Piece::placeholder);
    if let Some(name) = placeholders().find(|name| declaration.path_parameter(name).is_none()) {
        let advice =
            format!("no argument fills `{{{name}}}`; add `{name}: &str`, or correct the name");
        return fail(&arguments.path, advice);
    }
    let mut has_body = false;
    let mut query_names = Vec::new();
    for parameter @ Parameter { name, ty, role } in &declaration.parameters {
        let option = parameter.optional().map(|_| ty);
        match role {
            Role::Path if types::name(types::referent(ty)) == "Client" => {
                let advice = "the client is added as the first argument for you; remove this one";
                return fail(name, advice);
            }
            Role::Path if placeholders().all(|placeholder| names::bare(name) != placeholder) => {
                let advice = format!(
                    "`{name}` is not sent; put `{{{name}}}` in the path, or mark it `#[query]` or `#[body]`"
                );
                return fail(name, advice);
            }
            Role::Path => refuse(
                option,
                "a part of the path cannot be left out; remove the `Option`",
            )?,
            Role::Body if has_body => {
                return fail(name, "a request has one body; keep one `#[body]`");
            }
            Role::Body if method == "GET" || method == "HEAD" => {
                let advice = format!("a {method} has no body; write `#[query]`, or another method");
                return fail(name, advice);
            }
            Role::Body => has_body = true,
            Role::Query(wire_name) if query_names.contains(&wire_name) => {
                let advice = format!(
                    "another argument is already sent as {wire_name:?}; give one of them another `rename`"
                );
                return fail(name, advice);
            }
            Role::Query(wire_name) => query_names.push(wire_name),
        }
        if arguments.builder.is_some() {
            let advice = "a shared builder has its own setters; remove this argument or `builder`";
            refuse(option, advice)?;
        }
    }
    Ok(())
}
