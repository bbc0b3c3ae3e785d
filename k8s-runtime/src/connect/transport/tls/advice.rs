//! Says why a handshake failed, and what to do about it.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use rustls::client::ResolvesClientCert;
use rustls::pki_types::UnixTime;
use rustls::sign::CertifiedKey;
use rustls::{AlertDescription, CertificateError, InvalidMessage, SignatureScheme};

use super::identity::{ClientCertificate, OTHER_PROVIDER};
use super::verify::OutdatedAuthority;
use crate::error::{Error, ErrorKind};
use crate::wire::parse_error::shortened;

const ADD_NAMES: &str = "has no subject alternative name, and a common name does not count; \
    have it issued again with the host as one";
const LONGEST_NAME_LIST: usize = 600;

#[derive(Clone, Copy, Debug)]
pub(super) enum Peer {
    Server,
    Proxy,
}

/// Supplies the client certificate of one handshake, and so learns whether the peer asked for it.
#[derive(Debug)]
pub(super) struct Handshake {
    peer: Peer,
    certificate: Option<Arc<CertifiedKey>>,
    was_asked: AtomicBool,
}

impl ResolvesClientCert for Handshake {
    fn resolve(&self, _: &[&[u8]], _: &[SignatureScheme]) -> Option<Arc<CertifiedKey>> {
        self.was_asked.store(true, Relaxed);
        self.certificate.clone()
    }

    fn has_certs(&self) -> bool {
        self.certificate.is_some()
    }
}

impl Handshake {
    pub(super) fn new(peer: Peer, certificate: Option<&ClientCertificate>) -> Self {
        Self {
            peer,
            certificate: certificate.map(|certificate| certificate.0.clone()),
            was_asked: AtomicBool::new(false),
        }
    }

