use crate::wire::parse_error::ParseError;
use base64::Engine;
use base64::engine::{GeneralPurpose, GeneralPurposeConfig};
use std::fmt;
use std::ops::{Deref, DerefMut};

/// Go accepts stray bits in the last character.
const BASE64: GeneralPurpose = GeneralPurpose::new(
    &base64::alphabet::STANDARD,
    GeneralPurposeConfig::new().with_decode_allow_trailing_bits(true),
);

/// Bytes, which JSON carries as base64. They are often secret, so `Debug` shows only their length.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ByteString(Vec<u8>);

impl ByteString {
    /// Decodes padded base64, which may be wrapped over lines.
    pub fn from_base64(text: &str) -> Result<Self, ParseError> {
        let decoded = match memchr::memchr2(b'\r', b'\n', text.as_bytes()) {
            Some(_) => BASE64.decode(text.replace(['\r', '\n'], "")),
            None => BASE64.decode(text),
        };
        let reason = "write letters, digits, `+` and `/`, padded with `=` to a multiple of four";
        let mut bytes = decoded.map_err(|_| ParseError::new("base64", "…", reason))?;
        bytes.shrink_to_fit();
        Ok(Self(bytes))
    }

    /// The bytes as padded base64.
    pub fn to_base64(&self) -> String {
        BASE64.encode(&self.0)
    }

    /// Whether `to_base64` gives `text`, which these bytes were decoded from.
    pub(crate) fn is_written_as(&self, text: &str) -> bool {
        // Line breaks change the length, and stray bits the last group.
        let last = &self.0[self.0.len() - self.0.len() % 3..];
        text.len() == self.0.len().div_ceil(3) * 4 && text.ends_with(&BASE64.encode(last))
    }

    /// The bytes as text, if they are UTF-8.
    pub fn to_str(&self) -> Result<&str, std::str::Utf8Error> {
        std::str::from_utf8(&self.0)
    }

    /// The bytes.
    pub fn into_vec(self) -> Vec<u8> {
        self.0
    }
}

impl fmt::Debug for ByteString {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "<{} bytes>", self.0.len())
    }
}

impl Deref for ByteString {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.0
    }
}

impl DerefMut for ByteString {
    fn deref_mut(&mut self) -> &mut [u8] {
        &mut self.0
    }
}

impl AsRef<[u8]> for ByteString {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

macro_rules! from_bytes {
    ($($source:ty),*) => {$(
        impl From<$source> for ByteString {
            fn from(bytes: $source) -> Self {
                Self(bytes.into())
            }
        }
    )*};
}
from_bytes!(Vec<u8>, &[u8], String, &str);

impl<const N: usize> From<&[u8; N]> for ByteString {
    fn from(bytes: &[u8; N]) -> Self {
        Self(bytes.to_vec())
    }
}

impl From<ByteString> for Vec<u8> {
    fn from(bytes: ByteString) -> Self {
        bytes.0
    }
}
