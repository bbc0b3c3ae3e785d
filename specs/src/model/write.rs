//! Writes the model's files.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use k8s_rules::names::default_wire_name;

use super::*;
use crate::lines::Line;

const HEADER: &str = "# Written by `k8s-specs import`. See docs/model.md.\n";

impl Model {
    pub fn save(&self, folder: &Path) -> Result<()> {
        fs::create_dir_all(folder)
            .with_context(|| format!("cannot create {}", folder.display()))?;
        let save = |file: &str, lines: Vec<String>| {
            let path = folder.join(file);
            fs::write(&path, format!("{HEADER}{}\n", lines.join("\n")))
                .with_context(|| format!("cannot write {}", path.display()))
        };
        for (name, package) in &self.packages {
            let file = format!("{}.{PACKAGE_EXTENSION}", name.replace('/', "."));
            save(&file, package_lines(name, package))?;
        }
        save(SOURCES_FILE, self.source_lines())
    }

    fn source_lines(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for (release, sources) in &self.releases {
            lines.push(format!("\n{}", Line::new("release", release)));
            lines.extend(sources.iter().map(|Source { name, tag, sha256 }| {
                format!(
                    "  {}",
                    Line::new("source", name)
                        .value("tag", tag)
                        .value("sha256", sha256)
                )
            }));
        }
        lines
    }
}

fn package_lines(home: &str, package: &Package) -> Vec<String> {
    let head = Line::new("package", home).value("api", &package.api_version);
    let mut lines = vec![head.optional("gate", package.gate).to_string()];
    for (name, ty) in &package.types {
        lines.push(format!("\n{}", type_line(name, ty)));
        for field in ty.fields() {
            lines.push(format!("  {}", field_line(field, ty.span, home)));
        }
        if let Shape::Enum(variants) = &ty.shape {
            for variant in variants {
                lines.push(format!("  {}", variant_line(variant, ty.span)));
            }
        }
    }
    lines.extend(operation_lines(home, package));
    lines
}

fn type_line(name: &str, ty: &Type) -> Line {
    let line = match &ty.shape {
        Shape::Enum(_) => Line::new("enum", name),
        Shape::Union(_) => Line::new("union", name),
        Shape::List(item) => Line::new("list", name).value("of", item),
        Shape::Struct(Struct {
            api_version,
            resource,
            atomic,
            fields: _,
        }) => Line::new("struct", name)
            .optional("api", api_version.as_ref())
            .optional("plural", resource.as_ref().map(|resource| &resource.plural))
            .flag(
                "namespaced",
                resource
                    .as_ref()
                    .is_some_and(|resource| resource.namespaced),
            )
            .flag("atomic", *atomic),
    };
    line.optional("upstream", ty.upstream_name.as_ref())
        .value("in", ty.span)
        .optional("openapi", ty.documented)
}

/// A member's span, unless it has been there as long as its type.
fn own_span(member: Span, owner: Span) -> Option<Span> {
    (member != Span::since(owner.since)).then_some(member)
}

fn field_line(field: &Field, owner: Span, home: &str) -> Line {
    let Field {
        name,
        wire,
        ty,
        tag,
        span,
        facts,
    } = field;
    Line::new("field", name)
        .optional("wire", (*wire != default_wire_name(name)).then_some(wire))
        .value("type", ty.text(home))
        .list("tag", tag)
        .flag("pointer", facts.pointer)
        .flag("omitempty", facts.omitempty)
        .flag("omitzero", facts.omitzero)
        .flag("required", facts.required)
        .flag("wrapped", facts.wrapped)
        .flag("implied", facts.implied)
        .flag("secret", facts.secret)
        .optional("merge", facts.merge.as_ref())
        .list("keys", &facts.list_keys)
        .optional("patch", facts.patch_strategy.as_ref())
        .optional("patch-key", facts.patch_key.as_ref())
        .optional("default", facts.default.as_ref())
        .list("gates", &facts.feature_gates)
        .optional("in", own_span(*span, owner))
}

fn variant_line(Variant { name, wire, span }: &Variant, owner: Span) -> Line {
    Line::new("value", name)
        .optional("wire", (wire != name).then_some(wire))
        .optional("in", own_span(*span, owner))
}

/// Each distinct set of query parameters once, then the operations, which name theirs.
fn operation_lines(home: &str, package: &Package) -> Vec<String> {
    let mut queries: Vec<(&str, String, &Query)> = Vec::new();
    let mut operations = Vec::new();
    for (id, operation) in &package.operations {
        let Operation {
            name,
            method,
            path,
            query,
            body,
            returns,
            span,
        } = operation;
        if !query.is_empty() && queries.iter().all(|entry| entry.2 != query) {
            let verb = name.split('_').next().unwrap_or_default();
            let label = match queries.iter().filter(|entry| entry.0 == verb).count() {
                0 => verb.to_owned(),
                earlier => format!("{verb}-{}", earlier + 1),
            };
            queries.push((verb, label, query));
        }
        let label = queries
            .iter()
            .find(|entry| entry.2 == query)
            .map(|entry| &entry.1);
        let line = Line::new("operation", id)
            .value("name", name)
            .value("method", method)
            .value("path", path)
            .optional("query", label)
            .optional("body", body.as_ref().map(|body| body.text(home)))
            .value("returns", returns.text(home))
            .value("in", span);
        operations.push(line.to_string());
    }
    let queries = queries.iter().map(|(_, label, query)| {
        let line = Line::new("query", label);
        query
            .iter()
            .fold(line, |line, (name, ty)| line.value(name, ty))
            .to_string()
    });
    let paragraphs = [queries.collect(), operations]
        .into_iter()
        .filter(|lines| !lines.is_empty());
    paragraphs
        .map(|lines: Vec<String>| format!("\n{}", lines.join("\n")))
        .collect()
}
