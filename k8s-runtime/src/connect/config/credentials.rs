//! Credentials that a program fetches by itself.

use std::fmt;
use std::pin::Pin;

use jiff::Timestamp;

use super::SecretSource;

pub(crate) type Cause = Box<dyn std::error::Error + Send + Sync>;

/// A source of credentials, such as a vault or a cloud's SDK.
///
/// A client asks before its first request, when the answer has expired, and after a 401. It asks
/// once at a time, and all the calls that wait share the answer.
///
/// The future runs on a thread and a tokio runtime that the client keeps for the purpose, so a call
/// that is dropped does not cancel it. Only
/// [`with_credentials_timeout`](super::Config::with_credentials_timeout) does.
///
/// ```
/// # use k8s_api::client::{Config, Credentials, CredentialsProvider};
/// use k8s_api::deps::jiff::Timestamp;
/// use std::{error::Error, time::Duration};
///
/// struct Vault;
///
/// impl CredentialsProvider for Vault {
///     async fn credentials(&self) -> Result<Credentials, Box<dyn Error + Send + Sync>> {
///         let token = std::fs::read_to_string("/run/vault/token")?;
///         let expiry = Timestamp::now() + Duration::from_secs(600);
///         Ok(Credentials::token(token.trim()).with_expiry(expiry))
///     }
/// }
///
/// let config = Config::new("https://cluster.example")?.with_credentials_provider(Vault);
/// # Ok::<(), k8s_api::Error>(())
/// ```
pub trait CredentialsProvider: Send + Sync + 'static {
    /// Fetches credentials. The text of an error reaches callers and logs, so keep secrets out of it.
    fn credentials(
        &self,
    ) -> impl Future<Output = Result<Credentials, Box<dyn std::error::Error + Send + Sync>>> + Send;
}

/// [`CredentialsProvider`] as a trait object.
pub(crate) trait DynProvider: Send + Sync {
    fn fetch(&self) -> Pin<Box<dyn Future<Output = Result<Credentials, Cause>> + Send + '_>>;
}

impl<P: CredentialsProvider> DynProvider for P {
    fn fetch(&self) -> Pin<Box<dyn Future<Output = Result<Credentials, Cause>> + Send + '_>> {
        Box::pin(self.credentials())
    }
}

impl fmt::Debug for dyn DynProvider {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("CredentialsProvider")
    }
}

/// What a [`CredentialsProvider`] gives. `Debug` shows no secret.
#[derive(Clone, Debug)]
#[must_use]
pub struct Credentials {
    pub(crate) authorization: Option<Authorization>,
    pub(crate) identity: Option<Identity>,
    pub(crate) expiry: Option<Timestamp>,
}

impl Credentials {
    const NONE: Self = Self {
        authorization: None,
        identity: None,
        expiry: None,
    };

    /// A bearer token.
    pub fn token(token: impl Into<String>) -> Self {
        let token = SecretSource::inline("the token", token.into());
        Self {
            authorization: Some(Authorization::bearer(token)),
            ..Self::NONE
        }
    }

    /// A user name and a password.
    pub fn basic(username: impl AsRef<str>, password: impl AsRef<str>) -> Self {
        Self {
            authorization: Some(Authorization::basic(username.as_ref(), password.as_ref())),
            ..Self::NONE
        }
    }

    /// A client certificate and its key, as PEM text.
    pub fn client_certificate_pem(
        certificate: impl Into<Vec<u8>>,
        key: impl Into<Vec<u8>>,
    ) -> Self {
        Self::NONE.with_client_certificate_pem(certificate, key)
    }

    /// Adds a client certificate and its key, as PEM text, to a token or a password.
    pub fn with_client_certificate_pem(
        mut self,
        certificate: impl Into<Vec<u8>>,
        key: impl Into<Vec<u8>>,
    ) -> Self {
        self.identity = Some(Identity::inline(certificate.into(), key.into()));
        self
    }

    /// Says when to ask again. Without it, these are used until the server answers 401.
    pub fn with_expiry(mut self, expiry: Timestamp) -> Self {
        self.expiry = Some(expiry);
        self
    }
}

/// A client certificate and its key.
#[derive(Clone, Debug)]
pub(crate) struct Identity {
    pub(crate) certificate: SecretSource,
    pub(crate) key: SecretSource,
}

impl Identity {
    pub(super) fn inline(certificate: Vec<u8>, key: Vec<u8>) -> Self {
        Self {
            certificate: SecretSource::inline("the client certificate", certificate),
            key: SecretSource::inline("the client key", key),
        }
    }
}

/// What goes into the `Authorization` header.
#[derive(Clone, Debug)]
pub(crate) enum Authorization {
    Bearer {
        token: SecretSource,
        /// Used for as long as `token` has never been readable.
        fallback: Option<SecretSource>,
    },
    /// Holds `username:password`.
    Basic(SecretSource),
}

impl Authorization {
    pub(super) fn bearer(token: SecretSource) -> Self {
        Self::Bearer {
            token,
            fallback: None,
        }
    }

    pub(super) fn basic(username: &str, password: &str) -> Self {
        let pair = format!("{username}:{password}");
        Self::Basic(SecretSource::inline("the user name and password", pair))
    }
}
