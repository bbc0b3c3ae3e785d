//! Who to be.

use std::path::PathBuf;

use super::{Config, Source};

#[derive(Clone, Debug, Default)]
pub(crate) struct Login {
    pub(crate) identity: Option<Identity>,
    pub(crate) token: Option<Token>,
}

/// A client certificate and its key.
#[derive(Clone, Debug)]
pub(crate) struct Identity {
    pub(crate) certificate: Source,
    pub(crate) key: Source,
}

/// A bearer token.
#[derive(Clone, Debug)]
pub(crate) struct Token {
    pub(crate) source: Source,
    /// Used for as long as `source` has never been readable.
    pub(crate) fallback: Option<Source>,
}

impl Config {
    /// Sends this bearer token, even to an `http://` server.
    pub fn with_token(self, token: impl Into<String>) -> Self {
        self.with_token_source(Source::inline("the token", token.into()))
    }

    /// Sends the bearer token in this file, even to an `http://` server.
    ///
    /// The file is read again every minute and after a 401, so the token can be rotated.
    pub fn with_token_file(self, path: impl Into<PathBuf>) -> Self {
        self.with_token_source(Source::file("the token file", path.into()))
    }

    fn with_token_source(mut self, source: Source) -> Self {
        self.login.token = Some(Token {
            source,
            fallback: None,
        });
        self
    }

    /// Presents this client certificate. Both arguments are PEM text.
    pub fn with_client_certificate_pem(
        mut self,
        certificate: impl Into<Vec<u8>>,
        key: impl Into<Vec<u8>>,
    ) -> Self {
        self.login.identity = Some(Identity {
            certificate: Source::inline("the client certificate", certificate),
            key: Source::inline("the client key", key),
        });
        self
    }

    /// Presents the client certificate in these PEM files, which may be the same file.
    pub fn with_client_certificate_files(
        mut self,
        certificate: impl Into<PathBuf>,
        key: impl Into<PathBuf>,
    ) -> Self {
        self.login.identity = Some(Identity {
            certificate: Source::file("the client certificate file", certificate.into()),
            key: Source::file("the client key file", key.into()),
        });
        self
    }
}
