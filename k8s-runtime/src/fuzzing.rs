//! Lets the fuzz targets reach the streaming decoders. Not part of the API.

use crate::client::frames::Frames;
use crate::object::{Kind, List};
use crate::wire::codec::list::Sink;
use crate::wire::codec::{Format, ListDecoder, Shared};

fn format(is_protobuf: bool) -> Format {
    if is_protobuf {
        Format::Protobuf
    } else {
        Format::Json
    }
}

/// The list that `bytes` give when they arrive `size` at a time, if all of it decodes.
pub fn list_in_pieces<K: Kind>(is_protobuf: bool, bytes: &[u8], size: usize) -> Option<List<K>> {
    let (mut decoder, mut list, mut buffer) = (
        ListDecoder::new(format(is_protobuf)),
        List::default(),
        Vec::new(),
    );
    let mut sink = Sink {
        list: &mut list,
        shared: &mut Shared::default(),
        bad: Vec::new(),
    };
    for piece in bytes.chunks(size).chain([&[][..]]) {
        buffer.extend_from_slice(piece);
        let consumed = decoder.feed(&buffer, piece.is_empty(), &mut sink).ok()?;
        buffer.drain(..consumed);
    }
    sink.bad.is_empty().then_some(list)
}

/// The type and object of each event, up to the first broken one, when `bytes` arrive `size` at a time.
pub fn events_in_pieces(is_protobuf: bool, bytes: &[u8], size: usize) -> Vec<(String, Vec<u8>)> {
    let (mut frames, mut events) = (Frames::new(format(is_protobuf), 1 << 20), Vec::new());
    for piece in bytes.chunks(size) {
        frames.push(piece);
        while let Some(frame) = frames.next().transpose() {
            let Some((change, object)) = frame
                .ok()
                .and_then(|frame| format(is_protobuf).split_event(frame).ok())
            else {
                return events;
            };
            events.push((change.into_owned(), object.to_vec()));
        }
    }
    events
}
