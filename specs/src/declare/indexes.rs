//! Writes the files that list things across packages: the handles, and the macros of the tests and examples.

use super::scope::{handle_name, module_path};
use crate::model::{Model, Operation, Package, SERVER, Scalar, Shape, Struct, Ty, split_package};

/// The `ClientExt` trait and its impl.
pub fn handles(model: &Model) -> String {
    let mut declared = Vec::new();
    let mut implemented = Vec::new();
    for (name, package) in model
        .packages
        .iter()
        .filter(|(_, package)| !package.operations.is_empty())
    {
        let handle = format!("crate::{}::{}", module_path(name), handle_name(name));
        let signature = format!(
            "{}    fn {}(&self) -> {handle}",
            accessor_cfg(name, package),
            accessor(name)
        );
        let doc = match name.as_str() {
            SERVER => "The operations that belong to no group version.".to_owned(),
            _ => format!("The operations of `{}`.", package.api_version),
        };
        declared.push(format!("    /// {doc}\n{signature};\n"));
        implemented.push(format!("{signature} {{ {handle}(self.clone()) }}\n"));
    }
    format!(
        "\n/// Gives a [`Client`](crate::Client) a handle for each group version.\n\
         pub trait ClientExt: crate::sealed::Sealed {{\n{}}}\n\n\
         impl ClientExt for crate::Client {{\n{}}}\n",
        declared.join("\n"),
        implemented.join("\n"),
    )
}

fn accessor(package: &str) -> String {
    package.replace('/', "_")
}

fn accessor_cfg(name: &str, package: &Package) -> String {
    match (split_package(name).0, package.gate) {
        (SERVER, _) => String::new(),
        (group, None) => format!("    #[cfg(feature = {group:?})]\n"),
        (group, Some(gate)) => {
            format!("    #[cfg(all(feature = {group:?}, feature = \"{gate}\"))]\n")
        }
    }
}

/// A package cannot reach outside its folder, so the example and the tests each get the list.
pub const KINDS_FILE: &str = "k8s-api/examples/convert/kinds.rs";

pub fn kinds(model: &Model) -> String {
    let kinds = struct_paths(model, |shape| shape.api_version.is_some());
    for_each("kind", "with the type of each kind, lists aside", kinds)
}

pub fn resources(model: &Model) -> String {
    let resources = struct_paths(model, |shape| shape.resource.is_some());
    for_each(
        "resource",
        "with the type of each kind that has a plural",
        resources,
    )
}

fn struct_paths(model: &Model, wanted: fn(&Struct) -> bool) -> impl Iterator<Item = String> {
    model.packages.iter().flat_map(move |(home, package)| {
        let types = package.types.iter();
        types
            .filter(move |(_, ty)| matches!(&ty.shape, Shape::Struct(shape) if wanted(shape)))
            .map(move |(name, _)| format!("k8s_api::{}::{name}", module_path(home)))
    })
}

pub fn operations(model: &Model) -> String {
    let calls = model.packages.iter().flat_map(|(home, package)| {
        package.operations.iter().map(move |(id, operation)| {
            format!(
                "{id:?}, {}, {}({})",
                accessor(home),
                operation.name,
                arguments(operation).join(", ")
            )
        })
    });
    for_each(
        "operation",
        "with each operation's id, handle, and method with its arguments",
        calls,
    )
}

fn arguments(operation: &Operation) -> Vec<&str> {
    let in_path = operation.path_parameters().map(|name| match name {
        "namespace" | "name" => name,
        _ => "path",
    });
    let body = match &operation.body {
        Some(Ty::Scalar(Scalar::Patch)) => Some("patch"),
        // A delete's options are its call's setters.
        Some(_) if operation.method != "DELETE" => Some("body"),
        _ => None,
    };
    in_path.chain(body).collect()
}

fn for_each(name: &str, doc: &str, items: impl Iterator<Item = String>) -> String {
    let calls: String = items
        .map(|item| format!("        $m!({item});\n"))
        .collect();
    format!(
        "\n/// Calls the given macro {doc}.\n#[macro_export]\nmacro_rules! for_each_{name} {{\n    \
         ($m:ident) => {{\n{calls}    }};\n}}\n"
    )
}
