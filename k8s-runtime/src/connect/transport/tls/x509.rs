//! The fields of a certificate that webpki keeps to itself, in any X.509 version.
//!
//! Signatures, chains and names are webpki's job.

use std::ops::RangeInclusive;

use jiff::civil::DateTime;
use jiff::tz::Offset;
use rustls::pki_types::UnixTime;

use super::der::{
    BIT_STRING, BOOLEAN, Der, GENERALIZED_TIME, INTEGER, OCTET_STRING, OID, SEQUENCE, UTC_TIME,
    explicit,
};

const KEY_USAGE: &[u8] = &[0x55, 0x1d, 0x0f];
const BASIC_CONSTRAINTS: &[u8] = &[0x55, 0x1d, 0x13];
const EXTENDED_KEY_USAGE: &[u8] = &[0x55, 0x1d, 0x25];
const ANY_PURPOSE: &[u8] = &[0x55, 0x1d, 0x25, 0x00];
const SERVER_AUTH: &[u8] = &[0x2b, 0x06, 0x01, 0x05, 0x05, 0x07, 0x03, 0x01];
const KEY_CERT_SIGN: u8 = 0x04;

pub(super) struct Certificate<'a> {
    pub(super) validity: RangeInclusive<UnixTime>,
    /// The whole `SubjectPublicKeyInfo`.
    pub(super) key_info: &'a [u8],
    /// The contents of its bit string.
    pub(super) key_bits: &'a [u8],
    /// Whether it may sign other certificates.
    pub(super) may_issue: bool,
    /// Whether its extended key usage, if it has one, allows a server.
    pub(super) may_serve: bool,
}

impl<'a> Certificate<'a> {
    pub(super) fn parse(der: &'a [u8]) -> Option<Self> {
        let mut fields = Der(der).enter(SEQUENCE)?.enter(SEQUENCE)?;
        let is_v3 = fields.take(explicit(0)) == Some(&[INTEGER, 1, 2]);
        let _serial = fields.take(INTEGER)?;
        let _algorithm = fields.take(SEQUENCE)?;
        let _issuer = fields.take(SEQUENCE)?;
        let mut times = fields.enter(SEQUENCE)?;
        let validity = time(&mut times)?..=time(&mut times)?;
        let _subject = fields.take(SEQUENCE)?;
        let from_key = fields.0;
        let mut key = fields.enter(SEQUENCE)?;
        let key_info = from_key.get(..from_key.len() - fields.0.len())?;
        let _key_algorithm = key.take(SEQUENCE)?;
        let key_bits = key.take(BIT_STRING)?;
        let _unique_ids = (fields.take(0x81), fields.take(0x82));

        // Before v3 nothing could mark a CA.
        let (mut is_ca, mut may_sign, mut may_serve) = (!is_v3, true, true);
        let mut extensions = match fields.0 {
            [] => fields,
            _ => fields.enter(explicit(3))?.enter(SEQUENCE)?,
        };
        while !extensions.0.is_empty() {
            let mut extension = extensions.enter(SEQUENCE)?;
            let id = extension.take(OID)?;
            let _critical = extension.take(BOOLEAN);
            let mut value = extension.enter(OCTET_STRING)?;
            match id {
                BASIC_CONSTRAINTS => is_ca = value.enter(SEQUENCE)?.take(BOOLEAN) == Some(&[0xff]),
                KEY_USAGE => {
                    let bits = value.take(BIT_STRING)?.get(1);
                    may_sign = bits.is_none_or(|bits| bits & KEY_CERT_SIGN != 0);
                }
                EXTENDED_KEY_USAGE => {
                    let mut purposes = value.enter(SEQUENCE)?;
                    may_serve = std::iter::from_fn(|| purposes.take(OID))
                        .any(|purpose| matches!(purpose, SERVER_AUTH | ANY_PURPOSE));
                }
                _ => {}
            }
        }
        Some(Self {
            validity,
            key_info,
            key_bits,
            may_issue: is_ca && may_sign,
            may_serve,
        })
    }
}

fn time(times: &mut Der) -> Option<UnixTime> {
    let digits = match times.take(UTC_TIME) {
        Some(short @ [b'0'..b'5', ..]) => [b"20", short].concat(),
        Some(short) => [b"19", short].concat(),
        None => times.take(GENERALIZED_TIME)?.to_vec(),
    };
    let time = DateTime::strptime("%Y%m%d%H%M%SZ", digits).ok()?;
    // Not through a timestamp, whose range ends before the customary "never" of 9999-12-31.
    let epoch = Offset::UTC.to_datetime(jiff::Timestamp::UNIX_EPOCH);
    let since_epoch = time.duration_since(epoch).try_into().unwrap_or_default();
    Some(UnixTime::since_unix_epoch(since_epoch))
}
