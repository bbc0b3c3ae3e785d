//! Who to be.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::{
    Authorization, Config, CredentialsProvider, DynProvider, ExecPlugin, Identity, Impersonation,
    Oidc, SecretSource,
};

#[derive(Clone, Debug)]
pub(crate) struct Login {
    pub(crate) identity: Option<Identity>,
    pub(crate) authorization: Option<Authorization>,
    pub(crate) provider: Option<Provider>,
    pub(crate) impersonation: Option<Impersonation>,
    pub(crate) timeout: Duration,
}

impl Default for Login {
    fn default() -> Self {
        Self {
            identity: None,
            authorization: None,
            provider: None,
            impersonation: None,
            // A person may have to find a browser and a second factor.
            timeout: Duration::from_secs(5 * 60),
        }
    }
}

/// A source of credentials that have to be waited for.
#[derive(Clone, Debug)]
pub(crate) enum Provider {
    Exec(Arc<ExecPlugin>),
    Oidc(Arc<Oidc>),
    Custom(Arc<dyn DynProvider>),
}

impl Config {
    /// Sends this bearer token, even to an `http://` server.
    ///
    /// A client certificate stays, and outranks it. See [`without_credentials`](Self::without_credentials).
    pub fn with_token(self, token: impl Into<String>) -> Self {
        let token = SecretSource::inline("the token", token.into());
        self.with_authorization(Authorization::bearer(token))
    }

    /// Sends the bearer token in this file, even to an `http://` server.
    ///
    /// The file is read again every 50 s and after a 401, so the token can be rotated.
    pub fn with_token_file(self, path: impl Into<PathBuf>) -> Self {
        let token = SecretSource::file("the token file", path.into());
        self.with_authorization(Authorization::bearer(token))
    }

    /// Sends this user name and password in place of a token, even to an `http://` server.
    pub fn with_basic_auth(self, username: impl AsRef<str>, password: impl AsRef<str>) -> Self {
        self.with_authorization(Authorization::basic(username.as_ref(), password.as_ref()))
    }

    /// Presents this client certificate. Both arguments are PEM text.
    pub fn with_client_certificate_pem(
        self,
        certificate: impl Into<Vec<u8>>,
        key: impl Into<Vec<u8>>,
    ) -> Self {
        self.with_identity(Identity::inline(certificate.into(), key.into()))
    }

    /// Presents the client certificate in these PEM files, which may be the same file.
    ///
    /// They are read again every 50 s and after a 401, so the certificate can be renewed.
    pub fn with_client_certificate_files(
        self,
        certificate: impl Into<PathBuf>,
        key: impl Into<PathBuf>,
    ) -> Self {
        self.with_identity(Identity {
            certificate: SecretSource::file("the client certificate file", certificate.into()),
            key: SecretSource::file("the client key file", key.into()),
        })
    }

    /// Logs in with what this program prints, in place of all other credentials.
    pub fn with_exec_plugin(self, plugin: ExecPlugin) -> Self {
        self.with_provider(Provider::Exec(Arc::new(plugin)))
    }

    /// Logs in with what `provider` gives, in place of all other credentials.
    pub fn with_credentials_provider(self, provider: impl CredentialsProvider) -> Self {
        self.with_provider(Provider::Custom(Arc::new(provider)))
    }

    /// Limits one run of an exec plugin or a provider, or one OIDC refresh. The default is 5 min.
    ///
    /// A plugin that takes longer is killed.
    pub fn with_credentials_timeout(mut self, timeout: Duration) -> Self {
        self.login.timeout = timeout;
        self
    }

    /// Forgets every way to log in. A token or a password otherwise stands beside a client certificate,
    /// such as a kubeconfig's, and a server goes by the certificate.
    ///
    /// An impersonation stays. See [`without_impersonation`](Self::without_impersonation).
    pub fn without_credentials(mut self) -> Self {
        self.login.identity = None;
        self.login.authorization = None;
        self.login.provider = None;
        self
    }

    /// Acts as another user, which the one who logs in must be allowed to do.
    pub fn with_impersonation(mut self, impersonation: Impersonation) -> Self {
        self.login.impersonation = Some(impersonation);
        self
    }

    /// Acts as the user who logs in, whatever a kubeconfig's `as` says.
    pub fn without_impersonation(mut self) -> Self {
        self.login.impersonation = None;
        self
    }

    pub(super) fn with_authorization(mut self, authorization: Authorization) -> Self {
        self.login.authorization = Some(authorization);
        self.login.provider = None;
        self
    }

    fn with_identity(mut self, identity: Identity) -> Self {
        self.login.identity = Some(identity);
        self.login.provider = None;
        self
    }

    /// The server looks at a certificate first, so one that stayed would decide who the user is.
    fn with_provider(mut self, provider: Provider) -> Self {
        self = self.without_credentials();
        self.login.provider = Some(provider);
        self
    }
}
