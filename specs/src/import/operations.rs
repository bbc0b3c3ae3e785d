//! Reads the OpenAPI document's operations into the packages that their paths belong to.

use std::collections::BTreeSet;

use anyhow::{Context, Result, bail, ensure};
use k8s_rules::names::operation_infix;

use super::Packages;
use super::resolve::Resolver;
use crate::corrections::Action;
use crate::model::{Operation, Query, SERVER, Scalar, Span, Ty};
use crate::naming;
use crate::openapi::{self, Document, Parameter, Schema};

pub fn read(document: &Document, resolver: &Resolver, packages: &mut Packages) -> Result<()> {
    let mut ids = BTreeSet::new();
    for (path, item) in &document.paths {
        let api_version = api_version(path);
        let home = match &api_version {
            None => SERVER.to_owned(),
            Some(wanted) => packages
                .iter()
                .find_map(|(name, package)| (package.api_version == *wanted).then(|| name.clone()))
                .with_context(|| format!("{path}: no Go package has the types of {wanted}"))?,
        };
        for (method, source) in &item.operations {
            let id = &source.id;
            ensure!(ids.insert(id), "the operation id {id} is used twice");
            let read_one = || {
                let mut operation = Operation {
                    name: method_name(id, api_version.as_deref())?,
                    method: resolver.corrections.correct(
                        Action::Method,
                        id,
                        &method.to_uppercase(),
                    ),
                    path: path.clone(),
                    query: Query::new(),
                    body: None,
                    returns: returns(resolver, source)?,
                    span: Span::since(resolver.release),
                };
                for parameter in item.parameters.iter().chain(&source.parameters) {
                    add_parameter(resolver, id, document.parameter(parameter)?, &mut operation)?;
                }
                anyhow::Ok(operation)
            };
            let operation = read_one().with_context(|| format!("operation {id}"))?;
            packages
                .entry(home.clone())
                .or_default()
                .operations
                .insert(id.clone(), operation);
        }
    }
    Ok(())
}

fn api_version(path: &str) -> Option<String> {
    match path
        .split('/')
        .filter(|segment| !segment.is_empty())
        .collect::<Vec<_>>()[..]
    {
        ["api", version, ..] => Some(version.to_owned()),
        ["apis", group, version, ..] => Some(format!("{group}/{version}")),
        _ => None,
    }
}

/// The id in snake case, without its group and version.
fn method_name(id: &str, api_version: Option<&str>) -> Result<String> {
    let Some(infix) = api_version.map(operation_infix) else {
        return Ok(naming::snake_case(id));
    };
    let (verb, rest) = id
        .split_once(&infix)
        .with_context(|| format!("the id lacks {infix}"))?;
    Ok(naming::snake_case(&format!("{verb}{rest}")))
}

fn add_parameter(
    resolver: &Resolver,
    id: &str,
    parameter: &Parameter,
    operation: &mut Operation,
) -> Result<()> {
    let corrected = |action, name| resolver.corrections.has(action, &format!("{id}#{name}"));
    match parameter {
        Parameter::Body { schema } => operation.body = Some(schema_type(resolver, schema)?),
        Parameter::Path { name } => {
            let in_path = operation.path_parameters().any(|found| found == name);
            ensure!(in_path, "the path lacks the parameter {name}");
            if corrected(Action::Slashes, name) {
                operation.path = operation
                    .path
                    .replace(&format!("{{{name}}}"), &format!("{{*{name}}}"));
            }
        }
        Parameter::Query { name, ty } => {
            let repeats = ty != "array" && corrected(Action::Repeated, name);
            operation.query.insert(
                name.clone(),
                if repeats {
                    format!("[]{ty}")
                } else {
                    ty.clone()
                },
            );
        }
    }
    Ok(())
}

fn returns(resolver: &Resolver, operation: &openapi::Operation) -> Result<Ty> {
    let successes = operation
        .responses
        .iter()
        .filter(|(code, _)| code.starts_with('2'));
    let mut schemas: Vec<&Schema> = successes
        .filter_map(|(_, found)| found.schema.as_ref())
        .collect();
    schemas.dedup();
    let documented = match schemas[..] {
        [schema] => schema_type(resolver, schema)?.to_string(),
        _ => String::new(),
    };
    let text = resolver
        .corrections
        .correct(Action::Returns, &operation.id, &documented);
    ensure!(
        !text.is_empty(),
        "it has no single response type, so it needs a `returns` correction"
    );
    Ty::parse(&text, "")
}

fn schema_type(resolver: &Resolver, schema: &Schema) -> Result<Ty> {
    let definition = schema
        .reference
        .as_ref()
        .and_then(|name| name.strip_prefix("#/definitions/"));
    match (definition, schema.ty.as_deref()) {
        (Some(definition), _) => resolver.named_type(&openapi::go_name(definition)?),
        (None, Some("string")) => Ok(Ty::Scalar(Scalar::String)),
        _ => bail!("a body must be a string or a definition"),
    }
}
