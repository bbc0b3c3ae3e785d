//! Reads documents from files, standard input and clusters.

use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use k8s_runtime::client::Client;
use k8s_runtime::connect::config::Config;
use k8s_runtime::deps::http::Request;
use k8s_runtime::object::yaml::manifest;
use serde_json::Value;

/// One object of the input.
pub struct Document {
    /// Where it is, for messages.
    pub place: String,
    pub value: Value,
}

impl Document {
    /// The objects of a YAML or JSON file, or of standard input for `-`. Lists give their items.
    pub fn read_all(path: &Path) -> Result<Vec<Self>> {
        let (file, bytes) = read(path)?;
        let values: Vec<Value> = manifest::read_all(bytes).with_context(|| file.clone())?;
        let place = |value: &Value, number| match value["metadata"]["name"].as_str() {
            Some(name) => format!("{file}: {}", name.escape_debug()),
            None => format!("{file}: object {number}"),
        };
        let numbered = values.into_iter().zip(1..);
        Ok(numbered
            .map(|(value, number)| Self {
                place: place(&value, number),
                value,
            })
            .collect())
    }

    /// The only document of a file.
    pub fn read_one(path: &Path) -> Result<Self> {
        let (place, bytes) = read(path)?;
        let value = manifest::read_one(bytes).with_context(|| place.clone())?;
        Ok(Self { place, value })
    }

    /// A CRD, such as `databases.acme.io`, from the cluster of a kubeconfig context.
    pub fn get_crds(context: &str, names: &[String]) -> Result<Vec<Self>> {
        let folder = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions";
        get(
            context,
            folder,
            names,
            "no such CRD; give its full name, such as databases.acme.io",
        )
    }

    /// The OpenAPI v3 document of a group version, such as `metrics.k8s.io/v1beta1`.
    pub fn get_openapi(context: &str, api_version: &str) -> Result<Self> {
        let folder = if api_version.contains('/') {
            "/openapi/v3/apis"
        } else {
            "/openapi/v3/api"
        };
        let absent =
            "no such OpenAPI document; give a group and a version, such as metrics.k8s.io/v1beta1";
        get(context, folder, &[api_version.to_owned()], absent)?
            .pop()
            .context(absent)
    }

    /// The OpenAPI v2 document, which has every API of the cluster.
    pub fn get_openapi_v2(context: &str) -> Result<Vec<Self>> {
        let absent = "the cluster has no /openapi/v2";
        get(context, "/openapi", &["v2".to_owned()], absent)
    }
}

fn read(path: &Path) -> Result<(String, Vec<u8>)> {
    if path == Path::new("-") {
        let mut bytes = Vec::new();
        std::io::stdin()
            .read_to_end(&mut bytes)
            .context("cannot read standard input")?;
        return Ok(("standard input".to_owned(), bytes));
    }
    let bytes = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok((path.display().to_string(), bytes))
}

fn get(context: &str, folder: &str, names: &[String], absent: &str) -> Result<Vec<Document>> {
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    runtime.block_on(async {
        let client = Client::new(Config::from_context(context)?)?;
        let mut documents = Vec::new();
        for name in names {
            let place = format!("context {context}: {name}");
            let value = get_one(&client, folder, name, absent)
                .await
                .with_context(|| place.clone())?;
            documents.push(Document { place, value });
        }
        Ok(documents)
    })
}

async fn get_one(client: &Client, folder: &str, name: &str, absent: &str) -> Result<Value> {
    let is_segment = |part: &str| {
        part.starts_with(|c: char| c.is_ascii_alphanumeric())
            && part
                .chars()
                .all(|c| c.is_ascii_alphanumeric() || ".-".contains(c))
    };
    ensure!(name.split('/').all(is_segment), "{absent}");
    let request = Request::get(format!("{folder}/{name}")).header("accept", "application/json");
    let response = client.request(request.body("")?).await?;
    let body = k8s_runtime::json::from_slice::<Value>(response.body());
    match response.status() {
        status if status.is_success() => Ok(body?),
        status if status == 404 => bail!("{absent}"),
        status => match body.ok().as_ref().and_then(|body| body["message"].as_str()) {
            Some(message) => bail!("{status}: {message}"),
            None => bail!("{status}"),
        },
    }
}
