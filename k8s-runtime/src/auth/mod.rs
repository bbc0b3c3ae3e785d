//! The credentials that go with a request.

#[cfg(test)]
mod tests;

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use http::HeaderValue;
use tokio::time::Instant;

use crate::config::{Config, Source, Token};
use crate::error::Error;
use crate::transport::ClientCertificate;

/// How long a token from a file is used before the file is read again.
const REREAD_AFTER: Duration = Duration::from_secs(60);

/// What a client logs in with.
pub(crate) struct Auth {
    token: Option<BearerToken>,
    certificate: Option<ClientCertificate>,
}

/// The credentials at one moment.
#[derive(Clone, PartialEq)]
pub(crate) struct Pass {
    authorization: Option<HeaderValue>,
    certificate: Option<ClientCertificate>,
}

impl Pass {
    /// Adds the headers that say who is asking, unless the caller has set them.
    pub(crate) fn add_to(&self, headers: &mut http::HeaderMap) {
        if let Some(value) = &self.authorization {
            headers
                .entry(http::header::AUTHORIZATION)
                .or_insert_with(|| value.clone());
        }
    }

    pub(crate) fn certificate(&self) -> Option<&ClientCertificate> {
        self.certificate.as_ref()
    }
}

impl Auth {
    /// Reads and checks what needs no program to be run and no request to be sent.
    pub(crate) fn new(config: &Config) -> Result<Self, Error> {
        let login = &config.login;
        Ok(Self {
            token: login.token.as_ref().map(BearerToken::new).transpose()?,
            certificate: login
                .identity
                .as_ref()
                .map(|identity| ClientCertificate::read(&identity.certificate, &identity.key))
                .transpose()?,
        })
    }

    /// Credentials that have not expired. It limits its own wait, and may be dropped at any point.
    pub(crate) async fn pass(&self) -> Result<Pass, Error> {
        Ok(self.latest())
    }

    /// What `pass` last gave, without waiting.
    pub(crate) fn latest(&self) -> Pass {
        Pass {
            authorization: self.token.as_ref().map(BearerToken::header),
            certificate: self.certificate.clone(),
        }
    }

    /// After a 401 to `refused`, looks for other credentials and says whether there are any.
    pub(crate) async fn renew(&self, refused: &Pass) -> Result<bool, Error> {
        self.token.iter().for_each(BearerToken::refused);
        Ok(self.latest() != *refused)
    }
}

/// A bearer token, kept current if it comes from a file.
pub(crate) struct BearerToken {
    source: Source,
    current: Mutex<Current>,
}

struct Current {
    header: HeaderValue,
    reread_at: Instant,
}

impl BearerToken {
    pub(crate) fn new(token: &Token) -> Result<Self, Error> {
        let header = read_header(&token.source)
            .or_else(|error| token.fallback.as_ref().map_or(Err(error), read_header))?;
        let reread_at = Instant::now() + REREAD_AFTER;
        Ok(Self {
            source: token.source.clone(),
            current: Mutex::new(Current { header, reread_at }),
        })
    }

    /// The value of the `Authorization` header.
    pub(crate) fn header(&self) -> HeaderValue {
        let mut current = self.current();
        if self.source.is_file() && Instant::now() >= current.reread_at {
            current.reread_at = Instant::now() + REREAD_AFTER;
            match read_header(&self.source) {
                Ok(header) => current.header = header,
                Err(error) => tracing::warn!(%error, "keeping the previous token"),
            }
        }
        current.header.clone()
    }

    /// Notes that the server answered 401, so that the next request looks for a newer token.
    pub(crate) fn refused(&self) {
        self.current().reread_at = Instant::now();
    }

    fn current(&self) -> MutexGuard<'_, Current> {
        self.current.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn read_header(source: &Source) -> Result<HeaderValue, Error> {
    let bytes = source.read()?;
    let token = if source.is_file() {
        bytes.trim_ascii()
    } else {
        &bytes
    };
    if token.is_empty() {
        return Err(source.invalid("is empty"));
    }
    let mut header = HeaderValue::from_bytes(&[b"Bearer ", token].concat())
        .map_err(|_| source.invalid("has a line break or another control character in it"))?;
    header.set_sensitive(true);
    Ok(header)
}
