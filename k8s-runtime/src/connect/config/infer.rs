//! Chooses among the places that settings come from.

use std::ffi::OsString;

use super::kubeconfig::Merged;
use super::pod::Pod;
use super::{Authorization, Config, Environment, SecretSource, Server, Trust};
use crate::error::{Error, ErrorKind};

const URL: &str = "KUBERNETES_API_URL";
const TOKEN: &str = "KUBERNETES_TOKEN";
const CA_FILE: &str = "KUBERNETES_CA_FILE";

/// The first of the variables, a kubeconfig and the pod. Credentials never cross between them.
pub(super) fn infer(environment: Environment, pod: &Pod) -> Result<Config, Error> {
    if let Some(url) = environment(URL) {
        return from_variables(url, environment);
    }
    for name in [TOKEN, CA_FILE] {
        if environment(name).is_some() {
            tracing::warn!(target: "k8s_api", "{name} is ignored, because {URL} is not set");
        }
    }
    let kubeconfig = Merged::from_environment(environment)?;
    if pod.is_present(environment) && kubeconfig.selects_no_cluster() {
        let mut config = pod.config(environment)?;
        config.namespace = kubeconfig.current_namespace().or(config.namespace);
        return Ok(config);
    }
    Ok(pod.lend_namespace(kubeconfig.resolve(None, environment)?, environment))
}

pub(super) fn from_context(
    name: &str,
    environment: Environment,
    pod: &Pod,
) -> Result<Config, Error> {
    let config = Merged::from_environment(environment)?.resolve(Some(name), environment)?;
    Ok(pod.lend_namespace(config, environment))
}

fn from_variables(url: OsString, environment: Environment) -> Result<Config, Error> {
    let invalid = |why: String| Error::new(ErrorKind::Config, why);
    let server = Server::parse(url.to_string_lossy().trim())
        .map_err(|why| invalid(format!("{URL} {why}")))?;
    // Going on to a kubeconfig would send the program to a cluster that it was not meant for.
    let token = environment(TOKEN).ok_or_else(|| {
        invalid(format!(
            "{URL} is set but {TOKEN} is not; set both or neither"
        ))
    })?;
    let token = SecretSource::inline(TOKEN, token.as_encoded_bytes().trim_ascii());
    if !server.uses_tls() && !server.is_loopback() {
        tracing::warn!(target: "k8s_api", "{URL} is plain HTTP, so {TOKEN} is sent unencrypted");
    }
    let mut config = Config::for_server(server).with_authorization(Authorization::bearer(token));
    if let Some(path) = environment(CA_FILE) {
        config.connection.trust = Trust::Authority(SecretSource::file(CA_FILE, path.into()));
    }
    config
        .connection
        .choose_proxy(None, environment)
        .map_err(|why| invalid(format!("{URL}: {why}")))?;
    Ok(config)
}
