//! Decodes a protobuf list piece by piece, so that its bytes need not be held whole.

use super::envelope::{Envelope, MAGIC, not_an_envelope};
use super::read::{OnUnknown, ProtobufReader};
use super::wire::Input;
use crate::wire::codec::list::{BadItem, ITEMS, METADATA, Sink};
use crate::wire::codec::{CodecError, Slot};

/// The key of the envelope's field 2, which holds the list.
const LIST_KEY: u64 = 2 << 3 | 2;

#[derive(Clone, Copy, Default, PartialEq)]
enum State {
    #[default]
    Magic,
    BeforeList,
    /// That many bytes of the list are still to come.
    InList(usize),
    AfterList,
}

#[derive(Default)]
pub struct ListDecoder {
    state: State,
}

impl ListDecoder {
    /// Decodes all that is complete in `bytes`, and says how many that took.
    pub fn feed(
        &mut self,
        bytes: &[u8],
        is_last: bool,
        sink: &mut Sink<'_>,
    ) -> Result<usize, CodecError> {
        let mut input = Input(bytes);
        while !(input.0.is_empty() && self.state == State::AfterList) {
            let mut ahead = input;
            match self.step(&mut ahead, sink) {
                Ok(state) => (self.state, input) = (state, ahead),
                Err(error) if error.is_incomplete() && !is_last => break,
                Err(error) => return Err(error),
            }
        }
        Ok(bytes.len() - input.0.len())
    }

    /// One field. Nothing is decoded until all of it is there.
    fn step(&self, input: &mut Input<'_>, sink: &mut Sink<'_>) -> Result<State, CodecError> {
        let start = *input;
        match self.state {
            State::Magic => (input.fixed()? == *MAGIC)
                .then_some(State::BeforeList)
                .ok_or_else(not_an_envelope),
            State::InList(0) => Ok(State::AfterList),
            State::InList(remaining) => {
                let key = input.varint()?;
                let datum = input.datum(key)?;
                let field = start.up_to(*input);
                let remaining = remaining
                    .checked_sub(field.len())
                    .ok_or_else(|| CodecError::new("a field runs past the end of the list"))?;
                let is_view = sink.list.table().is_view();
                let on_unknown = if is_view {
                    OnUnknown::Skip
                } else {
                    OnUnknown::Fail
                };
                match key >> 3 {
                    1 => ProtobufReader::new(None, on_unknown)
                        .whole(datum.bytes()?, sink.list.field_mut(METADATA))
                        .map_err(|error| finished(error).in_field("metadata"))?,
                    2 => item(datum.bytes()?, sink)?,
                    _ if is_view => {}
                    number => return Err(super::unknown_field(number)),
                }
                Ok(State::InList(remaining))
            }
            State::BeforeList | State::AfterList => {
                let key = input.varint()?;
                if key == LIST_KEY {
                    return input.length().map(State::InList);
                }
                let datum = input.datum(key)?;
                if key >> 3 == 1 {
                    Envelope::from_header(datum)
                        .map_err(finished)?
                        .check(sink.list.table())?;
                }
                Ok(self.state)
            }
        }
    }
}

/// The field was complete, so more input would not mend what is cut short inside it.
fn finished(error: CodecError) -> CodecError {
    if error.is_incomplete() {
        error.because("a field runs past the end of its message")
    } else {
        error
    }
}

fn item(bytes: &[u8], sink: &mut Sink<'_>) -> Result<(), CodecError> {
    let Slot::List(items) = sink.list.field_mut(ITEMS).slot() else {
        return Err(CodecError::new("this type is not a list"));
    };
    let count = items.count();
    let reader = ProtobufReader::new(Some(sink.shared), OnUnknown::Fail);
    if let Err(error) = reader.whole(bytes, items.push_blank()) {
        items.truncate(count);
        if error.is_wrong_format() {
            return Err(error);
        }
        sink.bad.push(BadItem {
            error: finished(error),
            bytes: bytes.to_vec(),
        });
    }
    Ok(())
}
