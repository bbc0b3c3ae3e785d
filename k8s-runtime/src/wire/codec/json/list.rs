//! Decodes a JSON list piece by piece, so that its bytes need not be held whole.

use super::read::JsonReader;
use crate::wire::codec::list::{BadItem, ITEMS, METADATA, Sink};
use crate::wire::codec::{AnyRecord, CodecError, Slot};
use crate::wire::json_text::scan::Scanner;

#[derive(Clone, Copy, Default, PartialEq)]
enum State {
    #[default]
    Start,
    Member,
    Item,
    End,
}

#[derive(Default)]
pub struct ListDecoder {
    state: State,
    items_seen: usize,
}

impl ListDecoder {
    /// Decodes all that is complete in `input`, and says how many bytes that took.
    pub fn feed(
        &mut self,
        input: &[u8],
        is_last: bool,
        sink: &mut Sink<'_>,
    ) -> Result<usize, CodecError> {
        let (text, is_broken) = super::valid_prefix(input, is_last);
        let mut consumed = 0;
        while self.state != State::End {
            let mut reader = JsonReader::new(&text[consumed..], Some(sink.shared));
            match self.step(&mut reader, sink.list, &mut sink.bad) {
                Ok(state) => (self.state, consumed) = (state, consumed + reader.scanner.position),
                Err(error) if error.is_incomplete() && is_broken => {
                    return Err(error.because(super::NOT_UTF8));
                }
                Err(error) if error.is_incomplete() && !is_last => return Ok(consumed),
                Err(error) => return Err(error),
            }
        }
        Scanner::new(&text[consumed..]).expect_end()?;
        if is_broken {
            Err(CodecError::new(super::NOT_UTF8))
        } else {
            Ok(text.len())
        }
    }

    /// One member or item, with the punctuation after it. It can be run again if the input ends inside.
    fn step(
        &mut self,
        reader: &mut JsonReader<'_, '_>,
        list: &mut dyn AnyRecord,
        bad: &mut Vec<BadItem>,
    ) -> Result<State, CodecError> {
        let after_member = |scanner: &mut Scanner<'_>| {
            Ok(if scanner.another(b'}')? {
                State::Member
            } else {
                State::End
            })
        };
        match self.state {
            State::Start => Ok(if reader.scanner.open(b'{')? {
                State::Member
            } else {
                State::End
            }),
            State::Member => {
                match &*reader.scanner.key()? {
                    "items" if reader.scanner.peek()? != b'n' => {
                        if reader
                            .scanner
                            .open(b'[')
                            .map_err(|error| error.in_field("items"))?
                        {
                            return Ok(State::Item);
                        }
                    }
                    "items" => reader.scanner.word("null")?,
                    "metadata" => reader
                        .value(list.field_mut(METADATA))
                        .map_err(|error| error.in_field("metadata"))?,
                    other => reader.undeclared_field(list, other)?,
                }
                after_member(&mut reader.scanner)
            }
            State::Item => {
                let Slot::List(items) = list.field_mut(ITEMS).slot() else {
                    return Err(CodecError::new("this type is not a list"));
                };
                let count = items.count();
                let fresh = reader.scanner.clone();
                let mut failure = None;
                let outcome = (|| {
                    match reader.value(items.push_blank()) {
                        Err(error) if !error.is_incomplete() => {
                            reader.scanner = fresh;
                            reader.scanner.skip_however_deep().map_err(|skipping| {
                                if skipping.is_incomplete() {
                                    skipping
                                } else {
                                    error.clone()
                                }
                            })?;
                            failure = Some(BadItem {
                                error,
                                bytes: reader.scanner.since(0).into(),
                            });
                        }
                        other => other?,
                    }
                    if reader.scanner.another(b']')? {
                        Ok(State::Item)
                    } else {
                        after_member(&mut reader.scanner)
                    }
                })();
                if outcome.is_err() || failure.is_some() {
                    items.truncate(count);
                }
                let state = outcome.map_err(|error: CodecError| {
                    error.in_item(self.items_seen).in_field("items")
                })?;
                bad.extend(failure);
                self.items_seen += 1;
                Ok(state)
            }
            State::End => Ok(State::End),
        }
    }
}
