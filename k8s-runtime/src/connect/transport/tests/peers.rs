//! Certificates and TLS servers, made to order.

use std::io::Write;
use std::net::{SocketAddr, TcpStream};
use std::sync::Arc;

use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, DnType, IsCa, KeyPair};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use rustls::server::WebPkiClientVerifier;
use rustls::sign::{CertifiedKey, SingleCertAndKey};
use rustls::version::{TLS12, TLS13};
use rustls::{
    RootCertStore, ServerConfig, ServerConnection, StreamOwned, SupportedProtocolVersion,
};

use crate::connect::config::Config;
use crate::connect::transport::tls::crypto_provider;
use crate::testing::fixtures::{read_head, serve};

pub(super) type Issued = CertifiedIssuer<'static, KeyPair>;
pub(super) const VERSIONS: [&SupportedProtocolVersion; 2] = [&TLS12, &TLS13];

/// A certificate for 127.0.0.1, unless `edit` says otherwise. Without an issuer it signs itself.
pub(super) fn issue(
    name: &str,
    issuer: Option<&Issued>,
    edit: impl FnOnce(&mut CertificateParams),
) -> Issued {
    let mut params = CertificateParams::new(["127.0.0.1".to_owned()]).unwrap();
    params.distinguished_name.push(DnType::CommonName, name);
    edit(&mut params);
    let key = KeyPair::generate().unwrap();
    match issuer {
        Some(issuer) => CertifiedIssuer::signed_by(params, key, issuer),
        None => CertifiedIssuer::self_signed(params, key),
    }
    .unwrap()
}

pub(super) fn as_ca(params: &mut CertificateParams) {
    params.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
}

pub(super) fn names(names: &[&str]) -> impl FnOnce(&mut CertificateParams) + use<> {
    let wanted =
        CertificateParams::new(Vec::from_iter(names.iter().map(|name| name.to_string()))).unwrap();
    |params| params.subject_alt_names = wanted.subject_alt_names
}

/// A new CA, and a server that it vouches for.
pub(super) fn trusted_server() -> (Issued, Server) {
    let ca = issue("ca", None, as_ca);
    let server = Server::of(&issue("server", Some(&ca), |_| {}));
    (ca, server)
}

#[derive(Clone)]
pub(super) struct Server {
    pub(super) chain: String,
    pub(super) key: String,
    pub(super) version: &'static SupportedProtocolVersion,
    /// If set, clients must have a certificate from it.
    pub(super) client_ca: Option<CertificateDer<'static>>,
    pub(super) offers_http2: bool,
}

impl Server {
    pub(super) fn new(chain: String, key: String) -> Self {
        Self {
            chain,
            key,
            version: &TLS13,
            client_ca: None,
            offers_http2: false,
        }
    }

    pub(super) fn of(leaf: &Issued) -> Self {
        Self::new(leaf.pem(), leaf.key().serialize_pem())
    }

    /// Nothing is checked, so a server can show a certificate that is not its own.
    pub(super) fn settings(&self) -> Arc<ServerConfig> {
        let provider = crypto_provider();
        let chain = CertificateDer::pem_slice_iter(self.chain.as_bytes())
            .map(Result::unwrap)
            .collect();
        let key = PrivateKeyDer::from_pem_slice(self.key.as_bytes()).unwrap();
        let certified =
            CertifiedKey::new(chain, provider.key_provider.load_private_key(key).unwrap());
        let clients =
            self.client_ca
                .clone()
                .map_or_else(WebPkiClientVerifier::no_client_auth, |ca| {
                    let mut roots = RootCertStore::empty();
                    roots.add(ca).unwrap();
                    WebPkiClientVerifier::builder_with_provider(roots.into(), provider.clone())
                        .build()
                        .unwrap()
                });
        let mut settings = ServerConfig::builder_with_provider(provider)
            .with_protocol_versions(&[self.version])
            .unwrap()
            .with_client_cert_verifier(clients)
            .with_cert_resolver(Arc::new(SingleCertAndKey::from(certified)));
        if self.offers_http2 {
            settings.alpn_protocols = vec![b"h2".to_vec()];
        }
        Arc::new(settings)
    }

    /// Serves [`describe`].
    pub(super) fn start(&self) -> Config {
        let settings = self.settings();
        config_for(serve(move |stream| describe(accept(&settings, stream))))
    }
}

pub(super) fn config_for(address: SocketAddr) -> Config {
    Config::new(format!("https://{address}")).unwrap()
}

pub(super) type Accepted = StreamOwned<ServerConnection, TcpStream>;

pub(super) fn accept(settings: &Arc<ServerConfig>, stream: TcpStream) -> Accepted {
    StreamOwned::new(ServerConnection::new(settings.clone()).unwrap(), stream)
}

/// Answers each HTTP/1.1 request with its own head and the facts of the handshake.
pub(super) fn describe(mut stream: Accepted) {
    while let Some(head) = read_head(&mut stream) {
        let tls = &stream.conn;
        let body = format!(
            "{head}sni={} handshake={:?} suite={:?} client={:?}",
            tls.server_name().unwrap_or("none"),
            tls.handshake_kind().unwrap(),
            tls.negotiated_cipher_suite().unwrap(),
            tls.peer_certificates(),
        );
        let response = format!(
            "HTTP/1.1 200 OK\r\ncontent-length: {}\r\n\r\n{body}",
            body.len()
        );
        stream.write_all(response.as_bytes()).unwrap();
    }
}
