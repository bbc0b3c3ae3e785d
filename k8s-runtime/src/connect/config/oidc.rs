//! The settings of a kubeconfig's `oidc` auth provider.

use std::ffi::OsString;
use std::fmt;
use std::path::PathBuf;
use std::sync::Mutex;

use super::Trust;

pub(crate) struct Oidc {
    /// What errors call it.
    pub(crate) name: String,
    pub(crate) issuer_url: String,
    pub(crate) client_id: String,
    pub(crate) client_secret: Option<String>,
    pub(crate) trust: Trust,
    /// Kept, because the host of the token endpoint is not known until the issuer names it.
    pub(crate) proxy_variables: Vec<(&'static str, OsString)>,
    /// The kubeconfig that holds the tokens.
    pub(crate) file: PathBuf,
    /// The entry in that file.
    pub(crate) user: String,
    /// Shared by the clones of a `Config`, since a refresh token may be good for one use only.
    pub(crate) session: Mutex<Session>,
}

#[derive(Clone)]
pub(crate) struct Session {
    pub(crate) current: Tokens,
    /// What the file held when it was last read or written. It lags if the file is read-only.
    pub(crate) saved: Tokens,
}

#[derive(Clone, PartialEq)]
pub(crate) struct Tokens {
    pub(crate) id: Option<String>,
    pub(crate) refresh: Option<String>,
}

impl fmt::Debug for Oidc {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}
