//! TLS settings, made from a [`Connection`].

use std::io;
use std::sync::Arc;

use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::crypto::{self, CryptoProvider, WebPkiSupportedAlgorithms};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer, ServerName, UnixTime};
use rustls::sign::{CertifiedKey, SingleCertAndKey};
use rustls::{
    ClientConfig, DigitallySignedStruct, InconsistentKeys, RootCertStore, SignatureScheme,
};
use tokio::net::TcpStream;
use tokio_rustls::TlsConnector;
use tokio_rustls::client::TlsStream;

use crate::config::{Connection, Source, Trust};
use crate::error::{Error, ErrorKind};

pub(super) struct Tls {
    name: ServerName<'static>,
    any_http: TlsConnector,
    http1_only: TlsConnector,
}

impl Tls {
    pub(super) fn new(
        config: &Connection,
        certificate: Option<&ClientCertificate>,
    ) -> Result<Self, Error> {
        let name = config
            .tls_server_name
            .as_deref()
            .unwrap_or(config.server.host());
        let name = ServerName::try_from(name.to_owned()).map_err(|_| {
            Error::new(
                ErrorKind::Config,
                format!("{name:?} is not a valid TLS server name"),
            )
        })?;
        let settings = client_config(config, certificate)?;
        let offering = |protocols: &[&str]| {
            let mut settings = settings.clone();
            settings.alpn_protocols = protocols
                .iter()
                .map(|name| name.as_bytes().to_vec())
                .collect();
            TlsConnector::from(Arc::new(settings))
        };
        Ok(Self {
            name,
            any_http: offering(&["h2", "http/1.1"]),
            http1_only: offering(&["http/1.1"]),
        })
    }

    pub(super) async fn connect(
        &self,
        tcp: TcpStream,
        offer_http2: bool,
    ) -> io::Result<TlsStream<TcpStream>> {
        let connector = if offer_http2 {
            &self.any_http
        } else {
            &self.http1_only
        };
        connector.connect(self.name.clone(), tcp).await
    }
}

/// Chosen here, since rustls's process-wide default is ambiguous once a second one is compiled in.
#[allow(
    deprecated,
    reason = "ring lacks post-quantum key exchange, but is far quicker to build"
)]
pub(crate) fn crypto_provider() -> Arc<CryptoProvider> {
    Arc::new(crypto::ring::default_provider())
}

fn client_config(
    config: &Connection,
    certificate: Option<&ClientCertificate>,
) -> Result<ClientConfig, Error> {
    let provider = crypto_provider();
    let builder = ClientConfig::builder_with_provider(provider.clone())
        .with_safe_default_protocol_versions()
        .map_err(|error| Error::new(ErrorKind::Tls, "cannot set up TLS").with_source(error))?;
    let builder = match &config.trust {
        Trust::SystemRoots => builder.with_root_certificates(system_roots()?),
        Trust::Authority(source) => builder.with_root_certificates(roots(source)?),
        Trust::Anything => {
            let verifier = AnyCertificate(provider.signature_verification_algorithms);
            builder
                .dangerous()
                .with_custom_certificate_verifier(Arc::new(verifier))
        }
    };
    Ok(match certificate {
        Some(certificate) => builder
            .with_client_cert_resolver(Arc::new(SingleCertAndKey::from(certificate.0.clone()))),
        None => builder.with_no_client_auth(),
    })
}

fn system_roots() -> Result<RootCertStore, Error> {
    let mut store = RootCertStore::empty();
    store.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
    if store.is_empty() {
        let message = "no CA is configured, and the system has no trusted root certificates";
        return Err(Error::new(ErrorKind::Config, message));
    }
    Ok(store)
}

fn roots(source: &Source) -> Result<RootCertStore, Error> {
    let mut store = RootCertStore::empty();
    store.add_parsable_certificates(certificates(source)?);
    if store.is_empty() {
        return Err(source.invalid("holds no valid certificate"));
    }
    Ok(store)
}

// The PEM parser's errors are left out, here and for keys, because they quote the input.
fn certificates(source: &Source) -> Result<Vec<CertificateDer<'static>>, Error> {
    match CertificateDer::pem_slice_iter(&source.read()?).collect::<Result<Vec<_>, _>>() {
        Ok(certificates) if certificates.is_empty() => {
            Err(source.invalid("holds no PEM certificate"))
        }
        Ok(certificates) => Ok(certificates),
        Err(_) => Err(source.invalid("is not valid PEM")),
    }
}

/// A client certificate with its key. Two are equal if their chains are.
#[derive(Clone)]
pub(crate) struct ClientCertificate(Arc<CertifiedKey>);

impl ClientCertificate {
    /// Reads and checks both, which are PEM. Errors name a source and never quote it.
    pub(crate) fn read(certificate: &Source, key: &Source) -> Result<Self, Error> {
        certified_key(certificate, key, &crypto_provider()).map(|key| Self(Arc::new(key)))
    }
}

impl PartialEq for ClientCertificate {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.0.cert == other.0.cert
    }
}

fn certified_key(
    certificate: &Source,
    source: &Source,
    provider: &CryptoProvider,
) -> Result<CertifiedKey, Error> {
    let chain = certificates(certificate)?;
    let key = PrivateKeyDer::from_pem_slice(&source.read()?)
        .map_err(|_| source.invalid("holds no unencrypted PEM private key"))?;
    let key = provider.key_provider.load_private_key(key).map_err(|_| {
        source.invalid(
            "is not a supported key: use RSA of 2048 to 4096 bits, P-256, P-384 or Ed25519",
        )
    })?;
    let certified = CertifiedKey::new(chain, key);
    // Only a proven mismatch counts: rustls cannot parse X.509 v1, which the server accepts.
    if certified.keys_match() == Err(InconsistentKeys::KeyMismatch.into()) {
        return Err(source.invalid("does not belong to the client certificate"));
    }
    Ok(certified)
}

/// `insecure-skip-tls-verify`: the server need only hold the key of the certificate it shows.
#[derive(Debug)]
struct AnyCertificate(WebPkiSupportedAlgorithms);

impl ServerCertVerifier for AnyCertificate {
    fn verify_server_cert(
        &self,
        _certificate: &CertificateDer<'_>,
        _intermediates: &[CertificateDer<'_>],
        _name: &ServerName<'_>,
        _ocsp_response: &[u8],
        _now: UnixTime,
    ) -> Result<ServerCertVerified, rustls::Error> {
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        crypto::verify_tls12_signature(message, certificate, signature, &self.0)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        crypto::verify_tls13_signature(message, certificate, signature, &self.0)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.0.supported_schemes()
    }
}
