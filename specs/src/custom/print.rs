//! Writes the Rust source of the types and operations.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use k8s_rules::names::default_wire_name;

use super::identifiers::{field_names, variant_names};
use super::names::{Names, module_of_version};
use super::operations::Operation;
use super::rename::Rename;
use super::text::{Argument, attribute, doc};
use super::types::{Body, Field, Id, Origin, Type, Types};

/// The methods that a field's getter must not be named after. The macro avoids the others itself.
const METHODS: &[&str] = &["crd_yaml"];

/// The text has no inner attribute or doc comment, which `include!` would refuse.
pub fn module(
    command: &str,
    types: &Types,
    operations: &[Operation],
    renames: &[Rename],
) -> Result<String> {
    let mut names = Names::new(types);
    names.rename(types, renames)?;
    let mut exports: BTreeMap<String, Vec<&str>> = names
        .modules
        .iter()
        .map(|module| (module.clone(), Vec::new()))
        .collect();
    for (id, declaration) in types.all.iter().enumerate() {
        if let Some(kind) = declaration
            .kind()
            .filter(|kind| !kind.other_versions.is_empty())
        {
            exports
                .entry(module_of_version(&kind.version))
                .or_default()
                .push(&names.names[id]);
        }
    }
    exports.entry(String::new()).or_default();
    let mut text = format!("// Written by `k8s-specs {command}`.\n");
    for (module, exported) in &exports {
        let indent = if module.is_empty() { "" } else { "    " };
        let mut printer = Printer {
            types,
            names: &names,
            module,
            indent,
            imports: BTreeMap::new(),
        };
        let ids = names
            .order
            .iter()
            .filter(|&&id| names.modules[id] == *module);
        let mut items: Vec<String> = ids.map(|&id| printer.declaration(id)).collect();
        if module.is_empty() {
            items.extend(operations.iter().map(|it| printer.operation(it)));
        }
        let mut head = printer.use_lines();
        for name in exported {
            head += &format!("    #[allow(unused_imports)]\n    pub use super::{name};\n");
        }
        items.insert(0, head);
        text += &match module.as_str() {
            "" => format!("\n{}", items.join("\n")),
            _ => format!(
                "\n/// The kinds of version `{module}`, and the types that only they use.\npub mod {module} {{\n{}}}\n",
                items.join("\n")
            ),
        };
    }
    Ok(text)
}

/// Writes the items of one module, and collects the imports that they need.
struct Printer<'a> {
    types: &'a Types,
    names: &'a Names,
    module: &'a str,
    indent: &'a str,
    /// The module that each imported name comes from.
    imports: BTreeMap<String, String>,
}

