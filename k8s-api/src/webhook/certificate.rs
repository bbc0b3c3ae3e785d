//! Makes certificates, and serves whichever is current.

use crate::controller::manager::misconfigured;
use crate::deps::jiff::Timestamp;
use crate::{Error, ErrorKind};
use k8s_runtime::connect::lock;
use rcgen::{
    BasicConstraints, CertificateParams, CertifiedIssuer, DnType, ExtendedKeyUsagePurpose, IsCa,
    KeyPair, KeyUsagePurpose,
};
use rustls::ServerConfig;
use rustls::crypto::{CryptoProvider, ring};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer, ServerName};
use rustls::server::{ClientHello, ParsedCertificate, ResolvesServerCert};
use rustls::sign::CertifiedKey;
use std::fmt;
use std::sync::{Arc, Mutex};
use std::time::{Duration, SystemTime};
use tokio_rustls::TlsAcceptor;

/// The API server's clock may be behind ours.
const BACKDATED: Duration = Duration::from_secs(3600);

/// PEM texts. The CA's key signs this one certificate and is dropped, so no Secret can be used to make others.
pub(super) struct Issued {
    pub ca: String,
    pub certificate: String,
    pub key: String,
}

/// It is good for `host`, and for loopback.
pub(super) fn issue(host: &str, lifetime: Duration) -> Result<Issued, Error> {
    let now = SystemTime::now();
    let params = |common_name: &str, hosts: Vec<String>| {
        let mut params = CertificateParams::new(hosts)?;
        params
            .distinguished_name
            .push(DnType::CommonName, common_name);
        (params.not_before, params.not_after) = ((now - BACKDATED).into(), (now + lifetime).into());
        Ok::<_, rcgen::Error>(params)
    };
    let issue = || {
        let mut ca = params(&format!("webhook CA {}", Timestamp::now()), Vec::new())?;
        (ca.is_ca, ca.key_usages) = (
            IsCa::Ca(BasicConstraints::Constrained(0)),
            vec![KeyUsagePurpose::KeyCertSign],
        );
        let ca = CertifiedIssuer::self_signed(ca, KeyPair::generate()?)?;
        let mut server = params("webhook", vec![host.to_owned(), "127.0.0.1".to_owned()])?;
        server.extended_key_usages = vec![ExtendedKeyUsagePurpose::ServerAuth];
        let key = KeyPair::generate()?;
        Ok(Issued {
            certificate: server.signed_by(&key, &ca)?.pem(),
            ca: ca.pem(),
            key: key.serialize_pem(),
        })
    };
    issue().map_err(|cause: rcgen::Error| {
        Error::new(ErrorKind::Tls, "cannot make a certificate").with_source(cause)
    })
}

/// Checks that the two PEM texts belong together. The errors of parsing are left out, as they may quote the key.
pub(super) fn load(certificate: &[u8], key: &[u8]) -> Result<Arc<CertifiedKey>, Error> {
    let chain = CertificateDer::pem_slice_iter(certificate)
        .collect::<Result<Vec<_>, _>>()
        .unwrap_or_default();
    if chain.is_empty() {
        return Err(misconfigured("tls.crt holds no certificate in PEM"));
    }
    let key = PrivateKeyDer::from_pem_slice(key)
        .map_err(|_| misconfigured("tls.key holds no unencrypted private key in PEM"))?;
    let pair = CertifiedKey::from_der(chain, key, &provider());
    pair.map(Arc::new)
        .map_err(|cause| misconfigured("tls.key cannot be used with tls.crt").with_source(cause))
}

/// The program's own if it has installed one, as for the client.
fn provider() -> Arc<CryptoProvider> {
    (CryptoProvider::get_default().cloned()).unwrap_or_else(|| Arc::new(ring::default_provider()))
}

pub(super) fn is_for(pair: &CertifiedKey, host: &str) -> bool {
    let certificate = pair.end_entity_cert().and_then(ParsedCertificate::try_from);
    (certificate.ok().zip(ServerName::try_from(host).ok())).is_some_and(|(certificate, host)| {
        rustls::client::verify_server_name(&certificate, &host).is_ok()
    })
}

#[derive(Default)]
pub(super) struct Current(Mutex<Option<Arc<CertifiedKey>>>);

impl Current {
    pub fn set(&self, pair: Arc<CertifiedKey>) {
        *lock(&self.0) = Some(pair);
    }

    pub fn acceptor(self: Arc<Self>) -> Result<TlsAcceptor, Error> {
        let builder =
            ServerConfig::builder_with_provider(provider()).with_safe_default_protocol_versions();
        let builder = builder
            .map_err(|cause| Error::new(ErrorKind::Tls, "cannot serve TLS").with_source(cause))?;
        Ok(Arc::new(builder.with_no_client_auth().with_cert_resolver(self)).into())
    }
}

impl ResolvesServerCert for Current {
    fn resolve(&self, _: ClientHello<'_>) -> Option<Arc<CertifiedKey>> {
        lock(&self.0).clone()
    }
}

impl fmt::Debug for Current {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Current").finish_non_exhaustive()
    }
}
