//! Assembles the file of one module: imports, handle, types and operations.

use std::collections::BTreeMap;

use anyhow::{Context, Result};

use super::scope::{Home, Scope, handle_name, use_line};
use super::standard::Shorthands;
use super::{operations, paragraphs, types};
use crate::docs::Docs;
use crate::model::{Model, Package, SERVER, split_package};

pub fn write(model: &Model, docs: &Docs, home: Home, package: &Package) -> Result<String> {
    let mut scope = Scope::new(home, package);
    let shorthands = Shorthands::find(home.package, package);
    let mut declarations = Vec::new();
    let mut reexports: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for (name, ty) in &package.types {
        let declared_in = Home::of(home.package, name);
        if declared_in == home {
            let mut writer = types::TypeWriter {
                model,
                docs,
                home: home.package,
                scope: &mut scope,
            };
            let text = writer.declaration(name, ty, shorthands.of(name));
            declarations.push(text.with_context(|| name.clone())?);
        } else if home.runtime_module.is_none() {
            reexports
                .entry(declared_in.path_from(home))
                .or_default()
                .push(name.clone());
        }
    }
    let imports = scope.take_imports("");
    let reexports = reexports
        .iter()
        .map(|(module, names)| format!("pub {}", use_line(module, names)));

    let mut handle = String::new();
    let mut methods = String::new();
    let cfg = client_cfg(home.package);
    if home.runtime_module.is_none() && !package.operations.is_empty() {
        let name = handle_name(home.package);
        let label = if home.package == SERVER {
            "/"
        } else {
            &package.api_version
        };
        handle = format!("{cfg}crate::handle!({name}, {label:?});\n");
        let remaining = package
            .operations
            .iter()
            .filter(|(id, _)| !shorthands.covers(id));
        methods = operations::impl_block(&name, &cfg, remaining, docs, &mut scope)?;
    }
    let head = [
        imports,
        scope.take_imports(&cfg),
        reexports.collect(),
        handle,
    ];
    Ok(format!(
        "\n{}",
        paragraphs(head.into_iter().chain(declarations).chain([methods]))
    ))
}

/// The attribute on what needs the client. The server's whole module is behind that feature.
fn client_cfg(package: &str) -> String {
    match split_package(package) {
        (SERVER, _) => String::new(),
        (group, _) => format!("#[cfg(all(feature = \"client\", feature = {group:?}))]\n"),
    }
}
