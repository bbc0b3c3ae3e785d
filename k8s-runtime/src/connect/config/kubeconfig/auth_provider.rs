//! A user's `auth-provider`, as written.

use std::path::{self, PathBuf};
use std::sync::Mutex;

use super::fields::{Fields, Origin};
use crate::connect::config::{Environment, Oidc, SecretSource, Session, Tokens, Trust};
use crate::error::Error;
use crate::wire::value::Map;

const PROXY_VARIABLES: [&str; 4] = ["HTTPS_PROXY", "https_proxy", "NO_PROXY", "no_proxy"];

pub(super) struct AuthProvider {
    origin: Origin,
    file: PathBuf,
    name: Option<String>,
    config: Map,
}

impl AuthProvider {
    pub(super) fn read(fields: &Fields) -> Result<Self, Error> {
        let mut config = Vec::new();
        if let Some(map) = fields.map("config")? {
            for key in map.keys() {
                config.extend(map.string(key)?.map(|value| (key.clone(), value)));
            }
        }
        let name = fields.string("name")?;
        fields.warn_of_unread_keys();
        Ok(Self {
            origin: fields.origin.clone(),
            file: path::absolute(fields.path).unwrap_or_else(|_| fields.path.to_owned()),
            name,
            config: config.into_iter().collect(),
        })
    }

    pub(super) fn oidc(&self, user: &str, environment: Environment) -> Result<Oidc, Error> {
        let refusal = match self.name.as_deref() {
            Some("oidc") => None,
            Some("gcp") => Some(
                "gcp has been removed from Kubernetes; install gke-gcloud-auth-plugin, then run \
                 `gcloud container clusters get-credentials` again",
            ),
            Some("azure") => Some(
                "azure has been removed from Kubernetes; install kubelogin, then run \
                 `kubelogin convert-kubeconfig`",
            ),
            _ => Some("name must be oidc; for any other provider, use its exec plugin"),
        };
        if let Some(why) = refusal {
            return Err(self.origin.invalid(why));
        }
        let optional = |key: &str| self.config.get(key).cloned();
        let required = |key: &str| {
            optional(key).ok_or_else(|| self.origin.invalid(&format!("{key} is not set")))
        };
        let tokens = Tokens {
            id: optional("id-token"),
            refresh: optional("refresh-token"),
        };
        Ok(Oidc {
            name: format!("{} oidc", self.origin),
            issuer_url: required("idp-issuer-url")?,
            client_id: required("client-id")?,
            client_secret: optional("client-secret"),
            trust: self.trust()?,
            proxy_variables: (PROXY_VARIABLES.iter())
                .filter_map(|&name| Some((name, environment(name)?)))
                .collect(),
            file: self.file.clone(),
            user: user.to_owned(),
            session: Mutex::new(Session {
                current: tokens.clone(),
                saved: tokens,
            }),
        })
    }

    fn trust(&self) -> Result<Trust, Error> {
        let (data, file) = (
            "idp-certificate-authority-data",
            "idp-certificate-authority",
        );
        Ok(match (self.config.get(data), self.config.get(file)) {
            (Some(text), _) => Trust::Authority(self.origin.decode_base64(data, text)?),
            // Unlike every other path, kubectl leaves this one relative to the working directory.
            (None, Some(path)) => Trust::Authority(SecretSource::file(file, path.into())),
            (None, None) => Trust::SystemRoots,
        })
    }
}
