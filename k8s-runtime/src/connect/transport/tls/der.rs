//! Just enough DER to look inside keys and certificates where rustls does not.

pub(super) const BOOLEAN: u8 = 0x01;
pub(super) const INTEGER: u8 = 0x02;
pub(super) const BIT_STRING: u8 = 0x03;
pub(super) const OCTET_STRING: u8 = 0x04;
pub(super) const OID: u8 = 0x06;
pub(super) const UTC_TIME: u8 = 0x17;
pub(super) const GENERALIZED_TIME: u8 = 0x18;
pub(super) const SEQUENCE: u8 = 0x30;

/// The tag that ASN.1 writes as `[number]`.
pub(super) const fn explicit(number: u8) -> u8 {
    0xa0 | number
}

/// Values that are yet to be read.
#[derive(Clone, Copy)]
pub(super) struct Der<'a>(pub(super) &'a [u8]);

impl<'a> Der<'a> {
    /// The contents of the next value. Nothing is consumed unless it is whole and has this tag.
    pub(super) fn take(&mut self, tag: u8) -> Option<&'a [u8]> {
        let (&first, rest) = self.0.strip_prefix(&[tag])?.split_first()?;
        let (length, rest) = match first {
            ..=0x7f => (usize::from(first), rest),
            0x81..=0x83 => {
                let (digits, rest) = rest.split_at_checked(usize::from(first & 0x7f))?;
                (
                    digits
                        .iter()
                        .fold(0, |length, &digit| length << 8 | usize::from(digit)),
                    rest,
                )
            }
            _ => return None,
        };
        let (contents, rest) = rest.split_at_checked(length)?;
        self.0 = rest;
        Some(contents)
    }

    pub(super) fn enter(&mut self, tag: u8) -> Option<Self> {
        self.take(tag).map(Self)
    }
}

/// Writes a value of under 256 bytes.
pub(super) fn wrap(tag: u8, contents: &[u8]) -> Option<Vec<u8>> {
    Some(match u8::try_from(contents.len()).ok()? {
        length @ ..0x80 => [&[tag, length], contents].concat(),
        length => [&[tag, 0x81, length], contents].concat(),
    })
}
