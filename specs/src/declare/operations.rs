//! Writes an `#[operation]` for each operation that no `#[resource]` implies.

use anyhow::{Context, Result};

use super::calls::Call;
use super::scope::Scope;
use super::types::{deprecated, member_doc};
use crate::docs::Docs;
use crate::model::{Operation, Scalar, Ty};

/// The call types that an `#[operation]` can return, and whether each is generic in the response.
const BUILDERS: &[(Call, &str, bool)] = &[
    (Call::Get, "GetCall", true),
    (Call::Create, "CreateCall", true),
    (Call::Replace, "ReplaceCall", true),
    (Call::Patch, "PatchCall", true),
    (Call::Log, "LogCall", false),
    (Call::Attach, "AttachCall", false),
    (Call::Exec, "ExecCall", false),
    (Call::PortForward, "PortForwardCall", false),
    (Call::Proxy, "ProxyCall", false),
];

/// Empty if there are no operations.
pub fn impl_block<'a>(
    handle: &str,
    cfg: &str,
    operations: impl Iterator<Item = (&'a String, &'a Operation)>,
    docs: &Docs,
    scope: &mut Scope,
) -> Result<String> {
    let mut operations: Vec<_> = operations.collect();
    if operations.is_empty() {
        return Ok(String::new());
    }
    operations.sort_by_key(|(_, operation)| &operation.path);
    let attribute = scope.import("crate", "operation");
    let methods = operations
        .into_iter()
        .map(|(id, operation)| {
            let method = method(id, operation, scope).with_context(|| id.clone())?;
            Ok(member_doc(docs.of_operation(operation)) + &method)
        })
        .collect::<Result<Vec<_>>>()?;
    Ok(format!(
        "{cfg}#[{attribute}]\nimpl {handle} {{\n{}}}\n",
        methods.join("\n")
    ))
}

fn method(id: &str, operation: &Operation, scope: &mut Scope) -> Result<String> {
    let Operation {
        name, method, path, ..
    } = operation;
    let mut arguments = vec!["&self".to_owned()];
    arguments.extend(
        operation
            .path_parameters()
            .map(|name| format!("{name}: &str")),
    );
    arguments.extend(operation.body.as_ref().map(|body| match body {
        Ty::Scalar(Scalar::Patch) => format!("#[body] patch: {}", scope.rust_type(body)),
        _ => format!("#[body] body: &{}", scope.rust_type(body)),
    }));
    let (builder, returns) = if Call::Plain.fits(operation) {
        ("", response(operation, scope))
    } else {
        (", builder", builder(operation, scope)?)
    };
    let removed = operation
        .span
        .removed
        .map(|removed| format!("    {}\n", deprecated(removed)));
    Ok(format!(
        "{}    #[operation({method}, {path:?}, id = {id:?}{builder}, upstream)]\n    pub fn {name}({}) -> {returns};\n",
        removed.unwrap_or_default(),
        arguments.join(", "),
    ))
}

fn builder(operation: &Operation, scope: &mut Scope) -> Result<String> {
    let &(_, name, is_generic) = BUILDERS.iter().find(|entry| entry.0.fits(operation)).with_context(|| {
        format!(
            "it is no standard operation of a kind, and no call type sends {} with the parameters {:?}; \
             a new parameter needs a setter in the runtime and an entry in specs/src/declare/calls.rs",
            operation.method, operation.query,
        )
    })?;
    let name = scope.import("crate::client", name);
    Ok(if is_generic {
        format!("{name}<{}>", response(operation, scope))
    } else {
        name
    })
}

fn response(operation: &Operation, scope: &mut Scope) -> String {
    match &operation.returns {
        Ty::Scalar(Scalar::Bytes) => scope.import("crate::deps::bytes", "Bytes"),
        ty => scope.rust_type(ty),
    }
}
