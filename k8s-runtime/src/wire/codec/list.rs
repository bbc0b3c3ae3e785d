//! Decoding a list as its bytes arrive, in whichever format it has.

use super::{AnyRecord, CodecError, Format, Shared, json, protobuf};

/// The positions of a list's two fields.
pub const METADATA: usize = 0;
pub const ITEMS: usize = 1;

/// An item that did not decode. The items after it still do.
pub struct BadItem {
    pub error: CodecError,
    pub format: Format,
    pub bytes: Vec<u8>,
}

/// Where a decoder puts what it reads.
pub struct Sink<'a> {
    pub list: &'a mut dyn AnyRecord,
    pub shared: &'a mut Shared,
    pub bad: Vec<BadItem>,
}

pub enum ListDecoder {
    Json(json::ListDecoder),
    Protobuf(protobuf::ListDecoder),
}

impl ListDecoder {
    pub fn new(format: Format) -> Self {
        match format {
            Format::Json => Self::Json(json::ListDecoder::default()),
            Format::Protobuf => Self::Protobuf(protobuf::ListDecoder::default()),
        }
    }

    /// Decodes all that is complete in `input`, and says how many bytes that took.
    pub fn feed(
        &mut self,
        input: &[u8],
        is_last: bool,
        sink: &mut Sink<'_>,
    ) -> Result<usize, CodecError> {
        match self {
            Self::Json(decoder) => decoder.feed(input, is_last, sink),
            Self::Protobuf(decoder) => decoder.feed(input, is_last, sink),
        }
    }
}
