//! The settings that Kubernetes gives to a pod.

use std::fs;
use std::path::Path;

use super::{Authorization, Config, Environment, SecretSource, Server, Trust};
use crate::error::{Error, ErrorKind};

const HOST: &str = "KUBERNETES_SERVICE_HOST";
const PORT: &str = "KUBERNETES_SERVICE_PORT";

/// The pod that this process may be in.
pub(super) struct Pod<'a> {
    /// Where its service account is mounted.
    pub(super) folder: &'a Path,
}

impl Pod<'_> {
    pub(super) fn this() -> Self {
        Self {
            folder: Path::new("/var/run/secrets/kubernetes.io/serviceaccount"),
        }
    }

    pub(super) fn is_present(&self, environment: Environment) -> bool {
        environment(HOST).is_some()
            && environment(PORT).is_some()
            && self.folder.join("token").is_file()
    }

    pub(super) fn config(&self, environment: Environment) -> Result<Config, Error> {
        let invalid = |why: String| Error::new(ErrorKind::Config, why);
        let (Some(host), Some(port)) = (environment(HOST), environment(PORT)) else {
            return Err(invalid(format!(
                "not in a pod: {HOST} and {PORT} are not both set"
            )));
        };
        let (host, port) = (host.to_string_lossy(), port.to_string_lossy());
        let url = if host.contains(':') && !host.starts_with('[') {
            format!("https://[{host}]:{port}")
        } else {
            format!("https://{host}:{port}")
        };
        let in_address = |why: &str| invalid(format!("the address in {HOST} and {PORT} {why}"));
        let token = SecretSource::file("the service account's token", self.folder.join("token"));
        let mut config = Config::for_server(Server::parse(&url).map_err(in_address)?)
            .with_authorization(Authorization::bearer(token));
        config
            .connection
            .choose_proxy(None, environment)
            .map_err(|why| in_address(&format!("cannot be used: {why}")))?;

        let ca = self.folder.join("ca.crt");
        if ca.try_exists().is_ok_and(|exists| !exists) {
            tracing::warn!(target: "k8s_api", "{ca:?} is missing, so the system's roots are trusted");
        } else {
            config.connection.trust =
                Trust::Authority(SecretSource::file("the service account's CA", ca));
        }
        config.namespace = self.namespace(environment);
        Ok(config)
    }

    /// In a pod, kubectl gives the pod's namespace to a context that names none.
    pub(super) fn lend_namespace(&self, mut config: Config, environment: Environment) -> Config {
        if config.namespace.is_none() && self.is_present(environment) {
            config.namespace = self.namespace(environment);
        }
        config
    }

    fn namespace(&self, environment: Environment) -> Option<String> {
        let name = match environment("POD_NAMESPACE") {
            Some(name) => name.to_string_lossy().into_owned(),
            None => fs::read_to_string(self.folder.join("namespace")).ok()?,
        };
        Some(name.trim().to_owned()).filter(|name| !name.is_empty())
    }
}
