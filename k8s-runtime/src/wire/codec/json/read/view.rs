//! The parts of reading that only views need.

use super::{JsonReader, find};
use crate::wire::codec::{AnyRecord, CodecError, Field, Node, Slot, Unknown};

impl JsonReader<'_, '_> {
    #[inline(never)]
    pub(super) fn outermost_view(&mut self, view: &mut dyn AnyRecord) -> Result<(), CodecError> {
        self.is_in_view = true;
        let outcome = self.record(view);
        self.is_in_view = false;
        outcome
    }

    /// Reads an `ObjectMeta`, and steps over the members that `field` leaves out.
    #[inline(never)]
    pub(super) fn view_metadata(
        &mut self,
        field: &Field,
        node: &mut dyn Node,
    ) -> Result<(), CodecError> {
        if self.scanner.peek()? != b'{' {
            return self.value(node);
        }
        let Slot::Record(metadata) = node.slot() else {
            return self.value(node);
        };
        if field.is_incomplete_metadata() {
            metadata.update_unknown(Unknown::mark_incomplete);
        }
        let members = metadata.table().fields;
        let mut more = self.scanner.open(b'{')?;
        while more {
            let key = self.scanner.key()?;
            match find(members, &key, 0).filter(|_| !field.leaves_out(&key)) {
                Some(at) => drop(self.field(&members[at], metadata.field_mut(at))?),
                None => self.scanner.skip().map_err(|error| error.in_field(&key))?,
            }
            more = self.scanner.another(b'}')?;
        }
        Ok(())
    }
}
