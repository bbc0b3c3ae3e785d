//! Cuts a stream of bytes into lines.

use crate::client::{Items, Refill};
use crate::error::Error;
use bytes::Bytes;
use std::collections::VecDeque;

const LONGEST_LINE: usize = 1 << 20;

pub(super) fn lines(chunks: Items<Bytes>) -> Items<String> {
    let line = Vec::new();
    Items::new(Lines { chunks, line })
}

struct Lines {
    chunks: Items<Bytes>,
    line: Vec<u8>,
}

impl Refill for Lines {
    type Item = String;

    async fn refill(&mut self, batch: &mut VecDeque<Result<String, Error>>) -> Result<bool, Error> {
        let mut give =
            |bytes: &[u8]| batch.push_back(Ok(String::from_utf8_lossy(bytes).into_owned()));
        let chunk = self.chunks.try_next().await;
        let Ok(Some(chunk)) = chunk else {
            if !self.line.is_empty() {
                give(&self.line);
            }
            return chunk.map(|_| false);
        };
        for piece in chunk.split_inclusive(|byte| *byte == b'\n') {
            self.line.extend_from_slice(piece);
            let ending = [&b"\r\n"[..], b"\n"]
                .into_iter()
                .find(|ending| self.line.ends_with(ending));
            // A carriage return at the end may be half of an ending.
            let spare = ending.map_or(usize::from(self.line.ends_with(b"\r")), <[u8]>::len);
            while self.line.len() - spare > LONGEST_LINE {
                let starts_character = |cut: &usize| self.line[*cut] & 0xC0 != 0x80;
                let cut = (LONGEST_LINE - 3..=LONGEST_LINE).rfind(starts_character);
                give(self.line.drain(..cut.unwrap_or(LONGEST_LINE)).as_slice());
            }
            if ending.is_some() {
                give(&self.line[..self.line.len() - spare]);
                self.line.clear();
            }
        }
        Ok(true)
    }
}
