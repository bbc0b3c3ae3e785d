//! The entries of a kubeconfig, as written.
//!
//! Like kubectl, loading checks the types of every entry, but only the entries that the chosen
//! context uses have to make sense.

use super::fields::{Fields, Origin};
use crate::config::Source;
use crate::error::Error;

pub(super) struct Context {
    pub(super) origin: Origin,
    pub(super) cluster: Option<String>,
    pub(super) user: Option<String>,
    pub(super) namespace: Option<String>,
}

impl Context {
    pub(super) fn read(fields: &Fields) -> Result<Self, Error> {
        Ok(Self {
            origin: fields.origin.clone(),
            cluster: fields.string("cluster")?,
            user: fields.string("user")?,
            namespace: fields.string("namespace")?,
        })
    }
}

pub(super) struct Cluster {
    pub(super) origin: Origin,
    pub(super) server: Option<String>,
    pub(super) authority: FileOrData,
    pub(super) insecure: bool,
    pub(super) tls_server_name: Option<String>,
    pub(super) proxy_url: Option<String>,
}

impl Cluster {
    pub(super) fn read(fields: &Fields) -> Result<Self, Error> {
        Ok(Self {
            origin: fields.origin.clone(),
            server: fields.string("server")?,
            authority: FileOrData::read(fields, "certificate-authority")?,
            insecure: fields.flag("insecure-skip-tls-verify")?,
            tls_server_name: fields.string("tls-server-name")?,
            proxy_url: fields.string("proxy-url")?,
        })
    }
}

pub(super) struct User {
    pub(super) origin: Origin,
    pub(super) token: Option<Source>,
    pub(super) token_file: Option<Source>,
    pub(super) certificate: FileOrData,
    pub(super) key: FileOrData,
    pub(super) has_exec: bool,
    /// The key that asks for basic authentication or an auth provider.
    pub(super) other_login: Option<&'static str>,
    /// The key that asks for impersonation.
    pub(super) impersonation: Option<&'static str>,
}

impl User {
    pub(super) fn read(fields: &Fields) -> Result<Self, Error> {
        Ok(Self {
            origin: fields.origin.clone(),
            token: fields.secret("token")?,
            token_file: fields.file("tokenFile")?,
            certificate: FileOrData::read(fields, "client-certificate")?,
            key: FileOrData::read(fields, "client-key")?,
            has_exec: fields.first_set(&["exec"]).is_some(),
            other_login: fields.first_set(&["auth-provider", "username", "password"]),
            impersonation: fields.first_set(&["as", "as-uid", "as-groups", "as-user-extra"]),
        })
    }
}

/// A pair of keys such as `client-key` and `client-key-data`.
pub(super) struct FileOrData {
    key: &'static str,
    file: Option<Source>,
    data: Option<Source>,
}

impl FileOrData {
    fn read(fields: &Fields, key: &'static str) -> Result<Self, Error> {
        Ok(Self {
            key,
            file: fields.file(key)?,
            data: fields.base64(&format!("{key}-data"))?,
        })
    }

    pub(super) fn source(&self, origin: &Origin) -> Result<Option<Source>, Error> {
        let Self { key, file, data } = self;
        if file.is_some() && data.is_some() {
            return Err(origin.invalid(&format!("{key} and {key}-data are both set; remove one")));
        }
        Ok(file.as_ref().or(data.as_ref()).cloned())
    }
}
