//! Decides whether to accept a peer's certificate, by Go's rules where webpki's differ.

use std::fmt;
use std::sync::Arc;

use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::client::{verify_server_cert_signed_by_trust_anchor, verify_server_name};
use rustls::crypto::{self, WebPkiSupportedAlgorithms};
use rustls::pki_types::{CertificateDer, ServerName, SubjectPublicKeyInfoDer, UnixTime};
use rustls::server::ParsedCertificate;
use rustls::{
    CertificateError, DigitallySignedStruct, Error, OtherError, RootCertStore, SignatureScheme,
};
use webpki::RawPublicKeyEntity;

use super::roots::Trusted;
use super::x509::Certificate;

#[derive(Debug)]
pub(super) struct Verifier {
    /// Without any, the peer need only hold the key of the certificate that it shows.
    pub(super) trusted: Option<Trusted>,
    pub(super) alias: Option<ServerName<'static>>,
    pub(super) algorithms: WebPkiSupportedAlgorithms,
}

/// The chain would be good, were its CA within its validity period.
#[derive(Debug)]
pub(super) struct OutdatedAuthority;

impl fmt::Display for OutdatedAuthority {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("comes from a CA that has expired or is not valid yet")
    }
}

impl std::error::Error for OutdatedAuthority {}

impl Verifier {
    /// webpki takes any anchor at its word. A configured leaf must not vouch for others, nor an expired CA.
    fn check_chain(
        &self,
        leaf: &ParsedCertificate,
        intermediates: &[CertificateDer],
        trusted: &Trusted,
        now: UnixTime,
    ) -> Result<(), Error> {
        let check = |at_any_time: bool| {
            let mut anchors = RootCertStore::empty();
            anchors.add_parsable_certificates(
                trusted
                    .iter()
                    .map(|der| CertificateDer::from(&**der))
                    .filter(|der| {
                        Certificate::parse(der).is_some_and(|ca| {
                            ca.may_issue
                                && ca.may_serve
                                && (at_any_time || ca.validity.contains(&now))
                        })
                    }),
            );
            verify_server_cert_signed_by_trust_anchor(
                leaf,
                &anchors,
                intermediates,
                now,
                self.algorithms.all,
            )
        };
        check(false).map_err(|error| match check(true) {
            Ok(()) => CertificateError::Other(OtherError(Arc::new(OutdatedAuthority))).into(),
            Err(_) => error,
        })
    }
}

/// A certificate that is itself trusted needs no issuer, and may be a CA. All else still applies.
fn check_alone(der: &CertificateDer, time: UnixTime) -> Result<(), CertificateError> {
    let leaf = Certificate::parse(der).ok_or(CertificateError::BadEncoding)?;
    let (not_before, not_after) = leaf.validity.into_inner();
    if time < not_before {
        Err(CertificateError::NotValidYetContext { time, not_before })
    } else if time > not_after {
        Err(CertificateError::ExpiredContext { time, not_after })
    } else if !leaf.may_serve {
        Err(CertificateError::InvalidPurpose)
    } else {
        Ok(())
    }
}

/// Verification is often turned off for the sake of an X.509 v1 certificate, which webpki cannot parse.
fn key_in<'a>(der: &'a CertificateDer) -> Result<SubjectPublicKeyInfoDer<'a>, CertificateError> {
    let certificate = Certificate::parse(der).ok_or(CertificateError::BadEncoding)?;
    Ok(certificate.key_info.into())
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer<'_>,
        intermediates: &[CertificateDer<'_>],
        name: &ServerName<'_>,
        _ocsp_response: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        let Some(trusted) = &self.trusted else {
            return Ok(ServerCertVerified::assertion());
        };
        let leaf = ParsedCertificate::try_from(certificate)?;
        if trusted.iter().any(|known| **known == **certificate) {
            check_alone(certificate, now)?;
        } else {
            self.check_chain(&leaf, intermediates, trusted, now)?;
        }
        if self
            .alias
            .as_ref()
            .is_none_or(|alias| verify_server_name(&leaf, alias).is_err())
        {
            verify_server_name(&leaf, name)?;
        }
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        if self.trusted.is_some() {
            return crypto::verify_tls12_signature(
                message,
                certificate,
                signature,
                &self.algorithms,
            );
        }
        let key = key_in(certificate)?;
        let key = RawPublicKeyEntity::try_from(&key).map_err(|_| CertificateError::BadEncoding)?;
        // In TLS 1.2 a scheme does not fix the curve, so it stands for several algorithms.
        let mut algorithms = (self.algorithms.mapping.iter())
            .filter(|(scheme, _)| *scheme == signature.scheme)
            .flat_map(|(_, algorithms)| *algorithms);
        match algorithms.any(|algorithm| {
            key.verify_signature(*algorithm, message, signature.signature())
                .is_ok()
        }) {
            true => Ok(HandshakeSignatureValid::assertion()),
            false => Err(CertificateError::BadSignature.into()),
        }
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        if self.trusted.is_some() {
            return crypto::verify_tls13_signature(
                message,
                certificate,
                signature,
                &self.algorithms,
            );
        }
        crypto::verify_tls13_signature_with_raw_key(
            message,
            &key_in(certificate)?,
            signature,
            &self.algorithms,
        )
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}
