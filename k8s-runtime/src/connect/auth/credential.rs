//! Credentials in the form in which they are sent.

use base64::prelude::{BASE64_STANDARD, Engine};
use http::HeaderValue;

use crate::connect::config::{Authorization, Identity, SecretSource};
use crate::connect::transport::ClientCertificate;
use crate::error::Error;
use crate::object::yaml::encoding;

#[derive(Clone, Default, PartialEq)]
pub(super) struct Credential {
    pub(super) authorization: Option<HeaderValue>,
    pub(super) certificate: Option<ClientCertificate>,
}

impl Credential {
    pub(super) fn read(
        authorization: Option<&Authorization>,
        identity: Option<&Identity>,
    ) -> Result<Self, Error> {
        Ok(Self {
            authorization: authorization.map(header).transpose()?,
            certificate: identity.map(certificate).transpose()?,
        })
    }

    /// Takes from `other` what this one lacks.
    pub(super) fn or(self, other: Self) -> Self {
        Self {
            authorization: self.authorization.or(other.authorization),
            certificate: self.certificate.or(other.certificate),
        }
    }
}

pub(super) fn certificate(identity: &Identity) -> Result<ClientCertificate, Error> {
    ClientCertificate::read(&identity.certificate, &identity.key)
}

fn header(authorization: &Authorization) -> Result<HeaderValue, Error> {
    match authorization {
        Authorization::Bearer { token, fallback } => bearer(token).or_else(|error| {
            let Some(fallback) = fallback else {
                return Err(error);
            };
            tracing::warn!(target: "k8s_api", "using token for now, because {error}");
            bearer(fallback)
        }),
        Authorization::Basic(pair) => basic(pair),
    }
}

pub(super) fn basic(pair: &SecretSource) -> Result<HeaderValue, Error> {
    let encoded = BASE64_STANDARD.encode(pair.read()?);
    sensitive(format!("Basic {encoded}").as_bytes(), pair)
}

pub(super) fn bearer(source: &SecretSource) -> Result<HeaderValue, Error> {
    let bytes = source.read()?;
    let token = match source.is_file() {
        true => {
            let text = encoding::decode(&bytes)
                .map_err(|cause| source.invalid("cannot be read").with_source(cause))?;
            text.trim().as_bytes().to_vec()
        }
        false => bytes,
    };
    if token.is_empty() {
        return Err(source.invalid("is empty"));
    }
    sensitive(&[b"Bearer ", &token[..]].concat(), source)
}

fn sensitive(value: &[u8], source: &SecretSource) -> Result<HeaderValue, Error> {
    let mut header = HeaderValue::from_bytes(value)
        .map_err(|_| source.invalid("has a line break or another control character in it"))?;
    header.set_sensitive(true);
    Ok(header)
}
