//! A client certificate and its key.

use std::sync::Arc;

use rustls::pki_types::PrivateKeyDer;
use rustls::sign::{CertifiedKey, SigningKey};

use super::der::{BIT_STRING, Der, INTEGER, OCTET_STRING, OID, SEQUENCE, explicit, wrap};
use super::x509::Certificate;
use super::{crypto_provider, pem};
use crate::connect::config::SecretSource;
use crate::error::Error;

const P256: &[u8] = &[0x2a, 0x86, 0x48, 0xce, 0x3d, 0x03, 0x01, 0x07];
const P384: &[u8] = &[0x2b, 0x81, 0x04, 0x00, 0x22];
const P521: &[u8] = &[0x2b, 0x81, 0x04, 0x00, 0x23];
pub(super) const OTHER_PROVIDER: &str =
    "install rustls's aws-lc-rs provider as the program's default";
const MISMATCH: &str = "does not belong to the client certificate";

/// A client certificate with its key. Two are equal if their chains are.
#[derive(Clone)]
pub(crate) struct ClientCertificate(pub(super) Arc<CertifiedKey>);

impl ClientCertificate {
    /// Reads and checks both, which are PEM. Errors name a source and never quote it.
    pub(crate) fn read(certificate: &SecretSource, key: &SecretSource) -> Result<Self, Error> {
        let chain = pem::certificates(certificate)?;
        let leaf = chain
            .first()
            .and_then(|leaf| Certificate::parse(leaf))
            .ok_or_else(|| certificate.invalid("is not a valid X.509 certificate"))?;
        let signer = signer(&pem::private_key(key)?, &leaf).map_err(|why| key.invalid(&why))?;
        // Not rustls's check, which cannot parse the X.509 v1 that the server accepts.
        if signer
            .public_key()
            .is_some_and(|public| *public != *leaf.key_info)
        {
            return Err(key.invalid(MISMATCH));
        }
        Ok(Self(Arc::new(CertifiedKey::new(chain, signer))))
    }
}

impl PartialEq for ClientCertificate {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.0.cert == other.0.cert
    }
}

fn signer(key: &PrivateKeyDer, leaf: &Certificate) -> Result<Arc<dyn SigningKey>, String> {
    let provider = crypto_provider().key_provider;
    if let Ok(signer) = provider.load_private_key(key.clone_key()) {
        return Ok(signer);
    }
    let unsupported = |what: &str| {
        format!(
            "is {what}; have the certificate issued for a key that is RSA of 2048, 3072 or 4096 bits, \
             P-256, P-384 or Ed25519"
        )
    };
    let (secret, size) = match Shape::of(key) {
        Some(Shape::Curve(P256, secret)) => (secret, 32),
        Some(Shape::Curve(P384, secret)) => (secret, 48),
        Some(Shape::Curve(P521, _)) => {
            return Err(unsupported("a P-521 key, which ring cannot sign with")
                + ", or "
                + OTHER_PROVIDER);
        }
        Some(Shape::Rsa(bits)) => {
            let why = unsupported(&format!(
                "an RSA key of {bits} bits that ring cannot sign with"
            ));
            return Err(if bits > 4096 {
                why + ", or " + OTHER_PROVIDER
            } else {
                why
            });
        }
        _ => return Err(unsupported("damaged, or not a supported key")),
    };
    // ring wants the public point inside the key, and checks that the secret yields it.
    with_public_point(secret, size, leaf.key_bits)
        .and_then(|whole| {
            provider
                .load_private_key(PrivateKeyDer::Sec1(whole.into()))
                .ok()
        })
        .ok_or_else(|| MISMATCH.to_owned())
}

/// A SEC1 key whose secret is exactly `size` bytes, since some tools add or drop leading zeros.
fn with_public_point(secret: &[u8], size: usize, point: &[u8]) -> Option<Vec<u8>> {
    let digits = Vec::from_iter(secret.iter().copied().skip_while(|&byte| byte == 0));
    let padded = [vec![0; size.checked_sub(digits.len())?], digits].concat();
    let fields = [
        wrap(INTEGER, &[1])?,
        wrap(OCTET_STRING, &padded)?,
        wrap(explicit(1), &wrap(BIT_STRING, point)?)?,
    ];
    wrap(SEQUENCE, &fields.concat())
}

enum Shape<'a> {
    Rsa(usize),
    /// The curve's id and the secret.
    Curve(&'a [u8], &'a [u8]),
}

impl<'a> Shape<'a> {
    fn of(key: &'a PrivateKeyDer) -> Option<Self> {
        let after_version = |mut der: Der<'a>| {
            let mut fields = der.enter(SEQUENCE)?;
            fields.take(INTEGER).map(|_| fields)
        };
        let mut fields = after_version(Der(key.secret_der()))?;
        let mut curve = None;
        // PKCS#8 names the algorithm, and then wraps one of the other two forms.
        if let Some(mut algorithm) = fields.enter(SEQUENCE) {
            curve = algorithm.take(OID).and_then(|_| algorithm.take(OID));
            fields = after_version(fields.enter(OCTET_STRING)?)?;
        }
        if let Some(modulus) = fields.take(INTEGER) {
            let unused = modulus.first()?.leading_zeros() as usize;
            return Some(Self::Rsa(modulus.len() * 8 - unused));
        }
        let secret = fields.take(OCTET_STRING)?;
        let curve = curve.or_else(|| fields.enter(explicit(0))?.take(OID))?;
        Some(Self::Curve(curve, secret))
    }
}