    fn peer(&self) -> &'static str {
        match self.peer {
            Peer::Server => "the server",
            Peer::Proxy => "the proxy",
        }
    }

    /// The error to report, if `error` is the peer's verdict on the client certificate.
    pub(super) fn rejection(&self, error: &io::Error) -> Option<Error> {
        use AlertDescription::{
            AccessDenied, BadCertificate, CertificateExpired, CertificateRequired,
            CertificateRevoked, CertificateUnknown, DecryptError, HandshakeFailure, UnknownCA,
            UnsupportedCertificate,
        };
        let Some(rustls::Error::AlertReceived(
            alert @ (AccessDenied
            | BadCertificate
            | CertificateExpired
            | CertificateRequired
            | CertificateRevoked
            | CertificateUnknown
            | DecryptError
            | HandshakeFailure
            | UnknownCA
            | UnsupportedCertificate),
        )) = tls_cause(error)
        else {
            return None;
        };
        let why = match self.certificate {
            Some(_) => {
                "rejected the client certificate; check that it has not expired and is from a CA trusted there"
            }
            None => "requires a client certificate; set client-certificate and client-key",
        };
        self.was_asked.load(Relaxed).then(|| {
            Error::new(
                ErrorKind::Tls,
                format!("{} {why} (alert {alert:?})", self.peer()),
            )
        })
    }

    pub(super) fn explain(&self, error: io::Error) -> Error {
        if let Some(rejection) = self.rejection(&error) {
            return rejection;
        }
        let peer = self.peer();
        let why = match tls_cause(&error) {
            // A connection that merely drops during the handshake is worth another try.
            None => {
                let why = format!("{peer} hung up during the TLS handshake");
                return Error::new(ErrorKind::Connect, why).with_source(error);
            }
            Some(rustls::Error::InvalidCertificate(fault)) => {
                format!("{peer}'s certificate {}", self.certificate_advice(fault))
            }
            Some(rustls::Error::InvalidMessage(InvalidMessage::InvalidContentType)) => {
                format!(
                    "{peer} does not speak TLS; check the port, or start its URL with http:// if it is plain HTTP"
                )
            }
            Some(
                cause @ (rustls::Error::PeerIncompatible(_)
                | rustls::Error::AlertReceived(
                    AlertDescription::HandshakeFailure
                    | AlertDescription::InsufficientSecurity
                    | AlertDescription::ProtocolVersion,
                )),
            ) => format!(
                "{peer} and this client have no algorithms in common ({cause}); it needs TLS 1.2 or later, \
                 with ECDHE and AES-GCM or ChaCha20; if its key is P-521, give it another, or {OTHER_PROVIDER}"
            ),
            Some(cause) => format!("the handshake with {peer} failed: {cause}"),
        };
        Error::new(ErrorKind::Tls, why)
    }

    fn certificate_advice(&self, fault: &CertificateError) -> String {
        let (set_ca, set_name) = match self.peer {
            Peer::Server => (
                "set certificate-authority to the cluster's current CA",
                "connect by one of those, or set tls-server-name to one",
            ),
            Peer::Proxy => (
                "a proxy is checked against the cluster's certificate-authority, so add its CA there",
                "use one of those in the proxy's URL",
            ),
        };
        match fault {
            CertificateError::UnknownIssuer => format!("is not signed by a trusted CA; {set_ca}"),
            CertificateError::BadSignature => format!(
                "fails a signature check: the trusted CA has the right name but another key, \
                 or an RSA key is outside 2048 to 8192 bits; {set_ca}"
            ),
            CertificateError::NotValidForNameContext { presented, .. } if presented.is_empty() => ADD_NAMES.to_owned(),
            CertificateError::NotValidForNameContext { expected, presented } => {
                let names = Vec::from_iter(presented.iter().map(|name| bare_name(name))).join(", ");
                let names = shortened(&names, LONGEST_NAME_LIST);
                format!("is not valid for {}, only for {names}; {set_name}", expected.to_str())
            }
            CertificateError::ExpiredContext { not_after, .. } => {
                format!("expired at {}; have it renewed, or correct this machine's clock", date(*not_after))
            }
            CertificateError::NotValidYetContext { not_before, .. } => {
                format!("is not valid until {}; check the clocks of both machines", date(*not_before))
            }
            CertificateError::InvalidPurpose | CertificateError::InvalidPurposeContext { .. } => {
                "is not meant for a server; have it issued with the extended key usage serverAuth".to_owned()
            }
            CertificateError::UnsupportedSignatureAlgorithmContext { .. }
            | CertificateError::UnsupportedSignatureAlgorithmForPublicKeyContext { .. } => format!(
                "or its chain uses an unsupported algorithm, such as SHA-1 or P-521; have it issued with \
                 SHA-256 and RSA, P-256 or P-384 keys, or for P-521 {OTHER_PROVIDER}"
            ),
            CertificateError::Other(other) if other.0.is::<OutdatedAuthority>() => {
                format!("{OutdatedAuthority}; check this machine's clock; {set_ca}")
            }
            CertificateError::Other(other) => match other.0.downcast_ref() {
                Some(webpki::Error::CaUsedAsEndEntity) => {
                    "is a CA's, and is not itself trusted; put that very certificate in certificate-authority".to_owned()
                }
                Some(webpki::Error::UnsupportedCertVersion) => format!("is X.509 v1, so it {ADD_NAMES}"),
                _ => format!("is not valid: {other}"),
            },
            _ => format!("is not valid: {fault}"),
        }
    }
}

fn tls_cause(error: &io::Error) -> Option<&rustls::Error> {
    error.get_ref()?.downcast_ref()
}

/// webpki writes `DnsName("host")` and `IpAddress(10.0.0.1)`.
fn bare_name(name: &str) -> &str {
    name.split_once('(')
        .map_or(name, |(_, inner)| inner.trim_matches(['"', ')']))
}

fn date(time: UnixTime) -> jiff::Timestamp {
    let seconds = i64::try_from(time.as_secs()).unwrap_or(i64::MAX);
    jiff::Timestamp::from_second(seconds).unwrap_or(jiff::Timestamp::MAX)
}
