//! Turns a context of a merged kubeconfig into a [`Config`].

use std::collections::HashMap;

use super::Merged;
use super::entries::{Cluster, Context};
use super::fields::Origin;
use crate::connect::config::{Config, Environment, Server, Trust};
use crate::error::{Error, ErrorKind};

impl Merged {
    /// Whether a pod's own settings apply. A context that names what is not defined is an error instead.
    pub(in crate::connect::config) fn selects_no_cluster(&self) -> bool {
        match self.current() {
            Some(context) => context.cluster.is_none() && context.user.is_none(),
            None => self.current_context.is_none(),
        }
    }

    pub(in crate::connect::config) fn current_namespace(&self) -> Option<String> {
        self.current()?.namespace.clone()
    }

    fn current(&self) -> Option<&Context> {
        let name = self.current_context.as_deref().unwrap_or_default();
        self.contexts.get(name)
    }

    pub(in crate::connect::config) fn resolve(
        &self,
        name: Option<&str>,
        environment: Environment,
    ) -> Result<Config, Error> {
        if self.files.is_empty() {
            let message = format!(
                "found no kubeconfig in {:?}; set KUBECONFIG to the path of one",
                self.missing_files
            );
            return Err(Error::new(ErrorKind::Config, message));
        }
        let name = name.or(self.current_context.as_deref());
        let context = find(&self.contexts, "context", name).map_err(|why| {
            let why = name.map_or("current-context is not set", |_| &why);
            let message = match &self.files[..] {
                [only] => Origin::of_file(only).setting(why),
                several => format!("kubeconfig {several:?}: {why}"),
            };
            Error::new(ErrorKind::Config, message)
        })?;

        let in_context = |why: String| context.origin.invalid(&why);
        let cluster =
            find(&self.clusters, "cluster", context.cluster.as_deref()).map_err(in_context)?;
        let mut config = for_cluster(cluster, environment)?;
        config.context = name.map(str::to_owned);
        config.namespace = context.namespace.clone();

        let uses_tls = config.connection.server.uses_tls();
        let user_name = context.user.as_deref();
        match find(&self.users, "user", user_name) {
            Ok(user) if uses_tls => {
                config.login = user.login(user_name.unwrap_or_default(), cluster, environment)?;
            }
            Ok(user) => config.login = user.login_without_tls()?,
            Err(why) if uses_tls && user_name.is_some() => return Err(in_context(why)),
            // Plain HTTP carries no credentials, so a missing user changes nothing.
            Err(_) => {}
        }
        Ok(config)
    }
}

/// To kubectl, a name that is not set is the empty name, which an entry can have too.
pub(super) fn find<'a, T>(
    entries: &'a HashMap<String, T>,
    what: &str,
    name: Option<&str>,
) -> Result<&'a T, String> {
    entries.get(name.unwrap_or_default()).ok_or_else(|| {
        let mut known: Vec<_> = entries.keys().collect();
        known.sort_unstable();
        match name {
            Some(name) => format!("{what} {name:?} is not defined; the {what}s are {known:?}"),
            None => format!("{what} is not set"),
        }
    })
}

fn for_cluster(cluster: &Cluster, environment: Environment) -> Result<Config, Error> {
    let origin = &cluster.origin;
    let mut server = cluster
        .server
        .as_deref()
        .ok_or_else(|| origin.invalid("server is not set"))?;
    // After an `@`, what precedes the mark may be a part of a password.
    if let Some((url, _)) = server.split_once(['?', '#'])
        && !server.contains('@')
    {
        origin.warn("the query or fragment of server is ignored");
        server = url;
    }
    let server =
        Server::parse_as_kubectl(server).map_err(|why| origin.invalid(&format!("server {why}")))?;
    let mut config = Config::for_server(server).with_gzip(!cluster.disable_compression);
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
