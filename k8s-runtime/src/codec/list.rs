//! Decoding a list as its bytes arrive, in whichever format it has.

use super::{AnyRecord, CodecError, Format, json};

/// The positions of a list's two fields.
pub const METADATA: usize = 0;
pub const ITEMS: usize = 1;

/// An item that did not decode. The items after it still do.
pub struct BadItem {
    pub error: CodecError,
    pub format: Format,
    pub bytes: Vec<u8>,
}

pub enum ListDecoder {
    Json(json::ListDecoder),
}

impl ListDecoder {
    pub fn new(format: Format) -> Self {
        match format {
            Format::Json => Self::Json(json::ListDecoder::default()),
        }
    }

    /// Decodes all that is complete in `input`, and says how many bytes that took.
    pub fn feed(
        &mut self,
        input: &[u8],
        is_last: bool,
        list: &mut dyn AnyRecord,
        bad: &mut Vec<BadItem>,
    ) -> Result<usize, CodecError> {
        match self {
            Self::Json(decoder) => decoder.feed(input, is_last, list, bad),
        }
    }
}
