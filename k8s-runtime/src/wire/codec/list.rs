//! Where the decoders of both formats put a list whose bytes are still arriving.

use super::{AnyRecord, CodecError, Shared};

/// The positions of a list's two fields.
pub const METADATA: usize = 0;
pub const ITEMS: usize = 1;

/// An item that did not decode. The items after it still do.
pub struct BadItem {
    pub error: CodecError,
    pub bytes: Vec<u8>,
}

/// Where a decoder puts what it reads.
pub struct Sink<'a> {
    pub list: &'a mut dyn AnyRecord,
    pub shared: &'a mut Shared,
    pub bad: Vec<BadItem>,
}
