//! Which proxy, if any, stands between this machine and a server.

use hyper_util::client::proxy::matcher::Matcher;

use super::{Connection, Environment};

impl Connection {
    /// Chooses the proxy as kubectl does: `proxy_url` if there is one, or else the environment's.
    ///
    /// The error is a clause that follows the name of a file and an entry.
    pub(crate) fn choose_proxy(
        &mut self,
        proxy_url: Option<&str>,
        environment: Environment,
    ) -> Result<(), String> {
        if proxy_url.is_some() {
            return Err("proxy-url is not supported".to_owned());
        }
        let server = &self.server;
        let read = |name: &str| {
            let value = environment(name).or_else(|| environment(&name.to_lowercase()));
            value.unwrap_or_default().to_string_lossy().into_owned()
        };
        let variable = if server.uses_tls() {
            "HTTPS_PROXY"
        } else {
            "HTTP_PROXY"
        };
        let proxies = Matcher::builder()
            .all(read(variable))
            .no(read("NO_PROXY"))
            .build();
        if server.is_loopback() || proxies.intercept(server.url()).is_none() {
            return Ok(());
        }
        Err(format!(
            "{variable} asks for a proxy, which is not supported; add {} to NO_PROXY to connect directly",
            server.host()
        ))
    }
}
