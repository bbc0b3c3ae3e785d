//! The credentials that go with a request.

mod cache;
mod credential;
mod exec;
mod impersonation;
mod oidc;
mod stored;
#[cfg(test)]
mod tests;
mod worker;

use std::sync::Arc;

use http::HeaderMap;
use http::header::AUTHORIZATION;

use self::cache::{Cache, Fetched};
use self::credential::Credential;
use self::stored::Stored;
use crate::connect::config::{Config, DynProvider, Provider};
use crate::connect::transport::{ClientCertificate, lock};
use crate::error::Error;

/// What a client logs in with.
pub(crate) struct Auth {
    stored: Stored,
    provided: Option<Cache>,
    impersonation: Option<Arc<HeaderMap>>,
}

/// The credentials at one moment.
#[derive(Clone)]
pub(crate) struct CredentialSnapshot {
    credential: Credential,
    /// How many fetches had ended. A 401 for an earlier count needs no new fetch.
    fetches: u64,
    impersonation: Option<Arc<HeaderMap>>,
}

impl CredentialSnapshot {
    /// Adds the headers that say who is asking, unless the caller has set them.
    pub(crate) fn add_to(&self, headers: &mut HeaderMap) {
        if let Some(value) = &self.credential.authorization {
            headers
                .entry(AUTHORIZATION)
                .or_insert_with(|| value.clone());
        }
        if let Some(other) = &self.impersonation
            && !headers.contains_key(impersonation::USER)
        {
            for (name, value) in other.iter() {
                headers.append(name, value.clone());
            }
        }
    }

    pub(crate) fn certificate(&self) -> Option<&ClientCertificate> {
        self.credential.certificate.as_ref()
    }
}

impl Auth {
    /// Reads and checks what needs no program to be run and no request to be sent.
    pub(crate) fn new(config: &Config) -> Result<Self, Error> {
        let login = &config.login;
        let cache = |name: &str, provider: Arc<dyn DynProvider>| {
            Some(Cache::new(name.to_owned(), provider, login.timeout))
        };
        let impersonation = login.impersonation.as_ref().map(impersonation::headers);
        Ok(Self {
            stored: Stored::new(login)?,
            provided: match &login.provider {
                None => None,
                Some(Provider::Exec(plugin)) => {
                    cache(&plugin.name, Arc::new(exec::Runner::new(plugin, config)?))
                }
                Some(Provider::Oidc(oidc)) => {
                    cache(&oidc.name, Arc::new(oidc::Refresher::new(oidc)))
                }
                Some(Provider::Custom(provider)) => {
                    cache("the credentials provider", provider.clone())
                }
            },
            impersonation: impersonation.transpose()?.map(Arc::new),
        })
    }

    /// Credentials that have not expired. It limits its own wait, and may be dropped at any point.
    pub(crate) async fn fresh_credentials(&self) -> Result<CredentialSnapshot, Error> {
        self.stored.reread_if_old().await;
        Ok(self.with(match &self.provided {
            Some(cache) => cache.fresh().await?,
            None => Fetched::default(),
        }))
    }

    /// What `pass` last gave, without waiting.
    pub(crate) fn latest(&self) -> CredentialSnapshot {
        let fetched = self.provided.as_ref().map(Cache::latest);
        self.with(fetched.unwrap_or_default())
    }

    /// After a 401 to `refused`, looks for other credentials and says whether there are any.
    pub(crate) async fn renew(&self, refused: &CredentialSnapshot) -> Result<bool, Error> {
        self.stored.reread().await;
        if let Some(cache) = &self.provided {
            cache.renew(refused.fetches).await?;
        }
        Ok(self.latest().credential != refused.credential)
    }

    fn with(&self, fetched: Fetched) -> CredentialSnapshot {
        CredentialSnapshot {
            credential: self.stored.credential().or(fetched.credential),
            fetches: fetched.fetches,
            impersonation: self.impersonation.clone(),
        }
    }
}
