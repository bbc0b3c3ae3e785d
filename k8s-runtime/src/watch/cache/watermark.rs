//! How far a cache has come.

use crate::wire::meta_v1::ObjectMeta;
use tokio::time::Instant;

#[derive(Clone, Copy, Default)]
pub struct Watermark {
    /// The cache has every change up to this version. It may have more.
    pub version: u128,
    /// It has every write that had ended by then.
    pub listed: Option<Instant>,
}

/// The versions of one resource are in order if they are decimal numbers (KEP-5504).
pub(crate) fn as_number(version: &str) -> Option<u128> {
    let is_plain = version.starts_with(|first| matches!(first, '1'..='9'));
    version.parse().ok().filter(|_| is_plain)
}

impl Watermark {
    pub(super) fn reach(&mut self, object: &ObjectMeta) {
        let version = object.resource_version.as_deref().and_then(as_number);
        self.version = self.version.max(version.unwrap_or_default());
    }
}
