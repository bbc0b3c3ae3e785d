//! Credentials that are written down, inline or in files that may be rotated.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::sync::OwnedMutexGuard;
use tokio::time::{Instant, timeout};

use super::credential::{self, Credential};
use super::lock;
use crate::connect::config::{Authorization, Identity, Login, SecretSource};
use crate::error::Error;

/// How long a file's contents are used before it is read again.
pub(super) const REREAD_AFTER: Duration = Duration::from_secs(50);
/// How long a call waits for a slow disk, while the credentials that it has may still be good.
const WAIT_WHEN_OLD: Duration = Duration::from_millis(250);
const WAIT_WHEN_REFUSED: Duration = Duration::from_secs(10);

pub(super) struct Stored {
    credential: Arc<Mutex<Credential>>,
    /// Locked during a read, so that a disk which hangs takes up one thread.
    files: Option<Arc<tokio::sync::Mutex<Files>>>,
}

struct Files {
    token: Option<SecretSource>,
    identity: Option<Identity>,
    read_at: Instant,
}

impl Stored {
    pub(super) fn new(login: &Login) -> Result<Self, Error> {
        let credential = Credential::read(login.authorization.as_ref(), login.identity.as_ref())?;
        let files = Files {
            token: match &login.authorization {
                Some(Authorization::Bearer { token, .. }) if token.is_file() => Some(token.clone()),
                _ => None,
            },
            identity: (login.identity.clone())
                .filter(|identity| identity.certificate.is_file() || identity.key.is_file()),
            read_at: Instant::now(),
        };
        Ok(Self {
            credential: Arc::new(Mutex::new(credential)),
            files: (files.token.is_some() || files.identity.is_some())
                .then(|| Arc::new(files.into())),
        })
    }

    pub(super) fn credential(&self) -> Credential {
        lock(&self.credential).clone()
    }

    pub(super) async fn reread_if_old(&self) {
        if let Some(Ok(files)) = self.files.clone().map(|files| files.try_lock_owned())
            && files.read_at.elapsed() >= REREAD_AFTER
        {
            let _ = timeout(WAIT_WHEN_OLD, self.read(files)).await;
        }
    }

    pub(super) async fn reread(&self) {
        if let Some(files) = self.files.clone() {
            let read = async { self.read(files.lock_owned().await).await };
            let _ = timeout(WAIT_WHEN_REFUSED, read).await;
        }
    }

    /// A file that is caught in the middle of a rewrite must not cost working credentials.
    async fn read(&self, mut files: OwnedMutexGuard<Files>) {
        let (current, log) = (
            self.credential.clone(),
            tracing::dispatcher::get_default(Clone::clone),
        );
        files.read_at = Instant::now();
        let read = move || {
            let _log = tracing::dispatcher::set_default(&log);
            let keep = |error: &Error| {
                tracing::warn!(target: "k8s_api", "keeping the previous credentials, because {error}");
            };
            let token = files.token.as_ref().map(credential::bearer);
            let certificate = files.identity.as_ref().map(credential::certificate);
            let read = Credential {
                authorization: token.and_then(|read| read.inspect_err(keep).ok()),
                certificate: certificate.and_then(|read| read.inspect_err(keep).ok()),
            };
            let mut current = lock(&current);
            *current = read.or(current.clone());
        };
        drop(tokio::task::spawn_blocking(read).await);
    }
}
