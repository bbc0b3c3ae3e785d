//! The entries of a kubeconfig, as written.
//!
//! Like kubectl, loading checks the types of every entry, but only the entries that the chosen
//! context uses have to make sense.

use serde_json::Value;

use super::fields::{Fields, Origin};
use crate::connect::config::SecretSource;
use crate::error::Error;

/// The extension of a cluster that is handed to exec plugins.
const EXEC_EXTENSION: &str = "client.authentication.k8s.io/exec";

pub(super) struct Context {
    pub(super) origin: Origin,
    pub(super) cluster: Option<String>,
    pub(super) user: Option<String>,
    pub(super) namespace: Option<String>,
}

impl Context {
    pub(super) fn read(fields: &Fields) -> Result<Self, Error> {
        fields.extensions()?;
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
    pub(super) disable_compression: bool,
    pub(super) exec_config: Option<Value>,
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
            disable_compression: fields.flag("disable-compression")?,
            exec_config: (fields.extensions()?.into_iter())
                .find_map(|(name, value)| (name == EXEC_EXTENSION).then(|| value.clone())),
        })
    }
}

/// A pair of keys such as `client-key` and `client-key-data`.
pub(super) struct FileOrData {
    key: &'static str,
    file: Option<SecretSource>,
    data: Option<SecretSource>,
}

impl FileOrData {
    pub(super) fn read(fields: &Fields, key: &'static str) -> Result<Self, Error> {
        Ok(Self {
            key,
            file: fields.file(key)?,
            data: fields.bytes(&format!("{key}-data"))?,
        })
    }

    pub(super) fn source(&self, origin: &Origin) -> Result<Option<SecretSource>, Error> {
        let Self { key, file, data } = self;
        if file.is_some() && data.is_some() {
            return Err(origin.invalid(&format!("{key} and {key}-data are both set; remove one")));
        }
        Ok(file.as_ref().or(data.as_ref()).cloned())
    }
}
