//! The parts of reading that only views need.

use super::ProtobufReader;
use crate::wire::codec::node::table::Seen;
use crate::wire::codec::protobuf::wire::{Datum, Input};
use crate::wire::codec::{AnyRecord, CodecError, Field, Unknown};

/// Well above the highest number in `ObjectMeta`.
const METADATA_NUMBERS: usize = 64;

impl ProtobufReader<'_> {
    /// Reads an `ObjectMeta` as if it had no numbers for the members that `field` leaves out.
    #[inline(never)]
    pub(super) fn view_metadata<const OVER: bool>(
        &mut self,
        field: &Field,
        bytes: &[u8],
        metadata: &mut dyn AnyRecord,
        seen: Option<&mut Seen>,
    ) -> Result<(), CodecError> {
        let (table, mut numbers) = (metadata.table(), [0; METADATA_NUMBERS]);
        let entries = table.messages.first().copied().unwrap_or_default();
        for (kept, entry) in numbers.iter_mut().zip(entries) {
            let member = table.fields.get(usize::from(*entry).wrapping_sub(1));
            if member.is_some_and(|member| !field.leaves_out(member.name())) {
                *kept = *entry;
            }
        }
        if field.is_incomplete_metadata() {
            metadata.update_unknown(Unknown::mark_incomplete);
        }
        self.nested(|this| this.fields::<OVER>(bytes, metadata, (0, &numbers), seen))
    }
}

/// Whether a message is Go's zero struct. A view cannot tell that from the fields that it has read.
pub(super) fn has_only_zeros(message: &[u8], depth: usize) -> bool {
    let mut input = Input(message);
    loop {
        match input.field() {
            Ok(None) => return true,
            Ok(Some((_, Datum::Varint(0)))) => {}
            Ok(Some((_, Datum::Bytes(inner)))) if depth > 0 && has_only_zeros(inner, depth - 1) => {
            }
            _ => return false,
        }
    }
}