impl Printer<'_> {
    /// Imports an item and gives its name, or gives its path if the name is taken.
    fn import(&mut self, module: &str, name: &str) -> String {
        if !self.names.has(self.module, name)
            && self
                .imports
                .entry(name.to_owned())
                .or_insert_with(|| module.to_owned())
                == module
        {
            return name.to_owned();
        }
        format!("{module}::{name}")
    }

    fn use_lines(&self) -> String {
        let mut by_module: BTreeMap<&str, BTreeSet<&str>> = BTreeMap::new();
        for (name, module) in &self.imports {
            by_module.entry(module).or_default().insert(name);
        }
        let indent = self.indent;
        let line = |(module, names): (&str, BTreeSet<&str>)| {
            let names = Vec::from_iter(names);
            match &names[..] {
                [name] => format!("{indent}use {module}::{name};\n"),
                _ if names.len() <= 5 => {
                    format!("{indent}use {module}::{{{}}};\n", names.join(", "))
                }
                _ => {
                    let rows: String = names
                        .chunks(4)
                        .map(|row| format!("{indent}    {},\n", row.join(", ")))
                        .collect();
                    format!("{indent}use {module}::{{\n{rows}{indent}}};\n")
                }
            }
        };
        by_module.into_iter().map(line).collect()
    }

    fn rust_type(&mut self, ty: &Type, is_boxed: bool) -> String {
        match ty {
            Type::Plain(name) => (*name).to_owned(),
            Type::Library(module, name) => self.import(module, name),
            Type::Declared(_) if is_boxed => format!("Box<{}>", self.rust_type(ty, false)),
            Type::Declared(id) if self.names.modules[*id] == self.module => {
                self.names.names[*id].clone()
            }
            Type::Declared(id) => self.import("super", &self.names.names[*id]),
            Type::List(item) => format!("Vec<{}>", self.rust_type(item, false)),
            Type::Map(value) => format!(
                "{}<{}>",
                self.import("k8s_api", "Map"),
                self.rust_type(value, false)
            ),
            Type::Nullable(inner) => format!(
                "{}<{}>",
                self.import("k8s_api", "Nullable"),
                self.rust_type(inner, is_boxed)
            ),
        }
    }

    fn declaration(&mut self, id: Id) -> String {
        let (declaration, name, indent) = (&self.types.all[id], &self.names.names[id], self.indent);
        let mut arguments = declaration.arguments.clone();
        let description = match &declaration.origin {
            Origin::Kind(kind) => {
                if kind.kind != *name {
                    arguments.insert(1, Argument::string("kind", &kind.kind));
                }
                let path = |&id: &Id| {
                    Argument::Text(format!(
                        "{}::{}",
                        self.names.modules[id], self.names.names[id]
                    ))
                };
                if !kind.other_versions.is_empty() {
                    arguments.push(Argument::Call(
                        "versions",
                        kind.other_versions.iter().map(path).collect(),
                    ));
                }
                &kind.doc
            }
            Origin::Named(_, description) => description,
            Origin::Inline(uses) => {
                let shallowest = uses.iter().min_by_key(|place| place.trail.len());
                shallowest.map_or("", |place| &place.doc)
            }
        };
        let inner = format!("{indent}    ");
        let (keyword, members) = match &declaration.body {
            Body::Struct(fields) => ("struct", self.fields(id, fields, &inner)),
            Body::Enum(values) => ("enum", variants(values, &inner)),
        };
        let members = if members.is_empty() {
            members
        } else {
            format!("\n{members}{indent}")
        };
        // The root's `resource` is also an API group's module, whose import would take that name.
        self.import("k8s_api::prelude", "resource");
        format!(
            "{}{}{indent}pub {keyword} {name} {{{members}}}\n",
            doc(description, indent),
            attribute("resource", &arguments, indent)
        )
    }

    fn operation(&mut self, operation: &Operation) -> String {
        let mut parameters = String::new();
        for parameter in &operation.parameters {
            let (head, mut ty) = (&parameter.head, self.rust_type(&parameter.ty, false));
            if head.starts_with("#[body]") && parameter.ty != Type::value("Patch") {
                ty = format!("&{ty}");
            }
            if parameter.is_optional {
                ty = format!("Option<{ty}>");
            }
            parameters += &format!("\n    {head}: {ty},");
        }
        let end = if parameters.is_empty() { "" } else { "\n" };
        let returns = match &operation.returns {
            Some(ty) => format!(" -> {}", self.rust_type(ty, false)),
            None => String::new(),
        };
        self.import("k8s_api::prelude", "operation");
        let (doc, name) = (doc(&operation.doc, ""), &operation.name);
        let attribute = attribute("operation", &operation.arguments, "");
        format!("{doc}{attribute}pub fn {name}({parameters}{end}){returns};\n")
    }

    fn fields(&mut self, owner: Id, fields: &[Field], indent: &str) -> String {
        let wires: Vec<&str> = fields.iter().map(|field| field.wire.as_str()).collect();
        let mut text = String::new();
        for (field, name) in fields.iter().zip(field_names(&wires, METHODS)) {
            let mut arguments = field.arguments.clone();
            if default_wire_name(&name) != field.wire {
                arguments.insert(0, Argument::string("rename", &field.wire));
            }
            text += &doc(&field.doc, indent);
            if !arguments.is_empty() {
                text += &attribute("k8s", &arguments, indent);
            }
            let ty = self.rust_type(&field.ty, self.types.needs_box(owner, &field.ty));
            let ty = if field.is_bare {
                ty
            } else {
                format!("Option<{ty}>")
            };
            text += &format!("{indent}pub {name}: {ty},\n");
        }
        text
    }
}

fn variants(values: &[String], indent: &str) -> String {
    let values: Vec<&str> = values.iter().map(String::as_str).collect();
    let mut text = String::new();
    for (value, name) in values.iter().zip(variant_names(&values)) {
        if name != *value {
            text += &attribute("k8s", &[Argument::string("rename", value)], indent);
        }
        text += &format!("{indent}{name},\n");
    }
    text
}
