//! The certificates that a client trusts.

use std::sync::{Arc, Mutex};

use rustls::pki_types::CertificateDer;

use super::pem;
use super::x509::Certificate;
use crate::connect::config::{SecretSource, Trust};
use crate::connect::transport::lock;
use crate::error::{Error, ErrorKind};

pub(super) type Trusted = Arc<[CertificateDer<'static>]>;

pub(super) enum Roots {
    Anything,
    Fixed(Trusted),
    /// With what it held when it was last valid.
    File(SecretSource, Mutex<Trusted>),
}

impl Roots {
    pub(super) fn load(trust: &Trust) -> Result<Self, Error> {
        Ok(match trust {
            Trust::Anything => Self::Anything,
            Trust::SystemRoots => Self::Fixed(of_system()?),
            Trust::Authority(source) if source.is_file() => {
                Self::File(source.clone(), Mutex::new(read(source)?))
            }
            Trust::Authority(source) => Self::Fixed(read(source)?),
        })
    }

    /// What a new connection trusts. `None` is anything.
    pub(super) async fn current(&self) -> Option<Trusted> {
        match self {
            Self::Anything => None,
            Self::Fixed(trusted) => Some(trusted.clone()),
            Self::File(source, latest) => {
                let source = source.clone();
                match tokio::task::spawn_blocking(move || read(&source)).await {
                    Ok(Ok(trusted)) => *lock(latest) = trusted,
                    Ok(Err(error)) => {
                        tracing::warn!(target: "k8s_api", "keeping the earlier CA: {error}")
                    }
                    // The runtime is shutting down.
                    Err(_) => {}
                }
                Some(lock(latest).clone())
            }
        }
    }
}

fn read(source: &SecretSource) -> Result<Trusted, Error> {
    valid(pem::certificates(source)?).ok_or_else(|| source.invalid("holds no valid certificate"))
}

fn of_system() -> Result<Trusted, Error> {
    let found = rustls_native_certs::load_native_certs();
    valid(found.certs).ok_or_else(|| {
        let message = "no CA is configured, and the system has no trusted root certificates; \
            set certificate-authority, or install the system's ca-certificates";
        let error = Error::new(ErrorKind::Config, message);
        found
            .errors
            .into_iter()
            .take(1)
            .fold(error, Error::with_source)
    })
}

fn valid(mut certificates: Vec<CertificateDer<'static>>) -> Option<Trusted> {
    certificates.retain(|der| Certificate::parse(der).is_some());
    (!certificates.is_empty()).then(|| certificates.into())
}
