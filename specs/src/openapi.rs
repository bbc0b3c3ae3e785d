//! The parts of an OpenAPI 2 document that the importer reads.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use serde::Deserialize;

#[derive(Deserialize)]
pub struct Document {
    pub paths: BTreeMap<String, PathItem>,
    pub definitions: BTreeMap<String, Definition>,
    #[serde(default)]
    parameters: BTreeMap<String, Parameter>,
}

#[derive(Deserialize)]
pub struct PathItem {
    #[serde(default)]
    pub parameters: Vec<MaybeShared>,
    /// By lower-case HTTP method.
    #[serde(flatten)]
    pub operations: BTreeMap<String, Operation>,
}

#[derive(Deserialize)]
pub struct Operation {
    #[serde(rename = "operationId")]
    pub id: String,
    #[serde(default)]
    pub parameters: Vec<MaybeShared>,
    /// By status code.
    pub responses: BTreeMap<String, Response>,
}

#[derive(Deserialize)]
#[serde(untagged)]
pub enum MaybeShared {
    Shared {
        #[serde(rename = "$ref")]
        reference: String,
    },
    Inline(Parameter),
}

#[derive(Deserialize)]
#[serde(tag = "in", rename_all = "lowercase")]
pub enum Parameter {
    Path {
        name: String,
    },
    Query {
        name: String,
        #[serde(rename = "type")]
        ty: String,
    },
    Body {
        schema: Schema,
    },
}

#[derive(Deserialize)]
pub struct Response {
    pub schema: Option<Schema>,
}

#[derive(Deserialize, PartialEq)]
pub struct Schema {
    #[serde(rename = "$ref")]
    pub reference: Option<String>,
    #[serde(rename = "type")]
    pub ty: Option<String>,
}

#[derive(Deserialize)]
pub struct Definition {
    #[serde(default)]
    pub properties: BTreeMap<String, serde::de::IgnoredAny>,
    #[serde(default)]
    pub required: Vec<String>,
}

impl Document {
    pub fn parameter<'a>(&'a self, parameter: &'a MaybeShared) -> Result<&'a Parameter> {
        match parameter {
            MaybeShared::Inline(parameter) => Ok(parameter),
            MaybeShared::Shared { reference } => reference
                .strip_prefix("#/parameters/")
                .and_then(|name| self.parameters.get(name))
                .with_context(|| format!("{reference} does not exist")),
        }
    }
}

/// The Go type behind a definition: `io.k8s.api.apps.v1.Deployment` is in `k8s.io/api/apps/v1`.
pub fn go_name(definition: &str) -> Result<crate::go::Name> {
    let parts = definition
        .strip_prefix("io.k8s.")
        .and_then(|rest| rest.rsplit_once('.'));
    let (path, name) = parts.with_context(|| format!("{definition} is no Kubernetes type"))?;
    let path = format!("k8s.io/{}", path.replace('.', "/"));
    Ok(crate::go::Name::new(&path, name))
}
