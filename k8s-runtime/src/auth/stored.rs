//! Credentials that are written down, inline or in files that may be rotated.

use std::sync::Mutex;
use std::time::Duration;

use tokio::time::Instant;

use super::lock;
use super::proof::{self, Proof};
use crate::config::{Authorization, Identity, Login, Source};
use crate::error::Error;

/// How long a file's contents are used before it is read again.
pub(super) const REREAD_AFTER: Duration = Duration::from_secs(50);

pub(super) struct Stored {
    token_file: Option<Source>,
    identity_files: Option<Identity>,
    current: Mutex<Current>,
}

struct Current {
    proof: Proof,
    read_at: Instant,
}

impl Stored {
    pub(super) fn new(login: &Login) -> Result<Self, Error> {
        let proof = Proof::read(login.authorization.as_ref(), login.identity.as_ref())?;
        Ok(Self {
            token_file: match &login.authorization {
                Some(Authorization::Bearer { token, .. }) if token.is_file() => Some(token.clone()),
                _ => None,
            },
            identity_files: (login.identity.clone())
                .filter(|identity| identity.certificate.is_file() || identity.key.is_file()),
            current: Mutex::new(Current {
                proof,
                read_at: Instant::now(),
            }),
        })
    }

    pub(super) fn proof(&self) -> Proof {
        lock(&self.current).proof.clone()
    }

    pub(super) fn reread_if_old(&self) {
        if self.token_file.is_some() || self.identity_files.is_some() {
            let mut current = lock(&self.current);
            if current.read_at.elapsed() >= REREAD_AFTER {
                self.read_into(&mut current);
            }
        }
    }

    pub(super) fn reread(&self) {
        self.read_into(&mut lock(&self.current));
    }

    /// A file that is caught in the middle of a rewrite must not cost working credentials.
    fn read_into(&self, current: &mut Current) {
        let keep = |error: &Error| {
            tracing::warn!(target: "k8s_api", "keeping the previous credentials, because {error}");
        };
        let token = self.token_file.as_ref().map(proof::bearer);
        let certificate = self.identity_files.as_ref().map(proof::certificate);
        let read = Proof {
            authorization: token.and_then(|read| read.inspect_err(keep).ok()),
            certificate: certificate.and_then(|read| read.inspect_err(keep).ok()),
        };
        current.proof = read.or(current.proof.clone());
        current.read_at = Instant::now();
    }
}
