//! Cuts a watch's bytes into events.

use crate::client::too_large;
use crate::codec::Format;
use crate::error::Error;

const FRAME_LIMIT: usize = 64 << 20;

pub struct Frames {
    format: Format,
    buffer: Vec<u8>,
    /// Where the next frame begins.
    start: usize,
    /// How far the search for its end has come, so that a long frame is searched once.
    searched: usize,
}

impl Frames {
    pub fn new(format: Format) -> Self {
        Self {
            format,
            buffer: Vec::new(),
            start: 0,
            searched: 0,
        }
    }

    pub fn push(&mut self, chunk: &[u8]) {
        self.buffer.drain(..self.start);
        self.searched -= self.start;
        self.start = 0;
        self.buffer.extend_from_slice(chunk);
    }

    pub fn next(&mut self) -> Result<Option<&[u8]>, Error> {
        match self.format {
            Format::Json => self.next_line(),
        }
    }

    fn next_line(&mut self) -> Result<Option<&[u8]>, Error> {
        loop {
            let newline = memchr::memchr(b'\n', &self.buffer[self.searched..])
                .map(|offset| self.searched + offset);
            let line = self.start..newline.unwrap_or(self.buffer.len());
            if line.len() > FRAME_LIMIT {
                return Err(too_large("one event of the watch", FRAME_LIMIT));
            }
            self.searched = line.end;
            if newline.is_none() {
                return Ok(None);
            }
            (self.start, self.searched) = (line.end + 1, line.end + 1);
            if !self.buffer[line.clone()].trim_ascii().is_empty() {
                return Ok(Some(&self.buffer[line]));
            }
        }
    }

    /// What is left when the stream has ended: a last line without its newline, or a cut frame.
    pub fn remainder(&self) -> Option<&[u8]> {
        Some(&self.buffer[self.start..]).filter(|rest| !rest.trim_ascii().is_empty())
    }
}
