//! Turns a context of a merged kubeconfig into a [`Config`].

use std::collections::BTreeMap;

use super::Kubeconfig;
use super::entries::{Cluster, User};
use super::fields::Origin;
use crate::config::{Config, Environment, Identity, Server, Token, Trust};
use crate::error::{Error, ErrorKind};

impl Kubeconfig {
    pub(super) fn resolve(
        &self,
        name: Option<&str>,
        environment: Environment,
    ) -> Result<Config, Error> {
        let invalid = |why: &str| {
            Error::new(
                ErrorKind::Config,
                format!("kubeconfig {:?}: {why}", self.files),
            )
        };
        let name = name
            .or(self.current_context.as_deref())
            .ok_or_else(|| invalid("current-context is not set"))?;
        let context = find(&self.contexts, "context", name).map_err(|why| invalid(&why))?;

        let in_context = |why: String| context.origin.invalid(&why);
        let cluster = context
            .cluster
            .as_deref()
            .ok_or_else(|| context.origin.invalid("cluster is not set"))?;
        let cluster = find(&self.clusters, "cluster", cluster).map_err(in_context)?;
        let mut config = for_cluster(cluster, environment)?;
        config.context = Some(name.to_owned());
        config.namespace = context.namespace.clone();

        match context
            .user
            .as_deref()
            .map(|name| find(&self.users, "user", name))
        {
            Some(Ok(user)) => add_user(&mut config, user)?,
            Some(Err(why)) if config.connection.server.uses_tls() => return Err(in_context(why)),
            // Plain HTTP carries no credentials, so a missing user changes nothing.
            Some(Err(_)) | None => {}
        }
        Ok(config)
    }
}

fn find<'a, T>(entries: &'a BTreeMap<String, T>, what: &str, name: &str) -> Result<&'a T, String> {
    entries.get(name).ok_or_else(|| {
        let known: Vec<_> = entries.keys().collect();
        format!("{what} {name:?} is not defined; the {what}s are {known:?}")
    })
}

fn for_cluster(cluster: &Cluster, environment: Environment) -> Result<Config, Error> {
    let origin = &cluster.origin;
    let server = cluster
        .server
        .as_deref()
        .ok_or_else(|| origin.invalid("server is not set"))?;
    let server =
        Server::parse_as_kubectl(server).map_err(|why| origin.invalid(&format!("server {why}")))?;
    let mut config = Config::for_server(server);
    config
        .connection
        .choose_proxy(cluster.proxy_url.as_deref(), environment)
        .map_err(|why| origin.invalid(&why))?;
    config.connection.tls_server_name = cluster.tls_server_name.clone();
    config.connection.trust = match (cluster.authority.source(origin)?, cluster.insecure) {
        (Some(_), true) if config.connection.server.uses_tls() => {
            return Err(origin.invalid(
                "a certificate-authority and insecure-skip-tls-verify are both set; remove one",
            ));
        }
        (Some(authority), _) => Trust::Authority(authority),
        (None, true) => Trust::Anything,
        (None, false) => Trust::SystemRoots,
    };
    Ok(config)
}

fn add_user(config: &mut Config, user: &User) -> Result<(), Error> {
    let origin = &user.origin;
    if let Some(key) = user.impersonation {
        return Err(unsupported(origin, &format!("impersonation ({key})")));
    }
    if !config.connection.server.uses_tls() {
        return Ok(());
    }
    if let Some(key) = user.other_login {
        return Err(unsupported(origin, &format!("logging in with {key}")));
    }
    config.login.token = match (user.token_file.clone(), user.token.clone()) {
        (Some(source), fallback) => Some(Token { source, fallback }),
        (None, token) => token.map(|source| Token {
            source,
            fallback: None,
        }),
    };
    config.login.identity = match (user.certificate.source(origin)?, user.key.source(origin)?) {
        (Some(certificate), Some(key)) => Some(Identity { certificate, key }),
        (Some(_), None) => return Err(origin.invalid("client-certificate needs a client-key")),
        (None, _) => None,
    };
    // A token or a certificate switches the plugin off in kubectl too.
    if user.has_exec && config.login.token.is_none() && config.login.identity.is_none() {
        return Err(unsupported(origin, "logging in with an exec plugin"));
    }
    Ok(())
}

fn unsupported(origin: &Origin, what: &str) -> Error {
    origin.invalid(&format!("{what} is not supported"))
}
