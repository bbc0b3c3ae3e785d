//! The TLS handshake, with a server or with its proxy.

mod advice;
mod der;
mod identity;
mod pem;
mod rejection;
mod roots;
mod verify;
mod x509;

use std::sync::Arc;

use rustls::ClientConfig;
use rustls::client::Resumption;
use rustls::crypto::{self, CryptoProvider};
use rustls::pki_types::ServerName;
use tokio_rustls::TlsConnector;

use self::advice::{Handshake, Peer};
pub(crate) use self::identity::ClientCertificate;
pub(super) use self::rejection::Rejection;
use self::roots::Roots;
use self::verify::Verifier;
use super::Stream;
use crate::connect::config::{Connection, Proxy};
use crate::error::{Error, ErrorKind};

pub(super) struct Tls {
    peer: Peer,
    name: ServerName<'static>,
    /// Another name that the certificate may have instead.
    alias: Option<ServerName<'static>>,
    roots: Arc<Roots>,
}

impl Tls {
    pub(super) fn to_server(config: &Connection) -> Result<Self, Error> {
        Ok(Self {
            peer: Peer::Server,
            name: configured_name(config).unwrap_or_else(|| parse_name(config.server.host()))?,
            alias: None,
            roots: Arc::new(Roots::load(&config.trust)?),
        })
    }

    /// kubectl checks a proxy with the server's settings, `tls-server-name` included.
    pub(super) fn to_proxy(
        proxy: &Proxy,
        config: &Connection,
        server: Option<&Self>,
    ) -> Result<Self, Error> {
        Ok(Self {
            peer: Peer::Proxy,
            name: parse_name(proxy.host())?,
            alias: configured_name(config).transpose()?,
            roots: match server {
                Some(server) => server.roots.clone(),
                None => Arc::new(Roots::load(&config.trust)?),
            },
        })
    }

    /// The secured stream, and whether HTTP/2 was agreed on.
    pub(super) async fn connect(
        &self,
        stream: Stream,
        certificate: Option<&ClientCertificate>,
        offer_http2: bool,
        rejection: &Rejection,
    ) -> Result<(Stream, bool), Error> {
        let provider = crypto_provider();
        let verifier = Verifier {
            trusted: self.roots.current().await,
            alias: self.alias.clone(),
            algorithms: provider.signature_verification_algorithms,
        };
        let handshake = Arc::new(Handshake::new(self.peer, certificate));
        let mut settings = ClientConfig::builder_with_provider(provider)
            .with_safe_default_protocol_versions()
            .map_err(|error| Error::new(ErrorKind::Tls, "cannot set up TLS").with_source(error))?
            .dangerous()
            .with_custom_certificate_verifier(Arc::new(verifier))
            .with_client_cert_resolver(handshake.clone());
        // A resumed session would keep the identity and the trust of an earlier one.
        settings.resumption = Resumption::disabled();
        settings.alpn_protocols = vec![b"http/1.1".to_vec()];
        if offer_http2 {
            settings.alpn_protocols.insert(0, b"h2".to_vec());
        }
        let connecting = TlsConnector::from(Arc::new(settings)).connect(self.name.clone(), stream);
        let stream = connecting.await.map_err(|error| handshake.explain(error))?;
        let is_http2 = stream.get_ref().1.alpn_protocol() == Some(b"h2");
        Ok((rejection.watch(stream, handshake), is_http2))
    }
}

fn configured_name(config: &Connection) -> Option<Result<ServerName<'static>, Error>> {
    config
        .tls_server_name
        .as_deref()
        .filter(|name| !name.is_empty())
        .map(parse_name)
}

fn parse_name(name: &str) -> Result<ServerName<'static>, Error> {
    ServerName::try_from(name.trim_matches(['[', ']']).to_owned()).map_err(|_| {
        Error::new(
            ErrorKind::Config,
            format!("{name:?} is not a valid TLS server name"),
        )
    })
}

/// The provider that the program installed in rustls, or else ring.
#[allow(
    deprecated,
    reason = "ring lacks post-quantum key exchange, but is far quicker to build"
)]
pub(crate) fn crypto_provider() -> Arc<CryptoProvider> {
    CryptoProvider::get_default()
        .cloned()
        .unwrap_or_else(|| Arc::new(crypto::ring::default_provider()))
}
