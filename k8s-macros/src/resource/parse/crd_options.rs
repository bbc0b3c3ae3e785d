//! Parses the CRD arguments that have options of their own, such as `column(..)`.

use crate::attributes::{flag, list, one_of, parenthesised, parse_arguments, text, unknown, value};
use crate::json::Json;
use crate::mistakes::fail;
use syn::meta::ParseNestedMeta;
use syn::{LitInt, LitStr};

const COLUMN_TYPES: [&str; 5] = ["string", "integer", "number", "boolean", "date"];
const COLUMN_FORMATS: [&str; 8] = [
    "int32",
    "int64",
    "float",
    "double",
    "byte",
    "date",
    "date-time",
    "password",
];
const LONGEST_WARNING: usize = 256;

pub fn path_under(path: LitStr, starts: &[&str]) -> syn::Result<LitStr> {
    if starts.iter().any(|start| path.value().starts_with(start)) {
        return Ok(path);
    }
    let starts = starts.join("` or `");
    fail(path, format!("write a path that starts with `{starts}`"))
}

pub fn warning(meta: &ParseNestedMeta<'_>) -> syn::Result<LitStr> {
    let text = text(meta, "deprecated")?;
    if text.value().len() > LONGEST_WARNING || text.value().contains(char::is_control) {
        let why = format!("a warning is one line of at most {LONGEST_WARNING} bytes");
        return fail(text, why);
    }
    Ok(text)
}

pub fn column(meta: &ParseNestedMeta<'_>) -> syn::Result<Json> {
    const EXAMPLE: &str = "column(name = \"Ready\", path = \".status.ready\")";
    let mut column = Json::Null;
    let options = parenthesised(meta, EXAMPLE)?;
    parse_arguments(options, "name", |name, meta| {
        match name {
            "name" | "description" => column.set(&[name], text(meta, name)?),
            "path" => column.set(&["jsonPath"], path_under(text(meta, name)?, &["."])?),
            "type" => column.set(&[name], one_of(text(meta, name)?, &COLUMN_TYPES)?),
            "format" => column.set(&[name], one_of(text(meta, name)?, &COLUMN_FORMATS)?),
            "priority" => {
                let priority: LitInt = value(meta, "priority = 1")?;
                column.set(&[name], priority.base10_parse::<u32>()?);
            }
            _ => unknown(meta, "name, path, type, format, description, priority")?,
        }
        Ok(())
    })?;
    if column.get("name").and(column.get("jsonPath")).is_none() {
        return Err(meta.error(format!(
            "a column needs a name and a path; write `{EXAMPLE}`"
        )));
    }
    Ok(column)
}

pub fn scale(meta: &ParseNestedMeta<'_>) -> syn::Result<Json> {
    let mut scale = Json::Null;
    let options = parenthesised(meta, "scale(spec = \".spec.size\")")?;
    parse_arguments(options, "spec", |name, meta| {
        let (key, starts): (_, &[&str]) = match name {
            "spec" => ("specReplicasPath", &[".spec."]),
            "status" => ("statusReplicasPath", &[".status."]),
            "selector" => ("labelSelectorPath", &[".status.", ".spec."]),
            _ => return unknown(meta, "spec, status, selector"),
        };
        scale.set(&[key], path_under(text(meta, name)?, starts)?);
        Ok(())
    })?;
    Ok(scale)
}

pub fn conversion(meta: &ParseNestedMeta<'_>) -> syn::Result<Json> {
    const ADVICE: &str = "write `conversion(webhook)`, `conversion(url = \"..\")`, `conversion(service = \"..\", namespace = \"..\")` or `conversion(none)`";
    let (mut client, mut is_none, mut review_versions) = (Json::Null, false, None);
    let mut is_managed = false;
    let options = parenthesised(meta, "conversion(url = \"https://..\")")?;
    parse_arguments(options, "url", |name, meta| {
        match name {
            "webhook" => is_managed = flag(meta)?.is_some(),
            "none" => is_none = flag(meta)?.is_some(),
            "url" => client.set(&[name], path_under(text(meta, name)?, &["https://"])?),
            "ca_bundle" => client.set(&["caBundle"], text(meta, name)?),
            "service" => client.set(&["service", "name"], text(meta, name)?),
            "namespace" => client.set(&["service", name], text(meta, name)?),
            "path" => client.set(&["service", name], path_under(text(meta, name)?, &["/"])?),
            "port" => client.set(
                &["service", name],
                u32::from(value::<LitInt>(meta, "port = 443")?.base10_parse::<u16>()?),
            ),
            "review_versions" => {
                review_versions = Some(list::<LitStr>(meta, "review_versions(\"v1\")")?.into())
            }
            _ => unknown(
                meta,
                "webhook, url, service, namespace, path, port, ca_bundle, review_versions, none",
            )?,
        }
        Ok(())
    })?;
    let is_whole = match (client.get("url"), client.get("service")) {
        _ if is_none || is_managed => {
            is_none != is_managed && client == Json::Null && review_versions.is_none()
        }
        (None, Some(service)) => service.get("name").and(service.get("namespace")).is_some(),
        (url, service) => url.is_some() && service.is_none(),
    };
    if !is_whole {
        return Err(meta.error(ADVICE));
    }
    let mut conversion = Json::Null;
    conversion.set(&["strategy"], if is_none { "None" } else { "Webhook" });
    if !is_none {
        // A manager says where its own webhook is.
        if !is_managed {
            conversion.set(&["webhook", "clientConfig"], client);
        }
        let review_versions = review_versions.unwrap_or_else(|| Json::from(vec!["v1"]));
        conversion.set(&["webhook", "conversionReviewVersions"], review_versions);
    }
    Ok(conversion)
}
