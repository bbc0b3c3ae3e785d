//! The credentials that go with a request.

#[cfg(test)]
mod tests;

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use http::HeaderValue;
use tokio::time::Instant;

use crate::config::{Source, Token};
use crate::error::Error;

/// How long a token from a file is used before the file is read again.
const REREAD_AFTER: Duration = Duration::from_secs(60);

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
