//! Declares the requests of an OpenAPI v3 document that are not standard verbs.

use std::collections::BTreeSet;

use anyhow::{Context, Result, ensure};
use k8s_rules::names::{default_wire_name, operation_infix};
use serde_json::Value;

use super::identifiers::{numbered, snake_name, type_name, unreserved};

use super::route::Route;
use super::schema::{Location, SchemaReader};
use super::text::{Argument, literal};
use super::types::Type;
use crate::json::{items, members};
use crate::naming;

/// The client's argument and the methods of every call, which a parameter must not hide.
const RESERVED: [&str; 11] = [
    "client",
    "body",
    "optional",
    "timeout",
    "retry",
    "on_warning",
    "json",
    "header",
    "query",
    "to_request",
    "into_future",
];

pub struct Operation {
    pub name: String,
    pub doc: String,
    pub arguments: Vec<Argument>,
    pub parameters: Vec<Parameter>,
    pub returns: Option<Type>,
}

pub struct Parameter {
    /// Its attribute and name.
    pub head: String,
    pub ty: Type,
    pub is_optional: bool,
}

pub fn read(
    reader: &mut SchemaReader,
    document: &Value,
    routes: &[&Route],
) -> Result<Vec<Operation>> {
    let mut names = BTreeSet::new();
    let mut operations = Vec::new();
    for route in routes {
        let id = route.operation["operationId"].as_str();
        let stem = id.map_or_else(
            || format!("{} {}", route.method, route.path),
            |id| id.replacen(&infix(route.api_version), "", 1),
        );
        // Names must differ in camel case too, because the call's type is named that way.
        let name = numbered(&snake_name(&stem), "_")
            .find(|name| names.insert(type_name(name)))
            .unwrap_or_default();
        let at = Location::root(
            format!("paths[{:?}].{}", route.path, route.method),
            &type_name(&name),
        );
        operations.push(operation(reader, document, route, unreserved(name), &at)?);
    }
    Ok(operations)
}

/// How operation ids spell an `apiVersion`.
fn infix(api_version: &str) -> String {
    if api_version.is_empty() {
        String::new()
    } else {
        operation_infix(&api_version.replace('-', "."))
    }
}

/// Follows a reference to a shared parameter, body or response.
fn resolved<'a>(document: &'a Value, value: &'a Value) -> Result<&'a Value> {
    let Some(target) = value["$ref"].as_str() else {
        return Ok(value);
    };
    let found = target
        .strip_prefix('#')
        .and_then(|pointer| document.pointer(pointer));
    found.with_context(|| format!("{target:?} does not exist"))
}

fn operation(
    reader: &mut SchemaReader,
    document: &Value,
    route: &Route,
    name: String,
    at: &Location,
) -> Result<Operation> {
    let mut taken: BTreeSet<String> = RESERVED.map(str::to_owned).into();
    let mut claim = |wire: &str| {
        let stem = snake_name(wire);
        let preferred = [stem.clone(), format!("{stem}_parameter")];
        let mut names = preferred.into_iter().chain(numbered(&stem, "_"));
        names
            .find(|name| taken.insert(name.clone()))
            .unwrap_or_default()
    };
    let mut parameters = Vec::new();
    let mut path = String::new();
    ensure!(
        route.path.starts_with('/'),
        "{}: a path starts with a slash",
        at.path
    );
    for segment in route.path.split('/').skip(1) {
        path.push('/');
        let Some(wire) = segment
            .strip_prefix('{')
            .and_then(|rest| rest.strip_suffix('}'))
        else {
            ensure!(
                !segment.contains(['{', '}', '?', '#']),
                "{}: a parameter must be a whole segment",
                at.path
            );
            path += segment;
            continue;
        };
        let name = claim(wire);
        // Kubernetes gives this name to the rest of a proxied path.
        let star = if wire == "path" && route.path.ends_with("/{path}") {
            "*"
        } else {
            ""
        };
        path += &format!("{{{star}{name}}}");
        parameters.push(Parameter {
            head: unreserved(name),
            ty: Type::Plain("&str"),
            is_optional: false,
        });
    }

    let body = at.check(resolved(document, &route.operation["requestBody"]))?;
    if !body.is_null() && !["get", "head"].contains(&route.method) {
        let ty = match route.method {
            "patch" => Type::value("Patch"),
            _ => content(reader, body, "Request", at)?.unwrap_or(Type::Plain("[u8]")),
        };
        let is_optional = route.method == "delete" && body["required"] != true;
        parameters.push(Parameter {
            head: "#[body] body".to_owned(),
            ty,
            is_optional,
        });
    }

    let mut wires = BTreeSet::new();
    for parameter in items(&route.operation["parameters"]).chain(items(&route.item["parameters"])) {
        let parameter = at.check(resolved(document, parameter))?;
        let wire = parameter["name"]
            .as_str()
            .filter(|wire| parameter["in"] == "query" && wires.insert(*wire));
        let Some(wire) = wire else { continue };
        let name = unreserved(claim(wire));
        let rename = if default_wire_name(&name) == wire {
            String::new()
        } else {
            format!("(rename = {})", literal(wire))
        };
        let ty = match parameter["schema"]["type"].as_str() {
            Some("boolean") => "bool",
            Some("integer") => "i64",
            Some("number") => "f64",
            Some("array") => "&[&str]",
            _ => "&str",
        };
        parameters.push(Parameter {
            head: format!("#[query{rename}] {name}"),
            ty: Type::Plain(ty),
            is_optional: parameter["required"] != true,
        });
    }

    let mut returns = None;
    let responses = members(&route.operation["responses"]);
    for (_, response) in responses.filter(|(code, _)| code.starts_with('2')) {
        let response = at.check(resolved(document, response))?;
        if returns.is_none() && response["content"].is_object() {
            // A response that the document calls a string may not be UTF-8, so it is returned as bytes.
            let ty = content(reader, response, "Response", at)?
                .filter(|ty| *ty != Type::Plain("String"));
            returns = Some(ty.unwrap_or(Type::Plain("Vec<u8>")));
        }
    }
    let mut arguments = vec![
        Argument::Text(route.method.to_uppercase()),
        Argument::literal(&path),
    ];
    let id = route.operation["operationId"]
        .as_str()
        .filter(|id| naming::is_identifier(id) && *id != name);
    arguments.extend(id.map(|id| Argument::string("id", id)));
    let description = route.operation["description"]
        .as_str()
        .or(route.operation["summary"].as_str());
    Ok(Operation {
        name,
        doc: description.unwrap_or_default().to_owned(),
        arguments,
        parameters,
        returns,
    })
}

/// The type of a body, if it is JSON.
fn content(
    reader: &mut SchemaReader,
    body: &Value,
    role: &str,
    at: &Location,
) -> Result<Option<Type>> {
    let Some(schema) = ["application/json", "*/*"]
        .iter()
        .find_map(|media| body["content"][media].get("schema"))
    else {
        return Ok(None);
    };
    let mut at = at.clone();
    at.trail.push(role.to_owned());
    Ok(Some(reader.read(schema, &at)?.ty))
}
